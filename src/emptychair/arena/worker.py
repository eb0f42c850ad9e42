"""A worker process: it reads a match and then ranges of games, and answers with batches.

Both pipes carry pickles, and only between a supervisor and the child that it started.
"""

import faulthandler
import os
import pickle
import signal
import sys
import time
import traceback
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from emptychair.arena.batch import Batch
from emptychair.arena.checkpoint import Checkpoint
from emptychair.arena.match import Match
from emptychair.arena.processes import end_with_parent
from emptychair.arena.runner import GameRunner
from emptychair.core.errors import EmptyChairError

CHECKPOINT_FILE = "checkpoint"
TRACE_FILE = "trace"
SHOW_STACK = getattr(signal, "SIGUSR1", None)

_QUICK_BATCH_SECONDS = 0.1


def _claim_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Return the supervisor's pipes. Bots get an empty input, and print to standard error."""
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return pipes


def _answers(requests: BinaryIO, checkpoint: Checkpoint) -> Iterator[Batch | str]:
    """Yield batches of games, or why the match cannot be played."""
    match: Match = pickle.load(requests)
    match.register_game()
    try:
        runner = GameRunner(match, checkpoint)
    except EmptyChairError as error:
        yield str(error)
        return
    batch_seconds = _QUICK_BATCH_SECONDS if match.is_quick else 0
    while True:
        numbers: range = pickle.load(requests)
        batch, started = Batch(), time.perf_counter()
        for number in numbers:
            runner.play(number, batch)
            batch.seconds = time.perf_counter() - started
            if batch.seconds >= batch_seconds or number == numbers[-1]:
                yield batch
                batch, started = Batch(), time.perf_counter()


def main(folder: Path) -> None:
    requests, answers = _claim_pipes()
    if sys.platform == "win32":
        signal.signal(signal.SIGBREAK, signal.SIG_IGN)  # Ctrl-Break reaches every process group
    end_with_parent()  # or a hung bot would outlive a supervisor that is killed outright
    with (folder / TRACE_FILE).open("w", encoding="utf-8") as trace:
        faulthandler.enable(trace, all_threads=False)
        if SHOW_STACK is not None:
            signal.signal(SHOW_STACK, signal.SIG_DFL)  # so that the process ends after the dump
            faulthandler.register(SHOW_STACK, trace, all_threads=False, chain=True)
        try:
            for answer in _answers(requests, Checkpoint(folder / CHECKPOINT_FILE)):
                pickle.dump(answer, answers)
                answers.flush()
        except BaseException:
            traceback.print_exc(file=trace)
    os._exit(1)  # a thread that a bot left running must not keep the process


if __name__ == "__main__":
    main(Path(sys.argv[1]))
