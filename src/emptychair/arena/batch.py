"""What comes back from the place where games were played."""

from dataclasses import dataclass, field

from emptychair.arena.tally import Tally


@dataclass(frozen=True)
class Fault:
    """Why a game could not be finished."""

    number: int
    seat: int | None  # `None` when no bot was deciding
    cause: str  # reads on from the bot's name: "raised KeyError: 3"
    traceback: str
    record: bytes  # the game up to the decision that failed


@dataclass
class Batch:
    """Consecutive games."""

    tally: Tally = field(default_factory=Tally)
    records: dict[int, bytes] = field(default_factory=dict)  # of finished games, by number
    faults: list[Fault] = field(default_factory=list)
    seconds: float = 0.0

    def count_fault(self, seating: list[int], fault: Fault) -> None:
        self.tally.count_fault(seating, fault.seat)
        self.faults.append(fault)
