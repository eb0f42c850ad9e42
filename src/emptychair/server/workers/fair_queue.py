"""A fair semaphore for the workers, so that one visitor's many jobs cannot starve another's."""

import asyncio
from collections import Counter, deque


class FairQueue:
    """Hands out `places` round-robin among the waiting owners, at most `each` to one owner."""

    def __init__(self, places: int, each: int) -> None:
        self._places = places
        self._each = each
        self._held: Counter[str] = Counter()
        self._queues: dict[str, deque[asyncio.Future[None]]] = {}  # whoever waited longest first

    async def take(self, owner: str) -> None:
        granted: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._queues.setdefault(owner, deque()).append(granted)
        self._hand_out()
        try:
            await granted
        except asyncio.CancelledError:
            if not granted.cancelled():
                self.give_back(owner)
            raise

    def give_back(self, owner: str) -> None:
        self._held -= Counter([owner])
        if owner in self._queues:
            self._queues[owner] = self._queues.pop(owner)
        self._hand_out()

    def _hand_out(self) -> None:
        while self._queues and self._held.total() < self._places:
            owner = min(self._queues, key=self._held.__getitem__)
            if self._held[owner] >= self._each:
                return
            granted = self._queues[owner].popleft()
            if not self._queues[owner]:
                del self._queues[owner]
            if not granted.cancelled():
                self._held[owner] += 1
                granted.set_result(None)
