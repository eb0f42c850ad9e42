"""Carries out a table's agenda: bots' moves, timers, and stand-ins.

Every process that has one of the table's players connected does so. Where two race, the store's
version check keeps one move, so no process needs a lease and none is missed when it dies.
"""

import asyncio
import logging
import weakref
from collections.abc import Callable
from contextlib import suppress
from typing import Final, Protocol

from emptychair.core.bot import Decision
from emptychair.live import duties, thinking
from emptychair.live.agenda import Agenda, Duty
from emptychair.live.bots import SeatedBots, bot_at
from emptychair.live.changes import Change, moved
from emptychair.live.game import LiveGame
from emptychair.live.refusal import RefusalError
from emptychair.live.room import LiveRoom
from emptychair.live.state import RoomState
from emptychair.server.tables.alarms import TICK_SECONDS, on_tick
from emptychair.server.tables.attendance import Attendance
from emptychair.server.tables.services import Services

log = logging.getLogger("emptychair")


_EARLY_SECONDS: Final = 0.002  # by which a timer may ring too soon


class DrivenTable(Protocol):
    """What a driver needs from its table."""

    room: LiveRoom
    attendance: Attendance
    label: str
    doubtful: bool

    async def catch_up(self) -> None: ...

    async def act(self, on: LiveGame, make: Callable[[RoomState], Change]) -> None: ...


class Driver:
    def __init__(self, table: DrivenTable, services: Services) -> None:
        self.agenda = Agenda(services.settings)
        self._owner = weakref.ref(table)  # with no cycle, a table is freed as soon as it is let go
        self._services = services
        self._loop = asyncio.get_running_loop()
        self._next: Duty | None = None
        self._allowed = 0.0  # for a bot to think, and so how early its duty begins
        self._ready: tuple[LiveGame, int, Decision] | None = None  # a quick bot's next move
        self._seated = SeatedBots()
        self._alarm: float | None = None  # when it is set for
        self._task: asyncio.Task[None] | None = None
        self._held_until = 0.0
        self._stopped = False

    @property
    def _table(self) -> DrivenTable:
        table = self._owner()
        assert table is not None
        return table

    def review(self) -> None:
        """Plan afresh. Call it whenever the game, the room or who is connected has changed."""
        table, now = self._table, self._loop.time()
        room, attendance = table.room, table.attendance
        self.agenda.review(room, attendance.present, now)
        ours = attendance.local == attendance.present or room.state.players_among(attendance.local)
        self._next = duty = self.agenda.next if ours else None
        self._allowed = 0
        if duty is not None and duty.kind == "bot":
            slow = self._services.bots.in_worker(room.running_game(), bot_at(room.state, duty.seat))
            self._allowed = thinking.allowance(self._services.settings, duty.seconds, slow=slow)
            if not slow and duty.due > now + 2 * TICK_SECONDS:
                self._allowed = 0
                # Frames go out on the loop's next turn, and must not wait for a bot's thinking.
                self._loop.call_soon(self._loop.call_soon, self._think_ahead, room, duty.seat)
        self._arm()

    def _think_ahead(self, room: LiveRoom, seat: int) -> None:
        """Ask a quick bot long before its move is due, while its game is still in the CPU cache."""
        live = room.running_game()
        if self._decided(live, seat) is None and seat in live.game.to_move:
            with suppress(Exception):  # it is asked again when due, and then covered for
                chosen = self._seated.ask(live, seat, bot_at(room.state, seat))
                self._ready = (live, seat, chosen) if isinstance(chosen, Decision) else None

    def _decided(self, live: LiveGame, seat: int) -> Decision | None:
        ready = self._ready
        return ready[2] if ready and ready[0] is live and ready[1] == seat else None

    def restart_clocks(self, hold: float = 0) -> None:
        """Give back the time that an outage took, and do nothing for `hold` seconds."""
        self.agenda.reset()
        self._held_until = self._loop.time() + hold
        self.review()

    def stop(self) -> None:
        self._stopped = True
        self._arm()
        if self._task is not None and self._task is not asyncio.current_task():
            self._task.cancel()

    def _arm(self) -> None:
        if self._alarm is not None:
            self._services.alarms.cancel(self._alarm, self._wake)
            self._alarm = None
        due = 0 if self._table.doubtful else self._next.due if self._next else None
        if due is not None and self._task is None and not self._stopped:
            self._alarm = max(on_tick(due, self._loop.time()) - self._allowed, self._held_until)
            self._services.alarms.set(self._alarm, self._wake)

    def _wake(self) -> None:
        self._alarm = None
        if self._task is None and (table := self._owner()) is not None:
            self._task = self._loop.create_task(self._run(table))

    async def _run(self, table: DrivenTable) -> None:
        retry = self._services.settings.retry_seconds
        soon = self._loop.time() + TICK_SECONDS + self._allowed
        try:
            if table.doubtful:
                await table.catch_up()
            # A review since the alarm rang may have put a later duty in its place.
            elif self._next is not None and self._next.due <= soon and table.room.live:
                await self._do(table, self._next, table.room.live)
        except RefusalError:
            self.restart_clocks(retry)
        except Exception:
            log.exception("Room %s could not go on", table.label)
            self.restart_clocks(10 * retry)
        finally:
            self._task = None
            self._arm()

    async def _do(self, table: DrivenTable, duty: Duty, live: LiveGame) -> None:
        if duty.kind != "bot":
            await table.act(live, lambda state: duties.carry_out(state, live, duty))
            return
        seat, name = duty.seat, bot_at(table.room.state, duty.seat)
        owner, began = table.room.state.host or table.room.id, self._loop.time()
        due = on_tick(duty.due, began)
        try:
            if (ready := self._decided(live, seat)) is None:
                ready, seconds = await self._services.bots.decide(
                    live, seat, name, self._seated, self._allowed, owner
                )
                due = max(due, began + seconds)
            chosen, self._ready = ready, None
            if due > began + _EARLY_SECONDS:
                await self._services.alarms.until(due)
            async with self._services.bot_lane:
                await table.act(live, lambda s: moved(s, live, seat, chosen.move, chosen.why))
        except RefusalError:
            raise
        except Exception:
            log.exception("The bot %s failed in room %s", name, table.label)
            await self._services.alarms.until(due)
            await table.act(live, lambda state: duties.cover_for_bot(state, live, seat))
