"""Starts a table's game: when a player asks, or when its countdown ends."""

import asyncio
import weakref
from collections.abc import Awaitable, Callable
from typing import Protocol

from emptychair.live import levels, seating, starting
from emptychair.live.changes import Change
from emptychair.live.gathering import Wait, next_wait
from emptychair.live.refusal import RefusalError
from emptychair.live.room import LiveRoom
from emptychair.live.state import RoomState, Visitor
from emptychair.server.storage import people
from emptychair.server.tables.attendance import Attendance
from emptychair.server.tables.services import Services


class StartedTable(Protocol):
    """What a starter needs from its table."""

    room: LiveRoom
    attendance: Attendance

    async def change(self, decide: Callable[[], Awaitable[Change | None]]) -> None: ...

    def send_rooms(self) -> None: ...


async def update_default_bot(state: RoomState, services: Services) -> None:
    wins = await services.database.read(lambda c: people.counted_wins(c, state.host))
    state.default_bot = levels.default_bot(state.game, wins or 0)


class Starter:
    def __init__(self, table: StartedTable, services: Services) -> None:
        self.wait: Wait | None = None
        self.host_overdue = False  # so any player may start the game
        self._owner = weakref.ref(table)
        self._services = services
        self._alarm: asyncio.TimerHandle | None = None
        self._task: asyncio.Task[None] | None = None

    def review(self, table: StartedTable) -> None:
        """Call it whenever the room's state, or who is connected, has changed."""
        loop, present = asyncio.get_running_loop(), table.attendance.present
        wait = next_wait(self.wait, table.room.state, present, self._services.settings, loop.time())
        if wait is not self.wait:
            self.stop()
            self.wait = wait
            self._alarm = None if wait is None else loop.call_at(wait.due, self._wake)

    def stop(self) -> None:
        if self._alarm is not None:
            self._alarm.cancel()
        self.wait, self.host_overdue = None, False

    async def start(self, table: StartedTable, caller: Visitor) -> None:
        async def decide() -> Change:
            state = table.room.state
            if state.among_strangers and state.seat_of(caller.id) is not None:
                seating.check_open(state)
            if not state.can_start(caller.id, host_overdue=self.host_overdue):
                seating.check_host(state, caller)
            seating.check_open(state)
            return await self._dealt(state.draft())

        await table.change(decide)

    async def _dealt(self, state: RoomState) -> Change:
        await update_default_bot(state, self._services)
        return starting.start(state, self._services.settings.randomness)

    def _wake(self) -> None:
        if (table := self._owner()) is None or self.wait is None:
            return
        if self.wait.kind == "host":
            self.host_overdue = True
            table.send_rooms()
        else:
            self._task = asyncio.create_task(self._end_countdown(table, self.wait))

    async def _end_countdown(self, table: StartedTable, wait: Wait) -> None:
        async def decide() -> Change | None:
            return await self._dealt(table.room.state.draft()) if self.wait is wait else None

        try:
            await table.change(decide)
        except RefusalError:
            if self.wait is wait:  # the store is unavailable
                retry = self._services.settings.retry_seconds
                self._alarm = asyncio.get_running_loop().call_later(retry, self._wake)
