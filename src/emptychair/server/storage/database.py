"""Opening the database, and running transactions off the server's loop."""

import asyncio
import logging
import math
import re
import secrets
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import filelock
import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from emptychair.core.errors import EmptyChairError
from emptychair.live.refusal import StoreError
from emptychair.server.storage.location import Parameters, locate, name_of
from emptychair.server.storage.upgrade import upgrade

T = TypeVar("T")

log = logging.getLogger("emptychair")

_OLDEST_SQLITE = (3, 35, 0)  # the first with RETURNING
LOST_RACE = (sa.exc.IntegrityError, sqlite3.IntegrityError)  # as the cause of a `StoreError`


def new_id() -> str:
    """Return 96 random bits, as they appear in a link."""
    return secrets.token_urlsafe(12)


def is_id(text: str) -> bool:
    return re.fullmatch(r"[\w-]{16}", text, re.ASCII) is not None


def _sqlite_engine(path: Path, seconds: float) -> sa.Engine:
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        have, need = (".".join(map(str, v)) for v in (sqlite3.sqlite_version_info, _OLDEST_SQLITE))
        raise EmptyChairError(
            f"This Python has SQLite {have}, and Empty Chair needs {need} or later. "
            "Use a newer Python, or PostgreSQL."
        )
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(0o600)  # it holds the secrets of running games
    url = sa.URL.create("sqlite", database=str(path))
    # The driver's own transactions start late and leave out DDL, so `writing` begins them.
    engine = sa.create_engine(url, connect_args={"timeout": seconds, "isolation_level": None})

    @sa.event.listens_for(engine, "connect")
    def prepare(connection: sqlite3.Connection, _: object) -> None:
        # Each move rewrites a page of its room's, so small pages mean less to flush. Only a new
        # file takes the size.
        connection.execute("PRAGMA page_size = 1024")
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA fullfsync = ON")  # on macOS, `fsync` stops at the disk's cache
        # In pages. A checkpoint holds up a commit, and 1,000 tables fill the default in a second.
        connection.execute("PRAGMA wal_autocheckpoint = 4000")

    return engine


def _postgresql_engine(parameters: Parameters, seconds: float) -> sa.Engine:
    milliseconds = round(seconds * 1000)
    waits = {"connect_timeout": max(2, round(seconds)), "tcp_user_timeout": 3 * milliseconds}
    # The encoding is named, since a database made under the C locale would hand back bytes.
    arguments = {**waits, **parameters, "client_encoding": "utf8"}
    engine = sa.create_engine("postgresql+psycopg://", pool_pre_ping=True, connect_args=arguments)

    @sa.event.listens_for(engine, "connect")
    def prepare(connection: Any, _: object) -> None:
        connection.execute("SELECT set_config('lock_timeout', %s, false)", [str(milliseconds)])
        connection.commit()

    return engine


def cause_of(error: Exception) -> str:
    """Return the driver's own first line, without the statement and its values."""
    return str(error.orig if isinstance(error, DBAPIError) else error).strip().partition("\n")[0]


def _claim(path: Path) -> filelock.BaseFileLock:
    """Take a SQLite file for one server. The system frees the lock however its process ends."""
    lock = filelock.FileLock(f"{path.resolve()}.lock", blocking=False, thread_local=False)
    try:
        lock.acquire()
    except filelock.Timeout:
        raise EmptyChairError(
            f"Another Empty Chair server is already using {path}. Open that one, "
            "or name another file with --database."
        ) from None
    return lock


class Database:
    """An open database at this version's schema. Opening raises `EmptyChairError`.

    Only one that is `serving` can be open on a SQLite file, since servers could not tell each other
    of their moves. One that must be `existing` is refused if it has none of our tables yet.
    """

    def __init__(
        self,
        database: str | None,
        seconds: float = 3,
        *,
        serving: bool = False,
        existing: bool = False,
    ) -> None:
        location = locate(database)
        self.name = name_of(location)
        self.shared = not isinstance(location, Path)
        self._lock = None
        if isinstance(location, Path):
            self.engine = _sqlite_engine(location, seconds)
            self._lock = _claim(location) if serving and location.is_file() else None
        else:
            self.engine = _postgresql_engine(location, seconds)
        self._seconds = seconds
        self._threads = ThreadPoolExecutor(4, "store")
        self._change_log_thread = ThreadPoolExecutor(1, "change_log")
        self._direct: sa.PoolProxiedConnection | None = None  # kept for `execute`
        self._turn = threading.Lock()
        self._complained = -math.inf
        try:
            self._migrate(existing)
        except SQLAlchemyError as error:
            self.close()
            cause = cause_of(error)
            raise EmptyChairError(f"The database {self.name} cannot be opened: {cause}") from None
        except EmptyChairError:
            self.close()
            raise

    def _migrate(self, existing: bool) -> None:
        with self.writing() as connection:
            upgrade(connection, self.name, existing=existing)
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
        with self._in_turn(), self.engine.begin() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    @contextmanager
    def _in_turn(self) -> Iterator[None]:
        # SQLite's own waiting is a sleep and a retry, which a busy change log would starve.
        if not self._turn.acquire(timeout=self._seconds):
            raise sa.exc.TimeoutError("database is locked")
        try:
            yield
        finally:
            self._turn.release()

    async def read(self, work: Callable[[sa.Connection], T]) -> T:
        """Run queries on a thread, or raise `StoreError`."""
        return await self._run(self._threads, self.engine.connect, work)

    async def write(self, work: Callable[[sa.Connection], T], *, change_log: bool = False) -> T:
        """Run a transaction on a thread, or raise `StoreError`. The change log has its own."""
        threads = self._change_log_thread if change_log else self._threads
        return await self._run(threads, self.writing, work)

    async def execute(self, statement: str, values: Sequence[object]) -> None:
        """Commit one SQLite statement on the change log's thread, or raise `StoreError`.

        It goes straight to the driver: SQLAlchemy's pool and transaction would cost more than it.
        """

        def work(_: None) -> None:
            if self._direct is None:
                self._direct = self.engine.raw_connection()
                self._direct.detach()
            self._direct.cursor().execute(statement, values)

        await self._run(self._change_log_thread, self._in_turn, work)

    async def _run(self, threads: ThreadPoolExecutor, connect: Any, work: Callable[[Any], T]) -> T:
        def run() -> T:
            with connect() as connection:
                return work(connection)

        try:
            async with asyncio.timeout(4 * self._seconds):
                return await asyncio.wrap_future(threads.submit(run))
        except (SQLAlchemyError, sqlite3.Error, TimeoutError) as error:
            lost_a_race = isinstance(error, LOST_RACE)
            if not lost_a_race and time.monotonic() > self._complained + 10:
                self._complained = time.monotonic()
                log.error("The database is unavailable: %s", cause_of(error) or "no answer")
            raise StoreError from error

    def close(self) -> None:
        for threads in (self._threads, self._change_log_thread):
            threads.shutdown(cancel_futures=True)
        if self._direct is not None:
            self._direct.close()
        self.engine.dispose()
        if self._lock is not None:
            self._lock.release()
