"""What every game and every view offers, and the part of it that all games share.

Names with a leading underscore are for the rest of this package, not for its users.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, SupportsIndex, TypeAlias

from mypy_extensions import i64

from emptychair.core.chance import Chance
from emptychair.core.errors import IllegalMoveError, RecordError, UnreadableMoveError
from emptychair.core.history import AWAY, RESIGN, SEAT_CHANGES, Entry, Move, Result, SeatChange
from emptychair.core.options import OptionValue, excerpt, tidy
from emptychair.core.reason import Reason, Recipe
from emptychair.core.seating import Seating
from emptychair.core.words import Event, Message

if TYPE_CHECKING:
    from emptychair.core.record import Record

# `Any` keeps the compiled build from raising a bare TypeError before a check can name the cause.
MoveLike: TypeAlias = Move | str | Any
Forced: TypeAlias = str | Any | None


class Game:
    """A whole game, secrets included. Start one with `new_game`."""

    def __init__(self, seating: Seating, seats: i64, chance: Chance, playing: i64) -> None:
        self._seating = seating
        self._seats = seats
        self._chance = chance
        self._playing = playing  # a bit for each seat that a person is playing now
        self._resigned: i64 = 0  # a bit for each seat
        self._newest: Entry | None = None  # read it as `_last`
        self._recorded = True  # false once the history no longer leads to the position
        self._result: Result | None = None

    @property
    def seats(self) -> int:
        """How many seats there are."""
        return self._seats

    @property
    def options(self) -> dict[str, OptionValue]:
        return dict(self._seating.options)

    @property
    def result(self) -> Result | None:
        """How the game ended, or `None` while it goes on."""
        return self._result

    @property
    def to_move(self) -> list[int]:
        """The seats that the game waits for, in seat order."""
        raise NotImplementedError

    def legal_moves(self, seat: int) -> Sequence[Move]:
        """List what `seat` may do now."""
        raise NotImplementedError

    def play(
        self, seat: int, move: MoveLike, outcome: Forced = None, why: Reason | str | None = None
    ) -> None:
        """Make a move, or raise a `MoveError` and change nothing.

        `outcome` forces what chance gives, and `why` goes into the record.
        """
        known = move if isinstance(move, Move) else self.parse(move)
        self._check_playing(seat)
        forced: str | None = None
        if outcome is not None:
            forced = tidy(outcome) if isinstance(outcome, str) else excerpt(outcome)
        if isinstance(known, SeatChange):
            entry = self._change_seat(seat, known, forced)
        else:
            entry = self._apply(seat, known, forced)
        entry._why = why
        self._append(entry)

    def parse(self, notation: MoveLike) -> Move:
        """Read a move, in any letter case or spacing, or raise `UnreadableMoveError`."""
        if not isinstance(notation, str) or len(notation) > 2000:
            raise UnreadableMoveError(Message("error.unreadable", text=excerpt(notation)))
        text = tidy(notation)
        return SEAT_CHANGES[text] if text in SEAT_CHANGES else self._parse(text)

    def view(self, seat: int | None) -> "View":
        """Return what `seat` may know, or a spectator for `None`. It follows the game."""
        raise NotImplementedError

    def clone(self) -> "Game":
        """Return an independent copy, whose chance goes on as this game's would."""
        raise NotImplementedError

    def playout(self) -> int:
        """Play uniformly random listed moves to the end, keeping no history; return how many."""
        raise NotImplementedError

    def record(self) -> "Record":
        """Return the game so far as a record."""
        from emptychair.core.record import record_of  # noqa: PLC0415 - a record also builds games

        if not self._recorded:
            raise RecordError(Message("error.no_history"))
        return record_of(self)

    def __copy__(self) -> "Game":
        return self.clone()

    def __deepcopy__(self, memo: object) -> "Game":
        return self.clone()

    def __reduce__(self) -> Recipe:
        raise TypeError("A game cannot be pickled. Pickle its record(), or a view of it.")

    # What each game supplies.

    def _parse(self, text: str) -> Move:
        """Read tidied notation."""
        raise NotImplementedError

    def _apply(self, seat: i64, move: Move, outcome: str | None) -> Entry:
        """Check the move and any forced outcome, make it, and return its unlinked entry."""
        raise NotImplementedError

    def _apply_and_tell(self, seat: int, move: Move, outcome: str | None) -> list[Event]:
        """Call `play` with these arguments, and return what happened as lines for the log."""
        raise NotImplementedError

    def _open(self, outcome: str | None) -> None:
        """Draw whatever chance comes before the first move, appending an entry with no seat."""

    def _catch_up(self) -> None:
        """Append the entries of any moves that were made without one, to save time."""

    def _setup(self) -> dict[str, Any]:
        """Return the record's `setup`."""
        raise NotImplementedError

    def _scores(self) -> list[int]:
        """Return the true scores, hidden points included."""
        raise NotImplementedError

    def _turns(self) -> int:
        """Return the game's length so far, as `Result.turns` counts it."""
        raise NotImplementedError

    def _can_undo(self, seat: int) -> bool:
        """Tell whether `seat` may take back the last entry at a live table."""
        raise NotImplementedError

    def _revealed(self) -> dict[str, Any]:
        """Return a spectator's `View._position` with every secret filled in."""
        raise NotImplementedError

    def _proposer(self) -> int | None:
        """Return the seat whose offer stands. It may `withdraw`; those to move may `decline`."""
        return None

    # What all games share.

    @property
    def _last(self) -> Entry | None:
        """The last entry, which links to the rest of the history."""
        self._catch_up()
        return self._newest

    @_last.setter
    def _last(self, entry: Entry | None) -> None:
        self._catch_up()
        self._newest = entry

    def _narrate(
        self, seat: int, move: MoveLike, outcome: str | None = None, why: Reason | str | None = None
    ) -> list[Event]:
        """Do as `play`, and return what happened as lines for the log."""
        known = move if isinstance(move, Move) else self.parse(move)
        if isinstance(known, SeatChange):
            self.play(seat, known, outcome, why)
            return [Event(Message(f"log.{known}", seat=seat))]
        events = self._apply_and_tell(seat, known, outcome)
        assert self._last is not None
        self._last._why = why
        return events

    def _check_seat(self, seat: int) -> None:
        seats: int = self._seats  # calling `int` would compile to a slow, generic call
        if seat < 0 or seat >= seats:
            raise IllegalMoveError(Message("error.seat", seat=seat, last=seats - 1))

    def _check_playing(self, seat: int) -> None:
        self._check_seat(seat)
        if self._result is not None:
            raise IllegalMoveError(Message("error.game_over"))

    def _append(self, entry: Entry) -> None:
        last = self._last
        if last is not None:
            entry._previous = last
            entry._number = last._number + 1
        self._newest = entry

    def _entries(self) -> list[Entry]:
        """Return the history, oldest first."""
        entries: list[Entry] = []
        entry = self._last
        while entry is not None:
            entries.append(entry)
            entry = entry._previous
        entries.reverse()
        return entries

    def _inherit(self, other: "Game") -> None:
        """Take over the shared fields that `__init__` does not set, when cloning."""
        self._resigned = other._resigned
        self._newest = other._last
        self._recorded = other._recorded
        self._result = other._result

    def _change_seat(self, seat: i64, change: SeatChange, outcome: str | None) -> Entry:
        bit: i64 = 1 << seat
        if outcome is not None:
            raise IllegalMoveError(Message("error.no_chance", move=str(change)))
        if self._seating.seats[seat].bot is not None or self._resigned & bit:
            raise IllegalMoveError(Message("error.no_person", seat=seat))
        if change is RESIGN:
            self._resigned |= bit
            self._playing &= ~bit
            if self._resigned == people_in(self._seating):
                self._result = Result("abandoned", [], self._scores(), self._turns())
        elif (change is AWAY) != (self._playing & bit != 0):
            raise IllegalMoveError(Message(f"error.cannot_{change}", seat=seat))
        else:
            self._playing ^= bit
        return Entry(seat, change, None)

    def _finish(self, ending: str, standing: list[int]) -> None:
        """End the game. Those of highest `standing` win, among the seats that did not resign."""
        resigned = int(self._resigned)
        stayed = [seat for seat in range(len(standing)) if not resigned >> seat & 1]
        best = max([standing[seat] for seat in stayed])
        winners = [seat for seat in stayed if standing[seat] == best]
        self._result = Result(ending, winners, self._scores(), self._turns())


def people_in(seating: Seating) -> i64:
    """Return a bit for each seat at which a person sat down."""
    return sum([1 << number for number, seat in enumerate(seating.seats) if seat.bot is None])


class View:
    """A read-only lens on a game, offering only what one seat, or a spectator, may know."""

    def __init__(self, game: Game, seat: int | None) -> None:
        self._game = game
        self._seat = seat

    @property
    def seat(self) -> int | None:
        """Whose view this is: `None` for a spectator's."""
        return self._seat

    @property
    def seats(self) -> int:
        """How many seats there are."""
        return self._game.seats

    @property
    def options(self) -> dict[str, OptionValue]:
        return self._game.options

    @property
    def to_move(self) -> list[int]:
        return self._game.to_move

    @property
    def result(self) -> Result | None:
        return self._game.result

    @property
    def humans(self) -> list[int]:
        """The seats that people are playing now. Which bot plays any other is never told."""
        playing = int(self._game._playing)
        return [seat for seat in range(self.seats) if playing >> seat & 1]

    @property
    def history(self) -> list[Entry]:
        """Each entry's `seat`, `move` and `outcome`, with `?` for what this seat did not see."""
        return [entry._seen_by(self._seat) for entry in self._game._entries()]

    def legal_moves(self) -> Sequence[Move]:
        """List what this seat may do now."""
        seat = self._seat
        return [] if seat is None else self._game.legal_moves(seat)

    def sample(self, seed: SupportsIndex) -> Game:
        """Return a whole game that agrees with this view, with a generator of its own."""
        raise NotImplementedError

    def to_json(self) -> dict[str, Any]:
        """Return all that this seat may know, as plain data that `load_view` reads back."""
        raise NotImplementedError

    def __reduce__(self) -> Recipe:
        """Pickle only what this seat may know."""
        from emptychair.core.registry import load_view  # noqa: PLC0415 - it also builds views

        return load_view, (self.to_json(),)

    def _position(self) -> dict[str, Any]:
        """Return what a browser draws: this view and its legal moves, without the history."""
        raise NotImplementedError
