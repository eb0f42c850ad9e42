"""The change that each of a client's requests makes."""

from collections.abc import Mapping
from typing import Any

from emptychair.core.errors import UnreadableMoveError
from emptychair.core.history import RESIGN, Result, SeatChange
from emptychair.core.words import Message
from emptychair.live import changes, chat, seating
from emptychair.live.changes import Change
from emptychair.live.game import LiveGame
from emptychair.live.refusal import RefusalError
from emptychair.live.room import LiveRoom
from emptychair.live.state import RoomState, Visitor


def change_for(room: LiveRoom, caller: Visitor, frame: Mapping[str, Any]) -> Change | None:
    """Return the change that a `move`, `undo`, `say` or `prefer` frame asks for.

    Return `None` if it has been applied already, and raise `EmptyChairError` if it is refused.
    """
    seat, kind = room.state.seat_of(caller.id), frame["type"]
    # A seat outlasts its visitor's id, which signing in changes.
    by_seat = seat is not None and kind in ("move", "undo")
    key = f"{seat if by_seat else caller.id} {frame['id']}"
    if key in room.requests:
        return None
    if kind == "say":
        change = chat.said(room.state, caller, frame["text"])
    elif kind == "prefer":
        change = _preferred(room.state.draft(), caller, frame)
    else:
        change = _played(room, room.state.own_seat(caller.id), frame)
    change.data["request"] = key
    return change


def leave(room: LiveRoom, visitor: str) -> Change | None:
    """Give up a seat: before the start by freeing it, and afterwards by resigning."""
    state = room.state
    seat = state.own_seat(visitor)
    if state.status == "playing" and room.live is not None and not state.places[seat].resigned:
        return changes.moved(state, room.live, seat, RESIGN)
    return leave_unplayed(state, visitor)


def leave_unplayed(before: RoomState, visitor: str) -> Change | None:
    """Give up a seat with no move, as one must before the start and in a damaged game."""
    state = before.draft()
    seat = state.own_seat(visitor)
    if state.status == "open":
        seating.leave(state, visitor)
    elif state.status == "playing":
        state.places[seat].resigned = True
        if all(place.resigned for place in state.people):
            state.status = "finished"
            state.result = Result("abandoned", [], [0] * len(state.places), 0)
    return changes.edited(before, state)


def _preferred(state: RoomState, caller: Visitor, frame: Mapping[str, Any]) -> Change:
    place = state.places[state.own_seat(caller.id)]
    state.pace = frame.get("pace") or state.pace
    if frame.get("decline_offers") is not None:
        place.decline_offers = frame["decline_offers"]
    return Change(state=state)


def _played(room: LiveRoom, seat: int, frame: Mapping[str, Any]) -> Change:
    live = room.running_game()
    if room.state.places[seat].resigned:
        raise RefusalError(409, "resigned")
    if frame["type"] == "undo":
        _check_current(live, seat, frame["version"])
        if not live.can_undo(seat):
            raise RefusalError(409, "cannot_undo")
        return changes.undone(live)
    move = live.game.parse(frame["move"])
    if move is not RESIGN:
        if isinstance(move, SeatChange):
            raise UnreadableMoveError(Message("error.unreadable", text=str(move)))
        _check_current(live, seat, frame["version"])
    return changes.moved(room.state, live, seat, move)


def _check_current(live: LiveGame, seat: int, version: int) -> None:
    if not live.is_current(seat, version):
        raise RefusalError(409, "stale")
