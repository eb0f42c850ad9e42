"""The coach's jobs as workers run them. Records travel as bytes, since games do not pickle."""

import json
from collections.abc import Callable
from dataclasses import asdict, replace
from typing import Any, TypeVar

from emptychair.coach.hints import hints
from emptychair.coach.replay import frames
from emptychair.core.errors import RecordError
from emptychair.core.record import Record, read_record
from emptychair.core.registry import game_spec, load, load_view
from emptychair.core.words import Message as Words
from emptychair.server.protocol import coach as models
from emptychair.server.protocol.base import Message, Result

MOST_ENTRIES = 20_000

T = TypeVar("T")


def hints_for(game: str, view: dict[str, Any]) -> models.Hints:
    return models.Hints(
        hints=[
            models.Hint(move=str(advice.move), chance=advice.chance, why=Message.of(advice.why))
            for advice in hints(game, load_view(view))
        ]
    )


def _read(content: bytes) -> Record:
    record = read_record(content)
    if len(record.moves) > MOST_ENTRIES:
        raise RecordError(Words("coach.error.too_long", limit=MOST_ENTRIES))
    return record


def checked(content: bytes) -> bytes:
    """Replay an upload, and return it with only what later jobs need, which is quick to read."""
    record: Record = _read(content).replay().record()
    bare = tuple(replace(move, why=None) for move in record.moves)
    return replace(record, moves=bare, secret=None, secret_hash=None).to_text().encode()


def on_record(job: Callable[..., T], content: bytes, *arguments: object) -> T:
    return job(read_record(content), *arguments)


def luck(record: Record) -> list[models.Luck] | None:
    path = game_spec(record.game).luck
    return None if path is None else [models.Luck(**asdict(seat)) for seat in load(path)(record)]


def replay_json(content: bytes) -> bytes:
    """Return a `Replay`, encoded here so that the server's loop need not."""
    record = _read(content)
    bots = game_spec(record.game).bots.values()
    reserved = {bot.seat for bot in bots if bot.needs.items() <= record.options.items()}
    replay = models.Replay(
        game=record.game,
        frames=[
            models.Frame(
                number=frame.number,
                seat=frame.seat,
                events=[Message.of(event) for event in frame.events],
                why=None if frame.why is None else Message.of(frame.why),
                changes=frame.changes,
            )
            for frame in frames(record)
        ],
        seats=[
            models.ReplaySeat(name=seat.name, bot=seat.bot, playable=number not in reserved)
            for number, seat in enumerate(record.seats)
        ],
        result=None if record.result is None else Result.model_validate(record.result.to_json()),
        verified=record.secret is not None,
    )
    # Unlike pydantic's encoder, this one copes with a lone surrogate in an uploaded name.
    return json.dumps(replay.model_dump(), separators=(",", ":")).encode()
