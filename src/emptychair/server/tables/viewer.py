"""One connection to a table. Its frames are queued, so that a slow client holds up nobody."""

import asyncio
from collections import deque
from dataclasses import dataclass
from typing import Any

import orjson

from emptychair.live.frames import refused_frame
from emptychair.live.refusal import RefusalError
from emptychair.live.state import Visitor


@dataclass(frozen=True)
class Address:
    """Where a viewer's friends can reach the server."""

    base: str
    local_only: bool

    def room(self, room_id: str) -> str:
        return f"{self.base}/r/{room_id}"


def encode(frame: dict[str, Any]) -> str:
    return orjson.dumps(frame).decode()


def close_code(error: RefusalError) -> int:
    return 1013 if error.status >= 500 else 4000 + error.status  # 1013 is "try again later"


class Viewer:
    def __init__(self, visitor: Visitor, address: Address, backlog: int) -> None:
        self.visitor = visitor
        self.address = address
        self.closed: asyncio.Future[int] = asyncio.get_running_loop().create_future()
        self._backlog = backlog
        self._frames: deque[str] = deque()
        self._ready = asyncio.Event()

    def send(self, frame: str) -> None:
        if self.closed.done():
            return
        if len(self._frames) >= self._backlog:
            self._frames.clear()
            self._close(1013)
            return
        self._frames.append(frame)
        self._ready.set()

    def dismiss(self, error: RefusalError) -> None:
        self.send(encode(refused_frame(error)))
        self._close(close_code(error))

    def _close(self, code: int) -> None:
        if not self.closed.done():
            self.closed.set_result(code)
            self._ready.set()

    async def next_frame(self) -> str | None:
        """Wait for a frame to send, or return `None` once closed and empty."""
        while not self._frames:
            if self.closed.done():
                return None
            self._ready.clear()
            await self._ready.wait()
        return self._frames.popleft()
