import type { ComponentChildren } from "preact";
import { classes, Icon, t } from "../../shell/kit";
import { Card, type Shape } from "../parts/Card";
import { cardOf, targetsOn, useTable } from "./context";

/** The place among the hints of the first move that passes a test. */
export function HintBadge({ when }: { when: (move: string) => boolean }) {
  const rank = useTable().hints.findIndex((hint) => when(hint.move)) + 1;
  if (rank === 0) return null;
  return (
    <span class="vale-hint" role="img" aria-label={t("vale.table.hint", { rank })}>
      <Icon name="hint" />
      {rank}
    </span>
  );
}

const SMALLEST_READABLE_PX = 10;

function isReadable(card: HTMLElement): boolean {
  const text = card.querySelector(".vale-effects");
  if (!text?.getClientRects().length) return false;
  return parseFloat(getComputedStyle(text).fontSize) >= SMALLEST_READABLE_PX;
}

interface Props {
  card: string;
  shape: Shape;
  price?: number;
  /** Lit, as something that can be played. */
  ready?: boolean;
  /** Played at once by a mouse or the keyboard. A touch picks the card up first. */
  move?: string;
  /** Left to the arrow keys, so that Tab passes a long row in one step. */
  skipped?: boolean;
  /** A second picture of a card that lies elsewhere. */
  echo?: boolean;
  /** Read out after the card. */
  notes?: (string | false)[];
  children?: ComponentChildren;
}

/** A card on the table, which can be picked up to be read or played. */
export function CardButton({
  card,
  shape,
  price,
  ready,
  move,
  skipped,
  echo,
  notes,
  children,
}: Props) {
  const table = useTable();
  const hinted = (hint: string) => !echo && cardOf(hint) === card;
  const targets = echo ? [] : targetsOn(table, card);
  const played = targets.length === 1 ? targets[0] : move;
  const lit = ready || targets.length > 0;
  const inHand = !echo && table.held?.card === card;
  return (
    <button
      type="button"
      class={classes("vale-pick", lit && "vale-ready", inHand && "vale-lifted")}
      data-card={echo ? undefined : card}
      tabIndex={skipped ? -1 : 0}
      onClick={({ currentTarget: anchor }) => {
        if (played && !anchor.closest("[data-input=touch]")) table.play(played);
        else table.hold(table.held?.anchor === anchor ? null : { card, anchor });
      }}
      onPointerEnter={({ currentTarget: anchor, pointerType }) => {
        if (pointerType === "mouse" && !isReadable(anchor)) table.preview({ card, anchor });
      }}
      onPointerLeave={() => table.preview(null)}
    >
      <Card card={card} shape={shape} price={price} />
      <span class="sr-only">{notes?.filter(Boolean).join(" ")}</span>
      <HintBadge when={hinted} />
      {children}
    </button>
  );
}
