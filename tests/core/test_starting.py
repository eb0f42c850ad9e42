import subprocess
import sys

import numpy
import pytest

import emptychair
from emptychair import IllegalMoveError, OptionError
from tests.bots import play_on
from tests.core.games import GAMES, quick_bots


def test_names_and_options_ignore_letter_case_and_spaces():
    game = emptychair.new_game(" Tamna ", seed=1, target=" 10", dice="DECK", offers="Off")
    assert game.options.items() >= {"target": 10, "dice": "deck", "offers": False}.items()
    hard = emptychair.new_bot("tamna", "hard")
    assert type(emptychair.new_bot("TAMNA", " Hard ")) is type(hard)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"game": "chess"}, "no game called 'chess'. The games are: tamna, vale"),
        ({"seats": 5}, "cannot have 5 seats. It takes: 2, 3, 4"),
        ({"seats": "4"}, "cannot have 4 seats"),
        ({"seed": 1.5}, "A seed is a whole number"),
        ({"targets": 10}, "no option called 'targets'"),
        ({"target": 4}, "target cannot be '4'. It takes: 5, 6, 7, 8"),
        ({"offers": 2}, "offers cannot be '2'. It takes: true, false"),
        ({"humans": [4]}, "no seat 4"),
        ({"seats": 4, "bots": ["hard"]}, "a name for each of the 4 seats"),
        ({"game": "vale", "solo": True, "humans": [1]}, "belongs to the bot automa"),
    ],
)
def test_a_bad_argument_is_refused_with_the_cause(arguments, cause):
    with pytest.raises(OptionError, match=cause):
        emptychair.new_game(**{"game": "tamna"} | arguments)


@pytest.mark.parametrize("name", GAMES)
def test_numpys_integers_start_the_same_game(name):
    game = emptychair.new_game(name, numpy.int64(3), numpy.int64(1), humans=numpy.array([2]))
    assert game.record() == emptychair.new_game(name, 3, 1, humans=[2]).record()


def test_a_bot_may_inherit_from_the_protocol():
    class First(emptychair.Bot):
        def decide(self, view):
            return view.legal_moves()[0]

    assert First().decide(emptychair.new_game("tamna").view(0)) == "settle 0"


def test_an_unknown_bot_is_refused_with_the_known_ones():
    with pytest.raises(
        OptionError, match=r"no bot called 'tamer'.*easy, mid, hard, veteran, expert"
    ):
        emptychair.new_bot("tamna", "tamer")


@pytest.mark.parametrize("bots", [["hard", "easy"], ["hard", None, "easy"]])
def test_bots_are_named_for_every_seat_or_for_those_with_no_person(bots):
    seats = emptychair.new_game("tamna", 3, humans=[1], bots=bots).record().seats
    assert [seat.bot for seat in seats] == ["hard", None, "easy"]


@pytest.mark.parametrize("name", GAMES)
def test_a_sample_takes_a_numpy_seed(name):
    view = emptychair.new_game(name, seed=1).view(0)
    assert view.sample(numpy.int64(5)).playout() == view.sample(5).playout()


@pytest.mark.parametrize("name", GAMES)
def test_a_move_built_from_its_notation_plays(name):
    game = emptychair.new_game(name, seed=1)
    notation = str(game.legal_moves(0)[0])
    game.play(0, emptychair.Move(notation))
    assert game.record().moves[-1].move == notation


def test_a_bot_with_no_name_is_custom():
    seats = emptychair.new_game("tamna", 2, humans=[0]).record().seats
    assert [seat.bot for seat in seats] == [None, "custom"]


@pytest.mark.parametrize("name", GAMES)
def test_leaving_and_returning_are_recorded_and_change_who_counts_as_human(name):
    game = emptychair.new_game(name, 2, 1, humans=[0])
    game.play(0, "away")
    assert game.record().replay().view(1).humans == []
    game.play(0, "return")
    assert game.record().replay().view(1).humans == [0]
    with pytest.raises(IllegalMoveError, match="is not away"):
        game.play(0, "return")
    with pytest.raises(IllegalMoveError, match="No person"):
        game.play(1, "resign")


@pytest.mark.parametrize("name", GAMES)
def test_a_game_is_abandoned_when_its_last_person_resigns(name):
    game = emptychair.new_game(name, 3, 1, humans=[0, 1])
    game.play(0, "resign")
    assert game.result is None
    game.play(1, "resign")
    assert (game.result.ending, game.result.winners) == ("abandoned", [])


@pytest.mark.parametrize("name", GAMES)
def test_a_resigned_seat_never_wins(name):
    game = emptychair.new_game(name, 2, 1, humans=[0, 1])
    game.play(1, "resign")
    result = play_on(game, quick_bots(name)).result
    assert result.scores[1] > result.scores[0]
    assert result.winners == [0]


def test_playing_loads_none_of_the_servers_dependencies():
    program = """
import sys, emptychair
for name in ("tamna", "vale"):
    emptychair.new_game(name, seed=1).playout()
print(*{"fastapi", "numpy", "pydantic", "rich", "sqlalchemy", "typer"} & set(sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "\n"
