/** A game's course at `/drills/GAME`, and one drill at `/drills/GAME/KIND/SEED`. */

import { useEffect } from "preact/hooks";
import type { Course, Drill } from "../../generated/coach";
import { Pending } from "../../shell/frame/Page";
import { FIRST_GAME } from "../../shell/games";
import { api, Button, Icon, navigate, path, t, urlOf, useLoaded } from "../../shell/kit";
import { CoursePage } from "./CoursePage";
import { DrillScreen } from "./DrillScreen";
import { countSolved, ENOUGH, freshDrill, nextKind, noteSolved } from "./progress";

const loadCourse = (game: string) =>
  api<Course>("GET", `/api/drills?${new URLSearchParams({ game })}`);

function SeededDrill({ game, kind, seed }: { game: string; kind: string; seed: string }) {
  const { value: course } = useLoaded(() => loadCourse(game));
  const ask = (moves: string) =>
    api<Drill>("GET", `/api/drill?${new URLSearchParams({ game, kind, seed, moves })}`);
  // The course moves on once, as a kind is ticked off. Whoever comes back to a kind stays with it.
  const kinds = course?.kinds ?? [];
  const later = kinds.slice(kinds.findIndex(({ name }) => name === kind) + 1);
  const onward = countSolved(game, kind) === ENOUGH ? nextKind(game, later) : undefined;
  return (
    <DrillScreen
      ask={ask}
      linked
      solved={countSolved(game, kind)}
      onSolved={() => noteSolved(game, kind, Number(seed))}
      exit={
        <a
          class="button quiet small"
          href={urlOf(`/drills/${game}`)}
          aria-label={t("coach.drill.course")}
          title={t("coach.drill.course")}
        >
          <Icon name="list" />
          <span class="bar-label">{t("coach.drill.course")}</span>
        </a>
      }
      next={(right) => (
        <Button
          kind={right ? "primary" : "plain"}
          size="small"
          onClick={() => navigate(freshDrill(game, (right && onward?.name) || kind))}
        >
          {t(right && onward ? "coach.drill.next_kind" : "coach.drill.next")}
        </Button>
      )}
    />
  );
}

function AnyDrill({ game, kind }: { game: string; kind: string }) {
  useEffect(() => navigate(freshDrill(game, kind), { replace: true }), []);
  return <Pending />;
}

export default function DrillsPage({ id }: { id: string | null }) {
  const game = id ?? FIRST_GAME;
  const [kind, seed] = path.peek().split("/").slice(3);
  if (!kind) return <CoursePage game={game} load={() => loadCourse(game)} />;
  return seed ? (
    <SeededDrill game={game} kind={kind} seed={seed} />
  ) : (
    <AnyDrill game={game} kind={kind} />
  );
}
