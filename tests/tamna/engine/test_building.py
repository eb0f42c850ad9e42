import pytest

import emptychair
from tests.tamna.positions import NORTH_COAST, Seat, position

ROAD = "clay, lumber"
SETTLEMENT = "clay, lumber, horsehair, tangerine"
CITY = "2 tangerine, 3 basalt"


@pytest.mark.parametrize(
    ("move", "cost", "points"),
    [
        ("road 8-12", ROAD, 1),
        ("settle 22", SETTLEMENT, 2),
        ("city 12", CITY, 2),
        ("buy = general", "horsehair, tangerine, basalt", 1),
    ],
)
def test_each_build_pays_its_cost_to_the_bank(move, cost, points):
    table = position(Seat(settlements=[12], roads="12-17-22", hand=cost)).play(move)
    assert (table.hand(), set(table.view.bank.values()), table.points()) == ("", {19}, points)


@pytest.mark.parametrize(
    ("move", "lacking"),
    [
        ("road 8-12", "lumber"),
        ("settle 22", "lumber, horsehair"),
        ("city 12", "tangerine, basalt \u00d72"),
        ("buy", "horsehair"),
    ],
)
def test_a_build_that_cannot_be_paid_for_says_what_is_missing(move, lacking):
    table = position(Seat(settlements=[12], roads="12-17-22", hand="clay, tangerine, basalt"))
    assert table.legal() == ["end"]
    assert table.refusal(move) == f"You are short of {lacking}."


def test_a_road_takes_a_free_edge_that_joins_an_own_building_or_road():
    table = position(Seat(settlements=[12], roads="12-17", hand=ROAD), Seat(roads="17-23"))
    assert table.legal("road") == ["road 7-12", "road 8-12", "road 17-22"]
    assert table.refusal("road 17-23") == "There is already a road at 17-23."
    assert table.refusal("road 0-4") == "A road must join one of your roads or buildings."


def test_a_road_is_not_extended_past_a_settlement_built_at_its_tip():
    builder = Seat(roads="28-22", hand=SETTLEMENT)
    table = position(builder, Seat(settlements=[12], roads="12-17-22", hand=ROAD))
    table.play("settle 22").pass_turns()
    assert table.refusal("road 16-22") == "A road cannot be extended past an opponent's building."
    assert table.legal("road") == ["road 7-12", "road 8-12", "road 17-23"]


def test_a_road_may_end_at_an_opponents_building_but_go_no_further():
    me = Seat(settlements=[12], roads="12-17", hand="2 clay, 2 lumber")
    table = position(me, Seat(settlements=[22])).play("road 17-22")
    assert "past an opponent's building" in table.refusal("road 22-28")


def test_a_settlement_stands_on_an_own_road_two_edges_from_every_building():
    me = Seat(settlements=[12], roads="12-17-22, 17-23", hand=SETTLEMENT)
    table = position(me, Seat(settlements=[29], roads="29-35-40"))
    assert table.legal("settle") == ["settle 22"]
    assert "only one edge" in table.refusal("settle 17")
    assert "only one edge" in table.refusal("settle 23")
    assert table.refusal("settle 40") == "A settlement must stand on one of your roads."


def test_a_city_replaces_an_own_settlement():
    table = position(Seat(settlements=[12], cities=[0], hand=CITY), Seat(settlements=[40]))
    assert table.legal("city") == ["city 12"]
    for corner in (0, 40, 22):
        assert f"no settlement at corner {corner}" in table.refusal(f"city {corner}")
    table.play("city 12")
    assert (table.view.settlements(0), table.view.cities(0)) == ([], [0, 12])


def test_trades_and_builds_come_in_any_order_and_number():
    table = position(Seat(settlements=[12], hand="6 clay, lumber"))
    table.play("road 12-17", "bank clay lumber", "road 17-22")
    assert table.view.roads(0) == [(12, 17), (17, 22)]


OUT_OF_PIECES = [
    (Seat(roads=NORTH_COAST + "-32", hand=ROAD), "road 32-37", "road"),
    (Seat(settlements=[0, 1, 2, 12, 13], roads="12-17-22", hand=SETTLEMENT), "settle 22", "settle"),
    (Seat(settlements=[12], cities=[0, 1, 2, 13], hand=CITY), "city 12", "city"),
]


@pytest.mark.parametrize(("seat", "move", "kind"), OUT_OF_PIECES)
def test_a_player_has_fifteen_roads_five_settlements_and_four_cities(seat, move, kind):
    table = position(seat, target=15)
    assert table.legal(kind) == []
    assert "pieces left" in table.refusal(move)


@pytest.mark.parametrize(("seat", "move", "kind"), OUT_OF_PIECES)
def test_unlimited_pieces_never_run_out(seat, move, kind):
    table = position(seat, target=15, unlimited_pieces=True)
    assert move in table.legal(kind)
    assert table.play(move).hand() == ""


def test_an_upgrade_frees_the_settlement_piece():
    hand = "clay, lumber, horsehair, 3 tangerine, 3 basalt"
    table = position(Seat(settlements=[0, 1, 2, 12, 13], roads="12-17-22", hand=hand))
    assert table.play("city 0", "settle 22").points() == 7


def test_a_build_or_bank_trade_can_be_undone_by_its_maker_but_a_draw_cannot():
    table = position(Seat(settlements=[12], hand="5 clay, lumber, tangerine, basalt"))
    for move, undoable in [("road 12-17", True), ("bank clay horsehair", True), ("buy", False)]:
        assert table.play(move).game.can_undo(0) == undoable
        assert not table.game.can_undo(1)


def test_a_refused_move_does_not_let_another_seat_build_out_of_turn():
    table = position(Seat(settlements=[12], hand=ROAD), Seat(settlements=[45], hand=ROAD))
    assert table.legal(seat=1) == []
    for seat, move in [(0, "road 0-4"), (1, "road 8-12")]:
        with pytest.raises(emptychair.IllegalMoveError):
            table.play(move, seat=seat)
