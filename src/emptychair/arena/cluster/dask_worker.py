"""The task that a Dask worker runs: it plays a chunk of games in a supervised child process."""

import tempfile
import threading
import time
from contextlib import ExitStack, closing
from pathlib import Path

import emptychair
from emptychair.arena.batch import Batch
from emptychair.arena.cluster.bot_files import BotSources, unpack
from emptychair.arena.match import Match
from emptychair.arena.supervisor import Supervisor
from emptychair.core.errors import EmptyChairError

CHUNK_SECONDS = 2.0
IDLE_SECONDS = 5.0
"""How long an idle child is kept for the next task. Workers are not told when a run ends."""


class _RunProcess:
    """A child process that has loaded one run's bots, and the folder of their files."""

    def __init__(self, run: str, match: Match, sources: BotSources) -> None:
        self.run = run
        match.register_game()
        with ExitStack() as stack:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            self.supervisor = Supervisor(unpack(match, sources, folder), threading.Event())
            stack.enter_context(closing(self.supervisor))
            self.close = stack.pop_all().close


# A process belongs to whichever removes it from here first: its run's next task, or its timer.
_idle: dict[threading.Timer, _RunProcess] = {}


def _keep_idle(process: _RunProcess) -> None:
    def expire() -> None:
        if _idle.pop(timer, None) is not None:
            process.close()

    timer = threading.Timer(IDLE_SECONDS, expire)
    timer.daemon = True
    _idle[timer] = process
    timer.start()


def _take_idle(run: str) -> _RunProcess | None:
    for timer, process in _idle.copy().items():
        if process.run == run and _idle.pop(timer, None) is not None:
            timer.cancel()
            return process
    return None


def play_chunk(
    version: str, run: str, match: Match, sources: BotSources, numbers: range
) -> list[Batch] | str:
    """Play as many of these games as there is time for, in order, or return an error message.

    Tasks with the same `run` share a process, since a bot may be slow to load.
    """
    if version != emptychair.__version__:
        return f"A Dask worker has Empty Chair {emptychair.__version__}, and this is {version}."
    process = _take_idle(run) or _RunProcess(run, match, sources)
    batches: list[Batch] = []
    played, deadline = 0, None
    try:
        for batch in process.supervisor.play(numbers):
            batches.append(batch)
            played += batch.stats.games
            deadline = deadline or time.monotonic() + 4 * CHUNK_SECONDS
            if time.monotonic() > deadline:
                break
    except EmptyChairError as error:
        return str(error)
    finally:
        if played == len(numbers):
            _keep_idle(process)
        else:
            process.close()
    return batches
