"""Starting and ending a worker's process, which differs on Windows."""

import ctypes
import os
import signal
import subprocess
import sys
from contextlib import suppress
from typing import Any

_WINDOWS_CRASH = 0xC000_0000  # the statuses from here up are the system's own errors
_PR_SET_PDEATHSIG = 1

APART: dict[str, Any]
"""`Popen`'s arguments for a process out of Ctrl-C's reach, which `kill_tree` can end."""

TIED: dict[str, Any] = {}
"""`Popen`'s arguments for a worker's own child, which ends when the worker's tree does."""


def end_with_parent() -> None:
    """Where the system can, end this process even if its parent is killed outright."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)


if sys.platform == "win32":
    import psutil

    APART = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}

    def kill_tree(process: "subprocess.Popen[bytes]") -> None:
        """End a process and all that it started, and wait until their files are closed."""
        family = []
        if process.poll() is None:
            with suppress(psutil.Error):
                family = psutil.Process(process.pid).children(recursive=True)
        for member in [*family, process]:
            with suppress(psutil.Error, OSError):
                member.kill()
        psutil.wait_procs(family, timeout=10)
        process.wait()

    kill_tied = kill_tree

else:
    APART = {"start_new_session": True}
    TIED = {"preexec_fn": end_with_parent}

    def kill_tree(process: "subprocess.Popen[bytes]") -> None:
        """End a process and all that it started."""
        with suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()

    def kill_tied(process: "subprocess.Popen[bytes]") -> None:
        """End a worker's child. Whatever that started ends with the worker."""
        process.kill()
        process.wait()


def ending(status: int) -> str:
    """Say how a process ended, in words that follow a bot's name."""
    if status < 0:
        return f"crashed its process ({signal.strsignal(-status)})."
    if status >= _WINDOWS_CRASH:
        return f"crashed its process (0x{status:X})."
    return f"ended its process with status {status}."
