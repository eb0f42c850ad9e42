"""A room with its connections. Each change is stored first, then adopted, then sent out."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable, Iterable, Sequence
from typing import Any

import orjson

from emptychair.live import chat
from emptychair.live.agenda import Duty
from emptychair.live.changes import Change
from emptychair.live.frames import Audience, room_body, table_frame
from emptychair.live.game import LiveGame, LoggedMove
from emptychair.live.refusal import RefusalError, StoreError
from emptychair.live.room import LiveRoom
from emptychair.live.state import RoomState
from emptychair.server.protocol.frames import ChatFrame, ChatLine
from emptychair.server.storage.change_log import CHAT_LINES, Write
from emptychair.server.tables.attendance import Attendance
from emptychair.server.tables.driver import Driver
from emptychair.server.tables.logs import Logs, whole_logs
from emptychair.server.tables.long_work import aside, gathered
from emptychair.server.tables.services import Services
from emptychair.server.tables.starter import Starter
from emptychair.server.tables.viewer import Address, Viewer, encode

log = logging.getLogger("emptychair")

_RACES = 50  # lost in a row to other processes, before a change is given up


class Table:
    def __init__(self, room_id: str, services: Services) -> None:
        self.id = room_id
        self.label = room_id[:6]  # for logs: the whole id lets its reader in
        self.room = LiveRoom(room_id)
        self.doubtful = False  # a write failed, and may or may not have been stored
        self.closed = False
        self.attendance = Attendance(room_id, services.bus)
        self.driver = Driver(self, services)
        self.starter = Starter(self, services)
        self._services = services
        self._chat: deque[tuple[int, dict[str, Any]]] = deque(maxlen=CHAT_LINES)  # as stored
        self._fixed: dict[str, orjson.Fragment] = {}  # what never changes in the game's position
        self._lock = asyncio.Lock()

    @property
    def state(self) -> RoomState:
        return self.room.state

    @property
    def busy(self) -> bool:
        return bool(self.attendance.viewers) or self._lock.locked()

    def shown_to(self, visitor: str, address: Address) -> dict[str, Any]:
        """Return the `Room` that a visitor sees."""
        here, wait, overdue = self.attendance, self.starter.wait, self.starter.host_overdue
        shown = None if wait is None or overdue else wait.to_json(asyncio.get_running_loop().time())
        audience = Audience(here.present, here.spectators, overdue, shown)
        return room_body(self.room, visitor, audience, address.room(self.id), address.local_only)

    # Changing.

    async def change(self, decide: Callable[[], Awaitable[Change | None]]) -> None:
        """Store and adopt what `decide` returns. It is asked again after losing a race."""
        async with self._lock:
            if self.doubtful:
                await self._catch_up()
            for _ in range(_RACES):
                self._check_exists()
                change = await decide()
                if change is None:
                    return
                if await self._store(change):
                    return
                await self._catch_up()
            raise StoreError

    async def act(self, on: LiveGame, make: Callable[[RoomState], Change]) -> None:
        """Make one of the server's own moves, unless the game has moved on from `on`."""

        async def decide() -> Change | None:
            return make(self.state) if self.room.live is on else None

        await self.change(decide)

    async def _store(self, change: Change) -> bool:
        write = Write.of(self.id, self.room.serial + 1, change)
        try:
            if not await self._services.change_log.append(write):
                return False
            await self._adopt([change], change.state)
        except BaseException:
            if self.room.serial and not self.closed:
                self.doubtful = True
                self.driver.restart_clocks(self._services.settings.retry_seconds)
            raise
        if "deal" in change.data:
            log.info("Room %s began a game of %s", self.label, self.state.game)
        elif "entry" in change.data and self.state.result is not None:
            log.info("Room %s ended its game: %s", self.label, self.state.result.ending)
        if change.closes:
            self.close()
        return True

    async def catch_up(self, serial: int | None = None) -> None:
        """Adopt what the store has and this table lacks, unless it has reached `serial`."""
        async with self._lock:
            if serial is None or self.room.serial < serial:
                await self._catch_up()

    async def _catch_up(self) -> None:
        try:
            found = await self._services.change_log.read(self.id, self.room.serial)
            if found is None or not (found[1] or self.room.serial):
                self.close()
                return
            state, changes = found
            rereading = self.room.reread(changes)
            # The first change of such a room holds a whole record.
            at_once = state.kind == "play_on" and not self.room.serial
            reread = await (aside(lambda: list(rereading)) if at_once else gathered(rereading))
        except StoreError:
            raise
        except (ValueError, LookupError, TypeError, AttributeError, AssertionError) as error:
            log.error("Room %s does not replay: %s", self.label, error)
            raise RefusalError(409, "damaged_game") from error
        was_doubtful, self.doubtful = self.doubtful, False
        if reread:
            await self._adopt(reread, state if any("state" in c for c in changes) else None)
        elif was_doubtful:
            self.driver.review()
            self._send_tables(self.attendance.viewers)

    def _check_exists(self) -> None:
        if self.closed:
            raise RefusalError(404, "no_room")

    async def _adopt(self, adopted: list[Change], state: RoomState | None) -> None:
        update, viewers = self.room.prepare(adopted, state), self.attendance.viewers
        whole = None
        if update.live and update.resend_log and viewers:
            whole = await whole_logs(update.live, state or self.state, viewers)

        # Nothing waits from here on, so no viewer meets a table that is half changed.
        lines = [
            (change.serial_after(self.room.serial), change.data)
            for change in adopted
            if "chat" in change.data
        ]
        earlier = self._chat_frame(self._chat) if state and viewers and self._chat else None
        self.room.adopt(update)
        if state is not None:
            self._count()
        clocks = self._clocks()
        self.driver.review()

        if update.room_frame:
            self.send_rooms()
        if update.table_frame:
            self._send_tables(viewers, update.keep, update.log, whole)
        elif clocks != self._clocks():
            self._send_tables(viewers)
        if earlier and (reseated := self._chat_frame(self._chat)) != earlier:
            for viewer in viewers:
                viewer.send(reseated)
        if lines:
            self._chat.extend(lines)
            frame = self._chat_frame(lines, replace=False)
            for viewer in viewers:
                viewer.send(frame)

    def _chat_frame(self, said: Iterable[tuple[int, dict[str, Any]]], replace: bool = True) -> str:
        lines = [ChatLine(**chat.shown_line(self.state, *line)) for line in said]
        return ChatFrame(replace=replace, lines=lines).model_dump_json()

    def _clocks(self) -> tuple[bool, list[Duty]]:
        return self.driver.agenda.paused, self.driver.agenda.clocks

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
            live = self.room.live
            whole = await whole_logs(live, self.state, [viewer]) if live else None
            self.attendance.viewers.add(viewer)
            self.attendance_changed(newcomer=viewer)
            viewer.send(self._chat_frame(self._chat))
            self._send_tables([viewer], whole=whole)

    def dismiss(self, viewer: Viewer) -> None:
        if viewer in self.attendance.viewers:
            self.attendance.viewers.remove(viewer)
            self.attendance_changed()

    def attendance_changed(self, newcomer: Viewer | None = None, *, outage: bool = False) -> None:
        clocks = self._clocks()
        self._count()
        if outage:
            self.driver.restart_clocks()
        else:
            self.driver.review()
        self.send_rooms()
        if clocks != self._clocks():
            self._send_tables(self.attendance.viewers - {newcomer})

    def resend(self, viewer: Viewer) -> None:
        self._send_tables([viewer])

    def _count(self) -> None:
        self.attendance.count(self.state)
        self.starter.review(self)

    def send_rooms(self) -> None:
        for viewer in self.attendance.viewers:
            room = self.shown_to(viewer.visitor.id, viewer.address)
            viewer.send(encode({"type": "room", "room": room}))

    def _send_tables(
        self,
        viewers: Iterable[Viewer],
        keep: int | None = None,
        logged: Sequence[LoggedMove] = (),
        whole: Logs | None = None,
    ) -> None:
        if self.room.live is None:
            return
        keep = self.room.live.length if keep is None else keep
        agenda, now = self.driver.agenda, asyncio.get_running_loop().time()
        frames: dict[int | None, str] = {}
        for viewer in viewers:
            seat = self.state.seat_of(viewer.visitor.id)
            if seat not in frames:
                frame = table_frame(self.room, agenda, now, seat, keep, () if whole else logged)
                frame["position"] |= self._fixed or self._encode_fixed(frame["position"])
                frames[seat] = encode(frame | {"keep": 0, "log": whole[seat]} if whole else frame)
            viewer.send(frames[seat])

    def _encode_fixed(self, position: dict[str, Any]) -> dict[str, orjson.Fragment]:
        keys = self.room.running_game().spec.fixed_keys
        self._fixed = {key: orjson.Fragment(encode(position[key])) for key in keys}
        return self._fixed

    def stop(self) -> None:
        self.driver.stop()
        self.starter.stop()

    def close(self) -> None:
        """Take the table out of play, and turn its viewers away."""
        self.closed, self.doubtful = True, False
        self.stop()
        for viewer in self.attendance.viewers:
            viewer.dismiss(RefusalError(404, "no_room"))
