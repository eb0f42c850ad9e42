"""Running games in a child process, which is replaced when a bot hangs it or crashes it."""

import os
import pickle
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from pathlib import Path
from queue import Empty, SimpleQueue

from emptychair.arena import processes
from emptychair.arena.batch import Batch, Fault
from emptychair.arena.checkpoint import GAME, NOBODY, SEAT, Checkpoint
from emptychair.arena.entrant import Entrant
from emptychair.arena.match import Match
from emptychair.arena.runner import record_bytes
from emptychair.arena.worker import CHECKPOINT_FILE, SHOW_STACK, TRACE_FILE
from emptychair.core.errors import EmptyChairError

POLL_SECONDS = 0.05
LEAST_TIME_LIMIT = 60.0
"""Seconds allowed for loading the bots' files, and for any step of our own code."""

_PROGRAM_HINT = "A program must end each answer with a line break, and flush its output.\n"
_ENDING_SECONDS = 10


class _ChildLost(Exception):
    """The child died or timed out. The text follows a bot's name in a sentence."""


class _Child:
    """One worker process, with its checkpoint."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._answers: SimpleQueue[Batch | str | None] = SimpleQueue()
        with ExitStack() as stack:
            # Windows deletes no file that a process, such as a virus scanner, still has open.
            folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
            self._folder = Path(stack.enter_context(folder))
            self._checkpoint = Checkpoint(self._folder / CHECKPOINT_FILE, create=True)
            stack.callback(self._checkpoint.close)
            self._checkpoint.begin(NOBODY)
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-u", "-m", "emptychair.arena.worker", self._folder],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                # With one hash seed, a bot that walks a set plays alike in any worker.
                env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "PYTHONHASHSEED": "0"},
                **processes.APART,
            )
            stack.callback(self._kill)
            self.close = stack.pop_all().close
        threading.Thread(target=self._listen, daemon=True).start()
        self.send(match)

    def send(self, request: Match | range) -> None:
        assert self._process.stdin is not None
        with suppress(OSError):  # `receive` finds out that the child is gone, and why
            pickle.dump(request, self._process.stdin)
            self._process.stdin.flush()

    def _listen(self) -> None:
        assert self._process.stdout is not None
        with self._process.stdout as pipe, suppress(EOFError, pickle.UnpicklingError):
            while True:
                self._answers.put(pickle.load(pipe))
        self._answers.put(None)

    def receive(self, stop: threading.Event) -> Batch | None:
        """Return the next batch, or `None` once `stop` is set, or raise `_ChildLost`."""
        # Polls are counted and no clock is read, so a machine's sleep is not taken for a hang.
        place, polls = self._checkpoint.place.tolist(), 0
        while not stop.is_set():
            try:
                answer = self._answers.get(timeout=POLL_SECONDS)
            except Empty:
                before, place = place, self._checkpoint.place.tolist()
                polls = polls + 1 if place == before else 0
                limit = self._limit(place[GAME], place[SEAT])
                if polls * POLL_SECONDS < limit:
                    continue
                if self._process.poll() is None:
                    self._ask_for_stack()
                    raise _ChildLost(f"was stopped after {limit:g} s without an answer.") from None
                answer = None
            if isinstance(answer, str):
                raise EmptyChairError(answer)
            if answer is None:
                raise _ChildLost(self._death())
            return answer
        return None

    def _limit(self, number: int, seat: int) -> float:
        if seat != NOBODY and not self._entrant(number, seat).built_in:
            return self._match.time_limit
        return max(self._match.time_limit, LEAST_TIME_LIMIT)

    def _entrant(self, number: int, seat: int) -> Entrant:
        return self._match.entrants[self._match.seating(number)[seat]]

    def _ask_for_stack(self) -> None:
        """Have the child write its stack and end."""
        if SHOW_STACK is not None:
            self._process.send_signal(SHOW_STACK)
            self._await_end()

    def _await_end(self) -> None:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_ENDING_SECONDS)

    def _trace(self) -> str:
        with suppress(FileNotFoundError):
            lines = (self._folder / TRACE_FILE).read_text("utf-8", "replace").splitlines(True)
            ours = [n for n, line in enumerate(lines) if line.endswith(_RUNNER_FRAMES)]
            return "".join(lines[: min(ours, default=None)])
        return ""

    def _death(self) -> str:
        self._await_end()
        return processes.ending(self._process.returncode or 0)

    def _kill(self) -> None:
        if self._process.stdin is None or self._process.stdin.closed:
            return
        processes.kill_tree(self._process)
        with suppress(OSError):
            self._process.stdin.close()

    def diagnose(self, cause: str, owed: range) -> Fault:
        """End the child, and rebuild the game that it was playing."""
        self._kill()
        number, seat = self._checkpoint.place[GAME], self._checkpoint.place[SEAT]
        if number == NOBODY:
            files = sorted({bot.file.path.name for bot in self._match.entrants if bot.file})
            raise EmptyChairError(f"While loading {' or '.join(files) or 'bots'}, a worker {cause}")
        moves = self._checkpoint.moves()
        if number not in owed:  # it died between games
            number, seat, moves = owed[0], NOBODY, []
        game = self._match.start(number, self._match.seating(number))
        play = self._match.mover(number, game)
        for move in moves:
            play(game.to_move[0], move)
        failed_seat = None if seat == NOBODY else seat
        # While a program thinks, the stack is only ours, waiting for it.
        is_program = seat != NOBODY and self._entrant(number, seat).program
        trace = _PROGRAM_HINT if is_program else self._trace()
        return Fault(number, failed_seat, cause, trace, record_bytes(game))


# A dumped stack starts with the newest call. From these on, it is ours and not the bot's.
_RUNNER_FRAMES = (" in _play_checked\n", " in _seat_bots\n")


class Supervisor:
    """Plays a match's games in a child process. One thread uses it, and must `close` it."""

    def __init__(self, match: Match, stop: threading.Event) -> None:
        self._match = match
        self._stop = stop
        self._child: _Child | None = None

    def play(self, numbers: range) -> Iterator[Batch]:
        """Yield these games in order, until `stop` is set."""
        while numbers and not self._stop.is_set():
            self._child = child = self._child or _Child(self._match)
            child.send(numbers)
            try:
                while numbers and (batch := child.receive(self._stop)):
                    numbers = numbers[batch.stats.games :]
                    yield batch
            except _ChildLost as lost:
                fault = child.diagnose(str(lost), numbers)
                self.close()
                yield from self.play(range(numbers.start, fault.number))
                batch = Batch()
                batch.count_fault(self._match.seating(fault.number), fault)
                numbers = range(fault.number + 1, numbers.stop)
                yield batch

    def close(self) -> None:
        if self._child is not None:
            self._child.close()
            self._child = None
