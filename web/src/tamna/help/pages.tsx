import tells from "../../generated/tamna-tells.json";
import { t } from "../../shell/kit";
import { Rules } from "./Rules";
import { Points, Topic } from "./text";

function Levels() {
  return (
    <>
      <p>{t("tamna.help.levels.lead")}</p>
      {["easy", "mid", "hard", "veteran", "expert"].map((level) => (
        <Topic key={level} name={level}>
          <div class="note">
            <b>{t("tamna.help.beat")}</b>
            <Points of={`${level}.beat`} />
          </div>
        </Topic>
      ))}
      <Topic name="trade_rule">
        <p class="note">{t("tamna.help.trade_rule.use", tells)}</p>
      </Topic>
    </>
  );
}

function Controls() {
  return (
    <>
      <Topic name="pointer" />
      <Topic name="keys" />
    </>
  );
}

export const help = [
  { id: "rules", title: "tamna.help.rules", Page: Rules },
  { id: "levels", title: "tamna.help.levels", Page: Levels },
  { id: "controls", title: "tamna.help.controls", Page: Controls },
];
