"""Gives a real server the costliest legal games, and watches what that does to another table.

A stall is the longest wait for a pong at an idle table, so it needs a quiet machine.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable
from functools import partial

import httpx
import psutil
from websockets.asyncio.client import ClientConnection

from benchmarks.load import client, dial, new_guest, serving
from benchmarks.records import MAZE_ENTRIES, long_record, maze
from benchmarks.report import figure, machine, table
from emptychair.coach.jobs import MOST_ENTRIES


class Visit:
    """What one visitor does with a record."""

    def __init__(self, http: httpx.AsyncClient, text: str, entries: int, seat: int) -> None:
        self._http, self._text, self._entries, self._seat = http, text, entries, seat
        self._room = ""

    async def upload(self, route: str) -> None:
        # Left compressed, as unpacking would hold up this process's pings.
        async with self._http.stream("POST", f"/api/{route}", content=self._text) as answer:
            body = b"".join([piece async for piece in answer.raise_for_status().aiter_raw()])
        if b'"type":"failure"' in body:
            raise RuntimeError(body)

    async def play_on(self) -> None:
        route = f"/api/play-on?upto={self._entries}&seat={self._seat}"
        self._room = (await self._http.post(route, content=self._text)).json()["id"]

    async def connect(self) -> None:
        async with dial(self._http, self._room, {"Cookie": self._http.headers["Cookie"]}) as socket:
            while not (await socket.recv(decode=False)).startswith(b'{"type":"table"'):
                pass

    async def hint(self) -> None:
        (await self._http.post(f"/api/rooms/{self._room}/hint")).raise_for_status()


def cpu_seconds(server: psutil.Process) -> float:
    return float(sum(sum(worker.cpu_times()[:2]) for worker in server.children()))


async def watched(
    work: Callable[[], Awaitable[None]], idle: ClientConnection, server: psutil.Process
) -> list[str]:
    began, spent, stall, memory = time.perf_counter(), cpu_seconds(server), 0.0, 0
    working = asyncio.ensure_future(work())
    while not working.done():
        sent = time.perf_counter()
        await (await idle.ping())
        stall = max(stall, time.perf_counter() - sent)
        memory = max([memory, *(worker.memory_info().rss for worker in server.children())])
        await asyncio.sleep(0.005)
    await working
    seconds = time.perf_counter() - began
    times = [f"{figure(seconds)} s", f"{cpu_seconds(server) - spent:.1f} s"]
    return [*times, f"{figure(1000 * stall)} ms", f"{memory / 1e6:.0f} MB"]


async def measure(url: str, server: psutil.Process) -> None:
    records = {f"{MOST_ENTRIES:,} entries": long_record(MOST_ENTRIES), "The road maze": maze()}
    rows = []
    async with client(url) as http:
        http.headers.update(cookie := await new_guest(http))
        room = (await http.post("/api/rooms", json={"game": "tamna"})).json()["id"]
        async with dial(http, room, cookie) as idle:
            for name, record in records.items():
                entries = len(record.moves)
                seat = 0 if entries == MAZE_ENTRIES else record.replay().to_move[0]
                visit = Visit(http, record.to_text(), entries, seat)
                steps = {
                    "replay": partial(visit.upload, "replay"),
                    "lean replay": partial(visit.upload, "replay?lean=1"),
                    "review": partial(visit.upload, "review?seat=0"),
                    "playing on": visit.play_on,
                    "connecting": visit.connect,
                    "hint": visit.hint,
                }
                for step, work in steps.items():
                    rows.append([f"{name}: {step}", *await watched(work, idle, server)])
    table(["Work", "Time", "Workers' CPU time", "Longest stall", "Largest worker"], rows)


if __name__ == "__main__":
    print(machine())
    with serving(None) as served:
        asyncio.run(measure(served.url, served.process))
