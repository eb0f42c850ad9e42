import type { ComponentChildren } from "preact";
import { useTitle } from "../kit";
import { HelpButtons, type HelpPages } from "./Help";
import { Logo } from "./Logo";
import { type MoreSettings, SettingsButton } from "./Settings";

interface Props {
  title: string;
  /** The tab's title, where it differs. */
  tabTitle?: string;
  help?: HelpPages;
  /** Badges beside the title. */
  status?: ComponentChildren;
  /** Buttons in the top bar. On a phone, words with the class "bar-label" go under the icon. */
  actions?: ComponentChildren;
  settings?: MoreSettings;
  children: ComponentChildren;
}

/** A top bar over a box that fills the rest of the screen. */
export function TableFrame({ title, tabTitle, help, status, actions, settings, children }: Props) {
  useTitle(tabTitle ?? title);
  return (
    <div class="frame">
      <header class="bar">
        <Logo />
        <h1>{title}</h1>
        <div class="bar-status">{status}</div>
        {actions}
        {help && help.length > 0 && <HelpButtons pages={help} />}
        <SettingsButton more={settings} />
      </header>
      <main tabIndex={-1}>{children}</main>
    </div>
  );
}
