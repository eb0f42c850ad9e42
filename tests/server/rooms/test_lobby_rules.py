"""TAMNA's six lobby rules, through HTTP and the socket."""

import random
import uuid

import pytest

from emptychair.core.registry import game_spec
from tests.server.players import play_out
from tests.server.positions import about_to_win, about_to_win_vale


def member(server):
    return server.visitor().sign_up(uuid.uuid4().hex)


def win(server, player, others=None, **room):
    """Finish a game with `player` winning it, and return their socket."""
    record, move = about_to_win()
    return player.connect(server.stage(record, {0: player, **(others or {})}, **room)).play(move)


def wins(player):
    return player.ok("GET", "/api/me")["counted_wins"]


def bots(room):
    return [seat["bot"] for seat in room["seats"][1:]]


def seat_path(room, seat):
    return f"/api/rooms/{room['id']}/seats/{seat}"


@pytest.fixture(scope="module")
def veteran(shared_server):
    player = member(shared_server)
    win(shared_server, player)
    win(shared_server, player)
    return player


# 1. The switch.


def test_the_host_sets_levels_seat_by_seat(shared_server):
    host = shared_server.visitor()
    room = host.create()
    for seat, level in enumerate(["easy", " HARD ", "expert"], 1):
        host.ok("PUT", seat_path(room, seat), {"bot": level})
    assert bots(host.room(room, "start")) == ["easy", "hard", "expert"]


def test_the_switch_is_the_hosts_alone(shared_server):
    host, friend, stranger = (
        shared_server.visitor(),
        shared_server.visitor(),
        shared_server.visitor(),
    )
    room = host.create()
    friend.room(room, "join")
    before = host.room(room)
    for other in (friend, stranger):
        assert other.refusal("PUT", seat_path(room, 2), {"bot": "easy"}) == "host_only"
        assert other.refusal("DELETE", seat_path(room, 2)) == "host_only"
        assert other.refusal("POST", f"/api/rooms/{room['id']}/seats", {}) == "host_only"
        assert other.refusal("PATCH", f"/api/rooms/{room['id']}", {"timer": 5}) == "host_only"
        assert other.refusal("POST", f"/api/rooms/{room['id']}/start") == "host_only"
    assert host.room(room) == before


def test_a_level_must_exist_and_is_fixed_by_the_start(shared_server):
    host = shared_server.visitor()
    room = host.create()
    assert host.refusal("PUT", seat_path(room, 1), {"bot": "brutal"}) == "bad_option"
    assert host.refusal("PUT", seat_path(room, 1), {"bot": "my.py:Bot"}) == "bad_option"
    host.room(room, "start")
    assert host.refusal("PUT", seat_path(room, 1), {"bot": "easy"}) == "started"


# 2. The default.


def test_the_default_is_mid_until_the_second_win_and_hard_from_the_very_next_game(shared_server):
    player = member(shared_server)
    waiting = player.create()
    first = win(shared_server, player)
    assert (first.room["counted_win"], first.room["promoted"]) == (1, False)
    assert bots(player.create(start=True)) == ["mid"] * 3
    second = win(shared_server, player)
    assert (second.room["counted_win"], second.room["promoted"]) == (2, True)
    assert bots(player.create(start=True)) == ["hard"] * 3
    assert bots(player.room(waiting, "start")) == ["hard"] * 3
    assert player.ok("GET", "/api/lobby")["me"]["default_level"] == "hard"
    assert not win(shared_server, player).room["promoted"]


def test_the_default_is_the_hosts_and_not_a_friends(shared_server, veteran):
    guest = shared_server.visitor()
    theirs, ours = guest.create(), veteran.create()
    veteran.room(theirs, "join")
    guest.room(ours, "join")
    assert bots(guest.room(theirs, "start")) == [None, "mid", "mid"]
    assert bots(veteran.room(ours, "start")) == [None, "hard", "hard"]


def test_someone_not_signed_in_always_has_mid(shared_server, veteran):
    guest = shared_server.visitor()
    assert [win(shared_server, guest).room["counted_win"] for _ in range(2)] == [None, None]
    assert bots(guest.create(start=True)) == ["mid"] * 3
    name = veteran.ok("GET", "/api/me")["account"]
    elsewhere = shared_server.visitor()
    elsewhere.ok("POST", "/api/account/sign-in", {"name": name, "password": "open sesame"})
    assert elsewhere.ok("POST", "/api/account/sign-out")["default_level"] == "mid"


# 3. Which wins count.


def test_wins_as_a_guest_do_not_count_after_signing_up(shared_server):
    guest = shared_server.visitor()
    win(shared_server, guest)
    assert wins(guest.sign_up(uuid.uuid4().hex)) == 0


def test_signing_up_during_a_game_keeps_the_seat_and_the_win_counts(shared_server):
    guest, (record, move) = shared_server.visitor(), about_to_win()
    room = shared_server.stage(record, {0: guest})
    assert guest.sign_up(uuid.uuid4().hex).connect(room).play(move).room["counted_win"] == 1


def test_a_game_with_a_friend_never_counts_even_if_a_bot_took_over(shared_server):
    player, friend, (record, move) = member(shared_server), shared_server.visitor(), about_to_win()
    assert win(shared_server, player, {1: friend}).result["winners"] == [0]
    room = shared_server.stage(record, {0: player, 1: friend})
    friend.room(room, "leave")
    assert player.connect(room).play(move).result["winners"] == [0]
    assert wins(player) == 0


def test_a_friend_who_left_before_the_start_still_had_a_seat(shared_server):
    player, friend = member(shared_server), shared_server.visitor()
    room = player.create()
    friend.room(room, "join")
    friend.room(room, "leave")
    player.room(room, "start")
    # The room as it started, at a position that can be won.
    started = shared_server.call(shared_server.context.tables.get(room["id"])).state
    assert win(shared_server, player, **vars(started)).result["winners"] == [0]
    assert wins(player) == 0


def test_a_lost_resigned_or_unfinished_game_does_not_count(shared_server):
    player, (record, _) = member(shared_server), about_to_win(seat=1)
    lost = player.connect(shared_server.stage(record, {0: player}))
    play_out([lost], random.Random(0))
    assert lost.result["winners"] == [1]
    shared_server.stage(about_to_win()[0], {0: player})
    resigned = player.connect(shared_server.stage(about_to_win()[0], {0: player})).play("resign")
    assert resigned.result["ending"] == "abandoned"
    assert wins(player) == 0


def test_a_win_needs_five_turns(shared_server, monkeypatch):
    levels = game_spec("tamna").levels
    assert levels.turns_needed == 5
    # No record wins so soon, so the bound is moved to either side of this game's length.
    player = member(shared_server)
    turns = win(shared_server, shared_server.visitor()).result["turns"]
    monkeypatch.setitem(vars(levels), "turns_needed", turns + 1)
    assert win(shared_server, player).room["counted_win"] is None
    monkeypatch.setitem(vars(levels), "turns_needed", turns)
    assert win(shared_server, player).room["counted_win"] == 1


def test_a_win_over_easy_bots_counts(shared_server):
    player, (record, move) = member(shared_server), about_to_win()
    room = shared_server.stage(record, {0: player}, bot="easy")
    assert bots(player.connect(room).play(move).room) == ["easy"] * 3
    assert wins(player) == 1


def test_a_win_counts_once_whatever_is_retried_or_restarted(start, database):
    server = start(database=database)
    player, (record, move) = member(server), about_to_win()
    room = server.stage(record, {0: player})
    tabs = [player.connect(room), player.connect(room)]
    for tab in tabs:
        tab.send("move", id="last", version=0, move=move)
    assert [tab.answer("last")["type"] for tab in tabs] == ["ack", "ack"]
    server.restart()
    again = player.connect(room).play(move, id="last", version=0)
    assert again.ask("move", move=move)["code"] == "illegal_move"
    player.room(room, "rematch")
    assert wins(player) == 1


def test_a_vale_win_does_not_count(shared_server):
    player, (record, move) = member(shared_server), about_to_win_vale()
    assert player.connect(shared_server.stage(record, {0: player})).play(move).result[
        "winners"
    ] == [0]
    assert wins(player) == 0


# 4. Picked levels.


def test_a_picked_level_always_stands(shared_server, veteran):
    seats = [{"bot": "easy"}, {"bot": "mid"}, {}]
    room = veteran.create(seats=seats, start=True)
    assert bots(room) == ["easy", "mid", "hard"]
    assert [seat["picked"] for seat in room["seats"][1:]] == [True, True, False]
    assert bots(shared_server.visitor().create(seats=[{"bot": "hard"}], start=True)) == ["hard"]


def test_in_a_rematch_untouched_seats_take_the_default_afresh(shared_server):
    player = member(shared_server)
    room = player.create(seats=[{"bot": "easy"}, {"bot": "mid"}, {}], start=True)
    assert bots(room) == ["easy", "mid", "mid"]
    player.room(room, "leave")
    win(shared_server, player)
    win(shared_server, player)
    rematch = player.room(room, "rematch")
    assert (rematch["status"], bots(rematch)) == ("playing", ["easy", "mid", "hard"])
    assert player.room(room, "rematch")["id"] == rematch["id"]


# 5. Quick play.


def quick(player, game="tamna"):
    return player.ok("POST", "/api/quick-play", {"game": game})


def test_quick_play_makes_a_room_of_default_bots_whose_places_others_can_take(server):
    first, *others, late = [server.visitor() for _ in range(5)]
    room = quick(first)
    assert (bots(room), room["can_start"]) == (["mid"] * 3, True)
    assert quick(first)["id"] == room["id"]
    assert [(quick(other)["id"], quick(other)["seat"]) for other in others[:2]] == [
        (room["id"], 1),
        (room["id"], 2),
    ]
    first.room(room, "start")
    assert others[2].refusal("POST", f"/api/rooms/{room['id']}/join") == "started"
    assert quick(late)["id"] != room["id"]


def test_quick_play_uses_the_players_own_default(server):
    player = member(server)
    win(server, player)
    win(server, player)
    assert bots(quick(player)) == ["hard"] * 3


def test_quick_play_joins_only_a_public_room_of_its_game_with_a_free_seat(server):
    host, one, two = server.visitor(), server.visitor(), server.visitor()
    host.create(seats=[{"kind": "open"}])
    host.create(public=True)
    host.create("vale", public=True, seats=[{"kind": "open"}])
    free = host.create(public=True, seats=[{"kind": "open"}, {}])
    assert quick(one)["id"] == free["id"]
    assert quick(two)["is_host"]


# 6. Practice.


def test_practice_is_three_easy_bots_whatever_the_default(shared_server, veteran):
    room = veteran.ok("POST", "/api/practice")
    assert (bots(room), room["status"]) == (["easy"] * 3, "playing")
    assert veteran.refusal("PUT", seat_path(room, 1), {"bot": "hard"}) == "started"
    assert shared_server.visitor().refusal("POST", f"/api/rooms/{room['id']}/join") == "started"
    veteran.room(room, "leave")
    rematch = veteran.room(room, "rematch")
    assert (rematch["kind"], bots(rematch)) == ("practice", ["easy"] * 3)


def test_practice_is_never_recorded(shared_server):
    player = member(shared_server)
    table = win(shared_server, player, kind="practice")
    assert table.result["winners"] == [0]
    profile = player.ok("GET", "/api/profile")
    assert (profile["history"], profile["results"], wins(player)) == ([], [], 0)
    assert player.refusal("GET", f"/api/rooms/{table.room['id']}/record") == "not_recorded"


def test_practice_survives_a_reload_and_a_restart(server):
    player = server.visitor()
    room = player.ok("POST", "/api/practice")
    table = player.connect(room)
    play_out([table], random.Random(0), stop=lambda: table.version > 20 and table.my_move)
    server.restart()
    assert [listed["id"] for listed in player.ok("GET", "/api/lobby")["mine"]] == [room["id"]]
    again = player.connect(room)
    assert (again.position, again.log) == (table.position, table.log)
