import { useRef, useState } from "preact/hooks";
import type { Message } from "../shell/game";
import { api, Button, RecordLink, reasonOf, say, t, toast, useAction } from "../shell/kit";

/** Saves all games to one file, and loads such a file. */
export function Backup({ onChange }: { onChange: () => void }) {
  const input = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState<Message | null>(null);
  const { busy, run } = useAction((error) => setProblem(reasonOf(error)));

  async function load(file: File): Promise<void> {
    setProblem(null);
    const counts = await api<Record<string, number>>("POST", "/api/backup", file);
    toast(t("site.backup.loaded", counts));
    if (counts.damaged) setProblem({ key: "site.backup.left_out", args: counts });
    onChange();
  }

  return (
    <>
      <p class="muted">{t("site.backup")}</p>
      <div class="row">
        <RecordLink route="/api/backup" label={t("site.backup.save")} />
        <Button icon="upload" aria-busy={busy} onClick={() => busy || input.current?.click()}>
          {t("site.backup.load")}
        </Button>
        <input
          ref={input}
          type="file"
          hidden
          accept=".json,application/json"
          onChange={({ currentTarget: chooser }) => {
            const file = chooser.files?.[0];
            if (file) void run(() => load(file));
            chooser.value = "";
          }}
        />
      </div>
      {problem && (
        <p class="note bad" role="alert">
          {say(problem)}
        </p>
      )}
    </>
  );
}
