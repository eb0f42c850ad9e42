"""Lists of rooms and companion games, read without loading any table."""

import json
import time
from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from emptychair.live import lobby
from emptychair.live.state import Visitor
from emptychair.server.protocol.bodies import Listing, PastGame, Tally
from emptychair.server.storage.schema import companions, players, rooms
from emptychair.server.storage.states import read_state

PAGE = lobby.PAGE

_ROOMS = sa.select(rooms.c.id, rooms.c.state, rooms.c.touched)
_COMPANIONS = sa.select(*(column for column in companions.c if column.name != "data"))


def _rooms(connection: sa.Connection, query: Any) -> list[Listing]:
    return [
        Listing(**lobby.room_listing(row.id, state, row.touched))
        for row in connection.execute(query).all()
        if (state := read_state(row.id, row.state)) is not None
    ]


def _companion(row: Any, owner: Visitor) -> dict[str, Any]:
    return lobby.companion_listing(row.id, row.game, row.level, row.outcome, row.touched, owner)


def unfinished(connection: sa.Connection, visitor: Visitor) -> list[Listing]:
    seated = _ROOMS.join(players).where(players.c.visitor == visitor.id, players.c.active)
    owned = _COMPANIONS.where(companions.c.visitor == visitor.id, companions.c.outcome.is_(None))
    found = _rooms(connection, seated)
    found += [Listing(**_companion(row, visitor)) for row in connection.execute(owned).all()]
    return sorted(found, key=lambda listing: -listing.updated)


def count_unfinished(connection: sa.Connection, visitor: str) -> int:
    query = sa.select(sa.func.count()).where(players.c.visitor == visitor, players.c.active)
    return connection.execute(query).scalar_one()


def rooms_of(connection: sa.Connection, visitor: str, statuses: Sequence[str] = ()) -> list[str]:
    query = sa.select(rooms.c.id).join(players).where(players.c.visitor == visitor)
    query = query.where(rooms.c.status.in_(statuses)) if statuses else query
    return list(connection.scalars(query).all())


def count_shared(connection: sa.Connection, guest: str, account: str) -> int:
    """Count the guest's unfinished games in which the account has a seat too."""
    theirs = sa.select(players.c.room).where(players.c.visitor == account).correlate(None)
    query = _ROOMS.join(players).where(
        players.c.visitor == guest, players.c.active, rooms.c.id.in_(theirs)
    )
    found = [read_state(row.id, row.state) for row in connection.execute(query).all()]
    return sum(state is not None and state.seat_of(account) is not None for state in found)


def delete_solitary(connection: sa.Connection, visitor: str) -> None:
    """Delete the visitor's rooms that have no other player."""
    alone = sa.func.count() == 1
    theirs = sa.select(players.c.room).where(players.c.visitor == visitor)
    solitary = sa.select(players.c.room).where(players.c.room.in_(theirs.correlate(None)))
    solitary = solitary.group_by(players.c.room).having(alone)
    connection.execute(rooms.delete().where(rooms.c.id.in_(solitary)))


def _attended(seconds: float) -> Any:
    return _ROOMS.where(rooms.c.public, rooms.c.recorded, rooms.c.touched > time.time() - seconds)


def public(connection: sa.Connection, visitor: str, seconds: float) -> list[Listing]:
    """List others' public rooms that a player was in recently, the open ones first."""
    own = sa.exists().where(players.c.room == rooms.c.id, players.c.visitor == visitor)
    query = _attended(seconds).where(rooms.c.status.in_(["open", "playing"]), ~own)
    return _rooms(connection, query.order_by(rooms.c.status, rooms.c.touched.desc()).limit(PAGE))


def joinable(connection: sa.Connection, game: str, seconds: float) -> list[str]:
    """List the rooms that Quick play may join, the fullest first."""
    query = _attended(seconds).where(
        rooms.c.status == "open", rooms.c.game == game, rooms.c.free_seats > 0
    )
    query = query.order_by(rooms.c.free_seats, rooms.c.touched.desc()).limit(PAGE)
    return list(connection.scalars(query).all())


def history(connection: sa.Connection, visitor: Visitor, offset: int) -> list[PastGame]:
    """Return a page of finished games and, if there is one, the first of the next."""
    count = offset + PAGE + 1
    seated = _ROOMS.join(players).where(
        players.c.visitor == visitor.id, players.c.outcome.is_not(None)
    )
    owned = _COMPANIONS.where(companions.c.visitor == visitor.id, companions.c.outcome.is_not(None))
    rows = [
        *connection.execute(seated.order_by(rooms.c.touched.desc()).limit(count)).all(),
        *connection.execute(owned.order_by(companions.c.touched.desc()).limit(count)).all(),
    ]
    rows.sort(key=lambda row: -row.touched)
    games = (_past(connection, row, visitor) for row in rows[offset:count])
    return [game for game in games if game is not None]


def _past(connection: sa.Connection, row: Any, visitor: Visitor) -> PastGame | None:
    if hasattr(row, "state"):
        if (state := read_state(row.id, row.state)) is None:
            return None
        return PastGame(**lobby.past_room(row.id, state, row.touched, visitor.id))
    scores = json.loads(row.scores)
    shared = scores.count(max(scores)) > 1 and _is_shared(connection, row.id)
    return PastGame(**lobby.past_companion(_companion(row, visitor), row.outcome, scores, shared))


def _is_shared(connection: sa.Connection, companion: str) -> bool:
    """Tell whether a tie in a companion game stood, which only its record says."""
    data = connection.execute(sa.select(companions.c.data).where(companions.c.id == companion))
    return any(len(json.loads(row.data)["record"]["result"]["winners"]) > 1 for row in data)


def tallies(connection: sa.Connection, visitor: str) -> list[Tally]:
    found = []
    for games, seats in ((rooms, players), (companions, companions)):
        won = sa.func.count().filter(seats.c.outcome == "won")
        query = (
            sa.select(games.c.game, seats.c.level, sa.func.count(), won)
            .select_from(companions if games is companions else rooms.join(players))
            .where(seats.c.visitor == visitor, seats.c.outcome.is_not(None))
            .group_by(games.c.game, seats.c.level)
            .order_by(games.c.game, seats.c.level)
        )
        found += [
            Tally(game=game, companion=games is companions, level=level, played=played, won=wins)
            for game, level, played, wins in connection.execute(query).all()
        ]
    return found


def touch(connection: sa.Connection, ids: Sequence[str]) -> None:
    """Note that players were in these rooms, which keeps them listed and from expiring."""
    for first in range(0, len(ids), 5000):
        some = rooms.c.id.in_(ids[first : first + 5000])
        update = rooms.update().where(some, rooms.c.status != "finished")
        connection.execute(update, {"touched": time.time()})


def untouched(connection: sa.Connection, status: str, recorded: bool, seconds: float) -> list[str]:
    query = sa.select(rooms.c.id).where(
        rooms.c.status == status,
        rooms.c.recorded == recorded,
        rooms.c.touched < time.time() - seconds,
    )
    return list(connection.scalars(query.limit(200)).all())
