"""What the coach's routes answer."""

from typing import Any, Literal

from emptychair.server.protocol.base import Message, Outgoing, Refusal, Result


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


class Review(Outgoing):
    type: Literal["review"] = "review"
    seat: int
    decisions: int
    chart: list[Point]
    mistakes: list[Mistake]
    luck: list[Luck] | None


class Progress(Outgoing):
    type: Literal["progress"] = "progress"
    done: int
    total: int


class Failure(Outgoing):
    type: Literal["failure"] = "failure"
    refusal: Refusal
