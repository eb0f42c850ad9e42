import random
import subprocess
import sys
from collections import Counter
from itertools import combinations, pairwise

import pytest

from benchmarks.error_rates import holds, rate_once
from emptychair.arena.batch import Batch, GameRow, in_order
from emptychair.arena.match import read_tournament
from emptychair.arena.ratings import Ratings
from emptychair.cli import run
from emptychair.core.history import Result
from tests.arena.runs import UNRULY, refusal, results_of, untimed
from tests.needs import full_size_only

LADDER = ["random", "easy", "mid", "hard", "veteran"]


def tournament(capfd, *arguments):
    return results_of(capfd, "tournament", *arguments)


@pytest.mark.parametrize(
    ("ladder", "games"), [(LADDER[:4], 40), pytest.param(LADDER, 240, marks=full_size_only)]
)
def test_the_ladder_is_rated_in_order(capfd, ladder, games):
    seats = len(ladder) - 1
    results, _ = tournament(capfd, "tamna", *ladder, "--games", games, "--seats", seats)
    entrants = results["entrants"]
    assert [bot["bot"] for bot in entrants] == ladder
    assert {bot["games"] for bot in entrants} == {games * seats / len(ladder)}
    ratings = [bot["rating"] for bot in entrants]
    assert all(weaker < stronger for weaker, stronger in pairwise(ratings[1:]))
    assert sum(ratings) == pytest.approx(len(ladder) * 1500, abs=0.5)
    for bot in entrants:
        assert bot["rating_interval"][0] < bot["rating"] < bot["rating_interval"][1]


def test_the_jobs_change_no_result(capfd, tmp_path):
    def play(jobs):
        flags = "--games", 18, "--seats", 3, "--jobs", jobs, "--csv", tmp_path / "games.csv"
        results, _ = tournament(capfd, "tamna", "easy", "mid", "mid", "hard", "hard", *flags)
        return untimed(results), (tmp_path / "games.csv").read_bytes()

    assert play(1) == play(3)


@pytest.mark.parametrize(("bots", "seats"), [(2, 2), (4, 4), (5, 4), (6, 3), (9, 2), (12, 4)])
def test_seats_and_opponents_are_balanced(bots, seats):
    match = read_tournament("tamna", ["mid"] * bots, {}, seats)
    tables = [match.seating(number) for number in range(bots * (bots - 1))]
    assert all(len(set(table)) == seats for table in tables)
    for start in range(0, len(tables), bots):
        for sitters in zip(*tables[start : start + bots], strict=True):
            assert sorted(sitters) == list(range(bots))
    met = Counter(pair for table in tables for pair in combinations(sorted(table), 2))
    assert len(met) == bots * (bots - 1) / 2
    assert max(met.values()) <= 2 * min(met.values())


def test_every_table_comes_up_once_in_every_order():
    match = read_tournament("tamna", ["mid"] * 6, {}, None)
    assert len({tuple(match.seating(number)) for number in range(360)}) == 6 * 5 * 4 * 3


def test_the_automa_sits_at_every_table_in_its_own_seat():
    match = read_tournament("vale", ["random", "automa", "greedy"], {}, None)
    assert [match.seating(number) for number in range(4)] == [[0, 1], [2, 1]] * 2


def test_ratings_recover_known_strengths():
    truths = [-300, -50, 50, 300]
    ratings = rate_once(truths, 600, random.Random(1))
    assert all(map(holds, ratings, truths))
    assert all(10 < rating.interval[1] - rating.value < 60 for rating in ratings)
    assert not any(rating.gap_unknown for rating in ratings)


def test_a_bot_that_never_loses_is_marked_and_one_with_no_game_is_unrated():
    ratings = Ratings(4)
    for number in range(6):
        scores = [9, number % 2, 1 - number % 2]
        ratings.count(GameRow(number, [0, 1, 2], Result("target", [0], scores, 9)))
    *rated, absent = ratings.fit()
    assert [(bot.gap_unknown, bot.interval) for bot in rated] == [
        (True, None),
        *[(False, None)] * 2,
    ]
    assert absent is None


def test_a_bot_that_fails_is_reported_and_loses(capfd):
    bots = f"{UNRULY}:Raiser", "easy", "mid"
    assert run(["tournament", "tamna", *bots, "--games", "1", "--jobs", "1"]) == 0
    printed = capfd.readouterr()
    assert "Game 1: Raiser, in seat 0, raised KeyError" in printed.err
    rows = [line.split()[0] for line in printed.out.splitlines()[5:8]]
    assert (set(rows[:2]), rows[2]) == ({"easy", "mid"}, "Raiser")
    assert "lost by the bot that failed: 1 game (1 by Raiser)" in printed.out


def test_batches_are_put_in_order_and_none_is_lost_to_an_error():
    def arriving():
        for numbers in ([2], [0, 1], [6], [4]):
            yield Batch(rows=[GameRow(number, [], None) for number in numbers])
        raise OSError

    seen = []
    with pytest.raises(OSError):  # noqa: PT011 - it has no message
        seen.extend(row.number for batch in in_order(arriving()) for row in batch.rows)
    assert seen == [0, 1, 2, 4, 6]


def test_only_a_tournament_loads_the_rating_library():
    modules = "emptychair.cli.serve, emptychair.cli.arena, emptychair.arena.worker"
    check = f"import sys, {modules}; assert 'openskill' not in sys.modules"
    subprocess.run([sys.executable, "-c", check], check=True)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("tamna hard", "at least 2 bots"),
        ("tamna hard mid easy --seats 4", "at least 4 bots"),
        ("tamna hard mid easy easy easy --seats 5", "5"),
        ("tamna hard mid --seats 1", "1"),
        ("vale automa random greedy --seats 3", "solo"),
    ],
)
def test_bad_input_is_refused_in_one_line(capfd, command, cause):
    assert cause in refusal(capfd, "tournament", *command.split())
