"""Several server processes on one PostgreSQL database."""

import random
import time

import pytest

from tests.server.client import farewell
from tests.server.players import a_road, choose, play_out
from tests.server.positions import can_build_road, rich, tradable, two_discards


@pytest.fixture
def shared(postgresql):
    return postgresql.new_database()


@pytest.fixture
def pair(start, shared):
    return start(database=shared), start(database=shared, seed=1)


def test_a_room_its_chat_and_who_is_there_are_the_same_on_both(pair):
    ann, bo = pair[0].visitor("Ann"), pair[1].visitor("보라")
    room = ann.create()
    host = ann.connect(room)
    bo.room(room, "join")
    friend = bo.connect(room)
    friend.ask("say", text="안녕")
    host.until(lambda: host.chat and host.room["seats"][1]["status"] == "present")
    assert (host.chat[0]["name"], host.chat[0]["text"]) == ("보라", "안녕")
    friend.close()
    host.until(lambda: host.room["seats"][1]["status"] == "offline")


def test_two_people_and_the_bots_play_one_game_across_both(pair):
    ann, bo = pair[0].visitor(), pair[1].visitor()
    room = pair[0].stage(rich(), {0: ann, 1: bo})
    tables = [ann.connect(room), bo.connect(room)]
    play_out(tables, random.Random(0), stop=lambda: tables[0].version > 40 and tables[0].my_move)
    assert tables[0].position["roads"] == tables[1].position["roads"]
    numbers = list(range(1, len(rich().moves) + tables[0].version + 1))
    assert [[entry["number"] for entry in table.log] for table in tables] == [numbers] * 2


@pytest.fixture
def deaf_pair(pair, monkeypatch):
    """With no news between them, only the store's version check can decide."""
    for server in pair:
        monkeypatch.setattr(server.context.bus, "announce", lambda *_: None)
    return pair


def test_of_two_moves_on_one_version_the_store_keeps_the_first(deaf_pair):
    player = deaf_pair[0].visitor()
    room = deaf_pair[0].stage(rich(), {0: player})
    here, there = player.connect(room), player.connect(room, deaf_pair[1].url)
    here.play("buy")
    assert there.sync().version == 0
    assert there.ask("move", move="buy")["code"] == "stale"
    assert there.position == here.position


def test_a_move_resent_to_the_other_is_applied_once(deaf_pair):
    player = deaf_pair[0].visitor()
    room = deaf_pair[0].stage(rich(), {0: player})
    here, there = player.connect(room), player.connect(room, deaf_pair[1].url)
    assert [table.play("buy", id="once", version=0).version for table in (here, there)] == [1, 1]


def test_a_timer_is_wound_by_a_move_that_arrives_with_its_answers(deaf_pair):
    (record, offer), player = tradable(), deaf_pair[0].visitor()
    room = deaf_pair[0].stage(record, {0: player}, timer=600)
    here, there = player.connect(room), player.connect(room, deaf_pair[1].url)
    time.sleep(0.3)
    offered = time.monotonic()
    here.play(offer).until(lambda: here.my_move)
    player.get(f"{deaf_pair[1].url}/api/rooms/{room}")
    assert there.until(lambda: there.version == here.version).timer_began() > offered


def test_a_discard_on_each_both_stand(deaf_pair):
    players = {seat: server.visitor() for seat, server in enumerate(deaf_pair)}
    room = deaf_pair[0].stage(two_discards(), players)
    for table in [player.connect(room) for player in players.values()]:
        table.play(choose(table.position, table.seat, random.Random(0)), version=0)
    assert [entry["seat"] for entry in table.log[len(two_discards().moves) :][:2]] == [0, 1]


def test_signing_out_on_one_closes_the_sockets_on_the_other(pair):
    player = pair[0].visitor().sign_up("Ann")
    table = player.connect(player.create(), pair[1].url)
    player.ok("POST", "/api/account/sign-out")
    assert farewell(table.socket) == ("no_session", 4401)


def test_bots_timers_and_stand_ins_carry_on_when_a_process_dies(start, serve, shared):
    doomed, survivor = serve(database=shared), start(database=shared, away_seconds=1)
    ann, bo, record = doomed.visitor(), survivor.visitor(), can_build_road()
    plain, timed = (survivor.stage(record, {0: ann, 3: bo}) for _ in range(2))
    for room in (plain, timed):
        table = ann.connect(room)
        table.play(a_road(table))
    tables = [bo.connect(room) for room in (plain, timed)]
    for table in tables:
        table.until(lambda table=table: table.room["seats"][0]["status"] == "present")
    doomed.kill()
    survivor.visitor(token=ann.token).ok("PATCH", f"/api/rooms/{timed}", {"timer": 1})

    for table, first in zip(tables, ("log.away", "server.why.timer"), strict=True):
        table.until(lambda table=table: table.my_move)
        news = table.log[len(record.moves) + 1 :]
        assert first in str([entry for entry in news if entry["seat"] == 0])


def test_while_the_database_is_away_moves_are_refused_and_no_timer_runs(pair, postgresql):
    ann, bo = pair[0].visitor(), pair[1].visitor()
    room = pair[0].stage(rich(), {0: ann, 1: bo}, timer=600)
    mover, other = ann.connect(room), bo.connect(room)
    other.until(lambda: other.room["seats"][0]["status"] == "present")
    postgresql.stop()
    try:
        assert mover.ask("move", move="buy", id="again")["code"] == "store_unavailable"
        assert ann.get("/healthz").status_code == 503
        assert ann.refusal("GET", "/api/lobby") == "store_unavailable"
        assert mover.sync().version == 0
        before, outage = len(other.sync().frames), time.monotonic()
    finally:
        postgresql.start()
    other.until(lambda: any(frame["type"] == "table" for frame in other.frames[before:]))
    assert other.timer_began() > outage
    mover.play("buy", id="again")
    other.until(lambda: other.version == 1)
