import pytest

from emptychair import Result
from tests.tamna.positions import NORTH_COAST, SOUTH_COAST, Seat, coast, position

CITY = "2 tangerine, 3 basalt"
SIX_POINTS = [13, 14, 22]  # as cities


@pytest.mark.parametrize("target", [8, 10, 12, 15])
def test_the_first_to_the_target_wins_at_once(target):
    corners = [0, 1, 2, 12, 13, 14, 22, 23, 24, 25, 33, 34, 35, 36][: target - 2]
    me = Seat(settlements=corners, hand="4 tangerine, 6 basalt")
    table = position(me, target=target, unlimited_pieces=True)
    assert table.play("city 0").game.result is None
    assert table.play("city 1").game.result == Result("target", [0], [target, 0], turns=1)


def test_nobody_moves_once_the_game_is_over():
    table = position(Seat(settlements=[0], cities=SIX_POINTS, hand=CITY)).play("city 0")
    assert (table.game.to_move, table.legal(seat=0), table.view.phase) == ([], [], "over")
    assert "over" in table.refusal("end")


@pytest.mark.parametrize(
    ("seat", "moves"),
    [
        (Seat([0], SIX_POINTS, hand="horsehair, tangerine, basalt"), ["buy = point"]),
        (Seat([], SIX_POINTS, cards="general", generals=2), ["general"]),
        (Seat([], SIX_POINTS, roads=coast(SOUTH_COAST, 4), cards="roads"), ["roads", "road 50-53"]),
    ],
)
def test_a_card_wins_without_waiting_for_the_rest_of_its_effect(seat, moves):
    assert position(seat).play(*moves).game.result.winners == [0]


def gift_of_the_route(**cutter):
    """Seat 0 cuts seat 1's route, which lifts seat 2 to eight points out of turn."""
    return position(
        Seat(roads="12-7", hand="clay, lumber, horsehair, tangerine", **cutter),
        Seat(roads=coast(NORTH_COAST, 7)),
        Seat(cities=SIX_POINTS, roads=coast(SOUTH_COAST, 5)),
    ).play("settle 7")


def test_points_gained_out_of_turn_win_at_the_very_start_of_ones_own():
    table = gift_of_the_route().pass_turns()
    assert (table.points(2), table.game.result) == (8, None)
    assert table.play("end").game.result == Result("target", [2], [1, 0, 8], turns=3)


def test_the_player_whose_turn_it_is_wins_alone_beside_an_equal_score():
    result = gift_of_the_route(settlements=[29], cities=[24, 25, 40]).game.result
    assert (result.winners, result.scores) == ([0], [8, 0, 8])


def test_a_hundred_turns_with_nothing_built_or_bought_end_the_game():
    table = position(Seat(settlements=[0]), Seat(cards="2 point")).pass_turns(99)
    assert table.game.result is None
    assert table.play("end").game.result == Result("stalemate", [1], [1, 2], turns=100)


def test_a_stalemate_is_shared_on_a_tie():
    table = position(Seat(settlements=[0]), Seat(), Seat(settlements=[1]))
    assert table.pass_turns(99).play("end").game.result.winners == [0, 2]


@pytest.mark.parametrize(
    ("moves", "turns"),
    [
        (["road 0-4"], 101),
        (["buy = general"], 101),
        (["roads", "road 0-4", "road 4-8"], 101),
        (["bank clay basalt"], 100),
        (["offer clay for lumber", "accept"], 100),
        (["monopoly clay"], 100),
    ],
)
def test_only_building_or_buying_holds_off_a_stalemate(moves, turns):
    me = Seat([0], hand="2 clay, lumber, horsehair, tangerine, basalt", cards="monopoly, roads")
    table = position(me, Seat(hand="lumber")).play(*moves)
    assert table.pass_turns(turns - 1).play("end").game.result.turns == turns


def test_someone_who_resigns_loses_even_if_the_seat_reaches_the_target():
    leader = Seat(settlements=[0], cities=SIX_POINTS, hand=CITY, human=True)
    table = position(leader, Seat(human=True), Seat(settlements=[40])).play("resign")
    assert (table.game.result, table.view.humans) == (None, [1])
    assert table.play("city 0").game.result == Result("target", [2], [8, 0, 1], turns=1)


def test_the_game_is_abandoned_when_every_human_has_resigned():
    table = position(Seat(human=True), Seat(), Seat(human=True)).play("resign", seat=2)
    assert table.play("resign").game.result == Result("abandoned", [], [0, 0, 0], turns=1)
    assert table.view.to_json()["phase"] == "over"
