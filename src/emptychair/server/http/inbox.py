"""Has a crowded server read its sockets in batches.

Waking for one frame costs more than its move does, since the CPU's caches have gone cold and it
needs a commit of its own. So frames wait for the next tick, when the bots move too.
"""

import asyncio
from collections.abc import Callable, Sized
from typing import Final

from emptychair.server.tables.alarms import Alarms, next_tick

BATCH: Final = 16  # sockets: so many are worth waking for, and need not wait for the tick


class Inbox:
    def __init__(self, alarms: Alarms, visitors: Sized, crowd: int) -> None:
        self._alarms = alarms
        self._visitors = visitors  # those who are connected
        self._crowd = crowd
        self._held: list[Callable[[], None]] = []

    def add(self, read: Callable[[], None]) -> None:
        """Call `read` by the next tick, or at once if the server is not crowded."""
        self._held.append(read)
        if len(self._visitors) < self._crowd or len(self._held) >= BATCH:
            self._release()
        elif len(self._held) == 1:
            self._alarms.set(next_tick(asyncio.get_running_loop().time()), self._release)

    def _release(self) -> None:
        held, self._held = self._held, []
        for read in held:
            read()
