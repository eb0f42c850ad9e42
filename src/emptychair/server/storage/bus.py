"""Notes between the server processes that share a PostgreSQL database, by LISTEN and NOTIFY.

A note only prompts a process to read the store, or tells who is connected. No move depends on it.
"""

import asyncio
import json
import threading
from collections.abc import Callable
from typing import Any

import sqlalchemy as sa

from emptychair.live.refusal import StoreError
from emptychair.server.storage.database import Database, cause_of, log, new_id

_CHANNEL = "emptychair"
_ROOMS_A_NOTE = 200  # a payload holds 8,000 bytes

Note = dict[str, Any]


class Bus:
    """Does nothing on SQLite, which has one process."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._process = new_id()
        self._stopped = threading.Event()
        self._outbox: list[Note] = []
        self._sender: asyncio.Task[None] | None = None

    def announce(self, connection: sa.Connection, serials: list[tuple[str, int]]) -> None:
        """Announce changes when the transaction that holds them commits."""
        if self._database.shared:
            for first in range(0, len(serials), _ROOMS_A_NOTE):
                self._notify(connection, {"changed": serials[first : first + _ROOMS_A_NOTE]})

    def post(self, note: Note) -> None:
        """Send a note soon, after those posted before it."""
        if self._database.shared and not self._stopped.is_set():
            self._outbox.append(note)
            if self._sender is None or self._sender.done():
                self._sender = asyncio.create_task(self._send())

    async def _send(self) -> None:
        def work(connection: sa.Connection) -> None:
            for note in notes:
                self._notify(connection, note)

        while self._outbox and not self._stopped.is_set():
            notes = list(self._outbox)
            try:
                await self._database.write(work)
                del self._outbox[: len(notes)]
            except StoreError:
                del self._outbox[:-1000]
                await asyncio.sleep(1)

    def _payload(self, note: Note) -> str:
        return json.dumps({"from": self._process, **note})

    def _notify(self, connection: sa.Connection, note: Note) -> None:
        connection.execute(sa.select(sa.func.pg_notify(_CHANNEL, self._payload(note))))

    def listen(self, hear: Callable[[Note], None], beat_seconds: float) -> None:
        """Call `hear` on this loop with each other process's notes, heartbeats included.

        It is given `{"resumed": True}` whenever notes may have been missed.
        """
        if not self._database.shared:
            return
        loop = asyncio.get_running_loop()

        def deliver(note: Note) -> None:
            if note.get("from") != self._process and not self._stopped.is_set():
                loop.call_soon_threadsafe(hear, note)

        def run() -> None:
            lost = False
            while not self._stopped.is_set():
                try:
                    self._listen(deliver, beat_seconds)
                except Exception as error:
                    if not lost and not self._stopped.is_set():
                        log.warning("Lost the other processes' news: %s", cause_of(error))
                    lost = True
                    self._stopped.wait(beat_seconds / 2)

        threading.Thread(target=run, name="bus", daemon=True).start()

    def _listen(self, deliver: Callable[[Note], None], beat_seconds: float) -> None:
        pooled = self._database.engine.raw_connection()
        driver: Any = pooled.driver_connection
        pooled.detach()
        with driver:
            driver.autocommit = True
            driver.execute(f"LISTEN {_CHANNEL}")
            deliver({"resumed": True})
            while not self._stopped.is_set():
                driver.execute("SELECT pg_notify(%s, %s)", [_CHANNEL, self._payload({})])
                for notice in driver.notifies(timeout=beat_seconds):
                    deliver(json.loads(notice.payload))

    def close(self) -> None:
        self._stopped.set()
