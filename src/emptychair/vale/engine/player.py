"""What one seat holds, and how its permanent effects change its limit, values and prices."""

from typing import Final, final

from mypy_extensions import i64

from emptychair.vale.cards.cardset import Cards, both, has, members, minus, no_cards, plus
from emptychair.vale.cards.deck import CARDS, PERMANENTS
from emptychair.vale.cards.stones import BASE_VALUES, how_many, only
from emptychair.vale.cards.vocabulary import ANY, FAMILIES

STONE_LIMIT: Final = 4

# `Player.discounts` packs one discount for each family, fire in the lowest bits.
_DISCOUNT_BITS: Final = 4
_DISCOUNT_MASK: Final = (1 << _DISCOUNT_BITS) - 1


@final
class Player:
    def __init__(self, seat: i64, automa: bool, score: i64) -> None:
        self.seat = seat
        self.automa = automa
        self.score = score
        self.stones: i64 = 0
        self.hand: Cards = (0, 0)
        self.area: Cards = (0, 0)
        self.marks: Cards = (0, 0)
        # The rest follows from the area.
        self.limit: i64 = STONE_LIMIT
        self.values: i64 = BASE_VALUES
        self.discounts: i64 = 0
        self.watchers: Cards = (0, 0)  # the cards that may pay when another is tamed or summoned

    def copy(self) -> "Player":
        twin = Player(self.seat, self.automa, self.score)
        twin.stones = self.stones
        twin.hand = self.hand
        twin.area = self.area
        twin.marks = self.marks
        twin.limit = self.limit
        twin.values = self.values
        twin.discounts = self.discounts
        twin.watchers = self.watchers
        return twin

    def price(self, card: i64) -> i64:
        face = CARDS[card]
        price = face.cost - (self.discounts >> _DISCOUNT_BITS * face.family & _DISCOUNT_MASK)
        return price if price > 0 else 0

    def over_limit(self) -> bool:
        return how_many(self.stones) > self.limit and not self.automa

    def enter(self, card: i64) -> None:
        """Put a card into the area."""
        self.area = plus(self.area, card)
        if has(PERMANENTS.cards, card):
            self._apply_permanents()

    def leave(self, card: i64) -> None:
        """Take a card out of the area."""
        self.area = minus(self.area, card)
        if has(PERMANENTS.cards, card):
            self._apply_permanents()

    def _apply_permanents(self) -> None:
        if self.automa:
            return
        self.limit = STONE_LIMIT
        self.values = BASE_VALUES
        self.discounts = 0
        self.watchers = no_cards()
        for card in members(both(self.area, PERMANENTS.cards)):
            permanent = CARDS[card].permanent
            assert permanent is not None
            self.limit += permanent.extra_stones
            self.values += permanent.values
            for family in range(i64(len(FAMILIES))):
                if permanent.family == ANY or permanent.family == family:
                    self.discounts += permanent.discount << _DISCOUNT_BITS * family
            if permanent.per_summon != 0 or permanent.on_tame != 0:
                self.watchers = plus(self.watchers, card)


def summon_points(watcher: i64, paid: i64) -> i64:
    """Return what a card in the area scores when another is summoned for the stones `paid`."""
    permanent = CARDS[watcher].permanent
    assert permanent is not None
    if permanent.paid_with == 0:
        return permanent.per_summon
    matching = how_many(only(permanent.paid_with, paid))
    return permanent.per_summon * (matching if permanent.per_stone or matching == 0 else 1)


def payment_points(player: Player, paid: i64) -> i64:
    """Return all that the player's area scores when a card is summoned for `paid`."""
    points: i64 = 0
    for watcher in members(player.watchers):
        points += summon_points(watcher, paid)
    return points
