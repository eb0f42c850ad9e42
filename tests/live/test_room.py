import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from emptychair.core.errors import RecordError
from emptychair.live import companion, duties, lobby, requests
from emptychair.live.refusal import RefusalError
from emptychair.live.state import RoomState
from emptychair.server.protocol.bodies import PastGame, Room
from emptychair.server.protocol.frames import TableFrame
from tests.live.host import ME, Host, as_json, maker

SOLO = {"game": "vale", "options": {"solo": True}, "start": True}


@pytest.mark.parametrize("wanted", [{"game": "tamna", "start": True}, SOLO])
def test_a_whole_game_needs_no_server_and_reopens_from_what_was_stored(wanted):
    host = Host(maker().new_room(wanted | {"timer": 10}))
    while host.table["result"] is None:
        host.wait()  # the timer moves for the person
    assert TableFrame(**host.table).model_dump() == host.table
    assert Room(**host.shown()).model_dump() == host.shown()
    past = lobby.past_room("room", host.room.state, 0, ME.id)
    assert PastGame(**past).model_dump() == past
    record, again = host.room.finished_record(), host.reopened()
    assert host.log[-1]["number"] == len(record.moves)
    assert (again.state, again.serial) == (host.room.state, host.room.serial)
    assert again.finished_record().to_text() == record.to_text()
    assert Host(maker().rematch(again.state)).shown()["status"] == "playing"
    assert Host(maker().play_on(record, 10, 0)).shown()["kind"] == "play_on"


def test_a_request_is_applied_once_and_a_stale_one_is_refused():
    host = Host(maker().practice())
    for _ in range(2):
        host.send("move", id="once", move=host.table["position"]["legal"][0])
    assert host.room.version == 1
    with pytest.raises(RefusalError) as refusal:
        host.send("move", version=0, move=host.table["position"]["legal"][0])
    assert refusal.value.code == "stale"


def test_a_searching_bot_is_asked_through_plain_data():
    host = Host(maker().new_room({"game": "vale", "timer": 10, "start": True}))
    while not any(entry["seat"] == 1 for entry in host.log):
        host.wait()
    assert host.shown()["seats"][1]["bot"] == "tamer"
    assert host.log[-1]["why"] is not None


def test_a_failed_bot_is_covered_for():
    host = Host(maker().new_room(SOLO | {"timer": 10}))
    while host.agenda.next.kind != "bot":
        host.wait()
    host.apply(duties.cover_for_bot(host.room.state, host.room.live, 1))
    assert host.log[-1]["why"]["key"] == "server.why.failed"


def test_leaving_frees_a_seat_before_the_start_and_resigns_after_it():
    assert requests.leave(Host(maker().new_room({"game": "tamna"})).room, ME.id).closes
    assert requests.leave(Host(maker().practice()).room, ME.id).state.outcome(0) == "abandoned"


@pytest.mark.parametrize(("wins", "level"), [(1, "mid"), (2, "hard")])
def test_counted_wins_raise_the_default_bot(wins, level):
    assert maker(wins).new_room({"game": "tamna"}).state.bots == [level] * 3
    assert lobby.me(ME, wins)["default_level"] == level


def test_a_damaged_state_is_named_as_such():
    stored = maker().practice().state.to_json()
    with pytest.raises(RecordError, match="cannot be read"):
        RoomState.from_json(stored | {"places": [{}]})


def test_a_companion_game_is_plain_data():
    first, shown = companion.create("id", {})
    request = {"id": "a", "version": 0, "step": "turn imp"}
    second, after = companion.change(first, request)
    assert as_json(after) == as_json(companion.show(second)) != as_json(shown)
    assert companion.change(second, request)[0] is second
    assert companion.change(second, {"id": "b", "version": 1})[1] == shown | {"version": 2}


def test_a_host_loads_no_library_of_the_servers():
    code = "import sys, tests.live.host, emptychair.coach.jobs; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "emptychair.live.frames" in loaded
    assert not {"asyncio", "fastapi", "orjson", "pydantic", "sqlalchemy"} & set(loaded)


LATER_OPTIONS = {"discard_limit": 7, "friendly_dokkaebi": False}


def test_the_first_releases_states_are_written_back_as_they_were_read():
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(
            (Path(__file__).parents[1] / "server/first_release.sql").read_text("utf-8")
        )
        states = [json.loads(text) for (text,) in database.execute("SELECT state FROM rooms")]
    assert states
    for state in states:
        # The example was stored before `joined` and these options were, which take their defaults.
        if state["game"] == "tamna":
            expected = state | {"options": state["options"] | LATER_OPTIONS}
        else:
            expected = state
        assert RoomState.from_json(state).to_json() == {"joined": False, "setup": None} | expected
