"""A game that shared code has never heard of needs nothing but its line in the registry."""

import json

import pytest

from emptychair import OptionError, Record, new_game
from emptychair.cli import run

pytestmark = pytest.mark.usefixtures("third_game")


def test_it_plays_in_the_arena(capfd):
    assert run(["arena", "pig", "careful", "random", "--games", "60", "--json"]) == 0
    careful, random = json.loads(capfd.readouterr().out)["entrants"]
    assert careful["wins"] + random["wins"] == 60
    assert careful["wins"] > random["wins"]


def test_with_no_drawing_it_prints_its_position_and_has_no_picture():
    view = new_game("pig", seed=1).view(0)
    assert json.loads(str(view).splitlines()[-1]) == view.position()
    assert view._repr_svg_() is None
    with pytest.raises(OptionError, match="pig has no picture"):
        view.to_svg()


def test_it_plays_over_the_socket_and_keeps_its_secrets(server):
    player = server.visitor("Ann")
    room = player.create("pig", options={"target": 20}, start=True)
    assert [seat["bot"] for seat in room["seats"] if seat["kind"] == "bot"] == ["random"]
    socket = player.connect(room)
    while not socket.until(lambda: socket.my_move or socket.result).result:
        known = [die is not None for die in socket.position["dice"]]
        assert known == [seat == socket.seat for seat in range(2)]
        socket.play(socket.position["legal"][-1]).sync()
    record = Record.from_json(player.ok("GET", f"/api/rooms/{room['id']}/record"))
    assert record.replay().result.to_json() == socket.result


def test_its_fallback_moves_when_time_runs_out(server):
    player = server.visitor("Ann")
    socket = player.connect(player.create("pig", timer=1, start=True, shuffle=False))
    socket.until(lambda: any(entry["seat"] == socket.seat for entry in socket.log))
    assert socket.log[0]["why"]["key"] == "server.why.timer"
