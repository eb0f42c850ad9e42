import { useState } from "preact/hooks";
import type { Me } from "../../generated/protocol";
import { api, Button, t, useAction } from "../kit";
import { me } from "../kit/http";

/** The name that others see. Leaving the field saves it too, so it is not lost to a quick Join. */
export function Nickname() {
  const [draft, setDraft] = useState<string | null>(null);
  const { run } = useAction();
  const saved = me.value?.name ?? "";
  const changed = draft !== null && draft.trim() !== "" && draft !== saved;

  function save(event: Event) {
    event.preventDefault();
    if (!changed) return;
    void run(async () => {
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
