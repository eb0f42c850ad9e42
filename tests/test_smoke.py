"""The installed commands from end to end, on any system. Wheels and the Wine check run this."""

import json
import os
import random
import signal
import socket
import struct
import subprocess
import sys

import psutil
import pytest

from tests.arena.runs import UNRULY, wait_until
from tests.server.client import PATIENCE
from tests.server.players import play_out
from tests.server.process import ServerProcess

ARENA = [sys.executable, "-m", "emptychair", "arena", "tamna", "--json"]


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    with ServerProcess("--database", tmp_path_factory.mktemp("smoke") / "games.db") as running:
        yield running


@pytest.mark.parametrize(("game", "options"), [("tamna", {"target": 5}), ("vale", {"solo": True})])
def test_a_game_is_played_to_its_end_with_a_hint(served, game, options):
    player = served.visitor()
    room = player.create(game, options=options, pace="instant", start=True)
    table = player.connect(room)
    table.until(lambda: table.my_move)
    assert player.room(room, "hint")["hints"]
    play_out([table], random.Random(1))
    assert table.result["winners"]


def test_connections_that_are_cut_off_do_not_stop_the_server_listening(served):
    abruptly = struct.pack("HH" if sys.platform == "win32" else "ii", 1, 0)
    for _ in range(100):
        with socket.create_connection(("127.0.0.1", int(served.url.rpartition(":")[2]))) as link:
            link.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, abruptly)
    assert served.visitor().get("/healthz").is_success


def test_a_bot_that_hangs_costs_its_game_and_leaves_no_files(tmp_path):
    command = [*ARENA, f"{UNRULY}:Swallower", "easy", "--games", "2", "--time-limit", "1"]
    (scratch := tmp_path / "scratch").mkdir()
    done = subprocess.run(
        [*command, "--records", tmp_path / "records"],
        env=os.environ | {"TMPDIR": str(scratch)},
        capture_output=True,
        text=True,
        timeout=5 * PATIENCE,
    )
    assert json.loads(done.stdout)["unfinished"] > 0, done.stderr
    assert not list(scratch.iterdir())


# The test's own console is spared, since on Windows a Ctrl-C goes to all that share one.
PRESS_CTRL_C = """
import ctypes, sys
kernel = ctypes.windll.kernel32
kernel.FreeConsole()
assert kernel.AttachConsole(int(sys.argv[1]))
kernel.SetConsoleCtrlHandler(None, True)
assert kernel.GenerateConsoleCtrlEvent(0, 0)
"""


def press_ctrl_c(process):
    """Interrupt every process of a terminal, as the key does."""
    if sys.platform == "win32":
        subprocess.run([sys.executable, "-c", PRESS_CTRL_C, str(process.pid)], check=True)
    else:
        os.killpg(process.pid, signal.SIGINT)


def test_ctrl_c_ends_an_arena_run_with_its_results_and_no_worker_left(tmp_path):
    command = [*ARENA, "hard", "easy", "--games", "999999", "--jobs", "2", "--records", tmp_path]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    ) as run:
        try:
            wait_until(lambda: any(tmp_path.iterdir()))
            workers = psutil.Process(run.pid).children(recursive=True)
            press_ctrl_c(run)
            printed, errors = run.communicate(timeout=PATIENCE)
        finally:
            run.kill()
    results = json.loads(printed)
    assert (run.returncode, results["unfinished"], "Traceback" in errors) == (130, 0, False)
    assert workers
    assert not psutil.wait_procs(workers, timeout=PATIENCE)[1]
