import random

import pytest

from emptychair.tamna.engine.geometry import EDGE_NAMES
from tests.tamna.positions import NORTH_COAST, SOUTH_COAST, Seat, coast, position
from tests.tamna.recount import Recount

ROAD = "clay, lumber"
SETTLEMENT = "clay, lumber, horsehair, tangerine"


def lengths(table):
    return [table.view.route_length(seat) for seat in range(table.game.seats)]


def test_longest_route_takes_five_roads_and_is_worth_two_points():
    table = position(Seat(roads="21-16-11-7-3", hand=ROAD))
    assert (table.view.longest_route, table.points()) == (None, 0)
    table.play("road 0-3")
    assert (table.view.longest_route, table.points()) == (0, 2)


@pytest.mark.parametrize(
    ("roads", "length"),
    [
        ("12-17-22-28, 17-23-29", 4),  # a fork
        ("0-4-8-12-7-3-0", 6),  # a ring
        ("0-4-8-12-7-3-0, 4-1-5-9-13-8", 11),  # two rings that share a road
        ("0-4-8, 40-44-48-51", 3),  # two stretches
    ],
)
def test_a_route_is_one_trail_that_uses_no_road_twice(roads, length):
    assert position(Seat(roads=roads)).view.route_length(0) == length


@pytest.mark.parametrize("seed", range(6))
def test_a_dense_network_of_unlimited_roads_measures_as_a_plain_recount(seed):
    chance = random.Random(seed)
    roads = ", ".join(chance.sample(EDGE_NAMES[:48], 40))
    table = position(Seat(roads=roads), Seat(settlements=[seed]), unlimited_pieces=True)
    assert table.view.route_length(0) == Recount(table.view).route_length(0) > 15
    table.game.state.put_settlement(table.game.state.players[1], 18)
    assert table.view.route_length(0) == Recount(table.view).route_length(0)


def test_a_route_passes_through_its_owners_buildings():
    assert position(Seat(cities=[7], roads="21-16-11-7-3-0")).view.route_length(0) == 5


def test_nine_roads_between_two_opposing_settlements_count_nine():
    table = position(Seat(roads="21-16-11-7-3-0-4-1-5-2"), Seat(settlements=[21, 2]))
    assert table.view.route_length(0) == 9


def test_a_rival_must_be_strictly_longer():
    table = position(
        Seat(roads="32-37-42-46-50", hand="2 clay, 2 lumber"), Seat(roads="21-16-11-7-3-0")
    )
    assert (lengths(table.play("road 50-53")), table.view.longest_route) == ([5, 5], 1)
    assert table.play("road 49-53").view.longest_route == 0
    assert (table.points(0), table.points(1)) == (2, 0)


def test_five_roads_cut_into_three_and_two_leave_the_award_unheld():
    table = position(Seat(roads="12-7", hand=SETTLEMENT), Seat(roads="21-16-11-7-3-0"))
    table.play("settle 7")
    assert (table.view.route_length(1), table.view.longest_route, table.points(1)) == (3, None, 0)


def cut(holder, *rivals):
    """Have seat 0 settle at corner 7, which takes three roads off seat 1's route."""
    seats = [Seat(roads=coast(NORTH_COAST, holder)), *[Seat(roads=roads) for roads in rivals]]
    table = position(Seat(roads="12-7", hand=SETTLEMENT), *seats)
    assert table.view.longest_route == 1
    return table.play("settle 7")


def test_a_cut_hands_the_points_at_once_to_a_sole_leader():
    table = cut(7, coast(SOUTH_COAST, 5))
    assert (lengths(table), table.view.longest_route) == ([1, 4, 5], 2)
    assert (table.points(1), table.points(2)) == (0, 2)


def test_a_cut_holder_keeps_the_award_if_still_five_and_unbeaten():
    table = cut(8, coast(SOUTH_COAST, 5))
    assert (lengths(table), table.view.longest_route) == ([1, 5, 5], 1)


def test_a_cut_holder_of_five_loses_to_a_longer_route():
    assert cut(8, coast(SOUTH_COAST, 6)).view.longest_route == 2


def test_a_tie_after_a_cut_leaves_the_award_unheld_until_one_leads():
    table = cut(7, coast(SOUTH_COAST, 5), "18-24-30-35-29-23")
    assert (lengths(table), table.view.longest_route) == ([1, 4, 5, 5], None)
    state = table.game.state
    state.players[2].hand, state.bank = 0x0101, state.bank - 0x0101  # a clay and a lumber
    assert table.pass_turns(2).play("road 49-53").view.longest_route == 2


def test_a_ring_with_a_tail_counts_seven_and_six_once_settled_opposite_the_tail():
    table = position(Seat(roads="7-11", hand=SETTLEMENT), Seat(roads="1-4-8-12-7-3-0-4"))
    assert table.view.route_length(1) == 7
    assert table.play("settle 7").view.route_length(1) == 6


def test_a_road_built_into_an_opponents_settlement_joins_nothing_beyond_it():
    table = position(Seat(roads="21-16-11, 7-3-0-4", hand=ROAD), Seat(settlements=[7]))
    assert table.play("road 7-11").view.route_length(0) == 3


def test_free_roads_that_join_two_stretches_win_the_award_at_once():
    table = position(Seat(roads="21-16-11, 7-3-0", cards="roads")).play("roads", "road 7-11")
    assert (table.view.longest_route, table.view.phase) == (0, "free_road")


def test_greatest_force_takes_three_generals_and_is_worth_two_points():
    table = position(Seat(cards="2 general", generals=1), dokkaebi=False).play("general")
    assert (table.view.greatest_force, table.points()) == (None, 0)
    table.pass_turns(2).play("general")
    assert (table.view.greatest_force, table.points()) == (0, 2)


def test_a_rival_needs_strictly_more_generals():
    table = position(Seat(cards="2 general", generals=2), Seat(generals=3), dokkaebi=False)
    assert table.play("general").view.greatest_force == 1
    assert table.pass_turns(2).play("general").view.greatest_force == 0
    assert (table.points(0), table.points(1)) == (2, 0)
