"""Making, finding, starting and leaving rooms."""

import asyncio
from collections.abc import Callable

from emptychair.core.record import Record
from emptychair.core.registry import game_spec
from emptychair.live import changes, levels, requests, seating, starting
from emptychair.live.changes import Change
from emptychair.live.refusal import RefusalError
from emptychair.live.starting import RoomMaker
from emptychair.live.state import RoomKind, RoomState, Visitor
from emptychair.server.protocol.bodies import NewRoom
from emptychair.server.storage import listings, people
from emptychair.server.tables.cache import Tables
from emptychair.server.tables.services import Services
from emptychair.server.tables.table import Table

_CANNOT_JOIN = ("room_full", "started", "removed", "no_room")


class Rooms:
    def __init__(self, services: Services, tables: Tables) -> None:
        self._services = services
        self._settings = services.settings
        self._read = services.database.read
        self._tables = tables
        self._matching = asyncio.Lock()

    async def _counted_wins(self, visitor: str | None) -> int:
        return await self._read(lambda connection: people.counted_wins(connection, visitor)) or 0

    async def _update_default_bot(self, state: RoomState) -> None:
        state.default_bot = levels.default_bot(state.game, await self._counted_wins(state.host))

    async def _check_quota(self, caller: Visitor) -> None:
        limit = self._settings.rooms_per_visitor
        if await self._read(lambda c: listings.count_unfinished(c, caller.id)) >= limit:
            raise RefusalError(429, "too_many_rooms", limit=limit)

    async def _maker(self, caller: Visitor) -> RoomMaker:
        await self._check_quota(caller)
        wins = await self._counted_wins(caller.id)
        return RoomMaker(caller, wins, self._settings.randomness, self._services.bots.custom)

    async def create(self, caller: Visitor, wanted: NewRoom, kind: RoomKind = "standard") -> Table:
        maker = await self._maker(caller)
        return await self._tables.create(maker.new_room(wanted.model_dump(), kind))

    async def practice(self, caller: Visitor) -> Table:
        return await self._tables.create((await self._maker(caller)).practice())

    async def play_on(self, caller: Visitor, record: Record, upto: int, seat: int) -> Table:
        return await self._tables.create((await self._maker(caller)).play_on(record, upto, seat))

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
            return await self.create(caller, NewRoom(game=game, public=True), "quick")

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
                await self._update_default_bot(state)
            return changes.edited(table.state, state)

        await table.change(decide)
        return table

    async def join(self, table: Table, caller: Visitor, *, invited: bool = True) -> Table:
        if table.state.seat_of(caller.id) is None:
            await self._check_quota(caller)
        return await self.edit(table, lambda state: seating.join(state, caller, invited=invited))

    async def start(self, table: Table, caller: Visitor) -> Table:
        async def decide() -> Change:
            state = table.state.draft()
            if not state.can_start(caller.id, host_gone=table.host_gone):
                seating.check_host(state, caller)
            seating.check_open(state)
            await self._update_default_bot(state)
            return starting.start(state, self._settings.randomness)

        await table.change(decide)
        return table

    async def leave(self, table: Table, visitor: str) -> None:
        async def decide() -> Change | None:
            return requests.leave(table.room, visitor)

        await table.change(decide)

    async def delete(self, table: Table) -> None:
        async def decide() -> Change:
            return Change(closes=True)

        await table.change(decide)

    async def rematch(self, table: Table, caller: Visitor) -> Table:
        """Join the room that follows this one, or make it."""
        starting.check_rematch(table.state, caller)
        async with self._matching:
            while True:
                known = table.state.rematch
                if known is not None and (following := await self._follow(known, caller)):
                    return following
                maker = await self._maker(caller)
                following = await self._tables.create(maker.rematch(table.state))

                def link(
                    state: RoomState, known: str | None = known, new: str = following.id
                ) -> None:
                    state.rematch = new if state.rematch == known else state.rematch

                if (await self.edit(table, link)).state.rematch == following.id:
                    return following
                await self.delete(following)  # another process made one first

    async def _follow(self, room_id: str, caller: Visitor) -> Table | None:
        try:
            table = await self.join(await self._tables.get(room_id), caller)
        except RefusalError as error:
            if error.code not in _CANNOT_JOIN:
                raise
            return None
        return None if table.state.status == "finished" else table
