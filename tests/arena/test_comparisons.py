import random
from collections import Counter

import pytest

import emptychair
from benchmarks.error_rates import compare_once, is_wrong
from emptychair.arena.batch import GameRow
from emptychair.arena.comparison import Comparison
from emptychair.arena.match import read_paired
from emptychair.cli import run
from emptychair.core.history import Result
from tests.arena.runs import UNRULY, files, refusal, results_of, untimed

BROKEN = """
class Broken:
    def __init__(self, seed):
        pass

    def decide(self, view):
        raise ValueError
"""


def compare(capfd, *arguments):
    return results_of(capfd, "compare", *arguments)


def test_it_stops_at_the_same_game_for_any_jobs(capfd, tmp_path):
    def play(jobs):
        folder = tmp_path / str(jobs)
        flags = "--jobs", jobs, "--records", folder, "--csv", folder / "games.csv"
        return untimed(compare(capfd, "tamna", "hard", "easy", "mid", *flags)[0]), files(folder)

    results, kept = play(1)
    assert (results, kept) == play(3)
    assert results["verdict"] == "better"
    assert len(kept) - 1 == results["games"] <= 96
    new, old = (version["win_rate"] for version in results["entrants"])
    assert results["difference"] == pytest.approx(new - old)
    assert 0 < results["interval"][0] < new - old <= results["interval"][1]


@pytest.mark.parametrize(
    ("command", "verdict"),
    [
        ("easy hard", "easy is worse than hard."),
        ("mid mid --margin 30", "mid #1 and mid #2 are the same, to within the margin of 30."),
        ("hard mid --games 5", "Undecided"),
    ],
)
def test_the_verdict_is_printed(capfd, command, verdict):
    assert run(["compare", "tamna", *command.split(), "--jobs", "1"]) == 0
    assert verdict in capfd.readouterr().out


def test_a_pair_has_the_same_board_seats_and_dice(capfd, tmp_path):
    compare(capfd, "tamna", "hard", "easy", "mid", "mid", "--games", 6, "--records", tmp_path)
    records = [emptychair.load_record(path) for path in sorted(tmp_path.iterdir())]
    for seat, (new, old) in enumerate(zip(records[::2], records[1::2], strict=True)):
        assert (new.seats[seat].bot, old.seats[seat].bot) == ("hard", "easy")
        assert new.setup == old.setup
        draws = [[(m.move, m.outcome) for m in game.moves if m.outcome] for game in (new, old)]
        rolls = [[outcome for move, outcome in game if move == "roll"] for game in draws]
        shared = min(map(len, rolls))
        assert shared > 20
        assert rolls[0][:shared] == rolls[1][:shared]
        assert draws[0][:shared] != draws[1][:shared]
    assert records[0].setup != records[2].setup


def test_with_no_opponents_the_versions_swap_seats():
    match = read_paired("tamna", ["hard", "mid"], {})
    assert [match.seating(number) for number in range(4)] == [[0, 1], [1, 0], [1, 0], [0, 1]]
    assert [match.game_seed(number) for number in range(4)] == [0, 0, 10**9, 10**9]


def test_a_crash_is_rebuilt_with_the_pairs_dice(capfd, tmp_path):
    for bot in ("Vanisher", "Raiser"):
        flags = "--games", 2, "--jobs", 1, "--records", tmp_path / bot
        results, errors = compare(capfd, "tamna", f"{UNRULY}:{bot}", "hard", *flags)
        assert results["unfinished"] == 1
        assert "--seed 0 --games 2" in errors
    rebuilt, direct = (
        [(m.move, m.outcome) for m in emptychair.load_record(min(folder.iterdir())).moves]
        for folder in tmp_path.iterdir()
    )
    assert rebuilt == direct
    assert any(move == "roll" for move, _ in direct)


def test_failing_never_helps_a_version():
    comparison = Comparison(0.02)
    comparison.count(GameRow(0, [0, 1], Result("target", [0], [8, 2], 9)))
    comparison.count(GameRow(1, [1, 0], None, failed_seat=1))
    assert (comparison.wins, comparison.faults) == ([1, 1], {0: 1})


def test_versions_that_face_each_other_are_credited_with_both_games():
    comparison = Comparison(0.02)
    for number, (seating, winner) in enumerate(
        [([0, 1], 0), ([1, 0], 1), ([1, 0], 0), ([0, 1], 0)]
    ):
        comparison.count(GameRow(number, seating, Result("target", [winner], [5, 5], 9)))
    assert comparison.wins == [3, 1]
    assert (comparison.win_rate(0), comparison.test.mean()) == (0.75, 0.5)


def test_a_pair_in_which_an_opponent_fails_is_left_out():
    comparison = Comparison(0.02)
    comparison.count(GameRow(0, [0, 2], None, failed_seat=1))
    comparison.count(GameRow(1, [1, 2], Result("target", [0], [8, 2], 9)))
    assert (comparison.wins, comparison.faults) == ([0, 0], {2: 1})
    assert not comparison.test.differences


@pytest.mark.parametrize(
    ("bots", "verdict"),
    [
        ("greedy random BROKEN", "Undecided: no game was finished."),
        ("BROKEN BROKEN", "Undecided: no game was finished."),
        ("BROKEN random", "Broken is worse than random."),
    ],
)
def test_a_bot_that_always_fails_ends_the_run_at_the_first_look(capfd, tmp_path, bots, verdict):
    (tmp_path / "bot.py").write_text(BROKEN)
    named = [name.replace("BROKEN", f"{tmp_path}/bot.py:Broken") for name in bots.split()]
    flags = "--jobs", "1", "--margin", "30", "--records", str(tmp_path / "games")
    assert run(["compare", "vale", *named, *flags]) == 0
    printed = capfd.readouterr().out
    assert "vale: 48 games" in printed
    assert verdict in printed


@pytest.mark.parametrize(("difference", "usual"), [(0, "same"), (0.1, "better"), (-0.1, "worse")])
def test_its_error_rates_are_as_stated(difference, usual):
    chance = random.Random(1)
    done = [compare_once(0.3, difference, 0.1, chance) for _ in range(200)]
    assert sum(is_wrong(verdict, difference, 0.1) for verdict, _, _ in done) <= 10
    assert sum(held for _, _, held in done) >= 190
    assert Counter(verdict for verdict, _, _ in done)[usual] >= 190


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("tamna hard", "Missing argument"),
        ("tamna hard mid easy easy easy easy", "at most 3 opponents"),
        ("tamna hard mid --margin nan", "--margin"),
        ("tamna hard mid --games 1", "--games"),
        ("vale automa greedy", "name it as an opponent"),
    ],
)
def test_bad_input_is_refused_in_one_line(capfd, command, cause):
    assert cause in refusal(capfd, "compare", *command.split())
