"""The player's name, the lobby and the profile. The device counts as signed in."""

import time
from collections import Counter
from contextlib import suppress

from emptychair import COMPILED
from emptychair.live import lobby
from emptychair.live.refusal import RefusalError
from emptychair.live.state import RoomState, Visitor
from emptychair.live.text import checked_name
from emptychair.site.device import Device
from emptychair.site.routing import Request, route
from emptychair.site.store import PERSON, Json, StoredCompanion

_UNRECORDED_SECONDS = 24 * 3600  # that a finished, unrecorded game is kept


def _latest_first(listings: list[Json]) -> list[Json]:
    return sorted(listings, key=lambda listing: -listing["updated"])


def _listing(stored: StoredCompanion, person: Visitor) -> Json:
    game = stored.document
    return lobby.companion_listing(
        game.id, game.game, game.level, game.outcome, stored.touched, person
    )


@route("POST /api/session")
@route("GET /api/me")
async def me(device: Device, _: Request) -> Json:
    return lobby.me(await device.store.person(), await device.store.counted_wins())


@route("PATCH /api/me")
async def rename(device: Device, request: Request) -> Json:
    name = checked_name(request.body["name"])

    def reseat(state: RoomState) -> None:
        state.places[state.own_seat(PERSON)].name = name

    await device.store.rename(name)
    for room in await device.store.rooms():
        if room.state.result is None:
            with suppress(RefusalError):
                await (await device.table(room.id)).edit(reseat)
    return await me(device, request)


@route("GET /api/lobby")
async def show_lobby(device: Device, request: Request) -> Json:
    store, player = device.store, await me(device, request)
    person, mine = await store.person(), []
    for room in await store.rooms():
        if room.state.result is None:
            mine.append(lobby.room_listing(room.id, room.state, room.touched))
        elif not room.state.recorded and room.touched < time.time() - _UNRECORDED_SECONDS:
            with suppress(RefusalError):
                await store.delete_room(room.id)
    mine += [_listing(c, person) for c in await store.companions() if c.document.outcome is None]
    return {
        "me": player,
        "games": lobby.games(player["counted_wins"]),
        "mine": _latest_first(mine),
        "public": [],
        "local_only": True,
        "thinks_less": not COMPILED,
    }


@route("GET /api/profile")
async def profile(device: Device, request: Request) -> Json:
    person = await device.store.person()
    past = [
        lobby.past_room(room.id, room.state, room.touched, PERSON)
        for room in await device.store.rooms()
        if room.state.result is not None and room.state.recorded
    ]
    for stored in await device.store.companions():
        if (outcome := stored.document.outcome) is not None:
            listing = _listing(stored, person)
            shared = len(stored.document.data["record"]["result"]["winners"]) > 1
            past.append(lobby.past_companion(listing, outcome, stored.document.scores, shared))
    rest = _latest_first(past)[request.number("offset", 0) :]
    return {
        "me": await me(device, request),
        "results": _tallies(past),
        "history": rest[: lobby.PAGE],
        "more": len(rest) > lobby.PAGE,
    }


def _tallies(past: list[Json]) -> list[Json]:
    def row(game: Json) -> tuple[bool, str, str]:
        return game["kind"] == "companion", game["game"], game["level"]

    played, won = Counter(map(row, past)), Counter(row(g) for g in past if g["outcome"] == "won")
    return [
        {"companion": key[0], "game": key[1], "level": key[2], "played": count, "won": won[key]}
        for key, count in sorted(played.items())
    ]
