"""What each viewer is told of a table. Every secret is kept or given up here."""

import asyncio
from collections.abc import Sequence
from typing import TYPE_CHECKING

import orjson

from emptychair.core.chance import secret_hash
from emptychair.core.reason import as_reason
from emptychair.core.words import Message
from emptychair.live import levels
from emptychair.live.game import LoggedMove
from emptychair.server.http.links import Address
from emptychair.server.protocol.bodies import Presence, Room, Seat

if TYPE_CHECKING:
    from emptychair.server.tables.table import Table


def _status(table: "Table", seat: int) -> Presence:
    place = table.state.places[seat]
    if place.resigned:
        return "resigned"
    if place.kind != "person":
        return "present"
    if table.state.status == "playing" and table.play and not table.play.is_human(seat):
        return "away"
    return "present" if place.visitor in table.attendance.present else "offline"


def room_view(table: "Table", visitor: str, address: Address) -> Room:
    state, play = table.state, table.play
    seat = state.seat_of(visitor)
    secret = play.secret if play and play.provable else None
    counted_win = None if seat is None else state.counted_win
    seats = [
        Seat(
            kind=place.kind,
            name=(place.name or "Guest") if place.kind == "person" else None,
            bot=None if place.kind == "person" else place.bot or state.default_bot,
            picked=place.picked,
            host=place.visitor is not None and place.visitor == state.host,
            status=_status(table, number),
        )
        for number, place in enumerate(state.places)
    ]
    welcome = seat is None and visitor not in state.removed
    return Room(
        id=table.id,
        game=state.game,
        kind=state.kind,
        status=state.status,
        options=state.options,
        public=state.public,
        shuffle=state.shuffle,
        timer=state.timer,
        pace=state.pace,
        seats=seats,
        seat=seat,
        is_host=visitor == state.host,
        can_join=welcome and bool(state.vacancies(invited=True)),
        can_start=table.can_start(visitor),
        fixed_seats=state.fixed_seats,
        default_bot=state.default_bot,
        decline_offers=seat is not None and state.places[seat].decline_offers,
        spectators=table.attendance.spectators,
        link=address.room(table.id),
        local_only=address.local_only,
        secret_hash=secret_hash(secret) if secret else None,
        secret=secret.hex() if secret and state.result else None,
        recorded=state.recorded,
        counted_win=counted_win,
        promoted=counted_win == levels.WINS_NEEDED,
        rematch=state.rematch,
    )


def _entry(
    told: LoggedMove, seat: int | None, *, over: bool, full_reasons: bool
) -> dict[str, object]:
    why = None
    if told.why is not None:
        reason = as_reason(told.why)
        why = reason.full() if over or full_reasons else reason.public()
    events = [event.secret if over else event.seen_by(seat) for event in told.events]
    return {"number": told.number, "seat": told.seat, "events": events, "why": why}


def table_frame(table: "Table", seat: int | None, keep: int, log: Sequence[LoggedMove]) -> str:
    """Return a `TableFrame`'s JSON. One goes out with every move, so it skips the model."""
    play, state = table.play, table.state
    assert play is not None
    over = state.result is not None
    full_reasons = state.kind == "practice" and seat is not None
    now = asyncio.get_running_loop().time()
    clocks = [
        {
            "seat": duty.seat,
            "kind": duty.kind,
            "seconds": round(max(0, duty.due - now), 2),
            "total": duty.seconds,
        }
        for duty in table.driver.clocks
    ]
    frame = {
        "type": "table",
        "version": play.version,
        "position": play.game.view(seat).position(),
        "to_move": play.game.to_move,
        "keep": keep,
        "log": [_entry(told, seat, over=over, full_reasons=full_reasons) for told in log],
        "can_undo": seat is not None and play.can_undo(seat),
        "result": None if state.result is None else state.result.model_dump(),
        "clocks": clocks,
        "paused": table.driver.paused,
    }
    return orjson.dumps(frame, default=Message.to_json).decode()
