import type { ComponentChildren, ComponentProps } from "preact";
import { useState } from "preact/hooks";
import type { Me, Message } from "../../generated/protocol";
import { api, Button, reasonOf, say, useAction } from "../kit";
import { me } from "../kit/http";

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
  onDone: () => void;
  children: ComponentChildren;
}

export function AccountForm({ address, submit, danger, onDone, children }: Props) {
  const [refusal, setRefusal] = useState<Message | null>(null);
  const { busy, run } = useAction((error) => setRefusal(reasonOf(error)));
  function send(event: Event & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    const fields = Object.fromEntries(new FormData(event.currentTarget));
    setRefusal(null);
    void run(async () => {
      me.value = await api<Me>("POST", address, fields);
      onDone();
    });
  }
  return (
    <form class="stack" onSubmit={send}>
      {children}
      {refusal && (
        <p class="note bad" role="alert">
          {say(refusal)}
        </p>
      )}
      <Button type="submit" kind={danger ? "danger" : "primary"} aria-busy={busy}>
        {submit}
      </Button>
    </form>
  );
}
