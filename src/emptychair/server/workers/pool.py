"""Worker processes, for whatever would hold the server's loop: searches and users' bots."""

import asyncio
import multiprocessing
import os
import signal
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

from emptychair import COMPILED, _build
from emptychair.core.errors import EmptyChairError
from emptychair.server.workers.fair_queue import FairQueue
from emptychair.server.workers.reaper import tell_reaper

T = TypeVar("T")

_START_SECONDS = 60


class WorkerError(Exception):
    """The work raised, overran or took its process down."""


def _serve(pipe: Any, niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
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
        tell_reaper()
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
            return "failed", cause

    def _answer(self, seconds: float) -> Any:
        # The deadline is kept from outside, so it holds whatever the job is doing.
        if not self._pipe.poll(seconds):
            raise TimeoutError(f"It took more than {seconds:g} s, and was stopped.")
        return self._pipe.recv()

    def stop(self) -> None:
        self.process.kill()
        self.process.join()
        tell_reaper()


class Pool:
    """Processes that serve each job's owner in turn, and are started when first needed.

    One owner can hold `size` of them. With `spare` there is one more, for everyone else.
    """

    def __init__(self, size: int, niceness: int, *, spare: bool = False) -> None:
        self._niceness = niceness
        self._queue = FairQueue(size + spare, size)
        self._threads = ThreadPoolExecutor(size + spare, "worker")
        self._workers: set[_Worker] = set()
        self._idle: list[_Worker] = []  # the latest used is the next, as its caches are warm

    async def run(
        self, function: Callable[..., T], *arguments: object, owner: str = "", seconds: float = 30
    ) -> T:
        """Call a module's function in a worker. Its own `EmptyChairError` is raised here."""
        await self._queue.take(owner)
        loop = asyncio.get_running_loop()
        running = loop.run_in_executor(self._threads, self._call, (function, arguments), seconds)
        # A job keeps its place until it ends, even if nobody waits for it any more.
        running.add_done_callback(lambda _: self._queue.give_back(owner))
        kind, value = await asyncio.shield(running)
        if kind == "refused":
            raise value[0](value[1])
        if kind == "failed":
            raise WorkerError(value)
        result: T = value
        return result

    def _call(self, job: object, seconds: float) -> Any:
        worker = self._idle_worker()
        try:
            return worker.call(job, seconds)
        finally:
            self._idle.append(worker)

    def _idle_worker(self) -> _Worker:
        with suppress(IndexError):
            while True:
                worker = self._idle.pop()
                if worker.is_plain and _build.is_ready():
                    worker.stop()  # the engines have been compiled since it started
                if worker.process.is_alive():
                    return worker
                self._workers.remove(worker)
        self._workers.add(worker := _Worker(self._niceness))
        return worker

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        for worker in list(self._workers):
            worker.stop()


class Workers:
    """A pool for each kind of work, so that none queues behind another, and all yield to tables."""

    def __init__(self, size: int) -> None:
        self.searches = Pool(size, niceness=5)
        self.custom = Pool(1, niceness=5)  # one process, so that a bot keeps its memory
        self.hints = Pool(1, niceness=5, spare=True)
        self.background = Pool(size, niceness=10, spare=True)

    def close(self) -> None:
        for pool in (self.searches, self.custom, self.hints, self.background):
            pool.close()
