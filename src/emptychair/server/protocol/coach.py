"""What the coach's routes answer."""

from typing import Any, Literal

from emptychair.server.protocol.base import Message, Outgoing, Refusal, Result
from emptychair.server.protocol.frames import LogEntry


class Hint(Outgoing):
    move: str
    chance: float
    """Of winning after this move, from 0 to 1."""
    why: Message


class Hints(Outgoing):
    hints: list[Hint]
    """Best first."""


class ReplaySeat(Outgoing):
    name: str
    bot: str | None
    playable: bool
    """False where only a bot with rules of its own can sit."""


class Frame(Outgoing):
    """The table after the record's first `number` entries."""

    number: int
    seat: int | None
    events: list[Message]
    why: Message | None
    changes: dict[str, Any]
    """The fields of the position that differ from the frame before."""


class Replay(Outgoing):
    game: str
    seats: list[ReplaySeat]
    result: Result | None
    verified: bool
    """Whether the record holds a secret, from which every outcome was found to follow."""
    frames: list[Frame]


class Point(Outgoing):
    number: int
    chances: list[float]


class Mistake(Outgoing):
    number: int
    played: str
    better: str
    chance: float
    """Of winning after the better move."""
    loss: float
    noise: float
    """The standard error of `loss`."""
    why: Message


class Luck(Outgoing):
    produced: int
    expected: float
    blocked: int


class MissedChance(Outgoing):
    """A drill that the seat's position held after `upto` entries, and that it did not solve."""

    kind: str
    upto: int
    title: Message


class Review(Outgoing):
    type: Literal["review"] = "review"
    seat: int
    decisions: int
    chart: list[Point]
    mistakes: list[Mistake]
    missed: list[MissedChance]
    luck: list[Luck] | None


class Progress(Outgoing):
    type: Literal["progress"] = "progress"
    done: int
    total: int


class Failure(Outgoing):
    type: Literal["failure"] = "failure"
    refusal: Refusal


class DrillKind(Outgoing):
    name: str
    level: Literal["easy", "mid", "hard"]
    title: Message
    tip: Message


class Course(Outgoing):
    kinds: list[DrillKind]
    """Easiest first."""


class DrillSeat(Outgoing):
    name: str
    bot: str | None


class DrillChoice(Outgoing):
    move: str
    label: Message


class Verdict(Outgoing):
    right: bool
    notes: list[Message]
    solution: list[str]
    """The moves of one right answer."""
    record: dict[str, Any] | None
    """The game so far, to play on from. Null if it is over."""


class Drill(Outgoing):
    """A drill after the moves of an answer so far."""

    game: str
    kind: DrillKind
    seats: list[DrillSeat]
    seat: int
    question: Message
    facts: list[Message]
    """What the question relies on that the table does not show."""
    prompt: Message
    """How to answer."""
    position: dict[str, Any]
    targets: list[str]
    """A bot's moves, which may be pointed to on the table."""
    choices: list[DrillChoice]
    """The answers that have no place on the table."""
    log: list[LogEntry]
    """The last entries. Those of the answer have the bots' full reasons."""
    result: Result | None
    verdict: Verdict | None
    """Null until the answer is complete."""
