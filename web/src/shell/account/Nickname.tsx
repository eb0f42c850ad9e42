import { useState } from "preact/hooks";
import type { Me } from "../../generated/protocol";
import { api, Button, t, useAction } from "../kit";
import { me } from "../kit/http";
import { personName } from "../players";

let saving: Promise<void> = Promise.resolve();

/** Resolves once any pending change of name has been answered. */
export function nicknameSaved(): Promise<void> {
  return saving;
}

/** The name that others see. Leaving the field saves it too, so it is not lost to a quick Join. */
export function Nickname() {
  const [draft, setDraft] = useState<string | null>(null);
  const { busy, run } = useAction();
  const saved = personName(me.value?.name ?? "");
  const changed = draft !== null && draft !== saved;

  function save(event: Event) {
    event.preventDefault();
    if (event.type !== "submit" && draft?.trim() === "") return;
    if (!changed || busy) return;
    saving = run(async () => {
      me.value = await api<Me>("PATCH", "/api/me", { name: draft });
      setDraft((typed) => (typed === draft ? null : typed));
    });
  }

  return (
    <form class="nickname" onSubmit={save}>
      <label class="field">
        <span>{t("shell.nickname")}</span>
        <input
          class="input"
          autocomplete="nickname"
          value={draft ?? saved}
          onInput={(event) => setDraft(event.currentTarget.value)}
          onBlur={save}
        />
      </label>
      <Button type="submit" aria-disabled={!changed}>
        {t("shell.save")}
      </Button>
    </form>
  );
}
