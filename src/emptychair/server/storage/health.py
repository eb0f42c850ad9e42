"""Finding out whether the database would store a move just now."""

import asyncio

import sqlalchemy as sa

from emptychair.server.storage.database import Database, new_id
from emptychair.server.storage.schema import visitors

_PROBE_BYTES = 16 * 1024  # several pages, so that a full file cannot find room in a half-empty one


def _write_and_erase(connection: sa.Connection) -> None:
    probe = new_id()
    connection.execute(visitors.insert().values(id=probe, name=" " * _PROBE_BYTES, seen=0))
    connection.execute(visitors.delete().where(visitors.c.id == probe))


class Health:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._probe: asyncio.Task[None] | None = None

    async def check(self) -> None:
        """Commit a no-op write, or raise `StoreError`. Concurrent callers share one write."""
        if self._probe is None or self._probe.done():
            self._probe = asyncio.create_task(self._database.write(_write_and_erase))
        await asyncio.shield(self._probe)
