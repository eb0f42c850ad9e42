"""The steps of Mid's and Hard's turns, on turns when Mid does not idle."""

import pytest

from tests.tamna.positions import Seat, all_but, position

both = pytest.mark.parametrize("level", ["mid", "hard"])
HUMAN = Seat(human=True)


def kinds(moves):
    return " ".join(move.split()[0] for move in moves)


@both
def test_a_bot_rolls_first_even_with_a_general_in_hand(level):
    assert position(Seat(cards="general"), phase="roll", dokkaebi_at=0).choice(level) == "roll"


@pytest.mark.parametrize(
    ("level", "before", "after"),
    [
        ("mid", "city settle road bank road offer", "end"),
        ("hard", "general city settle road bank road offer", "buy end"),
    ],
)
def test_the_steps_come_in_order_and_start_again_after_every_move(level, before, after):
    hand = "3 clay, 2 lumber, 7 horsehair, 4 tangerine, 4 basalt"
    me = Seat([12], roads="12-17-22", hand=hand, cards="general")
    table = position(me, Seat([29, 21, 38], human=True), dokkaebi=False)
    assert kinds(table.turn_of(level)) == before
    assert kinds(table.play("decline").turn_of(level)) == after


@pytest.mark.parametrize("level", ["easy", "mid", "hard"])
def test_a_bot_that_takes_over_a_seat_places_its_free_roads_first(level):
    table = position(Seat([12], hand="2 tangerine, 3 basalt", cards="roads")).play("roads")
    assert {move.split()[0] for move in table.choices(level, 50)} == {"road"}


@both
def test_a_city_goes_to_the_settlement_with_the_most_pips_and_on_a_tie_the_lowest(level):
    hand = "2 tangerine, 3 basalt"
    assert position(Seat([0, 12, 40], hand=hand)).choice(level) == "city 12"
    assert position(Seat([2, 0], hand=hand)).choice(level) == "city 0"


@both
def test_a_road_is_built_whenever_it_can_be_even_with_a_settlements_cards(level):
    table = position(Seat([12], roads="12-17-22", hand="clay, lumber, horsehair"))
    assert kinds(table.turn_of(level)) == "road end"


@both
@pytest.mark.parametrize(
    ("hand", "rival", "move"),
    [
        ("4 horsehair", "", "bank horsehair clay"),  # the first of the shortfall
        ("4 horsehair", "19 clay", "bank horsehair lumber"),  # that the bank has
        ("4 horsehair", "19 clay, 19 lumber", "end"),
        ("4 horsehair, 5 tangerine", "", "bank tangerine clay"),  # the most plentiful
        ("4 horsehair, 4 tangerine", "", "bank horsehair clay"),  # on a tie, the first
        ("4 clay", "", "end"),  # the road needs one of them
        ("5 clay", "", "bank clay lumber"),
        ("4 horsehair, 6 basalt", "", "bank horsehair tangerine"),  # the city needs three
        ("4 horsehair, 7 basalt", "", "bank basalt tangerine"),
    ],
)
def test_a_bank_trade_takes_the_shortfall_and_pays_with_what_the_goal_spares(
    level, hand, rival, move
):
    assert position(Seat([12], hand=hand), Seat(hand=rival)).choice(level) == move


@both
def test_a_bank_trade_uses_the_bots_own_rate(level):
    assert (
        position(Seat([10], hand="2 horsehair, 3 tangerine")).choice(level) == "bank horsehair clay"
    )


@both
@pytest.mark.parametrize(
    ("hand", "move"),
    [
        ("2 horsehair", "offer horsehair for clay to 1"),
        ("2 horsehair, 3 tangerine", "offer tangerine for clay to 1"),
        ("2 clay, 2 horsehair", "offer clay for lumber to 1"),
        ("2 tangerine, 2 basalt", "offer tangerine for basalt to 1"),  # though the city needs it
        ("tangerine, 2 basalt", "offer basalt for tangerine to 1"),
        ("clay, horsehair", "end"),  # no copy would stay
    ],
)
def test_an_offer_asks_for_the_shortfall_and_pays_with_the_most_plentiful_other(level, hand, move):
    assert position(Seat([12], hand=hand), HUMAN).choice(level) == move


@both
def test_an_offer_goes_to_every_seat_that_a_human_is_playing_and_to_no_bot(level):
    table = position(Seat([12], hand="2 horsehair"), HUMAN, Seat(), HUMAN)
    assert table.choice(level) == "offer horsehair for clay to 1 3"
    assert table.play("resign", seat=1).choice(level) == "offer horsehair for clay to 3"
    assert table.play("away", seat=3).choice(level) == "end"
    assert table.play("return", seat=3).choice(level) == "offer horsehair for clay to 3"


@both
@pytest.mark.parametrize("answer", ["accept", "decline"])
def test_there_is_one_offer_a_turn(level, answer):
    table = position(Seat([12], hand="3 horsehair"), Seat(hand="clay", human=True))
    assert table.play(table.choice(level), answer).choice(level) == "end"
    assert table.pass_turns(2).choice(level).startswith("offer")


@both
def test_there_is_no_offer_with_offers_off(level):
    assert position(Seat([12], hand="2 horsehair"), HUMAN, offers=False).choice(level) == "end"


def test_only_hard_buys_or_plays_development_cards():
    table = position(
        Seat([12], hand="2 horsehair, 2 tangerine, 2 basalt", cards="general"), dokkaebi=False
    )
    assert table.choice("mid") == "end"
    assert table.turn_of("hard") == ["general", "buy", "buy", "end"]


@pytest.mark.parametrize(
    ("cards", "kind"),
    [
        ("roads, general, monopoly, plenty", "plenty"),
        ("roads, general, monopoly", "monopoly"),
        ("roads, general", "general"),
        ("roads, point", "roads"),
    ],
)
def test_hard_plays_the_first_playable_card_and_no_other(cards, kind):
    table = position(Seat([12], cards=cards), Seat(hand="3 basalt"))
    first, *later = kinds(table.turn_of("hard")).split()
    assert first == kind
    assert set(later) <= {"road", "dokkaebi", "end"}


@pytest.mark.parametrize(
    ("hand", "bank", "taken"),
    [
        ("", None, "clay lumber"),
        ("clay", None, "lumber tangerine"),
        ("tangerine, 3 basalt", None, "tangerine tangerine"),  # the list begins afresh
        ("clay, lumber", None, "tangerine basalt"),  # no shortfall
        ("clay, lumber", "clay, lumber, basalt", "clay basalt"),
        ("", "lumber, horsehair, basalt", "lumber basalt"),
        ("", "2 horsehair", "horsehair horsehair"),  # round again
        ("", "horsehair", "horsehair"),
    ],
)
def test_year_of_plenty_takes_the_shortfall_and_then_goes_down_the_list(hand, bank, taken):
    rival = Seat(hand=all_but(f"{hand},{bank}") if bank else "")
    assert (
        position(Seat([12], hand=hand, cards="plenty"), rival).choice("hard") == f"plenty {taken}"
    )


def test_year_of_plenty_takes_the_first_two_of_a_longer_shortfall():
    table = position(Seat([0], cards="plenty"), Seat(roads="3-0-4"))
    assert table.choice("hard") == "plenty tangerine tangerine"


@pytest.mark.parametrize(
    ("hands", "move"),
    [
        (["2 clay, lumber", "lumber, 2 basalt"], "general"),
        (["2 clay, lumber", "clay, 2 basalt"], "monopoly clay"),
        (["3 clay, 2 basalt", "2 basalt"], "monopoly basalt"),
        (["3 basalt", "3 lumber"], "monopoly lumber"),
    ],
)
def test_monopoly_waits_for_the_opponents_to_hold_three_and_names_their_most(hands, move):
    me = Seat(hand="5 horsehair", cards="monopoly, general")
    assert position(me, *[Seat(hand=hand) for hand in hands]).choice("hard") == move


def test_a_card_is_considered_only_before_anything_is_built_or_traded():
    table = position(
        Seat([12], hand="2 clay", cards="monopoly"), Seat(hand="2 clay, lumber", human=True)
    )
    assert table.turn_of("hard") == ["offer clay for lumber to 1"]
    assert kinds(table.play("accept").turn_of("hard")) == "road end"  # though the rival has 3 clay


def test_a_general_follows_a_seven_and_a_new_one_waits_a_turn():
    table = position(Seat([12], hand="horsehair, tangerine, basalt"))
    assert table.play("buy = general").choice("hard") == "end"
    table.pass_turns().play("end", "roll = 3 4")
    assert kinds(table.turn_of("hard")) == "dokkaebi general dokkaebi end"
