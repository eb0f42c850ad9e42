"""The automa's rules, over bare lists of card faces, for the solo game and the companion alike.

Cards are given and returned by their place in a list. Stones are piles as in `stones`.
"""

from collections.abc import Sequence
from typing import Final, TypeVar

from mypy_extensions import i64

from emptychair.vale.cards.stones import blues, fewest_worth, how_many, payments, purples, worth
from emptychair.vale.cards.vocabulary import DRAGON, EARTH, FIRE, WATER, WIND, Face, sale

DEFAULT_ZONES: Final = (FIRE, EARTH, WATER, WIND, DRAGON)
RING_SIZE: Final = 6
AMBITIOUS_FROM: Final = 30  # the score from which it aims for its dearest card
NOWHERE: Final = -1

SELL: Final = 0
SUMMON: Final = 1
STOP: Final = 2

F = TypeVar("F", bound=Face)


def ring_order(turned_up: Sequence[F], zones: Sequence[int]) -> list[F]:
    """Lay cards out as the ring: zones clockwise, and within a zone in the order turned up."""
    return [card for family in zones for card in turned_up if card.family == family]


def walk(
    ring: Sequence[Face], zones: Sequence[int], decision: Face, own: Sequence[int]
) -> list[int]:
    """Return each place that the marker visits, from its start to the card that it takes.

    `own` are the places that the automa has marked. The ring must hold some other card.
    """
    families = [card.family for card in ring]
    zone = list(zones).index(decision.family)
    while zones[zone] not in families:
        zone = (zone + 1) % len(zones)
    start = families.index(zones[zone])
    path = [(start + step) % len(ring) for step in range(int(decision.cost) + 1)]
    while path[-1] in own:
        path.append((path[-1] + 1) % len(ring))
    return path


def place_in_hand(hand: Sequence[Face], card: Face) -> int:
    """Return where a new card goes: cheapest first, and after others of its cost."""
    return len([held for held in hand if held.cost <= card.cost])


class Action:
    """The automa's next step: SELL or SUMMON the card at `place`, or STOP.

    `target` is the place of the card that it aims for, and `means` is the value of its stones
    and of all its other cards. With an empty hand both places are NOWHERE.
    """

    def __init__(self, does: i64, place: i64, target: i64, means: i64) -> None:
        self.does = does
        self.place = place
        self.target = target
        self.means = means


def next_action(hand: Sequence[Face], stones: i64, score: i64) -> Action:
    """Return what the automa does next in its action turn. `hand` is in hand order."""
    if not hand:
        return Action(STOP, NOWHERE, NOWHERE, worth(stones))
    last: i64 = len(hand) - 1
    target = last if score >= AMBITIOUS_FROM else 0
    means = worth(stones) - worth(sale(hand[target].family))
    for card in hand:
        means += worth(sale(card.family))
    if means < hand[target].cost:
        return Action(STOP, NOWHERE, target, means)
    if worth(stones) < hand[target].cost:
        return Action(SELL, last - target, target, means)
    return Action(SUMMON, target, target, means)


def payment(stones: i64, cost: i64) -> i64:
    """Return the stones that it pays: least waste, then fewest stones, then the larger ones."""
    best: i64 = 0
    for paid in payments(stones, cost):
        if best == 0 or _payment_rank(paid) < _payment_rank(best):
            best = paid
    return best


def _payment_rank(paid: i64) -> i64:
    """Pack the preferences of `payment` as base-16 digits, so that the lowest is best."""
    return ((worth(paid) * 16 + how_many(paid)) * 16 - purples(paid)) * 16 - blues(paid)


def change_for(paid: i64, cost: i64) -> i64:
    """Return the stones that it gets back, where it is given change."""
    return fewest_worth(worth(paid) - cost)


def forced_discard(area: Sequence[Face], family: i64) -> int:
    """Return the place of its cheapest card of `family`, or NOWHERE. `area` is oldest first."""
    places = [place for place, card in enumerate(area) if card.family == family]
    return min(places, key=lambda place: area[place].cost) if places else NOWHERE
