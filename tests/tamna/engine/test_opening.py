import pytest

from tests.tamna.positions import opening


@pytest.mark.parametrize("order", [[0, 1, 1, 0], [0, 1, 2, 2, 1, 0], [0, 1, 2, 3, 3, 2, 1, 0]])
def test_seats_place_a_settlement_and_a_road_in_snake_order(order):
    table = opening(len(order) // 2)
    for seat in order:
        for kind in ("settle", "road"):
            assert table.game.to_move == [seat]
            assert table.legal() == table.legal(kind)
            assert table.view.turn == 0
            table.play(table.legal()[0])
    assert (table.game.to_move, table.legal(), table.view.turn) == ([0], ["roll"], 1)


def test_the_first_settlement_may_stand_anywhere():
    assert opening().legal() == [f"settle {corner}" for corner in range(54)]


def test_no_building_stands_on_another_or_one_edge_from_it():
    table = opening().play("settle 12", "road 12-17")
    assert table.refusal("settle 12") == "There is already a building at corner 12."
    for corner in (7, 8, 17):
        assert "only one edge from a building" in table.refusal(f"settle {corner}")
    assert len(table.legal()) == 50


def test_the_road_touches_the_settlement_just_placed():
    table = opening(2).play("settle 0", "road 0-4", "settle 12", "road 12-17", "settle 40")
    assert table.legal() == ["road 35-40", "road 40-44", "road 40-45"]
    assert table.refusal("road 17-22") == "The road must touch the settlement just placed."
    assert table.refusal("road 8-12") == "The road must touch the settlement just placed."


def test_only_the_second_settlement_pays_a_card_for_each_producing_tile():
    table = opening(2).play("settle 40", "road 40-44", "settle 13", "road 13-18")
    assert (table.hand(0), table.hand(1)) == ("", "")
    table.play("settle 12", "road 12-17", "settle 24", "road 24-30")
    assert table.hand(1) == "clay, tangerine, basalt"
    assert table.hand(0) == "clay, basalt"  # its third tile is barren
    assert table.view.bank["clay"] == 17


def test_nothing_else_happens_in_the_opening():
    table = opening()
    assert table.refusal("roll") == "A settlement must be placed first."
    assert table.refusal("road 0-4") == "A settlement must be placed first."
    assert table.play("settle 0").refusal("settle 12") == "The new settlement needs its road first."
