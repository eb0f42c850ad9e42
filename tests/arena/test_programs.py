"""Bots in any language. These run on Windows too."""

import json
import re
import sys
from itertools import islice
from pathlib import Path

import psutil
import pytest

import emptychair
from emptychair.arena.program import Program, ProgramBot
from emptychair.core.registry import game_spec, load
from emptychair.envs.lineup import Lineup
from tests.arena.runs import arena, has_ended, refusal, wait_until

HERE = Path(__file__).parent


def program(*arguments):
    words = [sys.executable, "-S", HERE / "program.py", *arguments]
    return "exec:" + " ".join(f'"{word}"' for word in words)


def short_games(bot, games):
    return "tamna", bot, "hard", "--option", "target=5", "--jobs", 1, "--games", games


@pytest.fixture(autouse=True)
def _temporary_files_go_to_the_test(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))


@pytest.mark.parametrize(
    ("habit", "cause"),
    [
        ("crash", "ended its process with status 7"),
        ("chatter", "Standard output is for moves alone"),
        ("flood", "wrote a line of 65,536 bytes or more"),
        ("half", """wrote '{"move":', which is no move"""),
        ("number", "which is no move"),
        ("hang", "was stopped after 3 s"),
    ],
)
def test_a_failing_program_costs_one_game(capfd, habit, cause):
    results, errors = arena(capfd, *short_games(program(habit), 2), "--time-limit", 3)
    assert (results["games"], results["unfinished"]) == (2, 1)
    assert cause in errors
    assert "\x1b" not in errors
    assert 'File "' not in errors
    record = emptychair.load_record(re.search(r"Record: (.+?)\r?\n", errors)[1])
    assert sum(move.seat == 0 for move in record.moves) == 3
    if habit == "hang":
        assert "flush its output" in errors
        assert wait_until(lambda: has_ended(int(re.search(r"stuck (\d+)", errors)[1])))


def test_a_program_that_ends_before_it_reads_is_reported(capfd):
    results, errors = arena(capfd, *short_games(program("quit"), 2))
    assert results["unfinished"] == errors.count("ended its process with status 4") == 2


def test_a_program_that_outstays_its_game_is_ended(capfd):
    bot = ProgramBot(Program.parse(program("linger")).words, HERE, "tamna", lambda view: {}, 0)
    assert bot.decide(emptychair.new_game("tamna", seed=1).view(0)).move == "settle 0"
    process = psutil.Process(bot._process.pid)
    bot.close()
    assert not process.is_running()


def test_windows_line_ends_and_a_byte_order_mark_are_read(capfd):
    results, errors = arena(capfd, *short_games(program("windows"), 1))
    assert results["unfinished"] == 0
    assert "thinking" in errors


@pytest.mark.parametrize(("game", "rival"), [("tamna", "hard"), ("vale", "greedy")])
def test_a_program_is_told_what_its_seat_knows_and_its_reasons_are_kept(
    capfd, tmp_path, game, rival
):
    log = tmp_path / "a folder" / "requests.jsonl"
    log.parent.mkdir()
    arena(capfd, game, rival, program("log", log), "--games", 1, "--records", tmp_path / "games")
    record = emptychair.load_record(next((tmp_path / "games").iterdir()))
    history = []
    requests = [json.loads(line) for line in log.read_text().splitlines()]
    for request in requests:
        history += request["new_history"]
    view = record.replay(upto=len(history)).view(1)
    assert history == [
        {"seat": entry.seat, "move": str(entry.move), "outcome": entry.outcome}
        for entry in view.history
    ]
    assert requests[-1]["legal_moves"] == list(map(str, view.legal_moves()))
    assert [str(move.why) for move in record.moves if move.seat == 1] == (
        ["\uccab \uc218"] * len(requests)
    )


def positions(game):
    """Yield one game of random moves before each move."""
    played = emptychair.new_game(game, 3, seed=3)
    bot = emptychair.new_bot(game, "random", seed=3)
    while played.result is None:
        yield played
        played.play(played.to_move[0], bot.decide(played.view(played.to_move[0])).move)


def view_after(game, moves):
    played = next(islice(positions(game), moves, None))
    return json.loads(json.dumps(describe(game)(played.view(0))))


def describe(game):
    return load(game_spec(game).program_view)


def within(old, new):
    """Tell whether `new` is `old` with nothing changed but fields added."""
    if isinstance(old, dict):
        return all(key in new and within(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(within, old, new))
    return new == pytest.approx(old)


@pytest.mark.parametrize("game", ["tamna", "vale"])
def test_version_1_of_the_view_is_kept_and_documented(game):
    stored = json.loads((HERE / "views-version-1.json").read_text())[game]
    view = view_after(game, stored["moves"])
    assert within(stored["view"], view)
    page = (HERE.parents[1] / "docs/programs.md").read_text("utf-8")
    assert {*view, *view["players"][0]} <= set(re.findall(r"`(\w+)`", page))


@pytest.mark.parametrize("game", ["tamna", "vale"])
def test_the_view_does_not_change_with_another_seats_secrets(game):
    secrets_changed = 0
    for played in islice(positions(game), 0, 400, 10):
        guess = played.view(0).sample(1)
        same = [describe(game)(guess.view(n)) == describe(game)(played.view(n)) for n in range(3)]
        assert same[0]
        secrets_changed += not all(same)
    assert secrets_changed


def test_an_environment_says_where_a_program_can_play():
    with pytest.raises(emptychair.OptionError, match="only in the arena"):
        Lineup("tamna", 2, {}, "exec:node bot.js", seat=0)


def test_a_command_finds_files_in_the_home_folder(monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(Path(sys.executable).parent))
    start = Program.parse(f"exec:~/{Path(sys.executable).name} ~/bot.py ~1").load("tamna")
    assert start.args[0] == [sys.executable, str(Path(sys.executable).with_name("bot.py")), "~1"]


def test_a_command_is_split_at_spaces_with_no_shell():
    text = """ EXEC: "C:\\My Bots\\bot.exe" --name 'a b' #1 $HOME; ls"""
    assert Program.parse(text).words == (
        "C:\\My Bots\\bot.exe",
        *("--name", "a b", "#1", "$HOME;", "ls"),
    )


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        ("exec:", "Name a program with its command"),
        ("exec:node 'bot.js", "A quote is not closed"),
        ("exec:no-such-program bot.js", "no program 'no-such-program'"),
        ("node bot.js", 'Name a program as "exec:COMMAND"'),
        ("exec:notes.txt", "Name its interpreter first"),
    ],
)
def test_a_command_that_cannot_run_is_refused(capfd, tmp_path, monkeypatch, bot, cause):
    monkeypatch.chdir(tmp_path)
    Path("notes.txt").write_text("")
    assert cause in refusal(capfd, "arena", "tamna", bot, "hard", "--jobs", 1)
