"""Views and games as text and as pictures."""

import subprocess
import sys
from dataclasses import replace
from xml.etree import ElementTree

import pytest

import emptychair
from emptychair.core.seating import Seat
from tests.core.games import GAMES, finished

pytestmark = pytest.mark.parametrize("name", GAMES)


def moments(name):
    record = finished(name)
    return [*(record.replay(n) for n in range(0, len(record.moves), 13)), record.replay()]


def drawn(thing):
    return str(thing), thing.to_svg()


def test_a_view_is_drawn_from_what_its_seat_knows_alone(name):
    for game in moments(name):
        for seat in (0, 1, None):
            view = game.view(seat)
            assert drawn(emptychair.load_view(view.to_json())) == drawn(view)
            if game.result is None:
                assert drawn(view.sample(5).view(seat)) == drawn(view)


def test_the_text_fits_any_terminal_and_a_notebook_gets_the_picture(name):
    for game in moments(name):
        for thing in (game, game.view(0)):
            text, svg = drawn(thing)
            assert text.isascii()
            assert max(map(len, text.splitlines())) <= 100
            assert ElementTree.fromstring(svg).tag == "{http://www.w3.org/2000/svg}svg"
            assert thing._repr_svg_() == svg


def test_a_drawing_tells_who_is_to_move_or_has_won(name):
    game = emptychair.new_game(name, 2, seed=1)
    seat = game.to_move[0]
    game.play(seat, move := game.legal_moves(seat)[0])
    assert f"Last move: seat {seat}, {move}. To move: seat {game.to_move[0]}." in str(game)
    game.playout()
    assert f"Won by seat {game.result.winners[0]}." in str(game.view(None))
    assert "Last move" not in str(game)


def test_a_players_name_stays_text(name):
    seats = Seat('</text><script a="&">해녀', None), Seat("\x1b[2J\n\ud800", "mid")
    text, svg = drawn(replace(finished(name), seats=seats).replay(9))
    assert seats[0].name in text
    assert r"\x1b[2J\n\ud800" in text
    picture = ElementTree.fromstring(svg.encode())
    assert seats[0].name in "".join(picture.itertext())
    assert not [shape for shape in picture.iter() if shape.tag.endswith("script")]


def test_playing_imports_no_drawing_code_and_no_coach(name):
    program = f"""
import sys, emptychair
emptychair.new_game({name!r}).view(0).position()
print([m for m in sys.modules if m.endswith((".drawing", ".coach", "ElementTree"))])"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "[]"
