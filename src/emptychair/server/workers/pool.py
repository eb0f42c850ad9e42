"""Worker processes, for whatever would hold the server's loop: searches and users' bots."""

import asyncio
import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from emptychair import COMPILED, _build
from emptychair.core.errors import EmptyChairError

T = TypeVar("T")

_START_SECONDS = 60


class WorkerError(Exception):
    """The work raised, overran or took its process down."""


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)


def _serve(pipe: Any, niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
    threading.Thread(target=_end_with_parent, daemon=True).start()
    pipe.send("ready")
    while True:
        try:
            function, arguments = pipe.recv()
        except (EOFError, OSError):
            return
        # Only now, since reading the first job imports its modules, which a busy host would starve.
        if niceness and hasattr(os, "nice"):
            os.nice(niceness)
            niceness = 0
        try:
            pipe.send(("value", function(*arguments)))
        except EmptyChairError as error:
            pipe.send(("refused", (type(error), error.message)))
        except BaseException:
            pipe.send(("failed", traceback.format_exc()))


class _Worker:
    def __init__(self, niceness: int) -> None:
        is_plain = not (COMPILED or _build.is_ready())
        # Not a fork, which would copy the server's threads' locks and every table's secret.
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self.process = context.Process(target=_serve, args=(theirs, niceness), daemon=True)
        self.process.start()
        theirs.close()
        self._ready = False
        self.is_plain = is_plain

    def call(self, job: object, seconds: float) -> Any:
        try:
            self._ready = self._ready or bool(self._answer(_START_SECONDS))
            self._pipe.send(job)
            return self._answer(seconds)
        except (EOFError, OSError) as error:
            self.stop()
            cause = str(error) if isinstance(error, TimeoutError) else "Its process ended."
            raise WorkerError(cause) from None

    def _answer(self, seconds: float) -> Any:
        if not self._pipe.poll(seconds):
            raise TimeoutError(f"It took more than {seconds:g} s, and was stopped.")
        return self._pipe.recv()

    def stop(self) -> None:
        self.process.kill()
        self.process.join()


class Pool:
    """A queue served in order by up to `size` processes, each started when first needed."""

    def __init__(self, size: int, niceness: int) -> None:
        self._niceness = niceness
        self._threads = ThreadPoolExecutor(size, "worker")
        self._workers: dict[int, _Worker] = {}  # by the thread that waits on it

    async def run(self, function: Callable[..., T], *arguments: object, seconds: float = 30) -> T:
        """Call a module's function in a worker. Its own `EmptyChairError` is raised here."""
        kind, value = await asyncio.wrap_future(
            self._threads.submit(self._call, (function, arguments), seconds)
        )
        if kind == "refused":
            raise value[0](value[1])
        if kind == "failed":
            raise WorkerError(value)
        result: T = value
        return result

    def _call(self, job: object, seconds: float) -> Any:
        worker = self._workers.get(threading.get_ident())
        if worker is not None and worker.is_plain and _build.is_ready():
            worker.stop()  # the engines have been compiled since it started
        if worker is None or not worker.process.is_alive():
            worker = self._workers[threading.get_ident()] = _Worker(self._niceness)
        return worker.call(job, seconds)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        for worker in list(self._workers.values()):
            worker.process.kill()


class Workers:
    """A pool for each kind of work, so that none queues behind another, and all yield to tables."""

    def __init__(self, size: int) -> None:
        self.searches = Pool(size, niceness=5)
        self.custom = Pool(1, niceness=5)  # one process, so that a bot keeps its memory
        self.hints = Pool(1, niceness=5)
        self.background = Pool(size, niceness=10)

    def close(self) -> None:
        for pool in (self.searches, self.custom, self.hints, self.background):
            pool.close()
