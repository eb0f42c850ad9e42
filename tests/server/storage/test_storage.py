"""A store that fails, and databases from other versions."""

import asyncio
import random
import sqlite3
import time
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from emptychair import Record
from emptychair.core.errors import EmptyChairError
from emptychair.live.changes import Change
from emptychair.live.refusal import StoreError
from emptychair.server.storage.change_log import Write
from emptychair.server.storage.database import Database
from emptychair.server.storage.schema import changes, metadata
from tests.server.harness import until
from tests.server.players import play_out
from tests.server.positions import can_build_road, rich

FIRST_RELEASE = Path(__file__).parents[1] / "first_release.sql"


@contextmanager
def locked(server):
    with server.context.database.engine.connect() as other:
        shared = server.context.database.shared
        other.exec_driver_sql("LOCK changes IN SHARE MODE" if shared else "BEGIN IMMEDIATE")
        yield


def on_every_connection(server, statement):
    database = server.context.database
    sa.event.listen(database.engine, "checkout", lambda link, *_: link.execute(statement))
    if not database.shared:
        server.call(database.execute(statement, ()))  # it keeps a connection outside the pool


@contextmanager
def full(server):
    """Leave a SQLite database no room for another change, as a full disk would."""
    with closing(sqlite3.connect(server.settings.database, isolation_level=None)) as other:
        other.execute("CREATE TABLE ballast (data)")
        other.execute(
            "CREATE TRIGGER heavy AFTER INSERT ON changes "
            "BEGIN INSERT INTO ballast VALUES (zeroblob(20000)); END"
        )
        (most,) = other.execute("PRAGMA page_count").fetchone()
    on_every_connection(server, f"PRAGMA max_page_count = {most}")
    yield
    on_every_connection(server, "PRAGMA max_page_count = 1000000")


def refused_while(trouble, server):
    player = server.visitor()
    table = player.connect(server.stage(rich(), {0: player}))
    with trouble(server):
        before = server.stored()
        refusal = table.ask("move", move="buy", id="again")
        assert refusal["code"] == "store_unavailable"
        assert "locked, full or away" in refusal["text"]
        assert player.refusal("POST", "/api/practice") == "store_unavailable"
        assert (player.connect(table.room).version, server.stored()) == (0, before)
    assert table.play("buy", id="again").version == 1


def test_a_move_is_refused_while_the_database_is_locked(start, database, caplog):
    server = start(database=database)
    shorten_waits(server)
    refused_while(locked, server)
    assert "The database is unavailable" in caplog.text


def shorten_waits(server):
    """Give up on a lock sooner, without lowering the patience with a slow disk."""
    shared = server.context.database.shared
    on_every_connection(server, "SET lock_timeout = 100" if shared else "PRAGMA busy_timeout = 100")


def test_a_move_is_refused_while_the_database_is_full(server, caplog):
    refused_while(full, server)
    assert "disk is full" in caplog.text


def test_bots_wait_for_the_store_and_go_on_by_themselves(server, caplog):
    player = server.visitor()
    room = server.stage(can_build_road(), {1: player})
    with full(server):
        table = player.connect(room)
        until(lambda: "unavailable" in caplog.text)
        assert table.sync().version == 0
    table.until(lambda: table.my_move)


def test_a_timer_does_not_run_out_on_someone_who_cannot_move(server, caplog):
    player = server.visitor()
    room = server.stage(rich(), {0: player}, timer=1)
    with full(server):
        table = player.connect(room)
        until(lambda: "unavailable" in caplog.text)
        expired = time.monotonic()
        table.wait_for("table")
        table.until(lambda: table.timer_began() > expired and table.table["clocks"][0]["seconds"])
        assert table.version == 0


def test_a_move_whose_serial_is_taken_does_not_fail_the_rest_of_its_batch(server):
    async def append_both():
        return await asyncio.gather(*[log.append(write) for write in writes])

    log, change = server.context.tables._services.change_log, Change({"undo": True})
    first, second = (server.stage(rich(), {0: server.visitor()}) for _ in range(2))
    writes = [Write.of(first, 2, change), Write.of(second, 2, change)]
    assert server.call(log.append(writes[0]))
    assert server.call(append_both()) == [False, True]


def test_a_move_that_was_stored_though_its_answer_was_lost_is_applied_once(server, monkeypatch):
    player, execute = server.visitor(), server.context.database.execute
    table = player.connect(server.stage(rich(), {0: player}))

    async def unanswered(*arguments):
        await execute(*arguments)
        raise StoreError

    with monkeypatch.context() as patch:
        patch.setattr(server.context.database, "execute", unanswered)
        assert table.ask("move", move="buy", id="once")["code"] == "store_unavailable"
    table.until(lambda: table.version == 1)
    assert table.play("buy", id="once", version=0).version == 1


@pytest.mark.parametrize("data", ['{"entry": {"seat": 0, "move": "roll"}}', '{"undo": 1}', "{"])
def test_a_damaged_game_is_refused_and_the_others_go_on(server, caplog, data):
    player = server.visitor()
    damaged, sound = (server.stage(rich(), {0: player}) for _ in range(2))
    with server.context.database.writing() as connection:
        connection.execute(changes.insert(), {"room": damaged, "serial": 2, "data": data})
    assert player.refusal("GET", f"/api/rooms/{damaged}") == "damaged_game"
    assert f"Room {damaged[:6]} does not replay" in caplog.text
    player.connect(sound).play("buy")


def test_the_migrations_build_the_schema(database):
    with closing(Database(database)) as store, store.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_database_from_a_newer_version_is_refused_untouched(database):
    def contents():
        with store.engine.connect() as connection:
            version = connection.exec_driver_sql("SELECT * FROM alembic_version").all()
            tables = sa.inspect(connection).get_table_names()
        store.engine.dispose()
        return version, tables, store.shared or Path(database).read_bytes()

    with closing(Database(database)) as store:
        with store.writing() as connection:
            connection.exec_driver_sql("UPDATE alembic_version SET version_num = 'later'")
            connection.exec_driver_sql("DROP TABLE companions")
        before = contents()
        with pytest.raises(EmptyChairError, match="from a newer version"):
            Database(database)
        assert contents() == before


def test_a_database_of_the_first_release_opens_whole(start, tmp_path):
    """The fixture is never regenerated: it stands for the databases that hosts already have."""
    with closing(sqlite3.connect(tmp_path / "games.db")) as connection:
        connection.executescript(FIRST_RELEASE.read_text("utf-8"))
    player = start(sweep_seconds=3600).visitor()  # or its old games would expire
    me = player.ok("POST", "/api/account/sign-in", {"name": "한라", "password": "open sesame"})
    assert (me["account"], me["counted_wins"]) == ("한라", 1)

    (won,) = player.ok("GET", "/api/profile")["history"]
    record = Record.from_json(player.ok("GET", won["record"]))
    assert (won["outcome"], won["counted"], record.secret is not None) == ("won", True, True)
    assert record.replay().result.scores == won["scores"] == [8, 2]

    mine = {(game["game"], game["kind"]): game for game in player.ok("GET", "/api/lobby")["mine"]}
    companion = f"/api/companions/{mine['vale', 'companion']['id']}"
    assert player.ok("GET", f"{companion}/record")["steps"][-2:] == ["score 4", "end"]
    player.ok("POST", f"{companion}/undo", {"id": "new", "version": 4})

    tamna, vale = (player.connect(mine[game, "standard"]) for game in ("tamna", "vale"))
    assert (tamna.version, len(tamna.log), vale.version) == (149, 147, 26)
    assert [line["text"] for line in tamna.chat] == ["좋은 게임!"]
    assert tamna.ask("undo")["type"] == "ack"
    for table in (tamna, vale):
        play_out([table], random.Random(0))
        ended = Record.from_json(player.ok("GET", f"/api/rooms/{table.room['id']}/record"))
        assert ended.replay().result.to_json() == table.result
