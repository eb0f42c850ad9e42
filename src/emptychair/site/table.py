"""One room in one tab. Each change is stored first, then adopted, then shown.

Every tab that shows a game plays its bots' moves. Where two race, the store keeps one change, and
the other tab reads it, as two server processes do.
"""

import asyncio
import json
import logging
import time
from collections.abc import Callable, Sequence
from contextlib import suppress

from emptychair.core.bot import Decision
from emptychair.core.errors import EmptyChairError
from emptychair.core.words import Message
from emptychair.live import bots, changes, duties, frames, requests, thinking
from emptychair.live.agenda import Agenda, Duty, Timing
from emptychair.live.changes import Change
from emptychair.live.game import LiveGame, LoggedMove
from emptychair.live.refusal import RefusalError, as_refusal
from emptychair.live.room import LiveRoom
from emptychair.live.state import RoomState
from emptychair.site.store import DAMAGE, PERSON, DamagedError, Json, Store, StoredRoom

log = logging.getLogger("emptychair")

Viewer = Callable[[Json], None]  # sends a frame to the page

_RETRY_SECONDS = 2  # between a bot's tries while the storage fails


class Table:
    def __init__(
        self, room_id: str, store: Store, timing: Timing, announce: Callable[[str], None]
    ) -> None:
        """`announce` tells the other tabs of a room that has changed."""
        self.room = LiveRoom(room_id)
        self.viewers: set[Viewer] = set()
        self._store = store
        self._announce = announce
        self._timing = timing
        self._agenda = Agenda(timing)
        self._bots = bots.SeatedBots()
        self._lock = asyncio.Lock()
        self._touched = 0.0
        self._replanned = asyncio.Event()
        self._driver: asyncio.Task[None] | None = None

    def shown(self) -> Json:
        """Return the `Room` that the page sees."""
        return frames.room_body(self.room, PERSON, frames.Audience([PERSON]), "", local_only=True)

    # Changing.

    async def begin(self, first: Change) -> None:
        await self._commit(first)

    async def change(self, decide: Callable[[], Change | None]) -> None:
        """Store and adopt what `decide` returns. It is asked again after losing a race."""
        async with self._lock:
            await self._catch_up()
            while (change := decide()) is not None and not await self._commit(change):
                await self._catch_up()

    async def edit(self, edit: Callable[[RoomState], None]) -> None:
        """Apply `edit` to a draft of the room's state, and store that."""

        def decide() -> Change | None:
            state = self.room.state.draft()
            edit(state)
            return changes.edited(self.room.state, state)

        await self.change(decide)

    async def catch_up(self) -> None:
        """Adopt what the store has and this table lacks."""
        await self.change(lambda: None)

    async def _commit(self, change: Change) -> bool:
        if change.countable_winner is not None:
            change.count_win(await self._store.counted_wins())
        over = self.room.serial and self.room.state.result  # a finished game keeps its date
        touched = self._touched if over else time.time()
        stored = StoredRoom(self.room.id, change.state or self.room.state, touched)
        if not await self._store.append(stored, self.room.serial + 1, change.to_json()):
            return False
        self._touched = touched
        self._announce(self.room.id)
        self._adopt([change], change.state)
        return True

    async def _catch_up(self) -> None:
        found = await self._store.room(self.room.id, self.room.serial)
        if found is None:
            raise RefusalError(404, "no_room", Message("site.error.no_game"))
        stored, news = found
        try:
            reread = list(self.room.reread(news))
        except DAMAGE as error:
            log.error("A stored game does not replay: %s", error)
            raise DamagedError from error
        self._touched = stored.touched
        if reread:
            self._adopt(reread, stored.state if any("state" in c for c in news) else None)

    def _adopt(self, adopted: list[Change], state: RoomState | None) -> None:
        update, clocks = self.room.prepare(adopted, state), self._agenda.clocks
        self.room.adopt(update)
        self._review()
        for viewer in self.viewers:
            if update.room_frame:
                viewer({"type": "room", "room": self.shown()})
            if update.resend_log:
                viewer(self._whole_table())
            elif update.table_frame or clocks != self._agenda.clocks:
                viewer(self._table(update.keep, update.log))

    # Viewers.

    def admit(self, viewer: Viewer) -> None:
        self.viewers.add(viewer)
        self._review()
        viewer({"type": "room", "room": self.shown()})
        viewer(self._whole_table())

    def dismiss(self, viewer: Viewer) -> None:
        self.viewers.discard(viewer)
        self._review()

    async def answer(self, text: str, viewer: Viewer) -> None:
        """Carry out one of the page's frames."""
        frame = json.loads(text)
        if frame["type"] == "ping":
            with suppress(RefusalError):
                await self.catch_up()  # a tab that was frozen has missed the others' news
            viewer(frames.pong_frame(self.room))
            return
        try:
            person = await self._store.person()
            await self.change(lambda: requests.change_for(self.room, person, frame))
        except EmptyChairError as error:
            viewer(frames.refused_frame(as_refusal(error), frame["id"]))
        else:
            viewer(frames.ack_frame(self.room, frame["id"]))

    def _whole_table(self) -> Json:
        return self._table(0, list(self.room.running_game().whole_log()))

    def _table(self, keep: int, logged: Sequence[LoggedMove]) -> Json:
        seat = self.room.state.seat_of(PERSON)
        return frames.table_frame(self.room, self._agenda, time.monotonic(), seat, keep, logged)

    # The agenda.

    def _review(self) -> None:
        self._agenda.review(self.room, [PERSON] if self.viewers else [], time.monotonic())
        self._replanned.set()
        if self._driver is None or self._driver.done():
            self._driver = asyncio.create_task(self._drive())

    async def _drive(self) -> None:
        while (duty := self._agenda.next) is not None:
            self._replanned.clear()
            live, allowed = self.room.running_game(), self._allowance(duty)
            if (seconds := duty.due - allowed - time.monotonic()) > 0:
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._replanned.wait(), seconds)
                continue
            try:
                await self._do(duty, live, allowed)
            except RefusalError:
                await asyncio.sleep(_RETRY_SECONDS)
                self._agenda.reset()
                self._review()

    def _allowance(self, duty: Duty) -> float:
        """Return how long a bot may think, and so how early its duty begins."""
        if duty.kind != "bot":
            return 0
        bot = self.room.running_game().spec.bots.get(bots.bot_at(self.room.state, duty.seat))
        return thinking.allowance(self._timing, duty.seconds, slow=bool(bot and bot.in_worker))

    async def _do(self, duty: Duty, live: LiveGame, allowed: float) -> None:
        async def act(make: Callable[[RoomState], Change]) -> None:
            await self.change(lambda: make(self.room.state) if self.room.live is live else None)

        if duty.kind != "bot":
            await act(lambda state: duties.carry_out(state, live, duty))
            return
        seat, began = duty.seat, time.monotonic()
        try:
            chosen = self._decide(live, seat, allowed)
            shown = began + thinking.seeming(time.monotonic() - began, allowed)
            await asyncio.sleep(max(duty.due, shown) - time.monotonic())
            await act(lambda state: changes.moved(state, live, seat, chosen.move, chosen.why))
        except RefusalError:
            raise
        except Exception:
            log.exception("The bot in seat %s failed", seat)
            await act(lambda state: duties.cover_for_bot(state, live, seat))

    def _decide(self, live: LiveGame, seat: int, allowed: float) -> Decision:
        name = bots.bot_at(self.room.state, seat)
        asked = self._bots.ask(live, seat, name, thinking.search_seconds(allowed))
        if isinstance(asked, Decision):
            return asked
        return bots.read_decision(bots.search(asked))
