"""A companion game as it is stored: its options and its steps, from which all else follows."""

# Not compiled: a person enters a step every few seconds.

from collections.abc import Iterator, Mapping
from typing import Any, Self

from emptychair.core import fields
from emptychair.core.errors import EmptyChairError, OptionError, RecordError
from emptychair.core.history import Result
from emptychair.core.options import OptionValue, excerpt
from emptychair.core.record import read_result
from emptychair.core.words import Message
from emptychair.vale.companion.game import BOT, PERSON, CompanionState
from emptychair.vale.companion.position import CompanionPosition, position_of

FORMAT = "emptychair-companion/1"


def record_of(game: CompanionState) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "game": "vale",
        "options": dict(game.options),
        "steps": [step.notation for step in game.steps],
        "result": None if game.result is None else game.result.to_json(),
    }


def replay(record: object) -> CompanionState:
    """Check a record step by step and return its game, or raise `RecordError`."""
    data = fields.expect(record, dict, "record")
    version = fields.required(data, "format", str)
    if version != FORMAT:
        raise RecordError(Message("error.format", format=excerpt(version), known=FORMAT))
    if (name := fields.required(data, "game", str)) != "vale":
        raise RecordError(Message("error.game", name=excerpt(name), choices=["vale"]))
    try:
        game = CompanionState(fields.required(data, "options", dict))
    except OptionError as error:
        raise RecordError(Message("error.record", cause=str(error))) from error
    for number, step in enumerate(fields.required(data, "steps", list), 1):
        try:
            game.play(fields.expect(step, str, "steps"))
        except EmptyChairError as error:
            damage = Message("error.move", number=number, move=excerpt(step), cause=str(error))
            raise RecordError(damage) from error
    result = fields.optional(data, "result", dict)
    recorded = None if result is None else read_result(result)
    if recorded != game.result:
        raise RecordError(
            Message("error.result", recorded=str(recorded), replayed=str(game.result))
        )
    return game


def undone(game: CompanionState) -> CompanionState:
    """Return the game as it was before its last step."""
    record = record_of(game)
    return replay(record | {"steps": record["steps"][:-1], "result": None})


class ValeCompanion:
    """The companion behind the interface that `emptychair.live.companion` describes."""

    def __init__(self, game: CompanionState) -> None:
        self._game = game

    @classmethod
    def start(cls, options: Mapping[str, object]) -> Self:
        return cls(CompanionState(options))

    @classmethod
    def replay(cls, record: object) -> Self:
        return cls(replay(record))

    @staticmethod
    def narrate(record: object) -> Iterator[str]:
        return narrate(record)

    def play(self, step: str) -> None:
        self._game.play(step)

    def undo(self) -> bool:
        if not self._game.steps:
            return False
        self._game = undone(self._game)
        return True

    def options(self) -> Mapping[str, OptionValue]:
        return self._game.options

    def game_options(self) -> Mapping[str, OptionValue]:
        return {"solo": True, **self._game.options}

    def position(self) -> CompanionPosition:
        return position_of(self._game)

    def scores(self) -> list[int]:
        game = self._game
        return [game.score, game.bot.score] if game.result is None else game.result.scores

    def result(self) -> Result | None:
        return self._game.result

    def record(self) -> dict[str, Any]:
        return record_of(self._game)


def narrate(record: object) -> Iterator[str]:
    """Check a record, then tell its game in English, a line at a time."""
    game = replay(record)
    options = ", ".join(f"{name}={str(value).lower()}" for name, value in game.options.items())
    yield f"The Vale of Eternity at a real table ({options})"
    shown, playing = 0, 1
    for number, step in enumerate(game.steps, 1):
        if playing > shown:
            yield f"Round {playing}"
        shown, playing = playing, step.round
        yield f"{number:>4}. {step.notation}"
        yield from (f"        {event}" for event in step.events)
    if game.result is None:
        yield f"Unfinished in round {game.round}: you {game.score}, the bot {game.bot.score}."
        return
    winners, scores = game.result.winners, game.result.scores
    verdict = (
        "A shared win" if len(winners) == 2 else "You won" if PERSON in winners else "You lost"
    )
    yield f"{verdict} in round {game.round}: you {scores[PERSON]}, the bot {scores[BOT]}."
