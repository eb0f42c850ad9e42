"""`emptychair replay`: check a record, and print its game."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from emptychair.arena.match import settings
from emptychair.cli.terminal import safe
from emptychair.core.fields import read_json
from emptychair.core.paths import user_path
from emptychair.core.reason import Reason
from emptychair.core.record import Record
from emptychair.live.companion import companion_class, companion_game

_COMPANION = "emptychair-companion"  # a format of any version, which its reader checks
_MOVE_WIDTH = 28
_INDENT = " " * (6 + _MOVE_WIDTH + 2)


def replay(
    file: Annotated[Path, Argument(help="A game's record.")],
    why: Annotated[bool, Option("--why", help="Print the bots' reasons too.")] = False,
) -> None:
    """Check a record move by move, and print the game with nothing hidden.

    Where the record holds a live game's secret, every outcome is verified against it.
    """
    data = read_json(user_path(file).read_bytes())
    if isinstance(data, dict) and str(data.get("format")).startswith(_COMPANION):
        lines = companion_class(companion_game()).narrate(data)
    else:
        lines = _lines(Record.from_json(data), why)
    for line in lines:
        print(safe(line), flush=True)  # so that an error follows the last sound move


def _lines(record: Record, why: bool) -> Iterator[str]:
    names = [seat.name for seat in record.seats]
    names = [f"{name} ({n})" if names.count(name) > 1 else name for n, name in enumerate(names)]
    yield f"{record.game}: {settings(record.options)}"
    for number, seat in enumerate(record.seats):
        yield f"Seat {number}: {seat.name}, {f'the bot {seat.bot}' if seat.bot else 'a person'}"
    yield ""
    for game, move, events in record.narrated():
        if (entry := game.last_entry) is None:
            continue
        played = f"{entry.move}{f' [{entry.outcome}]' if entry.outcome else ''}"
        told = [event.secret.words(names) for event in events]
        if why and move and move.why:
            reason = move.why.full().words(names) if isinstance(move.why, Reason) else move.why
            told.insert(1, f"Why: {reason}")
        beside = told.pop(0) if told and len(played) <= _MOVE_WIDTH else ""
        yield f"{entry.number:>4}  {played:<{_MOVE_WIDTH}}  {beside}".rstrip()
        yield from (_INDENT + line for line in told)
    yield ""
    yield from _verdict(record, names)


def _verdict(record: Record, names: list[str]) -> Iterator[str]:
    if (result := record.result) is None:
        yield "The game is unfinished."
    else:
        winners = " and ".join(names[seat] for seat in result.winners) or "Nobody"
        yield f"{winners} won. Ending: {result.ending}."
        scores = (f"{name} {score}" for name, score in zip(names, result.scores, strict=True))
        yield f"Scores: {', '.join(scores)}."
    yield f"Every move is legal ({len(record.moves):,} checked)."
    if record.secret is not None:
        outcomes = sum(move.outcome is not None for move in record.moves)
        yield f"Every outcome is verified against the game's secret ({outcomes:,} checked)."
        yield f"Compare its hash with the one shown at the start: {record.secret_hash}"
    elif record.secret_hash is not None:
        yield "The outcomes are NOT verified: the record has a secret's hash, but not the secret."
