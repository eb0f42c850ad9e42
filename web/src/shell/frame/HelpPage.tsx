import { GAMES, loadGame } from "../games";
import { t, useLoaded } from "../kit";
import { Page, Pending } from "./Page";

export function HelpPage({ game, id }: { game: string; id?: string }) {
  const { value: module, error } = useLoaded(() => loadGame(game), game);
  const page = module?.help.find((other) => other.id === id) ?? module?.help[0];
  if (!module || !page) return <Pending error={error} />;
  const link = (href: string, label: string, current: boolean) => (
    <a key={href} class="button" href={href} aria-current={current ? "page" : undefined}>
      {label}
    </a>
  );
  return (
    <Page title={t(page.title)} narrow>
      <div class="stack">
        <h1>{t(`shell.game.${game}`)}</h1>
        <nav class="row" aria-label={t("shell.help.pages")}>
          {module.help.map((other) =>
            link(`/help/${game}/${other.id}`, t(other.title), other === page),
          )}
          {GAMES.filter((other) => other !== game).map((other) =>
            link(`/help/${other}`, t(`shell.game.${other}`), false),
          )}
        </nav>
        <article class="card prose">
          <h2>{t(page.title)}</h2>
          <page.Page />
        </article>
      </div>
    </Page>
  );
}
