import { GAMES, loadGame } from "../games";
import { t, urlOf, useLoaded } from "../kit";
import { Page, Pending } from "./Page";

export function HelpPage({ game, id }: { game: string; id?: string }) {
  const { value: module, error } = useLoaded(() => loadGame(game), game);
  const page = module?.help.find((other) => other.id === id) ?? module?.help[0];
  if (!module || !page) return <Pending error={error} />;
  const link = (route: string, label: string, current: boolean) => (
    <a key={route} class="button" href={urlOf(route)} aria-current={current ? "page" : undefined}>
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
          {GAMES.filter(({ name }) => name !== game).map(({ name }) =>
            link(`/help/${name}`, t(`shell.game.${name}`), false),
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
