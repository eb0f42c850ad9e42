"""`BaseGame` and `BaseView`: the bookkeeping that all games share. A game subclasses both."""

from collections.abc import Iterable, Mapping
from typing import Any, Final, SupportsIndex

from mypy_extensions import i64, mypyc_attr

from emptychair.core.chance import Chance, seeded
from emptychair.core.engine import EngineView, GameEngine
from emptychair.core.errors import IllegalMoveError, RecordError, SeatError, UnreadableMoveError
from emptychair.core.game import Forced, MoveLike, Why
from emptychair.core.history import AWAY, RESIGN, SEAT_CHANGES, Entry, Move, Result, SeatChange
from emptychair.core.options import OptionValue, excerpt, tidy, whole_number
from emptychair.core.reason import Reason, Recipe, checked_reason
from emptychair.core.record import Record, read_result, record_of
from emptychair.core.registry import load, load_view, read_seed
from emptychair.core.seating import Seating
from emptychair.core.words import Event, Message

_SAMPLE_STREAM: Final[i64] = 3
_DRAWING: Final = "emptychair.core.drawing:"  # imported only when something is drawn


@mypyc_attr(allow_interpreted_subclasses=True)
class BaseGame(GameEngine):
    """Checks seats, keeps the history and the result, and handles people leaving."""

    def __init__(self, seating: Seating, seats: i64, chance: Chance, playing: i64) -> None:
        super().__init__(seating, chance, playing)
        self._seats = seats
        self._newest: Entry | None = None  # read it as `last_entry`
        self._recorded = True  # false once the history no longer leads to the state
        self._result: Result | None = None
        self._seen: tuple[Entry | None, int | None, Entry | None] | None = None

    @property
    def seats(self) -> int:
        return self._seats

    @property
    def options(self) -> dict[str, OptionValue]:
        return dict(self.seating.options)

    @property
    def result(self) -> Result | None:
        return self._result

    @property
    def last_entry(self) -> Entry | None:
        return self._newest

    def play(
        self, seat: SupportsIndex, move: MoveLike, outcome: Forced = None, why: Why = None
    ) -> None:
        known = move if isinstance(move, Move) else self.parse(move)
        mover = self.check_seat(seat)
        if self._result is not None:
            raise IllegalMoveError(Message("error.game_over"))
        reason = None if why is None else checked_reason(why)
        forced: str | None = None
        if outcome is not None:
            forced = tidy(outcome) if isinstance(outcome, str) else excerpt(outcome)
        if isinstance(known, SeatChange):
            entry = self._change_seat(mover, known, forced)
            entry.why = reason
            self._append(entry)
        else:
            self._play_move(mover, known, forced, reason)

    def parse(self, notation: MoveLike) -> Move:
        if not isinstance(notation, str) or len(notation) > 2000:
            raise UnreadableMoveError(Message("error.unreadable", text=excerpt(notation)))
        text = tidy(notation)
        return SEAT_CHANGES[text] if text in SEAT_CHANGES else self._parse(text)

    def narrate(
        self, seat: int, move: MoveLike, outcome: str | None = None, why: Reason | str | None = None
    ) -> list[Event]:
        known = move if isinstance(move, Move) else self.parse(move)
        if isinstance(known, SeatChange):
            self.play(seat, known, outcome, why)
            return [Event(Message(f"log.{known}", seat=seat))]
        events = self._apply_and_tell(seat, known, outcome)
        assert self.last_entry is not None
        self.last_entry.why = why
        return events

    def record(self) -> Record:
        if not self._recorded:
            raise RecordError(Message("error.no_history"))
        return record_of(self)

    def check_seat(self, seat: object) -> i64:
        seats: int = self._seats  # calling `int` would compile to a slow, generic call
        if isinstance(seat, int):
            number: int = seat  # unboxed once
            if 0 <= number < seats:
                return number
        return _unusual_seat(seat, seats)

    def sample(self, seat: int | None, chance: Chance) -> "BaseGame":
        """Return a game that agrees with what `seat` knows, with the rest drawn by `chance`."""
        sample = self._determinize(seat, chance)
        sample._inherit(self)
        sample._newest = self._history_seen_by(seat)
        sample._recorded = False
        sample.seating = self.seating.anonymous
        return sample

    def restore(self, data: Mapping[str, Any], history: Iterable[Entry]) -> None:
        """Take the fields that every view's JSON has, with its `history` already read."""
        self.playing = seat_bits(data["humans"], self.seats)
        self.resigned = seat_bits(data["resigned"], self.seats)
        self._result = None if data["result"] is None else read_result(data["result"])
        self._recorded = False
        for entry in history:
            self._append(entry)

    def __repr__(self) -> str:
        return f"<Game {self.seating.game} {_progress(self)}>"

    def __str__(self) -> str:
        return str(load(_DRAWING + "as_text")(self, None))

    def to_svg(self) -> str:
        return str(load(_DRAWING + "as_svg")(self, None))

    def _repr_svg_(self) -> object:
        return load(_DRAWING + "notebook_svg")(self, None)

    def __copy__(self) -> GameEngine:
        return self.clone()

    def __deepcopy__(self, memo: object) -> GameEngine:
        return self.clone()

    def __reduce__(self) -> Recipe:
        raise TypeError("A game cannot be pickled. Pickle its record(), or a view of it.")

    # What each game supplies, besides what `GameEngine` leaves open.

    def _parse(self, text: str) -> Move:
        """Read tidied notation."""
        raise NotImplementedError

    def _apply(self, seat: i64, move: Move, outcome: str | None) -> Entry:
        """Check the move and any forced outcome, make it, and return its unlinked entry."""
        raise NotImplementedError

    def _apply_and_tell(self, seat: int, move: Move, outcome: str | None) -> list[Event]:
        """Call `play` with these arguments, and return what happened as lines for the log."""
        raise NotImplementedError

    def _determinize(self, seat: int | None, chance: Chance) -> "BaseGame":
        """Return a new game with this one's state, but with all that `seat` cannot see redrawn."""
        raise NotImplementedError

    def _history_seen_by(self, seat: int | None) -> Entry | None:
        """Return the last entry of a linked history that has only what `seat` saw."""
        source, cached = self.last_entry, self._seen
        if cached is None or cached[0] is not source or cached[1] != seat:
            last: Entry | None = None
            for entry in self.entries():
                last = entry.seen_by(seat).after(last)
            cached = self._seen = source, seat, last  # a search takes many samples in a row
        return cached[2]

    def _play_move(
        self, seat: i64, move: Move, outcome: str | None, why: Reason | str | None
    ) -> None:
        """Make a move and append its entry.

        A game that builds its entries later overrides this and `last_entry`, and not `_apply`.
        """
        entry = self._apply(seat, move, outcome)
        entry.why = why
        self._append(entry)

    # What each game may call.

    def _append(self, entry: Entry) -> None:
        self._newest = entry.after(self.last_entry)

    def _inherit(self, other: "BaseGame") -> None:
        """Take over the shared fields that `__init__` does not set, when cloning."""
        self.resigned = other.resigned
        self._newest = other.last_entry
        self._recorded = other._recorded
        self._result = other._result

    def _finish(self, ending: str, standing: list[int]) -> None:
        """End the game. Those of highest `standing` win, among the seats that did not resign."""
        resigned = int(self.resigned)
        stayed = [seat for seat in range(len(standing)) if not resigned >> seat & 1]
        best = max([standing[seat] for seat in stayed])
        winners = [seat for seat in stayed if standing[seat] == best]
        self._result = Result(ending, winners, self.scores(), self.turns())

    def _change_seat(self, seat: i64, change: SeatChange, outcome: str | None) -> Entry:
        bit: i64 = 1 << seat
        if outcome is not None:
            raise IllegalMoveError(Message("error.no_chance", move=str(change)))
        if self.seating.seats[seat].bot is not None or self.resigned & bit:
            raise IllegalMoveError(Message("error.no_person", seat=seat))
        if change is RESIGN:
            self.resigned |= bit
            self.playing &= ~bit
            if self.resigned == people_in(self.seating):
                self._result = Result("abandoned", [], self.scores(), self.turns())
        elif (change is AWAY) != (self.playing & bit != 0):
            raise IllegalMoveError(Message(f"error.cannot_{change}", seat=seat))
        else:
            self.playing ^= bit
        return Entry(seat, change, None)


@mypyc_attr(allow_interpreted_subclasses=True)
class BaseView(EngineView):
    """Hides the history's secrets, samples, and writes the fields that every view's JSON has."""

    def __init__(self, game: BaseGame, seat: int | None) -> None:
        super().__init__(game, seat)
        self._base: Final = game

    @property
    def humans(self) -> list[int]:
        return seats_in(self._base.playing, self.seats)

    @property
    def history(self) -> list[Entry]:
        return [entry.seen_by(self._seat) for entry in self._base.entries()]

    def sample(self, seed: SupportsIndex) -> GameEngine:
        return self._base.sample(self._seat, seeded(read_seed(seed), _SAMPLE_STREAM))

    def to_json(self) -> dict[str, Any]:
        game, result = self._base, self.result
        return {
            "game": game.seating.game,
            "seat": self._seat,
            "options": self.options,
            "setup": game.setup(),
            "humans": self.humans,
            "resigned": seats_in(game.resigned, self.seats),
            **self._snapshot(),
            "history": [entry.to_json() for entry in self.history],
            "result": None if result is None else result.to_json(),
        }

    def __repr__(self) -> str:
        return f"<View {self._base.seating.game} seat={self._seat} {_progress(self._base)}>"

    def __str__(self) -> str:
        return str(load(_DRAWING + "as_text")(self._base, self))

    def to_svg(self) -> str:
        return str(load(_DRAWING + "as_svg")(self._base, self))

    def _repr_svg_(self) -> object:
        return load(_DRAWING + "notebook_svg")(self._base, self)

    def __reduce__(self) -> Recipe:
        """Pickle only what this seat may know."""
        return load_view, (self.to_json(),)

    def _seat_or_own(self, seat: SupportsIndex | None) -> i64:
        """Return the seat that a caller named, or this view's own, or raise `SeatError`."""
        if seat is not None:
            return self._base.check_seat(seat)
        if self._seat is None:
            raise SeatError(Message("error.seat_needed"))
        return self._seat

    def _snapshot(self) -> dict[str, Any]:
        """Return this game's own fields of the view's JSON. Each game supplies it."""
        raise NotImplementedError


def _progress(game: BaseGame) -> str:
    """Return what a `repr` tells of a game. All of it is public."""
    result = game.result
    now = f"to_move={game.to_move}" if result is None else f"winners={result.winners}"
    return f"seats={game.seats} {now}"


def _unusual_seat(seat: object, seats: int) -> i64:
    """Return a seat given as another kind of integer, such as NumPy's, or raise `SeatError`."""
    number = whole_number(seat)
    if number is None:
        raise SeatError(Message("error.seat_kind", value=excerpt(repr(seat))))
    if not 0 <= number < seats:
        raise SeatError(Message("error.seat", seat=number, last=seats - 1))
    return number


def people_in(seating: Seating) -> i64:
    """Return a bit for each seat at which a person sat down."""
    return sum([1 << number for number, seat in enumerate(seating.seats) if seat.bot is None])


def seats_in(bits: int, seats: int) -> list[int]:
    return [seat for seat in range(seats) if bits >> seat & 1]


def seat_bits(listed: Any, seats: int) -> i64:
    return sum([1 << seat for seat in range(seats) if seat in listed])
