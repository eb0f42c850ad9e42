"""`GameEngine` and `EngineView`: what the rest of this package needs from a game.

Every game implements them, by way of `BaseGame` and `BaseView`. Unlike `Game` and `View` they are
not promised to bot authors, and may change in any release.
"""

from typing import Any, SupportsIndex

from mypy_extensions import i64, mypyc_attr

from emptychair.core.chance import Chance
from emptychair.core.game import Game, MoveLike, View
from emptychair.core.history import Entry
from emptychair.core.reason import Reason
from emptychair.core.seating import Seating
from emptychair.core.words import Event


@mypyc_attr(allow_interpreted_subclasses=True)
class GameEngine(Game):
    """A game as records, live tables, the coach and the arena use it."""

    def __init__(self, seating: Seating, chance: Chance, playing: i64) -> None:
        self.seating = seating
        self.chance = chance  # replace it to go on with other luck
        self.playing = playing  # a bit for each seat that a person is playing now
        self.resigned: i64 = 0  # a bit for each seat

    def view(self, seat: SupportsIndex | None) -> "EngineView":
        raise NotImplementedError

    def clone(self) -> "GameEngine":
        raise NotImplementedError

    def check_seat(self, seat: object) -> i64:
        """Return a caller's seat as a plain number, or raise `SeatError`."""
        raise NotImplementedError

    def is_human(self, seat: int) -> bool:
        """Tell whether a person is playing `seat` now, rather than a bot or a stand-in."""
        return int(self.playing) >> seat & 1 == 1

    # The history.

    def open(self, outcome: str | None) -> None:
        """Draw whatever chance comes before the first move, appending an entry with no seat."""

    def setup(self) -> dict[str, Any]:
        """Return the record's `setup`."""
        raise NotImplementedError

    @property
    def last_entry(self) -> Entry | None:
        """The last entry, which links to the rest of the history."""
        raise NotImplementedError

    @property
    def length(self) -> int:
        """How many entries the history has."""
        last = self.last_entry
        return 0 if last is None else last.number

    def entries(self) -> list[Entry]:
        """Return the history, oldest first, with every secret and reason."""
        entries: list[Entry] = []
        entry = self.last_entry
        while entry is not None:
            entries.append(entry)
            entry = entry.previous
        entries.reverse()
        return entries

    # Playing with people.

    def narrate(
        self, seat: int, move: MoveLike, outcome: str | None = None, why: Reason | str | None = None
    ) -> list[Event]:
        """Do as `play`, and return what happened as lines for the log."""
        raise NotImplementedError

    def can_undo(self, seat: int) -> bool:
        """Tell whether `seat` may take back the last entry at a live table."""
        return False

    def proposer(self) -> int | None:
        """Return the seat whose offer awaits an answer. The spec's `offers` names the moves."""
        return None

    def open_position(self) -> dict[str, Any]:
        """Return a spectator's `EngineView.position` with every secret filled in."""
        raise NotImplementedError

    # How it stands.

    def scores(self) -> list[int]:
        """Return the true scores, hidden points included."""
        raise NotImplementedError

    def turns(self) -> int:
        """Return the game's length so far, as `Result.turns` counts it."""
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class EngineView(View):
    """A view as live tables and the environments use it."""

    def sample(self, seed: SupportsIndex) -> GameEngine:
        raise NotImplementedError

    def position(self) -> dict[str, Any]:
        """Return what a browser draws: this view and its legal moves, without the history."""
        raise NotImplementedError
