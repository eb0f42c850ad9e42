"""Running the arena as a user does."""

import json
import time
from pathlib import Path

import psutil

from emptychair.cli import run

UNRULY = Path(__file__).with_name("unruly.py")


def arena(capfd, *arguments):
    return results_of(capfd, "arena", *arguments)


def results_of(capfd, *arguments):
    """Return the JSON of a run that succeeds, and what it printed on standard error."""
    status = run([*map(str, arguments), "--json"])
    printed = capfd.readouterr()
    assert status == 0, printed.err
    return json.loads(printed.out), printed.err


def refusal(capfd, *arguments):
    """Return the one line with which a command is refused."""
    status = run([*map(str, arguments)])
    printed = capfd.readouterr()
    assert (status, printed.out) == (2, "")
    [line] = [line for line in printed.err.splitlines() if "not compiled" not in line]
    assert line.startswith("Error: ")
    return line


def untimed(results):
    entrants = [entrant | {"ms_per_decision": None} for entrant in results["entrants"]]
    return results | {"seconds": None, "entrants": entrants}


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def wait_until(holds, seconds=60):
    deadline = time.monotonic() + seconds
    while not (found := holds()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)
    return found
