"""The worker's side of the page's requests and sockets: see `web/src/site/messages.ts`."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import suppress
from typing import Any

from emptychair.core.errors import EmptyChairError
from emptychair.core.words import Message
from emptychair.live.agenda import Timing
from emptychair.live.frames import refused_frame
from emptychair.live.refusal import RefusalError, as_refusal
from emptychair.site import backup, coach_routes, person_routes, play_routes  # noqa: F401
from emptychair.site.device import Device
from emptychair.site.routing import Download, dispatch
from emptychair.site.store import Database, Json, Store, encode

log = logging.getLogger("emptychair")

Post = Callable[[int, str, str], None]  # an exchange's number, a kind of message, and its text


def _refusal(error: Exception) -> RefusalError:
    if isinstance(error, EmptyChairError):
        return as_refusal(error)
    log.exception("A request failed")
    return RefusalError(500, "failed", Message("shell.error.unknown"))


class Host:
    def __init__(self, device: Device, post: Post) -> None:
        self._device = device
        self._post = post
        self._inboxes: dict[int, asyncio.Queue[str | None]] = {}  # of the open exchanges
        self._tasks: set[asyncio.Task[None]] = set()

    def hear(self, number: int, kind: str, text: str, content: bytes = b"") -> None:
        """Take a `request`, a new `socket`, a `frame`, a `close`, or that a room has `changed`."""
        if kind == "changed":
            self._start(self._catch_up(text))
        elif kind in ("request", "socket"):
            self._inboxes[number] = asyncio.Queue()
            self._start(self._exchange(number, kind, text, bytes(content)))
        elif number in self._inboxes:
            self._inboxes[number].put_nowait(text if kind == "frame" else None)

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _catch_up(self, room_id: str) -> None:
        table = self._device.tables.get(room_id)
        if table is not None and table.viewers:
            with suppress(RefusalError):
                await table.catch_up()

    async def _exchange(self, number: int, kind: str, line: str, content: bytes) -> None:
        status = 200
        try:
            if kind == "socket":
                await self._attend(number, line.split("/")[-2])
            else:
                await self._answer(number, await dispatch(self._device, line, content))
        except Exception as error:
            refusal = _refusal(error)
            status = refusal.status
            self._post(number, "text", encode(refused_frame(refusal)))
        del self._inboxes[number]
        self._post(number, "end", str(status))

    async def _answer(self, number: int, answer: object) -> None:
        if isinstance(answer, AsyncIterator):
            await self._stream(number, answer)
        elif isinstance(answer, Download):
            self._post(number, "file", answer.name)
            self._post(number, "text", answer.text)
        elif answer is not None:
            text = answer.decode() if isinstance(answer, bytes) else encode(answer)
            self._post(number, "text", text)

    async def _stream(self, number: int, events: AsyncIterator[Json]) -> None:
        try:
            async for event in events:
                self._post(number, "event", encode(event))
                await asyncio.sleep(0)
                if not self._inboxes[number].empty():
                    return
        except Exception as error:
            failure = {"type": "failure", "refusal": _refusal(error).body()}
            self._post(number, "event", encode(failure))

    async def _attend(self, number: int, room_id: str) -> None:
        def viewer(frame: Json) -> None:
            self._post(number, "text", encode(frame))

        table = await self._device.table(room_id)
        try:
            table.admit(viewer)
            while (text := await self._inboxes[number].get()) is not None:
                await table.answer(text, viewer)
        finally:
            table.dismiss(viewer)


def start(database: Database, announce: Callable[[str], None], post: Post) -> Callable[..., None]:
    """Return the function to which the worker hands each message."""
    return Host(Device(Store(database), announce, Timing()), post).hear
