"""A game as its set-up, moves and chance outcomes: saved, loaded and replayed."""

import json
import os
import secrets
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, SupportsIndex

from emptychair.core import fields
from emptychair.core.chance import SecretChance, secret_hash, seeded
from emptychair.core.engine import GameEngine
from emptychair.core.errors import EmptyChairError, RecordError
from emptychair.core.history import Entry, Result
from emptychair.core.options import OptionValue, excerpt, read_options, tidy, whole_number
from emptychair.core.reason import Reason, StatedReason
from emptychair.core.registry import game_spec, start
from emptychair.core.seating import Seat, Seating
from emptychair.core.words import Event, Message, catalogue

FORMAT = "emptychair/1"


@dataclass(frozen=True)
class RecordedMove:
    """One entry of a record. `seat` is `None` for chance that follows no move."""

    seat: int | None
    move: str
    outcome: str | None = None
    why: Reason | str | None = None

    @staticmethod
    def of(entry: Entry) -> "RecordedMove":
        return RecordedMove(entry.seat, str(entry.move), entry.outcome, entry.why)

    @staticmethod
    def from_json(value: object) -> "RecordedMove":
        data = fields.expect(value, dict, "moves")
        return RecordedMove(
            fields.optional(data, "seat", int),
            fields.required(data, "move", str),
            fields.optional(data, "outcome", str) or None,
            _read_reason(data) or fields.optional(data, "why", str),
        )

    def to_json(self) -> dict[str, Any]:
        data: dict[str, Any] = {"seat": self.seat, "move": self.move}
        if self.outcome is not None:
            data["outcome"] = self.outcome
        if self.why is not None:
            data["why"] = str(self.why)
        if isinstance(self.why, Reason):
            public, full = self.why.public().to_json(), self.why.full().to_json()
            data["reason"] = {"full": full} if public == full else {"full": full, "public": public}
        return data


def _read_reason(data: dict[str, Any]) -> Reason | None:
    """Return a move's translatable reason, unless the catalogue no longer has its words."""
    reason = fields.optional(data, "reason", dict)
    if reason is None:
        return None
    messages = []
    for part in ("public" if "public" in reason else "full", "full"):
        message = fields.required(reason, part, dict)
        key = fields.required(message, "key", str)
        if key not in catalogue():
            return None
        messages.append(Message(key, **fields.required(message, "args", dict)))
    return StatedReason(*messages)


@dataclass(frozen=True)
class Record:
    """A game as it is stored. `replay` checks it against the rules."""

    game: str
    options: dict[str, OptionValue]
    seats: tuple[Seat, ...]
    setup: dict[str, Any]
    moves: tuple[RecordedMove, ...]
    result: Result | None = None
    secret_hash: str | None = None
    secret: str | None = None

    def replay(self, upto: SupportsIndex | None = None) -> GameEngine:
        """Return the game after `upto` entries, or all of them; raise `RecordError` at a bad one.

        Where the record has its secret, every outcome is checked against it.
        """
        count = len(self.moves) if upto is None else whole_number(upto)
        if count is None or not 0 <= count <= len(self.moves):
            shown = excerpt(repr(upto)) if count is None else count
            raise RecordError(Message("error.upto", upto=shown, moves=len(self.moves)))
        game = self._opening()
        for number in range(len(game.entries()), count):
            self.step(game, number, told=False)
        if count == len(self.moves):
            self._check_result(game)
        return game

    def narrated(self) -> Iterator[tuple[GameEngine, RecordedMove | None, list[Event]]]:
        """Yield the one game at its start, then after each move, with the move and its log."""
        game = self._opening()
        yield game, None, []
        for number in range(len(game.entries()), len(self.moves)):
            yield game, self.moves[number], self.step(game, number, told=True)
        self._check_result(game)

    def _opening(self) -> GameEngine:
        chance = seeded(secrets.randbits(64))
        if self.secret is not None:
            chance = SecretChance(bytes.fromhex(self.secret))
            if secret_hash(bytes.fromhex(self.secret)) != self.secret_hash:
                raise RecordError(Message("error.secret_hash"))
        first = self.moves[0] if self.moves and self.moves[0].seat is None else None
        forced = tidy(first.outcome) if first and first.outcome and not self.secret else None
        try:
            options = read_options(game_spec(self.game).options, self.options)
            seating = Seating(self.game, options, self.seats)
            game = start(seating, chance, self.setup, opening=forced)
        except EmptyChairError as error:
            if forced is not None:
                raise self._damage(0, error) from error
            raise RecordError(Message("error.record", cause=str(error))) from error
        if game.last_entry is not None and self.moves:
            if first is None or tidy(first.move) != str(game.last_entry.move):
                raise self._damage(0, Message("error.opening", move=str(game.last_entry.move)))
            self._check_outcome(game, 0)
        return game

    def step(self, game: GameEngine, number: int, *, told: bool) -> list[Event]:
        entry = self.moves[number]
        if entry.seat is None:
            raise self._damage(number, Message("error.field_missing", name="seat"))
        forced = None if self.secret else entry.outcome
        events: list[Event] = []
        try:
            if told:
                events = game.narrate(entry.seat, entry.move, forced, entry.why)
            else:
                game.play(entry.seat, entry.move, forced, entry.why)
        except EmptyChairError as error:
            raise self._damage(number, error) from error
        self._check_outcome(game, number)
        return events

    def _check_outcome(self, game: GameEngine, number: int) -> None:
        assert game.last_entry is not None
        drawn, recorded = game.last_entry.outcome, self.moves[number].outcome
        if recorded is None and drawn is not None:
            raise self._damage(number, Message("error.field_missing", name="outcome"))
        if recorded is not None and tidy(recorded) != drawn:
            key = "error.secret_outcome" if self.secret else "error.outcome"
            raise self._damage(number, Message(key, recorded=excerpt(recorded), drawn=drawn))

    def _check_result(self, game: GameEngine) -> None:
        if game.result != self.result:
            raise RecordError(
                Message("error.result", recorded=str(self.result), replayed=str(game.result))
            )

    def _damage(self, index: int, cause: object) -> RecordError:
        move = excerpt(self.moves[index].move)
        return RecordError(Message("error.move", number=index + 1, move=move, cause=str(cause)))

    def to_json(self) -> dict[str, Any]:
        """Return the record as plain data."""
        data: dict[str, Any] = {
            "format": FORMAT,
            "game": self.game,
            "options": dict(self.options),
            "seats": [{"name": seat.name, "bot": seat.bot} for seat in self.seats],
            "setup": self.setup,
            "moves": [move.to_json() for move in self.moves],
            "result": None if self.result is None else self.result.to_json(),
        }
        if self.secret_hash is not None:
            data["secret_hash"] = self.secret_hash
        if self.secret is not None:
            data["secret"] = self.secret
        return data

    @staticmethod
    def from_json(value: object) -> "Record":
        """Read plain data, or raise `RecordError`. The moves are checked by `replay`."""
        try:
            return _read_record(fields.expect(value, dict, "record"))
        except RecordError:
            raise
        except EmptyChairError as error:
            raise RecordError(Message("error.record", cause=str(error))) from error

    def to_text(self) -> str:
        """Return the file's text, with a line for each move."""

        def dump(value: object) -> str:
            return json.dumps(value, ensure_ascii=False)

        data = self.to_json()
        parts = {name: dump(value) for name, value in data.items() if name != "moves"}
        parts["moves"] = "[" + ",".join(f"\n  {dump(move)}" for move in data["moves"]) + "]"
        text = "{" + ",\n ".join(f'"{name}": {part}' for name, part in parts.items()) + "}\n"
        # A lone surrogate in a name has no UTF-8 form, but it has a JSON escape.
        return text.encode(errors="backslashreplace").decode()

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the record as UTF-8 JSON."""
        Path(path).write_bytes(self.to_text().encode())


def _read_record(data: dict[str, Any]) -> Record:
    version = fields.required(data, "format", str)
    if version != FORMAT:
        raise RecordError(Message("error.format", format=excerpt(version), known=FORMAT))
    spec = game_spec(fields.required(data, "game", str))
    seats = [_read_seat(*seat) for seat in enumerate(fields.required(data, "seats", list))]
    moves = []
    for number, move in enumerate(fields.required(data, "moves", list), 1):
        try:
            moves.append(RecordedMove.from_json(move))
        except RecordError as error:
            cause = Message("error.move", number=number, move=fields.shown(move), cause=str(error))
            raise RecordError(cause) from error
    result = fields.optional(data, "result", dict)
    return Record(
        spec.name,
        read_options(spec.options, fields.required(data, "options", dict)),
        tuple(seats),
        fields.required(data, "setup", dict),
        tuple(moves),
        None if result is None else read_result(result),
        fields.optional_hex(data, "secret_hash"),
        fields.optional_hex(data, "secret"),
    )


def _read_seat(number: int, value: object) -> Seat:
    try:
        data = fields.expect(value, dict, "seats")
        return Seat(fields.required(data, "name", str), fields.optional(data, "bot", str))
    except RecordError as error:
        raise RecordError(Message("error.record_seat", seat=number, cause=str(error))) from error


def read_result(data: dict[str, Any]) -> Result:
    return Result(
        fields.required(data, "ending", str),
        fields.numbers(data, "winners"),
        fields.numbers(data, "scores"),
        fields.required(data, "turns", int),
    )


def record_of(game: GameEngine) -> Record:
    seating, secret = game.seating, game.chance.secret()
    return Record(
        seating.game,
        dict(seating.options),
        seating.seats,
        game.setup(),
        tuple(RecordedMove.of(entry) for entry in game.entries()),
        game.result,
        None if secret is None else secret_hash(secret),
        None if secret is None or game.result is None else secret.hex(),
    )


def read_record(content: bytes) -> Record:
    """Read a record file's bytes."""
    return Record.from_json(fields.read_json(content))


def load_record(path: str | os.PathLike[str]) -> Record:
    """Read a record file, in UTF-8, UTF-16 or UTF-32, or raise `RecordError`."""
    return read_record(Path(path).read_bytes())
