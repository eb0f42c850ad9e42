"""What a game's strongest bot tells the coach."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from emptychair.core.engine import GameEngine
from emptychair.core.game import View
from emptychair.core.history import Move, Result
from emptychair.core.words import Message


@dataclass(frozen=True)
class Advice:
    """One move, weighed from a view alone."""

    move: Move
    chance: float  # of winning after this move, from 0 to 1
    noise: float  # the standard error of the gap between `chance` and the best move's
    why: Message


def final_chances(result: Result, seats: int) -> list[float]:
    """Return each seat's share of a finished game's win. With no winner, all are 0."""
    return [1 / len(result.winners) if seat in result.winners else 0.0 for seat in range(seats)]


class Advisor(Protocol):
    """Built as `Class()`. The same arguments always give the same answer."""

    def advise(
        self, view: View, seed: int, effort: float = 1.0, include: Sequence[Move] = ()
    ) -> list[Advice]:
        """Weigh the best few moves and those in `include`, best first.

        An `effort` of 1 is the work of one of the bot's own decisions.
        """
        ...

    def win_chances(self, game: GameEngine, seed: int) -> list[float]:
        """Return each seat's chance of winning, with all hands open. They add up to 1."""
        ...
