from collections import Counter

import pytest

from tests.tamna.positions import Seat, position


def test_a_roll_pays_one_card_to_a_settlement_and_two_to_a_city():
    table = position(Seat(settlements=[12]), Seat(cities=[0, 43]), phase="roll").play("roll = 2 4")
    assert (table.hand(0), table.hand(1)) == ("clay", "2 clay, 2 lumber")
    assert (table.view.bank["clay"], table.view.bank["lumber"]) == (16, 17)


def test_the_dokkaebis_tile_pays_nothing():
    table = position(Seat(settlements=[12, 43]), phase="roll", dokkaebi_at=0)
    assert table.play("roll = 3 3").hand() == "lumber"


def test_a_resource_that_the_bank_cannot_pay_everyone_goes_to_nobody_but_others_pay():
    first, second = Seat(cities=[12], settlements=[43]), Seat(settlements=[0], hand="17 clay")
    table = position(first, second, phase="roll").play("roll = 3 3")
    assert (table.hand(0), table.hand(1), table.view.bank["clay"]) == ("lumber", "17 clay", 2)


def test_a_sole_claimant_takes_what_the_bank_has_left():
    table = position(Seat(cities=[12, 0]), Seat(hand="16 clay"), phase="roll").play("roll = 3 3")
    assert (table.hand(), table.view.bank["clay"]) == ("3 clay", 0)


def test_the_bank_pays_its_very_last_cards_to_several_claimants():
    table = position(Seat(cities=[12]), Seat(settlements=[0], hand="16 clay"), phase="roll")
    table.play("roll = 3 3")
    assert (table.hand(0), table.hand(1)) == ("2 clay", "17 clay")


def test_a_turn_has_one_roll_and_it_comes_first():
    table = position(Seat(settlements=[12], hand="4 clay, lumber"), phase="roll")
    for move in ("road 12-17", "bank clay basalt", "offer clay for basalt", "end"):
        assert table.refusal(move) == "The dice must be rolled first."
    assert table.play("roll = 1 1").refusal("roll") == "The dice have been rolled this turn."


def test_turns_go_round_in_seat_order():
    table = position(Seat(), Seat(), Seat())
    assert [table.pass_turns().view.current for _ in range(4)] == [1, 2, 0, 1]
    assert table.view.turn == 5


def test_on_a_seven_hands_of_eight_or_more_discard_half_rounded_down_in_any_order():
    seats = Seat(hand="7 clay"), Seat(hand="8 lumber"), Seat(hand="5 clay, 4 basalt")
    table = position(*seats, phase="roll").play("roll = 3 4")
    assert table.game.to_move == [1, 2]
    assert "waiting for" in table.refusal("dokkaebi 0", seat=0)
    table.play("discard clay basalt basalt basalt", seat=2)
    assert (table.game.to_move, table.hand(2)) == ([1], "4 clay, basalt")
    table.play("discard lumber lumber lumber lumber")
    assert (table.game.to_move, table.view.phase, table.view.bank["lumber"]) == (
        [0],
        "dokkaebi",
        15,
    )


def test_development_cards_do_not_count_toward_a_discard():
    table = position(Seat(hand="7 clay", cards="2 point"), phase="roll").play("roll = 3 4")
    assert table.view.phase == "dokkaebi"


def test_a_hand_of_twenty_discards_ten_once():
    table = position(Seat(hand="10 clay, 10 lumber"), phase="roll").play("roll = 3 4")
    table.play("discard" + " clay" * 10)
    assert (table.hand(), table.view.phase) == ("10 lumber", "dokkaebi")
    assert table.refusal("discard" + " lumber" * 5) == "The Dokkaebi must be moved first."


def test_a_discard_is_exactly_half_and_from_the_hand():
    table = position(Seat(hand="6 clay, 2 basalt"), phase="roll").play("roll = 3 4")
    assert set(table.legal()) == {
        "discard clay clay clay clay",
        "discard clay clay clay basalt",
        "discard clay clay basalt basalt",
    }
    assert table.refusal("discard clay clay clay") == "Exactly 4 cards must be discarded."
    assert table.refusal("discard" + " clay" * 5) == "Exactly 4 cards must be discarded."
    assert table.refusal("discard clay clay clay lumber") == "You are short of lumber."


def test_the_dokkaebi_moves_to_any_other_tile():
    table = position(Seat(), phase="dokkaebi", dokkaebi_at=4)
    assert table.legal() == [f"dokkaebi {tile}" for tile in range(19) if tile != 4]
    assert table.refusal("dokkaebi 4") == "The Dokkaebi must move to a different tile."
    assert (table.play("dokkaebi 9").view.dokkaebi, table.view.phase) == (9, "main")


def test_the_thief_must_name_an_opponent_with_cards_and_a_building_there():
    table = position(
        Seat(settlements=[0], hand="clay"),
        Seat(cities=[8], hand="lumber"),
        Seat(settlements=[7]),
        Seat(settlements=[40], hand="basalt"),
        phase="dokkaebi",
    )
    assert [move for move in table.legal() if move.split()[1] == "0"] == ["dokkaebi 0 1"]
    assert "Name whom to rob" in table.refusal("dokkaebi 0")
    for seat in (0, 2, 3):
        assert "Only an opponent with cards and a building" in table.refusal(f"dokkaebi 0 {seat}")
    table.play("dokkaebi 0 1")
    assert (table.hand(0), table.hand(1)) == ("clay, lumber", "")


def test_nobody_is_robbed_where_the_opponents_hold_no_cards():
    table = position(Seat(), Seat(settlements=[0]), phase="dokkaebi").play("dokkaebi 0")
    assert (table.hand(), table.view.history[-1].outcome) == ("", None)


def test_each_of_the_victims_cards_is_as_likely_to_be_stolen():
    table = position(Seat(), Seat(settlements=[0], hand="3 clay, basalt"), phase="dokkaebi")
    stolen = Counter()
    for seed in range(800):
        game = table.game.view(0).sample(seed)
        game.play(0, "dokkaebi 0 1")
        stolen.update(game.view(0).hand)
    assert stolen["basalt"] == pytest.approx(200, abs=40)
    assert stolen["clay"] + stolen["basalt"] == 800


def test_with_the_dokkaebi_off_a_seven_only_forces_discards():
    table = position(Seat(hand="8 clay"), phase="roll", dokkaebi=False).play("roll = 3 4")
    table.play("discard clay clay clay clay")
    assert (table.view.phase, table.view.dokkaebi) == ("main", None)
    assert "in a game that has it" in table.refusal("dokkaebi 0")


def rolls(count, **options):
    """Roll at a table where nothing is ever produced, and return the outcomes."""
    table = position(Seat(), phase="roll", dokkaebi=False, **options)
    for turn in range(1, count + 1):
        table.game.state.progress_turn = turn  # holds off the stalemate
        table.play("roll", "end")
    return [entry.outcome for entry in table.view.history[::2]]


def test_fair_dice_show_all_36_rolls_about_equally():
    seen = Counter(rolls(3600))
    assert len(seen) == 36
    # Chi-squared with 35 degrees of freedom is between these 998 times in 1,000.
    assert 14 < sum((count - 100) ** 2 / 100 for count in seen.values()) < 67


def test_a_dice_deck_deals_each_roll_once_and_is_then_refilled():
    seen = rolls(72, dice="deck")
    assert len(set(seen[:36])) == len(set(seen[36:])) == 36
    assert seen[:36] != seen[36:]


def test_a_roll_already_drawn_from_the_dice_deck_cannot_be_forced():
    table = position(Seat(), phase="roll", dice="deck").play("roll = 1 2", "end")
    assert "already been drawn" in table.refusal("roll = 1 2")
    assert table.play("roll = 2 1").view.phase == "main"
