"""A person keeps their seats, their name and their wins, and is told what is wrong in words."""

import asyncio
from contextlib import ExitStack

import pytest

from emptychair.live.game import LiveGame
from emptychair.server.storage import people
from tests.server.harness import LiveServer
from tests.server.positions import about_to_win, can_build_road

PASSWORD = "open sesame"


def said(visitor, method, path, body):
    return visitor.request(method, path, json=body).json()["text"]


def test_signing_in_beside_ones_own_account_asks_before_it_resigns(shared_server):
    owner, guest = shared_server.visitor().sign_up("Twice"), shared_server.visitor("Gus")
    room = shared_server.stage(can_build_road(), {0: owner, 1: guest})
    body = {"name": "Twice", "password": PASSWORD, "resign": False}
    before = shared_server.stored()
    assert guest.refusal("POST", "/api/account/sign-in", body) == "seated_twice"
    assert shared_server.stored() == before
    assert shared_server.visitor().ok("POST", "/api/account/sign-in", body)["account"] == "Twice"
    guest.ok("POST", "/api/account/sign-in", body | {"resign": True})
    shown = guest.room(room)
    assert (shown["seat"], shown["seats"][1]["status"]) == (0, "resigned")


@pytest.mark.parametrize(
    "name", ["", "  ", "\u200b", "\u3164", "\u200b \u2800", "\ufe0f\u115f", "\U000e0041", "\u0301"]
)
def test_a_name_or_a_line_of_chat_must_show_something(shared_server, name):
    guest, expected = shared_server.visitor(), "needs at least one character that can be seen."
    assert said(guest, "PATCH", "/api/me", {"name": name}) == f"A name {expected}"
    body = {"name": name, "password": PASSWORD}
    assert said(guest, "POST", "/api/account", body) == f"A name {expected}"
    assert guest.connect(guest.create()).ask("say", text=name)["text"] == f"A message {expected}"


def test_what_a_person_typed_is_refused_in_a_sentence(shared_server):
    member = shared_server.visitor().sign_up("Typist")
    long = said(member, "PATCH", "/api/me", {"name": "x" * 33})
    assert long == "A name can have at most 32 characters."
    assert said(member, "PATCH", "/api/me", {"name": "a\tb"}).startswith("Line breaks, tabs")
    change = {"password": "not this", "new_password": "x" * 257}
    assert said(member, "POST", "/api/account/password", change).endswith("256 characters.")
    for path, more in (("password", {"new_password": PASSWORD}), ("delete", {})):
        wrong = said(member, "POST", f"/api/account/{path}", {"password": "not this", **more})
        assert wrong == "That is not your current password."


def test_an_account_whose_name_was_allowed_to_be_invisible_still_signs_in(shared_server):
    shared_server.visitor().sign_up("Unseen")
    with shared_server.context.database.writing() as connection:
        key = people.account_key("\u200b")
        connection.exec_driver_sql(
            "UPDATE visitors SET account_key = ? WHERE account = 'Unseen'", (key,)
        )
    shared_server.visitor().ok(
        "POST", "/api/account/sign-in", {"name": "\u200b", "password": PASSWORD}
    )


def test_a_deleted_friend_is_named_as_such_in_old_games(shared_server):
    ann, friend, (record, move) = (
        shared_server.visitor("Ann"),
        shared_server.visitor(),
        about_to_win(),
    )
    room = shared_server.stage(record, {0: ann, 1: friend.sign_up("Brief")})
    ann.connect(room).play(move)
    friend.ok("POST", "/api/account/delete", {"password": PASSWORD})
    (past,) = ann.ok("GET", "/api/profile")["history"]
    assert past["people"] == ["Ann", "Deleted player"]
    assert ann.room(room)["seats"][1]["name"] == "Deleted player"
    assert ann.ok("GET", past["record"])["seats"][1]["name"] == "Deleted player"


def test_signing_in_and_deleting_an_account_replay_no_finished_game(start, database, monkeypatch):
    server, (record, move) = start(database=database), about_to_win()
    guest, friend = server.visitor(), server.visitor()
    server.visitor().sign_up("Heir")
    rooms = [server.stage(record, {0: guest, 1: friend}) for _ in range(3)]
    for room in rooms:
        guest.connect(room).play(move)
    before = guest.ok("GET", "/api/profile")["history"]
    server.restart()
    with monkeypatch.context() as patch:
        patch.setattr(LiveGame, "dealt", lambda _: 1 / 0)
        guest.ok("POST", "/api/account/sign-in", {"name": "Heir", "password": PASSWORD})
        after = guest.ok("GET", "/api/profile")["history"]
        guest.ok("POST", "/api/account/delete", {"password": PASSWORD})
    assert after == [game | {"people": ["Heir", game["people"][1]]} for game in before]
    assert friend.connect(rooms[0]).result["winners"] == [0]


def test_wins_that_end_together_are_numbered_apart_and_promote_once(database, tmp_path):
    record, move = about_to_win()
    with ExitStack() as stack:
        servers = [stack.enter_context(LiveServer(tmp_path, database=database))]
        if servers[0].context.database.shared:
            servers.append(stack.enter_context(LiveServer(tmp_path, database=database)))
        player = servers[0].visitor().sign_up("Racer")
        tables = [
            player.connect(servers[0].stage(record, {0: player}), server.url)
            for server in servers * 2
        ]
        for server in servers:
            hold_until_two_wait(server.context.tables._services.change_log)
        requests = [table.send("move", move=move) for table in tables]
        for table, request in zip(tables, requests, strict=True):
            assert table.answer(request)["type"] == "ack"
        numbers = sorted(table.room["counted_win"] for table in tables)
        assert numbers == list(range(1, len(tables) + 1))
        assert sum(table.room["promoted"] for table in tables) == 1


def hold_until_two_wait(change_log):
    append, both = change_log.append, asyncio.Barrier(2)

    async def held(write):
        await both.wait()
        return await append(write)

    change_log.append = held
