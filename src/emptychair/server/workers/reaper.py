"""A small process that kills the workers when the server ends, however it ends.

A worker cannot watch for that itself: compiled code holds the GIL, so no thread of its own runs.
The reaper reads the workers' ids from a pipe, which every system closes when its writer dies.
"""

import multiprocessing
import subprocess
import sys
import threading
from contextlib import suppress
from functools import cache

_PROGRAM = """
import os, signal, sys
signal.signal(signal.SIGINT, signal.SIG_IGN)
latest = ""
for latest in sys.stdin:
    pass
for worker in latest.split():
    try:
        os.kill(int(worker), getattr(signal, "SIGKILL", signal.SIGTERM))
    except OSError:
        pass
"""

_telling = threading.Lock()


@cache
def _reaper() -> "subprocess.Popen[bytes]":
    command = [sys.executable, "-I", "-S", "-c", _PROGRAM]
    return subprocess.Popen(command, bufsize=0, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL)


def tell_reaper() -> None:
    """Call it after starting or stopping a worker, since a dead one's id may be used again."""
    with _telling, suppress(OSError):
        if _reaper().poll() is not None:
            _reaper.cache_clear()
        pipe = _reaper().stdin
        assert pipe is not None
        workers = " ".join(str(child.pid) for child in multiprocessing.active_children())
        pipe.write(f"{workers}\n".encode())
