"""Ids, versions, undo, and what a restart keeps."""

import random

import pytest

import emptychair
from tests.server.players import a_road, choose, play_out
from tests.server.positions import can_build_road, rich, tradable, two_discards


def discard(table):
    return choose(table.position, table.seat, random.Random(0))


@pytest.mark.parametrize(
    ("seat", "move", "code", "cause"),
    [
        (0, "fly to the moon", "unreadable_move", "fly"),
        (0, "away", "unreadable_move", "away"),
        (0, "roll", "illegal_move", ""),
        (1, "end", "illegal_move", ""),
        (None, "end", "not_seated", "no seat"),
    ],
)
def test_a_bad_move_is_refused_with_its_cause_and_changes_nothing(
    shared_server, seat, move, code, cause
):
    visitors = {seat: shared_server.visitor() for seat in (0, 1, None)}
    room = shared_server.stage(can_build_road(), {0: visitors[0], 1: visitors[1]})
    table = visitors[seat].connect(room)
    refusal = table.ask("move", move=move)
    assert refusal["code"] == code
    assert cause in refusal["text"]
    assert refusal["text"] != refusal["message"]["key"]
    again = visitors[seat].connect(room)
    assert (again.version, again.position) == (0, table.position)


def test_there_is_no_move_before_the_start(shared_server):
    host = shared_server.visitor()
    assert host.connect(host.create()).ask("move", move="roll")["code"] == "not_started"


def test_a_resent_move_is_applied_once_even_after_a_restart(start, database):
    server = start(database=database)
    player = server.visitor()
    room = server.stage(rich(), {0: player})
    table = player.connect(room)
    deck = table.position["deck"]
    table.play("buy", id="once", version=0).play("buy", id="once", version=0)
    server.restart()
    table = player.connect(room).play("buy", id="once", version=1)
    assert (table.version, table.position["deck"]) == (1, deck - 1)
    assert table.play("buy").position["deck"] == deck - 2


def test_a_stale_move_is_refused_with_the_current_view(shared_server):
    player = shared_server.visitor()
    table = player.connect(shared_server.stage(rich(), {0: player})).play("buy")
    for version in (0, 99):
        assert table.ask("move", move="buy", version=version)["code"] == "stale"
        assert (table.frames[-2]["type"], table.version) == ("table", 1)


def test_two_discards_at_the_same_moment_both_stand(shared_server):
    players = {0: shared_server.visitor(), 1: shared_server.visitor()}
    room = shared_server.stage(two_discards(), players)
    tables = [player.connect(room) for player in players.values()]
    # The same id, too: each seat has its own.
    ids = [table.send("move", id="1", move=discard(table), version=0) for table in tables]
    assert [table.answer(id_)["type"] for table, id_ in zip(tables, ids, strict=True)] == [
        "ack"
    ] * 2
    assert {e["seat"] for e in tables[0].sync().log[len(two_discards().moves) :][:2]} == {0, 1}


def test_an_answer_to_a_withdrawn_offer_never_lands_on_the_next(shared_server):
    players, (record, offer) = {0: shared_server.visitor(), 1: shared_server.visitor()}, tradable()
    room = shared_server.stage(record, players)
    proposer, slow = (player.connect(room) for player in players.values())
    seen = proposer.play(f"{offer} to 1").version
    proposer.play("withdraw").play(f"{offer} to 1")
    assert slow.ask("move", move="accept", version=seen)["code"] == "stale"
    slow.play("accept")


def test_chat_and_comings_and_goings_make_no_move_stale(shared_server):
    player, other = shared_server.visitor(), shared_server.visitor()
    room = shared_server.stage(can_build_road(), {0: player, 1: other, 2: shared_server.visitor()})
    table, friend = player.connect(room), other.connect(room)
    friend.ask("say", text="bye")
    friend.play("resign")
    table.play(a_road(table), version=0)


def test_two_tabs_of_one_player_stay_in_step(shared_server):
    player = shared_server.visitor()
    room = shared_server.stage(can_build_road(), {0: player})
    one, two = player.connect(room), player.connect(room)
    one.play(a_road(one))
    assert (two.sync().table, two.log) == (one.table, one.log)
    two.ask("undo")
    assert (one.sync().table, one.log) == (two.table, two.log)


def test_a_build_can_be_undone_by_its_maker_also_after_a_restart(server):
    player, other = server.visitor(), server.visitor()
    room = server.stage(can_build_road(), {0: player, 1: other})
    table = player.connect(room)
    before = (table.position, table.log)
    assert table.ask("undo")["code"] == "cannot_undo"
    road = a_road(table)
    assert table.play(road, id="road").table["can_undo"]
    assert other.connect(room).ask("undo")["code"] == "cannot_undo"
    server.restart()
    table = player.connect(room)
    assert table.ask("undo")["version"] == 2
    assert (table.position, table.log) == before
    assert table.play(road, id="road", version=0).position == before[0]


def test_nothing_is_undone_past_a_draw(shared_server):
    player = shared_server.visitor()
    table = player.connect(shared_server.stage(rich(), {0: player})).play("buy")
    assert (table.table["can_undo"], table.ask("undo")["code"]) == (False, "cannot_undo")


@pytest.mark.parametrize("game", ["tamna", "vale"])
def test_a_game_resumes_after_restarts_and_its_chance_still_follows_the_secret(server, game):
    player, chance = server.visitor(), random.Random(1)
    room = player.create(game, seats=[{"bot": "random"}], start=True)
    table = player.connect(room)
    for version in (25, 50):
        play_out([table], chance, lambda t=table, v=version: t.version > v and t.my_move)
        server.restart()
        again = player.connect(room)
        assert (again.version, again.position, again.log) == (
            table.version,
            table.position,
            table.log,
        )
        table = again
    play_out([table], chance)
    record = emptychair.Record.from_json(player.ok("GET", f"/api/rooms/{room['id']}/record"))
    assert record.secret is not None
    assert record.replay().result.to_json() == table.result


def test_a_frame_carries_only_what_is_new(shared_server):
    player = shared_server.visitor()
    table = player.connect(player.create(start=True))
    play_out([table], random.Random(2))
    *during, last = [frame for frame in table.frames if frame["type"] == "table"]
    assert max(len(frame["log"]) for frame in during) == 1
    assert (last["keep"], len(last["log"])) == (0, last["version"])
