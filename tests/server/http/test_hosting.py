"""The names that a server answers to, the proxies that it believes, and other systems' ways."""

import mimetypes
import socket
import sqlite3
from contextlib import closing

import httpx
import ifaddr
import pytest
import sqlalchemy as sa
from websockets.sync.client import connect

from emptychair.server.http.links import lan_address
from emptychair.server.http.pages import TYPES
from emptychair.server.settings import Settings
from tests.server.client import farewell


def status_as(server, host, path="/api/lobby"):
    return server.visitor().get(path, headers={"Host": host}).status_code


@pytest.mark.parametrize("host", ["localhost:1", "LOCALHOST.", "[::1]:80", "192.0.2.7"])
def test_a_server_answers_to_localhost_and_to_addresses(shared_server, host):
    assert status_as(shared_server, host) == 200


@pytest.mark.parametrize(
    "host", ["elsewhere.invalid", "localhost.elsewhere.invalid:80", "127.0.0.1.invalid", "[::1", ""]
)
def test_a_name_that_another_site_has_pointed_here_is_refused(shared_server, host):
    assert [status_as(shared_server, host, path) for path in ("/", "/healthz", "/api/me")] == [
        403
    ] * 3
    headers = {"Host": host, "Origin": f"http://{host}"}
    answer = shared_server.visitor().post("/api/practice", headers=headers).json()
    assert (answer["code"], "EMPTYCHAIR_ALLOWED_HOSTS" in answer["text"]) == ("bad_host", True)


def test_a_socket_under_another_sites_name_is_refused(shared_server):
    player = shared_server.visitor()
    room = player.create()["id"]
    with socket.create_connection(("127.0.0.1", shared_server.port)) as link:
        headers = {"Cookie": f"emptychair={player.token}", "Origin": "http://elsewhere.invalid"}
        address = f"ws://elsewhere.invalid/api/rooms/{room}/socket"
        with connect(address, sock=link, additional_headers=headers) as dialled:
            assert farewell(dialled) == ("bad_host", 4403)


def test_the_public_address_and_the_allowed_names_are_the_servers_own(start):
    server = start(public_url="https://games.invalid:8443", allowed_hosts=("*.home.invalid",))
    hosts = ["games.invalid:8443", "games.invalid", "den.home.invalid", "home.invalid"]
    with httpx.Client(base_url=server.url, trust_env=False) as proxy:
        answers = [proxy.get("/healthz", headers={"Host": host}) for host in hosts]
    assert [answer.status_code for answer in answers] == [200, 200, 200, 403]


@pytest.mark.parametrize(
    ("settings", "believed"),
    [
        ({}, False),
        ({"trusted_proxies": "192.0.2.0/24"}, False),
        ({"trusted_proxies": "192.0.2.1", "public_url": "http://games.invalid"}, False),
        ({"trusted_proxies": "127.0.0.1"}, True),
        ({"public_url": "http://games.invalid"}, True),  # as the hosting page sets up a proxy
    ],
)
def test_only_a_named_proxy_can_speak_for_other_addresses(start, settings, believed):
    guesser, body = start(rate_limits=True, **settings).visitor(), {"name": "Ann", "password": "no"}
    answers = [
        guesser.post("/api/account/sign-in", json=body, headers={"X-Forwarded-For": f"10.0.0.{n}"})
        for n in range(11)
    ]
    assert answers[-1].json()["code"] == ("wrong_password" if believed else "too_many_attempts")


def test_the_clients_files_have_their_types_whatever_the_system_says(shared_server, monkeypatch):
    mimetypes.init()
    for suffix in TYPES:
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/x-wrong")
    assert mimetypes.guess_type("app.js")[0] == "text/x-wrong"
    visitor = shared_server.visitor()
    files = {path.suffix: path for path in Settings.static.rglob("*.*")}
    for suffix, path in files.items():
        answer = visitor.get(f"/{path.relative_to(Settings.static).as_posix()}")
        assert answer.headers["content-type"] == TYPES[suffix]
    assert TYPES[".js"].startswith("text/javascript")
    assert {".js", ".css", ".html"} <= set(files)


@pytest.mark.parametrize(
    ("real", "virtual"),
    [
        ("Intel(R) Wi-Fi 6 AX201 160MHz", "Hyper-V Virtual Ethernet Adapter"),
        ("Realtek PCIe GbE Family Controller", "VirtualBox Host-Only Ethernet Adapter"),
        ("Realtek PCIe GbE Family Controller", "TAP-Windows Adapter V9"),
        ("Intel(R) Ethernet Connection", "Tailscale Tunnel"),
        ("en0", "bridge100"),
        ("en0", "vnic0"),
        ("wlan0", "docker0"),
    ],
)
def test_friends_are_sent_to_a_real_adapter(monkeypatch, real, virtual):
    adapters = [
        ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)])
        for name, address in ((virtual, "192.168.0.2"), (real, "10.0.0.23"))
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert lan_address() == "10.0.0.23"


def test_healthz_fails_while_sqlite_is_locked(start):
    server = start(store_seconds=0.2)
    visitor = server.visitor()
    with closing(sqlite3.connect(server.settings.database, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert visitor.get("/healthz").status_code == 503
    before = server.stored()
    assert visitor.get("/healthz").status_code == 200
    assert server.stored() == before


def test_healthz_fails_while_sqlite_is_full(start):
    server = start()
    visitor, engine = server.visitor(), server.context.database.engine
    sa.event.listen(engine, "checkout", lambda link, *_: link.execute("PRAGMA max_page_count = 1"))
    assert visitor.get("/healthz").status_code == 503
