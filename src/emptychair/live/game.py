"""A game being played. Each move gives a new `LiveGame`, which is adopted once it is stored."""

import hmac
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from emptychair.core.chance import SecretChance
from emptychair.core.engine import GameEngine
from emptychair.core.history import SeatChange
from emptychair.core.reason import Reason
from emptychair.core.record import Record, RecordedMove
from emptychair.core.registry import game_spec, start
from emptychair.core.seating import Seating
from emptychair.core.spec import GameSpec
from emptychair.core.words import Event


@dataclass(slots=True)
class LoggedMove:
    """A history entry with its lines for the log, secrets included."""

    number: int
    seat: int | None
    events: list[Event]
    why: Reason | str | None


def deal(
    seating: Seating, secret: bytes, layout_seed: int, setup: Mapping[str, Any] | None = None
) -> dict[str, Any]:
    """Return what is stored of a new game's start: a record with no moves, and its secret."""
    # The board is public, so it must not derive from the secret.
    game = start(seating, SecretChance(secret), setup, layout_seed=layout_seed)
    return deal_from(replace(game.record(), moves=()), secret)


def deal_from(record: Record, secret: bytes) -> dict[str, Any]:
    """Return the start of a game that goes on from `record`, with fresh chance from `secret`."""
    bare = replace(record, result=None, secret=None, secret_hash=None)
    return {"record": bare.to_json(), "secret": secret.hex()}


@dataclass(slots=True)
class LiveGame:
    """It is never edited. It is not frozen only because that is slow, and each move makes one."""

    game: GameEngine  # never moved in place, so it can be read across an await
    secret: bytes
    provable: bool  # every outcome derives from the secret
    version: int
    # For each seat, the oldest version on which it faced the question that it faces now.
    asked: tuple[int, ...]
    earlier: tuple[GameEngine, ...] = ()  # what each undo would go back to, latest last

    @staticmethod
    def dealt(data: Mapping[str, Any]) -> "LiveGame":
        record, secret = Record.from_json(data["record"]), bytes.fromhex(data["secret"])
        if record.moves:
            game = record.replay()
            game.chance = SecretChance(secret)
            # The first position reads the whole history, so it is part of this long work.
            game.view(None).position()
        else:
            seating = Seating(record.game, record.options, record.seats)
            game = start(seating, SecretChance(secret), record.setup)
        return LiveGame(game, secret, not record.moves, 0, (0,) * game.seats)

    @property
    def length(self) -> int:
        """How many entries the record has."""
        return self.game.length

    @property
    def spec(self) -> GameSpec:
        return game_spec(self.game.seating.game)

    @property
    def last(self) -> RecordedMove:
        assert self.game.last_entry is not None
        return RecordedMove.of(self.game.last_entry)

    def after(
        self, seat: int, move: object, why: Reason | str | None
    ) -> tuple["LiveGame", LoggedMove]:
        """Return the game after a move, and the move as it is logged, or raise `MoveError`."""
        before, game, version = self.game, self.game.clone(), self.version + 1
        events = game.narrate(seat, move, None, why)
        last = game.last_entry
        assert last is not None
        if isinstance(last.move, SeatChange):
            asked = self.asked
        elif still := _still_asked(before, game, seat):
            asked = tuple(old if s in still else version for s, old in enumerate(self.asked))
        else:
            asked = (version,) * len(self.asked)
        # A move made for a person has a reason. Undoing it would hold the table for ever.
        undoable = why is None and game.result is None and game.can_undo(seat)
        earlier = (*self.earlier, before) if undoable else ()
        live = LiveGame(game, self.secret, self.provable, version, asked, earlier)
        return live, LoggedMove(last.number, seat, events, why)

    def can_undo(self, seat: int) -> bool:
        return bool(self.earlier) and self.game.is_human(seat) and self.game.can_undo(seat)

    def undone(self) -> "LiveGame":
        version = self.version + 1
        asked = (version,) * len(self.asked)
        return replace(
            self, game=self.earlier[-1], version=version, asked=asked, earlier=self.earlier[:-1]
        )

    def is_current(self, seat: int, version: int) -> bool:
        """Tell whether a move that `seat` chose on `version` still answers the same question."""
        return self.asked[seat] <= version <= self.version

    def seed(self, *labels: object) -> int:
        """Return a bot's seed. It is the same after a restart, and tells nothing of the dice."""
        label = " ".join(["bot", *map(str, labels)]).encode()
        return int.from_bytes(hmac.digest(self.secret, label, "sha256")[:8], "big")

    def record(self) -> Record:
        record: Record = self.game.record()
        return record if self.provable else replace(record, secret=None, secret_hash=None)

    def whole_log(self) -> Iterator[LoggedMove]:
        """Replay the game for its log. Keeping every room's log would take most of the memory."""
        entries, seating = self.game.entries(), self.game.seating
        opening = tuple(RecordedMove.of(entry) for entry in entries[:1] if entry.seat is None)
        bare = Record(
            seating.game, dict(seating.options), seating.seats, self.game.setup(), opening
        )
        game = bare.replay()
        for entry in entries[len(opening) :]:
            assert entry.seat is not None
            events = game.narrate(entry.seat, entry.move, entry.outcome)
            yield LoggedMove(entry.number, entry.seat, events, entry.why)


def _still_asked(before: GameEngine, after: GameEngine, mover: int) -> set[int | None]:
    """Return the seats that face the same question after another's move as before it."""
    proposer = before.proposer()
    if proposer != after.proposer():
        return set()
    return ({*before.to_move, proposer} & {*after.to_move, proposer}) - {mover, None}
