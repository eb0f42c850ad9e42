"""`serve`, `backup` and `reset-password`, and `replay` on a live game's record."""

import json
import random
import re
import signal
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
import segno

from emptychair.cli import run
from emptychair.server.http import hosting
from tests.arena.runs import refusal
from tests.server.client import PATIENCE, farewell
from tests.server.players import play_out
from tests.server.postgresql import free_port
from tests.server.routes import PROTOCOL

FIRST = """
class First:
    def __init__(self, seed):
        pass

    def decide(self, view):
        return view.legal_moves()[0]
"""


@pytest.fixture
def greeting(tmp_path, monkeypatch, capfd):
    """Run `serve` until it would answer, listening on loopback whatever it asks for."""
    asked = []

    def listen(host, port):
        asked.append(host)
        return hosting.listen("127.0.0.1", port)

    monkeypatch.setattr("emptychair.cli.serve.listen", listen)
    monkeypatch.setattr("emptychair.cli.serve._make_room_for_many_tables", lambda: None)
    monkeypatch.setattr("uvicorn.Server.run", lambda s, _: s.config.app.state.context.close())

    def greet(*arguments):
        common = ["--no-browser", "--port", "0", "--database", str(tmp_path / "games.db")]
        assert run(["serve", *common, *arguments]) == 0
        return asked[-1], capfd.readouterr().out

    return greet


def test_serve_listens_on_loopback_and_says_how_to_let_friends_in(greeting):
    host, printed = greeting()
    assert (host, "add --lan" in printed) == ("127.0.0.1", True)


def test_serve_lan_prints_the_networks_address_and_its_qr_code(greeting, monkeypatch, capfd):
    monkeypatch.setattr("emptychair.cli.serve.lan_address", lambda: "192.0.2.7")
    host, printed = greeting("--lan")
    address = re.search(r"Others join at (http://192\.0\.2\.7:\d+)\n", printed)[1]
    segno.make_qr(address).terminal(compact=True, border=2)
    assert (host, capfd.readouterr().out in printed) == ("0.0.0.0", True)
    monkeypatch.setattr("emptychair.cli.serve.lan_address", lambda: None)
    assert "on no network" in greeting("--lan")[1]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGINT to send")
def test_a_users_bot_plays_and_ctrl_c_keeps_the_game(serve, tmp_path):
    (tmp_path / "mine.py").write_text(FIRST)
    arguments = ["--database", tmp_path / "new/games.db", "--bot", f"{tmp_path}/mine.py:First"]
    server = serve(*arguments, log_level="INFO", bot_seconds=PATIENCE)
    player = server.visitor()
    assert player.get("/healthz").json() == {"status": "ok"}
    room = player.create(seats=[{"bot": "First"}], pace="instant", start=True)
    table = player.connect(room)
    play_out([table], random.Random(0), stop=lambda: table.version > 2 and table.my_move)
    assert [entry["why"] for entry in table.log if entry["seat"] == 1] == [None] * 4
    server.process.send_signal(signal.SIGINT)
    assert server.process.wait(PATIENCE) == 0
    assert f"Room {room['id'][:6]} began a game of tamna" in server.log
    assert not re.search(f"Traceback|{room['id']}", server.log)

    without_it = serve(*arguments[:2]).visitor(token=player.token).connect(room)
    assert without_it.position == table.position
    play_out([without_it], random.Random(0), stop=lambda: without_it.position["turn"] > 2)


@pytest.mark.parametrize(
    ("arguments", "environment", "cause"),
    [
        ("--port 70000", {}, "--port"),
        ("--lan --host localhost", {}, "--lan needs an address"),
        ("--bot mine.py", {}, "file.py:Class"),
        ("--bot none.py:Bot", {}, "no bot file"),
        ("--bot mine.py:Hard", {}, "already called Hard"),
        ("", {"STATIC": "~no-such-user"}, "~no-such-user"),
        ("", {"ALLOWED_HOSTS": "http://games.lan"}, "EMPTYCHAIR_ALLOWED_HOSTS"),
        ("--database mysql://somewhere/games", {}, "SQLite or PostgreSQL"),
        ("--database postgresql://here:port/games", {}, "URL cannot be read"),
        ("--database sqlite://", {}, "needs a file"),
        ("--database mine.py", {}, "not a database"),
        ("--database mine.py/games.db", {}, "mine.py"),
        ("--database .", {}, "cannot be opened"),
        ("", {"PUBLIC_URL": "games.invalid"}, "EMPTYCHAIR_PUBLIC_URL"),
        ("", {"PUBLIC_URL": "https://games.invalid/under"}, "no path"),
        ("", {"PUBLIC_URL": "https://games.invalid:port"}, "EMPTYCHAIR_PUBLIC_URL"),
        ("", {"ALLOWED_HOSTS": ".example.org"}, "EMPTYCHAIR_ALLOWED_HOSTS"),
        ("", {"WORKERS": "0"}, "EMPTYCHAIR_WORKERS"),
        ("", {"BOT_SECONDS": "soon"}, "EMPTYCHAIR_BOT_SECONDS"),
        ("", {"RATE_LIMITS": "maybe"}, "EMPTYCHAIR_RATE_LIMITS"),
        ("", {"LOG_LEVEL": "loud"}, "EMPTYCHAIR_LOG_LEVEL"),
        ("", {"TRUSTED_PROXIES": "the proxy"}, "EMPTYCHAIR_TRUSTED_PROXIES"),
        ("", {"STATIC": "nowhere"}, "EMPTYCHAIR_STATIC"),
    ],
)
@pytest.mark.usefixtures("greeting")
def test_serve_refuses_a_bad_setting(arguments, environment, cause, tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    bot = Path("mine.py")
    bot.write_text(FIRST + "Hard = First\n")
    for name, value in {"PORT": "0", "DATABASE": "games.db", **environment}.items():
        monkeypatch.setenv(f"EMPTYCHAIR_{name}", value)
    assert cause in refusal(capfd, "serve", "--no-browser", *arguments.split())
    assert bot.read_text() == FIRST + "Hard = First\n"


@pytest.mark.parametrize("last_line", ["os._exit(0)", "os.abort()", "sys.exit()"])
@pytest.mark.usefixtures("greeting")
def test_serve_refuses_a_bot_file_that_ends_its_process(last_line, tmp_path, capfd):
    (tmp_path / "mine.py").write_text(f"import os, sys\n{FIRST}\n{last_line}")
    told = refusal(capfd, "serve", "--port", 0, "--bot", f"{tmp_path}/mine.py:First")
    assert "mine.py could not be loaded" in told


@pytest.mark.parametrize(
    "command",
    [
        "serve --port 0 --bot {}/mine.py:First",
        "serve --port 0 --database {}/games.db",
        "serve --port 0 --database sqlite:///{}/games.db",
        "replay {}/game.json",
        "backup {}/copy.db --database games.db",
        "backup --database {}/games.db",
        "reset-password Ann --database {}/games.db",
        "arena tamna {}/mine.py:First easy",
        "arena tamna easy easy --records {}/records",
        "arena tamna easy easy --plot {}/plot.svg",
        "arena tamna exec:{}/bot easy --jobs 1",
        "tournament tamna easy mid --csv {}/games.csv",
        "compare tamna easy mid --records {}/records",
    ],
)
@pytest.mark.skipif(sys.platform == "win32", reason="Windows guesses any user's home folder")
def test_every_path_refuses_a_home_folder_that_is_not_there(command, tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    Path("games.db").touch()
    assert "no home folder ~no-such" in refusal(capfd, *command.format("~no-such-user").split())
    assert list(tmp_path.iterdir()) == [tmp_path / "games.db"]


def test_a_second_server_on_the_same_sqlite_file_is_refused(start, tmp_path, monkeypatch, capfd):
    first = start()
    monkeypatch.chdir(tmp_path)
    told = refusal(capfd, "serve", "--port", 0, "--database", "sqlite:///./games.db")
    assert "Another Empty Chair server is already using" in told
    assert first.visitor().create()["id"]
    first.restart()


def test_a_shared_server_answers_to_its_machines_name_and_a_private_one_does_not(
    greeting, monkeypatch
):
    answered = []
    monkeypatch.setattr("socket.gethostname", lambda: "Kitchen.example")
    monkeypatch.setattr(
        "emptychair.cli.serve._greet", lambda _, server, lan: answered.append(server.settings)
    )
    greeting("--lan")
    monkeypatch.setenv("EMPTYCHAIR_ALLOWED_HOSTS", "Games.lan, *.example.org")
    greeting()
    assert {"kitchen", "kitchen.local", "kitchen.example"} <= set(answered[0].allowed_hosts)
    assert answered[1].allowed_hosts == ("games.lan", "*.example.org")


@pytest.mark.parametrize(
    ("given", "sent"),
    [
        ("https://\uac8c\uc784.invalid:443/", "https://xn--o79al52c.invalid"),
        ("HTTPS://Games.invalid.:8443", "https://games.invalid:8443"),
        ("http://[::1]:80", "http://[::1]"),
    ],
)
def test_the_public_address_is_kept_as_browsers_send_it(greeting, monkeypatch, given, sent):
    monkeypatch.setenv("EMPTYCHAIR_PUBLIC_URL", given)
    assert f"Others join at {sent}\n" in greeting()[1]


def test_reset_password_leaves_another_programs_database_alone(tmp_path, capfd):
    file = tmp_path / "notes.db"
    with closing(sqlite3.connect(file)) as notes:
        notes.execute("CREATE TABLE notes (text)")
    before = file.read_bytes()
    assert "not Empty Chair's" in refusal(capfd, "reset-password", "Ann", "--database", file)
    assert file.read_bytes() == before


def test_serve_says_when_its_port_is_taken(shared_server, tmp_path, capfd):
    told = refusal(
        capfd, "serve", "--port", shared_server.port, "--database", tmp_path / "games.db"
    )
    assert f"Port {shared_server.port} is in use" in told


def test_a_postgresql_that_does_not_answer_is_named_without_its_password(capfd):
    pytest.importorskip("psycopg")
    url = f"postgresql://test:sesame@127.0.0.1:{free_port()}/games"
    told = refusal(capfd, "serve", "--port", 0, "--database", url)
    assert ("cannot be opened" in told, "sesame" in told) == (True, False)


def test_postgresql_without_its_driver_names_the_extra(monkeypatch, capfd):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    url = f"postgresql://127.0.0.1:{free_port()}/games"
    assert "[postgresql]" in refusal(capfd, "serve", "--port", 0, "--database", url)


def test_a_backup_made_during_play_opens_with_the_game_in_it(start, tmp_path):
    server, copy = start(), tmp_path / "copy.db"
    player = server.visitor()
    table = player.connect(player.create(start=True))
    play_out([table], random.Random(0), stop=lambda: table.version > 20)
    before = table.version
    with ThreadPoolExecutor() as threads:
        command = ["backup", str(copy), "--database", server.settings.database]
        copying = threads.submit(run, command)
        play_out([table], random.Random(0), stop=copying.done)
    assert copying.result() == 0
    restored = start(database=str(copy)).visitor().connect(table.room)
    assert restored.version >= before
    assert [entry["seat"] for entry in restored.log[:before]] == [
        entry["seat"] for entry in table.log[:before]
    ]


def test_a_backup_never_replaces_a_file_and_leaves_nothing_when_it_fails(tmp_path, capfd):
    source, text, folder = tmp_path / "games.db", tmp_path / "notes.txt", tmp_path / "backups"
    text.write_text("These notes are no database. " * 10)
    folder.mkdir()
    assert "no database" in refusal(capfd, "backup", folder, "--database", source)
    with closing(sqlite3.connect(source)) as connection:
        connection.execute("CREATE TABLE rooms (id)")
    assert "already exists" in refusal(capfd, "backup", source, "--database", source)
    for nowhere in (f"{folder}/none/copy.db", f"{folder}/none/"):
        assert "no folder" in refusal(capfd, "backup", nowhere, "--database", source)
    assert "not be copied" in refusal(capfd, "backup", folder, "--database", text)
    assert "pg_dump" in refusal(capfd, "backup", folder, "--database", "postgresql:///games")
    assert not list(folder.iterdir())
    assert run(["backup", str(folder), "--database", str(source)]) == 0
    (dated,) = folder.iterdir()
    assert re.fullmatch(r"emptychair-\d{8}-\d{6}\.db", dated.name)


def test_reset_password_gives_a_new_one_and_signs_the_account_out(start, database, capfd):
    server = start(database=database, sweep_seconds=0.1)
    member = server.visitor().sign_up("한라 Ann")
    table = member.connect(member.create())
    assert "no account" in refusal(capfd, "reset-password", "Bo", "--database", database)
    assert run(["reset-password", "한라  ann", "--database", database]) == 0
    new = {"name": "한라 Ann", "password": capfd.readouterr().out.split()[-1]}
    assert farewell(table.socket) == ("no_session", 4401)
    guest = server.visitor()
    old = new | {"password": "open sesame"}
    assert guest.refusal("POST", "/api/account/sign-in", old) == "wrong_password"
    assert guest.ok("POST", "/api/account/sign-in", new)["account"] == "한라 Ann"


@pytest.mark.parametrize("game", ["tamna", "vale"])
def test_replay_verifies_a_live_games_chance_against_its_first_hash(
    shared_server, tmp_path, capfd, game
):
    player, file = shared_server.visitor(), tmp_path / "game.json"
    table = player.connect(player.create(game, seats=[{"bot": "random"}], start=True))
    promised = table.room["secret_hash"]
    assert table.room["secret"] is None
    play_out([table], random.Random(0))
    record = player.ok("GET", f"/api/rooms/{table.room['id']}/record")
    assert record["secret"] == table.room["secret"]
    file.write_text(json.dumps(record))
    assert run(["replay", str(file)]) == 0
    assert re.search(f"Every outcome is verified.*\n.*{promised}", capfd.readouterr().out)

    drawn = [move for move in record["moves"] if "outcome" in move]
    drawn[0]["outcome"] = next(m["outcome"] for m in drawn if m["outcome"] != drawn[0]["outcome"])
    file.write_text(json.dumps(record))
    assert run(["replay", str(file)]) == 2
    assert "does not follow from the secret" in capfd.readouterr().err


def test_the_client_on_the_protocols_page_plays_a_game(shared_server):
    code = re.search(r"```python\n(.*?)```", PROTOCOL, re.DOTALL)[1]
    command = [sys.executable, "-c", code, shared_server.url]
    done = subprocess.run(command, capture_output=True, text=True, timeout=5 * PATIENCE)
    assert "'winners'" in done.stdout, done.stderr
