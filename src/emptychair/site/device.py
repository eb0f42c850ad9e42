"""What the routes work on: this device's store, and the tables that this tab has in memory."""

import secrets
from collections.abc import Callable

from emptychair.live.agenda import Timing
from emptychair.live.changes import Change
from emptychair.live.starting import Randomness, RoomMaker
from emptychair.site.store import Store, new_id
from emptychair.site.table import Table


class Device:
    def __init__(
        self,
        store: Store,
        announce: Callable[[str], None],
        timing: Timing,
        randomness: Randomness = secrets.token_bytes,
    ) -> None:
        self.store = store
        self.announce = announce
        self.tables: dict[str, Table] = {}
        self._timing = timing
        self.randomness = randomness

    def _keep(self, room_id: str) -> Table:
        """Return a room's table, and let go of the others that no page shows."""
        table = self.tables.get(room_id) or Table(room_id, self.store, self._timing, self.announce)
        self.tables = {key: kept for key, kept in self.tables.items() if kept.viewers}
        self.tables[room_id] = table
        return table

    async def table(self, room_id: str) -> Table:
        """Return a room's table, up to date."""
        table = self._keep(room_id)
        await table.catch_up()
        self.tables[room_id] = table
        return table

    async def create(self, make: Callable[[RoomMaker], Change]) -> Table:
        person, wins = await self.store.person(), await self.store.counted_wins()
        first = make(RoomMaker(person, wins, self.randomness))
        table = self._keep(new_id())
        await table.begin(first)
        return table
