"""The tables in this process's memory, kept in step with the other processes."""

import asyncio
import contextlib
import time
from collections.abc import Coroutine, Iterator
from typing import Any

from emptychair.live.changes import Change
from emptychair.live.refusal import RefusalError
from emptychair.server.storage import people
from emptychair.server.storage.bus import Note
from emptychair.server.storage.database import is_id, new_id
from emptychair.server.tables.services import Services
from emptychair.server.tables.table import Table
from emptychair.server.tables.viewer import Viewer

_MISSED_BEATS = 3  # after which a process is taken for dead


class Tables:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._tables: dict[str, Table] = {}
        self._heard: dict[str, float] = {}  # when each other process last spoke
        self._tasks: set[asyncio.Task[None]] = set()

    def __iter__(self) -> Iterator[Table]:
        return iter([table for table in self._tables.values() if table.room.serial])

    async def get(self, room_id: str) -> Table:
        """Return a room's table, up to date with the store."""
        if not is_id(room_id):
            raise RefusalError(404, "no_room")
        table = self._tables.get(room_id)
        if table is None:
            table = self._tables[room_id] = Table(room_id, self._services)
        table.attendance.last_attended = time.monotonic()
        loading = not table.room.serial
        await table.catch_up()
        if table.closed:
            self._tables.pop(room_id, None)
            raise RefusalError(404, "no_room")
        if loading:
            table.attendance.tell(ask=True)
        return table

    def in_memory(self, room_id: str) -> bool:
        return room_id in self._tables

    async def create(self, first: Change) -> Table:
        async def decide() -> Change:
            return first

        table = Table(new_id(), self._services)
        await table.change(decide)
        return self._tables.setdefault(table.id, table)

    def evict_idle(self) -> None:
        cutoff = time.monotonic() - self._services.settings.idle_seconds
        for table in list(self._tables.values()):
            if not table.busy and table.attendance.last_attended < cutoff:
                table.stop()
                del self._tables[table.id]

    def viewers(self) -> list[Viewer]:
        return [viewer for table in self for viewer in table.attendance.viewers]

    async def check_sessions(self, visitor: str | None = None) -> None:
        """Close the sockets, of one visitor or of all, whose sessions have ended."""
        viewers = [viewer for viewer in self.viewers() if visitor in (None, viewer.visitor.id)]
        hashes = {viewer.visitor.session for viewer in viewers}
        if hashes:
            live = await self._services.database.read(lambda c: people.live_sessions(c, hashes))
            for viewer in viewers:
                if viewer.visitor.session not in live:
                    viewer.dismiss(RefusalError(401, "no_session"))

    async def sessions_ended(self, visitor: str) -> None:
        self._services.bus.post({"sessions": visitor})
        self._in_background(self.check_sessions(visitor))

    def hear(self, note: Note) -> None:
        """Act on a note from another process, or on the bus's own note that it has reconnected."""
        process = note.get("from")
        if process is not None:
            known = process in self._heard
            self._heard[process] = time.monotonic()
        if process is None or not known:
            for table in self:
                table.attendance.tell(ask=True)
                if process is None:  # the database was away, for the players too
                    table.attendance_changed(outage=True)
                    self._in_background(self._follow(table, None))
        for room, serial in note.get("changed", ()):
            if room in self._tables:
                self._in_background(self._follow(self._tables[room], serial))
        if "sessions" in note:
            self._in_background(self.check_sessions(note["sessions"]))
        named = self._tables.get(note.get("room", ""))
        if named is not None and named.room.serial and process is not None:
            named.attendance.hear(process, note["seated"], note["spectators"])
            named.attendance_changed()
            if note["ask"]:
                named.attendance.tell()

    async def _follow(self, table: Table, serial: int | None) -> None:
        try:
            await table.catch_up(serial)
        except RefusalError:
            if table.room.serial:
                table.doubtful = True
                table.driver.restart_clocks(self._services.settings.retry_seconds)

    def forget_dead_processes(self) -> None:
        cutoff = time.monotonic() - _MISSED_BEATS * self._services.settings.heartbeat_seconds
        for process in [process for process, heard in self._heard.items() if heard < cutoff]:
            del self._heard[process]
            for table in self:
                table.attendance_changed(outage=table.attendance.forget(process))

    def _in_background(self, work: Coroutine[Any, Any, None]) -> None:
        async def run() -> None:
            # A check that the store refuses now is made again by the next sweep.
            with contextlib.suppress(RefusalError):
                await work

        task = asyncio.create_task(run())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def close(self) -> None:
        for table in self._tables.values():
            table.stop()
        for task in self._tasks:
            task.cancel()
