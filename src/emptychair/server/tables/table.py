"""A room in memory. Each change is stored first, then adopted, then sent out."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from emptychair.core.reason import Reason
from emptychair.live import changes as steps
from emptychair.live.changes import Change
from emptychair.live.frames import room_view, table_frame
from emptychair.live.game import LiveGame, LoggedMove
from emptychair.live.refusal import RefusalError, StoreError
from emptychair.live.room import RoomState
from emptychair.server.protocol.frames import ChatFrame, ChatLine, RoomFrame
from emptychair.server.settings import Settings
from emptychair.server.storage import people
from emptychair.server.storage.bus import Bus
from emptychair.server.storage.change_log import ChangeLog, Write
from emptychair.server.storage.database import Database
from emptychair.server.tables.attendance import Attendance
from emptychair.server.tables.driver import Driver
from emptychair.server.tables.viewer import Viewer
from emptychair.server.workers.bots import Bots

T = TypeVar("T")

log = logging.getLogger("emptychair")

_CHAT_LINES = 100
_RACES = 50  # lost in a row to other processes, before a change is given up
_BOTS_AT_ONCE = 16
_STRIDE = 10  # entries replayed between two turns of the loop


@dataclass(frozen=True)
class Services:
    settings: Settings
    database: Database
    change_log: ChangeLog
    bus: Bus
    bots: Bots
    # Bots queue here when the server is behind, so that people's moves wait for few of theirs.
    bot_lane: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(_BOTS_AT_ONCE))


async def _gathered(items: Iterable[T]) -> list[T]:
    """Run through a long replay without holding up the other tables."""
    found = []
    for item in items:
        found.append(item)
        if len(found) % _STRIDE == 0:
            await asyncio.sleep(0)
    return found


class Table:
    state: RoomState  # set by the first change, before anyone else is handed the table

    def __init__(self, room_id: str, services: Services) -> None:
        self.id = room_id
        self.label = room_id[:6]  # for logs: the whole id lets its reader in
        self.serial = 0
        self.play: LiveGame | None = None
        self.requests: set[str] = set()
        self.doubtful = False  # a write failed, and may or may not have been stored
        self.closed = False
        self.attendance = Attendance(room_id, services.bus)
        self.driver = Driver(self, services)
        self._services = services
        self._chat: deque[ChatLine] = deque(maxlen=_CHAT_LINES)
        self._lock = asyncio.Lock()
        self._host_alarm: asyncio.TimerHandle | None = None
        self._host_gone = False

    @property
    def version(self) -> int:
        return 0 if self.play is None else self.play.version

    @property
    def busy(self) -> bool:
        return bool(self.attendance.viewers) or self._lock.locked()

    def players_among(self, visitors: Collection[str]) -> set[int]:
        """Return the seats of those `visitors` who have not resigned."""
        places = enumerate(self.state.places)
        return {seat for seat, place in places if place.visitor in visitors and not place.resigned}

    def can_start(self, visitor: str) -> bool:
        if self.state.status != "open" or self.state.seat_of(visitor) is None:
            return False
        return visitor == self.state.host or self._host_gone

    # Changing.

    async def change(self, decide: Callable[[], Awaitable[Change | None]]) -> None:
        """Store and adopt what `decide` returns. It is asked again after losing a race."""
        async with self._lock:
            if self.doubtful:
                await self._catch_up()
            for _ in range(_RACES):
                self._check_exists()
                step = await decide()
                if step is None:
                    return
                if await self._store(step):
                    return
                await self._catch_up()
            raise StoreError

    async def act(
        self, on: LiveGame, seat: int, move: object, why: Reason | str | None = None
    ) -> None:
        """Make one of the server's own moves, unless the game has moved on from `on`."""

        async def decide() -> Change | None:
            return await self.step(seat, move, why) if self.play is on else None

        await self.change(decide)

    async def step(self, seat: int, move: object, why: Reason | str | None = None) -> Change:
        """Return the step of a move. A counted win is part of it, so is stored exactly once."""
        assert self.play is not None
        step = steps.moved(self.state, self.play, seat, move, why)
        winner = step.state.countable_winner() if step.state else None
        if step.state is not None and winner is not None:
            wins = await self._services.database.read(lambda c: people.counted_wins(c, winner))
            step.state.counted_win = None if wins is None else wins + 1
        return step

    async def _store(self, step: Change) -> bool:
        write = Write(self.id, self.serial + 1, step.change, step.state, step.closes)
        try:
            if not await self._services.change_log.append(write):
                return False
            await self._adopt([step], step.state)
        except BaseException:
            if self.serial and not self.closed:
                self.doubtful = True
                self.driver.restart_clocks(self._services.settings.retry_seconds)
            raise
        if "deal" in step.change:
            log.info("Room %s began a game of %s", self.label, self.state.game)
        elif "entry" in step.change and self.state.result is not None:
            log.info("Room %s ended its game: %s", self.label, self.state.result.ending)
        if step.closes:
            self.close()
        return True

    async def catch_up(self, serial: int | None = None) -> None:
        """Adopt what the store has and this table lacks, unless it has reached `serial`."""
        async with self._lock:
            if serial is None or self.serial < serial:
                await self._catch_up()

    async def _catch_up(self) -> None:
        try:
            found = await self._services.change_log.read(self.id, self.serial)
            if found is None or not (found[1] or self.serial):
                self.close()
                return
            state, changes = found
            reread = await _gathered(self._reread(changes))
        except StoreError:
            raise
        except (ValueError, LookupError) as error:
            log.error("Room %s does not replay: %s", self.label, error)
            raise RefusalError(409, "damaged_game") from error
        was_doubtful, self.doubtful = self.doubtful, False
        if reread:
            await self._adopt(reread, state if any("state" in c for c in changes) else None)
        elif was_doubtful:
            self.driver.review()
            self._send_tables(self.attendance.viewers)

    def _reread(self, changes: list[dict[str, Any]]) -> Iterable[Change]:
        play = self.play
        for change in changes:
            step = steps.reread(change, play)
            play = step.play or play
            yield step

    def _check_exists(self) -> None:
        if self.closed:
            raise RefusalError(404, "no_room")

    async def _adopt(self, adopted: list[Change], state: RoomState | None) -> None:
        before = play = self.play
        keep, told = before.length if before else 0, list[LoggedMove]()
        for step in adopted:
            play = step.play or play
            if step.told is not None:
                told.append(step.told)
            elif step.play is not None and told:
                told.pop()
            elif step.play is not None:
                keep = step.play.length
        viewers = self.attendance.viewers
        # Signing in passes a seat to an account, which may have been watching.
        reseated = before and state and state.visitors != self.state.visitors
        ended = play and play is not before and play.game.result
        if play and viewers and (not before or ended or reseated):
            keep, told = 0, await _gathered(play.story())

        # Nothing waits from here on, so no viewer meets a table that is half changed.
        lines = []
        for step in adopted:
            self.serial += 1
            if "request" in step.change:
                self.requests.add(step.change["request"])
            if "chat" in step.change:
                lines.append(ChatLine(number=self.serial, **step.change["chat"]))
        self._chat.extend(lines)
        self.play = play
        if state is not None:
            self.state = state
            self._count()
        clocks = (self.driver.paused, self.driver.clocks)
        self.driver.review()

        if state is not None or (before and play and before.game.playing != play.game.playing):
            self._send_rooms()
        if play is not before or reseated:
            self._send_tables(viewers, keep, told)
        elif clocks != (self.driver.paused, self.driver.clocks):
            self._send_tables(viewers)
        if lines:
            frame = ChatFrame(replace=False, lines=lines).model_dump_json()
            for viewer in viewers:
                viewer.send(frame)

    # Viewers.

    async def admit(self, viewer: Viewer) -> None:
        """Send a new connection everything, and from then on each change."""
        async with self._lock:
            self._check_exists()
            watching = self.state.seat_of(viewer.visitor.id) is None
            if (
                watching
                and self.attendance.spectators >= self._services.settings.spectators_per_room
            ):
                raise RefusalError(429, "too_many_sockets")
            story = await _gathered(self.play.story()) if self.play else []
            self.attendance.viewers.add(viewer)
            self.attendance_changed(newcomer=viewer)
            viewer.send(ChatFrame(replace=True, lines=list(self._chat)).model_dump_json())
            self._send_tables([viewer], 0, story)

    def dismiss(self, viewer: Viewer) -> None:
        if viewer in self.attendance.viewers:
            self.attendance.viewers.remove(viewer)
            self.attendance_changed()

    def attendance_changed(self, newcomer: Viewer | None = None, *, outage: bool = False) -> None:
        clocks = (self.driver.paused, self.driver.clocks)
        self._count()
        if outage:
            self.driver.restart_clocks()
        else:
            self.driver.review()
        self._send_rooms()
        if clocks != (self.driver.paused, self.driver.clocks):
            self._send_tables(self.attendance.viewers - {newcomer})

    def resend(self, viewer: Viewer) -> None:
        self._send_tables([viewer])

    def _count(self) -> None:
        """Count who is here, and watch for a host who leaves the others waiting to start."""
        self.attendance.count(self.state)
        present = self.attendance.present
        # A Quick player should not have to wait out a host who left before they came.
        awaited = self.state.status == "open" and (present or self.state.public)
        if awaited and self.state.host not in present:
            seconds, loop = self._services.settings.away_seconds, asyncio.get_running_loop()
            self._host_alarm = self._host_alarm or loop.call_later(seconds, self._miss_host)
        elif self._host_alarm is not None:
            self._host_alarm.cancel()
            self._host_alarm, self._host_gone = None, False

    def _miss_host(self) -> None:
        self._host_gone = True
        self._send_rooms()

    def _send_rooms(self) -> None:
        for viewer in self.attendance.viewers:
            room = room_view(self, viewer.visitor.id, viewer.address)
            viewer.send(RoomFrame(room=room).model_dump_json())

    def _send_tables(
        self, viewers: Iterable[Viewer], keep: int | None = None, told: Sequence[LoggedMove] = ()
    ) -> None:
        if self.play is None:
            return
        keep = self.play.length if keep is None else keep
        frames: dict[int | None, str] = {}
        for viewer in viewers:
            seat = self.state.seat_of(viewer.visitor.id)
            if seat not in frames:
                frames[seat] = table_frame(self, seat, keep, told)
            viewer.send(frames[seat])

    def close(self) -> None:
        """Take the table out of play, and turn its viewers away."""
        self.closed, self.doubtful = True, False
        self.driver.stop()
        for viewer in self.attendance.viewers:
            viewer.dismiss(RefusalError(404, "no_room"))
