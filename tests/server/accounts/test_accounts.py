import hashlib

import httpx

from tests.server.client import farewell
from tests.server.positions import about_to_win, can_build_road

PASSWORD = "open sesame"


def sign_in(visitor, name, password=PASSWORD):
    return visitor.post("/api/account/sign-in", json={"name": name, "password": password})


def stored(server):
    return str(server.stored())


def test_a_session_is_kept_and_everything_else_needs_one(shared_server):
    guest = shared_server.visitor("한라")
    token = guest.token
    assert guest.ok("POST", "/api/session", {"name": "Other"})["name"] == "한라"
    assert guest.token == token
    guest.cookies.clear()
    assert guest.refusal("GET", "/api/lobby") == "no_session"


def test_a_new_nickname_shows_at_ones_tables(shared_server):
    guest = shared_server.visitor("Ann")
    table = guest.connect(guest.create(start=True))
    assert guest.ok("PATCH", "/api/me", {"name": "  Annie "})["name"] == "Annie"
    assert table.sync().room["seats"][0]["name"] == "Annie"
    for name in ("", "   ", "x" * 33, "a\nb", "a\x00", "\x1b[2J", "a\u202eb"):
        assert guest.refusal("PATCH", "/api/me", {"name": name}) == "malformed"


def test_account_names_are_unique_whatever_their_case_or_form(start, database):
    server = start(database=database)
    server.visitor().sign_up("Zoë 제주")
    other, lookalike = server.visitor(), "ZOE\u0308  \u110c\u1166\u110c\u116e"
    body = {"name": lookalike, "password": PASSWORD}
    assert other.refusal("POST", "/api/account", body) == "name_taken"
    assert sign_in(other, lookalike).json()["account"] == "Zoë 제주"
    assert other.refusal("POST", "/api/account", body | {"name": "New"}) == "signed_in"


def test_a_wrong_name_and_a_wrong_password_are_refused_alike(shared_server):
    shared_server.visitor().sign_up("Alike")
    guest = shared_server.visitor()
    wrong, unknown = sign_in(guest, "Alike", "not this"), sign_in(guest, "Nobody")
    assert (wrong.status_code, wrong.json()) == (401, unknown.json())
    body = {"name": "Short", "password": "1234567"}
    assert guest.refusal("POST", "/api/account", body) == "short_password"


def test_the_store_holds_only_hashes_of_passwords_and_tokens(server):
    member = server.visitor().sign_up("Ann")
    text = stored(server)
    assert "$argon2id$" in text
    assert hashlib.sha256(member.token.encode()).hexdigest() in text
    assert PASSWORD not in text
    assert member.token not in text


def test_signing_up_ends_the_guests_token(shared_server):
    guest = shared_server.visitor()
    old = guest.token
    guest.sign_up("Rotated")
    assert shared_server.visitor(token=old).ok("GET", "/api/me")["account"] is None


def test_signing_in_brings_a_guests_games_along(shared_server):
    shared_server.visitor().sign_up("Mover")
    guest = shared_server.visitor()
    past, running = guest.create(start=True), guest.create(start=True)
    guest.room(past, "leave")
    sign_in(guest, "mover").raise_for_status()
    elsewhere = shared_server.visitor()
    sign_in(elsewhere, "Mover").raise_for_status()
    table = elsewhere.connect(running)
    assert (table.my_move, table.room["is_host"]) == (True, True)
    assert [game["id"] for game in elsewhere.ok("GET", "/api/profile")["history"]] == [past["id"]]


def test_signing_out_closes_the_sessions_sockets_and_no_others(shared_server):
    here, there = shared_server.visitor().sign_up("Leaver"), shared_server.visitor()
    sign_in(there, "Leaver").raise_for_status()
    room = here.create(start=True)
    closed, kept = here.connect(room), there.connect(room)
    assert here.ok("POST", "/api/account/sign-out")["account"] is None
    assert farewell(closed.socket) == ("no_session", 4401)
    assert here.room(room)["seat"] is None
    kept.play(kept.position["legal"][0])
    assert here.refusal("POST", "/api/account/sign-out") == "no_account"


def test_changing_the_password_needs_the_old_one_and_signs_others_out(shared_server):
    here, there = shared_server.visitor().sign_up("Changer"), shared_server.visitor()
    sign_in(there, "Changer").raise_for_status()
    change = {"password": "not this", "new_password": "a new secret"}
    assert here.refusal("POST", "/api/account/password", change) == "wrong_password"
    here.ok("POST", "/api/account/password", change | {"password": PASSWORD})
    assert here.ok("GET", "/api/me")["account"] == "Changer"
    assert there.refusal("GET", "/api/me") == "no_session"
    assert sign_in(shared_server.visitor(), "Changer").status_code == 401
    assert sign_in(shared_server.visitor(), "Changer", "a new secret").is_success


def test_deleting_an_account_leaves_no_name_and_spares_its_friends_games(server):
    leaver, friend = server.visitor().sign_up("Vanishing"), server.visitor()
    record, move = about_to_win()
    alone, shared = leaver.create(start=True), server.stage(record, {0: friend, 1: leaver})
    assert leaver.refusal("POST", "/api/account/delete", {"password": "no"}) == "wrong_password"
    assert leaver.ok("POST", "/api/account/delete", {"password": PASSWORD})["account"] is None
    assert "anishing" not in stored(server)
    assert friend.refusal("GET", f"/api/rooms/{alone['id']}") == "no_room"
    assert friend.connect(shared).play(move).result["winners"] == [0]
    assert server.visitor().sign_up("Vanishing").ok("GET", "/api/profile")["history"] == []


def test_cookies_are_http_only_and_same_site_and_secure_behind_https(start):
    server = start(trusted_proxies="127.0.0.1")

    def cookie(**headers):
        answer = httpx.post(f"{server.url}/api/session", headers=headers, trust_env=False)
        return {part.strip().lower() for part in answer.headers["set-cookie"].split(";")}

    assert {"httponly", "samesite=lax"} <= cookie()
    assert "secure" not in cookie()
    assert "secure" in cookie(**{"X-Forwarded-Proto": "https"})


def test_an_account_that_was_watching_is_shown_the_seat_that_it_takes_over(shared_server):
    guest, owner = shared_server.visitor(), shared_server.visitor().sign_up("Onlooker")
    table = owner.connect(shared_server.stage(can_build_road(), {0: guest}))
    guest.connect(table.room)
    sign_in(guest, "Onlooker")
    assert table.sync().seat == 0
    fresh = owner.connect(table.room)
    assert (table.position, table.log) == (fresh.position, fresh.log)
