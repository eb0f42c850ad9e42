"""One connection to a table, as the table sees it: a queue that never makes it wait."""

import asyncio
from collections import deque

from emptychair.live.refusal import RefusalError
from emptychair.live.room import Visitor
from emptychair.server.http.links import Address
from emptychair.server.protocol.frames import RefusedFrame


def refused_frame(error: RefusalError, request_id: str | None = None) -> str:
    return RefusedFrame(id=request_id, **dict(error.body())).model_dump_json()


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
        self.send(refused_frame(error))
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
