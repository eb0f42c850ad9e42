"""Spreading games over a Dask cluster. Each task supervises a child process, as the pool does."""

import logging
import threading
import time
import uuid
from asyncio import CancelledError
from collections.abc import Callable, Generator
from contextlib import closing
from typing import Any

import distributed
from distributed.comm.addressing import get_address_host_port
from distributed.comm.core import CommClosedError
from distributed.utils import silence_logging_cmgr

import emptychair
from emptychair.arena.batch import Batch
from emptychair.arena.chunks import ChunkQueue
from emptychair.arena.cluster.bot_files import BotSources, pack
from emptychair.arena.cluster.dask_worker import CHUNK_SECONDS, play_chunk
from emptychair.arena.match import Match
from emptychair.arena.supervisor import POLL_SECONDS
from emptychair.core.errors import EmptyChairError
from emptychair.core.options import excerpt

CONNECT_SECONDS = 10


def play_on_cluster(
    match: Match,
    games: int,
    address: str,
    jobs: int | None,
    stop: threading.Event,
    tell: Callable[[str], None],
) -> Generator[Batch]:
    """Yield batches until all the games are played or `stop` is set.

    The scheduler gives a lost worker's tasks to another, and each task's answer is read once.
    """
    sources = pack(match)
    connect: Any = distributed.Client
    try:
        # Checked first, as a client that is left half built complains when it is collected.
        get_address_host_port(address)
        client = connect(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        cause = f"No Dask scheduler can be reached at '{excerpt(address)}': {error}."
        raise EmptyChairError(cause) from error
    # A client that loses its scheduler logs pages of tracebacks.
    with silence_logging_cmgr(logging.CRITICAL), closing(client):
        try:
            yield from _feed(client, match, sources, games, jobs, stop, tell)
        except EmptyChairError:
            raise
        except (Exception, CancelledError) as error:  # Dask raises many kinds, by where it was
            cause = f"{type(error).__name__}: {error}".partition("\n")[0]
            if client.status != "running" or isinstance(error, CommClosedError):
                cause = f"its scheduler at '{excerpt(address)}' has gone away."
            raise EmptyChairError(f"The Dask cluster could not go on: {cause}") from error


def _feed(
    client: Any,
    match: Match,
    sources: BotSources,
    games: int,
    jobs: int | None,
    stop: threading.Event,
    tell: Callable[[str], None],
) -> Generator[Batch]:
    chunks = ChunkQueue(games, CHUNK_SECONDS, keeps_records=match.keeps_records)
    task = emptychair.__version__, uuid.uuid4().hex, match, sources
    pending: dict[Any, range] = {}
    threads, counted_at = None, 0.0
    while games and not stop.is_set():
        if client.status != "running":
            raise CommClosedError
        if threads is None or time.monotonic() > counted_at + 1:
            before, threads = threads, sum(client.nthreads().values())
            counted_at = time.monotonic()
            if threads == 0 and before != 0:
                tell("The Dask cluster has no workers. Waiting for one.")
        workers = min(jobs or threads, threads)
        while len(pending) < workers and (numbers := chunks.take(workers)):
            pending[client.submit(play_chunk, *task, numbers, pure=False)] = numbers
        done = [future for future in pending if future.done()]
        for future in done:
            batches = future.result()
            if isinstance(batches, str):
                raise EmptyChairError(batches)
            played = sum(batch.stats.games for batch in batches)
            chunks.put_back(pending.pop(future)[played:])
            games -= played
            for batch in batches:
                chunks.learn_pace(batch)
                yield batch
        if not done:
            time.sleep(POLL_SECONDS)
