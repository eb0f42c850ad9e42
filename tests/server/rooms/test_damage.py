"""A damaged game holds up neither its players nor the server's clean-up."""

import pytest

from emptychair.server.storage.schema import changes, rooms
from tests.server.harness import until
from tests.server.positions import can_build_road

DAMAGE = {
    "move": lambda room: changes.insert().values(room=room, serial=2, data='{"undo": 1}'),
    "shape": lambda room: changes.insert().values(room=room, serial=2, data="null"),
    "no changes": lambda room: changes.delete().where(changes.c.room == room),
    "state": lambda room: rooms.update().where(rooms.c.id == room).values(state="{"),
}


@pytest.fixture(params=DAMAGE)
def damaged(request, server):
    """Return two players, and their game, which a restart finds damaged."""
    ann, bo = server.visitor().sign_up("Vanishing"), server.visitor()
    room = server.stage(can_build_road(), {0: ann, 1: bo})
    with server.context.database.writing() as connection:
        connection.execute(DAMAGE[request.param](room))
    server.restart()
    assert ann.refusal("GET", f"/api/rooms/{room}") in ("damaged_game", "no_room")
    return ann, bo, room


def active(server):
    return sum(row.active for row in server.stored()["players"])


def test_it_can_be_left_and_what_is_stored_of_it_stays(server, damaged):
    ann, bo, room = damaged
    kept = server.stored()["changes"]
    for player, others in ((ann, 1), (bo, 0)):
        player.room(room, "leave")
        assert (player.ok("GET", "/api/lobby")["mine"], active(server)) == ([], others)
        player.ok("GET", "/api/profile")
    assert set(kept) <= set(server.stored()["changes"])


def test_it_expires_and_blocks_neither_signing_in_nor_deleting_an_account(server, damaged):
    ann, bo, _ = damaged
    server.visitor().sign_up("Heir")
    bo.ok("POST", "/api/account/sign-in", {"name": "Heir", "password": "open sesame"})
    assert ann.ok("POST", "/api/account/delete", {"password": "open sesame"})["account"] is None
    assert "anishing" not in str(server.stored())
    server.restart(sweep_seconds=0.05, running_room_seconds=0)
    until(lambda: not active(server))


def test_quick_play_passes_over_a_damaged_room_which_then_expires(server):
    room = server.visitor().ok("POST", "/api/quick-play")["id"]
    with server.context.database.writing() as connection:
        connection.execute(DAMAGE["shape"](room))
    assert server.visitor().ok("POST", "/api/quick-play")["id"] != room
    server.restart(sweep_seconds=0.05, open_room_seconds=0)
    until(lambda: not server.stored()["rooms"])
