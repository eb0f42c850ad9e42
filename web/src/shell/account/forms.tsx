import type { ComponentChildren, ComponentProps } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Me, Message } from "../../generated/protocol";
import { api, Button, Refusal, reasonOf, say, useAction } from "../kit";
import { become } from "../kit/http";

export const SHORTEST_PASSWORD = 8;

type FieldProps = Pick<
  ComponentProps<"input">,
  "name" | "autocomplete" | "minLength" | "defaultValue"
> & {
  label: string;
  note?: string;
  secret?: boolean;
  first?: boolean;
};

export function Field({ label, note, secret, first, ...input }: FieldProps) {
  const type = secret ? ({ type: "password" } as const) : ({ type: "text" } as const);
  return (
    <label class="field">
      <span>{label}</span>
      <input
        class="input"
        required
        autocapitalize="off"
        data-autofocus={first}
        {...type}
        {...input}
      />
      {note && <small class="muted">{note}</small>}
    </label>
  );
}

interface Props {
  /** A route that takes the fields by their names, and answers with `Me`. */
  address: string;
  submit: string;
  danger?: boolean;
  /** A refusal that the person may overrule. The body's `field` says whether they have. */
  warning?: { code: string; field: string; submit: string };
  onDone: () => void;
  children: ComponentChildren;
}

export function AccountForm({ address, submit, danger, warning, onDone, children }: Props) {
  const [refusal, setRefusal] = useState<Message | null>(null);
  const form = useRef<HTMLFormElement>(null);
  const [warned, setWarned] = useState(false);
  const { busy, run } = useAction((error) => {
    setRefusal(reasonOf(error));
    setWarned(error instanceof Refusal && error.code === warning?.code);
  });
  function forgetWarning() {
    if (warned) setRefusal(null);
    setWarned(false);
  }
  function send(event: Event, overruled = false) {
    event.preventDefault();
    const fields = Object.fromEntries(new FormData(form.current ?? undefined));
    const agreed = warning && { [warning.field]: overruled };
    setRefusal(null);
    void run(async () => {
      become(await api<Me>("POST", address, { ...fields, ...agreed }));
      onDone();
    });
  }
  return (
    <form ref={form} class="stack" onSubmit={send} onInput={forgetWarning}>
      {children}
      {refusal && (
        <p class="note bad" role="alert">
          {say(refusal)}
        </p>
      )}
      {warning && warned ? (
        // Not a submit button, so that a second Enter cannot agree to it.
        <Button key="agree" kind="danger" aria-busy={busy} onClick={(event) => send(event, true)}>
          {warning.submit}
        </Button>
      ) : (
        <Button key="submit" type="submit" kind={danger ? "danger" : "primary"} aria-busy={busy}>
          {submit}
        </Button>
      )}
    </form>
  );
}
