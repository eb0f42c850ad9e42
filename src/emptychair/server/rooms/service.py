"""Making, finding, starting and leaving rooms."""

import asyncio
from collections.abc import Callable

from emptychair.core.record import read_record
from emptychair.core.registry import game_spec
from emptychair.core.words import Message
from emptychair.live import changes, requests, seating, starting
from emptychair.live.changes import Change
from emptychair.live.refusal import RefusalError, StoreError
from emptychair.live.starting import RoomMaker
from emptychair.live.state import RoomState, Visitor
from emptychair.server.protocol.bodies import NewRoom
from emptychair.server.storage import listings, people, states
from emptychair.server.storage.change_log import Write
from emptychair.server.storage.database import is_id
from emptychair.server.tables.cache import Tables
from emptychair.server.tables.long_work import aside
from emptychair.server.tables.services import Services
from emptychair.server.tables.starter import update_default_bot
from emptychair.server.tables.table import Table

_UNLOADABLE = ("no_room", "damaged_game")  # a room whose changes are lost loads as none
_CANNOT_JOIN = ("room_full", "started", "removed", *_UNLOADABLE)
_RACES = 50


class Rooms:
    def __init__(self, services: Services, tables: Tables) -> None:
        self._services = services
        self._settings = services.settings
        self._read = services.database.read
        self._tables = tables
        self._matching = asyncio.Lock()

    async def _counted_wins(self, visitor: str | None) -> int:
        return await self._read(lambda connection: people.counted_wins(connection, visitor)) or 0

    async def _check_quota(self, caller: Visitor) -> None:
        limit = self._settings.rooms_per_visitor
        if await self._read(lambda c: listings.count_unfinished(c, caller.id)) >= limit:
            raise RefusalError(429, "too_many_rooms", limit=limit)

    async def _maker(self, caller: Visitor) -> RoomMaker:
        await self._check_quota(caller)
        wins = await self._counted_wins(caller.id)
        return RoomMaker(caller, wins, self._settings.randomness, self._services.bots.custom)

    async def create(self, caller: Visitor, wanted: NewRoom) -> Table:
        maker = await self._maker(caller)
        return await self._tables.create(maker.new_room(wanted.model_dump()))

    async def practice(self, caller: Visitor, game: str) -> Table:
        return await self._tables.create((await self._maker(caller)).practice(game))

    async def play_on(self, caller: Visitor, content: bytes, upto: int, seat: int) -> Table:
        maker = await self._maker(caller)
        first = await aside(lambda: maker.play_on(read_record(content), upto, seat))
        return await self._tables.create(first)

    async def quick_play(self, caller: Visitor, game: str) -> Table:
        game, seconds = game_spec(game).name, self._settings.listed_seconds
        # One at a time, so that two who ask together meet.
        async with self._matching:
            for room_id in await self._read(lambda c: listings.joinable(c, game, seconds)):
                try:
                    return await self.join(await self._tables.get(room_id), caller, invited=False)
                except RefusalError as error:
                    if error.code not in _CANNOT_JOIN:
                        raise
            return await self._tables.create((await self._maker(caller)).quick(game))

    async def open(self, room_id: str) -> Table:
        """Return a room's table, with its default level up to date if it has not started."""
        table = await self._tables.get(room_id)
        if table.state.status == "open":
            await self.edit(table, lambda state: None)
        return table

    async def edit(self, table: Table, edit: Callable[[RoomState], None]) -> Table:
        """Apply `edit` to a draft of the room's state, and store that."""

        async def decide() -> Change | None:
            state = table.state.draft()
            edit(state)
            if state.status == "open":
                await update_default_bot(state, self._services)
            return changes.edited(table.state, state)

        await table.change(decide)
        return table

    async def join(self, table: Table, caller: Visitor, *, invited: bool = True) -> Table:
        if table.state.seat_of(caller.id) is None:
            await self._check_quota(caller)
        return await self.edit(table, lambda state: seating.join(state, caller, invited=invited))

    async def start(self, table: Table, caller: Visitor) -> Table:
        await table.starter.start(table, caller)
        return table

    async def _loaded(self, room_id: str) -> Table | None:
        """Return a room's table, or `None` if it is damaged or gone."""
        try:
            return await self._tables.get(room_id)
        except RefusalError as error:
            if error.code not in _UNLOADABLE:
                raise
            return None

    async def stored_state(self, room_id: str) -> RoomState | None:
        """Return a room's state without loading its game, or `None` if that is damaged."""
        return (await self._read(lambda connection: states.latest(connection, room_id)))[0]

    async def _change_stored(
        self, room_id: str, decide: Callable[[RoomState], Change | None]
    ) -> bool:
        """Change a room's state without loading its game. Return false if the state is damaged."""
        if not is_id(room_id):
            raise RefusalError(404, "no_room")
        for _ in range(_RACES):
            state, serial = await self._read(lambda connection: states.latest(connection, room_id))
            if state is None or (change := decide(state)) is None:
                return state is not None
            if await self._services.change_log.append(Write.of(room_id, serial + 1, change)):
                if self._tables.in_memory(room_id):
                    await self._loaded(room_id)  # so that it catches up
                return True
        raise StoreError

    async def hand_over(self, room_id: str, old: str, new: str | None, name: str | None) -> None:
        """Pass a visitor's place to another, or rename it. No game is replayed for this."""

        def decide(before: RoomState) -> Change | None:
            state = before.draft()
            if new == old or new is None or None in (state.seat_of(old), state.seat_of(new)):
                seating.hand_over(state, old, new, name)
            return changes.edited(before, state)

        async def decide_at_table() -> Change | None:
            return decide(table.state) if table else None

        # A table in play has a queue for its changes, and would win every race from outside it.
        table = await self._loaded(room_id) if self._tables.in_memory(room_id) else None
        if table is not None:
            await table.change(decide_at_table)
        elif not await self._change_stored(room_id, decide) and new != old:
            await self._services.database.write(lambda c: states.drop_player(c, room_id, old))

    async def leave(self, room_id: str, visitor: str) -> None:
        """Give up a seat, even in a room that is damaged."""

        async def decide() -> Change | None:
            change = requests.leave(table.room, visitor) if table else None
            if change and change.state and change.state.status == "open":
                await update_default_bot(change.state, self._services)  # the host may be new
            return change

        if (table := await self._loaded(room_id)) is not None:
            await table.change(decide)
        elif not await self._change_stored(room_id, lambda s: requests.leave_unplayed(s, visitor)):
            await self._services.database.write(lambda c: states.drop_player(c, room_id, visitor))

    async def expire(self, room_id: str, status: str) -> None:
        """Delete an abandoned room. A recorded game is resigned instead, to keep its record."""
        table = await self._loaded(room_id)
        state = await self.stored_state(room_id) if table is None else table.state
        if (table and table.attendance.present) or (state and state.status != status):
            return
        if state is not None and state.recorded and status == "playing":
            for visitor in filter(None, state.visitors):
                await self.leave(room_id, visitor)
        elif table is not None:
            await self.delete(table)
        else:
            await self._services.database.write(lambda c: states.delete(c, room_id))

    async def delete(self, table: Table) -> None:
        async def decide() -> Change:
            return Change(closes=True)

        await table.change(decide)

    async def rematch(self, table: Table, caller: Visitor, *, same_setup: bool = False) -> Table:
        """Join the room that follows this one, or make it."""
        starting.check_rematch(table.state, caller)
        setup = table.room.running_game().game.setup() if same_setup else None
        async with self._matching:
            while True:
                known = table.state.rematch
                if known is not None and (following := await self._follow(known, caller)):
                    return following
                maker = await self._maker(caller)
                following = await self._tables.create(maker.rematch(table.state, setup))

                def link(
                    state: RoomState, known: str | None = known, new: str = following.id
                ) -> None:
                    state.rematch = new if state.rematch == known else state.rematch

                if (await self.edit(table, link)).state.rematch == following.id:
                    return following
                await self.delete(following)  # another process made one first

    async def _follow(self, room_id: str, caller: Visitor) -> Table | None:
        """Join a rematch, or say why not. Return `None` if it has closed or ended."""
        table = await self._loaded(room_id)
        if table is None or table.state.status == "finished":
            return None
        try:
            return await self.join(table, caller)
        except RefusalError as error:
            if error.code not in ("started", "room_full", "removed"):
                raise
            reason = Message(f"refusal.rematch.{error.code}")
            raise RefusalError(error.status, error.code, reason) from None
