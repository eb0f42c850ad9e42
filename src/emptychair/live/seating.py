"""The edits to a room's seats and settings. Each acts on a draft, or refuses."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from typing import Any, Final

from emptychair.core.errors import OptionError
from emptychair.core.options import excerpt, read_options
from emptychair.core.registry import game_spec, new_game
from emptychair.core.words import Message
from emptychair.live import bots, levels
from emptychair.live.refusal import RefusalError
from emptychair.live.state import Place, RoomState, Visitor

QUICK_TIMER: Final = 60  # seconds for each decision, unless the host sets another timer
_LEAVERS_KEPT: Final = 50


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
    set_setup(state, state.setup)


def set_setup(state: RoomState, setup: Mapping[str, Any] | None) -> None:
    """Keep a set-up as a record would, if it suits the room's seats and options."""
    if setup is None:
        return
    if (known := game_spec(state.game).setup_keys) is not None:
        _check_setup_keys(setup, known)
    options: Mapping[str, Any] = state.options
    state.setup = new_game(state.game, len(state.places), 0, setup=setup, **options).setup()


def _check_setup_keys(setup: Mapping[str, Any], known: Mapping[str, Collection[str]]) -> None:
    """Refuse an unknown key. `new_game` and records may pass over one, as programs rely on."""

    def check(given: Iterable[object], allowed: Collection[str]) -> None:
        for key in given:
            if key not in allowed:
                raise OptionError(Message("error.setup_key", name=excerpt(key), choices=[*allowed]))

    check(setup, known)
    for name, items in setup.items():
        for item in items if isinstance(items, list | tuple) else ():
            if isinstance(item, Mapping):
                check(item, known[name])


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
    if any(wanted.get(name) is not None for name in ("options", "setup", "shuffle")):
        check_open(state)
        set_options(state, wanted.get("options") or {})
        set_setup(state, state.setup if wanted.get("setup") is None else wanted["setup"])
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
    """Seat someone who has the link, or else someone whom Quick play has sent."""
    if state.seat_of(caller.id) is not None:
        return
    check_open(state)
    if caller.id in state.removed:
        raise RefusalError(403, "removed")
    vacancies = state.vacancies(invited=invited, visitor=caller.id)
    if not vacancies or (not invited and caller.id in state.left):
        raise RefusalError(409, "room_full")
    matched = not invited or state.places[vacancies[0]].matched
    state.places[vacancies[0]] = replace(Place.of(caller), matched=matched)
    state.joined = True
    state.walk_ins |= state.public
    if (state.public or not invited) and not (state.timer or state.quick_timer):
        state.timer, state.quick_timer = QUICK_TIMER, True


def leave(state: RoomState, visitor: str) -> None:
    state.places[state.own_seat(visitor)] = Place(kind="bot" if state.kind == "quick" else "open")
    state.left = (*state.left, visitor)[-_LEAVERS_KEPT:]
    if state.host == visitor and state.people:
        state.host = state.people[0].visitor


def hand_over(state: RoomState, old: str, new: str | None, name: str | None) -> None:
    """Give what one visitor has in a room to another, or to nobody. It is allowed at any time."""
    if new is not None and new != old:
        # Nobody has two seats, so a held one gives way.
        _release(state, old if state.seat_of(old) is None and _has_place(state, new) else new)
    if new is None:
        _release(state, old)
    for place in state.places:
        if place.held_for == old:
            place.held_for, place.name = new, name
        elif place.visitor == old:
            place.visitor, place.name = new, name
            if new != old:
                place.first_visitor = place.first_visitor or old
    if state.host == old:
        state.host = new


def _has_place(state: RoomState, visitor: str) -> bool:
    return any(visitor in (place.visitor, place.held_for) for place in state.places)


def _release(state: RoomState, visitor: str) -> None:
    state.places = [Place(kind="open") if p.held_for == visitor else p for p in state.places]
