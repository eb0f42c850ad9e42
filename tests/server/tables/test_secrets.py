"""Every frame to each seat and to a spectator, in whole games, against what they may know."""

import json
import random

import pytest

import emptychair
from emptychair.core.reason import as_reason
from emptychair.server.protocol.frames import TableFrame
from tests.server.harness import find_secret
from tests.server.players import play_out
from tests.server.positions import rich

TWO_PEOPLE = [{"kind": "open"}, {"bot": "hard"}, {"bot": "mid"}]


def play_and_listen(server, game, seats):
    """Return the record, and each viewer's frames, those of a late reconnection included."""
    visitors = {0: server.visitor(), 1: server.visitor(), None: server.visitor()}
    room = visitors[0].create(game, seats=seats)
    visitors[1].room(room, "join")
    visitors[0].room(room, "start")
    sockets = {seat: visitor.connect(room) for seat, visitor in visitors.items()}
    first, chance = sockets[0], random.Random(3)
    play_out([*sockets.values()], chance, stop=lambda: first.version > 60 and first.my_move)
    assert first.result is None
    frames = {seat: visitor.connect(room).frames for seat, visitor in visitors.items()}
    for seat, visitor in visitors.items():
        assert visitor.refusal("GET", f"/api/rooms/{room['id']}/record") == "not_finished"
        for route in ("replay?", "review?seat=0&", "play-on?seat=0&upto=1&"):
            assert visitor.refusal("POST", f"/api/{route}room={room['id']}") == "not_finished"
        assert visitor.post(f"/api/rooms/{room['id']}/hint").status_code == 403
        frames[seat].append({"type": "room", "room": visitor.room(room)})
    play_out([*sockets.values()], chance)
    record = emptychair.Record.from_json(
        visitors[None].ok("GET", f"/api/rooms/{room['id']}/record")
    )
    return record, {seat: frames[seat] + sockets[seat].frames for seat in visitors}


def has_secrets(record):
    return any(event.secret != event.public for *_, log in record.narrated() for event in log)


@pytest.mark.parametrize(
    ("game", "seats"),
    [("tamna", TWO_PEOPLE), ("vale", [{"kind": "open"}, {"bot": "greedy"}, {"bot": "greedy"}])],
)
def test_no_frame_holds_what_its_viewer_may_not_know(shared_server, game, seats):
    # Not every game of Vale has a card drawn in secret, and one without would prove nothing.
    games = (play_and_listen(shared_server, game, seats) for _ in range(20))
    record, heard = next(played for played in games if has_secrets(played[0]))
    opening = sum(move.seat is None for move in record.moves[:1])
    states, logs, whys = [], {}, {}
    for state, move, events in record.narrated():
        states.append(state.clone())
        number = len(states) - 1 + opening
        logs[number], whys[number] = events, move and move.why and as_reason(move.why)
    assert game == "vale" or any(why and why.full() != why.public() for why in whys.values())

    for seat, frames in heard.items():
        tables = [frame for frame in frames if frame["type"] == "table"]
        assert all(TableFrame.model_validate(frame).model_dump() == frame for frame in tables)
        *during, last = tables
        assert len(during) > 60
        for frame in frames:
            over = frame is last or (frame["type"] == "room" and frame["room"]["secret"])
            assert over or record.secret not in json.dumps(frame)
            assert frame["type"] != "room" or not over or frame["room"]["status"] == "finished"
        for frame in during:
            assert frame["result"] is None
            check_position(game, frame["position"], states[frame["version"]], seat)
            for entry in frame["log"]:
                events, why = logs[entry["number"]], whys[entry["number"]]
                seen = [e.secret if seat in e.witnesses else e.public for e in events]
                assert entry["events"] == [message.to_json() for message in seen]
                assert entry["why"] == (why and why.public().to_json())
        for entry in last["log"]:
            events, why = logs[entry["number"]], whys[entry["number"]]
            assert entry["events"] == [event.secret.to_json() for event in events]
            assert entry["why"] == (why and why.full().to_json())


def check_position(game, position, state, seat):
    assert position == json.loads(json.dumps(state.view(seat).position()))
    others = [player for number, player in enumerate(position["players"]) if number != seat]
    if game == "tamna":
        assert all((p["hand"], p["cards"], p["points"]["cards"]) == (None, None, 0) for p in others)
        return
    # A card that the viewer's history never shows can be named nowhere in the position.
    history = state.view(seat).history
    shown = {word for entry in history for word in f"{entry.move} {entry.outcome}".split()}
    held = {card for player in state.open_position()["players"] for card in player["hand"]}
    text = json.dumps(position)
    assert not [card for card in held - shown if f'"{card}"' in text]


def test_what_others_are_sent_does_not_depend_on_the_card_that_was_bought(shared_server):
    def buy(card):
        def draws_it(game):
            game.play(0, "buy")
            return game.view(0).history[-1].outcome == card

        players = {0: shared_server.visitor("Ann"), 1: shared_server.visitor("Bo")}
        room = shared_server.stage(rich(), players, find_secret(rich(), draws_it))
        buyer, rival = (player.connect(room) for player in players.values())
        watcher = shared_server.visitor().connect(room)
        assert buyer.play("buy").log[-1]["events"][0]["args"]["card"] == card
        return [(socket.sync().table, socket.log) for socket in (rival, watcher)]

    assert buy("general") == buy("point")


def test_practice_shows_its_player_full_reasons_and_a_spectator_none(shared_server):
    player, record = shared_server.visitor(), rich()
    room = shared_server.stage(record, {0: player}, kind="practice")
    whys = [move.why for move in record.moves]
    assert any(why.full() != why.public() for why in whys)
    assert [e["why"] for e in player.connect(room).log] == [w.full().to_json() for w in whys]
    watched = shared_server.visitor().connect(room).log
    assert [e["why"] for e in watched] == [w.public().to_json() for w in whys]
