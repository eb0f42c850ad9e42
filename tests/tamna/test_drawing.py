import textwrap

from tests.tamna.positions import Seat, position


def table():
    me = Seat([0], [12], roads="0-3-7", hand="2 clay, basalt", cards="general")
    return position(me, Seat([5], hand="3 lumber", cards="point, monopoly"), dokkaebi_at=1)


def test_the_island_shows_each_piece_in_its_place():
    island = "\n".join(str(table().game.view(0)).splitlines()[3:9])
    assert textwrap.dedent(island).splitlines() == [
        "      [S0]            1             2",
        "   r0      \\      /      \\      /      \\",
        " 3     (0)     4     (1)   [S1]    (2)     6",
        "r0    clay     |   lumber    |  horsehair  |",
        "r0      6      |      3      |      8      |",
        " 7             8  DOKKAEBI   9            10",
    ]


def test_a_view_shows_its_own_hand_and_a_game_shows_all():
    game = table().game
    for seen in (str(game.view(0)), game.view(0).to_svg()):
        assert "Hand: 2 clay, 1 basalt." in seen
        assert "Development cards: 1 general." in seen
        assert "Seat 1: 1 point" in seen
        assert "Hand: 3 cards." in seen
        assert "monopoly" not in seen
    for seen in (str(game), game.to_svg()):
        assert "Seat 1 (Custom): 2 points" in seen
        assert "Development cards: 1 point, 1 monopoly." in seen
