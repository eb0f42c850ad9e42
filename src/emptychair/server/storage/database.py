"""Opening the database, and running transactions off the server's loop."""

import asyncio
import logging
import math
import re
import secrets
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import platformdirs
import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy.exc import ArgumentError, DBAPIError, SQLAlchemyError

from emptychair.core.errors import EmptyChairError
from emptychair.live.refusal import StoreError

T = TypeVar("T")

log = logging.getLogger("emptychair")

_MIGRATION_LOCK = 0x45_43_48_41_49_52  # any number that other programs are unlikely to take


def new_id() -> str:
    """Return 96 random bits, as they appear in a link."""
    return secrets.token_urlsafe(12)


def is_id(text: str) -> bool:
    return re.fullmatch(r"[\w-]{16}", text, re.ASCII) is not None


def locate(database: str | None) -> sa.URL:
    """Read a PostgreSQL URL, a SQLite URL or a file's path. The default is in the data folder."""
    if not database:
        database = str(platformdirs.user_data_path("emptychair", False) / "emptychair.db")
    if "://" not in database:
        return sa.URL.create("sqlite", database=str(Path(database).expanduser()))
    try:
        url = sa.make_url(database)
    except (ArgumentError, ValueError):
        raise EmptyChairError("The database's URL cannot be read.") from None
    backend = url.get_backend_name()
    if backend in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if backend != "sqlite":
        raise EmptyChairError(f"The database must be SQLite or PostgreSQL, not '{backend}'.")
    if url.database in (None, "", ":memory:"):
        raise EmptyChairError("A SQLite database needs a file, as in sqlite:///games.db.")
    return sa.URL.create("sqlite", database=url.database)


def _sqlite_engine(url: sa.URL, seconds: float) -> sa.Engine:
    path = Path(str(url.database))
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(0o600)  # it holds the secrets of running games
    # The driver's own transactions start late and leave out DDL, so `writing` begins them.
    engine = sa.create_engine(url, connect_args={"timeout": seconds, "isolation_level": None})

    @sa.event.listens_for(engine, "connect")
    def prepare(connection: sqlite3.Connection, _: object) -> None:
        # Each move rewrites a page of its room's, so small pages mean less to flush. Only a new
        # file takes the size.
        connection.execute("PRAGMA page_size = 1024")
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA synchronous = FULL")
        # In pages. A checkpoint holds up a commit, and 1,000 tables fill the default in a second.
        connection.execute("PRAGMA wal_autocheckpoint = 4000")

    return engine


def _postgresql_engine(url: sa.URL, seconds: float) -> sa.Engine:
    milliseconds = round(seconds * 1000)
    waits = {"connect_timeout": max(2, round(seconds)), "tcp_user_timeout": 3 * milliseconds}
    try:
        # Named, since a database made under the C locale would otherwise hand back bytes.
        engine = sa.create_engine(
            url, pool_pre_ping=True, connect_args=waits, client_encoding="utf8"
        )
    except ImportError:
        raise EmptyChairError(
            "PostgreSQL needs its driver: install Empty Chair with the extra [postgresql]."
        ) from None

    @sa.event.listens_for(engine, "connect")
    def prepare(connection: Any, _: object) -> None:
        connection.execute("SELECT set_config('lock_timeout', %s, false)", [str(milliseconds)])
        connection.commit()

    return engine


def cause_of(error: Exception) -> str:
    """Return the driver's own first line, without the statement and its values."""
    return str(error.orig if isinstance(error, DBAPIError) else error).strip().partition("\n")[0]


class Database:
    """An open database at this version's schema. Opening raises `EmptyChairError`."""

    def __init__(self, database: str | None, seconds: float = 3) -> None:
        url = locate(database)
        self.shared = url.get_backend_name() == "postgresql"
        self.name = url.set(drivername="postgresql", query={}) if self.shared else url.database
        self.engine = (_postgresql_engine if self.shared else _sqlite_engine)(url, seconds)
        self._seconds = seconds
        self._threads = ThreadPoolExecutor(4, "store")
        self._change_log_thread = ThreadPoolExecutor(1, "change_log")
        self._turn = threading.Lock()
        self._complained = -math.inf
        try:
            self._migrate()
        except SQLAlchemyError as error:
            self.close()
            cause = cause_of(error)
            raise EmptyChairError(f"The database {self.name} cannot be opened: {cause}") from None
        except EmptyChairError:
            self.close()
            raise

    def _migrate(self) -> None:
        config = Config()
        scripts = Path(__file__).parent / "migrations"
        config.set_main_option("script_location", str(scripts).replace("%", "%%"))
        known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
        with self.writing() as connection:
            if self.shared:
                connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
                connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            if not known.issuperset(MigrationContext.configure(connection).get_current_heads()):
                raise EmptyChairError(
                    f"The database {self.name} is from a newer version of Empty Chair, and has "
                    "been left as it is. Upgrade Empty Chair, or name another with --database."
                )
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
        if not self.shared:
            with self.engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")

    @contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        """Open a transaction on this thread."""
        if self.shared:
            with self.engine.begin() as connection:
                yield connection
            return
        # SQLite's own waiting is a sleep and a retry, which a busy change log would starve.
        if not self._turn.acquire(timeout=self._seconds):
            raise sa.exc.TimeoutError("database is locked")
        try:
            with self.engine.begin() as connection:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
                yield connection
        finally:
            self._turn.release()

    async def read(self, work: Callable[[sa.Connection], T]) -> T:
        """Run queries on a thread, or raise `StoreError`."""
        return await self._run(self._threads, self.engine.connect, work)

    async def write(self, work: Callable[[sa.Connection], T], *, change_log: bool = False) -> T:
        """Run a transaction on a thread, or raise `StoreError`. The change log has its own."""
        threads = self._change_log_thread if change_log else self._threads
        return await self._run(threads, self.writing, work)

    async def _run(
        self, threads: ThreadPoolExecutor, connect: Any, work: Callable[[sa.Connection], T]
    ) -> T:
        def run() -> T:
            with connect() as connection:
                return work(connection)

        try:
            async with asyncio.timeout(4 * self._seconds):
                return await asyncio.wrap_future(threads.submit(run))
        except (SQLAlchemyError, TimeoutError) as error:
            lost_a_race = isinstance(error, sa.exc.IntegrityError)
            if not lost_a_race and time.monotonic() > self._complained + 10:
                self._complained = time.monotonic()
                log.error("The database is unavailable: %s", cause_of(error) or "no answer")
            raise StoreError from error

    def close(self) -> None:
        for threads in (self._threads, self._change_log_thread):
            threads.shutdown(cancel_futures=True)
        self.engine.dispose()
