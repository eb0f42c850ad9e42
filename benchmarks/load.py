"""Holds many live tables on one server process, on loopback, and prints the hosting page's table.

Each table is a client and three playbook bots at normal pace. The client thinks for a second on
average, pings as the page does, and starts a new game when one ends. Acknowledgement is timed at
the client, from sending a move to reading its `ack`.
"""

import argparse
import asyncio
import gc
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

import httpx
import orjson
import psutil
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

import emptychair

if sys.platform == "win32":
    from asyncio import run
else:
    from uvloop import run

PLAYBOOKS = [{"bot": "easy"}, {"bot": "mid"}, {"bot": "hard"}]
ARRIVING_AT_ONCE = 20
PING_SECONDS = 5


@dataclass
class Tally:
    moves: int = 0
    begun: int = 0
    games: int = 0
    # For each acknowledged move: the game's version, the move, and the seconds that it took.
    acks: list[tuple[int, str, float]] = field(default_factory=list)


@contextmanager
def serving(database: str | None) -> Iterator[tuple[str, psutil.Process]]:
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "emptychair", "serve", "--no-browser", "--port", "0"]
        command += ["--host", "127.0.0.1", "--database", database or f"{folder}/load.db"]
        # Every client has the same address, and together they would pass the limits on one.
        environment = os.environ | {"EMPTYCHAIR_RATE_LIMITS": "off"}
        with subprocess.Popen(
            command, env=environment, stdout=subprocess.PIPE, text=True
        ) as server:
            try:
                assert server.stdout is not None
                yield server.stdout.readline().split()[-1], psutil.Process(server.pid)
            finally:
                server.terminate()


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


async def play(
    http: httpx.AsyncClient, room: dict[str, Any], think: float, seed: int, tally: Tally
) -> None:
    """Play one whole game, as a new guest."""
    chance = random.Random(seed)
    welcome = await http.post("/api/session", headers={"Cookie": ""})
    cookie = {"Cookie": f"emptychair={welcome.cookies['emptychair']}"}
    made = await http.post("/api/rooms", json={**room, "start": True}, headers=cookie)
    address = f"ws://{http.base_url.netloc.decode()}/api/rooms/{made.json()['id']}/socket"
    table: dict[str, Any] = {"version": 0, "result": None, "to_move": []}

    options: dict[str, Any] = {"max_size": None, "proxy": None, "ping_interval": None}
    async with connect(address, additional_headers=cookie, open_timeout=60, **options) as socket:
        tally.begun += 1
        pings = asyncio.create_task(keep_pinging(socket))

        async def receive() -> dict[str, Any]:
            nonlocal table
            frame: dict[str, Any] = orjson.loads(await socket.recv(decode=False))
            if frame["type"] == "table":
                tally.moves += frame["version"] - table["version"]
                table = frame
            elif frame["type"] == "refused":
                raise RuntimeError(frame["text"])
            return frame

        while table["result"] is None:
            if 0 not in table["to_move"]:
                await receive()
                continue
            await asyncio.sleep(think * chance.uniform(0.5, 1.5))
            version, move = table["version"], choose(table["position"], chance)
            sent = time.perf_counter()
            request = {"type": "move", "id": str(version), "version": version, "move": move}
            await socket.send(json.dumps(request))
            while (await receive())["type"] != "ack":
                pass
            tally.acks.append((version, move, time.perf_counter() - sent))
        pings.cancel()
    tally.games += 1


async def hold(url: str, server: psutil.Process, tables: int, seconds: float) -> str:
    """Measure for `seconds` once every table is seated, and return a row of the table."""
    tally = Tally()

    async def keep_playing(number: int) -> None:
        for seed in range(number, sys.maxsize, tables):
            await play(http, {"game": "tamna", "seats": PLAYBOOKS}, 1.0, seed, tally)

    async with client(url) as http, asyncio.TaskGroup() as group:
        players: list[asyncio.Task[None]] = []
        while tally.begun < tables or len(players) < tables:
            if len(players) < min(tables, tally.begun + ARRIVING_AT_ONCE):
                players.append(group.create_task(keep_playing(len(players))))
            await asyncio.sleep(0.01)
        tally.moves, tally.games, tally.acks = 0, 0, []
        began, spent, memory = time.perf_counter(), sum(server.cpu_times()[:2]), 0
        while time.perf_counter() < began + seconds:
            await asyncio.sleep(1)
            memory = max(memory, sum(p.memory_info().rss for p in [server, *server.children()]))
        elapsed, spent = time.perf_counter() - began, sum(server.cpu_times()[:2]) - spent
        for player in players:
            player.cancel()
    cuts = statistics.quantiles([1000 * ack[2] for ack in tally.acks], n=100)
    return (
        f"| {tables:,} | {tally.moves / elapsed:,.0f} | {tally.games:,} | {cuts[49]:.1f} ms "
        f"| {cuts[98]:.1f} ms | {memory / 1e6:.0f} MB | {spent / elapsed:.0%} "
        f"| {1000 * spent / tally.moves:.2f} ms |"
    )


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
    parser.add_argument("--tables", type=int, nargs="+", default=[100, 1000])
    parser.add_argument("--seconds", type=float, default=300, help="for each number of tables")
    parser.add_argument("--database", help="a scratch database; by default a new SQLite file")
    arguments = parser.parse_args()
    if sys.platform != "win32":
        import resource  # noqa: PLC0415 - Windows has none

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, max(arguments.tables) + 500), hard))

    gc.disable()  # a pause of the clients' would be timed as the server's
    print(f"{'Compiled' if emptychair.COMPILED else 'Plain'} engines, {os.cpu_count()} cores.\n")
    print("| Tables | Moves a second | Games finished | Median ack | 99th percentile ", end="")
    print("| Peak memory | Share of a core | CPU time a move |\n" + "|---" * 8 + "|", flush=True)
    for tables in arguments.tables:
        with serving(arguments.database) as (url, server):
            print(run(hold(url, server, tables, arguments.seconds)), flush=True)
    with serving(arguments.database) as (url, _):
        print(f"\n{run(early_and_late(url))}")


if __name__ == "__main__":
    main()
