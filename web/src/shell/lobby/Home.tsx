import { useEffect, useId, useState } from "preact/hooks";
import type { Listing } from "../../generated/protocol";
import { GameArt } from "../art/GameArt";
import { TableScene } from "../art/TableScene";
import { Page } from "../frame/Page";
import { FIRST_GAME, GAMES, type ListedGame } from "../games";
import { api, Button, Confirm, Icon, ONLINE, say, t, urlOf, useAction, useLoaded } from "../kit";
import { me } from "../kit/http";
import { enter, isRoom, pageOf } from "../room/rooms";
import { slots } from "../slots";
import { DefaultLevel } from "./DefaultLevel";
import { ListingRow } from "./Listings";
import { loadLobby } from "./lobby";

const REFRESH_MS = 10_000;

/** A secondary button on a game's card, with a caption. `to` is a route, or opens a room. */
function Way({ name, to }: { name: string; to: string | (() => Promise<void>) }) {
  const id = useId();
  const { busy, run } = useAction();
  const label = t(`shell.kind.${name}`);
  return (
    <div class="way">
      {typeof to === "string" ? (
        <a class="button" href={urlOf(to)} aria-describedby={id}>
          {label}
        </a>
      ) : (
        <Button aria-busy={busy} aria-describedby={id} onClick={() => run(to)}>
          {label}
        </Button>
      )}
      <small id={id}>{t(`shell.way.${name}`)}</small>
    </div>
  );
}

function GameCard({ name: game, practice, drills, pages = {}, note }: ListedGame) {
  const name = t(`shell.game.${game}`);
  return (
    <section class="card game-card" aria-label={name}>
      <GameArt game={game} />
      <div class="stack">
        <h2>{name}</h2>
        <p class="muted">{t(`shell.game.${game}.about`)}</p>
        <div class="game-card-buttons">
          <a class="button primary large" href={urlOf(`/new/${game}`)}>
            <Icon name="play" />
            {t(`shell.game.${game}.play`)}
          </a>
          {ONLINE && <Way name="friends" to={`/new/${game}?friends`} />}
          {ONLINE && <Way name="quick" to={() => enter("/api/quick-play", { game })} />}
          {practice && <Way name="practice" to={() => enter("/api/practice", { game })} />}
          {drills && <Way name="drills" to={`/drills/${game}`} />}
          {Object.keys(pages).map((page) => (
            <Way key={page} name={page} to={`/${page}`} />
          ))}
        </div>
        <DefaultLevel game={game} />
        {note && (
          <p class="default-level">
            <Icon name={note.icon} />
            {t(note.text)}
          </p>
        )}
      </div>
    </section>
  );
}

function OwnGame({ listing, onLeft }: { listing: Listing; onLeft: () => void }) {
  const [leaving, setLeaving] = useState(false);
  const { run } = useAction();
  const open = listing.status === "open";
  const room = isRoom(listing);
  const label = t(open ? "shell.room.leave" : room ? "shell.resign" : "shell.discard");
  const resigning = listing.people.length > 1 ? "shell.resign.with_others" : "shell.resign.alone";
  const consequence = room ? resigning : "shell.discard.note";
  const giveUp = () =>
    room
      ? api("POST", `/api/rooms/${listing.id}/leave`)
      : api("DELETE", `/api/companions/${listing.id}`);
  const leave = () => run(() => giveUp().then(onLeft));
  return (
    <ListingRow
      listing={listing}
      badges={open && <span class="badge gold">{t("shell.not_started")}</span>}
    >
      <a class="button" href={urlOf(pageOf(listing))}>
        {t("shell.continue")}
      </a>
      <Button
        kind="quiet"
        icon="close"
        label={label}
        onClick={open ? leave : () => setLeaving(true)}
      />
      {leaving && (
        <Confirm title={label} onClose={() => setLeaving(false)} onConfirm={leave}>
          {t(consequence)}
        </Confirm>
      )}
    </ListingRow>
  );
}

function PublicRoom({ listing }: { listing: Listing }) {
  const count = listing.status === "open" ? listing.free_seats : 0;
  return (
    <ListingRow
      listing={listing}
      badges={count > 0 && <span class="badge good">{t("shell.free_seats", { count })}</span>}
    >
      <a class="button" href={urlOf(pageOf(listing))}>
        {t(count > 0 ? "shell.join" : "shell.watch")}
      </a>
    </ListingRow>
  );
}

export function Home() {
  const { value: lobby, error, reload } = useLoaded(loadLobby, me.value?.account);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || reload(), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);

  return (
    <Page title={null}>
      <div class="home">
        <div class="hero">
          <div class="stack">
            <h1>{t("shell.hero")}</h1>
            <p class="muted">{t(ONLINE ? "shell.hero.about" : "site.hero.about")}</p>
          </div>
          <TableScene />
        </div>
        {error && (
          <p class="note bad" role="alert">
            {say(error)}
          </p>
        )}
        {lobby?.thinks_less && <p class="note">{t("shell.thinks_less")}</p>}
        {lobby && lobby.mine.length > 0 && (
          <section class="card">
            <h2>{t("shell.mine")}</h2>
            <ul class="bare">
              {lobby.mine.map((listing) => (
                <OwnGame key={listing.id} listing={listing} onLeft={reload} />
              ))}
            </ul>
          </section>
        )}
        <div class="game-cards">
          {GAMES.map((game) => (
            <GameCard key={game.name} {...game} />
          ))}
        </div>
        {lobby && lobby.public.length > 0 && (
          <section class="card">
            <h2>{t("shell.public_rooms")}</h2>
            <ul class="bare">
              {lobby.public.map((listing) => (
                <PublicRoom key={listing.id} listing={listing} />
              ))}
            </ul>
          </section>
        )}
        {slots.Home && <slots.Home onChange={reload} />}
        <div class="colophon muted">
          <p class="row">
            <a href={urlOf(`/help/${FIRST_GAME}`)}>{t("shell.rules")}</a>
            <a href={urlOf("/replay")}>{t("shell.nav.replay")}</a>
            <a href={urlOf("/profile")}>{t("shell.profile")}</a>
            <a href={urlOf("/licenses.txt")}>{t("shell.footer.licences")}</a>
          </p>
          <p>{t("shell.footer")}</p>
        </div>
      </div>
    </Page>
  );
}
