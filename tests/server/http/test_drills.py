import pytest

from tests.coach.drills.test_missed import played_on
from tests.core.games import GAMES
from tests.server.http.test_coach import won_room


@pytest.mark.parametrize("game", GAMES)
def test_the_first_drill_of_a_course_is_the_same_for_a_friend_and_can_be_solved(
    shared_server, game
):
    player, friend = shared_server.visitor(), shared_server.visitor()
    kind = player.ok("GET", f"/api/drills?game={game}")["kinds"][0]["name"]
    address = f"/api/drill?game={game}&kind={kind}&seed=7"
    drill = player.ok("GET", address)
    assert drill == friend.ok("GET", address)
    assert drill["verdict"] is None
    verdict = player.ok("GET", f"{address}&moves={drill['targets'][0]}")["verdict"]
    solved = player.ok("GET", f"{address}&moves={','.join(verdict['solution'])}")
    assert solved["verdict"]["right"]
    assert solved["log"][-1]["why"]


def test_a_win_played_on_from_a_drill_is_not_recorded(shared_server):
    player = shared_server.visitor()
    drill = player.ok("GET", "/api/drill?game=tamna&kind=win&seed=1&moves=end")
    address = f"/api/play-on?upto={drill['log'][-1]['number']}&seat={drill['seat']}"
    room = player.ok("POST", address, drill["verdict"]["record"])["id"]
    socket = player.connect(room)
    for move in drill["verdict"]["solution"]:
        table = socket.play(move)
    assert table.result["winners"] == [drill["seat"]]
    ended = player.ok("GET", f"/api/rooms/{room}")
    assert (ended["recorded"], ended["counted_win"]) == (False, None)


def test_a_record_opens_as_a_drill_only_where_it_holds_one(shared_server):
    player = shared_server.visitor()
    drill, record = played_on("tamna", "win", 1, solve=False)
    address = f"/api/drill?kind=win&seat={drill.seat}&upto="
    assert player.ok("POST", f"{address}{drill.game.length}", record.to_json())["verdict"] is None
    assert player.refusal("POST", f"{address}3", record.to_json()) == "bad_option"
    assert (
        player.refusal("POST", f"{address}3&room={won_room(shared_server, player)}") == "bad_option"
    )
    assert player.post(f"{address}3&room={player.create(start=True)['id']}").is_client_error
