import { Button, ONLINE, t } from "../../shell/kit";
import { nameOf } from "../facts";
import { CARD_STEP } from "./outbox";
import type { Session } from "./session";

function describe(step = "undo"): string {
  const [verb, first = "", cost] = step.split(" ");
  if (!CARD_STEP.test(step)) return t(`companion.step.${verb}`, { detail: first });
  return cost ? t("companion.face", { family: first, cost }) : nameOf(first);
}

/** Lists the steps that wait for the connection, since the rest of the page cannot show them yet. */
export function Unsent({ unsent, stalled, resend }: Session) {
  if (!stalled) return null;
  return (
    <p class="note bad companion-unsent" role="alert">
      <span>
        {t(ONLINE ? "companion.unsent" : "companion.unsaved")}{" "}
        <b>{unsent.map(({ step }) => describe(step)).join(", ")}</b>
      </span>
      <Button size="small" onClick={resend}>
        {t("shell.retry")}
      </Button>
    </p>
  );
}
