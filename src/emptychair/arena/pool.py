"""Spreading games over this machine's cores."""

import os
import threading
from collections.abc import Generator
from contextlib import closing, suppress
from queue import Empty, Queue

from emptychair.arena.batch import Batch
from emptychair.arena.chunks import ChunkQueue
from emptychair.arena.match import Match
from emptychair.arena.supervisor import POLL_SECONDS, Supervisor

_CHUNK_SECONDS = 0.25


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def play_locally(match: Match, games: int, jobs: int, stop: threading.Event) -> Generator[Batch]:
    """Yield batches until all the games are played or `stop` is set. No worker outlives this."""
    chunks = ChunkQueue(games, _CHUNK_SECONDS, keeps_records=match.keeps_records)
    # Bounded, so that workers wait for a slow disk. Each thread's last item is `None`.
    results: Queue[Batch | Exception | None] = Queue(2 * jobs)
    over = threading.Event()

    def work() -> None:
        try:
            with closing(Supervisor(match, over)) as supervisor:
                while not over.is_set() and (numbers := chunks.take(2 * jobs)):
                    for batch in supervisor.play(numbers):
                        chunks.learn_pace(batch)
                        results.put(batch)
        except Exception as error:
            results.put(error)
        finally:
            results.put(None)

    working = min(jobs, games)
    for _ in range(working):
        threading.Thread(target=work, daemon=True).start()
    try:
        while working:
            if stop.is_set():
                over.set()
            with suppress(Empty):
                result = results.get(timeout=POLL_SECONDS)
                if result is None:
                    working -= 1
                elif isinstance(result, Exception):
                    raise result
                else:
                    yield result
    finally:
        over.set()
        while working:
            working -= results.get() is None
