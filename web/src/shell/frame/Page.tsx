import type { ComponentChildren } from "preact";
import { AccountLinks } from "../account/SignIn";
import type { Message } from "../game";
import { FIRST_GAME, GAME_PAGES } from "../games";
import { Button, classes, Icon, say, t, urlOf, useTitle } from "../kit";
import { focusArrival } from "../kit/router";
import { Logo } from "./Logo";
import { SettingsButton } from "./Settings";

interface Props {
  /** The tab's title. The page brings its own heading. */
  title: string | null;
  narrow?: boolean;
  /** Whether the page offers its game's rules itself. */
  ownHelp?: boolean;
  children: ComponentChildren;
}

/** The main header over a page that scrolls. */
export function Page({ title, narrow, ownHelp, children }: Props) {
  useTitle(title);
  return (
    <div class="site">
      <header class="site-head">
        <Logo />
        <nav class="bar-wide" aria-label={t("shell.nav")}>
          {[...GAME_PAGES.keys()].map((name) => (
            <a key={name} class="button quiet" href={urlOf(`/${name}`)}>
              {t(`shell.kind.${name}`)}
            </a>
          ))}
          <a class="button quiet" href={urlOf("/replay")}>
            {t("shell.nav.replay")}
          </a>
          {!ownHelp && (
            <a class="button quiet" href={urlOf(`/help/${FIRST_GAME}`)}>
              {t("shell.rules")}
            </a>
          )}
        </nav>
        <AccountLinks />
        <SettingsButton />
      </header>
      <main ref={focusArrival} class={classes("page", narrow && "narrow")} tabIndex={-1}>
        {children}
      </main>
    </div>
  );
}

/** Stands in for a page that is loading, or says why it could not load. */
export function Pending({ error, retry }: { error?: Message; retry?: () => void }) {
  if (!error) {
    return (
      <main class="pending" aria-busy="true">
        <Icon name="chair" />
        <h1 class="sr-only">{t("shell.loading")}</h1>
      </main>
    );
  }
  return (
    <Page title={t("shell.error.title")} narrow>
      <div class="card stack failure">
        <Icon name="chair" />
        <h1>{t("shell.error.title")}</h1>
        <p>{say(error)}</p>
        <div class="row">
          <a class="button primary" href={urlOf("/")}>
            {t("shell.home")}
          </a>
          {retry && <Button onClick={retry}>{t("shell.retry")}</Button>}
        </div>
      </div>
    </Page>
  );
}
