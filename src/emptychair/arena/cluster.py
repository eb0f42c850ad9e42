"""Spreading games over a Dask cluster. Each task supervises a child process, as the pool does."""

import tempfile
import threading
import time
from collections.abc import Callable, Generator
from concurrent.futures import CancelledError
from contextlib import closing
from pathlib import Path
from typing import Any

import distributed
from distributed.comm import get_address_host_port

import emptychair
from emptychair.arena.batch import Batch
from emptychair.arena.dealer import Dealer
from emptychair.arena.luggage import Luggage, pack, unpack
from emptychair.arena.match import Match
from emptychair.arena.supervisor import POLL_SECONDS, Supervisor
from emptychair.core.errors import EmptyChairError
from emptychair.core.options import excerpt

CONNECT_SECONDS = 10
_SHARE_SECONDS = 2.0  # a task starts a process, which takes about a tenth of a second


def play_share(match: Match, luggage: Luggage, numbers: range, version: str) -> list[Batch] | str:
    """On a Dask worker, play the first of these games, as many as there is time for.

    A refusal comes back as text.
    """
    if version != emptychair.__version__:
        return f"A Dask worker has Empty Chair {emptychair.__version__}, and this is {version}."
    batches: list[Batch] = []
    deadline = time.monotonic() + 2 * _SHARE_SECONDS
    with tempfile.TemporaryDirectory() as folder:
        supervisor = Supervisor(unpack(match, luggage, Path(folder)), threading.Event())
        try:
            for batch in supervisor.play(numbers):
                batches.append(batch)
                if time.monotonic() > deadline:
                    break
        except EmptyChairError as error:
            return str(error)
        finally:
            supervisor.close()
    return batches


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
    luggage = pack(match)
    connect: Any = distributed.Client
    try:
        # Checked first, as a client that is left half built complains when it is collected.
        get_address_host_port(address)
        client = connect(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        cause = f"No Dask scheduler can be reached at '{excerpt(address)}': {error}."
        raise EmptyChairError(cause) from error
    with closing(client):
        try:
            yield from _feed(client, match, luggage, games, jobs, stop, tell)
        except (OSError, CancelledError, distributed.KilledWorker, ImportError) as error:
            cause = f"The Dask cluster could not go on: {type(error).__name__}: {error}"
            raise EmptyChairError(cause) from error


def _feed(
    client: Any,
    match: Match,
    luggage: Luggage,
    games: int,
    jobs: int | None,
    stop: threading.Event,
    tell: Callable[[str], None],
) -> Generator[Batch]:
    dealer = Dealer(games, _SHARE_SECONDS, keeps_records=match.keeps_records)
    shares: dict[Any, range] = {}
    threads, counted_at = None, 0.0
    while games and not stop.is_set():
        if client.status != "running":
            raise ConnectionError("the scheduler is gone.")
        if threads is None or time.monotonic() > counted_at + 1:
            before, threads = threads, sum(client.nthreads().values())
            counted_at = time.monotonic()
            if threads == 0 and before != 0:
                tell("The Dask cluster has no workers. Waiting for one.")
        takers = min(jobs or threads, threads)
        while len(shares) < takers and (numbers := dealer.deal(takers)):
            arguments = match, luggage, numbers, emptychair.__version__
            shares[client.submit(play_share, *arguments, pure=False)] = numbers
        done = [future for future in shares if future.done()]
        for future in done:
            batches = future.result()
            if isinstance(batches, str):
                raise EmptyChairError(batches)
            played = sum(batch.tally.games for batch in batches)
            dealer.take_back(shares.pop(future)[played:])
            games -= played
            for batch in batches:
                dealer.learn_pace(batch)
                yield batch
        if not done:
            time.sleep(POLL_SECONDS)
