import { t } from "../../shell/kit";
import { Points, Topic } from "./text";

export function Levels() {
  return (
    <>
      <p>{t("tamna.help.levels.lead")}</p>
      {["easy", "mid", "hard", "expert"].map((level) => (
        <Topic key={level} name={level}>
          <div class="note">
            <b>{t("tamna.help.beat")}</b>
            <Points of={`${level}.beat`} />
          </div>
        </Topic>
      ))}
      <Topic name="trade_rule">
        <p class="note">{t("tamna.help.trade_rule.use")}</p>
      </Topic>
    </>
  );
}

export function Controls() {
  return (
    <>
      <Topic name="pointer" />
      <Topic name="keys" />
    </>
  );
}
