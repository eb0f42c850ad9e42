import type { Course, DrillKind } from "../../generated/coach";
import { Page, Pending } from "../../shell/frame/Page";
import { GAMES } from "../../shell/games";
import {
  Choice,
  classes,
  Icon,
  loadWords,
  navigate,
  say,
  t,
  urlOf,
  useLoaded,
} from "../../shell/kit";
import { countSolved, ENOUGH, nextKind } from "./progress";
import "./drills.css";

const LEVELS = ["easy", "mid", "hard"];

function Lesson({ game, kind }: { game: string; kind: DrillKind }) {
  const count = countSolved(game, kind.name);
  return (
    <li>
      <a class={classes(count >= ENOUGH && "is-done")} href={urlOf(`/drills/${game}/${kind.name}`)}>
        <Icon name={count >= ENOUGH ? "check" : "play"} />
        <b>{say(kind.title)}</b>
        <Stars count={count} />
      </a>
    </li>
  );
}

/** How far a kind is from being ticked off. */
export function Stars({ count }: { count: number }) {
  const label = t("coach.drill.solved", { count });
  return (
    <span class="drill-stars" role="img" aria-label={label} title={label}>
      {count > ENOUGH && <small>{count}</small>}
      {Array.from({ length: ENOUGH }, (_, n) => (
        <span key={n} data-won={n < count}>
          <Icon name="star" />
        </span>
      ))}
    </span>
  );
}

export function CoursePage({ game, load }: { game: string; load: () => Promise<Course> }) {
  const { value, error, reload } = useLoaded(() => Promise.all([load(), loadWords(game)]));
  if (!value) return <Pending error={error} retry={reload} />;
  const [{ kinds }] = value;
  const next = nextKind(game, kinds);
  const begun = kinds.some(({ name }) => countSolved(game, name) > 0);
  const games = GAMES.filter(({ drills }) => drills);
  return (
    <Page title={t("shell.kind.drills")} narrow>
      <div class="card stack drill-course">
        <h1>{t("shell.kind.drills")}</h1>
        <p class="muted">{t("coach.drill.lead", { count: ENOUGH })}</p>
        <Choice
          label={t("coach.drill.game")}
          value={game}
          choices={games.map(({ name }) => ({ value: name, label: t(`shell.game.${name}`) }))}
          onChange={(name) => navigate(`/drills/${name}`, { replace: true })}
        />
        {next && (
          <a class="button primary large" href={urlOf(`/drills/${game}/${next.name}`)}>
            <Icon name="play" />
            {t(begun ? "coach.drill.continue" : "coach.drill.start")}
          </a>
        )}
        {LEVELS.map((level) => (
          <section key={level}>
            <h2>{t(`coach.drill.level.${level}`)}</h2>
            <ol class="bare">
              {kinds
                .filter((kind) => kind.level === level)
                .map((kind) => (
                  <Lesson key={kind.name} game={game} kind={kind} />
                ))}
            </ol>
          </section>
        ))}
      </div>
    </Page>
  );
}
