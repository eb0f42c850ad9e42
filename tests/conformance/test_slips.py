"""Easy mistakes in calling the library are forgiven, or refused with their cause."""

import inspect
import pickle

import numpy as np
import pytest

import emptychair
from emptychair import Decision, IllegalMoveError, OptionError, RecordError
from emptychair.core.errors import SeatError
from emptychair.core.registry import game_spec

pytestmark = pytest.mark.parametrize("name", ["tamna", "vale"])


def calls_with_a_seat(game):
    """Return every public call that takes a seat."""
    view, first = game.view(0), game.legal_moves(0)[0]
    calls = [
        game.legal_moves,
        lambda seat: game.view(seat).to_json(),
        lambda seat: game.clone().play(seat, first),
    ]
    for method in (getattr(view, name) for name in dir(view) if name[0] != "_"):
        if callable(method) and "seat" in (taken := inspect.signature(method).parameters):
            card = ["hydra"] if "card" in taken else []
            calls.append(lambda seat, method=method, card=card: method(*card, seat))
    assert len(calls) > 8
    return calls


def test_numpys_integers_are_seats(name):
    game = emptychair.new_game(name, seed=1)
    for call in calls_with_a_seat(game):
        assert call(np.int64(0)) == call(np.uint8(0)) == call(0)
    game.play(np.int64(0), game.legal_moves(0)[0])
    assert type(game.view(np.int64(1)).seat) is type(game.record().moves[-1].seat) is int


def test_numpys_integers_start_and_replay_games(name):
    one, two = np.int64(1), np.int32(2)
    game = emptychair.new_game(name, two, one, humans=np.array([1]))
    game.play(0, game.legal_moves(0)[0])
    plain = emptychair.new_game(name, 2, 1, humans=[1])
    plain.play(0, plain.legal_moves(0)[0])
    assert game.record().to_text() == plain.record().to_text()
    assert game.record().replay(one).length == 1
    with pytest.raises(RecordError, match=r"0\.5"):
        game.record().replay(0.5)
    with pytest.raises(OptionError, match="seed is a whole number"):
        game.view(0).sample(0.5)


@pytest.mark.parametrize(
    ("seat", "cause"),
    [
        (9, "no seat 9"),
        (-1, "no seat -1"),
        (2**70, "no seat"),
        (np.int64(9), "no seat 9"),
        (1.0, r"whole number, not 1\.0"),
        ("0", "whole number, not '0'"),
    ],
)
def test_a_seat_that_does_not_exist_is_one_error_everywhere(name, seat, cause):
    assert issubclass(SeatError, IllegalMoveError)
    assert issubclass(SeatError, OptionError)
    for call in calls_with_a_seat(emptychair.new_game(name, seed=1)):
        with pytest.raises(SeatError, match=cause):
            call(seat)


def test_a_spectator_must_name_a_seat(name):
    with pytest.raises(SeatError, match="name one"):
        emptychair.new_game(name, seed=1).view(None).hand_size()


def test_a_reason_that_is_not_text_is_refused_and_nothing_is_played(name):
    game = emptychair.new_game(name, seed=1)
    move, length = game.legal_moves(0)[0], game.length
    for slip in (lambda: Decision(move, 0.73), lambda: game.play(0, move, why=0.73)):
        with pytest.raises(IllegalMoveError, match=r"why must be text, not 0\.73"):
            slip()
    with pytest.raises(IllegalMoveError, match="its notation, not 3"):
        Decision(3)
    assert game.length == length


def test_a_bot_names_what_it_was_given_in_place_of_a_view(name):
    game = emptychair.new_game(name, seed=1)
    foreign = emptychair.new_game("vale" if name == "tamna" else "tamna").view(0)
    for kind in game_spec(name).bots:
        bot = emptychair.new_bot(name, kind)
        slips = [game, game.view(0).to_json(), None] + ([] if kind == "random" else [foreign])
        for ask in (bot.decide, getattr(bot, "preferences", bot.decide)):
            for slip in slips:
                with pytest.raises(OptionError, match=f"takes a view.*not {type(slip).__name__}"):
                    ask(slip)


def test_a_game_and_a_view_say_what_they_are(name):
    game = emptychair.new_game(name, 3, seed=1)
    assert repr(game) == f"<Game {name} seats=3 to_move={game.to_move}>"
    assert repr(game.view(2)) == f"<View {name} seat=2 seats=3 to_move={game.to_move}>"
    game.playout()
    assert repr(game.view(None)) == f"<View {name} seat=None seats=3 winners={game.result.winners}>"


def test_a_result_cannot_be_changed(name):
    game = emptychair.new_game(name, seed=1)
    game.playout()
    twin, result, before = game.clone(), game.result, game.result.to_json()
    result.winners.clear()
    result.scores[0] = 99
    for field in before:
        with pytest.raises(AttributeError):
            setattr(result, field, before[field])
    assert twin.result.to_json() == pickle.loads(pickle.dumps(result)).to_json() == before


def test_seats_and_names_come_in_lists_or_arrays(name):
    game = emptychair.new_game(name, bots=np.array(["random", "mine"]))
    assert [seat.bot for seat in game.record().seats] == ["random", "mine"]
    for key, value in (("humans", 0), ("bots", 3), ("bots", "random")):
        with pytest.raises(OptionError, match=f"{key} must be a list, not {value!r}"):
            emptychair.new_game(name, **{key: value})


def test_none_among_the_bots_is_a_person(name):
    for people in ({}, {"humans": [0]}):
        game = emptychair.new_game(name, bots=[None, "random"], **people)
        assert [seat.bot for seat in game.record().seats] == [None, "random"]
        assert game.view(1).humans == [0]
    with pytest.raises(OptionError, match="None for seat 0"):
        emptychair.new_game(name, bots=[None, "random", None], humans=[2])
    with pytest.raises(OptionError, match="must list a name"):
        emptychair.new_game(name, bots=["", "random"])
