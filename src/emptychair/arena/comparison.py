"""Whether one version of a bot wins more than another: a sequential test on pairs of games.

A pair's difference is the new version's win rate in its two games, less the old version's. To test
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

_VERSIONS = (0, 1)  # the new and the old, as entrants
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
        self.pairs = 0  # played, whether or not the test could use them
        self.wins = [0.0, 0.0]  # of the new version and the old, in the pairs used
        self.faults: Counter[int | None] = Counter()  # by entrant, or `None` for no bot's
        self._games_each = 0  # that a version sat at, in the pairs used
        self._first: GameRow | None = None

    def count(self, row: GameRow) -> bool:
        """Count a game, and tell whether the run should end with it."""
        if row.number == 2 * self.pairs:
            self._first = row
        elif row.number == 2 * self.pairs + 1 and self._first is not None:
            self._count_pair(self._first, row)
            self._first = None
            return self.pairs % PAIRS_PER_LOOK == 0 and self._look()
        # Any other game follows a gap, which an interrupted run can leave.
        return False

    def win_rate(self, version: int) -> float:
        return self.wins[version] / max(1, self._games_each)

    @property
    def none_finished(self) -> bool:
        return self.pairs > 0 and self.faults.total() == 2 * self.pairs

    def _count_pair(self, *games: GameRow) -> None:
        self.pairs += 1
        culprits = [game.culprit for game in games if game.result is None]
        self.faults.update(culprits)
        if any(culprit not in _VERSIONS for culprit in culprits):
            return  # an opponent's failure says nothing about either version
        new, old = (sum(_share(game, version) for game in games) for version in _VERSIONS)
        games_each = sum(0 in game.seating for game in games)  # two, if they face each other
        self.wins = [self.wins[0] + new, self.wins[1] + old]
        self._games_each += games_each
        self.test.differences[(new - old) / games_each] += 1

    def _look(self) -> bool:
        verdict = self.test.verdict()
        # Versions that cannot finish a game are not thereby alike.
        self.verdict = None if verdict == "same" and self.none_finished else verdict
        return self.verdict is not None or self.none_finished


def _share(game: GameRow, version: int) -> float:
    """Return a version's share of the win. It wins if the other one fails, facing it."""
    if version not in game.seating:
        return 0.0
    if game.result is None:
        return float(game.culprit != version)
    return game.wins()[game.seating.index(version)]
