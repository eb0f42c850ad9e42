"""Work that grows with a game's length, done without holding up the other tables."""

import asyncio
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import Final, TypeVar

T = TypeVar("T")

STRIDE: Final = 25  # entries handled between two turns of the loop
SHORT_GAME: Final = 500  # entries: all of them take a few milliseconds

# One thread, so that the loop keeps at least half of the GIL.
_THREAD: Final = ThreadPoolExecutor(1, "long_work")


async def gathered(items: Iterable[T]) -> list[T]:
    """Collect a lazy replay into a list, yielding to the event loop every few entries."""
    found = []
    for item in items:
        found.append(item)
        if len(found) % STRIDE == 0:
            await asyncio.sleep(0)
    return found


async def aside(work: Callable[[], T], entries: int | None = None) -> T:
    """Do work that cannot be cut up: on a thread, unless it covers few enough `entries`."""
    if entries is not None and entries <= SHORT_GAME:
        return work()
    return await asyncio.wrap_future(_THREAD.submit(work))
