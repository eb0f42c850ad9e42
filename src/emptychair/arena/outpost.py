"""A run's end on a Dask worker: a supervised child process, kept from one task to the next."""

import tempfile
import threading
import time
from contextlib import ExitStack, closing
from pathlib import Path

import emptychair
from emptychair.arena.batch import Batch
from emptychair.arena.luggage import Luggage, unpack
from emptychair.arena.match import Match
from emptychair.arena.supervisor import Supervisor
from emptychair.core.errors import EmptyChairError

SHARE_SECONDS = 2.0
IDLE_SECONDS = 5.0
"""How long a child waits for more of its run. No one tells a worker that a run is over."""


class _Outpost:
    def __init__(self, run: str, match: Match, luggage: Luggage) -> None:
        self.run = run
        with ExitStack() as stack:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            self.supervisor = Supervisor(unpack(match, luggage, folder), threading.Event())
            stack.enter_context(closing(self.supervisor))
            self.close = stack.pop_all().close


# Whoever removes an outpost from here owns it: the next task of its run, or its timer.
_idle: dict[threading.Timer, _Outpost] = {}


def _rest(outpost: _Outpost) -> None:
    def expire() -> None:
        if _idle.pop(timer, None) is not None:
            outpost.close()

    timer = threading.Timer(IDLE_SECONDS, expire)
    timer.daemon = True
    _idle[timer] = outpost
    timer.start()


def _wake(run: str) -> _Outpost | None:
    for timer, outpost in _idle.copy().items():
        if outpost.run == run and _idle.pop(timer, None) is not None:
            timer.cancel()
            return outpost
    return None


def play_share(
    version: str, run: str, match: Match, luggage: Luggage, numbers: range
) -> list[Batch] | str:
    """Play the first of these games, as many as there is time for. A refusal comes back as text.

    Tasks with the same `run` share a process, since a bot may be slow to load.
    """
    if version != emptychair.__version__:
        return f"A Dask worker has Empty Chair {emptychair.__version__}, and this is {version}."
    outpost = _wake(run) or _Outpost(run, match, luggage)
    batches: list[Batch] = []
    played, deadline = 0, None
    try:
        for batch in outpost.supervisor.play(numbers):
            batches.append(batch)
            played += batch.tally.games
            deadline = deadline or time.monotonic() + 4 * SHARE_SECONDS
            if time.monotonic() > deadline:
                break
    except EmptyChairError as error:
        return str(error)
    finally:
        if played == len(numbers):
            _rest(outpost)
        else:
            outpost.close()
    return batches
