/** Practice's prompts: each shows when its idea first comes up, until that moment has passed. */

import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "./controls";
import { path } from "./router";
import { stored } from "./settings";
import { t } from "./words";

/** What has been read in which room, so that a reload repeats nothing and a new game starts over. */
const progress = stored("tips", { room: "", read: [] as string[] });

export interface Tip {
  name: string;
  dismiss: () => void;
  stop: () => void;
}

/**
 * Returns the first unread tip that is `due`. One that was on show counts as read when it stops
 * being due, unless it is the one that `lingers`.
 */
export function useTip(due: Record<string, boolean>, lingers?: string | false): Tip | null {
  const room = path.value;
  const readSoFar = () => (progress.value.room === room ? progress.value.read : []);
  const markRead = (...names: string[]) => {
    progress.value = { room, read: [...readSoFar(), ...names] };
  };
  const isUnread = (name: string) => !readSoFar().includes(name);

  const shown = useRef<string | undefined>(undefined);
  const last = shown.current;
  if (last && isUnread(last) && !due[last] && last !== lingers) markRead(last);
  const names = Object.keys(due);
  const name = [...names.filter((each) => due[each]), ...(last ? [last] : [])].find(isUnread);
  shown.current = name;
  return name ? { name, dismiss: () => markRead(name), stop: () => markRead(...names) } : null;
}

interface TipBoxProps {
  tip: Tip;
  class: string;
  picture?: ComponentChildren;
  title: string;
  children: ComponentChildren;
}

export function TipBox({ tip, class: name, picture, title, children }: TipBoxProps) {
  return (
    <aside class={name} aria-label={t("shell.tip")} data-tip={tip.name}>
      {picture}
      <p role="status">
        <b>{title}</b> {children}
      </p>
      <div class={`${name}-buttons`}>
        <Button kind="quiet" size="small" onClick={tip.stop}>
          {t("shell.tip.stop")}
        </Button>
        <Button size="small" onClick={tip.dismiss}>
          {t("shell.tip.dismiss")}
        </Button>
      </div>
    </aside>
  );
}
