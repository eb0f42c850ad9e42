"""The changes that a room's change_log holds, as they are written and as they are read back.

A change is a JSON object with one of `deal`, `entry`, `undo` and `chat`, or with none where only
the room's state changed. One that a client asked for also has its `request` id.
"""

from dataclasses import dataclass, field
from typing import Any

from emptychair.core.errors import RecordError
from emptychair.core.history import RESIGN
from emptychair.core.reason import Reason
from emptychair.core.record import RecordedMove
from emptychair.live.game import LiveGame, LoggedMove
from emptychair.live.room import RoomState
from emptychair.server.protocol.base import Result


@dataclass(slots=True)
class Change:
    """A change, with whatever it replaces in a table's memory."""

    change: dict[str, Any] = field(default_factory=dict)
    state: RoomState | None = None
    play: LiveGame | None = None
    told: LoggedMove | None = None
    closes: bool = False


def dealt(state: RoomState, deal: dict[str, Any]) -> Change:
    return Change({"deal": deal}, state, LiveGame.dealt(deal))


def moved(
    state: RoomState, play: LiveGame, seat: int, move: object, why: Reason | str | None
) -> Change:
    """Return the step of a move, or raise `MoveError`."""
    after, told = play.after(seat, move, why)
    step = Change({"entry": after.last.to_json()}, None, after, told)
    result, resigned = after.game.result, after.last.move == RESIGN
    if result is not None or resigned:
        step.state = state.draft()
        step.state.places[seat].resigned |= resigned
        if result is not None:
            step.state.status = "finished"
            step.state.result = Result.model_validate(result.to_json())
    return step


def undone(play: LiveGame) -> Change:
    return Change({"undo": True}, None, play.undone())


def reread(change: dict[str, Any], play: LiveGame | None) -> Change:
    """Return the step of a stored change, or raise `EmptyChairError` if it does not replay."""
    if "deal" in change:
        return Change(change, None, LiveGame.dealt(change["deal"]))
    if play is not None and "undo" in change:
        return Change(change, None, play.undone())
    if play is None or "entry" not in change:
        return Change(change)
    entry = RecordedMove.from_json(change["entry"])
    assert entry.seat is not None
    after, told = play.after(entry.seat, entry.move, entry.why)
    if after.last.outcome != entry.outcome:
        raise RecordError(f"Move {told.number} does not follow from the game's secret.")
    return Change(change, None, after, told)
