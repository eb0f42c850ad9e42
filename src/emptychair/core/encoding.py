"""What a game supplies to its environment."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Protocol, TypeVar

MOST = 1000
"""No feature exceeds this, and none is below 0."""

T = TypeVar("T")


class Encoding(Protocol):
    """Seats are counted from the agent's own, in turn order, so one policy can play any seat."""

    actions: tuple[str, ...]

    def spell(self, notation: str, seat: int, seats: int) -> Sequence[str]:
        """Return the actions that make a move. No legal move's actions begin another's."""
        ...

    def features(self, view: Any, begun: Sequence[str]) -> Mapping[str, Sequence[float]]:
        """Return the observation's named parts. `begun` are the actions of an unfinished move."""
        ...


def from_seat(seat: int, seats: int) -> list[int]:
    return [(seat + step) % seats for step in range(seats)]


def one_hot(value: T | None, among: Iterable[T]) -> list[int]:
    return [int(value == other) for other in among]
