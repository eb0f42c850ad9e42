"""Varying a playbook by its list of preferences."""

import pytest

import emptychair
from tests.tamna.games import bot_moves
from tests.tamna.positions import Seat, position

RICH = "3 clay, 2 lumber, 7 horsehair, 4 tangerine, 4 basalt"


def kinds(level, table, seed=0):
    preferred = emptychair.new_bot("tamna", level, seed).preferences(table.game.view(0))
    return " ".join(decision.move.kind for decision in preferred)


@pytest.mark.parametrize("level", ["easy", "mid", "hard"])
def test_the_first_preference_is_the_bots_move_and_all_are_legal(level):
    game = emptychair.new_game("tamna", 2, seed=4, humans=[1], target=6)
    bot, longest = emptychair.new_bot("tamna", level, 1), 0
    for seat, _ in bot_moves(game, (level, "hard"), 4):
        preferred = bot.preferences(game.view(seat))
        assert repr(preferred[0]) == repr(bot.decide(game.view(seat)))
        for decision in preferred:
            game.clone().play(seat, decision.move)
        longest = max(longest, len(preferred))
    assert longest >= 3


def test_hards_preferences_follow_its_steps_and_end_with_the_turn():
    me = Seat([12], roads="12-17-22", hand=RICH, cards="roads, general, monopoly, plenty")
    table = position(me, Seat(hand="3 basalt"))
    assert kinds("hard", table) == "plenty monopoly general roads city settle road buy end"


def test_easy_falls_back_on_the_other_kinds_of_build():
    table = position(Seat([12], roads="12-17-22", hand=RICH))
    orders = {kinds("easy", table, seed).removeprefix("end ") for seed in range(30)}
    assert orders == {"city settle road end", "settle city road end", "road city settle end"}


def test_ending_early_does_not_claim_that_no_step_applied():
    view = position(Seat([12], hand=RICH)).game.view(0)
    assert str(emptychair.new_bot("tamna", "hard").preferences(view)[-1].why) == "It ends its turn."


def test_a_seat_that_is_not_to_move_has_no_preferences():
    with pytest.raises(emptychair.IllegalMoveError, match="no move to make"):
        emptychair.new_bot("tamna", "hard").preferences(emptychair.new_game("tamna").view(1))
