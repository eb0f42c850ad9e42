import { useState } from "preact/hooks";
import type { PastGame, Profile } from "../../generated/protocol";
import { Page } from "../frame/Page";
import { GAMES } from "../games";
import {
  api,
  Button,
  classes,
  Icon,
  RecordLink,
  say,
  t,
  urlOf,
  useAction,
  useLoaded,
} from "../kit";
import { me } from "../kit/http";
import { DefaultLevel } from "../lobby/DefaultLevel";
import { ListingRow } from "../lobby/Listings";
import { levelName, personName } from "../players";
import { isRoom, pageOf } from "../room/rooms";
import { slots } from "../slots";
import { CoachLinks } from "../table/CoachLinks";
import { Account } from "./Account";
import { Nickname } from "./Nickname";

async function loadProfile(offset: number): Promise<Profile> {
  const profile = await api<Profile>("GET", `/api/profile?offset=${offset}`);
  me.value = profile.me;
  return profile;
}

function Results({ results }: { results: Profile["results"] }) {
  if (results.length === 0) return <p class="muted">{t("shell.results.empty")}</p>;
  return (
    <table class="data">
      <thead>
        <tr>
          {["game", "level", "played", "won"].map((column) => (
            <th key={column} scope="col">
              {t(`shell.results.${column}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {results.map(({ game, companion, level, played, won }) => (
          <tr key={`${game} ${companion} ${level}`}>
            <td>
              {t(`shell.game.${game}`)}{" "}
              {companion && <span class="badge">{t("shell.kind.companion")}</span>}
            </td>
            <td>{levelName(level)}</td>
            <td>{played}</td>
            <td>
              {won} <small class="muted">({Math.round((100 * won) / played)}%)</small>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Past({ game }: { game: PastGame }) {
  const { outcome, scores, seat } = game;
  const ownFirst = [scores[seat], ...scores.toSpliced(seat, 1)];
  const badges = (
    <>
      <span class={classes("badge", outcome === "won" && "good")}>
        {t(`shell.outcome.${game.shared ? "shared" : outcome}`)} {ownFirst.join("–")}
      </span>
      {game.counted && (
        <span class="badge gold">
          <Icon name="star" />
          {t("shell.history.counted")}
        </span>
      )}
    </>
  );
  return (
    <ListingRow listing={game} badges={badges}>
      {!isRoom(game) ? (
        <a class="button" href={urlOf(pageOf(game))}>
          {t("shell.result")}
        </a>
      ) : (
        <CoachLinks room={game.id} seat={seat} />
      )}
      <RecordLink route={game.record} iconOnly />
    </ListingRow>
  );
}

function History({ first }: { first: Profile }) {
  const [{ history, more }, setPages] = useState(first);
  const { busy, run } = useAction();
  async function loadMore() {
    const next = await loadProfile(history.length);
    const older = next.history.filter(({ id }) => history.every((game) => game.id !== id));
    setPages({ ...next, history: [...history, ...older] });
  }
  return (
    <section class="card stack">
      <h2>{t("shell.history")}</h2>
      <ul class="bare history">
        {history.map((game) => (
          <Past key={game.id} game={game} />
        ))}
      </ul>
      {more && (
        <Button disabled={busy} onClick={() => run(loadMore)}>
          {t("shell.history.more")}
        </Button>
      )}
    </section>
  );
}

export function ProfilePage() {
  const { value: profile, error, reload } = useLoaded(() => loadProfile(0), me.value?.account);
  return (
    <Page title={t("shell.profile")} narrow>
      <div class="stack">
        <h1>
          <bdi>{personName(me.value?.name ?? "")}</bdi>
        </h1>
        <section class="card stack">
          <Nickname />
          {slots.Account ? <slots.Account onChange={reload} /> : <Account />}
        </section>
        <section class="card stack">
          <h2>{t("shell.results")}</h2>
          {error && (
            <p class="note bad" role="alert">
              {say(error)}
            </p>
          )}
          {profile && <Results results={profile.results} />}
          {GAMES.map(({ name }) => (
            <DefaultLevel key={name} game={name} />
          ))}
        </section>
        {profile && profile.history.length > 0 && <History key={profile} first={profile} />}
      </div>
    </Page>
  );
}
