"""The frames of a room's WebSocket."""

from typing import Annotated, Any, Literal, TypeAlias

from pydantic import Field

from emptychair.live.state import Pace
from emptychair.server.protocol.base import (
    ChatText,
    Incoming,
    Message,
    Outgoing,
    Refusal,
    Result,
)
from emptychair.server.protocol.bodies import Room

RequestId: TypeAlias = Annotated[str, Field(pattern=r"^[A-Za-z0-9_.:-]{1,64}$")]
Version: TypeAlias = Annotated[int, Field(ge=0, lt=2**31)]


class MoveFrame(Incoming):
    type: Literal["move"]
    id: RequestId
    """Unique among the seat's requests in this room. A resent id is applied once."""
    version: Version
    """That of the table frame on which the move was chosen."""
    move: Annotated[str, Field(max_length=2000)]
    """Notation, or `resign`."""


class UndoFrame(Incoming):
    type: Literal["undo"]
    id: RequestId
    version: Version


class SayFrame(Incoming):
    type: Literal["say"]
    id: RequestId
    text: ChatText


class PreferFrame(Incoming):
    type: Literal["prefer"]
    id: RequestId
    pace: Pace | None = None
    decline_offers: bool | None = None


class PingFrame(Incoming):
    type: Literal["ping"]


ClientFrame: TypeAlias = Annotated[
    MoveFrame | UndoFrame | SayFrame | PreferFrame | PingFrame, Field(discriminator="type")
]


class RoomFrame(Outgoing):
    type: Literal["room"] = "room"
    room: Room


class LogEntry(Outgoing):
    """One move and what it did, as this viewer may know it."""

    number: int
    """The entry's place in the record, from 1."""
    seat: int | None
    events: list[Message]
    why: Message | None


class Clock(Outgoing):
    """What the server will do for a seat unless it acts first."""

    seat: int
    kind: Literal["turn", "offer", "away"]
    seconds: float
    """Left when the frame was sent."""
    total: float


class TableFrame(Outgoing):
    type: Literal["table"] = "table"
    version: int
    position: dict[str, Any]
    to_move: list[int]
    keep: int
    """Keep the log's entries up to this number, then append `log`. 0 replaces the whole log."""
    log: list[LogEntry]
    can_undo: bool
    result: Result | None
    clocks: list[Clock]
    paused: bool
    """Whether the game waits for a player to connect."""


class ChatLine(Outgoing):
    number: int
    """Rises from line to line, with gaps."""
    name: str
    seat: int | None
    text: str


class ChatFrame(Outgoing):
    type: Literal["chat"] = "chat"
    replace: bool
    lines: list[ChatLine]


class AckFrame(Outgoing):
    """The request is stored, and the frames that show it have been sent."""

    type: Literal["ack"] = "ack"
    id: str
    version: int


class RefusedFrame(Refusal):
    type: Literal["refused"] = "refused"
    id: str | None


class PongFrame(Outgoing):
    type: Literal["pong"] = "pong"
    version: int


ServerFrame: TypeAlias = Annotated[
    RoomFrame | TableFrame | ChatFrame | AckFrame | RefusedFrame | PongFrame,
    Field(discriminator="type"),
]
