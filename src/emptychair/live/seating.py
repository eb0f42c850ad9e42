"""The edits that a room allows before its game starts. Each acts on a draft, or refuses."""

from collections.abc import Collection, Mapping
from typing import Any

from emptychair.core.errors import OptionError
from emptychair.core.options import read_options
from emptychair.core.registry import game_spec
from emptychair.core.words import Message
from emptychair.live import bots, levels
from emptychair.live.refusal import RefusalError
from emptychair.live.state import Place, RoomState, Visitor


def check_host(state: RoomState, caller: Visitor) -> None:
    if state.host != caller.id:
        raise RefusalError(403, "host_only")


def check_open(state: RoomState) -> None:
    if state.status != "open":
        raise RefusalError(409, "started")


def check_count(state: RoomState) -> None:
    counts = game_spec(state.game).seat_counts
    if len(state.places) not in counts:
        raise OptionError(Message("error.seats", value=len(state.places), choices=counts))


def set_options(state: RoomState, options: Mapping[str, object]) -> None:
    """Change some options, and the seats with them where a bot has rules of its own."""
    known = game_spec(state.game).options
    were_fixed = state.fixed_seats
    state.options = read_options(known, {**state.options, **options})
    own = levels.own_bots(state.game, state.options)
    if own and len(state.people) > 1:
        raise RefusalError(409, "fixed_seats")
    if own:
        state.places = state.people + [Place(kind="bot", bot=bot, picked=True) for bot in own]
    elif were_fixed:
        state.places = [*state.people, Place(kind="bot")]


def configure(state: RoomState, caller: Visitor, wanted: Mapping[str, Any]) -> None:
    """Apply a `RoomChange` body. Only `public` and `timer` may change after the start."""
    check_host(state, caller)
    if wanted.get("options") is not None or wanted.get("shuffle") is not None:
        check_open(state)
        set_options(state, wanted.get("options") or {})
    for name in ("public", "shuffle", "timer"):
        if wanted.get(name) is not None:
            setattr(state, name, wanted[name])


def place_for(game: str, choice: Mapping[str, Any], custom_bots: Collection[str] = ()) -> Place:
    """Return the place that a `SeatChoice` body asks for."""
    kind, bot = choice.get("kind", "bot"), choice.get("bot")
    if kind == "open" or bot is None:
        return Place(kind=kind)
    return Place(kind="bot", bot=bots.named(game, bot, custom_bots), picked=True)


def _check_editable(state: RoomState, caller: Visitor) -> None:
    check_host(state, caller)
    check_open(state)
    if state.fixed_seats:
        raise RefusalError(409, "fixed_seats")


def add_seat(state: RoomState, caller: Visitor, place: Place) -> None:
    _check_editable(state, caller)
    state.places.append(place)
    check_count(state)


def set_seat(state: RoomState, caller: Visitor, seat: int, place: Place | None) -> None:
    """Put `place` at `seat`, or with `None` take the seat away. A person there is removed."""
    _check_editable(state, caller)
    if not 0 <= seat < len(state.places):
        raise RefusalError(404, "no_seat")
    occupant = state.places[seat].visitor
    if occupant == caller.id:
        raise RefusalError(409, "own_seat")
    if occupant is not None:
        state.removed.append(occupant)
    state.places[seat : seat + 1] = [] if place is None else [place]
    check_count(state)


def join(state: RoomState, caller: Visitor, *, invited: bool = True) -> None:
    if state.seat_of(caller.id) is not None:
        return
    check_open(state)
    if caller.id in state.removed:
        raise RefusalError(403, "removed")
    vacancies = state.vacancies(invited=invited)
    if not vacancies:
        raise RefusalError(409, "room_full")
    state.places[vacancies[0]] = Place.of(caller)
    state.joined = True


def leave(state: RoomState, visitor: str) -> None:
    state.places[state.own_seat(visitor)] = Place(kind="bot" if state.kind == "quick" else "open")
    if state.host == visitor and state.people:
        state.host = state.people[0].visitor
