"""Whether one version of a bot wins more than another: a sequential test on pairs of games.

A pair's difference is the new version's share of its game's win, less the old version's. To test
whether their mean is above some value, a gambler bets on each difference at the odds that the
value would make fair. If the mean is not above it, Ville's inequality says that the gambler's
money ever grows 40-fold with a chance of at most 1 in 40, however often one looks. The values
that neither this gambler nor the opposite one has ruled out are a 95% confidence sequence.
"""

import math
from collections import Counter
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from emptychair.arena.batch import GameRow

Verdict: TypeAlias = Literal["better", "worse", "same"]

PAIRS_PER_LOOK = 24
"""Seats differ, so the test looks only when every order of them has come up equally often."""

_ERROR_EACH_WAY = 0.025
# The money is split evenly among these shares to stake. Small ones find small differences.
_STAKES = (0.8, 0.4, 0.2, 0.1, 0.05, 0.025)


@dataclass
class SequentialTest:
    """Judges differences from -1 to 1. A mean within `margin` of 0 counts as the same."""

    margin: float
    differences: Counter[float] = field(default_factory=Counter)

    def verdict(self) -> Verdict | None:
        if self._rules_out(0, 1):
            return "better"
        if self._rules_out(0, -1):
            return "worse"
        if self._rules_out(-self.margin, 1) and self._rules_out(-self.margin, -1):
            return "same"
        return None

    def mean(self) -> float:
        total = math.fsum(value * pairs for value, pairs in self.differences.items())
        return total / max(1, self.differences.total())

    def interval(self) -> tuple[float, float]:
        return self._least(1), -self._least(-1)

    def _least(self, sign: int) -> float:
        low, high = -1.0, 1.0
        for _ in range(30):
            middle = (low + high) / 2
            low, high = (middle, high) if self._rules_out(middle, sign) else (low, middle)
        return low

    def _rules_out(self, mean: float, sign: int) -> bool:
        """Tell whether the differences, times `sign`, clearly have a mean above `mean`."""
        returns = [((sign * d - mean) / (1 + mean), n) for d, n in self.differences.items()]
        logs = [math.fsum(n * math.log1p(stake * r) for r, n in returns) for stake in _STAKES]
        goal = math.log(len(_STAKES) / _ERROR_EACH_WAY)
        return max(logs) >= goal or math.fsum(math.exp(log - goal) for log in logs) >= 1


class Comparison:
    """Reads a `PairedMatch`'s games in order, until there is a verdict."""

    def __init__(self, margin: float) -> None:
        self.test = SequentialTest(margin)
        self.verdict: Verdict | None = None
        self.pairs = 0
        self.wins = [0.0, 0.0]  # of the new version and the old, in the seat that they share
        self.faults: Counter[int | None] = Counter()  # by entrant, or `None` for no bot's
        self._first: GameRow | None = None

    def count(self, row: GameRow) -> bool:
        """Count a game, and tell whether it settles the question."""
        if row.number == 2 * self.pairs:
            self._first = row
        elif row.number == 2 * self.pairs + 1 and self._first is not None:
            self._count_pair(self._first, row)
            self._first = None
        # Any other game follows a gap, which an interrupted run can leave.
        return self.verdict is not None

    def _count_pair(self, *games: GameRow) -> None:
        seat = games[0].seating.index(0)
        new, old = (_share(game, seat) for game in games)
        self.wins = [self.wins[0] + new, self.wins[1] + old]
        self.faults.update(game.culprit for game in games if game.result is None)
        self.test.differences[new - old] += 1
        self.pairs += 1
        if self.pairs % PAIRS_PER_LOOK == 0:
            self.verdict = self.test.verdict()


def _share(game: GameRow, seat: int) -> float:
    """Return a version's share of the win. It wins if the other one fails, facing it."""
    if game.result is None:
        return float(game.culprit in (0, 1) and game.failed_seat != seat)
    return game.wins()[seat]
