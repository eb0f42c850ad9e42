"""Carries out a table's agenda: bots' moves, timers, and stand-ins.

Every process that has one of the table's players connected does so. Where two race, the store's
version check keeps one move, so no process needs a lease and none is missed when it dies.
"""

import asyncio
import logging
import weakref
from typing import TYPE_CHECKING, Any, Final

from emptychair.core.bot import as_decision
from emptychair.core.history import AWAY, RETURN
from emptychair.core.reason import Reason, StatedReason
from emptychair.core.registry import game_spec, new_bot
from emptychair.core.words import Message
from emptychair.live.agenda import Agenda, Duty
from emptychair.live.game import LiveGame
from emptychair.live.refusal import RefusalError

if TYPE_CHECKING:
    from emptychair.server.tables.table import Services, Table

log = logging.getLogger("emptychair")

_TIMED_OUT: Final = StatedReason(Message("server.why.timer"))
_BOT_FAILED: Final = StatedReason(Message("server.why.failed"))
_LAPSED: Final = StatedReason(Message("server.why.lapsed"))
_CLOCKS: Final = ("turn", "offer", "away")
_TICK_SECONDS: Final = 0.04  # alarms fall on ticks, so that many tables share a waking and a commit


class Driver:
    def __init__(self, table: "Table", services: "Services") -> None:
        self.paused = False
        self.clocks: list[Duty] = []
        self._owner = weakref.ref(table)  # with no cycle, a table is freed as soon as it is let go
        self._services = services
        self._agenda = Agenda(services.settings)
        self._next: Duty | None = None
        self._seated: dict[int, Any] = {}
        self._alarm: asyncio.TimerHandle | None = None
        self._task: asyncio.Task[None] | None = None
        self._held_until = 0.0
        self._stopped = False

    @property
    def _table(self) -> "Table":
        table = self._owner()
        assert table is not None
        return table

    def review(self) -> None:
        """Plan afresh. Call it whenever the game, the room or who is connected has changed."""
        table, duties = self._table, []
        playing = table.state.status == "playing"
        present = table.players_among(table.attendance.present) if playing else set()
        self.paused = playing and not present
        if table.play is not None and present:
            now = asyncio.get_running_loop().time()
            duties = self._agenda.duties(table.state, table.play, present, now)
        else:
            self._agenda.reset()
        self.clocks = [duty for duty in duties if duty.kind in _CLOCKS]
        ours = duties and table.players_among(table.attendance.local)
        self._next = min(duties, key=lambda duty: duty.due) if ours else None
        self._arm()

    def restart_clocks(self, hold: float = 0) -> None:
        """Give back the time that an outage took, and do nothing for `hold` seconds."""
        self._agenda.reset()
        self._held_until = asyncio.get_running_loop().time() + hold
        self.review()

    def stop(self) -> None:
        self._stopped = True
        self._arm()
        if self._task is not None and self._task is not asyncio.current_task():
            self._task.cancel()

    def _arm(self) -> None:
        if self._alarm is not None:
            self._alarm.cancel()
            self._alarm = None
        due = 0 if self._table.doubtful else self._next.due if self._next else None
        if due is not None and self._task is None and not self._stopped:
            loop = asyncio.get_running_loop()
            due = max(due, self._held_until)
            if due > loop.time():
                due += -due % _TICK_SECONDS
            self._alarm = loop.call_at(due, self._wake)

    def _wake(self) -> None:
        self._alarm = None
        if (table := self._owner()) is not None:
            self._task = asyncio.create_task(self._run(table))

    async def _run(self, table: "Table") -> None:
        retry = self._services.settings.retry_seconds
        soon = asyncio.get_running_loop().time() + _TICK_SECONDS
        try:
            if table.doubtful:
                await table.catch_up()
            # A review since the alarm rang may have put a later duty in its place.
            elif self._next is not None and self._next.due <= soon and table.play is not None:
                await self._do(self._next, table.play)
        except RefusalError:
            self.restart_clocks(retry)
        except Exception:
            log.exception("Room %s could not go on", table.label)
            self.restart_clocks(10 * retry)
        finally:
            self._task = None
            self._arm()

    async def _do(self, duty: Duty, play: LiveGame) -> None:
        act, seat, proposer = self._table.act, duty.seat, play.game.proposer()
        if duty.kind == "bot":
            await self._ask_bot(play, seat)
        elif duty.kind in ("return", "away"):
            await act(play, seat, RETURN if duty.kind == "return" else AWAY)
        elif duty.kind == "offer" and proposer is not None:
            await act(play, proposer, "withdraw", _LAPSED)
        elif duty.kind == "decline":
            await act(play, seat, "decline")
        else:
            await self._move_for(play, seat, _TIMED_OUT)

    async def _ask_bot(self, play: LiveGame, seat: int) -> None:
        state = self._table.state
        name = state.places[seat].bot or game_spec(state.game).stand_in
        try:
            decision = await self._services.bots.decide(play, seat, name, self._seated)
            async with self._services.bot_lane:
                await self._table.act(play, seat, decision.move, decision.why)
        except RefusalError:
            raise
        except Exception:
            log.exception("The bot %s failed in room %s", name, self._table.label)
            await self._move_for(play, seat, _BOT_FAILED)

    async def _move_for(self, play: LiveGame, seat: int, why: Reason) -> None:
        game = self._table.state.game
        if play.game.proposer() is not None:
            await self._table.act(play, seat, "decline", why)
            return
        try:
            bot = new_bot(game, game_spec(game).fallback, play.seed(seat, play.length))
            move = as_decision(bot.decide(play.game.view(seat))).move
            await self._table.act(play, seat, move, why)
        except RefusalError:
            raise
        except Exception:
            log.exception("The fallback bot failed in room %s", self._table.label)
            await self._table.act(play, seat, play.game.legal_moves(seat)[0], why)
