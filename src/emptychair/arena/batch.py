"""The results that a worker sends back."""

from dataclasses import dataclass, field

from emptychair.arena.statistics import Statistics


@dataclass(frozen=True)
class Fault:
    """Why a game could not be finished."""

    number: int
    seat: int | None  # `None` when no bot was deciding
    cause: str  # follows the bot's name in a sentence: "raised KeyError: 3"
    traceback: str
    record: bytes  # the game up to the decision that failed


@dataclass
class Batch:
    """The results of some consecutive games."""

    stats: Statistics = field(default_factory=Statistics)
    records: dict[int, bytes] = field(default_factory=dict)  # of finished games, by number
    faults: list[Fault] = field(default_factory=list)
    seconds: float = 0.0

    def count_fault(self, seating: list[int], fault: Fault) -> None:
        self.stats.count_fault(seating, fault.seat)
        self.faults.append(fault)
