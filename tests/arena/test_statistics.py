import pickle
import random

import pytest

from emptychair import Result
from emptychair.arena.batch import Batch
from emptychair.arena.dealer import Dealer
from emptychair.arena.tally import Tally, wilson


def tally_of(*games):
    tally = Tally()
    for seating, winners, scores, turns in games:
        tally.count_result(seating, Result("target", winners, scores, turns))
    return tally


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
    tally = tally_of(*[([0, 1, 2, 3], [0, 1, 3], [5, 5, 2, 5], 9)] * 3)
    assert [tally.standing(entrant).wins for entrant in range(4)] == [1, 1, 0, 1]


def test_results_are_kept_by_entrant_and_by_seat():
    tally = tally_of(([0, 1], [0], [8, 3], 40), ([1, 0], [0], [8, 6], 60))
    assert (tally.standing(entrant=0).win_rate, tally.standing(entrant=0).mean_score) == (0.5, 7)
    assert (tally.standing(seat=0).win_rate, tally.standing(seat=1).win_rate) == (1, 0)
    assert tally.standing(entrant=1, seat=0).wins == 1
    assert (tally.mean_length(), tally.length_at(0), tally.length_at(1)) == (50, 40, 60)


def test_failing_in_a_lost_game_does_not_raise_a_win_rate():
    tally = tally_of(([0, 1], [0], [8, 3], 40))
    tally.count_fault([1, 0], seat=1)
    assert (tally.games, tally.unfinished, tally.faults) == (2, 1, {0: 1})
    assert (tally.standing(0).win_rate, tally.standing(0).mean_score) == (0.5, 8)


def test_a_tally_does_not_grow_with_the_games():
    few = tally_of(*[([0, 1], [0], [8, 3], turns) for turns in range(20)] * 300)
    many = Tally()
    for _ in range(10):
        many.add(few)
    assert many.games == 10 * few.games
    assert len(pickle.dumps(many)) < 1.1 * len(pickle.dumps(few))


def test_the_dealer_hands_out_each_game_once_even_when_some_come_back():
    dealer, generator, played = Dealer(5000, 1.0, keeps_records=True), random.Random(1), []
    while share := dealer.deal(takers=4):
        assert len(share) <= 100
        done = generator.randint(1, len(share))
        played += share[:done]
        dealer.take_back(share[done:])
        dealer.learn_pace(Batch(tally_of(([0, 1], [0], [8, 3], 40)), seconds=0.001))
    assert sorted(played) == list(range(5000))
