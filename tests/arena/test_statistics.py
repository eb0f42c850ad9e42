import pickle
import random

import pytest

from emptychair import Result
from emptychair.arena.batch import Batch
from emptychair.arena.chunks import ChunkQueue
from emptychair.arena.statistics import Statistics, wilson


def stats_of(*games):
    stats = Statistics()
    for seating, winners, scores, turns in games:
        stats.count_result(seating, Result("target", winners, scores, turns))
    return stats


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (20, 20, (0.8389, 1)), (0, 0, (0, 1))],
)
def test_intervals_are_wilsons(wins, games, interval):
    assert wilson(wins, games) == pytest.approx(interval, abs=5e-5)


def test_an_interval_always_holds_its_win_rate():
    for games in range(1, 300):
        assert wilson(0, games)[0] == 0
        assert wilson(games, games)[1] == 1


def test_a_shared_win_counts_in_equal_parts():
    stats = stats_of(*[([0, 1, 2, 3], [0, 1, 3], [5, 5, 2, 5], 9)] * 3)
    assert [stats.standing(entrant).wins for entrant in range(4)] == [1, 1, 0, 1]


def test_results_are_kept_by_entrant_and_by_seat():
    stats = stats_of(([0, 1], [0], [8, 3], 40), ([1, 0], [0], [8, 6], 60))
    assert (stats.standing(entrant=0).win_rate, stats.standing(entrant=0).mean_score) == (0.5, 7)
    assert (stats.standing(seat=0).win_rate, stats.standing(seat=1).win_rate) == (1, 0)
    assert stats.standing(entrant=1, seat=0).wins == 1
    assert (stats.mean_length(), stats.length_at(0), stats.length_at(1)) == (50, 40, 60)


def test_failing_in_a_lost_game_does_not_raise_a_win_rate():
    stats = stats_of(([0, 1], [0], [8, 3], 40))
    stats.count_fault([1, 0], seat=1)
    assert (stats.games, stats.unfinished, stats.faults) == (2, 1, {0: 1})
    assert (stats.standing(0).win_rate, stats.standing(0).mean_score) == (0.5, 8)


def test_statistics_do_not_grow_with_the_games():
    few = stats_of(*[([0, 1], [0], [8, 3], turns) for turns in range(20)] * 300)
    many = Statistics()
    for _ in range(10):
        many.add(few)
    assert many.games == 10 * few.games
    assert len(pickle.dumps(many)) < 1.1 * len(pickle.dumps(few))


def test_the_queue_hands_out_each_game_once_even_when_some_come_back():
    chunks, generator, played = ChunkQueue(5000, 1.0, keeps_records=True), random.Random(1), []
    while chunk := chunks.take(workers=4):
        assert len(chunk) <= 100
        done = generator.randint(1, len(chunk))
        played += chunk[:done]
        chunks.put_back(chunk[done:])
        chunks.learn_pace(Batch(stats_of(([0, 1], [0], [8, 3], 40)), seconds=0.001))
    assert sorted(played) == list(range(5000))
