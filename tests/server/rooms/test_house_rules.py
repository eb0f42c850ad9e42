"""A room's set-up, Practice in each game, and which wins count under house rules."""

import pytest

import emptychair
from emptychair.core.registry import game_spec
from tests.server.positions import about_to_win
from tests.server.rooms.test_lobby_rules import member, win, wins

DUEL = game_spec("tamna").presets["duel"]


def island(seed):
    return emptychair.new_game("tamna", seed=seed).view(None).setup


def dealt(player, room):
    """Return the set-up of a started room, from the position that its players see."""
    position = player.connect(room).position
    return emptychair.new_game("tamna", setup={n: position[n] for n in ("tiles", "naru")}).setup()


def test_a_room_is_dealt_the_island_that_was_chosen_last(shared_server):
    host, friend = shared_server.visitor(), shared_server.visitor()
    first, second = (host.ok("POST", "/api/setups", {"game": "tamna"})["setup"] for _ in range(2))
    assert first != second
    room = host.create(setup=first)
    path = f"/api/rooms/{room['id']}"
    assert friend.room(room, "join")["setup"] == first
    assert friend.refusal("PATCH", path, {"setup": second}) == "host_only"
    host.ok("PATCH", path, {"setup": second})
    assert host.ok("PATCH", path, {"options": {"target": 9}})["setup"] == second
    assert dealt(host, host.room(room, "start")) == second
    assert host.refusal("PATCH", path, {"setup": first}) == "started"


@pytest.mark.parametrize(
    ("game", "setup", "named"),
    [
        ("tamna", island(1) | {"dokkaebi": 3}, "'dokkaebi'"),
        ("tamna", {"tile": island(1)["tiles"], "naru": island(1)["naru"]}, "'tile'"),
        ("tamna", island(1) | {"naru": [n | {"ratio": 2} for n in island(1)["naru"]]}, "'ratio'"),
        ("tamna", island(1) | {"tiles": []}, "'tiles'"),
        ("vale", {"first": 0, "deck": []}, "'deck'"),
    ],
)
def test_a_bad_setup_is_refused_by_name_in_a_room(shared_server, game, setup, named):
    host = shared_server.visitor()
    made = host.post("/api/rooms", json={"game": game, "setup": setup}).json()
    assert made["code"] == "bad_option"
    assert named in made["text"]
    assert host.refusal("PATCH", f"/api/rooms/{host.create(game)['id']}", {"setup": setup})


def test_a_program_or_a_record_may_keep_notes_of_its_own_in_an_island():
    noted = island(1) | {"title": "Ours"}
    noted["tiles"] = [tile | {"colour": "green"} for tile in noted["tiles"]]
    noted["naru"] = [naru | {"ratio": 2} for naru in noted["naru"]]
    game = emptychair.new_game("tamna", setup=noted)
    assert game.view(None).setup == island(1)
    data = game.record().to_json() | {"setup": noted}
    assert emptychair.Record.from_json(data).replay().view(None).setup == island(1)


def test_a_room_keeps_the_seat_that_its_setup_names(shared_server):
    host = shared_server.visitor()
    room = host.create("vale", seats=[{"bot": "greedy"}] * 2, setup={"first": 2})
    path = f"/api/rooms/{room['id']}"
    assert host.refusal("DELETE", f"{path}/seats/2") == "bad_option"
    assert host.refusal("PATCH", path, {"options": {"solo": True}}) == "bad_option"
    assert host.connect(host.room(room, "start")).position["first"] == 2


@pytest.mark.parametrize("same", [True, False])
def test_a_rematch_keeps_the_island_only_if_asked(shared_server, same):
    player, (record, move) = shared_server.visitor(), about_to_win()
    room = shared_server.stage(record, {0: player})
    player.connect(room).play(move)
    again = player.ok("POST", f"/api/rooms/{room}/rematch", {"same_setup": same})
    assert (dealt(player, again) == record.setup) == same


@pytest.mark.parametrize(("rules", "counts"), [({"target": 7}, False), ({}, True), (DUEL, True)])
def test_a_win_counts_under_any_house_rule_but_a_target_below_8(shared_server, rules, counts):
    player = member(shared_server)
    room = player.create(options=rules)
    assert room["counts"] == counts
    # A staged game has its record's options, so only the room's own are the house rules.
    win(shared_server, player, options=room["options"])
    assert wins(player) == counts


def test_a_duel_is_tallied_under_its_bot(shared_server):
    player = shared_server.visitor()
    player.create(options=DUEL, seats=[{"bot": "hard"}])
    assert [listed["level"] for listed in player.ok("GET", "/api/lobby")["mine"]] == ["hard"]


def test_practice_is_in_the_game_that_is_named(shared_server):
    player = shared_server.visitor()
    assert player.ok("POST", "/api/practice")["game"] == "tamna"
    room = player.ok("POST", "/api/practice", {"game": "vale"})
    assert room["options"].items() >= game_spec("vale").presets["easier"].items()
    assert [seat["bot"] for seat in room["seats"]] == [None, "automa"]
    assert (room["kind"], room["status"], room["recorded"]) == ("practice", "playing", False)
    assert player.refusal("POST", "/api/practice", {"game": "chess"}) == "bad_option"
