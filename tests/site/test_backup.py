"""The store and its file are released formats. Add examples, and never rewrite these."""

import json
from pathlib import Path

import pytest

from tests.server.positions import can_build_road, moves_of
from tests.site.tab import Storage, Tab

STORE = json.loads(Path(__file__).with_name("store-1.json").read_text("utf-8"))
BACKUP = Path(__file__).with_name("backup-1.json").read_bytes()


def loaded(added=0, known=0, damaged=0):
    return {"added": added, "known": known, "damaged": damaged}


@pytest.mark.parametrize("source", ["store", "file"])
async def test_the_first_versions_games_open_whole(source):
    tab = Tab(Storage(STORE if source == "store" else {}))
    if source == "file":
        assert await tab.ok("POST /api/backup", BACKUP) == loaded(added=4)
    profile, lobby = await tab.ok("GET /api/profile"), await tab.ok("GET /api/lobby")
    assert (profile["me"]["name"], profile["me"]["counted_wins"]) == ("아다", 1)
    [won] = profile["history"]
    assert (await tab.ok(f"GET {won['record']}"))["result"]["winners"] == [0]
    companion, *rooms = lobby["mine"]
    assert (await tab.ok(f"GET /api/companions/{companion['id']}"))["version"] == 2
    assert [room["game"] for room in rooms] == ["vale", "tamna"]
    for room in rooms:
        seat = await tab.sit(room["id"])
        assert seat.table["version"] > 5
        [best, *_] = (await tab.ok(f"POST /api/rooms/{room['id']}/hint"))["hints"]
        assert (await seat.send("move", move=best["move"]))["type"] == "ack"


async def test_a_file_brings_everything_and_loading_it_twice_changes_nothing():
    there, file = Storage(), await Tab(Storage(STORE)).ok("GET /api/backup")
    await Tab(there).ok("POST /api/backup", file)
    assert await Tab(there).ok("GET /api/backup") == file
    before = dict(there.entries)
    assert await Tab(there).ok("POST /api/backup", file) == loaded(known=4)
    assert there.entries == before


async def test_a_game_on_two_devices_is_kept_at_its_longer_or_twice():
    phone, laptop, record = Tab(Storage()), Tab(Storage()), can_build_road()
    room = await phone.stage(record)
    companion = f"/api/companions/{(await phone.ok('POST /api/companions'))['id']}"

    async def carry(source, target):
        return await target.ok("POST /api/backup", await source.ok("GET /api/backup"))

    async def play(tab, move, card):
        seat = await tab.sit(room)
        reply = await (seat.send("undo") if move is None else seat.send("move", move=move))
        assert reply["type"] == "ack"
        version = (await tab.ok(f"GET {companion}"))["version"]
        await tab.ok(f"POST {companion}/steps", {"id": card, "version": version, "step": card})

    await carry(phone, laptop)
    await play(laptop, str(moves_of(record.replay(), 0, "road")[0]), "turn imp")
    assert await carry(phone, laptop) == loaded(known=2)
    assert await carry(laptop, phone) == loaded(added=2)
    assert len((await phone.ok("GET /api/lobby"))["mine"]) == 2

    await play(phone, None, "turn agni")
    await play(laptop, "resign", "turn kappa")
    assert await carry(phone, laptop) == loaded(added=2)
    assert await carry(phone, laptop) == loaded(known=2)
    assert len((await laptop.ok("GET /api/lobby"))["mine"]) == 3
    assert len((await laptop.ok("GET /api/profile"))["history"]) == 1


def edited(*path, to):
    data = inner = json.loads(BACKUP)
    for key in path[:-1]:
        inner = inner[key]
    inner[path[-1]] = to
    return data


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (BACKUP[:-9], "unknown"),
        (b"[]", "unknown"),
        (edited("version", to=2), "newer"),
        (edited("rooms", to=7), "damaged"),
        (edited("name", to=""), "damaged"),
        (edited("rooms", to=[{}]) | {"companions": []}, "damaged"),
    ],
    ids=range(6),
)
async def test_a_bad_file_is_refused_whole(content, cause):
    storage = Storage()
    status, refusal = await Tab(storage).ask("POST /api/backup", content)
    assert (status, refusal["message"]["key"]) == (400, f"site.backup.{cause}")
    assert storage.entries == {}


@pytest.mark.parametrize(
    "content",
    [
        edited("rooms", -1, to=None),
        edited("rooms", -1, to=json.loads(BACKUP)["rooms"][0]),
        edited("rooms", -1, "id", to="../person"),
        edited("rooms", -1, "touched", to="today"),
        edited("rooms", -1, "changes", to=[]),
        edited("rooms", -1, "changes", 1, "entry", "move", to="juggle"),
        edited("rooms", -1, "state", "game", to="chess"),
        edited("rooms", -1, "state", "pace", to="warp"),
        edited("companions", 0, "document", "data", "record", "steps", to=["x"]),
    ],
    ids=range(9),
)
async def test_a_damaged_game_is_left_out_of_a_file_and_spares_the_rest(content):
    tab = Tab(Storage())
    assert await tab.ok("POST /api/backup", content) == loaded(added=3, damaged=1)
    assert await tab.ok("POST /api/backup", BACKUP) == loaded(added=1, known=3)


@pytest.mark.parametrize(("kind", "damaged"), [("room", 0), ("change", 1), ("companion", 0)])
async def test_an_unreadable_entry_stops_no_other_game_from_being_listed_or_moved(kind, damaged):
    key = next(key for key in STORE if key.startswith(kind))
    tab = Tab(Storage(STORE | {key: "{"}))
    listed = (await tab.ok("GET /api/lobby"))["mine"] + (await tab.ok("GET /api/profile"))[
        "history"
    ]
    assert len(listed) == 3 + damaged
    file = await tab.ok("GET /api/backup")
    assert await Tab(Storage()).ok("POST /api/backup", file) == loaded(added=3, damaged=damaged)


async def test_what_is_stored_and_saved_today_has_the_examples_shape():
    """If this fails, the format has changed: raise its version, and add an example."""
    storage = Storage()
    await Tab(storage).ok("POST /api/backup", BACKUP)
    saved = await Tab(storage).ok("GET /api/backup")
    assert saved.keys() == json.loads(BACKUP).keys()
    assert saved["version"] == json.loads(BACKUP)["version"]
    shapes = [
        {key: json.loads(text).keys() for key, text in entries.items()}
        for entries in (storage.entries, STORE)
    ]
    assert shapes[0] == shapes[1]
