"""`Game` and `View`: what bot authors use, and what every release keeps."""

from collections.abc import Sequence
from typing import Any, SupportsIndex, TypeAlias

from mypy_extensions import mypyc_attr

from emptychair.core.history import Entry, Move, Result
from emptychair.core.options import OptionValue

# `Any` keeps the compiled build from raising a bare TypeError before a check can name the cause.
MoveLike: TypeAlias = Any  # a `Move`, or its notation
Forced: TypeAlias = Any  # an outcome as text, or `None`
Why: TypeAlias = Any  # a `Reason`, text or `None`


@mypyc_attr(allow_interpreted_subclasses=True)
class Game:
    """A whole game, secrets included. Start one with `new_game`."""

    @property
    def seats(self) -> int:
        """How many seats there are."""
        raise NotImplementedError

    @property
    def options(self) -> dict[str, OptionValue]:
        raise NotImplementedError

    @property
    def result(self) -> Result | None:
        """How the game ended, or `None` while it goes on."""
        raise NotImplementedError

    @property
    def to_move(self) -> list[int]:
        """The seats that the game waits for, in seat order."""
        raise NotImplementedError

    def legal_moves(self, seat: SupportsIndex) -> Sequence[Move]:
        """List what `seat` may do now."""
        raise NotImplementedError

    def play(
        self, seat: SupportsIndex, move: MoveLike, outcome: Forced = None, why: Why = None
    ) -> None:
        """Make a move, or raise a `MoveError` and change nothing.

        `outcome` forces what chance gives, and `why` goes into the record.
        """
        raise NotImplementedError

    def parse(self, notation: MoveLike) -> Move:
        """Read a move, in any letter case or spacing, or raise `UnreadableMoveError`."""
        raise NotImplementedError

    def view(self, seat: SupportsIndex | None) -> "View":
        """Return what `seat` may know, or a spectator for `None`. It follows the game."""
        raise NotImplementedError

    def clone(self) -> "Game":
        """Return an independent copy, whose chance goes on as this game's would."""
        raise NotImplementedError

    def playout(self) -> int:
        """Play uniformly random listed moves to the end, keeping no history; return how many."""
        raise NotImplementedError

    def record(self) -> Any:
        """Return the game so far as a `Record`."""
        # `Record` builds games, so this module cannot import it. `BaseGame` has the exact type.
        raise NotImplementedError

    def to_svg(self) -> str:
        """Return a picture with every hand open. `str(game)` shows the same as text."""
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class View:
    """What one seat, or a spectator, may know of a game. It is read-only, and follows the game."""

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
        raise NotImplementedError

    @property
    def history(self) -> list[Entry]:
        """Each entry's `seat`, `move` and `outcome`, with `?` for what this seat did not see."""
        raise NotImplementedError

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

    def to_svg(self) -> str:
        """Return a picture of what this seat sees. `str(view)` shows the same as text."""
        raise NotImplementedError
