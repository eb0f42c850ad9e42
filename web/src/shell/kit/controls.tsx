/** Buttons and form controls. */

import type { ComponentChildren, ComponentProps } from "preact";
import { useId, useState } from "preact/hooks";
import { Icon, type IconName } from "./Icon";

type ButtonProps = Omit<ComponentProps<"button">, "class"> & {
  kind?: "primary" | "plain" | "quiet" | "danger";
  size?: "small" | "large";
  icon?: IconName;
  /** The name of a button that shows only its icon. */
  label?: string;
  class?: string;
};

/** Joins the class names that apply. */
export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}

export function Button({ kind, size, icon, label, class: more, children, ...rest }: ButtonProps) {
  return (
    <button
      type="button"
      class={classes("button", kind, size, icon && !children && "icon-only", more)}
      aria-label={label}
      title={label}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

interface ControlProps<Value> {
  label: string;
  /** A line of explanation under the label. */
  note?: ComponentChildren;
  value: Value;
  disabled?: boolean;
  onChange: (value: Value) => unknown;
}

/** Redraws once a change has been answered, so that a refused one does not stay on show. */
function useChange<Value>(onChange: (value: Value) => unknown) {
  const [, redraw] = useState({});
  return (value: Value) => Promise.resolve(onChange(value)).finally(() => redraw({}));
}

function Caption({ id, label, note }: { id: string; label: string; note: ComponentChildren }) {
  return (
    <span class="setting-caption">
      <span id={id}>{label}</span>
      {note && <small id={`${id}-note`}>{note}</small>}
    </span>
  );
}

/** A row with a label and an on-off switch. */
export function Switch({ label, note, value, disabled, onChange }: ControlProps<boolean>) {
  const id = useId();
  const change = useChange(onChange);
  return (
    <label class="setting">
      <Caption id={id} label={label} note={note} />
      <input
        type="checkbox"
        class="switch"
        aria-labelledby={id}
        aria-describedby={note ? `${id}-note` : undefined}
        checked={value}
        disabled={disabled}
        onChange={(event) => change(event.currentTarget.checked)}
      />
    </label>
  );
}

/** A row with a label and a few choices side by side. */
export function Choice<Value extends string | number | boolean | null>(
  props: ControlProps<Value> & {
    choices: readonly { value: Value; label: string; title?: string }[];
  },
) {
  const id = useId();
  const change = useChange(props.onChange);
  return (
    <div class="setting">
      <Caption id={id} label={props.label} note={props.note} />
      <div class="segments" role="radiogroup" aria-labelledby={id}>
        {props.choices.map(({ value, label, title }) => (
          <label key={String(value)} title={title}>
            <input
              type="radio"
              name={id}
              checked={value === props.value}
              disabled={props.disabled}
              onChange={() => change(value)}
            />
            <span>{label}</span>
          </label>
        ))}
      </div>
    </div>
  );
}

/** A row with a label and a drop-down list of numbers. */
export function Select(props: ControlProps<number> & { choices: readonly number[] }) {
  const id = useId();
  const change = useChange(props.onChange);
  return (
    <label class="setting">
      <Caption id={id} label={props.label} note={props.note} />
      <select
        aria-labelledby={id}
        value={props.value}
        disabled={props.disabled}
        onChange={(event) => change(Number(event.currentTarget.value))}
      >
        {props.choices.map((value) => (
          <option key={value} value={value}>
            {value}
          </option>
        ))}
      </select>
    </label>
  );
}
