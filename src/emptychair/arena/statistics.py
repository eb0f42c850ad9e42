"""A run's statistics. They are integer sums, so the order of the games does not affect them."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import NormalDist

from emptychair.core.history import Result

WHOLE_WIN = math.lcm(*range(1, 9))
"""The parts in one win, so that a shared win divides exactly."""

_Z = NormalDist().inv_cdf(0.975)


def wilson(wins: float, games: int) -> tuple[float, float]:
    """Return Wilson's 95% interval for a win rate."""
    if games == 0:
        return 0.0, 1.0
    centre = wins + _Z**2 / 2
    reach = _Z * math.sqrt(wins * (games - wins) / games + _Z**2 / 4)
    scale = games + _Z**2
    # The ends are exact, where rounding would leave a rate of 0 or 1 just outside.
    low = (centre - reach) / scale if wins > 0 else 0.0
    high = (centre + reach) / scale if wins < games else 1.0
    return low, high


@dataclass(frozen=True)
class Standing:
    """The results of an entrant, of a seat, or of an entrant in a seat."""

    games: int  # unfinished ones too: nobody wins those, so failing never raises a win rate
    wins: float
    mean_score: float | None  # over the finished games

    @property
    def win_rate(self) -> float:
        return self.wins / self.games if self.games else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        return wilson(self.wins, self.games)


@dataclass
class Statistics:
    """Sums over games. Its size does not grow with their number."""

    # By entrant and seat.
    played: Counter[tuple[int, int]] = field(default_factory=Counter)
    finished: Counter[tuple[int, int]] = field(default_factory=Counter)
    win_parts: Counter[tuple[int, int]] = field(default_factory=Counter)
    scores: Counter[tuple[int, int]] = field(default_factory=Counter)
    # By entrant. A fault that is no bot's is counted under `None`.
    decisions: Counter[int] = field(default_factory=Counter)
    nanoseconds: Counter[int] = field(default_factory=Counter)
    faults: Counter[int | None] = field(default_factory=Counter)
    # Finished games, by their length in turns and by how they ended.
    lengths: Counter[int] = field(default_factory=Counter)
    endings: Counter[str] = field(default_factory=Counter)

    def count_result(self, seating: Sequence[int], result: Result) -> None:
        for seat, score in enumerate(result.scores):
            place = seating[seat], seat
            self.played[place] += 1
            self.finished[place] += 1
            self.scores[place] += score
        for seat in result.winners:
            self.win_parts[seating[seat], seat] += WHOLE_WIN // len(result.winners)
        self.lengths[result.turns] += 1
        self.endings[result.ending] += 1

    def count_fault(self, seating: Sequence[int], seat: int | None) -> None:
        self.played.update((entrant, at) for at, entrant in enumerate(seating))
        self.faults[None if seat is None else seating[seat]] += 1

    def add(self, other: "Statistics") -> None:
        for name, sums in vars(self).items():
            sums.update(getattr(other, name))

    @property
    def unfinished(self) -> int:
        return self.faults.total()

    @property
    def games(self) -> int:
        return self.endings.total() + self.unfinished

    def standing(self, entrant: int | None = None, seat: int | None = None) -> Standing:
        """Return the results of one entrant or all of them, in one seat or all of them."""

        def total(sums: Counter[tuple[int, int]]) -> int:
            return sum(
                n for (e, s), n in sums.items() if entrant in (None, e) and seat in (None, s)
            )

        finished = total(self.finished)
        mean_score = total(self.scores) / finished if finished else None
        return Standing(total(self.played), total(self.win_parts) / WHOLE_WIN, mean_score)

    def ms_per_decision(self, entrant: int) -> float | None:
        decisions = self.decisions[entrant]
        return self.nanoseconds[entrant] / decisions / 1e6 if decisions else None

    def mean_length(self) -> float:
        """Return the mean length of the finished games, of which there must be one."""
        return sum(turns * games for turns, games in self.lengths.items()) / self.lengths.total()

    def length_at(self, share: float) -> int:
        """Return the least length that this share of the finished games did not exceed."""
        left = share * self.lengths.total()
        for turns in sorted(self.lengths):
            left -= self.lengths[turns]
            if left <= 0:
                return turns
        raise ValueError("No game was finished.")
