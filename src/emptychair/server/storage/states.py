"""Rooms' stored states, apart from their games. Each function runs in the caller's transaction."""

import json

import sqlalchemy as sa

from emptychair.live.refusal import RefusalError
from emptychair.live.state import RoomState
from emptychair.server.storage.database import log
from emptychair.server.storage.schema import changes, players, rooms

_LAST = sa.select(sa.func.max(changes.c.serial)).where(changes.c.room == rooms.c.id)
_LATEST = sa.select(rooms.c.state, rooms.c.serial, _LAST.scalar_subquery().label("last")).where(
    rooms.c.id == sa.bindparam("room")
)


def read_state(room: str, text: str) -> RoomState | None:
    """Return a stored state, or `None` if it is damaged."""
    try:
        return RoomState.from_json(json.loads(text))
    except ValueError as error:
        log.error("Room %s cannot be read: %s", room[:6], error)
        return None


def latest(connection: sa.Connection, room: str) -> tuple[RoomState | None, int]:
    """Return a room's state, unless that is damaged, and the serial of its last change."""
    row = connection.execute(_LATEST, {"room": room}).first()
    if row is None:
        raise RefusalError(404, "no_room")
    return read_state(room, row.state), max(row.serial, row.last or 0)


def drop_player(connection: sa.Connection, room: str, visitor: str) -> None:
    """Free a visitor of a room whose state is damaged. The room stays until it expires."""
    connection.execute(players.delete().where(players.c.room == room, players.c.visitor == visitor))


def delete(connection: sa.Connection, room: str) -> None:
    connection.execute(rooms.delete().where(rooms.c.id == room))
