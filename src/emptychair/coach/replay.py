"""A record as frames to step through, with every hand open and every reason in full."""

from collections.abc import Iterable, Iterator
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


def frames(record: Record, *, lean: bool = False) -> Iterator[Frame]:
    """Yield the start and a frame for each move, or raise `RecordError`.

    With `lean`, changes name the smallest parts that differ, by paths such as `players.0.points`.
    """
    before: dict[str, Any] = {}
    for game, move, events in record.narrated():
        position = game.open_position()
        changes = {k: v for k, v in position.items() if k not in before or before[k] != v}
        if lean:
            changes = dict(part for k, v in changes.items() for part in _parts(k, before.get(k), v))
        yield Frame(
            number=game.length,
            seat=None if move is None else move.seat,
            events=[event.secret for event in events],
            why=None if move is None or move.why is None else as_reason(move.why).full(),
            changes=changes,
        )
        before = position


def _parts(path: str, old: Any, new: Any) -> Iterator[tuple[str, Any]]:
    """Yield the paths and new values of what differs. A part whose shape changed comes whole."""
    keys: Iterable[Any]
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        keys = new
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        keys = range(len(new))
    else:
        yield path, new
        return
    for key in keys:
        if old[key] != new[key]:
            yield from _parts(f"{path}.{key}", old[key], new[key])
