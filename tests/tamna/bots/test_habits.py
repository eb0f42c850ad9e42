"""What is the same at every level: discarding, the cheapest goal and answering offers."""

import pytest

import emptychair
from tests.tamna.positions import NORTH_COAST, Seat, position

LEVELS = ["easy", "mid", "hard"]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("hand", "discard"),
    [
        ("clay, 7 basalt", "basalt basalt basalt basalt"),
        ("3 clay, 2 lumber, 4 basalt", "clay clay basalt basalt"),
        (
            "2 clay, 2 lumber, 2 horsehair, 2 tangerine, 2 basalt",
            "clay lumber horsehair tangerine basalt",
        ),
    ],
)
def test_a_bot_discards_its_most_plentiful_resource_counting_afresh(level, hand, discard):
    table = position(Seat(hand=hand), phase="roll").play("roll = 3 4")
    assert table.choice(level) == f"discard {discard}"


def answer(level, bot, offer):
    rich = Seat(hand="5 clay, 5 lumber, 5 horsehair, 5 tangerine, 5 basalt", human=True)
    return position(rich, bot, target=15).play(f"offer {offer}").decision(level)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("hand", "offer", "move", "why"),
    [
        ("2 tangerine, 3 basalt", "clay for tangerine", "accept", "It could pay"),
        ("2 tangerine, 2 basalt", "clay for basalt", "decline", "in its shortfall"),
        ("clay, 2 horsehair", "clay for horsehair", "decline", "already held enough"),
        ("3 horsehair", "basalt for horsehair horsehair", "decline", "never trades for fewer"),
        ("3 horsehair", "basalt for lumber", "decline", "could not pay"),
        ("3 horsehair", "basalt basalt for horsehair horsehair", "accept", "It could pay"),
        ("clay, 2 horsehair", "clay basalt for horsehair", "accept", "It could pay"),
    ],
)
def test_a_bot_accepts_exactly_when_all_four_conditions_hold(level, hand, offer, move, why):
    decision = answer(level, Seat(settlements=[12], hand=hand), offer)
    assert decision.move == move
    assert why in str(decision.why)


@pytest.mark.parametrize(
    ("resource", "enough", "price"),
    [
        ("basalt", 3, "horsehair"),
        ("tangerine", 2, "horsehair"),
        ("clay", 1, "horsehair"),
        ("lumber", 1, "horsehair"),
        ("horsehair", 1, "clay"),
    ],
)
def test_a_card_is_useful_until_the_bot_holds_enough(resource, enough, price):
    for held, move in [(enough - 1, "accept"), (enough, "decline")]:
        bot = Seat(hand=f"{held} {resource}, {price}")
        assert answer("mid", bot, f"{resource} for {price}").move == move


def goal(**seat):
    """Return the goal of a bot that is about to pay the bank."""
    why = position(Seat(**seat), target=15).decision("hard").why.full()
    return why.args.get("goal"), " ".join(why.args.get("cards", []))


def test_the_goal_is_the_build_that_lacks_the_fewest_cards():
    pieces = {"settlements": [12], "roads": "12-17-22"}
    assert goal(**pieces, hand="4 horsehair") == ("road", "clay lumber")
    assert goal(**pieces, hand="4 horsehair, tangerine, 3 basalt") == ("city", "tangerine")


def test_a_tie_of_goals_goes_to_city_then_settlement_then_road():
    pieces = {"settlements": [12], "roads": "12-17-22"}
    assert goal(**pieces, hand="5 horsehair, tangerine, 2 basalt")[0] == "city"
    assert goal(**pieces, hand="5 horsehair, tangerine")[0] == "settlement"


def test_a_goal_needs_a_legal_place_and_a_piece():
    assert goal(settlements=[12], hand="5 horsehair, tangerine")[0] == "road"
    assert goal(cities=[12], hand="4 horsehair, tangerine, 2 basalt, clay")[0] == "road"
    assert goal(settlements=[12], cities=[0, 1, 2, 13], hand="tangerine, 7 basalt")[0] == "road"
    assert goal(roads=NORTH_COAST + "-32", hand="4 basalt")[0] == "settlement"


def test_with_no_goal_nothing_is_guarded_or_traded_for():
    assert goal(hand="5 basalt") == (None, "")
    assert answer("hard", Seat(hand="2 tangerine, 2 basalt"), "clay for basalt").move == "accept"


def test_the_lowest_willing_seat_takes_an_open_offer():
    table = position(Seat(hand="clay"), Seat(), Seat(hand="basalt"), Seat(hand="basalt"))
    table.play("offer clay for basalt")
    while table.view.offer:
        table.play(table.choice("mid"))
    assert [table.hand(seat) for seat in range(4)] == ["basalt", "", "clay", "basalt"]


@pytest.mark.parametrize(("card", "move"), [("basalt", "accept"), ("horsehair", "decline")])
def test_a_counter_is_answered_by_the_same_rule(card, move):
    table = position(Seat([12], hand="2 horsehair, tangerine"), Seat(hand=card, human=True))
    table.play("offer horsehair for clay", f"offer {card} for tangerine")
    assert table.choice("hard") == move


@pytest.mark.parametrize("level", [*LEVELS, "random"])
@pytest.mark.parametrize("seat", [1, None])
def test_a_bot_that_is_not_to_move_says_so(level, seat):
    with pytest.raises(emptychair.IllegalMoveError):
        emptychair.new_bot("tamna", level, seed=0).decide(position(Seat()).game.view(seat))
