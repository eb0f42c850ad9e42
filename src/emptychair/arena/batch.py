"""The results that a worker sends back."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from emptychair.arena.statistics import Statistics
from emptychair.core.errors import EmptyChairError
from emptychair.core.history import Result


class BrokenRule(Exception):
    """A bot broke a rule without raising. The text follows its name in a sentence."""

    def __init__(self, cause: str, trace: str = "") -> None:
        super().__init__(cause)
        self.trace = trace


@dataclass(frozen=True)
class Fault:
    """Why a game could not be finished."""

    number: int
    seat: int | None  # `None` when no bot was deciding
    cause: str  # follows the bot's name in a sentence: "raised KeyError: 3"
    traceback: str
    record: bytes  # the game up to the decision that failed


@dataclass(frozen=True)
class GameRow:
    """How one game went."""

    number: int
    seating: list[int]  # each seat's entrant
    result: Result | None  # `None` if it is unfinished
    failed_seat: int | None = None
    parts: list[dict[str, int]] = field(default_factory=list)  # of each seat's score

    @property
    def culprit(self) -> int | None:
        """The entrant that failed, if one did."""
        return None if self.failed_seat is None else self.seating[self.failed_seat]

    def wins(self) -> list[float]:
        """Return each seat's share of the win."""
        winners = [] if self.result is None else self.result.winners
        return [1 / len(winners) if seat in winners else 0.0 for seat in range(len(self.seating))]

    def places(self) -> list[int]:
        """Return each seat's place in a finished game, from 1: the winners, and then by score."""
        assert self.result is not None
        standings = list(zip(self.wins(), self.result.scores, strict=True))
        return [1 + sum(other > own for other in standings) for own in standings]


@dataclass
class Batch:
    """The results of some consecutive games."""

    stats: Statistics = field(default_factory=Statistics)
    records: dict[int, bytes] = field(default_factory=dict)  # of finished games, by number
    faults: list[Fault] = field(default_factory=list)
    rows: list[GameRow] = field(default_factory=list)  # of every game, if the match keeps them
    seconds: float = 0.0

    def count_fault(self, seating: list[int], fault: Fault) -> None:
        self.stats.count_fault(seating, fault.seat)
        self.faults.append(fault)
        self.rows.append(GameRow(fault.number, seating, None, fault.seat))


def in_order(batches: Iterable[Batch]) -> Iterator[Batch]:
    """Yield batches that have rows by their games' numbers. A run cut short may leave gaps."""
    early: dict[int, Batch] = {}
    due = 0
    try:
        for batch in batches:
            early[batch.rows[0].number] = batch
            while ready := early.pop(due, None):
                due += len(ready.rows)
                yield ready
    except (EmptyChairError, OSError):
        yield from (early[number] for number in sorted(early))
        raise
    yield from (early[number] for number in sorted(early))
