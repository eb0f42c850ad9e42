"""A room's chat: how a line is stored, and whose seat it is shown with."""

from collections.abc import Mapping
from typing import Any

from emptychair.live.changes import Change
from emptychair.live.state import RoomState, Visitor


def said(state: RoomState, caller: Visitor, text: str) -> Change:
    seat = state.seat_of(caller.id)
    name = caller.name if seat is None else state.places[seat].name
    line = {"name": name, "seat": seat, "text": text}
    return Change({"chat": line, "early": True} if state.status == "open" else {"chat": line})


def shown_line(state: RoomState, serial: int, data: Mapping[str, Any]) -> dict[str, Any]:
    """Return a stored change's `ChatLine`, with the seat that its speaker has now.

    Until the start, seats are given up, taken away and shuffled, so an `early` line's own is stale.
    """
    speaker = data.get("request", "").partition(" ")[0]
    seat = None if data.get("early") else data["chat"]["seat"]
    for number, place in enumerate(state.places):
        if speaker in (place.visitor, place.first_visitor):
            seat = number
    return {**data["chat"], "number": serial, "seat": seat}
