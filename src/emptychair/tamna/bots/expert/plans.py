"""A plan: moves that a seat could make, and the results of their rollouts."""

import math
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from emptychair.tamna.engine import moves
from emptychair.tamna.engine.cards import Pile
from emptychair.tamna.engine.notation import TamnaMove, move_of, offer_move

# A guess at how much two plans' results differ, in log-odds, which a few rollouts could understate.
_USUAL_SPREAD: Final = 0.05


@final
class Trade:
    """An offer or a counter, to a set of seats, which is empty if it is open."""

    def __init__(self, give: Pile, take: Pile, to: i64) -> None:
        self.give = give
        self.take = take
        self.to = to


@final
class Plan:
    """A sequence of move codes. After a draw or a theft, the turn is planned afresh.

    With a `trade`, the steps follow its acceptance, and those of `otherwise` its refusal.
    """

    def __init__(self, steps: list[int], value: float = 0.0) -> None:
        self.steps = steps
        self.value = value  # the evaluator's chance of winning, before any rollout
        self.wins = False  # whatever chance brings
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

    def certain_steps(self) -> list[int]:
        """Return the steps as far as the first with an outcome, which may change the rest."""
        for place, code in enumerate(self.steps):
            if code == moves.BUY or moves.kind_of(code) == moves.DOKKAEBI:
                return self.steps[: place + 1]
        return self.steps

    def aim(self) -> i64:
        """Return the last move before the end of the turn, or the end if there is no other."""
        steps = self.steps
        return steps[-2] if len(steps) > 1 and steps[-1] == moves.END else steps[-1]

    def key(self) -> object:
        """Return something that is equal for plans that make the same moves in any order."""
        return self if self.trade is not None else tuple(sorted(self.certain_steps()))

    def add_result(self, chance: float) -> None:
        self.results = append(self.results, chance)
        self._total += chance

    def mean(self) -> float:
        return self._total / float(len(self.results)) if len(self.results) else self.value

    def behind(self, other: "Plan") -> tuple[float, float]:
        """Return the mean of `other`'s results minus these, paired, and its standard error."""
        shared = min(len(self.results), len(other.results))
        if shared == 0:
            return other.value - self.value, 1.0
        total = squares = 0.0
        for index in range(shared):
            gap = other.results[index] - self.results[index]
            total += gap
            squares += gap * gap
        count = float(shared)
        mean = total / count
        usual = _USUAL_SPREAD * spread_of(other.mean())
        return mean, math.sqrt(max(squares - total * mean, 0.0) + usual * usual) / count


def spread_of(chance: float) -> float:
    """Return how much a chance changes for a unit of log-odds."""
    return max(chance * (1.0 - chance), 1e-4)


def odds_of(chance: float) -> float:
    bounded = min(max(chance, 1e-12), 1.0 - 1e-12)
    return bounded / (1.0 - bounded)


def by_value(plans: list[Plan]) -> list[Plan]:
    return sorted(plans, key=_value, reverse=True)


def _value(plan: Plan) -> float:
    return plan.value
