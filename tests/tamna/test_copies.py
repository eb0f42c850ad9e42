"""Cloning, copying and pickling."""

import copy
import pickle
from itertools import islice

import pytest

import emptychair
from tests.tamna.games import bot_moves, finished, random_game
from tests.tamna.positions import Seat, everything, position


def pickled(value):
    return pickle.loads(pickle.dumps(value))


@pytest.fixture
def game():
    game, moves = random_game(1)
    assert len(list(islice(moves, 150))) == 150
    return game


@pytest.mark.parametrize("cloned", [lambda game: game.clone(), copy.copy, copy.deepcopy])
def test_a_clone_is_independent_and_its_chance_goes_on_as_the_games_would(game, cloned):
    twin, levels = cloned(game), ["hard"] * game.seats
    before = everything(game)
    assert everything(twin) == before
    finished(twin, bot_moves(twin, levels, 1))
    assert everything(game) == before
    assert finished(game, bot_moves(game, levels, 1)).record() == twin.record()


@pytest.mark.parametrize("text", ["settle 12", "discard clay clay", "offer clay for basalt to 1"])
def test_a_pickled_move_keeps_its_parts(game, text):
    move = pickled(game.parse(text))
    assert (move, move.kind) == (text, text.split()[0])


def test_a_pickled_resignation_still_resigns():
    game = position(Seat(human=True)).game
    game.play(0, pickled(game.parse("resign")))
    assert game.result.ending == "abandoned"


def test_a_pickled_decision_keeps_both_parts_of_its_reason():
    decision = position(Seat([12], hand="5 clay")).decision("hard")
    twin = pickled(decision)
    assert twin.move == decision.move == "bank clay lumber"
    assert (twin.why.public(), twin.why.full()) == (decision.why.public(), decision.why.full())


def test_a_result_and_a_record_with_reasons_survive_pickling(game):
    seat = game.to_move[0]
    decision = emptychair.new_bot("tamna", "hard", seed=1).decide(game.view(seat))
    game.play(seat, decision.move, why=decision.why)
    finished(game, bot_moves(game, ["hard"] * game.seats, 1))
    assert pickled(game.result) == copy.deepcopy(game.result) == game.result
    assert pickled(game.record()).to_json() == game.record().to_json()


@pytest.mark.parametrize("move", ["fly", "roll"])
def test_a_pickled_error_keeps_its_kind_and_its_cause(move):
    with pytest.raises(emptychair.MoveError) as caught:
        position(Seat()).play(move)
    error, twin = caught.value, pickled(caught.value)
    assert (type(twin), str(twin), twin.message) == (type(error), str(error), error.message)


def test_a_view_pickles_as_what_its_seat_may_know(game):
    view = game.view(0)
    assert pickled(view).to_json() == view.to_json()
    assert repr(pickled(view.history)) == repr(view.history)
    assert pickled(view.card_count(1)) == view.card_count(1)


@pytest.mark.parametrize("level", ["random", "easy", "mid", "hard"])
def test_a_pickled_bot_decides_as_the_bot_would(level):
    bot, game = emptychair.new_bot("tamna", level, seed=3), emptychair.new_game("tamna", seed=3)
    for _ in range(100):
        view = game.view(game.to_move[0])
        move = pickled(bot).decide(view).move
        assert bot.decide(view).move == move
        game.play(view.seat, move)


def test_a_game_says_to_pickle_its_record_instead(game):
    with pytest.raises(TypeError, match=r"record\(\)"):
        pickle.dumps(game)
