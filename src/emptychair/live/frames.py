"""What each viewer is told of a room, as JSON. This is where secrets are kept from them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from emptychair.core.chance import secret_hash
from emptychair.core.reason import as_reason
from emptychair.live import levels
from emptychair.live.agenda import Agenda
from emptychair.live.game import LoggedMove
from emptychair.live.refusal import RefusalError
from emptychair.live.room import LiveRoom
from emptychair.live.state import DELETED, Presence, RoomState


@dataclass(frozen=True, slots=True)
class Audience:
    """Who is connected to a room."""

    present: Collection[str]  # the seated visitors
    spectators: int = 0
    host_overdue: bool = False  # so any player may start the game
    wait: dict[str, Any] | None = None  # the `Wait` before the start


def room_body(
    room: LiveRoom, visitor: str, audience: Audience, link: str, local_only: bool
) -> dict[str, Any]:
    """Return the `Room` that `visitor` sees."""
    state, live = room.state, room.live
    seat = state.seat_of(visitor)
    secret = live.secret if live and live.provable else None
    counted_win = None if seat is None else state.counted_win
    seats = [
        {
            "kind": place.kind,
            "name": (place.name or DELETED) if place.kind == "person" else None,
            "held_for": place.name if place.held_for else None,
            "bot": None if place.kind == "person" else place.bot or state.default_bot,
            "picked": place.picked,
            "host": place.visitor is not None and place.visitor == state.host,
            "status": _presence(room, number, audience),
        }
        for number, place in enumerate(state.places)
    ]
    welcome = seat is None and visitor not in state.removed
    return {
        "id": room.id,
        "game": state.game,
        "kind": state.kind,
        "status": state.status,
        "options": state.options,
        "setup": state.setup,
        "public": state.public,
        "shuffle": state.shuffle,
        "timer": state.timer,
        "quick_timer": state.quick_timer,
        "pace": state.pace,
        "seats": seats,
        "seat": seat,
        "is_host": visitor == state.host,
        "can_join": welcome and bool(state.vacancies(invited=True, visitor=visitor)),
        "can_start": state.can_start(visitor, host_overdue=audience.host_overdue),
        "wait": audience.wait,
        "fixed_seats": state.fixed_seats,
        "default_bot": state.default_bot,
        "decline_offers": seat is not None and state.places[seat].decline_offers,
        "spectators": audience.spectators,
        "link": link,
        "local_only": local_only,
        "secret_hash": secret_hash(secret) if secret else None,
        "secret": secret.hex() if secret and state.result else None,
        "recorded": state.recorded,
        "counts": state.counts,
        "counted_win": counted_win,
        "promoted": counted_win == levels.wins_needed(state.game),
        "rematch": state.rematch,
    }


def _presence(room: LiveRoom, seat: int, audience: Audience) -> Presence:
    place = room.state.places[seat]
    if place.resigned:
        return "resigned"
    if place.kind != "person":
        return "present"
    if room.state.status == "playing" and room.live and not room.live.game.is_human(seat):
        return "away"
    return "present" if place.visitor in audience.present else "offline"


def table_frame(
    room: LiveRoom,
    agenda: Agenda,
    now: float,
    seat: int | None,
    keep: int,
    log: Sequence[LoggedMove],
) -> dict[str, Any]:
    """Return the `TableFrame` for `seat`, or for spectators if that is `None`."""
    live, result = room.running_game(), room.state.result
    clocks = [
        {
            "seat": duty.seat,
            "kind": duty.kind,
            "seconds": round(max(0, duty.due - now), 2),
            "total": duty.seconds,
        }
        for duty in agenda.clocks
    ]
    return {
        "type": "table",
        "version": live.version,
        "position": live.game.view(seat).position(),
        "to_move": live.game.to_move,
        "keep": keep,
        "log": [log_entry(room.state, seat, move) for move in log],
        "can_undo": seat is not None and live.can_undo(seat),
        "result": None if result is None else result.to_json(),
        "clocks": clocks,
        "paused": agenda.paused,
    }


def log_entry(state: RoomState, seat: int | None, move: LoggedMove) -> dict[str, Any]:
    """Return the `LogEntry` that `seat` may read."""
    over = state.result is not None
    full_reasons = over or (state.kind == "practice" and seat is not None)
    why = None
    if move.why is not None:
        reason = as_reason(move.why)
        why = (reason.full() if full_reasons else reason.public()).to_json()
    events = [(event.secret if over else event.seen_by(seat)).to_json() for event in move.events]
    return {"number": move.number, "seat": move.seat, "events": events, "why": why}


def ack_frame(room: LiveRoom, request_id: str) -> dict[str, Any]:
    return {"type": "ack", "id": request_id, "version": room.version}


def pong_frame(room: LiveRoom) -> dict[str, Any]:
    return {"type": "pong", "version": room.version}


def refused_frame(error: RefusalError, request_id: str | None = None) -> dict[str, Any]:
    return {**error.body(), "type": "refused", "id": request_id}
