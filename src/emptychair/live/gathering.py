"""What a room waits for before its game starts: a countdown, or its host."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, Literal

from emptychair.live.agenda import Timing
from emptychair.live.state import RoomState


@dataclass(frozen=True, slots=True)
class Wait:
    """A wait that ends `seconds` after `start`.

    `start`: the game then starts by itself. `host`: any player may then start it.
    """

    kind: Literal["start", "host"]
    start: float
    seconds: float

    @property
    def due(self) -> float:
        return self.start + self.seconds

    def to_json(self, now: float) -> dict[str, Any]:
        left = round(max(0, self.due - now), 2)
        return {"kind": self.kind, "seconds": left, "total": self.seconds}


def next_wait(
    running: Wait | None, state: RoomState, connected: Collection[str], timing: Timing, now: float
) -> Wait | None:
    """Return the room's wait. One that is `running` goes on for as long as its cause does."""
    if state.status != "open":
        return None
    # In a public room, a newcomer should not have to wait out a host who left before they came.
    host_gone = state.host not in connected and (connected or state.public)
    if state.among_strangers:
        wanted = Wait("start", now, timing.countdown_seconds)
    # Whoever walked in may be a friend of the host's or a stranger, so the players decide.
    elif host_gone or (state.walk_ins and len(state.people) > 1):
        wanted = Wait("host", now, timing.away_seconds)
    else:
        return None
    return running if running is not None and running.kind == wanted.kind else wanted
