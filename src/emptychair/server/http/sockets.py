"""A room's WebSocket."""

import asyncio
import contextlib
import json

from fastapi import APIRouter
from pydantic import TypeAdapter, ValidationError
from starlette.websockets import WebSocket, WebSocketDisconnect

from emptychair.core.errors import EmptyChairError
from emptychair.live.frames import ack_frame, pong_frame, refused_frame
from emptychair.live.refusal import RefusalError, as_refusal
from emptychair.server.http.context import AppContext, Context, caller_of
from emptychair.server.http.guards import address, check_host, check_origin
from emptychair.server.http.links import address_for
from emptychair.server.http.wire import Wire
from emptychair.server.protocol.base import malformed
from emptychair.server.protocol.frames import ClientFrame, PingFrame
from emptychair.server.rate_limits import FrameBudget
from emptychair.server.tables.requests import carry_out
from emptychair.server.tables.table import Table
from emptychair.server.tables.viewer import Viewer, close_code, encode

router = APIRouter(prefix="/api")

_FRAMES: TypeAdapter[ClientFrame] = TypeAdapter(ClientFrame)
_GONE = (WebSocketDisconnect, RuntimeError, OSError)  # as a send on a closed socket fails
_CLOSING_SECONDS = 2


@router.websocket("/rooms/{room_id}/socket")
async def attend(socket: WebSocket, context: AppContext, room_id: str) -> None:
    # Accepted before any check, since a browser cannot read why a handshake failed.
    await socket.accept()
    try:
        check_host(socket, context.settings)
        check_origin(socket, context.settings)
        context.limits.check("600/minute", "socket", address(socket))
        caller = await caller_of(socket, context)
        table = await context.rooms.open(room_id)
        if context.sockets[caller.id] >= context.settings.sockets_per_visitor:
            raise RefusalError(429, "too_many_sockets")
        wire, links = Wire.of(socket, context.inbox), address_for(socket, context.settings)
        viewer = Viewer(caller, links, wire, context.settings.unsent_frames)
        context.sockets[caller.id] += 1
        try:
            await table.admit(viewer)
            # A task of its own, or each frame would resume every middleware's coroutine.
            await asyncio.create_task(_read(wire, context, table, viewer))
        finally:
            table.dismiss(viewer)
            context.sockets[caller.id] -= 1
            if not context.sockets[caller.id]:
                del context.sockets[caller.id]
        if viewer.close_code is not None:
            await _close(socket, wire, viewer.close_code)
    except RefusalError as error:
        with contextlib.suppress(*_GONE):
            await socket.send_text(encode(refused_frame(error)))
            await socket.close(close_code(error))


async def _read(wire: Wire, context: Context, table: Table, viewer: Viewer) -> None:
    budget = FrameBudget()
    while viewer.close_code is None:
        message = await wire.receive()
        if message["type"] != "websocket.receive" or viewer.close_code is not None:
            return
        if context.settings.rate_limits and not budget.spend():
            viewer.dismiss(RefusalError(429, "too_fast", seconds=1))
            return
        await _answer(message.get("text") or message.get("bytes") or "", context, table, viewer)
        if not wire.queue.empty():
            await asyncio.sleep(0)  # a burst of frames must not keep the loop to itself


async def _close(socket: WebSocket, wire: Wire, code: int) -> None:
    with contextlib.suppress(*_GONE):
        try:
            async with asyncio.timeout(_CLOSING_SECONDS):
                await socket.close(code)
        except TimeoutError:
            wire.transport.abort()  # it reads nothing, so its frames would be kept for ever


async def _answer(text: str | bytes, context: Context, table: Table, viewer: Viewer) -> None:
    try:
        request = _FRAMES.validate_json(text)
    except ValidationError as error:
        viewer.send(encode(refused_frame(malformed(error.errors()), _id_in(text))))
        return
    if isinstance(request, PingFrame):
        viewer.send(encode(pong_frame(table.room)))
        return
    try:
        await carry_out(table, viewer.visitor, request, context.limits)
    except EmptyChairError as error:
        refusal = as_refusal(error)
        if refusal.code == "stale":
            table.resend(viewer)
        viewer.send(encode(refused_frame(refusal, request.id)))
    else:
        viewer.send(encode(ack_frame(table.room, request.id)))


def _id_in(text: str | bytes) -> str | None:
    """Find a malformed request's id, so that its sender is not left waiting."""
    with contextlib.suppress(ValueError, RecursionError, LookupError, TypeError):
        found = json.loads(text)["id"]
        if isinstance(found, str) and found.isascii() and len(found) <= 64:
            return found
    return None
