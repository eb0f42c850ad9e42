"""One connection to a table. Sending never waits, so that a slow client holds up nobody."""

from dataclasses import dataclass
from typing import Any, Protocol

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


class Connection(Protocol):
    """What a viewer needs from its socket."""

    @property
    def backed_up(self) -> bool: ...

    def write(self, frame: str) -> None: ...

    def interrupt(self) -> None: ...


class Viewer:
    def __init__(
        self, visitor: Visitor, address: Address, connection: Connection, backlog: int
    ) -> None:
        self.visitor = visitor
        self.address = address
        self.close_code: int | None = None  # once it has been turned away
        self._connection = connection
        self._backlog = backlog
        self._unread = 0

    def send(self, frame: str) -> None:
        self._unread = self._unread + 1 if self._connection.backed_up else 0
        if self._unread > self._backlog:
            self._close(1013)
        elif self.close_code is None:
            self._connection.write(frame)

    def dismiss(self, error: RefusalError) -> None:
        self.send(encode(refused_frame(error)))
        self._close(close_code(error))

    def _close(self, code: int) -> None:
        if self.close_code is None:
            self.close_code = code
            self._connection.interrupt()
