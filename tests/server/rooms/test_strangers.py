"""Quick play, rematches and chat among people who come and go."""

from tests.server.positions import about_to_win


def quick(player):
    return player.ok("POST", "/api/quick-play")


def test_a_countdown_starts_a_quick_game_whose_host_does_nothing(start):
    server = start(countdown_seconds=0.2)
    idle, eager = server.visitor(), server.visitor()
    table = idle.connect(quick(idle))
    assert table.room["wait"] is None
    quick(eager)
    assert table.wait_for("room")["room"]["wait"]["kind"] == "start"
    table.until(lambda: table.table)
    assert (table.room["status"], table.room["wait"]) == ("playing", None)


def test_a_countdown_survives_a_restart(server):
    first, second = server.visitor(), server.visitor()
    room = quick(first)
    quick(second)
    server.restart(countdown_seconds=0.05)
    table = second.connect(room)
    table.until(lambda: table.table)


def test_the_second_quick_player_can_start_and_is_not_sent_back_after_leaving(server):
    first, second, third = (server.visitor() for _ in range(3))
    room = quick(first)
    quick(second)
    second.room(room, "leave")
    assert first.room(room)["wait"]["kind"] == "host"
    own = quick(second)
    assert own["id"] != room["id"]
    second.room(own, "leave")
    assert quick(third)["id"] == room["id"]
    assert third.room(room, "start")["status"] == "playing"
    assert third.refusal("POST", f"/api/rooms/{room['id']}/start") == "started"


def test_the_wait_for_a_host_who_has_gone_is_shown_until_they_return(shared_server):
    host, friend = shared_server.visitor(), shared_server.visitor()
    room = host.create()
    table = friend.connect(friend.room(room, "join"))
    assert (table.room["wait"]["kind"], table.room["wait"]["total"]) == ("host", 60)
    host.connect(room)
    assert table.sync().room["wait"] is None


def test_whoever_joins_from_the_list_can_start_in_place_of_an_idle_host(start):
    server = start(away_seconds=0.2)
    host, stranger = server.visitor(), server.visitor()
    host.connect(host.create(public=True))
    (room,) = stranger.ok("GET", "/api/lobby")["public"]
    table = stranger.connect(stranger.room(room, "join"))
    table.until(lambda: table.room["can_start"])
    assert table.room["seats"][0]["status"] == "present"
    assert stranger.room(room, "start")["status"] == "playing"


def rematch(server, ann, bo):
    """Finish a game between the two, and return it with the rematch that Ann opens."""
    record, move = about_to_win()
    past = server.stage(record, {0: ann, 1: bo})
    ann.connect(past).play(move)
    return past, ann.room(past, "rematch")


def test_a_rematch_holds_a_named_chair_that_no_spectator_can_take(shared_server):
    ann, bo, watcher = (
        shared_server.visitor("Ann"),
        shared_server.visitor("Bo"),
        shared_server.visitor(),
    )
    past, room = rematch(shared_server, ann, bo)
    assert [seat["held_for"] for seat in room["seats"]] == [None, "Bo", None, None]
    assert not watcher.room(room)["can_join"]
    assert watcher.refusal("POST", f"/api/rooms/{room['id']}/join") == "room_full"
    assert bo.ok("GET", "/api/lobby")["mine"] == []
    assert bo.room(past, "rematch")["seat"] == 1


def test_a_held_chair_follows_its_player_through_a_new_name_signing_in_and_deletion(shared_server):
    ann, bo = shared_server.visitor(), shared_server.visitor()
    shared_server.visitor().sign_up("Holder")
    _, room = rematch(shared_server, ann, bo)
    bo.ok("PATCH", "/api/me", {"name": "Bob"})
    assert ann.room(room)["seats"][1]["held_for"] == "Bob"
    bo.ok("POST", "/api/account/sign-in", {"name": "Holder", "password": "open sesame"})
    assert (ann.room(room)["seats"][1]["held_for"], bo.room(room)["can_join"]) == ("Holder", True)
    bo.ok("POST", "/api/account/delete", {"password": "open sesame"})
    assert "Holder" not in str(shared_server.stored())
    assert shared_server.visitor().room(room, "join")["seat"] == 1


def test_a_rematch_that_is_full_or_has_started_says_so_and_opens_no_other_room(shared_server):
    ann, bo = shared_server.visitor(), shared_server.visitor()
    past, room = rematch(shared_server, ann, bo)

    def refusal():
        return bo.post(f"/api/rooms/{past}/rematch").json()["message"]["key"]

    ann.ok("PUT", f"/api/rooms/{room['id']}/seats/1", {"bot": "easy"})
    assert refusal() == "refusal.rematch.room_full"
    ann.room(room, "start")
    assert refusal() == "refusal.rematch.started"
    assert (bo.room(past)["rematch"], bo.ok("GET", "/api/lobby")["mine"]) == (room["id"], [])


def test_chat_follows_its_speakers_to_their_shuffled_seats(start):
    server = start(seed=1)
    ann, bo, gone = server.visitor("Ann"), server.visitor("Bo"), server.visitor("Cy")
    server.visitor().sign_up("Bob")
    room = ann.create(shuffle=True)
    for player in (ann, bo, gone):
        player.connect(player.room(room, "join")).ask("say", text="hello")
    gone.room(room, "leave")
    table = ann.connect(room)
    ann.room(room, "start")
    bo.ok("POST", "/api/account/sign-in", {"name": "Bob", "password": "open sesame"})
    seats = [ann.room(room)["seat"], bo.room(room)["seat"], None]
    assert seats[:2] != [0, 1]
    assert [line["seat"] for line in table.sync().chat] == seats
    server.restart()
    assert [line["seat"] for line in ann.connect(room).chat] == seats
