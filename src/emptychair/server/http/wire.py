"""uvicorn's WebSocket, with a short cut: a table writes its frames straight to the transport.

Through ASGI each frame would wake a task and pass five layers, at a seventh of a move's cost.
"""

import struct

from starlette.websockets import WebSocket
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

_KEY = "emptychair.wire"
_WHOLE_TEXT = 0x81  # a frame's first byte, by RFC 6455


class Wire(WebSocketsSansIOProtocol):
    @staticmethod
    def of(socket: WebSocket) -> "Wire":
        wire: Wire = socket.scope["state"].pop(_KEY)
        return wire

    async def run_asgi(self) -> None:
        self.scope["state"][_KEY] = self
        try:
            await super().run_asgi()
        finally:
            self.scope["state"].pop(_KEY, None)
            self.scope.clear()  # type: ignore[attr-defined]  # routers leave cycles in it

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
        if self.close_sent or self.transport.is_closing():
            return
        data = frame.encode()
        if len(data) < 126:
            header = struct.pack("!BB", _WHOLE_TEXT, len(data))
        elif len(data) < 1 << 16:
            header = struct.pack("!BBH", _WHOLE_TEXT, 126, len(data))
        else:
            header = struct.pack("!BBQ", _WHOLE_TEXT, 127, len(data))
        self.transport.write(header + data)

    def interrupt(self) -> None:
        """Wake whoever waits to `receive`."""
        self.queue.put_nowait({"type": "websocket.disconnect", "code": 1000})
