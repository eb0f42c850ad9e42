import json
import os
import re
import signal
import subprocess
import sys
from contextlib import closing, contextmanager

import pytest

import emptychair
from emptychair.arena.batch import Batch
from emptychair.arena.checkpoint import MOVES, Checkpoint
from emptychair.arena.match import read_match
from emptychair.arena.runner import GameRunner
from emptychair.cli.matches import FAULTS_SHOWN
from tests.arena.runs import UNRULY, arena, has_ended, refusal, wait_until

pytestmark = pytest.mark.skipif(os.name != "posix", reason="the unruly bots use POSIX calls")


@pytest.fixture(autouse=True)
def _temporary_files_go_to_the_test(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    monkeypatch.setenv("TMPDIR", str(tmp_path))


def against_hard(bot):
    return "tamna", f"{UNRULY}:{bot}", "hard", "--jobs", "1"


def reported_record(errors):
    return emptychair.load_record(re.search(r"Record: (.+)", errors)[1])


@pytest.mark.parametrize(
    ("bot", "cause", "function"),
    [
        ("Raiser", "raised KeyError: 'no such corner'", "fail"),
        ("Shouter", r"raised ValueError: [/bold] \x1b[2J", "fail"),
        ("Cheat", "moved illegally, with 'accept'.", "decide"),
        ("Mumbler", "'fly away' is not a move.", "decide"),
        ("Mute", "not NoneType", "decide"),
        ("Leaver", "raised SystemExit: 3", "fail"),
        ("Vanisher", "ended its process with status 7", None),
        ("Crasher", "crashed its process (Segmentation fault", "fail"),
        ("Swallower", "was stopped after 1 s", "fail"),
        ("StuckInC", "was stopped after 1 s", "fail"),
    ],
)
def test_a_failing_bot_is_reported_and_the_run_goes_on(capfd, bot, cause, function):
    flags = "--games", 3, "--seed", 1_000_000_004, "--time-limit", 1
    results, errors = arena(capfd, *against_hard(bot), *flags)
    assert (results["games"], results["unfinished"]) == (3, 1)
    assert sum(entrant["wins"] for entrant in results["entrants"]) == 2
    assert f"Game 2: {bot}, in seat 0, " in errors
    assert cause in errors
    assert "\x1b" not in errors
    assert "--seed 2000000004 --games 1" in errors
    frames = re.findall(r'unruly.py", line \d+,? in (\w+)', errors)
    assert function in frames if function else not frames
    assert "runner.py" not in errors
    record = reported_record(errors)
    assert sum(move.seat == 0 for move in record.moves) == 5
    assert record.replay().to_move[0] == 0


def test_a_refused_move_is_reported_with_the_legal_ones(capfd):
    _, errors = arena(capfd, *against_hard("Cheat"), "--games", 1)
    assert f"Legal: {reported_record(errors).replay().legal_moves(0)[0]}" in errors


def test_the_reported_seed_reproduces_the_fault(capfd):
    _, errors = arena(capfd, *against_hard("Raiser"), "--games", 2, "--seed", 1_000_000_000)
    flags = re.search(r"Play it again with: (.+)", errors)[1].split()
    _, again = arena(capfd, *against_hard("Raiser"), *flags)
    assert reported_record(again).to_json() == reported_record(errors).to_json()


def test_a_constructor_that_hangs_is_stopped(capfd):
    results, errors = arena(capfd, *against_hard("NeverBuilt"), "--games", 2, "--time-limit", 0.2)
    assert results["unfinished"] == 2
    assert "NeverBuilt, in seat 1, was stopped" in errors
    assert "in __init__" in errors
    assert reported_record(errors).moves == ()


def test_the_time_limit_is_for_one_decision(capfd):
    results, _ = arena(capfd, *against_hard("Slow"), "--games", 1, "--time-limit", 1)
    assert results["unfinished"] == 0
    assert results["seconds"] > 1.5


def test_many_faults_are_cut_short_but_every_record_is_kept(capfd, tmp_path):
    bots, folder = [f"{UNRULY}:Raiser"] * 2, tmp_path / "records"
    _, errors = arena(capfd, "tamna", *bots, "--games", 30, "--jobs", 1, "--records", folder)
    assert (errors.count("Record: "), errors.count("Traceback")) == (FAULTS_SHOWN, 1)
    assert f"{30 - FAULTS_SHOWN} more games failed" in errors
    assert len(list(folder.iterdir())) == 30


def test_a_bots_prints_stay_out_of_the_json(capfd):
    results, errors = arena(capfd, *against_hard("Talker"), "--games", 1)
    assert results["unfinished"] == 0
    assert "thinking\nthinking in C\n" in errors


@pytest.mark.parametrize(
    ("source", "cause"),
    [("import nowhere", "No module named 'nowhere'"), ("import os; os._exit(5)", "status 5")],
)
def test_a_file_that_cannot_be_loaded_ends_the_run_at_once(capfd, tmp_path, source, cause):
    (tmp_path / "bot.py").write_text(source)
    assert cause in refusal(capfd, "arena", "tamna", f"{tmp_path}/bot.py:Bot", "hard", "--jobs", 2)


@contextmanager
def run_stuck_in_its_second_game():
    flags = "--seed", "1000000000", "--time-limit", "60", "--json"
    command = [sys.executable, "-m", "emptychair", "arena", *against_hard("StuckInC"), *flags]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, text=True, start_new_session=True, **pipes) as process:
        try:
            yield process, int(process.stderr.readline().removeprefix("stuck"))
        finally:
            process.kill()


@pytest.mark.skipif(sys.platform == "win32", reason="test_smoke.py presses Windows' Ctrl-C")
@pytest.mark.parametrize("kind", [signal.SIGINT, signal.SIGTERM])
def test_ctrl_c_prints_what_was_finished_and_leaves_nothing_behind(tmp_path, kind):
    with run_stuck_in_its_second_game() as (process, worker):
        os.killpg(process.pid, kind)
        output, errors = process.communicate(timeout=30)
    assert process.returncode == 130
    assert (json.loads(output)["games"], errors) == (1, "Stopped after 1 of 100 games.\n")
    assert has_ended(worker)
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux ends a child with its parent")
def test_a_hung_worker_dies_with_an_arena_that_is_killed():
    with run_stuck_in_its_second_game() as (process, worker):
        process.kill()
        assert wait_until(lambda: has_ended(worker), seconds=10)


def test_a_slow_game_in_plain_python_shows_its_progress(tmp_path, monkeypatch):
    monkeypatch.setattr(emptychair, "COMPILED", False)
    with closing(Checkpoint(tmp_path / "checkpoint", create=True)) as checkpoint:
        GameRunner(read_match("vale", ["random", "random"], {}), checkpoint).play(1, Batch())
        assert checkpoint.place[MOVES] > 0
