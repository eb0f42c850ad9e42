"""The site's host answers as a server does, and keeps what it has shown."""

import asyncio
import json

import pytest
from pydantic import TypeAdapter

from emptychair.core.record import Record
from emptychair.server.protocol import bodies, coach
from emptychair.server.protocol.companion import CompanionGame
from emptychair.server.protocol.frames import ServerFrame
from emptychair.site.routing import ROUTES
from tests.core.games import GAMES, finished
from tests.server import routes
from tests.server.positions import about_to_win, can_build_road, moves_of
from tests.site.tab import Storage, Tab

# Any other route of the server's is for one person, so `site/*_routes.py` must answer it.
NEEDS_A_SERVER = ("/healthz", "/api/account", "/api/quick-play")
NEEDS_COMPANY = ("/seats", "/join", "/start", "/qr.svg")


def test_the_site_has_every_route_that_one_person_can_use():
    wanted = {
        str(route)
        for route in routes.ROUTES
        if not route.path.startswith(NEEDS_A_SERVER)
        and not any(part in route.path for part in NEEDS_COMPANY)
    }
    assert set(ROUTES) - {"GET /api/backup", "POST /api/backup"} == wanted


def conforms(model, data):
    """Tell whether `data` is exactly what the server's model would send."""
    adapter = TypeAdapter(model)
    return json.loads(adapter.dump_json(adapter.validate_python(data))) == data


async def win(tab):
    record, move = about_to_win()
    seat = await tab.sit(await tab.stage(record))
    await seat.send("move", move=move)
    return seat


@pytest.mark.parametrize("game", GAMES)
async def test_a_game_is_started_hinted_played_resigned_and_followed_by_a_rematch(game):
    tab = Tab(Storage())
    room = await tab.ok("POST /api/rooms", {"game": game})
    address, seat = f"/api/rooms/{room['id']}", await tab.sit(room["id"])
    await seat.turn()
    hints = await tab.ok(f"POST {address}/hint")
    assert (await seat.send("move", move=hints["hints"][0]["move"]))["type"] == "ack"
    assert (await seat.send("move", move="juggle"))["code"] == "unreadable_move"
    assert (await tab.ok(f"PATCH {address}", {"timer": 60}))["timer"] == 60
    lobby = await tab.ok("GET /api/lobby")
    assert [listing["id"] for listing in lobby["mine"]] == [room["id"]]

    await tab.ok(f"POST {address}/leave")
    record = Record.from_json(await tab.ok(f"GET {address}/record"))
    assert record.replay().result.ending == "abandoned"
    rematch = await tab.ok(f"POST {address}/rematch")
    assert (await tab.ok(f"POST {address}/rematch"))["id"] == rematch["id"] != room["id"]
    profile = await tab.ok("GET /api/profile")
    assert [(past["id"], past["outcome"]) for past in profile["history"]] == [
        (room["id"], "abandoned")
    ]
    assert conforms(bodies.Room, room)
    assert conforms(coach.Hints, hints)
    assert conforms(bodies.Lobby, lobby)
    assert conforms(bodies.Profile, profile)
    assert conforms(list[ServerFrame], seat.frames)


@pytest.mark.parametrize("game", GAMES)
async def test_practice_and_a_previewed_set_up_are_of_the_game_asked_for(game):
    tab = Tab(Storage())
    assert (await tab.ok("POST /api/practice", {"game": game}))["game"] == game
    preview = await tab.ok("POST /api/setups", {"game": game})
    room = await tab.ok("POST /api/rooms", {"game": game, **preview})
    await tab.ok(f"POST /api/rooms/{room['id']}/leave")
    assert (await tab.ok(f"GET /api/rooms/{room['id']}/record"))["setup"] == preview["setup"]


@pytest.mark.parametrize("same", [True, False])
async def test_a_rematch_keeps_the_set_up_only_if_asked(same):
    tab = Tab(Storage())

    async def resigned_setup(room):
        await tab.ok(f"POST /api/rooms/{room['id']}/leave")
        return (await tab.ok(f"GET /api/rooms/{room['id']}/record"))["setup"]

    room = await tab.ok("POST /api/rooms", {"game": "tamna", "start": True})
    first = await resigned_setup(room)
    again = await tab.ok(f"POST /api/rooms/{room['id']}/rematch", {"same_setup": same})
    assert (await resigned_setup(again) == first) == same


async def test_the_device_counts_as_signed_in():
    tab = Tab(Storage())
    assert [(await win(tab)).room["promoted"] for _ in range(2)] == [False, True]
    room = await tab.ok("POST /api/rooms", {"game": "tamna"})
    assert [seat["bot"] for seat in room["seats"]] == [None, "hard", "hard", "hard"]
    [tally] = (await tab.ok("GET /api/profile"))["results"]
    assert (tally["played"], tally["won"]) == (2, 2)


async def test_records_open_on_either_side(server):
    tab, visitor = Tab(Storage()), server.visitor()
    ours = (await win(tab)).room["id"]
    record = await tab.ok(f"GET /api/rooms/{ours}/record")
    assert await tab.ok(f"POST /api/replay?room={ours}") == visitor.ok(
        "POST", "/api/replay", record
    )
    theirs = visitor.create(start=True)["id"]
    visitor.room(theirs, "leave")
    record = visitor.ok("GET", f"/api/rooms/{theirs}/record")
    assert (await tab.ok("POST /api/replay", record))["verified"]


async def test_an_uploaded_game_is_reviewed_and_played_on():
    tab, record = Tab(Storage()), finished("vale").replay(8).record().to_json()
    assert conforms(coach.Review, await tab.ok("POST /api/review?seat=0", record))
    assert (await tab.ok("POST /api/play-on?upto=4&seat=0", record))["kind"] == "play_on"
    assert (await tab.ask("POST /api/review?seat=x", record))[1]["code"] == "malformed"
    assert (await tab.ask("POST /api/replay", b"{"))[1]["code"] == "bad_record"


async def test_two_tabs_that_move_at_once_never_fork_a_game():
    storage = Storage()
    record = can_build_road()
    room = await Tab(storage).stage(record)
    seats = [await Tab(storage).sit(room) for _ in range(2)]
    moves = [str(moves_of(record.replay(), 0, "road")[0]), "end"]
    replies = await asyncio.gather(
        *(s.send("move", move=m) for s, m in zip(seats, moves, strict=True))
    )
    assert [reply.get("code") for reply in replies] == [None, "stale"]
    await seats[1].send("move", move="end")
    for seat in seats:  # both play the bots' moves, and neither tells the other
        await seat.send("ping")
        await seat.turn()
    fresh = await Tab(storage).sit(room)
    assert len(fresh.log) > len(record.moves) + 2
    assert seats[0].log == seats[1].log == fresh.log


async def test_full_storage_refuses_everything_and_changes_nothing():
    storage = Storage()
    tab = Tab(storage)
    seat = await tab.sit(await tab.stage(can_build_road()))
    companion = await tab.ok("POST /api/companions")
    before, version, storage.trouble = dict(storage.entries), seat.table["version"], "full"
    step = {"id": "a", "version": 0, "step": "turn imp"}
    refusals = [
        await seat.send("move", move="end"),
        (await tab.ask("POST /api/practice"))[1],
        (await tab.ask("PATCH /api/me", {"name": "Ada"}))[1],
        (await tab.ask(f"POST /api/companions/{companion['id']}/steps", step))[1],
    ]
    assert {refusal["message"]["key"] for refusal in refusals} == {"site.storage.full"}
    assert (storage.entries, seat.table["version"]) == (before, version)
    storage.trouble = None
    assert (await seat.send("move", move="end"))["type"] == "ack"


async def test_a_companion_step_counts_once_even_from_two_tabs():
    storage = Storage()
    address = f"/api/companions/{(await Tab(storage).ok('POST /api/companions'))['id']}"
    steps = [{"id": card, "version": 0, "step": f"turn {card}"} for card in ("imp", "agni")]
    answers = await asyncio.gather(*(Tab(storage).ask(f"POST {address}/steps", s) for s in steps))
    assert [status for status, _ in answers] == [200, 409]
    tab = Tab(storage)
    assert conforms(CompanionGame, await tab.ok(f"POST {address}/steps", steps[0]))
    assert (await tab.ok(f"GET {address}/record"))["steps"] == ["turn imp"]
    await tab.ok(f"DELETE {address}")
    assert storage.entries == {}


async def test_a_name_is_checked_and_reaches_running_games():
    tab = Tab(Storage())
    room = await tab.ok("POST /api/practice")
    for name in (" ", "x" * 33, "a\nb"):
        assert (await tab.ask("PATCH /api/me", {"name": name}))[0] == 400
    assert (await tab.ok("PATCH /api/me", {"name": " <b>아다</b> "}))["name"] == "<b>아다</b>"
    assert (await tab.ok(f"GET /api/rooms/{room['id']}"))["seats"][0]["name"] == "<b>아다</b>"


async def test_a_missing_or_damaged_game_is_named_and_spares_the_rest():
    storage = Storage()
    room = await Tab(storage).stage(can_build_road())
    storage.entries[f"change/{room}/0000002"] = '{"entry":{"seat":0,"move":"juggle"}}'
    tab = Tab(storage)
    assert (await tab.ask(f"GET /api/rooms/{room}"))[1]["code"] == "damaged_game"
    assert (await tab.ask("GET /api/rooms/elsewhere"))[1]["code"] == "no_room"
    storage.entries["room/unreadable"] = "{"
    assert len((await tab.ok("GET /api/lobby"))["mine"]) == 1
    await tab.ok(f"POST /api/rooms/{room}/leave")
    assert (await tab.ok("GET /api/lobby"))["mine"] == []
