"""Finds drills in seeded games and in a player's own, and reports on an answer to one.

Nothing is kept between an answer's moves: each request names its drill and all the moves so far.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from emptychair.core.drill import Drill, DrillKind, PlayedMove, Verdict
from emptychair.core.engine import GameEngine
from emptychair.core.errors import OptionError
from emptychair.core.options import excerpt, tidy
from emptychair.core.reason import as_reason
from emptychair.core.record import Record
from emptychair.core.registry import game_spec, load
from emptychair.core.words import Message

SEEDS = 1_000_000_000
MOST_GAMES = 400  # searched for one seed. Each kind needs under 20 on average
MOST_MOVES = 100  # in an answer
MISSED_OF_A_KIND = 2  # in a review
REVIEWED_ENTRIES = 2000  # the last of a record, which bounds the work. Few games are longer
_LOG_ENTRIES = 40

Json = dict[str, Any]


@dataclass(frozen=True)
class Posed:
    """A drill, with the end of the log that led to it."""

    kind: DrillKind
    drill: Drill
    log: list[PlayedMove]


def course(game: str) -> tuple[DrillKind, ...]:
    path = game_spec(game).drills
    return () if path is None else tuple(load(path))


def kind_named(game: str, name: str) -> DrillKind:
    kinds = {kind.name: kind for kind in course(game)}
    if name not in kinds:
        raise OptionError(Message("coach.drill.error.kind", name=excerpt(name), choices=[*kinds]))
    return kinds[name]


@lru_cache(maxsize=32)
def find(game: str, name: str, seed: int) -> Posed:
    """Return the first instructive drill of a kind in the games that belong to `seed`."""
    kind = kind_named(game, name)
    if not 0 <= seed < SEEDS:
        raise OptionError(Message("coach.drill.error.seed", last=SEEDS - 1))
    for number in range(MOST_GAMES):
        for position, seat in kind.positions(seed + number * SEEDS):
            drill = kind.pose(position, seat)
            if drill is not None and drill.instructive:
                return _posed(kind, drill)
    raise OptionError(Message("coach.drill.error.none"))


def pose_in(record: Record, name: str, upto: int, seat: int) -> Posed:
    """Return the drill of a kind that a record holds for `seat` after `upto` entries."""
    kind, game = kind_named(record.game, name), record.replay(upto)
    game.check_seat(seat)
    drill = kind.pose(game, seat) if kind.reviewed and game.result is None else None
    if drill is None:
        raise OptionError(Message("coach.drill.error.none"))
    return _posed(kind, drill)


def _posed(kind: DrillKind, drill: Drill) -> Posed:
    record = _record_of(drill.game)
    game = record.replay(max(0, len(record.moves) - _LOG_ENTRIES))
    log = [
        PlayedMove(
            number + 1, record.moves[number].seat, record.step(game, number, told=True), None
        )
        for number in range(game.length, len(record.moves))
    ]
    return Posed(kind, drill, log)


def _record_of(game: GameEngine) -> Record:
    record: Record = game.record()
    return replace(record, secret=None, secret_hash=None)


def missed_chances(record: Record, seat: int) -> list[Json]:
    """Return the last few `MissedChance`s of each kind, at most one a turn, in the game's order."""
    kinds = [kind for kind in course(record.game) if kind.reviewed]
    found: dict[str, dict[int, Json]] = {kind.name: {} for kind in kinds}
    for game in _onward(record, record.replay(max(0, len(record.moves) - REVIEWED_ENTRIES))):
        if game.to_move != [seat] or not _moves_itself(record, game, seat):
            continue
        for kind in kinds:
            drill = None if game.turns() in found[kind.name] else kind.pose(game, seat)
            if drill is not None and drill.missed(_onward(record, game.clone())):
                found[kind.name][game.turns()] = {
                    "kind": kind.name,
                    "upto": game.length,
                    "title": kind.title.to_json(),
                }
    kept = [chance for each in found.values() for chance in [*each.values()][-MISSED_OF_A_KIND:]]
    return sorted(kept, key=lambda chance: chance["upto"])


def _moves_itself(record: Record, game: GameEngine, seat: int) -> bool:
    return game.is_human(seat) or record.seats[seat].bot is not None


def _onward(record: Record, game: GameEngine) -> Iterator[GameEngine]:
    """Step a game through the rest of its record, yielding it after each entry."""
    for number in range(game.length, len(record.moves)):
        record.step(game, number, told=False)
        yield game


def kind_json(kind: DrillKind) -> Json:
    title, tip = kind.title.to_json(), kind.tip.to_json()
    return {"name": kind.name, "level": kind.level, "title": title, "tip": tip}


def drill_json(posed: Posed, moves: list[str]) -> Json:
    """Return the `Drill` that the player sees after these moves of an answer."""
    if len(moves) > MOST_MOVES:
        raise OptionError(Message("coach.drill.error.too_long", limit=MOST_MOVES))
    drill = posed.drill
    attempt, verdict = drill.attempt([tidy(move) for move in moves])
    game, asking = attempt.game, verdict is None
    choices = drill.choices(game) if asking else {}
    return {
        "game": game.seating.game,
        "kind": kind_json(posed.kind),
        "seats": [{"name": seat.name, "bot": seat.bot} for seat in game.seating.seats],
        "seat": drill.seat,
        "question": drill.question.to_json(),
        "facts": [fact.to_json() for fact in drill.facts(game)] if asking else [],
        "prompt": drill.prompt.to_json(),
        "position": drill.position(game, not asking),
        "targets": drill.targets(game) if asking else [],
        "choices": [{"move": move, "label": label.to_json()} for move, label in choices.items()],
        "log": [_entry_json(move, drill.seat) for move in (*posed.log, *attempt.log)],
        "result": None if game.result is None else game.result.to_json(),
        "verdict": None if verdict is None else _verdict_json(verdict, drill, game),
    }


def _entry_json(move: PlayedMove, seat: int) -> Json:
    return {
        "number": move.number,
        "seat": move.seat,
        "events": [event.seen_by(seat).to_json() for event in move.events],
        "why": None if move.why is None else as_reason(move.why).full().to_json(),
    }


def _verdict_json(verdict: Verdict, drill: Drill, game: GameEngine) -> Json:
    record = _record_of(game)
    bare = replace(record, moves=tuple(replace(move, why=None) for move in record.moves))
    return {
        "right": verdict.right,
        "notes": [note.to_json() for note in verdict.notes],
        "solution": drill.solution,
        "record": bare.to_json() if game.result is None else None,
    }
