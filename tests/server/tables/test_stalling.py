"""Nobody can stall a table: timers, stand-ins, lapsing offers and failing bots."""

import asyncio
import time

import pytest

from emptychair.core.bot_file import BotFile
from emptychair.server.settings import Settings
from tests.server.harness import until
from tests.server.players import a_road
from tests.server.positions import bot_offering, can_build_road, tradable


def news(table, record):
    """Return the seat and the first event of each entry since the game was staged."""
    entries = table.log[len(record.moves) :]
    return [(entry["seat"], entry["events"][0]["key"].rpartition(".")[2]) for entry in entries]


def clocks(table):
    return [(clock["kind"], clock["seat"], clock["total"]) for clock in table.table["clocks"]]


def test_the_standard_delays():
    assert (Settings.away_seconds, Settings.offer_seconds) == (60, 20)


@pytest.mark.parametrize("game", ["tamna", "vale"])
def test_a_timer_that_runs_out_makes_a_move_and_says_so(shared_server, game):
    player = shared_server.visitor()
    table = player.connect(player.create(game, seats=[{"bot": "random"}], timer=1, start=True))
    assert clocks(table) == [("turn", 0, 1)]
    table.until(lambda: table.log)
    assert (table.log[0]["seat"], table.log[0]["why"]["key"]) == (0, "server.why.timer")
    if game == "tamna":
        assert clocks(table) == [("turn", 0, 0.2)]


def test_undoing_and_redoing_does_not_wind_the_timer(shared_server):
    player = shared_server.visitor()
    table = player.connect(shared_server.stage(can_build_road(), {0: player}, timer=600))
    road = a_road(table)
    table.play(road)
    time.sleep(0.3)
    table.ask("undo")
    assert table.play(road).table["clocks"][0]["seconds"] < 599.8


def test_a_move_made_by_the_timer_cannot_be_undone(shared_server):
    player = shared_server.visitor()
    table = player.connect(player.create(timer=1, start=True))
    table.until(lambda: table.version)
    assert (table.log[0]["why"]["key"], table.table["can_undo"]) == ("server.why.timer", False)


def test_an_alarm_that_rings_for_one_duty_never_does_a_later_one(shared_server):
    player = shared_server.visitor()
    table = player.connect(player.create(timer=600, start=True))
    live = shared_server.call(shared_server.context.tables.get(table.room["id"]))
    shared_server.call(live.driver._run(live))
    assert table.sync().version == 0


def test_downtime_never_counts_against_a_timer(server):
    player = server.visitor()
    room = player.create(timer=600, start=True)
    player.connect(room)
    server.stop()
    time.sleep(0.5)
    restarted = time.monotonic()
    server.start()
    assert player.connect(room).timer_began() >= restarted


def test_a_bot_takes_the_seat_of_someone_gone_and_gives_it_back(start):
    server, record = start(away_seconds=0.2), can_build_road()
    gone, waiting = server.visitor(), server.visitor()
    room = server.stage(record, {0: gone, 1: waiting})
    table = waiting.connect(room)
    assert clocks(table) == [("away", 0, 0.2)]
    table.until(lambda: table.my_move)
    assert news(table, record)[0] == (0, "away")
    assert table.log[len(record.moves) + 1]["why"]["key"].startswith("tamna.why")
    assert table.room["seats"][0]["status"] == "away"
    gone.connect(room)
    table.until(lambda: news(table, record)[-1] == (0, "return"))
    assert table.room["seats"][0]["status"] == "present"


def test_a_game_with_no_person_present_pauses(start):
    server = start(away_seconds=0.05)
    player = server.visitor()
    room = server.stage(can_build_road(), {1: player, 2: server.visitor()}, timer=1)
    watcher = server.visitor().connect(room)
    time.sleep(0.3)
    assert (watcher.sync().version, watcher.table["paused"], clocks(watcher)) == (0, True, [])
    player.connect(room)
    watcher.until(lambda: watcher.version > 0)
    assert not watcher.table["paused"]


def test_a_bots_offer_lapses_while_another_person_waits(start):
    server, record = start(offer_seconds=0.2), bot_offering()
    player = server.visitor()
    friend = server.visitor()
    room = server.stage(record, {0: player, 2: friend})
    assert clocks(player.connect(room)) == []
    table = friend.connect(room)
    assert clocks(table) == [("offer", 0, 0.2)]
    table.until(lambda: len(news(table, record)) > 1)
    assert news(table, record)[0] == (1, "withdraw")
    assert news(table, record)[1] != (1, "offer")


def test_a_player_can_decline_all_bots_offers_but_still_hears_a_friends(shared_server):
    player, friend = shared_server.visitor(), shared_server.visitor()
    table = player.connect(shared_server.stage(bot_offering(), {0: player}))
    table.ask("prefer", decline_offers=True)
    table.until(lambda: table.version)
    assert (news(table, bot_offering())[0], table.room["decline_offers"]) == ((0, "decline"), True)

    room = shared_server.stage(bot_offering(), {0: player, 1: friend})
    table = player.connect(room)
    table.ask("prefer", decline_offers=True)
    time.sleep(0.1)
    assert (table.sync().version, clocks(table)) == (0, [])


def test_bots_answer_an_open_offer_in_seat_order(shared_server):
    player, friend, (record, offer) = shared_server.visitor(), shared_server.visitor(), tradable()
    table = player.connect(shared_server.stage(record, {0: player, 1: friend})).play(offer)
    table.until(lambda: table.my_move)
    assert news(table, record) == [(0, "offer_open"), (2, "trade")]


@pytest.mark.parametrize(("answer", "trader"), [("accept", 1), ("decline", 2)])
def test_people_get_a_head_start_on_an_open_offer(start, answer, trader):
    server, (record, offer) = start(head_start_seconds=600), tradable()
    players = {0: server.visitor(), 1: server.visitor()}
    room = server.stage(record, players)
    table, friend = (player.connect(room) for player in players.values())
    table.play(offer)
    time.sleep(0.1)
    friend.sync().play(answer)
    table.until(lambda: table.my_move)
    assert news(table, record)[-1] == (trader, "trade")


def test_the_pace_holds_the_bots_until_a_player_changes_it(start):
    server = start(pace_seconds={"slow": 600, "normal": 600, "instant": 0})
    player = server.visitor()
    table = player.connect(server.stage(can_build_road(), {1: player}))
    time.sleep(0.1)
    assert table.sync().version == 0
    assert server.visitor().connect(table.room).ask("prefer", pace="slow")["code"] == "not_seated"
    table.ask("prefer", pace="instant")
    table.until(lambda: table.my_move)


BOTS = """
import os, time
from emptychair import Decision

class Unruly:
    def __init__(self, seed):
        self.asked = 0

    def decide(self, view):
        self.asked += 1
        if self.asked == 1:
            return Decision(view.legal_moves()[0], "my hand is empty")
        if self.asked == 2:
            raise ValueError("lost my way")
        return "city 99" if self.asked == 3 else os._exit(1)

class Sleepy(Unruly):
    def decide(self, view):
        time.sleep(600)
"""


def reasons_of(name, start, folder, **settings):
    """Seat one of `BOTS`, and return the reasons that its four opening moves show."""
    (folder / "mine.py").write_text(BOTS)
    player = start(bots=(BotFile.parse(f"{folder}/mine.py:{name}"),), **settings).visitor()
    assert name in player.ok("GET", "/api/lobby")["games"][0]["bots"]
    table = player.connect(player.create(seats=[{"bot": name.lower()}], start=True))
    for _ in range(2):
        table.play(table.position["legal"][0])
    table.until(lambda: table.version == 6)
    return [entry["why"]["key"] for entry in table.log[2:]]


def test_a_users_bot_plays_and_each_of_its_failures_is_logged_and_covered(start, tmp_path, caplog):
    assert reasons_of("Unruly", start, tmp_path) == ["why.private"] + ["server.why.failed"] * 3
    for told in ("lost my way", "mine.py", "city 99", "Its process ended"):
        assert told in caplog.text


def test_a_bot_that_overruns_is_stopped_and_covered(start, tmp_path, caplog):
    assert reasons_of("Sleepy", start, tmp_path, bot_seconds=0.05) == ["server.why.failed"] * 4
    assert "more than 0.05 s" in caplog.text


def test_a_searching_bot_thinks_in_a_worker_while_other_tables_go_on(server):
    player, searches = server.visitor(), server.context.workers.searches
    busy = asyncio.run_coroutine_threadsafe(searches.run(time.sleep, 600), server._loop)
    (worker,) = until(lambda: list(searches._workers))
    waiting = player.connect(server.stage(can_build_road(), {1: player}, bot="expert"))
    other = player.connect(server.stage(can_build_road(), {1: player}, bot="mid"))
    other.until(lambda: other.my_move)
    assert (waiting.sync().version, busy.done()) == (0, False)
    worker.process.kill()
    waiting.until(lambda: waiting.version)
    assert not waiting.log[-1]["why"]["key"].startswith("server.")
