"""`emptychair replay`: check a record, and print its game or a position in it."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from emptychair.arena.match import settings
from emptychair.cli.terminal import safe
from emptychair.core.drawing import played
from emptychair.core.errors import OptionError
from emptychair.core.fields import read_json
from emptychair.core.history import Entry
from emptychair.core.paths import output_file, user_path
from emptychair.core.reason import as_reason
from emptychair.core.record import Record, RecordedMove
from emptychair.core.words import Event, Message
from emptychair.live.companion import companion_class, companion_game

_COMPANION = "emptychair-companion"  # a format of any version, which its reader checks
_MOVE_WIDTH = 28
_INDENT = " " * (6 + _MOVE_WIDTH + 2)


def replay(
    file: Annotated[Path, Argument(help="A game's record.")],
    why: Annotated[bool, Option("--why", help="Print the bots' reasons too.")] = False,
    at: Annotated[
        int | None, Option(metavar="N", help="Stop after move N, and print the position.")
    ] = None,
    seat: Annotated[int | None, Option(metavar="S", help="Show only what seat S saw.")] = None,
    svg: Annotated[
        Path | None, Option(metavar="FILE.svg", help="Save a picture of the last position shown.")
    ] = None,
) -> None:
    """Check a record move by move, and print the game with nothing hidden.

    Where the record holds a live game's secret, every outcome is verified against it.
    """
    data = read_json(user_path(file).read_bytes())
    if isinstance(data, dict) and str(data.get("format")).startswith(_COMPANION):
        if (at, seat, svg) != (None, None, None):
            raise OptionError(
                "A companion's record holds no whole position for --at, --seat or --svg."
            )
        _print(companion_class(companion_game()).narrate(data))
        return
    record = Record.from_json(data)
    if at is not None and not 0 <= at <= len(record.moves):
        raise OptionError(f"--at takes a move's number from 0 to {len(record.moves)}, not {at}.")
    if seat is not None and not 0 <= seat < len(record.seats):
        raise OptionError(f"--seat takes a seat from 0 to {len(record.seats) - 1}, not {seat}.")
    picture = None if svg is None else output_file("--svg", svg, ".svg")
    if picture is not None and picture.resolve() == user_path(file).resolve():
        raise OptionError("--svg names the record itself, which the picture would replace.")

    names = [player.name for player in record.seats]
    names = [f"{name} ({n})" if names.count(name) > 1 else name for n, name in enumerate(names)]
    _print(_heading(record))
    for game, move, events in record.narrated():
        if (entry := game.last_entry) is not None:
            reason = _reason(move, seat) if why and move else None
            _print(_entry_lines(entry, events, reason, seat, names))
        if at is not None and game.length >= at:
            break
    shown = game if seat is None else game.view(seat)
    _print(["", *(_verdict(record, names) if at is None else str(shown).split("\n"))])
    if picture is not None:
        picture.write_text(shown.to_svg(), "utf-8")


def _print(lines: Iterable[str]) -> None:
    for line in lines:
        print(safe(line), flush=True)  # so that an error follows the last sound move


def _heading(record: Record) -> Iterator[str]:
    yield f"{record.game}: {settings(record.options)}"
    for number, seat in enumerate(record.seats):
        yield f"Seat {number}: {seat.name}, {f'the bot {seat.bot}' if seat.bot else 'a person'}"
    yield ""


def _reason(move: RecordedMove, viewer: int | None) -> Message | None:
    """Return a move's reason in full, or as much of it as another seat was told."""
    if not move.why:
        return None
    reason = as_reason(move.why)
    return reason.full() if viewer in (None, move.seat) else reason.public()


def _entry_lines(
    entry: Entry, events: list[Event], reason: Message | None, viewer: int | None, names: list[str]
) -> Iterator[str]:
    move = played(entry if viewer is None else entry.seen_by(viewer))
    told = [(e.secret if viewer is None else e.seen_by(viewer)).words(names) for e in events]
    if reason is not None:
        told.insert(1, f"Why: {reason.words(names)}")
    beside = told.pop(0) if told and len(move) <= _MOVE_WIDTH else ""
    yield f"{entry.number:>4}  {move:<{_MOVE_WIDTH}}  {beside}".rstrip()
    yield from (_INDENT + line for line in told)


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
