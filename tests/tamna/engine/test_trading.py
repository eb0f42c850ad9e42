import pytest

from tests.tamna.positions import Seat, position


@pytest.mark.parametrize(
    ("corners", "left"),
    [([12], 0), ([1], 1), ([5], 1), ([0], 2), ([3], 2), ([0, 1], 2), ([1, 0], 2), ([10], 0)],
)
def test_the_bank_asks_four_or_the_best_rate_of_a_matching_naru(corners, left):
    table = position(Seat(settlements=corners, hand="4 clay")).play("bank clay basalt")
    hand = table.game.view(0).hand
    assert (hand["clay"], hand["basalt"], table.view.bank["clay"]) == (left, 1, 19 - left)


def test_a_naru_needs_a_building_and_serves_as_soon_as_it_has_one():
    table = position(Seat(roads="0-4", hand="3 clay, lumber, horsehair, tangerine"))
    assert table.refusal("bank clay basalt") == "You are short of clay."
    assert table.play("settle 0", "bank clay basalt").hand() == "basalt"


def test_the_bank_gives_only_another_resource_that_it_has():
    table = position(Seat(hand="4 clay"), Seat(hand="19 basalt"))
    assert table.legal("bank") == ["bank clay lumber", "bank clay horsehair", "bank clay tangerine"]
    assert table.refusal("bank clay basalt") == "The bank is short of basalt."


def market(**options):
    hands = ["2 clay, horsehair", "lumber", "basalt, tangerine", "basalt"]
    return position(*[Seat(hand=hand) for hand in hands], **options)


def test_an_open_offer_asks_every_other_seat_whether_or_not_it_could_pay():
    table = market().play("offer clay clay for basalt")
    assert table.game.to_move == [1, 2, 3]
    assert table.legal(seat=1) == ["decline"]
    assert table.legal(seat=2) == ["accept", "decline"]
    assert table.legal(seat=0) == ["withdraw"]


def test_the_first_acceptance_makes_the_trade():
    table = market().play("offer clay clay for basalt").play("accept", seat=3)
    assert (table.hand(0), table.hand(3)) == ("horsehair, basalt", "2 clay")
    assert (table.game.to_move, table.view.offer) == ([0], None)
    assert "not your move" in table.refusal("accept", seat=2)


def test_an_addressed_offer_asks_only_its_seats():
    table = market().play("offer clay for basalt to 1 3")
    assert table.game.to_move == [1, 3]
    for move in ("accept", "decline", "offer basalt for clay"):
        assert "not your move" in table.refusal(move, seat=2)


def test_an_offer_ends_when_all_have_declined_and_a_seat_answers_once():
    table = market().play("offer clay for basalt").play("decline", seat=2)
    assert "not your move" in table.refusal("accept", seat=2)
    table.play("decline", "decline")
    assert (table.view.phase, table.hand(0)) == ("main", "2 clay, horsehair")


def test_the_turn_waits_for_the_offer_but_its_proposer_may_withdraw():
    table = market().play("offer clay for basalt")
    for move in ("end", "offer clay for lumber", "accept", "decline"):
        assert "not your move" in table.refusal(move, seat=0)
    assert table.refusal("end", seat=1) == "The offer must be answered first."
    assert table.refusal("withdraw", seat=1) == "You have no offer to withdraw."
    assert table.play("withdraw", seat=0).game.to_move == [0]


def test_a_counter_goes_to_the_proposer_who_may_accept_it():
    table = market().play("offer clay for basalt").play("offer basalt for clay clay", seat=2)
    assert (table.game.to_move, table.view.offer["proposer"]) == ([0], 2)
    table.play("accept")
    assert (table.hand(0), table.hand(2)) == ("horsehair, basalt", "2 clay, tangerine")
    assert (table.view.current, table.view.phase) == (0, "main")


@pytest.mark.parametrize(("seat", "move"), [(0, "decline"), (2, "withdraw")])
def test_a_counter_replaces_the_offer_for_good(seat, move):
    table = market().play("offer clay for basalt").play("offer basalt for horsehair", seat=2)
    assert "not your move" in table.refusal("accept", seat=3)
    table.play(move, seat=seat)
    assert (table.game.to_move, table.view.offer) == ([0], None)


def test_a_counter_can_be_countered_but_not_sent_elsewhere():
    table = market().play("offer clay for basalt")
    assert "to the proposer alone" in table.refusal("offer basalt for lumber to 1", seat=2)
    table.play("offer basalt for horsehair to 0", seat=2).play("offer clay for tangerine")
    assert table.game.to_move == [2]


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("offer for basalt", "must give at least one card"),
        ("offer clay for", "must give at least one card"),
        ("offer horsehair for horsehair", "on both sides"),
        ("offer clay horsehair for horsehair basalt", "on both sides"),
        ("offer clay clay clay for basalt", "short of clay"),
        ("offer clay for basalt to 0 1", "its own proposer"),
        ("accept", "no offer to accept"),
        ("decline", "no offer to decline"),
        ("withdraw", "no offer to withdraw"),
    ],
)
def test_an_unsound_offer_or_answer_is_refused(move, cause):
    assert cause in market().refusal(move)


def test_an_offer_cannot_be_accepted_without_the_cards():
    assert market().play("offer clay for basalt").refusal("accept") == "You are short of basalt."


def test_an_offer_cannot_go_to_an_absent_seat():
    assert "3" in position(Seat(hand="clay")).refusal("offer clay for basalt to 3")


def test_only_the_player_whose_turn_it_is_opens_an_offer():
    assert "not your move" in market().refusal("offer lumber for clay", seat=1)


def test_a_seat_makes_twenty_offers_and_counters_a_turn():
    table = position(Seat(hand="clay"), Seat(hand="basalt"))
    table.play(*["offer clay for basalt", "offer basalt for clay"] * 20)
    assert "at most 20" in table.refusal("offer clay for basalt")
    assert "at most 20" in table.play("decline").refusal("offer clay for basalt")
    table.pass_turns().play("offer basalt for clay", "offer clay for basalt", "accept")
    assert table.hand(0) == "basalt"


def test_with_offers_off_only_the_bank_trades():
    table = position(Seat(hand="4 clay"), offers=False)
    assert table.refusal("offer clay for basalt") == "Trades between players are off in this game."
    assert table.play("bank clay basalt").hand() == "basalt"
