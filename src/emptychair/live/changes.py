"""The changes that are stored for a room: how each is made, and how it is read back.

A stored change is a JSON object with one of `deal`, `entry`, `undo` and `chat`, or with none where
only the room's state changed. One that a client asked for also has its `request` id, and one that
came with a new state has `"state": true`. A reader that skips old chat gives each change that it
does return a `serial`.
"""

from dataclasses import dataclass, field
from typing import Any

from emptychair.core.errors import RecordError
from emptychair.core.history import RESIGN
from emptychair.core.reason import Reason
from emptychair.core.record import RecordedMove
from emptychair.live.game import LiveGame, LoggedMove
from emptychair.live.state import RoomState


@dataclass(slots=True)
class Change:
    """A change to a room: the data to store, and whatever it replaces in memory."""

    data: dict[str, Any] = field(default_factory=dict)
    state: RoomState | None = None
    live: LiveGame | None = None
    logged: LoggedMove | None = None
    closes: bool = False  # the room is deleted

    def to_json(self) -> dict[str, Any]:
        """Return the change as it is stored. A new state is stored beside it, in one write."""
        return self.data if self.state is None else {**self.data, "state": True}

    def serial_after(self, previous: int) -> int:
        serial: int = self.data.get("serial", previous + 1)
        return serial

    @property
    def countable_winner(self) -> str | None:
        """The visitor who won by this move, if `count_win` must be called before it is stored."""
        return self.state.countable_winner() if self.state and self.logged else None

    def count_win(self, earlier_wins: int | None) -> None:
        """Number the win after the winner's earlier ones. A guest has `None`, and gains none."""
        assert self.state is not None
        self.state.counted_win = None if earlier_wins is None else earlier_wins + 1


def dealt(state: RoomState, deal: dict[str, Any]) -> Change:
    """Return the change that starts a room's game."""
    return Change({"deal": deal}, state, LiveGame.dealt(deal))


def moved(
    state: RoomState, live: LiveGame, seat: int, move: object, why: Reason | str | None = None
) -> Change:
    """Return the change that a move makes, or raise `MoveError`."""
    after, logged = live.after(seat, move, why)
    last = after.last
    change = Change({"entry": last.to_json()}, None, after, logged)
    result, resigned = after.game.result, last.move == RESIGN
    if result is not None or resigned:
        change.state = state.draft()
        change.state.places[seat].resigned |= resigned
        if result is not None:
            change.state.status, change.state.result = "finished", result
    return change


def undone(live: LiveGame) -> Change:
    return Change({"undo": True}, None, live.undone())


def edited(before: RoomState, after: RoomState) -> Change | None:
    """Return the change from one state to the other, if they differ. An empty room closes."""
    return None if after == before else Change(state=after, closes=not after.people)


def reread(data: dict[str, Any], live: LiveGame | None) -> Change:
    """Rebuild a stored change, or raise `EmptyChairError` if it does not replay."""
    if "deal" in data:
        return Change(data, None, LiveGame.dealt(data["deal"]))
    if live is not None and "undo" in data:
        return Change(data, None, live.undone())
    if live is None or "entry" not in data:
        return Change(data)
    entry = RecordedMove.from_json(data["entry"])
    assert entry.seat is not None
    after, logged = live.after(entry.seat, entry.move, entry.why)
    if after.last.outcome != entry.outcome:
        raise RecordError(f"Move {logged.number} does not follow from the game's secret.")
    return Change(data, None, after, logged)
