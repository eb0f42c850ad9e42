import pytest

import emptychair
from emptychair import IllegalMoveError
from emptychair.coach.hints import hints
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


def told(name, view):
    return [(str(hint.move), hint.chance, str(hint.why)) for hint in hints(name, view, 0.1)]


def test_hints_are_up_to_three_playable_moves_best_first_each_with_a_reason(name):
    games = list(choices(name))
    assert len(games) >= 3
    for game in games:
        moves, chances, reasons = zip(*told(name, game.view(0)), strict=True)
        assert len(set(moves)) == len(moves) <= 3
        assert list(chances) == sorted(chances, reverse=True)
        assert 0 <= chances[-1] <= chances[0] <= 1
        assert all(" " in reason and "{" not in reason for reason in reasons)
        for move in moves:
            game.clone().play(0, move)


def test_a_hint_needs_only_the_views_json(name):
    for game in choices(name):
        view = game.view(0)
        assert told(name, emptychair.load_view(view.to_json())) == told(name, view)


def test_there_is_no_hint_out_of_turn(name):
    game = emptychair.new_game(name, 2, 1)
    with pytest.raises(IllegalMoveError, match="not your move"):
        hints(name, game.view(1 - game.to_move[0]))
