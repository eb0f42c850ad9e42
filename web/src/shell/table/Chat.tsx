import { useState } from "preact/hooks";
import { Button, SeatMark, t } from "../kit";
import { personName } from "../players";
import type { Connection } from "../room/connection";
import { useFollowEnd } from "./scrolling";

const LONGEST_LINE = 500;

export function chatIsVisible(): boolean {
  return Boolean(document.querySelector<HTMLElement>(".chat")?.offsetHeight);
}

export function Chat({ connection }: { connection: Connection }) {
  const [draft, setDraft] = useState("");
  const scrolling = useFollowEnd().props;
  const lines = connection.chat.value;

  async function send(event: Event) {
    event.preventDefault();
    if (!draft.trim()) return;
    setDraft("");
    const stood = await connection.request({ type: "say", text: draft });
    if (!stood) setDraft((typed) => typed || draft);
  }

  return (
    <div class="chat">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard scrolls it */}
      <div class="chat-lines" {...scrolling} tabIndex={0}>
        <ol class="bare" aria-label={t("shell.chat")}>
          {lines.map(({ number, name, seat, text }) => (
            <li key={number}>
              <b>
                {seat !== null && <SeatMark seat={seat} />} <bdi>{personName(name)}</bdi>
              </b>{" "}
              {seat === null && <span class="badge">{t("shell.watching")}</span>}{" "}
              <bdi class="chat-text">{text}</bdi>
            </li>
          ))}
        </ol>
        {lines.length === 0 && <p class="empty-note">{t("shell.chat.empty")}</p>}
      </div>
      <form onSubmit={send}>
        <input
          class="input"
          aria-label={t("shell.chat.message")}
          placeholder={t("shell.chat.message")}
          maxLength={LONGEST_LINE}
          autocomplete="off"
          enterkeyhint="send"
          value={draft}
          onInput={(event) => setDraft(event.currentTarget.value)}
          onKeyDown={(event) => event.key !== "Escape" && event.stopPropagation()}
        />
        <Button type="submit" icon="send" label={t("shell.chat.send")} />
      </form>
    </div>
  );
}
