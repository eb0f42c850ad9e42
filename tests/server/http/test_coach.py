import json
import random

import pytest

import emptychair
from emptychair.coach.jobs import MOST_ENTRIES
from tests.core.games import GAMES, finished, live
from tests.server.players import play_out
from tests.server.positions import about_to_win, can_build_road

RECORD_ROUTES = ["/api/replay?", "/api/review?seat=0", "/api/play-on?upto=0&seat=0"]


def events_of(response):
    assert response.headers["content-type"].startswith("text/event-stream"), response.text
    return [json.loads(line.removeprefix("data: ")) for line in response.iter_lines() if line]


def won_room(server, visitor):
    record, move = about_to_win()
    room = server.stage(record, {0: visitor})
    assert visitor.connect(room).play(move).result
    return room


@pytest.mark.parametrize("name", GAMES)
def test_a_lone_player_gets_a_hint_that_can_be_played(shared_server, name):
    player = shared_server.visitor()
    room = shared_server.stage(emptychair.new_game(name, 2, 1).record(), {0: player})
    socket = player.connect(room)
    hints = player.room(room, "hint")["hints"]
    assert len(hints) == 3
    assert socket.sync().version == socket.frames[2]["version"]
    socket.play(hints[0]["move"])


def test_hints_are_refused_to_spectators_in_company_and_out_of_turn(shared_server):
    player, friend = shared_server.visitor(), shared_server.visitor()
    alone = shared_server.stage(can_build_road(), {0: player})
    together = shared_server.stage(can_build_road(), {0: player, 1: friend})
    over, waiting = won_room(shared_server, player), player.create()["id"]
    assert friend.refusal("POST", f"/api/rooms/{alone}/hint") == "not_seated"
    assert player.refusal("POST", f"/api/rooms/{together}/hint") == "not_alone"
    assert player.refusal("POST", f"/api/rooms/{over}/hint") == "not_your_move"
    assert player.refusal("POST", f"/api/rooms/{waiting}/hint") == "not_started"


@pytest.mark.parametrize("route", RECORD_ROUTES)
def test_a_running_game_is_closed_to_the_coach(shared_server, route):
    player = shared_server.visitor()
    room = shared_server.stage(can_build_road(), {0: player})
    assert player.refusal("POST", f"{route}&room={room}") == "not_finished"


def test_anyone_with_the_link_can_replay_a_finished_game(shared_server):
    room = won_room(shared_server, shared_server.visitor("Host"))
    replay = shared_server.visitor().ok("POST", f"/api/replay?room={room}")
    assert replay["result"]["winners"] == [0]
    assert replay["seats"][0] == {"name": "Host", "bot": None, "playable": True}
    assert replay["frames"][-1]["number"] == len(about_to_win()[0].moves) + 1


@pytest.mark.parametrize("name", GAMES)
def test_an_upload_in_utf16_is_replayed_and_its_dice_are_checked(shared_server, name):
    def upload(record):
        content = json.dumps(record.to_json()).encode("utf-16")
        return shared_server.visitor().post("/api/replay", content=content).json()

    assert upload(live(name))["verified"]
    assert not upload(finished(name))["verified"]


@pytest.mark.parametrize("route", RECORD_ROUTES)
def test_a_damaged_upload_is_refused_with_the_move_and_the_cause(shared_server, route):
    data = finished("tamna").to_json()
    data["moves"][4]["move"] = "juggle"
    response = shared_server.visitor().post(route, json=data)
    assert (response.status_code, response.json()["code"]) == (400, "bad_record")
    assert "move 5 (juggle)" in response.json()["text"]


def test_an_upload_has_limits_of_size_length_and_nesting(shared_server):
    visitor = shared_server.visitor()
    long = finished("tamna").to_json() | {"moves": [{"seat": 0, "move": ""}] * (MOST_ENTRIES + 1)}
    assert "more than 20000 moves" in visitor.post("/api/replay", json=long).json()["text"]
    assert "nested" in visitor.post("/api/replay", content=b"[" * 10_000).json()["text"]
    large = b" " * (shared_server.settings.record_bytes + 1)
    assert visitor.post("/api/replay", content=large).status_code == 413


@pytest.mark.parametrize("name", GAMES)
def test_a_review_tells_its_progress_while_other_tables_play_on(shared_server, name):
    reader, player = shared_server.visitor(), shared_server.visitor()
    socket = player.connect(shared_server.stage(can_build_road(), {0: player}))
    record = finished(name).replay(50).record()
    with reader.stream("POST", "/api/review?seat=0", json=record.to_json()) as response:
        socket.play("end")
        *progress, review = events_of(response)
    done = [event["done"] for event in progress]
    assert len(done) > 2
    assert done == sorted(set(done))
    assert review["chart"][-1]["number"] == 50
    assert 1 <= len(review["mistakes"]) <= 3
    for mistake in review["mistakes"]:
        assert record.moves[mistake["number"] - 1].move == mistake["played"]
        record.replay(mistake["number"] - 1).play(0, mistake["better"])
    assert (review["luck"] is not None) == (name == "tamna")


@pytest.mark.parametrize(
    "route",
    [
        "/api/review?seat=2",
        "/api/review?seat=-1",
        "/api/play-on?upto=5&seat=2",
        "/api/play-on?upto=-1&seat=0",
        "/api/play-on?upto=99999&seat=0",
    ],
)
def test_a_seat_or_move_outside_the_record_is_refused(shared_server, route):
    response = shared_server.visitor().post(route, json=finished("tamna").to_json())
    assert response.is_client_error, response.text


@pytest.mark.parametrize("name", GAMES)
def test_playing_on_starts_from_the_position_and_leaves_no_trace(shared_server, name):
    player, record = shared_server.visitor().sign_up(f"Student of {name}"), finished(name)
    upto = [number for number, move in enumerate(record.moves) if move.seat == 1][-3]
    room = player.ok("POST", f"/api/play-on?upto={upto}&seat=1", record.to_json())
    socket = player.connect(room)
    assert socket.seat == 1
    assert socket.position["legal"] == record.replay(upto).view(1).position()["legal"]
    play_out([socket], random.Random(1))
    assert player.refusal("GET", f"/api/rooms/{room['id']}/record") == "not_recorded"
    profile = player.ok("GET", "/api/profile")
    assert profile["history"] == profile["results"] == []


def test_the_automas_seat_cannot_be_taken(shared_server):
    record = emptychair.new_game("vale", seed=1, humans=[0], solo=True).record().to_json()
    visitor = shared_server.visitor()
    seats = visitor.ok("POST", "/api/replay", record)["seats"]
    assert [seat["playable"] for seat in seats] == [True, False]
    assert visitor.post("/api/play-on?upto=1&seat=1", json=record).is_client_error
    assert visitor.ok("POST", "/api/play-on?upto=1&seat=0", record)["status"] == "playing"
