"""Times reviews on a real server, on loopback, and what they and searching bots cost other tables.

The reviewed games are between four of a game's quick bots. The other tables are twenty clients,
each against three playbook bots, which first play alone and then beside the heavy work.
"""

import asyncio
import statistics
import time
from collections.abc import Coroutine
from itertools import count
from typing import Any

import httpx

import emptychair
from benchmarks.load import PLAYBOOKS, Tally, client, play, serving
from benchmarks.report import figure, machine, table
from emptychair.core.registry import game_spec

REVIEWED: list[tuple[str, dict[str, Any]]] = [
    ("tamna", {"target": 8}),
    ("tamna", {"target": 15}),
    ("vale", {}),
]
GAMES = 5
TABLES = 20
SECONDS = 20


def record_of(name: str, options: dict[str, Any], seed: int) -> emptychair.Record:
    game = emptychair.new_game(name, 4, seed, **options)
    bots = [emptychair.new_bot(name, game_spec(name).fallback, seed + seat) for seat in range(4)]
    while game.result is None:
        seat = game.to_move[0]
        game.play(seat, bots[seat].decide(game.view(seat)).move)
    return game.record()


async def review(http: httpx.AsyncClient, record: emptychair.Record) -> float:
    """Return the seconds from the upload to the whole review."""
    began = time.perf_counter()
    answer = await http.post("/api/review?seat=0", json=record.to_json())
    if '"type":"review"' not in answer.text:
        raise RuntimeError(answer.text)
    return time.perf_counter() - began


async def review_times(http: httpx.AsyncClient, name: str, options: dict[str, Any]) -> list[str]:
    records = [record_of(name, options, seed) for seed in range(GAMES)]
    times = [await review(http, record) for record in records]
    return [
        " ".join([name, *(f"{option}={value}" for option, value in options.items())]),
        f"{max(len(record.moves) for record in records):,}",
        f"{statistics.median(times):.1f} s",
        f"{max(times):.1f} s",
    ]


async def keep_playing(http: httpx.AsyncClient, seats: object, think: float, tally: Tally) -> None:
    for seed in count():
        room = {"game": "tamna", "seats": seats, "pace": "instant"}
        await play(http, room, think, seed, tally)


async def keep_reviewing(http: httpx.AsyncClient, record: emptychair.Record) -> None:
    while True:
        await review(http, record)


async def acknowledgements(url: str, heavy: list[Coroutine[Any, Any, None]]) -> list[str]:
    tally = Tally()
    async with client(url) as http, asyncio.TaskGroup() as group:
        light = [keep_playing(http, PLAYBOOKS, 0.3, tally) for _ in range(TABLES)]
        tasks = [group.create_task(work) for work in light + heavy]
        await asyncio.sleep(SECONDS)
        for task in tasks:
            task.cancel()
    cuts = statistics.quantiles([1000 * ack[2] for ack in tally.acks], n=100)
    return [f"{figure(cuts[49])} ms", f"{figure(cuts[98])} ms"]


async def measure(url: str) -> None:
    async with client(url) as reader, client(url) as players:
        await reader.post("/api/session")
        rows = [await review_times(reader, name, options) for name, options in REVIEWED]
        table(["Review of", "Most moves", "Median", "Slowest"], rows)
        alone = await acknowledgements(url, [])
        heavy = [keep_reviewing(reader, record_of(*game, 0)) for game in REVIEWED]
        heavy += [keep_playing(players, [{"bot": "expert"}] * 3, 0, Tally()) for _ in range(3)]
        beside = await acknowledgements(url, heavy)
    table(
        ["Other tables' acknowledgements", "Median", "99th percentile"],
        [["Alone", *alone], ["Beside three reviews and three tables of Experts", *beside]],
    )


if __name__ == "__main__":
    print(machine())
    with serving(None) as server:
        asyncio.run(measure(server.url))
