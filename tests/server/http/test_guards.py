"""Who may do what, the headers, and each limit on the hosting page."""

import json
import re
import socket

import httpx
import pytest

from emptychair.server.rate_limits import FrameBudget
from tests.server.client import farewell
from tests.server.harness import LiveServer, until
from tests.server.players import a_road
from tests.server.positions import can_build_road
from tests.server.routes import PROTOCOL, ROUTES, furnish

ELSEWHERE = "https://elsewhere.invalid"


def call(client, route, target="A" * 16, **options):
    path = route.path.format_map(dict.fromkeys(route.blanks, target) | {"seat": 1})
    return client.request(route.method, path, json=route.body, **options)


def dial_from(client, room, origin):
    headers = {"Cookie": f"emptychair={client.token}", "Origin": origin}
    return client.dial(room, additional_headers=headers)


def test_the_protocols_page_names_every_route():
    for route in ROUTES:
        path = re.sub(r"{\w+}", r"[^/ ]+", route.path)
        assert route.method == "HEAD" or re.search(rf"{route.method} {path}[`?]", PROTOCOL), route


def test_every_route_but_the_public_ones_needs_a_session(server):
    nobody = server.visitor()
    for token in ("", "made-up"):
        nobody.cookies.clear()
        for route in ROUTES:
            if route.path not in ("/healthz", "/api/session"):
                answer = call(nobody, route, headers={"Cookie": f"emptychair={token}"})
                assert (answer.status_code, answer.json()["code"]) == (401, "no_session"), route
    stranger = server.visitor().dial("A" * 16, additional_headers={})
    assert farewell(stranger) == ("no_session", 4401)


def test_no_route_acts_on_a_room_or_a_companion_game_that_is_not_the_callers(server):
    owner, stranger = server.visitor(), server.visitor()
    targets, before = furnish(server, owner), server.stored()
    for route in ROUTES:
        public = route.method == "GET" and "/rooms/" in route.path
        if route.blanks and not public and not route.path.endswith("/join"):
            for target in targets:
                assert call(stranger, route, target).status_code in (403, 404), route
    table = stranger.connect(targets[1])
    for kind, fields in ("move", {"move": "resign"}), ("undo", {}), ("prefer", {"pace": "slow"}):
        assert table.ask(kind, **fields)["code"] == "not_seated"
    assert server.stored() == before


def test_a_request_cannot_name_another_seat(shared_server):
    mover, other = shared_server.visitor(), shared_server.visitor()
    table = other.connect(shared_server.stage(can_build_road(), {0: mover, 1: other}))
    assert table.ask("move", move="end", seat=0)["code"] == "malformed"


def test_room_links_are_long_and_do_not_follow_from_the_servers_other_chance(start, tmp_path):
    servers = [start(seed=1, database=str(tmp_path / name)) for name in "ab"]
    ids = {server.visitor().create()["id"] for server in servers}
    assert [len(room) for room in ids] == [16, 16]


@pytest.mark.parametrize("origin", [ELSEWHERE, "null", "http://127.0.0.1:1"])
def test_every_write_and_socket_from_another_origin_is_refused(shared_server, origin):
    player = shared_server.visitor()
    room = player.create()["id"]
    for route in ROUTES:
        if route.method not in ("GET", "HEAD"):
            answer = call(player, route, room, headers={"Origin": origin})
            assert (answer.status_code, answer.json()["code"]) == (403, "bad_origin"), route
    assert farewell(dial_from(player, room, origin)) == ("bad_origin", 4403)
    assert player.post("/api/practice", headers={"Origin": shared_server.url}).is_success
    assert json.loads(dial_from(player, room, shared_server.url).recv())["type"] == "room"


def test_behind_a_proxy_the_public_address_is_the_origin_and_the_link(start):
    server = start(public_url="https://games.invalid")
    with httpx.Client(base_url=server.url, trust_env=False) as browser:
        cookie = browser.post("/api/session").headers["set-cookie"]
        assert "Secure" in cookie

        def practise(origin):
            headers = {"Cookie": cookie.partition(";")[0], "Origin": origin}
            return browser.post("/api/practice", headers=headers).json()

        assert practise("https://games.invalid")["link"].startswith("https://games.invalid/r/")
        assert practise("http://games.invalid")["code"] == "bad_origin"


def test_every_answer_has_a_strict_policy_and_only_the_pages_files_are_served(start, tmp_path):
    (tmp_path / "page/assets").mkdir(parents=True)
    (tmp_path / "page/index.html").write_text("the page")
    (tmp_path / "page/assets/app.js").write_text("the script")
    visitor = start(static=tmp_path / "page").visitor()
    paths = [
        "/",
        "/r/any",
        "/..%2Fgames.db",
        "/%00",
        "/assets/app.js",
        "/assets/..%2F..%2Fgames.db",
    ]
    answers = [visitor.get(path) for path in [*paths, "/api/me", "/api/none", "/api/practice"]]
    assert [answer.text for answer in answers[:5]] == ["the page"] * 4 + ["the script"]
    assert [answer.status_code for answer in answers[5:]] == [404, 200, 404, 405]
    for answer in answers:
        policy = answer.headers["content-security-policy"]
        assert {"default-src 'self'", "frame-ancestors 'none'"} <= set(policy.split("; "))
        assert "unsafe" not in policy
        assert answer.headers["x-content-type-options"] == "nosniff"
    caching = [answers[n].headers["cache-control"].split(", ")[-1] for n in (0, 4, 6)]
    assert caching == ["no-cache", "immutable", "no-store"]


# Sizes.


def test_a_body_and_a_frame_hold_16_kb(shared_server):
    player = shared_server.visitor()
    body = json.dumps({"name": "Ann"}).ljust(16 * 1024).encode()
    options = {"headers": {"Content-Type": "application/json"}}
    assert player.patch("/api/me", content=body, **options).is_success
    for content in (body + b" ", iter([body, b" "])):
        answer = player.patch("/api/me", content=content, **options)
        assert (answer.status_code, "16 KB" in answer.json()["text"]) == (413, True)
    table = player.connect(player.create())
    table.socket.send('{"type": "ping"}'.ljust(16 * 1024))
    table.wait_for("pong")
    table.socket.send('{"type": "ping"}'.ljust(16 * 1024 + 1))
    assert farewell(table.socket) == (None, 1009)


def test_an_uploaded_record_is_limited_in_size_and_nesting(shared_server):
    player = shared_server.visitor()
    large = player.post("/api/replay", content=b" " * (4 * 1024 * 1024 + 1))
    assert (large.status_code, large.json()["code"]) == (413, "too_large")
    deep = player.post("/api/replay", content=b"[" * 20 + b"]" * 20).json()
    assert (deep["code"], deep["message"]["args"]) == ("bad_record", {"limit": 16})


def test_a_chat_line_holds_500_characters(shared_server):
    player = shared_server.visitor()
    table = player.connect(player.create())
    assert table.ask("say", text="감" * 500)["type"] == "ack"
    assert "500" in table.ask("say", text="감" * 501)["text"]


def test_a_visitor_has_only_so_many_unfinished_games(start):
    server = start(rooms_per_visitor=2)
    player, others = server.visitor(), server.visitor().create()
    first, _ = player.create(), player.create(start=True)
    for path in ("/api/practice", "/api/quick-play", f"/api/rooms/{others['id']}/join"):
        assert player.refusal("POST", path) == "too_many_rooms"
    player.room(first, "leave")
    player.room(others, "join")
    answers = [player.post("/api/companions", json={}).status_code for _ in range(3)]
    assert answers == [201, 201, 429]


def test_sockets_are_limited_for_each_visitor_and_spectators_for_each_room(start):
    server = start(sockets_per_visitor=2, spectators_per_room=1)
    player = server.visitor()
    room = player.create()
    server.visitor().connect(room)
    assert farewell(server.visitor().dial(room)) == ("too_many_sockets", 4429)
    first, _ = player.connect(room), player.connect(room)
    assert farewell(player.dial(room)) == ("too_many_sockets", 4429)
    first.close()
    until(lambda: max(server.context.sockets.values()) == 1)
    player.connect(room)


# Rates.


@pytest.fixture(scope="module")
def limited_server(tmp_path_factory):
    with LiveServer(tmp_path_factory.mktemp("limited"), rate_limits=True) as live:
        yield live


@pytest.fixture
def limited(limited_server, monkeypatch):
    """A server with fresh counts, whose minutes do not pass however slow the machine."""
    monkeypatch.setattr("limits.limits.RateLimitItem.get_expiry", lambda _: 3600)
    limited_server.context.limits._limiter.storage.reset()
    return limited_server


@pytest.mark.parametrize(
    ("allowed", "method", "path", "body"),
    [
        (10, "POST", "/api/account/sign-in", {"name": "Ann", "password": "a wrong one"}),
        (30, "PATCH", "/api/me", {"name": "Ann"}),
        (60, "POST", "/api/rooms", {"game": "none"}),
        (60, "POST", "/api/rooms/none/hint", None),
        (30, "POST", "/api/replay?room=none", None),
        (120, "POST", "/api/drill?kind=win&upto=0&seat=0&room=none", None),
        (10, "POST", "/api/review?seat=0", {}),
        (1199, "GET", "/api/none", None),  # and the one that opened the session
    ],
)
def test_a_request_beyond_its_rate_is_told_how_long_to_wait(limited, allowed, method, path, body):
    player = limited.visitor()
    answers = [player.request(method, path, json=body) for _ in range(allowed + 1)]
    assert [answer.status_code for answer in answers].index(429) == allowed
    assert f"{answers[-1].headers['retry-after']} seconds" in answers[-1].json()["text"]


def guess(client, name, address):
    body, proxied = {"name": name, "password": "a wrong one"}, {"X-Forwarded-For": address}
    return client.post("/api/account/sign-in", json=body, headers=proxied).json()["code"]


def test_sign_in_attempts_are_limited_across_names_and_across_addresses(start):
    guesser = start(rate_limits=True, trusted_proxies="127.0.0.1").visitor()
    names = [guess(guesser, f"name {n}", "192.0.2.1") for n in range(61)]
    addresses = [guess(guesser, "Ann", f"198.51.100.{n}") for n in range(201)]
    assert (names.index("too_many_attempts"), addresses.index("too_many_attempts")) == (60, 200)
    assert guess(guesser, "Bo", "192.0.2.2") == "wrong_password"


def test_an_address_gets_300_new_guests_an_hour(limited):
    browser = limited.visitor()
    answers = [browser.post("/api/session", headers={"Cookie": ""}) for _ in range(300)]
    assert [answer.status_code for answer in answers].index(429) == 299


def test_an_address_opens_600_sockets_a_minute(limited):
    player = limited.visitor()
    room = player.create()
    for _ in range(599):
        limited.context.limits.check("600/minute", "socket", "127.0.0.1")
    player.connect(room)
    assert farewell(player.dial(room)) == ("too_fast", 4429)


@pytest.mark.parametrize(
    ("allowed", "kind", "fields"), [(30, "say", {"text": "hi"}), (120, "prefer", {"pace": "slow"})]
)
def test_chat_and_preferences_have_a_rate(limited, allowed, kind, fields):
    player = limited.visitor()
    table = player.connect(player.create())
    codes = [table.ask(kind, **fields).get("code") for _ in range(allowed + 1)]
    assert codes == [None] * allowed + ["too_fast"]


def test_a_flood_of_frames_closes_its_socket(limited, monkeypatch):
    monkeypatch.setattr(FrameBudget, "PER_SECOND", 0)
    player = limited.visitor()
    table = player.connect(player.create())
    for _ in range(500):
        table.sync()
    table.socket.send('{"type": "ping"}')
    assert farewell(table.socket) == ("too_fast", 4429)


def test_a_client_that_does_not_read_is_dropped_and_holds_nobody_up(start):
    server = start(unsent_frames=8)
    player, sleeper = server.visitor(), server.visitor()
    table = player.connect(server.stage(can_build_road(), {0: player}))
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    narrow.connect(("127.0.0.1", server.port))
    sleeper.dial(table.room, sock=narrow, max_queue=1, ping_interval=None)
    table.until(lambda: table.room["spectators"])
    road = a_road(table)
    while table.room["spectators"]:
        assert table.version < 5000, "the spectator is still there"
        table.play(road).ask("undo")
    assert table.play(road).table["can_undo"]
