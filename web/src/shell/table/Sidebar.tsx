import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Button, t } from "../kit";
import type { Connection } from "../room/connection";
import { Chat } from "./Chat";

interface Props {
  connection: Connection;
  /** Whether there is anyone to talk to. */
  company: boolean;
  /** These two are kept outside, since a table may mount its sidebar only while a sheet is open. */
  chatting: Signal<boolean>;
  lastRead: Signal<number>;
  /** The log. */
  children: ComponentChildren;
}

export function Sidebar({ connection, company, chatting, lastRead, children }: Props) {
  const lines = connection.chat.value;
  const unread = lines.filter(({ number }) => number > lastRead.value).length;
  useEffect(() => {
    if (chatting.value) lastRead.value = lines.at(-1)?.number ?? 0;
  });
  const show = (chat: boolean) => () => {
    chatting.value = chat;
  };
  return (
    <div class="sidebar">
      {(company || lines.length > 0 || chatting.value) && (
        <div class="sidebar-tabs">
          <Button kind="quiet" size="small" aria-pressed={!chatting.value} onClick={show(false)}>
            {t("shell.log")}
          </Button>
          <Button kind="quiet" size="small" aria-pressed={chatting.value} onClick={show(true)}>
            {t("shell.chat")}
            {unread > 0 && !chatting.value && <span class="badge accent">{unread}</span>}
          </Button>
        </div>
      )}
      {chatting.value ? <Chat connection={connection} /> : children}
    </div>
  );
}
