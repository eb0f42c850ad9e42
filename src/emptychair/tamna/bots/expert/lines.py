"""A line of play: what a seat means to do, and how its playouts went."""

import math
from typing import TypeAlias, final

from librt.vecs import append, vec
from mypy_extensions import i64

from emptychair.tamna.engine.cards import Pile
from emptychair.tamna.engine.notation import TamnaMove, move_of, offer_move

# All that a turn can change about its player: hand, cards, settlements, cities and roads.
Footprint: TypeAlias = tuple[i64, i64, i64, i64, i64, i64]


@final
class Deal:
    """An offer or a counter, to a set of seats, which is empty if it is open."""

    def __init__(self, give: Pile, take: Pile, to: i64) -> None:
        self.give = give
        self.take = take
        self.to = to


@final
class Line:
    """The codes of some moves. If they stop short of the turn's end, the script goes on from there.

    With a `deal`, the steps follow its acceptance, and those of `otherwise` its refusal.
    """

    def __init__(self, steps: list[int], value: float = 0.0) -> None:
        self.steps = steps
        self.value = value  # the evaluator's chance of winning, before any playout
        self.wins = False  # whatever chance brings
        self.footprint: Footprint | None = None  # equal for the same moves in another order
        self.deal: Deal | None = None
        self.otherwise: list[int] = []
        self.samples = vec[float]()  # a chance from each playout, in the order of their worlds
        self._total = 0.0

    def move(self) -> TamnaMove:
        deal = self.deal
        return move_of(self.steps[0]) if deal is None else offer_move(deal.give, deal.take, deal.to)

    def add_sample(self, chance: float) -> None:
        self.samples = append(self.samples, chance)
        self._total += chance

    def mean(self) -> float:
        return self._total / float(len(self.samples))

    def behind(self, other: "Line") -> tuple[float, float]:
        """Return how far this trails `other` in the worlds both met, and the standard error."""
        shared = min(len(self.samples), len(other.samples))
        total = squares = 0.0
        for world in range(shared):
            gap = other.samples[world] - self.samples[world]
            total += gap
            squares += gap * gap
        worlds = float(shared)
        mean = total / worlds
        return mean, math.sqrt(max(squares / worlds - mean * mean, 0.0) / max(worlds - 1.0, 1.0))


def by_value(lines: list[Line]) -> list[Line]:
    return sorted(lines, key=_value, reverse=True)


def _value(line: Line) -> float:
    return line.value
