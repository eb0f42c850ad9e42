"""Each room's changes, appended under a version check.

Changes that arrive while one transaction commits all share the next, so a thousand tables cost a
few flushes of the disk and not a thousand.
"""

import asyncio
import json
import time
from dataclasses import dataclass
from typing import Any

import orjson
import sqlalchemy as sa
from sqlalchemy.dialects import postgresql

from emptychair.live.changes import Change
from emptychair.live.refusal import StoreError
from emptychair.live.state import RoomState
from emptychair.server.storage import people
from emptychair.server.storage.bus import Bus
from emptychair.server.storage.database import LOST_RACE, Database
from emptychair.server.storage.schema import changes, players, rooms

CHAT_LINES = 100  # that a table shows
_LARGEST_BATCH = 500
_GATHER_SECONDS = 0.010  # between commits when tables crowd in: a commit costs several moves' work


@dataclass(slots=True)
class Write:
    room: str
    serial: int
    change: dict[str, Any]
    data: str  # the change as JSON
    state: RoomState | None = None
    closes: bool = False  # the room is deleted
    win: Change | None = None  # the change itself, if it is a win that the store must number

    @staticmethod
    def of(room: str, serial: int, change: Change) -> "Write":
        win = None if change.countable_winner is None else change
        stored = change.to_json()
        return Write(room, serial, stored, _encode(stored), change.state, change.closes, win)


class ChangeLog:
    def __init__(self, database: Database, bus: Bus) -> None:
        self._database = database
        self._bus = bus
        self._waiting: list[tuple[Write, asyncio.Future[bool]]] = []
        self._writer: asyncio.Task[None] | None = None
        self._gather_until = 0.0

    async def append(self, write: Write) -> bool:
        """Store a change, unless another took its serial first. Raise `StoreError` if in doubt."""
        stored: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((write, stored))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._drain())
        return await stored

    async def _drain(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            if loop.time() < self._gather_until:
                await asyncio.sleep(self._gather_until - loop.time())
            batch, self._waiting = self._waiting[:_LARGEST_BATCH], self._waiting[_LARGEST_BATCH:]
            await self._settle(batch)
            if 1 < len(batch) + len(self._waiting) < _LARGEST_BATCH:
                self._gather_until = loop.time() + _GATHER_SECONDS

    async def _settle(self, batch: list[tuple[Write, asyncio.Future[bool]]]) -> None:
        # One order in every process, so that two batches cannot deadlock.
        writes = sorted((write for write, _ in batch), key=lambda write: write.room)
        try:
            stored = await self._commit(writes)
        except Exception as error:
            if not isinstance(error.__cause__, LOST_RACE):
                for _, future in batch:
                    if not future.done():
                        future.set_exception(StoreError() if type(error) is StoreError else error)
                return
            # One write lost its room or its serial, and must not take the others with it.
            if len(batch) > 1:
                for item in batch:
                    await self._settle([item])
                return
            stored = []
        won = {id(write) for write in stored}
        for write, future in batch:
            if not future.done():
                future.set_result(id(write) in won)

    async def _commit(self, writes: list[Write]) -> list[Write]:
        if self._database.shared or any(write.state or write.closes for write in writes):
            return await self._database.write(lambda c: self._store(c, writes), change_log=True)
        await self._database.execute(*_insert(writes))  # most batches are only moves
        return writes

    def _store(self, connection: sa.Connection, writes: list[Write]) -> list[Write]:
        for write in writes:
            if write.serial == 1:
                connection.execute(rooms.insert(), {"id": write.room, **_columns(write)})
        taken = (_append_free if self._database.shared else _append_all)(connection, writes)
        stored = []
        for write in writes:
            if (write.room, write.serial) in taken:
                taken.remove((write.room, write.serial))
                stored.append(write)
                _index(connection, write)
        self._bus.announce(connection, [(write.room, write.serial) for write in stored])
        return stored

    async def read(self, room: str, after: int) -> tuple[RoomState, list[dict[str, Any]]] | None:
        """Return a room's state and its changes past the serial `after`, both as of one moment.

        Chat before the last `CHAT_LINES` is left out.
        """

        def work(connection: sa.Connection) -> tuple[RoomState, list[dict[str, Any]]] | None:
            row = connection.execute(_STATE, {"room": room}).first()
            if row is None:
                return None
            found: list[dict[str, Any]] = []
            for serial, data in connection.execute(_SINCE, {"room": room, "after": after}).all():
                change = json.loads(data) | {"serial": serial}
                if change.get("state") and serial > row.serial:
                    break  # written between the two queries
                found.append(change)
            return RoomState.from_json(json.loads(row.state)), found

        return await self._database.read(work)


_APPEND = (
    postgresql.insert(changes).on_conflict_do_nothing().returning(changes.c.room, changes.c.serial)
)
_STATE = sa.select(rooms.c.serial, rooms.c.state).where(rooms.c.id == sa.bindparam("room"))
_NEW = sa.and_(changes.c.room == sa.bindparam("room"), changes.c.serial > sa.bindparam("after"))
_IS_CHAT = changes.c.data.like('{"chat":%')
_LAST_FORGOTTEN = (
    sa.select(changes.c.serial)
    .where(_NEW, _IS_CHAT)
    .order_by(changes.c.serial.desc())
    .offset(CHAT_LINES)
    .limit(1)
    .correlate(None)
    .scalar_subquery()
)
_SINCE = (
    sa.select(changes.c.serial, changes.c.data)
    .where(_NEW, ~_IS_CHAT | (changes.c.serial > sa.func.coalesce(_LAST_FORGOTTEN, 0)))
    .order_by(changes.c.serial)
)


def _append_free(connection: sa.Connection, writes: list[Write]) -> set[tuple[str, int]]:
    """Store those changes whose serial no other process has taken, and return which they are."""
    rows = [{"room": w.room, "serial": w.serial, "data": w.data} for w in writes]
    return {(room, serial) for room, serial in connection.execute(_APPEND, rows)}


def _append_all(connection: sa.Connection, writes: list[Write]) -> set[tuple[str, int]]:
    """Store every change in SQLite, or raise `IntegrityError`."""
    connection.exec_driver_sql(*_insert(writes))
    return {(write.room, write.serial) for write in writes}


def _insert(writes: list[Write]) -> tuple[str, tuple[object, ...]]:
    # One statement that returns nothing, as the driver queues for the GIL after each row.
    places = ", ".join(["(?, ?, ?)"] * len(writes))
    values = tuple([value for w in writes for value in (w.room, w.serial, w.data)])
    return f"INSERT INTO changes (room, serial, data) VALUES {places}", values


def _encode(change: dict[str, Any]) -> str:
    try:
        return orjson.dumps(change).decode()
    except TypeError:  # a lone surrogate, or a huge number, in an uploaded record or a bot's reason
        return json.dumps(change, separators=(",", ":"))


def _columns(write: Write) -> dict[str, object]:
    state = write.state
    assert state is not None
    return {
        "serial": write.serial,
        "state": json.dumps(state.to_json(), separators=(",", ":"), ensure_ascii=False),
        "game": state.game,
        "status": state.status,
        "public": state.public,
        "recorded": state.recorded,
        "free_seats": len(state.vacancies(invited=False)),
        "touched": time.time(),
    }


def _index(connection: sa.Connection, write: Write) -> None:
    """Bring the tables that lists and profiles read into step with a room's new state."""
    state = write.state
    if write.closes:
        connection.execute(rooms.delete().where(rooms.c.id == write.room))
    if write.closes or state is None:
        return
    if write.win is not None:
        # In the move's own transaction, so that two wins that end together get a number each.
        write.win.count_win(people.counted_wins(connection, write.win.countable_winner, lock=True))
    if write.serial > 1:
        columns = _columns(write)
        if state.result is not None and "entry" not in write.change:
            del columns["touched"]  # a finished game keeps its date
        connection.execute(rooms.update().where(rooms.c.id == write.room), columns)
        connection.execute(players.delete().where(players.c.room == write.room))
    rows = [
        {
            "room": write.room,
            "visitor": place.visitor or place.held_for,
            "active": state.result is None and not place.resigned and not place.held_for,
            "level": state.level,
            "outcome": state.outcome(seat) if state.recorded else None,
            "counted": state.counted_win is not None,
        }
        for seat, place in enumerate(state.places)
        if place.visitor or place.held_for
    ]
    if rows:
        connection.execute(players.insert(), rows)
