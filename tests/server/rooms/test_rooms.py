import gc
import random
import re
import weakref

import pytest

from emptychair.core.record import read_record
from tests.server.harness import until
from tests.server.players import play_out
from tests.server.positions import about_to_win, can_build_road

OPEN = {"kind": "open"}
AWKWARD = [
    "<img src=x onerror=alert(1)>",
    "한라봉 🍊👩‍🌾",
    "Robert'); DROP TABLE--",
    "نور &amp; {seat}",
]


def names(room):
    return [seat["name"] or seat["bot"] for seat in room["seats"]]


def path(room, rest=""):
    return f"/api/rooms/{room['id']}{rest}"


def test_a_friend_joins_by_link_and_everyone_is_told(shared_server):
    ann, bo = shared_server.visitor("Ann"), shared_server.visitor("Bo")
    room = ann.create(seats=[{"bot": "easy"}, {}, OPEN])
    assert room["link"] == f"{shared_server.url}/r/{room['id']}"
    assert room["local_only"]
    host, friend = ann.connect(room), bo.connect(room)
    assert (friend.seat, friend.room["can_join"], host.sync().room["spectators"]) == (None, True, 1)
    bo.room(room, "join")
    assert names(host.sync().room) == ["Ann", "easy", "mid", "Bo"]
    assert (friend.sync().seat, host.room["spectators"]) == (3, 0)
    ann.room(room, "start")
    assert host.sync().my_move
    assert friend.sync().position["you"]["seat"] == 3


def test_the_link_displaces_a_default_bot_but_never_a_picked_one(shared_server):
    room = shared_server.visitor().create(seats=[{"bot": "easy"}, {}])
    assert shared_server.visitor().room(room, "join")["seat"] == 2
    assert shared_server.visitor().refusal("POST", path(room, "/join")) == "room_full"


def test_the_link_is_the_networks_address_when_there_is_one(start):
    host = start(lan_url="http://lan.invalid:8000", loopback=False).visitor()
    room = host.create()
    assert (room["link"], room["local_only"]) == (f"http://lan.invalid:8000/r/{room['id']}", False)
    code = host.get(path(room, "/qr.svg"))
    assert (code.headers["content-type"], "<svg" in code.text) == ("image/svg+xml", True)


def test_the_host_adds_and_removes_seats_within_the_games_range(shared_server):
    host = shared_server.visitor("Ann")
    room = host.create(seats=[OPEN])
    assert host.refusal("DELETE", path(room, "/seats/1")) == "bad_option"
    for bot in ("easy", "hard"):
        host.ok("POST", path(room, "/seats"), {"bot": bot})
    assert host.refusal("POST", path(room, "/seats"), {}) == "bad_option"
    assert host.refusal("DELETE", path(room, "/seats/0")) == "own_seat"
    assert host.refusal("DELETE", path(room, "/seats/-1")) == "no_seat"
    host.ok("DELETE", path(room, "/seats/2"))
    assert names(host.room(room, "start")) == ["Ann", "mid", "hard"]


def test_a_removed_player_cannot_come_back(shared_server):
    host, other = shared_server.visitor(), shared_server.visitor()
    room = host.create(seats=[OPEN])
    other.room(room, "join")
    socket = other.connect(room)
    host.ok("PUT", path(room, "/seats/1"), OPEN)
    assert (socket.sync().seat, socket.room["can_join"]) == (None, False)
    assert other.refusal("POST", path(room, "/join")) == "removed"
    assert other.ok("GET", "/api/lobby")["mine"] == []


def test_options_are_checked_and_reach_the_game(shared_server):
    host = shared_server.visitor()
    room = host.create(options={"target": 10})
    assert host.refusal("PATCH", path(room), {"options": {"target": 21}}) == "bad_option"
    assert host.refusal("POST", "/api/rooms", {"game": "chess"}) == "bad_option"
    host.ok("PATCH", path(room), {"options": {"dokkaebi": False}, "timer": 30})
    position = host.connect(host.room(room, "start")).position
    assert (position["options"]["target"], position["dokkaebi"]) == (10, None)
    assert host.refusal("PATCH", path(room), {"options": {"target": 8}}) == "started"
    assert host.ok("PATCH", path(room), {"timer": 60})["timer"] == 60


def test_shuffling_gives_every_turn_order(shared_server):
    host = shared_server.visitor()
    assert {host.create(shuffle=True, start=True)["seat"] for _ in range(24)} == {0, 1, 2, 3}


def test_a_host_who_leaves_hands_the_room_on_and_the_last_closes_it(shared_server):
    ann, bo = shared_server.visitor(), shared_server.visitor()
    room = ann.create()
    bo.room(room, "join")
    watcher = shared_server.visitor().connect(room)
    ann.room(room, "leave")
    assert bo.room(room)["is_host"]
    bo.room(room, "leave")
    assert bo.refusal("GET", path(room)) == "no_room"
    assert watcher.wait_for("refused")["code"] == "no_room"


def test_the_others_can_start_once_the_host_has_been_gone_a_while(start):
    server = start(away_seconds=0.1)
    room, friend = server.visitor().create(), server.visitor()
    assert not friend.room(room, "join")["can_start"]
    socket = friend.connect(room)
    socket.until(lambda: socket.room["can_start"])
    assert friend.room(room, "start")["status"] == "playing"


def test_a_quick_player_need_not_wait_for_a_host_who_had_already_gone(start):
    server = start(away_seconds=0)
    server.visitor().ok("POST", "/api/quick-play")
    room = server.visitor().ok("POST", "/api/quick-play")
    assert (room["is_host"], room["can_start"]) == (False, True)


def test_a_public_room_that_nobody_attends_is_no_longer_offered(start):
    server = start(listed_seconds=0)
    server.visitor().ok("POST", "/api/quick-play")
    newcomer = server.visitor()
    assert newcomer.ok("GET", "/api/lobby")["public"] == []
    assert newcomer.ok("POST", "/api/quick-play")["is_host"]


def test_a_solo_room_seats_the_automa_and_nobody_else(shared_server):
    host = shared_server.visitor("Ann")
    vale = next(game for game in host.ok("GET", "/api/lobby")["games"] if game["name"] == "vale")
    assert "automa" not in vale["bots"]
    room = host.create("vale", options=vale["presets"]["harder"], public=True, shuffle=True)
    assert (names(room), room["fixed_seats"]) == (["Ann", "automa"], True)
    assert shared_server.visitor().refusal("POST", path(room, "/join")) == "room_full"
    assert host.refusal("PUT", path(room, "/seats/1"), {"bot": "random"}) == "fixed_seats"
    table = host.connect(host.room(room, "start"))
    play_out([table], random.Random(0))
    assert [(row["level"], row["played"]) for row in host.ok("GET", "/api/profile")["results"]] == [
        ("harder", 1)
    ]


def test_the_lobby_lists_ones_own_games_and_others_public_rooms(server):
    ann, bo = server.visitor("Ann"), server.visitor()
    hidden, shown = ann.create(start=True), ann.create(public=True, seats=[OPEN, {}])
    assert {room["id"] for room in ann.ok("GET", "/api/lobby")["mine"]} == {
        hidden["id"],
        shown["id"],
    }
    (listed,) = bo.ok("GET", "/api/lobby")["public"]
    assert (listed["id"], listed["people"], listed["free_seats"]) == (shown["id"], ["Ann"], 1)


@pytest.mark.parametrize("text", AWKWARD)
def test_names_and_chat_come_back_as_typed(shared_server, text):
    player, watcher = shared_server.visitor(text), shared_server.visitor("Cy")
    room = player.create(start=True)
    speaker = player.connect(room)
    speaker.ask("say", text=text)
    listener = watcher.connect(room)
    listener.ask("say", text="hello")
    said = [(line["name"], line["seat"], line["text"]) for line in speaker.sync().chat]
    assert said == [(text, 0, text), ("Cy", None, "hello")]
    assert listener.chat == speaker.chat
    speaker.play("resign")
    assert read_record(player.get(path(room, "/record")).content).seats[0].name == text


def test_resigning_hands_the_seat_to_a_bot_for_good(shared_server):
    ann, bo = shared_server.visitor(), shared_server.visitor()
    room = shared_server.stage(can_build_road(), {0: ann, 1: bo})
    leaver, stayer = ann.connect(room), bo.connect(room)
    leaver.play("resign")
    assert leaver.ask("move", move="end")["code"] == "resigned"
    assert ann.ok("GET", "/api/lobby")["mine"] == []
    play_out([stayer], random.Random(0))
    assert stayer.room["seats"][0]["status"] == "resigned"
    assert [game["outcome"] for game in ann.ok("GET", "/api/profile")["history"]] == ["lost"]


def test_a_rematch_among_friends_waits_for_each(shared_server):
    ann, bo, (record, move) = (
        shared_server.visitor("Ann"),
        shared_server.visitor("Bo"),
        about_to_win(),
    )
    room = shared_server.stage(record, {0: ann, 2: bo})
    assert ann.refusal("POST", f"/api/rooms/{room}/rematch") == "not_finished"
    waiting = ann.connect(room).play(move)
    assert shared_server.visitor().refusal("POST", f"/api/rooms/{room}/rematch") == "not_seated"
    following = bo.room(room, "rematch")
    assert (following["status"], following["is_host"]) == ("open", True)
    assert waiting.sync().room["rematch"] == following["id"]
    assert names(ann.room(room, "rematch")) == ["Ann", "hard", "Bo", "hard"]


def test_a_finished_game_is_in_the_profile_with_a_record_that_proves_its_dice(shared_server):
    player = shared_server.visitor()
    table = player.connect(player.create(seats=[{"bot": "hard"}, {"bot": "mid"}], start=True))
    promised = table.room["secret_hash"]
    play_out([table], random.Random(0))
    profile = player.ok("GET", "/api/profile")
    (past,) = profile["history"]
    assert (past["level"], past["scores"]) == ("mixed", table.result["scores"])
    download = player.get(past["record"])
    assert re.fullmatch(
        r'attachment; filename="tamna-[\w-]+\.json"', download.headers["content-disposition"]
    )
    record = read_record(download.content)
    assert (record.secret_hash, record.secret) == (promised, table.room["secret"])
    assert record.replay().result.to_json() == table.result


def test_the_history_comes_a_page_at_a_time(shared_server, monkeypatch):
    monkeypatch.setattr("emptychair.server.storage.listings.PAGE", 2)
    player = shared_server.visitor()
    rooms = [player.create(start=True)["id"] for _ in range(3)]
    for room in rooms:
        player.room(room, "leave")
    pages = [player.ok("GET", f"/api/profile?offset={offset}") for offset in (0, 2)]
    assert [game["id"] for page in pages for game in page["history"]] == rooms[::-1]
    assert [page["more"] for page in pages] == [True, False]


def test_idle_tables_leave_memory_and_come_back(start):
    server = start(sweep_seconds=0.05, idle_seconds=0.05)
    player = server.visitor()
    kept, left = (player.connect(player.create(start=True)) for _ in range(2))
    left.close()
    until(lambda: [table.id for table in server.context.tables] == [kept.room["id"]])
    assert player.connect(left.room).position == left.position


def test_an_idle_table_is_freed_without_the_cycle_collector(start, request):
    server = start(sweep_seconds=0.05, idle_seconds=0.05)
    player = server.visitor()
    socket = player.connect(player.create(start=True))
    socket.play(socket.position["legal"][0])
    table = weakref.ref(next(iter(server.context.tables)))
    gc.disable()
    request.addfinalizer(gc.enable)
    socket.close()
    until(lambda: table() is None)


def test_abandoned_rooms_expire_but_no_recorded_game_is_lost(server):
    player = server.visitor()
    waiting, running = player.create(), player.create(start=True)
    practice = player.ok("POST", "/api/practice")
    server.restart(sweep_seconds=0.05, open_room_seconds=0, running_room_seconds=0)
    until(lambda: player.ok("GET", "/api/lobby")["mine"] == [])
    assert [player.refusal("GET", path(room)) for room in (waiting, practice)] == ["no_room"] * 2
    assert player.ok("GET", path(running, "/record"))["result"]["ending"] == "abandoned"


def test_idle_guests_finished_practice_and_old_sessions_are_cleared_away(server):
    idle, member, player = server.visitor(), server.visitor().sign_up("Ann"), server.visitor()
    practice, recorded = player.ok("POST", "/api/practice"), player.create(start=True)
    for room in (practice, recorded):
        player.room(room, "leave")
    server.restart(sweep_seconds=0.05, empty_guest_seconds=0, unrecorded_seconds=0)
    until(lambda: [room.id for room in server.stored()["rooms"]] == [recorded["id"]])
    assert [v.get("/api/me").status_code for v in (idle, member, player)] == [401, 200, 200]
    server.restart(session_seconds=0)
    until(lambda: member.get("/api/me").status_code == 401)
