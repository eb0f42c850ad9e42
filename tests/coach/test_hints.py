import pytest

import emptychair
from emptychair import IllegalMoveError, OptionError, hints, win_chances
from tests.core.games import GAMES, finished

pytestmark = pytest.mark.parametrize("name", GAMES)


def choices(name, every=7):
    """Yield games in which seat 0 has a choice."""
    record = finished(name)
    numbers = [number for number, move in enumerate(record.moves) if move.seat == 0]
    for number in numbers[::every]:
        game = record.replay(number)
        if len(game.legal_moves(0)) > 1:
            yield game


def told(view):
    return [(str(hint.move), hint.chance, str(hint.why)) for hint in hints(view, 0.1)]


def test_hints_are_up_to_three_playable_moves_best_first_each_with_a_reason(name):
    games = list(choices(name))
    assert len(games) >= 3
    for game in games:
        moves, chances, reasons = zip(*told(game.view(0)), strict=True)
        assert len(set(moves)) == len(moves) <= 3
        assert list(chances) == sorted(chances, reverse=True)
        assert 0 <= chances[-1] <= chances[0] <= 1
        assert all(" " in reason and "{" not in reason for reason in reasons)
        for move in moves:
            game.clone().play(0, move)


def test_a_hint_needs_only_the_views_json(name):
    for game in choices(name):
        view = game.view(0)
        assert told(emptychair.load_view(view.to_json())) == told(view)


def test_there_is_no_hint_out_of_turn(name):
    game = emptychair.new_game(name, 2, 1)
    with pytest.raises(IllegalMoveError, match="not your move"):
        hints(game.view(1 - game.to_move[0]))


@pytest.mark.parametrize("effort", [0, -1, float("nan"), float("inf"), "3", None])
def test_an_unfit_effort_is_refused(name, effort):
    with pytest.raises(OptionError, match=f"effort is above 0 .*, not {effort!r}"):
        hints(next(choices(name)).view(0), effort)


@pytest.mark.parametrize("effort", [10**400, -(10**400)], ids=["huge", "hugely negative"])
def test_an_effort_too_big_for_a_float_is_refused(name, effort):
    with pytest.raises(OptionError, match=r"at most 1000, not -?10000"):
        hints(next(choices(name)).view(0), effort)


def test_the_wrong_kind_of_argument_is_named(name):
    with pytest.raises(OptionError, match="takes a view"):
        hints(emptychair.new_game(name))
    with pytest.raises(OptionError, match="takes a game or a view, not Record"):
        win_chances(finished(name))


def test_win_chances_favour_the_seat_that_is_about_to_win(name):
    record = finished(name)
    (winner,) = record.result.winners
    game = record.replay(len(record.moves) - 1)
    seen = win_chances(game.view(0))
    for chances in (win_chances(game), seen):
        assert sum(chances) == pytest.approx(1)
        assert chances[winner] > 0.8
    assert win_chances(game.view(0).sample(99).view(0)) == seen
    assert win_chances(record.replay().view(None))[winner] == 1
