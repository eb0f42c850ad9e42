"""Moves as integer codes, for search: a kind in the low bits, and its detail above them.

Every move but an offer has a code. Nothing here is checked or recorded.
"""

from typing import Final

from mypy_extensions import i64

from emptychair.core.chance import Chance
from emptychair.tamna.engine.bits import EMPTY, how_many, nth
from emptychair.tamna.engine.cards import NONE, Pile, nth_card, one, size
from emptychair.tamna.engine.state import ROLLS, State

WORDS: Final[tuple[str, ...]] = (
    "roll",
    "end",
    "road",
    "settle",
    "city",
    "buy",
    "bank",
    "dokkaebi",
    "discard",
    "general",
    "plenty",
    "monopoly",
    "roads",
    "accept",
    "decline",
    "withdraw",
    "offer",
)
# A kind that takes no detail is its own code.
ROLL: Final[i64] = 0
END: Final[i64] = 1
ROAD: Final[i64] = 2  # with an edge
SETTLE: Final[i64] = 3  # with a corner
CITY: Final[i64] = 4  # with a corner
BUY: Final[i64] = 5
BANK: Final[i64] = 6  # with a pair: the resource given, and the one taken
DOKKAEBI: Final[i64] = 7  # with a pair: the tile, and the victim or `NONE`
DISCARD: Final[i64] = 8  # with a pile
GENERAL: Final[i64] = 9
PLENTY: Final[i64] = 10  # with a pair: a resource, and the same, a later one or `NONE`
MONOPOLY: Final[i64] = 11  # with a resource
ROADS: Final[i64] = 12
ACCEPT: Final[i64] = 13
DECLINE: Final[i64] = 14
WITHDRAW: Final[i64] = 15
OFFER: Final[i64] = 16

_KIND_BITS: Final = 5
_SECOND_BITS: Final = 3  # a pair's second part, plus one for `NONE`, lies below its first
_KIND_MASK: Final = (1 << _KIND_BITS) - 1
_SECOND_MASK: Final = (1 << _SECOND_BITS) - 1


def code_of(kind: i64, detail: i64) -> i64:
    return detail << _KIND_BITS | kind


def pair_code(kind: i64, first: i64, second: i64) -> i64:
    return code_of(kind, first << _SECOND_BITS | second + 1)


def kind_of(code: i64) -> i64:
    return code & _KIND_MASK


def detail_of(code: i64) -> i64:
    return code >> _KIND_BITS


def first_of(code: i64) -> i64:
    return detail_of(code) >> _SECOND_BITS


def second_of(code: i64) -> i64:
    return (detail_of(code) & _SECOND_MASK) - 1


def plenty_code(cards: Pile) -> i64:
    return pair_code(PLENTY, nth_card(cards, 0), nth_card(cards, 1) if size(cards) > 1 else NONE)


def plenty_cards(code: i64) -> Pile:
    return one(first_of(code)) + (EMPTY if second_of(code) == NONE else one(second_of(code)))


def draw_outcome(state: State, code: i64, chance: Chance) -> i64:
    """Return a move's roll, stolen resource or drawn card, or `NONE` if it involves no chance.

    Stored games are verified by repeating these draws, so they must never change.
    """
    kind = kind_of(code)
    if kind == ROLL:
        if state.options.dice_deck:
            return nth(state.rolls_left, chance.below(how_many(state.rolls_left)))
        return chance.below(ROLLS)
    if kind == BUY:
        return draw_card(state.deck, chance)
    if kind == DOKKAEBI and second_of(code) != NONE:
        return draw_card(state.players[second_of(code)].hand, chance)
    return NONE


def draw_card(pile: Pile, chance: Chance) -> i64:
    """Return the kind of a random card in a pile that is not empty."""
    return nth_card(pile, chance.below(size(pile)))


def apply(state: State, seat: i64, code: i64, outcome: i64) -> None:
    """Make a legal move, with a possible outcome."""
    kind = kind_of(code)
    if kind == ROLL:
        state.roll(outcome)
    elif kind == END:
        state.end()
    elif kind == ROAD:
        state.road(detail_of(code))
    elif kind == SETTLE:
        state.settle(detail_of(code))
    elif kind == CITY:
        state.city(detail_of(code))
    elif kind == BUY:
        state.buy(outcome)
    elif kind == BANK:
        state.bank_trade(first_of(code), second_of(code))
    elif kind == DOKKAEBI:
        state.move_dokkaebi(first_of(code), second_of(code), outcome)
    elif kind == DISCARD:
        state.discard(state.players[seat], detail_of(code))
    elif kind == GENERAL:
        state.general()
    elif kind == PLENTY:
        state.plenty(plenty_cards(code))
    elif kind == MONOPOLY:
        state.monopoly(detail_of(code))
    elif kind == ROADS:
        state.road_building()
    elif kind == ACCEPT:
        state.accept(state.players[seat])
    elif kind == DECLINE:
        state.decline(state.players[seat])
    else:
        state.withdraw()
