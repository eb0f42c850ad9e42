"""The tables' timers, rounded up to ticks so that many tables share a wake-up and a commit."""

import asyncio
import math
from collections.abc import Callable
from typing import Final

TICK_SECONDS: Final = 0.05


def next_tick(time: float) -> float:
    return math.ceil(time / TICK_SECONDS) * TICK_SECONDS


def on_tick(due: float, now: float) -> float:
    """Return the first tick at or after `due`, unless that has passed already."""
    return next_tick(due) if due > now else due


class Alarms:
    """Sets one event-loop timer for all the alarms that are due at the same time."""

    def __init__(self) -> None:
        self._rings: dict[float, dict[Callable[[], None], None]] = {}

    def set(self, when: float, ring: Callable[[], None]) -> None:
        if when not in self._rings:
            self._rings[when] = {}
            asyncio.get_running_loop().call_at(when, self._ring, when)
        self._rings[when][ring] = None

    def cancel(self, when: float, ring: Callable[[], None]) -> None:
        self._rings.get(when, {}).pop(ring, None)

    def _ring(self, when: float) -> None:
        for ring in self._rings.pop(when):
            ring()

    def until(self, when: float) -> asyncio.Future[None]:
        """Return something to await until the loop's time is `when`."""
        rung = asyncio.get_running_loop().create_future()

        def ring() -> None:
            if not rung.cancelled():
                rung.set_result(None)

        self.set(when, ring)
        return rung
