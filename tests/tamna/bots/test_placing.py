"""Where Mid and Hard put settlements, roads and the Dokkaebi."""

import pytest

from tests.tamna.positions import Seat, opening, position

ROAD = "clay, lumber"
SETTLEMENT = "clay, lumber, horsehair, tangerine"


def value(level, corner, **pieces):
    """Return a corner's value, from the reason of a bot that can settle only there."""
    beside = opening().view.neighbours(corner)[0]
    me = Seat(roads=f"{corner}-{beside}", hand=SETTLEMENT, **pieces)
    table = position(me, dokkaebi_at=0)
    table.game.state.open_corners = 1 << corner
    decision = table.decision(level)
    assert decision.move == f"settle {corner}"
    return decision.why.full().args["figure"]


@pytest.mark.parametrize(
    ("corner", "pips"), [(12, 5 + 3 + 4), (22, 3 + 2 + 4), (0, 5), (18, 4 + 3)]
)
def test_mid_values_a_corner_at_its_pips_whatever_the_duplicates_naru_or_dokkaebi(corner, pips):
    assert value("mid", corner, settlements=[40]) == pips


def test_hard_values_a_new_resource_at_three_times_its_pips_and_a_known_one_at_two():
    assert value("hard", 12) == 3 * 5 + 3 * 3 + 3 * 4
    assert value("hard", 12, settlements=[51]) == 3 * 5 + 3 * 3 + 2 * 4


def test_hard_counts_only_the_better_of_two_tiles_of_a_resource_as_new():
    assert value("hard", 22) == 3 * 4 + 2 * 3 + 3 * 2  # tangerine 9 and 4, horsehair 11


@pytest.mark.parametrize(
    ("corner", "pieces", "expected"),
    [
        (0, {}, 3 * 5 + 4),  # the clay Naru, on 5 pips of clay
        (47, {}, 3 * 1),  # the basalt Naru, on 1 pip of basalt
        (47, {"settlements": [30]}, 2 * 1),  # 3 pips in all
        (47, {"cities": [30]}, 2 * 1 + 4),  # 5 pips in all
        (5, {}, 3 * 2 + 3 * 5),  # a 3:1 Naru
    ],
)
def test_hard_adds_four_for_a_naru_whose_resource_would_make_five_pips(corner, pieces, expected):
    assert value("hard", corner, **pieces) == expected


def test_the_opening_takes_the_corner_of_highest_value_and_on_a_tie_the_lowest():
    table = opening()
    assert (table.choice("mid"), table.choice("hard")) == ("settle 12", "settle 12")
    assert table.play("settle 12", "road 12-17").choice("mid") == "settle 14"  # as good as 34


def test_mid_takes_the_first_legal_edge():
    assert opening().play("settle 12").choice("mid") == "road 7-12"
    assert position(Seat([40, 13], hand=ROAD), Seat(roads="8-13")).choice("mid") == "road 9-13"


def road(*seats):
    decision = position(*seats).decision("hard")
    return str(decision.move), decision.why.full().args["figure"]


def test_hard_values_an_edge_at_the_best_open_corner_one_free_edge_beyond_it():
    # From 0-4 it sees corner 8, with clay 6 that it has, and new basalt 5 and lumber 3.
    assert road(Seat([0], hand=ROAD)) == ("road 0-4", 2 * 5 + 3 * 4 + 3 * 2)
    # With that way taken, 0-3 leads to corner 7, with clay 6 and new tangerine 4.
    assert road(Seat([0], hand=ROAD), Seat(roads="4-8")) == ("road 0-3", 2 * 5 + 3 * 3)


def test_hard_values_an_edge_at_twice_its_open_new_end():
    assert road(Seat([0], roads="0-4", hand=ROAD)) == ("road 4-8", 2 * 28)


def test_hard_sees_nothing_beyond_a_building_and_then_takes_the_first_edge():
    me = Seat([0], roads="3-0-4", hand=ROAD)
    assert road(me, Seat([1, 7, 8])) == ("road 1-4", 0)


both = pytest.mark.parametrize("level", ["mid", "hard"])


@both
@pytest.mark.parametrize(
    ("own", "rival", "tile"),
    [
        (Seat(), Seat([0, 41]), 0),  # 5 pips against 4
        (Seat(), Seat([0], cities=[21]), 0),  # 5 against 2 x 2
        (Seat(), Seat([0], cities=[41]), 14),  # 5 against 2 x 4
        (Seat([3]), Seat([21], cities=[4]), 1),  # its own settlement cancels a city
        (Seat(cities=[3]), Seat(cities=[4, 12]), 4),  # and its own city cancels two
        (Seat(), Seat([2, 0]), 0),  # a tie
        (Seat([0]), Seat(), 1),  # nothing to gain
    ],
)
def test_the_dokkaebi_goes_to_the_tile_of_highest_score(level, own, rival, tile):
    assert position(own, rival, phase="dokkaebi").choice(level) == f"dokkaebi {tile}"


@both
def test_the_dokkaebi_leaves_its_tile_even_if_that_scores_highest(level):
    table = position(Seat(), Seat([21], cities=[0]), phase="dokkaebi", dokkaebi_at=0)
    assert table.choice(level) == "dokkaebi 7"


@both
@pytest.mark.parametrize(("third", "victim"), [("3 basalt", 2), ("2 basalt", 1)])
def test_the_victim_holds_the_most_resource_cards_of_those_there(level, third, victim):
    rivals = (
        Seat([0], hand="2 clay", cards="3 general"),
        Seat([7], hand=third),
        Seat(hand="7 lumber"),
    )
    assert position(Seat(), *rivals, phase="dokkaebi").choice(level) == f"dokkaebi 0 {victim}"
