import pytest

from tests.tamna.positions import NORTH_COAST, Seat, all_but, position

PRICE = "horsehair, tangerine, basalt"


def test_the_deck_holds_25_cards_and_sells_while_it_lasts():
    table = position(Seat(hand="19 horsehair, 19 tangerine, 19 basalt"))
    table.play(*["buy"] * 19)
    player = table.game.state.players[0]
    player.hand, table.game.state.bank = table.game.state.bank, player.hand
    table.play(*["buy"] * 6)
    assert table.cards() == "14 general, 5 point, 2 plenty, 2 monopoly, 2 roads"
    assert table.legal("buy") == []
    assert table.refusal("buy") == "No development cards are left."


def test_a_card_is_not_played_on_the_turn_it_was_bought():
    table = position(Seat(hand=PRICE)).play("buy = general")
    assert table.legal() == ["end"]
    assert table.refusal("general") == "A card cannot be played on the turn it was bought."
    assert "general" in table.pass_turns(2).legal()


def test_an_older_general_is_playable_beside_a_new_one():
    table = position(Seat(hand=PRICE, cards="general")).play("buy = general", "general")
    assert (table.cards(), table.view.generals(0)) == ("general", 1)


def test_one_card_is_played_each_turn_before_or_after_the_roll():
    table = position(Seat(cards="general, 2 monopoly"), phase="roll")
    table.play("monopoly clay", "roll = 1 1")
    assert table.legal() == ["end"]
    assert table.refusal("general") == "Only one development card may be played each turn."
    assert table.pass_turns(2).play("monopoly clay").cards() == "general"


@pytest.mark.parametrize("move", ["general", "plenty clay clay", "monopoly clay", "roads"])
def test_a_card_must_be_held_and_played_in_ones_own_turn(move):
    table = position(Seat(), Seat(settlements=[0], cards="general, plenty, monopoly, roads"))
    assert table.refusal(move).startswith("You hold no ")
    assert "not your move" in table.refusal(move, seat=1)


def test_no_card_is_played_in_the_middle_of_a_seven():
    table = position(Seat(hand="8 clay", cards="general"), phase="roll").play("roll = 3 4")
    assert table.refusal("general") == "Half of the hand must be discarded first."
    table.play("discard clay clay clay clay")
    assert table.refusal("general") == "The Dokkaebi must be moved first."


@pytest.mark.parametrize("phase", ["roll", "main"])
def test_a_general_moves_the_dokkaebi_and_steals_with_no_discards(phase):
    table = position(Seat(cards="general"), Seat(settlements=[0], hand="9 clay"), phase=phase)
    table.play("general", "dokkaebi 0 1")
    assert (table.hand(0), table.hand(1), table.view.phase) == ("clay", "8 clay", phase)


def test_with_the_dokkaebi_off_a_general_still_counts_toward_greatest_force():
    table = position(Seat(cards="general", generals=2), dokkaebi=False).play("general")
    assert (table.view.phase, table.view.greatest_force) == ("main", 0)


def test_year_of_plenty_takes_any_two_cards():
    table = position(Seat(cards="plenty"))
    assert len(table.legal("plenty")) == 15
    assert "takes two cards" in table.refusal("plenty clay")
    assert table.play("plenty basalt basalt").hand() == "2 basalt"


def test_year_of_plenty_takes_only_what_the_bank_has():
    table = position(Seat(cards="plenty"), Seat(hand=all_but("clay, 2 basalt")))
    assert table.legal("plenty") == ["plenty clay basalt", "plenty basalt basalt"]
    assert table.refusal("plenty clay clay") == "The bank is short of clay."


def test_year_of_plenty_takes_one_card_if_the_bank_has_only_one():
    table = position(Seat(cards="plenty"), Seat(hand=all_but("lumber")))
    assert table.legal("plenty") == ["plenty lumber"]
    assert table.play("plenty lumber").hand() == "lumber"


def test_year_of_plenty_is_not_playable_on_an_empty_bank():
    table = position(Seat(cards="plenty"), Seat(hand=all_but("")))
    assert table.legal() == ["end"]
    assert table.refusal("plenty clay clay") == "The bank has no cards to give."


def test_monopoly_takes_all_of_a_resource_from_every_opponent():
    seats = Seat(hand="clay", cards="monopoly"), Seat(hand="3 clay, basalt"), Seat(hand="2 clay")
    table = position(*seats).play("monopoly clay")
    assert [table.hand(seat) for seat in range(3)] == ["6 clay", "basalt", ""]


@pytest.mark.parametrize("phase", ["roll", "main"])
def test_road_building_needs_no_cards_and_its_second_road_may_extend_the_first(phase):
    table = position(Seat(settlements=[12], cards="roads"), phase=phase).play("roads", "road 12-17")
    assert table.refusal("end") == "The free roads must be placed first."
    table.play("road 17-22")
    assert (table.view.roads(0), table.view.phase) == ([(12, 17), (17, 22)], phase)


def test_free_roads_cost_nothing_to_a_player_who_could_pay():
    table = position(Seat(settlements=[12], hand="clay, lumber", cards="roads"))
    assert table.play("roads", "road 12-17", "road 17-22").hand() == "clay, lumber"


def test_road_building_with_one_piece_left_places_one_road():
    table = position(Seat(roads=NORTH_COAST, cards="roads")).play("roads", "road 26-32")
    assert (table.view.phase, table.legal()) == ("main", ["end"])


def test_road_building_with_room_for_one_road_places_one():
    table = position(Seat(settlements=[0], cards="roads"), Seat(roads="0-3, 1-4-8"))
    assert table.play("roads", "road 0-4").view.phase == "main"


@pytest.mark.parametrize(
    "seats",
    [
        [Seat(roads=NORTH_COAST + "-32", cards="roads")],
        [Seat(settlements=[0], cards="roads"), Seat(roads="3-0-4")],
    ],
)
def test_road_building_is_not_playable_without_a_piece_or_room(seats):
    table = position(*seats)
    assert table.legal() == ["end"]
    assert table.refusal("roads") == "There is no road that you could place."


def test_a_point_card_counts_at_once_and_is_never_played():
    table = position(Seat(hand=PRICE)).play("buy = point")
    assert table.points() == 1
    assert table.pass_turns(2).legal() == ["end"]
