/** A card that has been picked up or pointed at: its text, and what can be done with it. */

import type { ComponentChildren } from "preact";
import { useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ValePurchase } from "../../generated/vale";
import { Button, classes, Panel, say, t } from "../../shell/kit";
import { factsOf, nameOf } from "../facts";
import { Card } from "../parts/Card";
import { Sign, Stones } from "../parts/icons";
import { HintBadge } from "./CardButton";
import { entryFor, type Held, targetsOn, useTable } from "./context";
import { Tips } from "./Tips";

const GAP = 10;

/** Floats over an element, or under it where there is no room above. */
function Beside(props: { anchor: HTMLElement; class: string; children: ComponentChildren }) {
  const box = useRef<HTMLDivElement>(null);
  function place() {
    const element = box.current as HTMLElement;
    const { offsetWidth: width, offsetHeight: height } = element;
    const { x, width: across, top, bottom } = props.anchor.getBoundingClientRect();
    const left = Math.min(x + (across - width) / 2, innerWidth - width - GAP);
    const under = Math.min(bottom + GAP, innerHeight - height - GAP);
    const over = Math.min(top, innerHeight) - height - GAP;
    // In a replay it is fixed to the viewer's box, which does not start at the window's top.
    const origin = element.getBoundingClientRect().y - parseFloat(getComputedStyle(element).top);
    const y = Math.max(origin + GAP, over > origin + GAP ? over : under);
    element.style.setProperty("--x", `${Math.max(GAP, left)}px`);
    element.style.setProperty("--y", `${y - origin}px`);
  }
  useLayoutEffect(() => {
    place();
    addEventListener("resize", place);
    return () => removeEventListener("resize", place);
  });
  return (
    <div ref={box} class={classes("vale-beside", props.class)}>
      {props.children}
    </div>
  );
}

export function Preview({ card, anchor }: Held) {
  return (
    <Beside anchor={anchor} class="vale-glance">
      <Card card={card} shape="upright" />
    </Beside>
  );
}

function Purchase({ purchase, removal }: { purchase: ValePurchase; removal?: boolean }) {
  const { position, seat, players, hints, play } = useTable();
  const { payments, price, refusal } = purchase;
  const hinted = hints.find((hint) => payments.some(({ move }) => move === hint.move));
  const [picked, setPicked] = useState(hinted?.move);
  const payment = payments.find(({ move }) => move === picked) ?? payments[0];
  const group = useId();
  if (!payment)
    return refusal && <p class={classes("note", !removal && "bad")}>{say(refusal, players)}</p>;
  return (
    <>
      {price === 0 ? (
        <p class="muted">{t("vale.table.free")}</p>
      ) : (
        <fieldset class="vale-payments">
          <legend>{t("vale.table.pay", { price })}</legend>
          {payments.map(({ move, stones, waste, points }) => (
            <label key={move}>
              <input
                type="radio"
                name={group}
                checked={move === payment.move}
                onChange={() => setPicked(move)}
              />
              <Stones stones={stones} values={position.players[seat ?? 0]?.values} />
              <small>
                {waste ? t("vale.table.waste", { waste }) : t("vale.table.exact")}
                {points > 0 && `, ${t("vale.table.scores", { points })}`}
              </small>
              <HintBadge when={(hint) => hint === move} />
            </label>
          ))}
        </fieldset>
      )}
      <Button kind={removal ? "danger" : "primary"} onClick={() => play(payment.move)}>
        {removal ? t("vale.table.remove", { price }) : t("vale.table.summon")}
      </Button>
    </>
  );
}

export function Inspector({ card, anchor }: Held) {
  const table = useTable();
  const { position, mine, hold, play } = table;
  const body = useRef<HTMLDivElement>(null);
  useEffect(() => {
    body.current?.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
    const putDown = ({ target }: Event) => {
      if (!(target as Element).closest(".vale-inspector, .vale-pick")) hold(null);
    };
    addEventListener("pointerdown", putDown);
    return () => removeEventListener("pointerdown", putDown);
  }, []);
  const mark = entryFor(position.moves.mark, card);
  const summon = entryFor(position.moves.summon, card);
  const remove = entryFor(position.moves.remove, card);
  return (
    <Beside anchor={anchor} class="vale-inspector">
      <Panel title={nameOf(card)} takeFocus onClose={() => hold(null)}>
        <div ref={body} class="stack">
          <div class="vale-read">
            <Card card={card} shape="lying" price={summon?.price} />
          </div>
          <div class="muted">
            {factsOf(card).timings.map((timing) => (
              <small key={timing}>
                <Sign name={timing} /> {t(`vale.table.timing.${timing}`)}
              </small>
            ))}
          </div>
          <Tips at="card" />
          {targetsOn(table, card).map((move) => (
            <Button key={move} kind="primary" data-target={move} onClick={() => play(move)}>
              {t(`vale.drill.point.${move.split(" ")[0]}`)}
            </Button>
          ))}
          {mine && mark && (
            <Button kind="primary" onClick={() => play(mark.move)}>
              {t("vale.table.mark")}
            </Button>
          )}
          {mine && summon && <Purchase purchase={summon} />}
          {mine && remove && <Purchase purchase={remove} removal />}
        </div>
      </Panel>
    </Beside>
  );
}
