"""A room's WebSocket."""

import asyncio
import contextlib
import json
from typing import Any

from fastapi import APIRouter
from pydantic import TypeAdapter, ValidationError
from starlette.websockets import WebSocket, WebSocketDisconnect

from emptychair.core.errors import EmptyChairError
from emptychair.live.frames import ack_frame, pong_frame, refused_frame
from emptychair.live.refusal import RefusalError, as_refusal
from emptychair.server.http.context import Context, Site, caller_of
from emptychair.server.http.guards import address, check_host, check_origin
from emptychair.server.http.links import address_for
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
async def attend(socket: WebSocket, site: Site, room_id: str) -> None:
    # Accepted before any check, since a browser cannot read why a handshake failed.
    await socket.accept()
    try:
        check_host(socket, site.settings)
        check_origin(socket, site.settings)
        site.limits.check("600/minute", "socket", address(socket))
        caller = await caller_of(socket, site)
        table = await site.rooms.open(room_id)
        if site.sockets[caller.id] >= site.settings.sockets_per_visitor:
            raise RefusalError(429, "too_many_sockets")
        viewer = Viewer(caller, address_for(socket, site.settings), site.settings.unsent_frames)
        site.sockets[caller.id] += 1
        try:
            await table.admit(viewer)
            await _exchange_frames(socket, site, table, viewer)
        finally:
            table.dismiss(viewer)
            site.sockets[caller.id] -= 1
            if not site.sockets[caller.id]:
                del site.sockets[caller.id]
    except RefusalError as error:
        with contextlib.suppress(*_GONE):
            await socket.send_text(encode(refused_frame(error)))
            await socket.close(close_code(error))


async def _exchange_frames(socket: WebSocket, site: Context, table: Table, viewer: Viewer) -> None:
    reader = asyncio.create_task(_read(socket, site, table, viewer))
    writer = asyncio.create_task(_write(socket, viewer))
    try:
        endings: list[asyncio.Future[Any]] = [reader, viewer.closed]
        await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
        if viewer.closed.done():
            table.dismiss(viewer)
            await asyncio.wait([writer], timeout=_CLOSING_SECONDS)
        else:
            reader.result()
    finally:
        reader.cancel()
        writer.cancel()


async def _write(socket: WebSocket, viewer: Viewer) -> None:
    with contextlib.suppress(*_GONE):
        while (frame := await viewer.next_frame()) is not None:
            await socket.send_text(frame)
        await socket.close(viewer.closed.result())


async def _read(socket: WebSocket, site: Context, table: Table, viewer: Viewer) -> None:
    budget = FrameBudget()
    while (message := await socket.receive())["type"] == "websocket.receive":
        if viewer.closed.done():
            return
        if site.settings.rate_limits and not budget.spend():
            viewer.dismiss(RefusalError(429, "too_fast", seconds=1))
            return
        await _answer(message.get("text") or message.get("bytes") or "", site, table, viewer)
        await asyncio.sleep(0)  # a burst of frames must not keep the loop to itself


async def _answer(text: str | bytes, site: Context, table: Table, viewer: Viewer) -> None:
    try:
        request = _FRAMES.validate_json(text)
    except ValidationError as error:
        viewer.send(encode(refused_frame(malformed(error.errors()), _id_in(text))))
        return
    if isinstance(request, PingFrame):
        viewer.send(encode(pong_frame(table.room)))
        return
    try:
        await carry_out(table, viewer.visitor, request, site.limits)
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
