"""Sets of cards, by card number, as two words of bits that compiled code passes by value."""

from typing import Final, TypeAlias

from librt.vecs import vec
from mypy_extensions import i64

Cards: TypeAlias = tuple[i64, i64]

NO_CARD: Final = -1
CARD_BITS: Final = 7  # enough for a card's number, or for a count of cards
LOW_CARDS: Final = 60  # cards in the first word; the ten dragons are in the second


def no_cards() -> Cards:
    return (0, 0)


def just(card: i64) -> Cards:
    one: i64 = 1
    if card < LOW_CARDS:
        return (one << card, 0)
    return (0, one << card - LOW_CARDS)


def set_of(cards: list[int]) -> Cards:
    found = no_cards()
    for card in cards:
        found = plus(found, card)
    return found


def either(some: Cards, others: Cards) -> Cards:
    return (some[0] | others[0], some[1] | others[1])


def both(some: Cards, others: Cards) -> Cards:
    return (some[0] & others[0], some[1] & others[1])


def but(some: Cards, others: Cards) -> Cards:
    return (some[0] & ~others[0], some[1] & ~others[1])


def plus(cards: Cards, card: i64) -> Cards:
    return either(cards, just(card))


def minus(cards: Cards, card: i64) -> Cards:
    return but(cards, just(card))


def empty(cards: Cards) -> bool:
    return cards[0] | cards[1] == 0


def meet(some: Cards, others: Cards) -> bool:
    """Tell whether two sets have a card in common."""
    return not empty(both(some, others))


def has(cards: Cards, card: i64) -> bool:
    return meet(cards, just(card))


def size(cards: Cards) -> i64:
    return _bits(cards[0]) + _bits(cards[1])


def lowest(cards: Cards) -> i64:
    """Return the lowest card number of a set that is not empty."""
    low, high = cards
    if low != 0:
        return _bits((low & -low) - 1)
    return LOW_CARDS + _bits((high & -high) - 1)


def rest(cards: Cards) -> Cards:
    """Return a set without its lowest card."""
    low, high = cards
    if low != 0:
        return (low & low - 1, high)
    return (0, high & high - 1)


def nth(cards: Cards, index: i64) -> i64:
    """Return the card at `index`, counting from 0 in order of card number."""
    for _ in range(index):
        cards = rest(cards)
    return lowest(cards)


def members(cards: Cards) -> vec[i64]:
    """List the cards in order of card number."""
    if empty(cards):
        return vec[i64]()
    listed = vec[i64]([0] * size(cards))
    for index in range(len(listed)):
        listed[index] = lowest(cards)
        cards = rest(cards)
    return listed


def _bits(word: i64) -> i64:
    """Count the set bits of a word (popcount)."""
    word -= word >> 1 & 0x555555555555555
    word = (word & 0x333333333333333) + (word >> 2 & 0x333333333333333)
    word = word + (word >> 4) & 0xF0F0F0F0F0F0F0F
    word += word >> 8
    word += word >> 16
    return word + (word >> 32) & 127
