"""Who is connected to a table, in this process and in the others."""

import math
import time
from collections.abc import Collection

from emptychair.live.state import RoomState
from emptychair.server.storage.bus import Bus
from emptychair.server.tables.viewer import Viewer


class Attendance:
    def __init__(self, room: str, bus: Bus) -> None:
        self.viewers: set[Viewer] = set()
        self.local: set[str] = set()  # the seated visitors connected here
        self.present: set[str] = set()  # and in any process
        self.spectators = 0
        self.last_attended = time.monotonic()
        self.last_seated = -math.inf  # when a player was last connected here
        self._room = room
        self._bus = bus
        self._local_spectators = 0
        self._remote: dict[str, tuple[Collection[str], int]] = {}

    def count(self, state: RoomState) -> None:
        """Recount the connections, and tell the other processes of any change here."""
        connected = {viewer.visitor.id for viewer in self.viewers}
        if self.local or self._local_spectators:
            self.last_attended = time.monotonic()
        if self.local:
            self.last_seated = time.monotonic()
        local = {visitor for visitor in connected if state.seat_of(visitor) is not None}
        if (local, len(connected - local)) != (self.local, self._local_spectators):
            self.local, self._local_spectators = local, len(connected - local)
            self.tell()
        self.present = local.union(*(seated for seated, _ in self._remote.values()))
        self.spectators = self._local_spectators + sum(n for _, n in self._remote.values())

    def tell(self, *, ask: bool = False) -> None:
        """Tell the other processes who is connected here. With `ask`, they reply with theirs."""
        note = {"seated": sorted(self.local), "spectators": self._local_spectators, "ask": ask}
        self._bus.post({"room": self._room, **note})

    def hear(self, process: str, seated: Collection[str], spectators: int) -> None:
        self._remote[process] = (seated, spectators)

    def forget(self, process: str) -> bool:
        """Forget a dead process's connections, and return whether any was a player's."""
        return bool(self._remote.pop(process, ((), 0))[0])
