"""A view as JSON, and a state rebuilt from it."""

# Not compiled: it reads JSON from outside.

from collections.abc import Mapping
from typing import Any

from emptychair.core.base import people_in
from emptychair.core.history import SEAT_CHANGES, Entry
from emptychair.tamna.engine.bits import listed, set_of
from emptychair.tamna.engine.cards import (
    CARDS,
    FULL_BANK,
    FULL_DECK,
    NONE,
    POINT_CARD,
    RESOURCES,
    count,
    counts,
    covers,
    names,
    one,
    only,
    or_null,
    pile_of,
    read_counts,
    size,
)
from emptychair.tamna.engine.geometry import CORNERS, EDGE_NAMES, TILES, listed_edges
from emptychair.tamna.engine.history import TamnaEntry, witnesses
from emptychair.tamna.engine.notation import ROLL_NAMES, parse
from emptychair.tamna.engine.options import Options
from emptychair.tamna.engine.player import Player
from emptychair.tamna.engine.state import PHASES, State
from emptychair.tamna.knowledge.tracked import TrackedGame

_STATE_NUMBERS = ("turn", "progress_turn", "free_roads", "roll_trace")
_STATE_SWITCHES = ("rolled", "card_played", "acted")
_PLAYER_NUMBERS = ("generals", "owed", "offers", "point_room")


def write_view(game: TrackedGame, viewer: int) -> dict[str, Any]:
    state, result = game.state, game.result
    return {
        "people": listed(people_in(game.seating)),
        "to_move": game.to_move,
        "phase": PHASES[state.phase] if result is None else "over",
        "current": state.active.seat,
        **{name: getattr(state, name) for name in _STATE_NUMBERS + _STATE_SWITCHES},
        "last_roll": None if state.last_roll == NONE else ROLL_NAMES[state.last_roll],
        "rolls_left": listed(state.rolls_left) if state.options.dice_deck else None,
        "dokkaebi": or_null(state.dokkaebi),
        "longest_route": or_null(state.route_holder),
        "greatest_force": or_null(state.force_holder),
        "bank": counts(state.bank),
        "played_cards": counts(FULL_DECK - state.deck - sum(p.cards for p in state.players), CARDS),
        "offer": game.standing_offer(),
        "players": [
            _write_player(player, state.options, player.seat == viewer or result is not None)
            for player in state.players
        ],
    }


def _write_player(player: Player, options: Options, is_open: bool) -> dict[str, Any]:
    def seen(cards: int) -> dict[str, int]:
        if is_open:
            return counts(cards, CARDS)
        return {} if options.hidden_points else {"point": count(cards, POINT_CARD)}

    return {
        "settlements": listed(player.settlements),
        "cities": listed(player.cities),
        "roads": [EDGE_NAMES[edge] for edge in listed_edges(player.roads)],
        **{name: getattr(player, name) for name in _PLAYER_NUMBERS},
        "hand_size": size(player.hand),
        "hand": counts(player.hand) if is_open else {},
        "card_count": size(player.cards),
        "cards": seen(player.cards),
        "fresh_count": size(player.fresh),
        "fresh": seen(player.fresh),
    }


def read_state(state: State, data: Mapping[str, Any]) -> None:
    """Fill a new state. What the view did not know is dealt in any way that adds up."""
    for player, about in zip(state.players, data["players"], strict=True):
        _read_player(state, player, about)
    seats = range(state.seats)
    state.give_route(_among(data["longest_route"], seats))
    state.give_force(_among(data["greatest_force"], seats))
    state.phase = PHASES.index(data["phase"])
    state.active = state.players[seats.index(data["current"])]
    for name in _STATE_NUMBERS:
        setattr(state, name, int(data[name]))
    for name in _STATE_SWITCHES:
        setattr(state, name, bool(data[name]))
    if data["last_roll"] is not None:
        state.last_roll = ROLL_NAMES.index(data["last_roll"])
    if state.options.dice_deck:
        state.rolls_left = set_of(range(36).index(roll) for roll in data["rolls_left"])
    state.dokkaebi = _among(data["dokkaebi"], range(TILES))
    state.waiting = set_of(player.seat for player in state.players if player.owed)
    if (offer := data["offer"]) is not None:
        state.proposer = seats.index(offer["proposer"])
        state.offer_give, state.offer_take = read_counts(offer["give"]), read_counts(offer["take"])
        state.offer_to = set_of(map(seats.index, offer["to"]))
        state.waiting = set_of(map(seats.index, offer["waiting"]))
        state.countered = bool(offer["counter"])
    state.bank = read_counts(data["bank"])
    _fill_hands(state, data["players"])
    _fill_cards(state, data["players"], FULL_DECK - read_counts(data["played_cards"], CARDS))


def _among(value: Any, choices: range) -> int:
    return NONE if value is None else choices.index(value)


def _read_player(state: State, player: Player, about: Mapping[str, Any]) -> None:
    for corner in about["cities"]:
        state.put_settlement(player, range(CORNERS).index(corner))
        state.put_city(player, corner)
    for corner in about["settlements"]:
        state.put_settlement(player, range(CORNERS).index(corner))
    for edge in about["roads"]:
        state.put_road(player, EDGE_NAMES.index(edge))
    for name in _PLAYER_NUMBERS:
        setattr(player, name, int(about[name]))
    player.hand = read_counts(about["hand"])
    player.cards = read_counts(about["cards"], CARDS)
    player.fresh = read_counts(about["fresh"], CARDS)


def _take(pile: int, amount: int, kinds: tuple[str, ...]) -> int:
    if not 0 <= amount <= size(pile):
        raise ValueError("its cards do not add up")
    return pile_of(names(pile, kinds)[:amount], kinds)


def _less(pile: int, cards: int) -> int:
    if not covers(pile, cards):
        raise ValueError("its cards do not add up")
    return pile - cards


def _fill_hands(state: State, players: list[Any]) -> None:
    unseen = _less(FULL_BANK, state.bank + sum(player.hand for player in state.players))
    for player, about in zip(state.players, players, strict=True):
        cards = _take(unseen, about["hand_size"] - size(player.hand), RESOURCES)
        player.hand += cards
        unseen -= cards
    _less(0, unseen)


def _fill_cards(state: State, players: list[Any], unplayed: int) -> None:
    state.deck = _less(unplayed, sum(player.cards for player in state.players))
    for player, about in zip(state.players, players, strict=True):
        in_deck = 0 if state.options.hidden_points else only(state.deck, POINT_CARD)
        cards = _take(state.deck - in_deck, about["card_count"] - size(player.cards), CARDS)
        player.fresh += _take(cards, about["fresh_count"] - size(player.fresh), CARDS)
        player.cards += cards
        state.deck -= cards


def read_entry(data: Mapping[str, Any], state: State) -> Entry:
    seat, outcome = range(state.seats).index(data["seat"]), data.get("outcome")
    if data["move"] in SEAT_CHANGES:
        return Entry(seat, SEAT_CHANGES[data["move"]], None)
    move = parse(data["move"])
    changes = [0] * 4
    for changed, amounts in data.get("changes", {}).items():
        changes[int(changed)] = sum(one(RESOURCES.index(name)) * n for name, n in amounts.items())
    seen_by = witnesses(state.options, seat, move.code, POINT_CARD if outcome == "point" else NONE)
    first, second, third, fourth = changes
    return TamnaEntry(seat, move, outcome, seen_by, (first, second, third, fourth))
