"""A record as frames to step through, with every hand open and every reason in full."""

from dataclasses import dataclass
from typing import Any

from emptychair.core.reason import as_reason
from emptychair.core.record import Record
from emptychair.core.words import Message


@dataclass(frozen=True)
class Frame:
    """The table after the record's first `number` entries."""

    number: int
    seat: int | None
    events: list[Message]
    why: Message | None
    changes: dict[str, Any]  # the fields of the position that differ from the frame before


def frames(record: Record) -> list[Frame]:
    """Return the start and a frame for each move, or raise `RecordError`."""
    found: list[Frame] = []
    before: dict[str, Any] = {}
    for game, move, events in record.narrated():
        position = game.open_position()
        found.append(
            Frame(
                number=game.length,
                seat=None if move is None else move.seat,
                events=[event.secret for event in events],
                why=None if move is None or move.why is None else as_reason(move.why).full(),
                changes={k: v for k, v in position.items() if k not in before or before[k] != v},
            )
        )
        before = position
    return found
