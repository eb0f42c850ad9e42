"""The words in which `deck` declares cards. They build plain data, which the engine carries out.

To add a kind of effect:

1. Number it below, in the group that needs no answer or in the group that asks a question, and
   write a function that builds it, like `score`.
2. Carry it out in `engine/effects.py`: in `perform`, or in `answer` if it asks a question.
3. If it can be impossible or asks a question, extend `possible` and `answers` in
   `engine/questions.py`. A question also needs a name in `QUESTION_KINDS` and in
   `display/types.py`'s `ValeChoiceKind`, and a prompt in `messages/vale.json`.
4. Use it in `deck.py`, and write the card's text in `messages/vale-table.json`.

A new `Count` is worked out in `engine/questions.py`, and a new `Permanent` in `engine/player.py`.
"""

from typing import Final

from mypy_extensions import i64

from emptychair.vale.cards.cardset import Cards, no_cards
from emptychair.vale.cards.stones import BLUE, PURPLE, RED

FIRE: Final = 0
WATER: Final = 1
EARTH: Final = 2
WIND: Final = 3
DRAGON: Final = 4
FAMILIES: Final = ["fire", "water", "earth", "wind", "dragon"]
ANY: Final = -1

REWARDS: Final = ["red", "blue", "purple", "card", "points"]


def sale(family: i64) -> i64:
    """Return the stones that selling a card of `family` gives."""
    if family == FIRE:
        return 3 * RED
    if family == EARTH:
        return 4 * RED
    if family == WATER:
        return BLUE
    return RED + BLUE if family == WIND else PURPLE


class Face:
    """A card's family and cost, which is all that the automa reads of it."""

    def __init__(self, family: i64, cost: i64) -> None:
        self.family = family
        self.cost = cost


class Card(Face):
    """A card with an `active` effect needs an `order`: `resolve` uses the lowest first."""

    def __init__(
        self,
        name: str,
        family: i64,
        cost: i64,
        instant: "Effect | None" = None,
        permanent: "Permanent | None" = None,
        active: "Effect | None" = None,
        order: i64 = 0,
    ) -> None:
        if (active is None) != (order == 0):
            raise ValueError(f"{name} must have both an active effect and an order, or neither")
        super().__init__(family, cost)
        self.number: i64 = 0  # its place in the list of all cards
        self.name = name
        self.id = name.lower().replace(" ", "_").replace("-", "_")
        self.instant = instant
        self.permanent = permanent
        self.active = active
        self.order = order


class Kind:
    """The cards that an effect speaks of. `cards` is filled in once all 70 are declared."""

    def __init__(
        self,
        family: i64 = ANY,
        up_to_cost: i64 = 12,
        instant: bool = False,
        permanent: bool = False,
        active: bool = False,
    ) -> None:
        self.family = family
        self.up_to_cost = up_to_cost
        self.instant = instant
        self.permanent = permanent
        self.active = active
        self.cards: Cards = no_cards()
        KINDS.append(self)

    def fits(self, card: Card) -> bool:
        return (
            self.family in (ANY, card.family)
            and card.cost <= self.up_to_cost
            and (card.instant is not None or not self.instant)
            and (card.permanent is not None or not self.permanent)
            and (card.active is not None or not self.active)
        )


KINDS: Final[list[Kind]] = []
ANY_CARD: Final = Kind()

# What can be counted. A condition counts 1 when it holds.
ONCE: Final = 0
SUMMONED: Final = 1
NONE_SUMMONED: Final = 2
FAMILIES_SUMMONED: Final = 3
COSTS_ONE_TO_FOUR: Final = 4
HAND: Final = 5
HAND_UNDER_SIX: Final = 6
HAND_MATCHES_AREA: Final = 7
STONES: Final = 8
STONE_VALUE: Final = 9
BEHIND: Final = 10


class Count:
    """Something to count about a player: `what`, among cards of `kind` or stones of `colours`."""

    def __init__(self, what: i64, kind: Kind = ANY_CARD, colours: i64 = 0) -> None:
        self.what = what
        self.kind = kind
        self.colours = colours


_ONCE: Final = Count(ONCE)


def summoned(family: i64 = ANY, up_to_cost: i64 = 12, active: bool = False) -> Count:
    return Count(SUMMONED, Kind(family, up_to_cost, active=active))


def none_summoned(family: i64) -> Count:
    return Count(NONE_SUMMONED, Kind(family))


def held(colours: i64) -> Count:
    return Count(STONES, colours=colours)


def value_of(colours: i64) -> Count:
    return Count(STONE_VALUE, colours=colours)


# Effects that need no answer.
SCORE: Final = 0
LOSE: Final = 1
PAY_POINTS: Final = 2
TAKE: Final = 3
PAY_STONES: Final = 4
GIVE_UP_STONES: Final = 5
TURN_PURPLE: Final = 6
DRAW: Final = 7
WHEN: Final = 8
RECOVER_SELF: Final = 9
DISCARD_SELF: Final = 10
SELF_TO_DECK: Final = 11
START_ACTIVES: Final = 12
# Effects that ask a question. From DISCARD on, the answer is a card.
KEEP: Final = 13
REWARD: Final = 14
ROB: Final = 15
NAME: Final = 16
DISCARD: Final = 17
ORDER: Final = 18
SACRIFICE: Final = 19
CLEAR: Final = 20
SUMMON_FREE: Final = 21
RECOVER: Final = 22
RETRIEVE: Final = 23
COPY: Final = 24

# Each question's name in a view's `choice`, and in the message `vale.ask.NAME`.
QUESTION_KINDS: Final = {
    KEEP: "keep",
    REWARD: "reward",
    ROB: "rob",
    NAME: "name",
    DISCARD: "discard",
    ORDER: "order",
    SACRIFICE: "sacrifice",
    CLEAR: "clear",
    SUMMON_FREE: "summon",
    RECOVER: "recover",
    RETRIEVE: "retrieve",
    COPY: "copy",
}


class Effect:
    """One thing that a card does, linked through `then` to the next. `a >> b` is a, then b.

    One that sets off another card's effect, which may ask questions of its own, must come last.
    """

    def __init__(
        self, does: i64, amount: i64 = 0, count: Count = _ONCE, kind: Kind = ANY_CARD
    ) -> None:
        self.does = does
        self.amount = amount
        self.count = count
        self.kind = kind
        self.branches: list[Effect | None] = []
        self.then: Effect | None = None

    def __rshift__(self, later: "Effect") -> "Effect":
        self.then = later if self.then is None else self.then >> later
        return self


def score(points: i64, per: Count = _ONCE) -> Effect:
    return Effect(SCORE, points, per)


def lose(points: i64) -> Effect:
    return Effect(LOSE, points)


def pay_points(points: i64) -> Effect:
    return Effect(PAY_POINTS, points)


def take(stones: i64) -> Effect:
    return Effect(TAKE, stones)


def pay(stones: i64) -> Effect:
    return Effect(PAY_STONES, stones)


def draw() -> Effect:
    return Effect(DRAW)


def recover_self() -> Effect:
    return Effect(RECOVER_SELF)


def when(condition: Count, then: Effect, otherwise: Effect | None = None) -> Effect:
    effect = Effect(WHEN, count=condition)
    effect.branches = [then, otherwise]
    return effect


def pick(how_many: i64, **rewards: Effect) -> Effect:
    """Pick different rewards, each under one of the names in `REWARDS`."""
    effect = Effect(REWARD, how_many)
    effect.branches = [rewards.get(name) for name in REWARDS]
    return effect


def discard_from_hand(scoring_cost: bool = False) -> Effect:
    return Effect(DISCARD, int(scoring_cost))


def recover(kind: Kind, scoring_cost: bool = False) -> Effect:
    return Effect(RECOVER, int(scoring_cost), kind=kind)


def force_discard(family: i64) -> Effect:
    """Name a player, who discards a card of `family` from their area."""
    effect = Effect(NAME, kind=Kind(family))
    effect.branches = [Effect(SACRIFICE, kind=effect.kind)]
    return effect


def clear_up_to(cards: i64) -> Effect:
    """Discard other cards from one's area, stopping at will."""
    return Effect(CLEAR) if cards == 1 else Effect(CLEAR) >> clear_up_to(cards - 1)


def summon_free(family: i64 = ANY) -> Effect:
    return Effect(SUMMON_FREE, kind=Kind(family))


class Permanent:
    """What a card changes while it is in an area. `family` limits `discount` and `on_tame`."""

    def __init__(
        self,
        *,
        extra_stones: i64 = 0,
        values: i64 = 0,
        discount: i64 = 0,
        on_tame: i64 = 0,
        family: i64 = ANY,
        per_summon: i64 = 0,
        paid_with: i64 = 0,
        per_stone: bool = False,
    ) -> None:
        self.extra_stones = extra_stones
        self.values = values  # added to the colours' values: see `raised_by_one` and `swapped`
        self.discount = discount
        self.on_tame = on_tame  # stones
        self.family = family
        self.per_summon = per_summon  # points, if the payment has the colour `paid_with`
        self.paid_with = paid_with
        self.per_stone = per_stone
