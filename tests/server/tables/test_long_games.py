"""Work on a long game is counted, in calls between two turns of the server's loop."""

import os
import sys

import pytest

from benchmarks.records import long_record
from emptychair.coach import jobs, review
from emptychair.server.storage.change_log import CHAT_LINES
from emptychair.server.tables.long_work import SHORT_GAME
from tests.server.positions import can_build_road

LONG = jobs.MOST_ENTRIES if os.environ.get("EMPTYCHAIR_FULL") else 6 * SHORT_GAME


def longest_turn(server, work):
    """Return the most calls that the loop made in one turn during `work()`."""
    turns = [0]

    def count(frame, event, _):
        if event == "call" and frame.f_code.co_name == "_run_once":
            turns.append(0)
        turns[-1] += 1

    async def profile(function):
        sys.setprofile(function)

    server.call(profile(count))
    try:
        work()
    finally:
        server.call(profile(None))
    return max(turns)


def test_no_turn_of_the_loop_grows_with_a_games_length(start):
    server = start(pace_seconds=dict.fromkeys(["slow", "normal", "instant"], 600))
    player = server.visitor()

    def visit(entries):
        record = long_record(entries)
        room = player.ok("POST", f"/api/play-on?upto={entries}&seat=0", record.to_json())["id"]
        server.context.tables._tables.clear()
        socket = player.connect(room)
        assert len(socket.log) == entries
        assert socket.play("resign").log[-1]["number"] == entries + 1
        assert len(player.ok("POST", f"/api/replay?room={room}&lean=1")["frames"]) == entries + 2

    visit(20)  # the first request to each route does more
    short = longest_turn(server, lambda: visit(SHORT_GAME + 1))
    assert longest_turn(server, lambda: visit(LONG)) < 1.5 * short


def test_a_longer_record_is_not_replayed_more_often_for_its_review():
    plans = [review.plan(long_record(entries), 0) for entries in (LONG // 2, LONG)]
    assert plans[1].decisions > 1.5 * plans[0].decisions
    for plan in plans:
        assert len(plan.charts) + len(plan.screenings) <= 35
        assert sum(map(len, plan.screenings)) == plan.decisions


@pytest.mark.parametrize("encoding", ["gzip", "identity"])
def test_a_replay_is_the_same_whether_or_not_it_travels_compressed(shared_server, encoding):
    content = long_record(SHORT_GAME + 1).to_text().encode()
    headers = {"accept-encoding": encoding}
    answer = shared_server.visitor().post("/api/replay", content=content, headers=headers)
    assert answer.headers.get("content-encoding", "identity") == encoding
    assert answer.content == jobs.replay_json(content)


def test_loading_a_table_reads_only_the_chat_that_it_shows(start, database):
    server = start(database=database)
    player = server.visitor()
    room = server.stage(can_build_road(), {0: player})
    socket = player.connect(room)
    for number in range(CHAT_LINES + 30):
        socket.ask("say", text=str(number))
        if number == 10:
            socket.play(next(move for move in socket.position["legal"] if "road" in move))
    server.restart()
    _, read = server.call(server.context.tables._services.change_log.read(room, 0))
    assert sum("chat" in change for change in read) == CHAT_LINES
    again = player.connect(room)
    assert (again.chat, again.log) == (socket.chat[-CHAT_LINES:], socket.log)
    assert again.ask("say", text="still here")["type"] == "ack"
