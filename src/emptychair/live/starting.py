"""The ways to make a room and start its game: a new game, Practice, a rematch and playing on."""

import random
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from typing import Any

from emptychair.core.errors import OptionError
from emptychair.core.history import SEAT_CHANGES
from emptychair.core.options import read_options, tidy
from emptychair.core.record import Record
from emptychair.core.registry import game_spec, new_game
from emptychair.core.seating import Seating
from emptychair.core.words import Message
from emptychair.live import bots, changes, levels, seating
from emptychair.live.changes import Change
from emptychair.live.game import deal, deal_from
from emptychair.live.refusal import RefusalError
from emptychair.live.state import Place, RoomKind, RoomState, Visitor

Randomness = Callable[[int], bytes]  # gives that many random bytes


def start(state: RoomState, randomness: Randomness) -> Change:
    """Fill the free seats of a draft with bots, and deal its game."""
    for place in state.places:
        if place.kind != "person":
            place.kind, place.bot = "bot", place.bot or state.default_bot
            place.name, place.held_for, place.matched = None, None, False
    if state.shuffle and not state.fixed_seats:
        random.Random(randomness(16)).shuffle(state.places)
    state.status = "playing"
    nameless = tuple(replace(seat, name="") for seat in state.record_seats())
    layout_seed = int.from_bytes(randomness(16), "big")
    seated = Seating(state.game, state.options, nameless)
    setup, state.setup = state.setup, None
    return changes.dealt(state, deal(seated, randomness(32), layout_seed, setup))


def fresh_setup(game: str, randomness: Randomness) -> dict[str, Any]:
    """Return a `FreshSetup`: what a game would be dealt if its room chose none."""
    return {"setup": new_game(game, seed=int.from_bytes(randomness(16), "big")).setup()}


def check_rematch(past: RoomState, caller: Visitor) -> None:
    past.own_seat(caller.id)
    if past.status != "finished":
        raise RefusalError(409, "not_finished")


@dataclass(frozen=True)
class RoomMaker:
    """Makes the first change of a new room, whose host is `caller`."""

    caller: Visitor
    counted_wins: int
    randomness: Randomness
    custom_bots: Collection[str] = ()  # the names of users' bots that can be seated

    def new_room(self, wanted: Mapping[str, Any], kind: RoomKind = "standard") -> Change:
        """Make the room that a `NewRoom` body describes."""
        spec = game_spec(wanted["game"])
        state = self._draft(spec.name, [Place.of(self.caller)])
        seating.set_options(state, wanted.get("options", {}))
        choices = wanted.get("seats")
        if not state.fixed_seats:
            choices = [{}] * (spec.default_seats - 1) if choices is None else choices
            state.places += [seating.place_for(spec.name, c, self.custom_bots) for c in choices]
        elif choices:
            raise RefusalError(409, "fixed_seats")
        seating.check_count(state)
        seating.set_setup(state, wanted.get("setup"))
        state.kind, state.quick_timer = kind, kind == "quick"
        for name in ("public", "shuffle", "timer", "pace"):
            if name in wanted:
                setattr(state, name, wanted[name])
        return start(state, self.randomness) if wanted.get("start") else Change(state=state)

    def quick(self, game: str) -> Change:
        """Open a public room of default bots, whose places other Quick players may take."""
        wanted = {"game": game, "public": True, "timer": seating.QUICK_TIMER}
        return self.new_room(wanted, "quick")

    def practice(self, game: str | None = None) -> Change:
        """Start Practice in a game, or in the default one."""
        spec = game_spec(game or levels.default_game())
        if spec.practice is None:
            raise RefusalError(404, "not_found")
        seats = [{"bot": bot} for bot in spec.practice.bots]
        wanted = {"game": spec.name, "options": spec.practice.options, "seats": seats}
        return self.new_room(wanted | {"start": True}, "practice")

    def rematch(self, past: RoomState, setup: Mapping[str, Any] | None = None) -> Change:
        """Make a room like `past`. It starts at once, or holds a seat for each other person."""
        matched = past.among_strangers

        def again(place: Place) -> Place:
            if place.visitor == self.caller.id:
                own = Place.of(self.caller)
                return replace(own, decline_offers=place.decline_offers, matched=matched)
            if place.visitor is not None:
                return Place(kind="open", name=place.name, held_for=place.visitor, matched=matched)
            if place.picked:
                return Place(kind="bot", bot=place.bot, picked=True)
            return Place(kind="open" if place.kind == "person" else "bot")

        check_rematch(past, self.caller)
        alone = len(past.people) == 1
        state = self._draft(past.game, [again(place) for place in past.places])
        state.kind = "practice" if past.kind == "practice" else "standard"
        state.options, state.shuffle = past.options, past.shuffle
        state.timer, state.quick_timer, state.pace = past.timer, past.quick_timer, past.pace
        state.walk_ins = past.walk_ins and not alone
        seating.set_setup(state, setup)
        state.public = past.public and alone  # or Quick play would take the others' seats
        return start(state, self.randomness) if alone else Change(state=state)

    def play_on(self, record: Record, upto: int, seat: int) -> Change:
        """Start an unrecorded game from a record's first `upto` entries, with fresh chance."""
        spec, count = game_spec(record.game), len(record.seats)
        if not 0 <= upto <= len(record.moves):
            raise OptionError(Message("error.upto", upto=upto, moves=len(record.moves)))
        if not 0 <= seat < count:
            raise OptionError(Message("error.seat", seat=seat, last=count - 1))
        state = self._draft(spec.name, [])
        known = bots.names(spec.name, self.custom_bots)
        for past in record.seats:
            bot = past.bot if past.bot in known else spec.stand_in
            state.places.append(Place(kind="bot", bot=bot, picked=True))
        for name in levels.own_bots(spec.name, record.options):
            own = spec.bots[name].seat
            if own == seat:
                raise OptionError(Message("error.bot_seat", seat=seat, name=name))
            if own is not None and own < count:
                state.places[own].bot = name
        state.places[seat] = Place.of(self.caller)
        state.kind, state.status, state.options = "play_on", "playing", dict(record.options)
        moves = tuple(move for move in record.moves[:upto] if tidy(move.move) not in SEAT_CHANGES)
        if record.result is not None and upto == len(record.moves):
            raise OptionError(Message("error.game_over"))
        so_far = replace(record, seats=state.record_seats(), moves=moves)
        return changes.dealt(state, deal_from(so_far, self.randomness(32)))

    def _draft(self, game: str, places: list[Place]) -> RoomState:
        return RoomState(
            game=game,
            host=self.caller.id,
            options=read_options(game_spec(game).options, {}),
            places=places,
            default_bot=levels.default_bot(game, self.counted_wins),
        )
