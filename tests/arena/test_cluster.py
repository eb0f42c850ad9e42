import json
import pickle
import socket
import subprocess
import sys
import threading
from collections import Counter
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import PureWindowsPath

import distributed
import psutil
import pytest

import emptychair
from emptychair.arena.cluster import client as cluster_client
from emptychair.arena.cluster import dask_worker
from emptychair.arena.cluster.bot_files import pack, unpack
from emptychair.arena.match import read_match
from emptychair.arena.pool import play_locally
from emptychair.core.bot_file import BotFile
from tests.arena.runs import UNRULY, arena, files, refusal, results_of, untimed, wait_until
from tests.server.postgresql import free_port

# It waits at the start of one game for as long as the file `gate` exists.
GATED_BOT = """
import os, time
from pathlib import Path

class Gated:
    def __init__(self, seed):
        if seed in {seeds} and Path({gate!r}).exists():
            Path({gate!r}).write_text(str(os.getppid()))
            while Path({gate!r}).exists():
                time.sleep(0.02)

    def decide(self, view):
        return view.legal_moves()[0]
"""


@pytest.fixture(scope="module")
def local_cluster():
    with distributed.LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    ) as started:
        yield started


def on_pool_and_cluster(capfd, tmp_path, address, *command):
    for name, place in (("pool", ("--jobs", 2)), ("cluster", ("--scheduler", address))):
        results, errors = arena(capfd, *command, *place, "--records", tmp_path / name)
        yield (untimed(results), files(tmp_path / name)), errors


def test_a_cluster_matches_the_pool(capfd, tmp_path, local_cluster):
    command = "tamna", "hard", "mid", "easy", "--games", 24, "--seed", 3
    (pooled, _), (clustered, _) = on_pool_and_cluster(
        capfd, tmp_path, local_cluster.scheduler_address, *command
    )
    assert clustered == pooled
    assert len(pooled[1]) == 24


@pytest.mark.parametrize(
    "command", ["tournament tamna easy mid mid hard random --games 15", "compare tamna hard easy"]
)
def test_a_cluster_rates_and_compares_as_the_pool_does(capfd, local_cluster, command):
    pooled, _ = results_of(capfd, *command.split(), "--jobs", 1)
    clustered, _ = results_of(
        capfd, *command.split(), "--scheduler", local_cluster.scheduler_address
    )
    assert untimed(clustered) == untimed(pooled)


def test_hangs_and_crashes_are_reported_from_a_cluster(capfd, tmp_path, local_cluster):
    bots = f"{UNRULY}:StuckInC", "hard", f"{UNRULY}:Crasher"
    command = "tamna", *bots, "--games", 3, "--time-limit", 1
    (pooled, _), (clustered, errors) = on_pool_and_cluster(
        capfd, tmp_path, local_cluster.scheduler_address, *command
    )
    assert clustered == pooled
    assert pooled[0]["unfinished"] == 2
    assert "StuckInC, in seat 0, was stopped after 1 s" in errors
    assert "Crasher, in seat 0, crashed its process" in errors


def test_a_bots_files_reach_workers_that_do_not_have_them(tmp_path, local_cluster):
    (tmp_path / "habits").mkdir()
    (tmp_path / "habits" / "__init__.py").write_text("")
    (tmp_path / "habits" / "base.py").write_text(UNRULY.read_text())
    (tmp_path / "bot.py").write_text("from habits.base import Shuffler")
    (tmp_path / "diary.py").write_text("UNRELATED = 1")
    match = read_match("vale", [f"{tmp_path}/bot.py:Shuffler", "random"], {})
    sources = pack(match)
    assert [set(needed) for needed in sources.values()] == [
        {"bot.py", "habits/__init__.py", "habits/base.py"}
    ]
    assert unpack(match, sources, tmp_path / "unused") == match
    (tmp_path / "habits").rename(tmp_path / "moved")
    (tmp_path / "bot.py").unlink()
    with distributed.Client(local_cluster) as client:
        arguments = emptychair.__version__, "a run", match, sources, range(1)
        [batch] = client.submit(dask_worker.play_chunk, *arguments).result()
    assert (batch.stats.games, batch.faults) == (1, [])


def test_a_worker_loads_a_bot_once_for_a_run_and_lets_it_go_when_idle(tmp_path, monkeypatch):
    loads = tmp_path / "loads"
    note = f"print(os.getpid(), file=open({str(loads)!r}, 'a'), flush=True)"
    (tmp_path / "bot.py").write_text(f"{UNRULY.read_text()}\n{note}")
    match = read_match("vale", [f"{tmp_path}/bot.py:Shuffler", "random"], {})
    for number, idle_seconds in enumerate((60, 60, 0)):
        monkeypatch.setattr(dask_worker, "IDLE_SECONDS", idle_seconds)
        task = emptychair.__version__, "a run", match, pack(match), range(number, number + 1)
        [batch] = dask_worker.play_chunk(*task)
        assert batch.stats.games == 1
    [pid] = map(int, loads.read_text().split())
    wait_until(lambda: not psutil.pid_exists(pid))


def test_a_worker_of_another_release_is_refused():
    match = read_match("vale", ["random"] * 2, {})
    assert "and this is 0.1" in dask_worker.play_chunk("0.1", "a run", match, {}, range(1))


def test_a_file_that_fails_on_a_worker_is_refused(capfd, tmp_path, local_cluster):
    (tmp_path / "bot.py").write_text("def broken(:")
    command = "arena", "vale", f"{tmp_path}/bot.py:Bot", "random"
    assert "SyntaxError" in refusal(capfd, *command, "--scheduler", local_cluster.scheduler_address)


def test_killing_a_worker_part_way_changes_nothing(tmp_path, local_cluster):
    gate, never = tmp_path / "gate", threading.Event()
    seeds = read_match("vale", ["random"] * 2, {}).bot_seeds(8)
    (tmp_path / "bot.py").write_text(GATED_BOT.format(seeds=seeds, gate=str(gate)))
    match = replace(
        read_match("vale", [f"{tmp_path}/bot.py:Gated", "random"], {}),
        keeps_records=True,
        time_limit=120,
    )
    killed = []

    def kill_the_worker_at_the_gate():
        pid = int(wait_until(gate.read_text))
        assert pid in [nanny.pid for nanny in local_cluster.workers.values()]
        psutil.Process(pid).kill()
        killed.append(pid)
        gate.unlink()

    def outcome(batches):
        with closing(batches):
            played = list(batches)
        wins = sum((batch.stats.win_parts for batch in played), Counter())
        return wins, sorted(record for batch in played for record in batch.records.items())

    pooled = outcome(play_locally(match, 16, 2, never))
    gate.touch()
    killer = threading.Thread(target=kill_the_worker_at_the_gate)
    killer.start()
    address = local_cluster.scheduler_address
    clustered = outcome(cluster_client.play_on_cluster(match, 16, address, None, never, print))
    killer.join()
    assert killed
    assert clustered == pooled
    assert [number for number, _ in clustered[1]] == list(range(16))


def test_a_bots_path_reaches_a_worker_on_another_operating_system(tmp_path):
    script = PureWindowsPath(r"C:\Users\Ann\bot.py")
    match = read_match("vale", [f"{UNRULY}:Shuffler", "random"], {})
    theirs = replace(match.entrants[0], file=BotFile(script, "Shuffler"))
    sent = pickle.dumps(replace(match, entrants=(theirs, match.entrants[1])))
    assert b"pathlib" not in sent
    sources = {script.as_posix(): {"bot.py": UNRULY.read_bytes()}}
    arrived = unpack(pickle.loads(sent), sources, tmp_path)
    assert arrived.entrants[0].load("vale").__name__ == "Shuffler"


def test_a_scheduler_that_goes_away_ends_the_run_with_one_line(tmp_path):
    port, records = free_port(), tmp_path / "records"
    address, dask = f"127.0.0.1:{port}", [sys.executable, "-m", "dask"]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, "cwd": tmp_path}
    local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    command = ["arena", "vale", "random", "random", "--games", "999999", "--json"]
    with ExitStack() as stack:

        def launch(*words, **streams):
            process = stack.enter_context(subprocess.Popen(words, **streams))
            stack.callback(process.kill)
            return process

        scheduler = launch(*dask, "scheduler", "--port", str(port), *local, **quiet)
        launch(*dask, "worker", address, "--no-nanny", "--nthreads", "1", *local, **quiet)
        distributed.Client(address, timeout=120, set_as_default=False).close()
        run = launch(
            *[sys.executable, "-m", "emptychair", *command],
            *["--scheduler", address, "--records", records],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        wait_until(lambda: any(records.glob("*")), 120)
        scheduler.kill()
        printed, errors = run.communicate(timeout=120)
    [line] = [line for line in errors.splitlines() if "has no workers" not in line]
    assert (run.returncode, "has gone away" in line) == (2, True), errors
    assert json.loads(printed)["games"] > 0


@pytest.mark.filterwarnings("error::pytest.PytestUnraisableExceptionWarning")
@pytest.mark.parametrize(("address", "cause"), [("", "missing port"), ("bad://x", "scheme 'bad'")])
def test_what_is_no_address_is_refused(capfd, address, cause):
    assert cause in refusal(capfd, "arena", "tamna", "hard", "hard", "--scheduler", address)


def test_a_scheduler_that_is_not_there_is_refused(capfd, monkeypatch):
    monkeypatch.setattr(cluster_client, "CONNECT_SECONDS", 0.3)
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{unheard.getsockname()[1]}"
        line = refusal(capfd, "arena", "tamna", "hard", "hard", "--scheduler", address)
    assert f"No Dask scheduler can be reached at '{address}'" in line
