"""A plan: moves that a seat could make, and the results of their rollouts."""

import math
from typing import TypeAlias, final

from librt.vecs import append, vec
from mypy_extensions import i64

from emptychair.tamna.engine.cards import Pile
from emptychair.tamna.engine.notation import TamnaMove, move_of, offer_move

# A key that is equal for the same moves in any order: the player's hand, cards, settlements,
# cities and roads.
Transposition: TypeAlias = tuple[i64, i64, i64, i64, i64, i64]


@final
class Trade:
    """An offer or a counter, to a set of seats, which is empty if it is open."""

    def __init__(self, give: Pile, take: Pile, to: i64) -> None:
        self.give = give
        self.take = take
        self.to = to


@final
class Plan:
    """A sequence of move codes. The rollout policy plays whatever is left of the turn.

    With a `trade`, the steps follow its acceptance, and those of `otherwise` its refusal.
    """

    def __init__(self, steps: list[int], value: float = 0.0) -> None:
        self.steps = steps
        self.value = value  # the evaluator's chance of winning, before any rollout
        self.wins = False  # whatever chance brings
        self.transposition: Transposition | None = None
        self.trade: Trade | None = None
        self.otherwise: list[int] = []
        self.results = vec[float]()  # the chance of winning in each determinization, in order
        self._total = 0.0

    def move(self) -> TamnaMove:
        trade = self.trade
        return (
            move_of(self.steps[0])
            if trade is None
            else offer_move(trade.give, trade.take, trade.to)
        )

    def add_result(self, chance: float) -> None:
        self.results = append(self.results, chance)
        self._total += chance

    def mean(self) -> float:
        return self._total / float(len(self.results))

    def behind(self, other: "Plan") -> tuple[float, float]:
        """Return the mean of `other`'s results minus these, paired, and its standard error."""
        shared = min(len(self.results), len(other.results))
        total = squares = 0.0
        for index in range(shared):
            gap = other.results[index] - self.results[index]
            total += gap
            squares += gap * gap
        count = float(shared)
        mean = total / count
        return mean, math.sqrt(max(squares / count - mean * mean, 0.0) / max(count - 1.0, 1.0))


def by_value(plans: list[Plan]) -> list[Plan]:
    return sorted(plans, key=_value, reverse=True)


def _value(plan: Plan) -> float:
    return plan.value
