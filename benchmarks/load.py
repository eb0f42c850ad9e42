"""Holds many live tables on one server process, on loopback, and prints the hosting page's table.

Each table is a client and three playbook bots at normal pace. The client thinks for a second on
average, pings as the page does, and starts a new game when one ends. Acknowledgement is timed at
the client, from sending a move to reading its `ack`. Beside them a few clients build road mazes and
ask for hints, and once in each run the server is made to collect all its garbage.
"""

import argparse
import asyncio
import gc
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

import httpx
import orjson
import psutil
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

from benchmarks.records import MAZE_ENTRIES, maze
from benchmarks.report import figure, machine, table

if sys.platform == "win32":
    from asyncio import run
else:
    from uvloop import run

PLAYBOOKS = [{"bot": "easy"}, {"bot": "mid"}, {"bot": "hard"}]
ARRIVING_AT_ONCE = 20
PING_SECONDS = 5
TABLE = re.compile(rb'{"type":"table","version":(\d+)')
COLUMNS = (
    *("Tables", "Moves a second", "Maze roads and hints", "Median ack", "99th percentile"),
    *("Full collection", "Memory", "Share of a core", "CPU time a move"),
)
# `emptychair`, with a full collection for each line on its standard input.
SERVER = """
import gc, os, threading, time
from emptychair.cli import main

def collect():
    while os.read(0, 2):
        began = time.perf_counter()
        found = gc.collect()
        print("collected", time.perf_counter() - began, found, flush=True)

threading.Thread(target=collect, daemon=True).start()
main()
"""


@dataclass
class Tally:
    moves: int = 0
    begun: int = 0
    games: int = 0
    maze_roads: int = 0
    hints: int = 0
    # For each acknowledged move: the game's version, the move, and the seconds that it took.
    acks: list[tuple[int, str, float]] = field(default_factory=list)


@dataclass(frozen=True)
class Server:
    url: str
    process: psutil.Popen

    def cpu_seconds(self) -> float:
        return float(sum(self.process.cpu_times()[:2]))

    def memory(self) -> int:
        return sum(p.memory_info().rss for p in [self.process, *self.process.children()])

    def collect(self) -> str:
        """Make it collect all its garbage, and tell how long that stopped it and what it found."""
        print(file=self.process.stdin, flush=True)
        _, pause, found = next(line.split() for line in self.process.stdout if "collected" in line)
        return f"{1000 * float(pause):.0f} ms, {int(found):,} objects"


@contextmanager
def serving(database: str | None, python: str = sys.executable) -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as folder:
        command = [python, "-c", SERVER, "serve", "--no-browser", "--port", "0"]
        command += ["--host", "127.0.0.1", "--database", database or f"{folder}/load.db"]
        # Every client has the same address, and together they would pass the limits on one.
        environment = os.environ | {"EMPTYCHAIR_RATE_LIMITS": "off"}
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with psutil.Popen(command, env=environment, **pipes) as process:
            try:
                yield Server(process.stdout.readline().split()[-1], process)
            finally:
                process.terminate()


def choose(position: dict[str, Any], chance: random.Random) -> str:
    if position["phase"] != "discard":
        return str(chance.choice(position["legal"]))
    me = position["players"][0]
    hand = [resource for resource, count in me["hand"].items() for _ in range(count)]
    return "discard " + " ".join(hand[: me["discard"]])


async def keep_pinging(socket: ClientConnection) -> None:
    with suppress(ConnectionClosed):
        while True:
            await asyncio.sleep(PING_SECONDS)
            await socket.send('{"type": "ping"}')


async def new_guest(http: httpx.AsyncClient) -> dict[str, str]:
    welcome = await http.post("/api/session", headers={"Cookie": ""})
    return {"Cookie": f"emptychair={welcome.cookies['emptychair']}"}


def dial(http: httpx.AsyncClient, room: str, cookie: dict[str, str]) -> connect:
    address = f"ws://{http.base_url.netloc.decode()}/api/rooms/{room}/socket"
    options: dict[str, Any] = {"max_size": None, "proxy": None, "ping_interval": None}
    return connect(address, additional_headers=cookie, open_timeout=60, **options)


class Seat:
    """Seat 0 of a table. To spare the cores, it parses a frame only when it has to move."""

    def __init__(self, socket: ClientConnection, tally: Tally) -> None:
        self.version, self.my_move, self.over = 0, False, False
        self._socket, self._tally, self._table = socket, tally, b""

    async def receive(self) -> bytes:
        frame = await self._socket.recv(decode=False)
        if found := TABLE.match(frame):
            self._tally.moves += int(found[1]) - self.version
            self.version, self._table = int(found[1]), frame
            self.my_move = b'"to_move":[0' in frame
            self.over = b'"result":null,"clocks"' not in frame
        elif b'"type":"refused"' in frame:
            raise RuntimeError(frame)
        return frame

    def position(self) -> dict[str, Any]:
        position: dict[str, Any] = orjson.loads(self._table)["position"]
        return position

    async def ask(self, kind: str, **fields: str) -> None:
        version, sent = self.version, time.perf_counter()
        request = {"type": kind, "id": str(version), "version": version, **fields}
        await self._socket.send(orjson.dumps(request), text=True)
        while not (await self.receive()).startswith(b'{"type":"ack"'):
            pass
        self._tally.acks.append((version, fields.get("move", kind), time.perf_counter() - sent))


async def play(
    http: httpx.AsyncClient, room: dict[str, Any], think: float, seed: int, tally: Tally
) -> None:
    """Play one whole game, as a new guest."""
    chance, cookie = random.Random(seed), await new_guest(http)
    made = await http.post("/api/rooms", json={**room, "start": True}, headers=cookie)
    async with dial(http, made.json()["id"], cookie) as socket:
        tally.begun += 1
        seat, pings = Seat(socket, tally), asyncio.create_task(keep_pinging(socket))
        while not seat.over:
            if seat.my_move:
                await asyncio.sleep(think * chance.uniform(0.5, 1.5))
                await seat.ask("move", move=choose(seat.position(), chance))
            else:
                await seat.receive()
        pings.cancel()
    tally.games += 1


async def keep_building_mazes(http: httpx.AsyncClient, seed: int, tally: Tally) -> None:
    """Play on from late in the road maze: ask for a hint, then build and undo each legal road."""
    chance, record, cookie = random.Random(seed), maze(MAZE_ENTRIES + 1), await new_guest(http)
    roads = [n for n, move in enumerate(record.moves) if move.move.startswith("road")]
    text = record.to_text()
    while True:
        route = f"/api/play-on?upto={chance.choice(roads[-10:])}&seat=0"
        room = (await http.post(route, content=text, headers=cookie)).json()["id"]
        async with dial(http, room, cookie) as socket:
            seat = Seat(socket, tally)
            while not seat.my_move:
                await seat.receive()
            # A worker yields to the tables, so at full load this may be refused for lack of time.
            tally.hints += (await http.post(f"/api/rooms/{room}/hint", headers=cookie)).is_success
            for move in seat.position()["legal"]:
                if move.startswith("road"):
                    await seat.ask("move", move=move)
                    tally.maze_roads += 1
                    await asyncio.sleep(1)
                    await seat.ask("undo")
            await seat.ask("move", move="resign")


@asynccontextmanager
async def seated(server: Server, tables: int, mazes: int = 0) -> AsyncIterator[Tally]:
    """Keep tables playing, and yield a tally that starts once all are seated."""
    tally = Tally()

    async def keep_playing(number: int) -> None:
        for seed in range(number, sys.maxsize, tables):
            await play(http, {"game": "tamna", "seats": PLAYBOOKS}, 1.0, seed, tally)

    async with client(server.url) as http, asyncio.TaskGroup() as group:
        tasks = [group.create_task(keep_building_mazes(http, n, tally)) for n in range(mazes)]
        for number in range(tables):
            while number >= tally.begun + ARRIVING_AT_ONCE:
                await asyncio.sleep(0.01)
            tasks.append(group.create_task(keep_playing(number)))
        while tally.begun < tables:
            await asyncio.sleep(0.01)
        vars(tally).update(vars(Tally()))
        yield tally
        for task in tasks:
            task.cancel()


async def hold(server: Server, tables: int, mazes: int, seconds: float) -> list[str]:
    """Measure for `seconds` once every table is seated, and return a row of the table."""
    async with seated(server, tables, mazes) as tally:
        began, spent = time.perf_counter(), server.cpu_seconds()
        await asyncio.sleep(0.9 * seconds)  # late, when the games are longest
        collection = await asyncio.to_thread(server.collect)
        await asyncio.sleep(0.1 * seconds)
        elapsed, spent = time.perf_counter() - began, server.cpu_seconds() - spent
        cuts = statistics.quantiles([1000 * ack[2] for ack in tally.acks], n=100)
        return [
            f"{tables:,}",
            f"{tally.moves / elapsed:,.0f}",
            f"{tally.maze_roads:,} and {tally.hints:,}",
            *(f"{milliseconds:.1f} ms" for milliseconds in (cuts[49], cuts[98])),
            collection,
            f"{server.memory() / 1e6:.0f} MB",
            f"{spent / elapsed:.0%}",
            f"{1000 * spent / tally.moves:.2f} ms",
        ]


async def side_by_side(servers: list[Server], tables: int, seconds: float) -> list[float]:
    """Return each server's milliseconds of CPU time a move, while all hold as many tables."""
    async with AsyncExitStack() as stack:
        tallies = [await stack.enter_async_context(seated(server, tables)) for server in servers]

        def readings() -> list[tuple[float, int]]:
            return [(s.cpu_seconds(), t.moves) for s, t in zip(servers, tallies, strict=True)]

        before = readings()
        await asyncio.sleep(seconds)
        pairs = zip(before, readings(), strict=True)
        return [1000 * (new[0] - old[0]) / (new[1] - old[1]) for old, new in pairs]


def client(url: str) -> httpx.AsyncClient:
    return httpx.AsyncClient(base_url=url, timeout=60, trust_env=False)


async def early_and_late(url: str) -> str:
    """Compare the same move, a roll, at the two ends of long games on an idle server."""
    room = {"game": "tamna", "options": {"target": 15}, "pace": "instant"}
    early, late, lengths = list[float](), list[float](), []
    async with client(url) as http:
        for seed in range(5):
            await play(http, room | {"seats": [{"bot": "mid"}] * 3}, 0, seed, tally := Tally())
            rolls = [seconds for _, move, seconds in tally.acks if move == "roll"]
            early += rolls[:10]
            late += rolls[-10:]
            lengths.append(tally.moves)
    first, last = 1000 * statistics.median(early), 1000 * statistics.median(late)
    return (
        f"In five games of {min(lengths):,} to {max(lengths):,} moves, the median acknowledgement "
        f"was {first:.2f} ms for the first ten rolls and {last:.2f} ms for the last ten."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, nargs="+", default=[100, 1500])
    parser.add_argument("--seconds", type=float, default=300, help="for each number of tables")
    parser.add_argument("--database", help="a scratch database; by default a new SQLite file")
    parser.add_argument("--mazes", type=int, default=3, help="tables that build road mazes")
    parser.add_argument(
        "--against",
        metavar="PYTHON",
        help="compare CPU time with the release that this Python has installed, side by side",
    )
    parser.add_argument("--late", action="store_true", help="compare early moves with late ones")
    arguments = parser.parse_args()
    if sys.platform != "win32":
        import resource  # noqa: PLC0415 - Windows has none

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(
            resource.RLIMIT_NOFILE, (max(soft, 2 * max(arguments.tables) + 500), hard)
        )

    gc.disable()  # a pause of the clients' would be timed as the server's
    print(machine())
    if arguments.against:
        with serving(None) as ours, serving(None, arguments.against) as theirs:
            costs = run(side_by_side([ours, theirs], arguments.tables[0], arguments.seconds))
        row = [*(f"{figure(cost)} ms" for cost in costs), figure(costs[0] / costs[1])]
        table(["CPU time a move", "The other release's", "Ratio"], [row])
        return
    if arguments.late:
        with serving(arguments.database) as server:
            print(run(early_and_late(server.url)))
        return
    rows = []
    for tables in arguments.tables:
        with serving(arguments.database) as server:
            rows.append(run(hold(server, tables, arguments.mazes, arguments.seconds)))
    table(COLUMNS, rows)


if __name__ == "__main__":
    main()
