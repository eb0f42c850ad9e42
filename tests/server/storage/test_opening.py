"""Naming a database, and the ones that are refused."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sa

from emptychair.core.errors import EmptyChairError
from emptychair.server.storage import upgrade
from emptychair.server.storage.database import Database
from emptychair.server.storage.location import locate, name_of
from tests.arena.runs import refusal
from tests.server.postgresql import free_port


@pytest.mark.parametrize(
    ("text", "file"),
    [
        ("sqlite:///~/x.db", Path.home() / "x.db"),
        ("~/x.db", Path.home() / "x.db"),
        ("sqlite+pysqlite:///x.db", Path("x.db")),
        ("C:\\ann@home\\x.db", Path("C:\\ann@home\\x.db")),
        ("postgres.db", Path("postgres.db")),
        ("level=hard games.db", Path("level=hard games.db")),
    ],
)
def test_a_sqlite_file_is_found(text, file):
    assert locate(text) == file


@pytest.mark.parametrize(
    ("text", "password"),
    [
        ("host=a,b port=1,2 dbname=games password=sesame", "sesame"),
        (" password = 'ses ame://' host=a,b port=1,2 dbname=games", "ses ame://"),
        ("postgresql://ann:sesame@a:1,b:2/games", "sesame"),
        ("postgres://a:1,b:2/games?password=sesame", "sesame"),
        ("postgresql+psycopg://ann:ses/a%40me?@a:1,b:2/games", "ses/a@me?"),
    ],
)
def test_postgresqls_own_forms_are_read_and_named_without_the_password(text, password):
    pytest.importorskip("psycopg")
    found = locate(text)
    expected = {"host": "a,b", "port": "1,2", "dbname": "games", "password": password}
    assert expected.items() <= found.items()
    assert ("games" in name_of(found), "ses" in name_of(found)) == (True, False)


@pytest.mark.parametrize(
    "text",
    [
        "hots=here password=sesame",
        "host=here password='sesame",
        "Host=here;Password=sesame",
        "dbname=games;password=sesame port={port} host=127.0.0.1",
        "dbname=games,password=sesame port={port} host=127.0.0.1",
        "postgresql:/ann:sesame@here/games",
        "postgres//ann:sesame@here/games",
        "ann:sesame@here/games",
        "postgresql://ann:ses@me@here/games",
        "postgresql://ann:sesame@[here/games",
        "host=127.0.0.1 port={port} password=sesame",
    ],
)
def test_a_bad_one_makes_no_file_and_prints_no_password(text, tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    told = refusal(capfd, "serve", "--port", 0, "--database", text.format(port=free_port()))
    assert ("ses" in told, list(tmp_path.iterdir())) == (False, [])


def test_of_several_hosts_the_one_that_answers_is_used(postgresql, start):
    found = locate(postgresql.new_database())
    ports = f"{free_port()},{found['port']}"
    text = f"host=127.0.0.1,127.0.0.1 port={ports} user=test dbname={found['dbname']}"
    assert start(database=text).visitor().create()["id"]


@pytest.mark.parametrize("encoding", ["LATIN1", "SQL_ASCII"])
def test_postgresql_must_be_utf_8_unless_it_already_holds_games(
    postgresql, encoding, monkeypatch, caplog
):
    url = postgresql.new_database(encoding)
    with pytest.raises(EmptyChairError, match=f"is in {encoding}.*UTF-8"):
        Database(url)
    with monkeypatch.context() as first_release:
        first_release.setattr(upgrade, "_check_encoding", lambda *_, **__: None)
        Database(url).close()
    Database(url).close()
    assert "need UTF-8" in caplog.text


@pytest.mark.parametrize("rows", [[], ["3f2a9c"]])
def test_another_programs_database_is_refused_and_left_alone(database, rows):
    url = database.replace("postgresql:", "postgresql+psycopg:")
    engine = sa.create_engine(url if "://" in url else f"sqlite:///{url}", poolclass=sa.NullPool)
    with engine.begin() as connection:
        connection.exec_driver_sql("CREATE TABLE alembic_version (version_num TEXT)")
        for row in rows:
            connection.exec_driver_sql(f"INSERT INTO alembic_version VALUES ('{row}')")
    with pytest.raises(EmptyChairError, match="another program's alembic_version"):
        Database(database)
    assert sa.inspect(engine).get_table_names() == ["alembic_version"]


def test_a_sqlite_that_is_too_old_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 31, 1))
    with pytest.raises(EmptyChairError, match=r"SQLite 3\.31\.1.*3\.35\.0 or later"):
        Database(str(tmp_path / "games.db"))
    assert not list(tmp_path.iterdir())


def test_sqlite_flushes_through_a_macs_disk_cache(tmp_path):
    with closing(Database(str(tmp_path / "games.db"))) as store, store.writing() as connection:
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1
