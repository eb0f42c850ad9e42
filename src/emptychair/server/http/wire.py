"""uvicorn's WebSocket, with a short cut: a table writes its frames straight to the transport.

Through ASGI each frame would wake a task and pass five layers, at a seventh of a move's cost.
"""

import struct

from starlette.websockets import WebSocket
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from emptychair.server.http.inbox import Inbox

_KEY = "emptychair.wire"
_WHOLE_TEXT = 0x81  # a frame's first byte, by RFC 6455


class Wire(WebSocketsSansIOProtocol):
    _inbox: Inbox | None = None  # until the socket is at a table
    _unread = b""  # received, and waiting in the inbox
    _unsent = b""  # the frames of this turn of the loop, which go out in one write

    @staticmethod
    def of(socket: WebSocket, inbox: Inbox) -> "Wire":
        wire: Wire = socket.scope["state"].pop(_KEY)
        wire._inbox = inbox
        return wire

    async def run_asgi(self) -> None:
        self.scope["state"][_KEY] = self
        try:
            await super().run_asgi()
        finally:
            self.scope["state"].pop(_KEY, None)
            self.scope.clear()  # type: ignore[attr-defined]  # routers leave cycles in it

    def data_received(self, data: bytes) -> None:
        waiting = bool(self._unread)
        self._unread += data
        if self._inbox is None or waiting:  # only one read is held, so that a flood is met at once
            self._read()
        else:
            self._inbox.add(self._read)

    def _read(self) -> None:
        data, self._unread = self._unread, b""
        if not data or self.transport.is_closing():
            return
        try:
            super().data_received(data)
        except Exception:  # as the loop would, and without stopping the inbox's other sockets
            self.logger.exception("A socket could not be read")
            self.transport.abort()

    def eof_received(self) -> None:
        self._read()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        # These hold their own connection, which would then wait for a full garbage collection.
        self.conn.parser.close()
        self.conn.parser_exc = None

    def send_receive_event_to_app(self) -> None:
        """Pause the socket's reading only if a frame is queued: a pause costs two system calls."""
        keeping_up = self.queue.empty() and not self.read_paused
        self.read_paused |= keeping_up
        super().send_receive_event_to_app()
        self.read_paused &= not keeping_up

    @property
    def backed_up(self) -> bool:
        """Whether the client has fallen behind in reading."""
        return not self.writable.is_set()

    def write(self, frame: str) -> None:
        data = frame.encode()
        if len(data) < 126:
            header = struct.pack("!BB", _WHOLE_TEXT, len(data))
        elif len(data) < 1 << 16:
            header = struct.pack("!BBH", _WHOLE_TEXT, 126, len(data))
        else:
            header = struct.pack("!BBQ", _WHOLE_TEXT, 127, len(data))
        if not self._unsent:
            self.loop.call_soon(self._flush)
        self._unsent += header + data

    def _flush(self) -> None:
        data, self._unsent = self._unsent, b""
        if not self.close_sent and not self.transport.is_closing():
            self.transport.write(data)

    def interrupt(self) -> None:
        """Wake whoever waits to `receive`."""
        self.queue.put_nowait({"type": "websocket.disconnect", "code": 1000})
