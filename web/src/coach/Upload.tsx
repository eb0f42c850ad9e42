import { useState } from "preact/hooks";
import { Page } from "../shell/frame/Page";
import type { Message } from "../shell/game";
import { Icon, reasonOf, say, t, urlOf, useAction } from "../shell/kit";
import { type Opened, open } from "./source";

export function Upload({ onOpen }: { onOpen: (opened: Opened) => Promise<void> }) {
  const [problem, setProblem] = useState<Message | null>(null);
  const { busy, run } = useAction((error) => setProblem(reasonOf(error)));

  function take(chosen: File | undefined) {
    if (!chosen) return;
    setProblem(null);
    // A copy, as the review sends it again and the file may have moved by then.
    void run(async () => onOpen(await open({ file: new Blob([await chosen.arrayBuffer()]) })));
  }

  return (
    <Page title={t("coach.upload.title")} narrow>
      <div class="card stack">
        <h1>{t("coach.upload.title")}</h1>
        <p>{t("coach.upload.lead")}</p>
        <label
          class="coach-drop"
          onDragOver={(event) => event.preventDefault()}
          onDrop={(event) => {
            event.preventDefault();
            take(event.dataTransfer?.files[0]);
          }}
        >
          <Icon name="upload" />
          <input
            type="file"
            class="sr-only"
            accept=".json,application/json"
            onChange={({ currentTarget: input }) => {
              take(input.files?.[0]);
              input.value = "";
            }}
          />
          <span class="button primary">{t("coach.upload.choose")}</span>
          <span class="muted">{t(busy ? "coach.upload.reading" : "coach.upload.drop")}</span>
        </label>
        {problem && (
          <p class="coach-problem" role="alert">
            {say(problem)}
          </p>
        )}
        <a class="coach-own" href={urlOf("/profile")}>
          {t("coach.upload.own")}
        </a>
      </div>
    </Page>
  );
}
