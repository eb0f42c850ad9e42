/** The shared parts of the table's dialogs. None is modal, and none covers the board. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, Icon, Panel, t, useInSight } from "../../../shell/kit";
import { Card, cardName } from "../../parts/Card";
import { type Counts, type OwnSide, RESOURCES, type Resource, type Table } from "../../position";
import { isBusyElsewhere } from "../keyboard";

export interface DialogProps {
  table: Table;
  own: OwnSide;
  close: () => void;
}

interface SheetProps {
  title: string;
  onClose?: () => void;
  children: ComponentChildren;
}

export function Sheet({ title, onClose, children }: SheetProps) {
  const element = useRef<HTMLDivElement>(null);
  const takesFocus = useRef(!isBusyElsewhere());
  // On a small screen it scrolls into sight, and afterwards gives the board its place back.
  useLayoutEffect(() => {
    const frame = element.current?.closest(".tamna-frame");
    const top = frame?.scrollTop;
    return () => frame?.scrollTo({ top });
  }, []);
  useInSight(element);
  return (
    <div class="tamna-sheet" ref={element}>
      <Panel title={title} onClose={onClose} takeFocus={takesFocus.current}>
        {children}
      </Panel>
    </div>
  );
}

/** The button that sends `move`, which is null until the dialog has been filled in. */
export function Send(props: { table: Table; move: string | null; children: ComponentChildren }) {
  const { table, move, children } = props;
  return (
    <Button kind="primary" data-send disabled={!move} onClick={() => move && table.play(move)}>
      {children}
    </Button>
  );
}

interface RowProps {
  name: string;
  label: string;
  /** A few words under each card, such as how many are held. */
  note: (resource: Resource) => string;
}

function Row({ name, label, children }: RowProps & { children: ComponentChildren }) {
  return (
    <fieldset class="tamna-picker" data-picker={name}>
      <legend>{label}</legend>
      {children}
    </fieldset>
  );
}

interface CountProps extends RowProps {
  counts: Counts;
  canAdd: (resource: Resource) => boolean;
  onChange: (counts: Counts) => void;
}

/** Picks any number of cards: pressing one adds it, and the button under it takes one back. */
export function CountPicker({ counts, canAdd, onChange, ...row }: CountProps) {
  const change = (resource: Resource, by: number) =>
    onChange({ ...counts, [resource]: counts[resource] + by });
  return (
    <Row {...row}>
      {RESOURCES.map((resource) => {
        const count = counts[resource];
        const words = { name: cardName(resource), count, note: row.note(resource) };
        return (
          <div key={resource}>
            <Card
              kind={resource}
              count={count || undefined}
              faded={count === 0 && !canAdd(resource)}
              class={count > 0 ? "is-picked" : ""}
              title={t("tamna.ui.add", words)}
              aria-disabled={!canAdd(resource)}
              data-repeat
              onClick={() => canAdd(resource) && change(resource, 1)}
            />
            <button
              type="button"
              class="tamna-less"
              data-repeat
              aria-label={count > 0 ? t("tamna.ui.remove", words) : undefined}
              disabled={count === 0}
              onClick={(event) => {
                change(resource, -1);
                // The last one disables this button, which would drop the keyboard's place.
                const card = event.currentTarget.previousElementSibling;
                if (count === 1 && card instanceof HTMLElement) card.focus();
              }}
            >
              {count > 0 && <Icon name="minus" />}
              {words.note}
            </button>
          </div>
        );
      })}
    </Row>
  );
}

interface KindProps extends RowProps {
  picked: Resource | undefined;
  canPick: (resource: Resource) => boolean;
  badge?: (resource: Resource) => string;
  onPick: (resource: Resource) => void;
}

/** Picks one resource. */
export function KindPicker({ picked, canPick, badge, onPick, ...row }: KindProps) {
  return (
    <Row {...row}>
      {RESOURCES.map((resource) => (
        <div key={resource}>
          <Card
            kind={resource}
            count={badge?.(resource)}
            faded={!canPick(resource)}
            class={picked === resource ? "is-picked" : ""}
            aria-pressed={picked === resource}
            disabled={!canPick(resource)}
            onClick={() => onPick(resource)}
          />
          <small>{row.note(resource)}</small>
        </div>
      ))}
    </Row>
  );
}

export const heldIn = (hand: Counts) => (resource: Resource) =>
  t("tamna.ui.have", { count: hand[resource] });
