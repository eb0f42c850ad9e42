from functools import cache

import pytest

import emptychair
from emptychair.coach import review
from emptychair.core.advice import Advice
from emptychair.core.words import Message
from tests.bots import play_on
from tests.core.games import GAMES, finished


@cache
def opened_badly():
    """Return a game whose first settlement stands on the poorest corner."""
    game = emptychair.new_game("tamna", 2, 1, humans=[0])
    tiles = game.view(0).position()["tiles"]
    poorest = min(range(54), key=lambda c: sum(t["pips"] for t in tiles if c in t["corners"]))
    game.play(0, f"settle {poorest}")
    return play_on(game, ["hard", "hard"]).record()


def decisions(record, seat):
    return [number for part in review.plan(record, seat).screenings for number in part]


@pytest.mark.parametrize("name", GAMES)
def test_the_chart_runs_from_the_start_to_a_certain_winner(name):
    record = finished(name)
    numbers = [number for part in review.plan(record, 0).charts for number in part]
    assert numbers == sorted(set(numbers))
    assert (numbers[0], numbers[-1]) == (int(name == "vale"), len(record.moves))
    first, middle, last = review.chart(record, [numbers[0], numbers[50], numbers[-1]])
    assert all(0 < chance < 1 for chance in first.chances)
    assert first.chances != middle.chances
    assert sum(middle.chances) == pytest.approx(1)
    assert last.chances == [seat in record.result.winners for seat in range(2)]


def test_a_blunder_is_found_with_a_better_move():
    record = opened_badly()
    assert 1 in review.suspects(review.screen(record, decisions(record, 0)[:10], 0.2))
    (mistake,) = review.confirm(record, 1)
    assert mistake.played == record.moves[0].move != mistake.better
    assert mistake.loss > 0.05
    record.replay(0).play(0, mistake.better)


@pytest.mark.parametrize(
    ("loss", "noise", "reported"), [(0.1, 0.01, True), (0.1, 0.05, False), (0.005, 0.0, False)]
)
def test_a_loss_is_reported_only_beyond_the_noise(monkeypatch, loss, noise, reported):
    class Advisor:
        def advise(self, view, seed, effort, include):
            better = next(move for move in view.legal_moves() if move not in include)
            why = Message("text", text="")
            return [Advice(better, 0.5, 0, why), Advice(include[0], 0.5 - loss, noise, why)]

    monkeypatch.setattr(review, "advisor_of", lambda game: Advisor())
    assert bool(review.confirm(opened_badly(), 1)) == reported


def test_what_happened_later_does_not_change_a_judgement():
    record = finished("tamna")
    numbers = decisions(record, 0)[:8]
    cut = record.replay(numbers[-1]).record()
    judged = review.screen(record, numbers, 0.1)
    assert judged
    assert review.screen(cut, numbers, 0.1) == judged


def test_only_the_seats_own_choices_are_reviewed():
    record = finished("tamna")
    numbers = decisions(record, 0)
    assert {record.moves[number - 1].seat for number in numbers} == {0}
    assert all(len(record.replay(number - 1).legal_moves(0)) > 1 for number in numbers)
    assert len(numbers) < sum(move.seat == 0 for move in record.moves)


def test_a_stand_ins_moves_are_not_held_against_a_person():
    game = play_on(emptychair.new_game("tamna", 2, 1, humans=[0]), ["hard", "hard"], entries=30)
    game.play(0, "away")
    record = play_on(game, ["hard", "hard"]).record()
    assert 0 < max(decisions(record, 0)) <= 30 < max(decisions(record, 1))


def test_the_three_costliest_are_kept_worst_first():
    why = Message("text", text="")
    losses = [0.02, 0.3, 0.05, 0.1]
    found = [review.Mistake(n, "a", "b", 0.5, loss, 0, why) for n, loss in enumerate(losses)]
    assert [mistake.loss for mistake in review.costliest(found)] == [0.3, 0.1, 0.05]
