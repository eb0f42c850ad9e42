"""What both sides of a comparison share. It imports nothing of ours, as the peers use it too."""

import sys
import time
from collections.abc import Callable, Iterator, Mapping

SLICE_SECONDS = 0.25
"""The least CPU time of one sample."""

MIDGAME_MOVES = 400
"""How many random moves lead to the position that is copied."""

BATCH_GAMES = 1024  # as in fastcatan's own benchmark, and quicker for it than fewer
BATCH_STEPS = 2000  # about two whole games in each slot

# Each step sets something up, off the clock, and yields the work to time, which returns its count.
Workload = Iterator[Callable[[], int]]


def rate(workload: Workload) -> float:
    """Return the units of work done in a second of CPU time."""
    done, seconds = 0, 0.0
    while seconds < SLICE_SECONDS:
        work = next(workload)
        started = time.process_time()
        done += work()
        del work  # freeing a game and its history is part of its cost
        seconds += time.process_time() - started
    return done / seconds


def copies(copy: Callable[[], object]) -> Workload:
    def work() -> int:
        for _ in range(1000):
            copy()
        return 1000

    while True:
        yield work


def serve(workloads: Mapping[str, Callable[[], Workload]]) -> None:
    """Read a workload's name from each line of standard input, and answer with a sample's rate."""
    started: dict[str, Workload] = {}
    for line in sys.stdin:
        name = line.strip()
        if name not in started:
            started[name] = workloads[name]()
        print(rate(started[name]), flush=True)
