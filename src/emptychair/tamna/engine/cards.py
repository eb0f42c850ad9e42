"""Piles of cards, and what things cost.

A pile is one integer with a byte for each of five kinds, the first kind in the lowest byte. So
piles add and subtract as numbers do. Resources and development cards both have five kinds.
"""

from collections.abc import Iterable, Mapping
from typing import Final, TypeAlias

from mypy_extensions import i64

from emptychair.tamna.engine.names import TamnaCard, TamnaResource

Pile: TypeAlias = i64  # fewer than 128 cards of each kind

KINDS: Final[i64] = 5
NONE: Final[i64] = -1  # no kind, seat, tile or place

RESOURCES: Final[tuple[TamnaResource, ...]] = ("clay", "lumber", "horsehair", "tangerine", "basalt")
CLAY: Final[i64] = 0
LUMBER: Final[i64] = 1
HORSEHAIR: Final[i64] = 2
TANGERINE: Final[i64] = 3
BASALT: Final[i64] = 4

CARDS: Final[tuple[TamnaCard, ...]] = ("general", "point", "plenty", "monopoly", "roads")
GENERAL_CARD: Final[i64] = 0
POINT_CARD: Final[i64] = 1
PLENTY_CARD: Final[i64] = 2
MONOPOLY_CARD: Final[i64] = 3
ROADS_CARD: Final[i64] = 4

PILE_BITS: Final = 40
ONE_OF_EACH: Final[i64] = 0x01_01_01_01_01
ALL_CARDS: Final = 95  # in the full bank

# Set before a subtraction, a byte's top bit survives exactly where that kind did not run out.
TOP_BITS: Final[i64] = 0x80_80_80_80_80


def or_null(number: i64) -> int | None:
    """Return a kind, seat, tile or place as the public interface gives it: `None` for `NONE`."""
    if number == NONE:
        return None
    return number


def one(kind: i64) -> Pile:
    """Return a pile of a single card."""
    return 1 << (kind << 3)


def count(pile: Pile, kind: i64) -> i64:
    return pile >> (kind << 3) & 0xFF


def signed_count(change: Pile, kind: i64) -> i64:
    """Return the count in a difference of two piles, where it may be negative."""
    return count(change + TOP_BITS, kind) - 0x80


def only(pile: Pile, kind: i64) -> Pile:
    """Return the cards of one kind."""
    return pile & 0xFF << (kind << 3)


def size(pile: Pile) -> i64:
    """Return how many cards there are, which must be under 256."""
    pairs = pile + (pile >> 16) + (pile >> 32)
    return (pairs + (pairs >> 8)) & 0xFF


def covers(pile: Pile, cost: Pile) -> bool:
    return ((pile | TOP_BITS) - cost) & TOP_BITS == TOP_BITS


def covers_any(pile: Pile, amounts: Pile) -> bool:
    """Tell whether the pile has at least the amount of some kind."""
    return ((pile | TOP_BITS) - amounts) & TOP_BITS != 0


def missing(pile: Pile, cost: Pile) -> Pile:
    """Return the cards of `cost` that the pile lacks."""
    gaps = (cost | TOP_BITS) - pile
    short = gaps & TOP_BITS
    return gaps & (short - (short >> 7))


def absent_kinds(pile: Pile) -> i64:
    """Return a mask that keeps, of any pile, the kinds that this one has none of."""
    return missing(pile, ONE_OF_EACH) * 0xFF


def share_a_kind(first: Pile, second: Pile) -> bool:
    return ((first | TOP_BITS) - ONE_OF_EACH) & ((second | TOP_BITS) - ONE_OF_EACH) & TOP_BITS != 0


def nth_card(pile: Pile, index: i64) -> i64:
    """Return the kind of the card at `index`, with the pile laid out in order of kind."""
    first = count(pile, 0)
    two = first + count(pile, 1)
    three = two + count(pile, 2)
    four = three + count(pile, 3)
    return i64(index >= first) + i64(index >= two) + i64(index >= three) + i64(index >= four)


def most_plentiful(pile: Pile) -> i64:
    """Return the kind with the most cards, and the first of them on a tie."""
    best: i64 = 0
    for kind in range(1, KINDS):
        if count(pile, kind) > count(pile, best):
            best = kind
    return best


def names(pile: Pile, kinds: tuple[str, ...] = RESOURCES) -> list[str]:
    """Return a name for each card, in order of kind."""
    return [kinds[kind] for kind in range(KINDS) for _ in range(count(pile, kind))]


def counts(pile: Pile, kinds: tuple[str, ...] = RESOURCES) -> dict[str, int]:
    return {kinds[kind]: count(pile, kind) for kind in range(KINDS)}


def pile_of(cards: Iterable[str], kinds: tuple[str, ...] = RESOURCES) -> Pile:
    """Return the pile of some names, or raise `ValueError`."""
    pile: Pile = 0
    for name in cards:
        pile += one(kinds.index(name))
    return pile


def read_counts(amounts: Mapping[str, int], kinds: tuple[str, ...] = RESOURCES) -> Pile:
    """Return the pile that `counts` described, or raise `ValueError`."""
    pile: Pile = 0
    for name, amount in amounts.items():
        if not 0 <= amount <= ALL_CARDS:
            raise ValueError(f"there cannot be {amount} of {name}")
        pile += one(kinds.index(name)) * amount
    return pile


def pile(**resources: int) -> Pile:
    """Return a pile of resource cards. It is slow, so build each pile once."""
    return read_counts(resources)


ROAD_COST: Final[i64] = pile(clay=1, lumber=1)
SETTLEMENT_COST: Final[i64] = pile(clay=1, lumber=1, horsehair=1, tangerine=1)
CITY_COST: Final[i64] = pile(tangerine=2, basalt=3)
CARD_COST: Final[i64] = pile(horsehair=1, tangerine=1, basalt=1)

FULL_BANK: Final[i64] = 19 * ONE_OF_EACH
FULL_DECK: Final[i64] = read_counts(
    {"general": 14, "point": 5, "plenty": 2, "monopoly": 2, "roads": 2}, CARDS
)
