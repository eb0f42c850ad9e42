/** The buttons of a turn. Each stays focusable when it cannot be used, and says why if pressed. */

import type { ComponentChildren } from "preact";
import { classes, Icon, say, t, toast } from "../../shell/kit";
import { Die } from "../parts/Dice";
import { HintMark } from "../parts/HintMark";
import { Cost, Emblem, PiecePicture } from "../parts/icons";
import type { OwnSide, Piece, Table } from "../position";
import type { Intend, Intent } from "./intent";

interface ActionProps {
  name: string;
  shortcut: string;
  /** Why it cannot be used now. An empty string disables it with no explanation. */
  refusal: string | null;
  pressed?: boolean;
  class?: string;
  onPress: () => void;
  children: ComponentChildren;
}

function Action({ name, shortcut, refusal, pressed, onPress, children, ...rest }: ActionProps) {
  return (
    <button
      type="button"
      class={classes("tamna-action", rest.class)}
      data-action={name}
      aria-keyshortcuts={shortcut}
      aria-disabled={refusal !== null}
      aria-pressed={pressed}
      title={refusal || t("tamna.ui.shortcut", { key: shortcut })}
      onClick={() => {
        if (refusal === null) onPress();
        else if (refusal) toast(refusal);
      }}
    >
      {children}
    </button>
  );
}

interface ActionsProps {
  table: Table;
  own: OwnSide;
  intent: Intent | null;
  intend: Intend;
}

const BUILDS = [
  ["road", "road"],
  ["settlement", "settle"],
  ["city", "city"],
  ["card", "buy"],
] as const;

function Builds({ table, own, intent, intend }: ActionsProps) {
  const { position, players, hints, play } = table;
  const chosen = intent && "piece" in intent ? intent.piece : null;
  const leftOf = (piece: Piece) =>
    own.pieces_left?.[piece === "city" ? "cities" : (`${piece}s` as const)];
  return (
    <div class="tamna-builds">
      {BUILDS.map(([piece, verb], index) => {
        const { cost, missing, why_not } = own.builds[piece];
        const left = piece === "card" ? position.deck : leftOf(piece);
        return (
          <Action
            key={piece}
            name={piece}
            shortcut={`${index + 1}`}
            class="is-build"
            refusal={why_not && say(why_not, players)}
            pressed={piece === "card" ? undefined : chosen === piece}
            onPress={() => {
              if (piece === "card") play("buy");
              else intend(chosen === piece ? null : { to: "build", piece });
            }}
          >
            {piece === "card" ? (
              <Emblem name="development" />
            ) : (
              <PiecePicture piece={piece} seat={own.seat} />
            )}
            <span>{t(`tamna.ui.build.${piece}`)}</span>
            <Cost cost={cost} missing={missing} />
            {left !== undefined && (
              <small class="tamna-left" role="img" aria-label={t("tamna.ui.left", { count: left })}>
                ×{left}
              </small>
            )}
            <HintMark hints={hints} verb={verb} />
          </Action>
        );
      })}
    </div>
  );
}

export function Actions(props: ActionsProps) {
  const { table, own, intent, intend } = props;
  const { position, hints, play, undo } = table;
  const may = (move: string) => position.legal.includes(move);
  const unless = (allowed: boolean, why: string) =>
    allowed ? null : t(`tamna.ui.cannot.${may("end") ? why : "now"}`);
  const trade = (to: "bank" | "offer", shortcut: string, allowed: boolean) => (
    <Action
      name={to}
      shortcut={shortcut}
      refusal={unless(allowed, to === "offer" && own.offers_left === 0 ? "offers_left" : to)}
      pressed={intent?.to === to}
      onPress={() => intend(intent?.to === to ? null : { to })}
    >
      <Emblem name={to === "bank" ? "bank" : "swap"} />
      <span>{t(`tamna.ui.${to}`)}</span>
      <HintMark hints={hints} verb={to} />
    </Action>
  );
  const turn = (move: "roll" | "end", shortcut: string, picture: ComponentChildren) => (
    <Action
      name={move}
      shortcut={shortcut}
      class="is-main"
      refusal={may(move) ? null : ""}
      onPress={() => play(move)}
    >
      {picture}
      <span>{t(`tamna.ui.${move}`)}</span>
      <HintMark hints={hints} verb={move} />
    </Action>
  );
  const canBank = position.legal.some((move) => move.startsWith("bank "));
  return (
    <section class="tamna-actions" aria-label={t("tamna.ui.actions")} tabIndex={-1}>
      <Builds {...props} />
      <div class="tamna-trades">
        {trade("bank", "B", canBank)}
        {position.options.offers && trade("offer", "T", own.can_offer)}
      </div>
      <div class="tamna-turn">
        <Action
          name="undo"
          shortcut="U"
          refusal={undo ? null : t("tamna.ui.cannot.undo")}
          onPress={() => undo?.()}
        >
          <Icon name="undo" />
          <span>{t("tamna.ui.undo")}</span>
        </Action>
        {turn("roll", "R", <Die face={5} />)}
        {turn("end", "E", <Icon name="next" />)}
      </div>
    </section>
  );
}
