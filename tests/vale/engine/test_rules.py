"""The course of a game: set-up, stones, the three phases, the piles and the end."""

import pytest

import emptychair
from tests.vale.positions import Position, position, seat


def new(seats, **options):
    return Position(emptychair.new_game("vale", seats, seed=1, **options))


def hunt(table):
    """Mark the first free card until the hunt is over, and return who was asked."""
    asked = []
    while table.view.phase == "hunt":
        asked.append(table.mover)
        table.play(table.legal[0])
    return asked


# Set-up.


def test_everyone_starts_with_nothing_but_a_score_that_follows_the_seats():
    table = new(4)
    assert [(s.score, s.stones, s.hand, s.area) for s in table.seats] == [
        (score, "", "", "") for score in (1, 2, 3, 4)
    ]
    assert (table.view.round, table.view.phase, table.discard) == (1, "hunt", "")


def test_the_scores_count_from_whoever_is_first():
    table = new(3, setup={"first": 2})
    assert (table.mover, [player.score for player in table.seats]) == (2, [2, 3, 1])


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"seats": 5}, "5"),
        ({"seats": 3, "solo": True}, "A solo game has 2 seats"),
        ({"bonus": -1}, "whole number from 0 to 100"),
        ({"bonus": True}, "whole number from 0 to 100"),
        ({"zones": "fire water"}, "each family once"),
        ({"zones": "fire fire earth wind dragon"}, "each family once"),
        ({"setup": {"first": 2}}, "the first player: 0, 1"),
        ({"setup": {"first": 1}, "solo": True}, "the first player: 0"),
        ({"setup": {"deck": []}}, "deck.*only 'first'"),
        ({"bots": ["random", "automa"]}, "option solo"),
    ],
)
def test_a_game_that_cannot_be_set_up_says_why(options, cause):
    with pytest.raises(emptychair.OptionError, match=cause):
        emptychair.new_game("vale", **options)


# The hunt.


@pytest.mark.parametrize(
    ("seats", "asked"), [(2, [0, 1, 1]), (3, [0, 1, 2, 2, 1]), (4, [0, 1, 2, 3, 3, 2, 1])]
)
def test_picks_go_round_and_back_and_the_last_card_falls_to_the_first_player(seats, asked):
    table = new(seats)
    assert (len(table.view.ring), table.view.deck_size) == (2 * seats, 70 - 2 * seats)
    assert hunt(table) == asked
    assert [len(player.marks.split()) for player in table.seats] == [2] * seats


def test_a_marked_card_cannot_be_marked_again():
    table = position(ring="imp agni troll kappa").play("mark imp")
    assert table.refusal("mark imp") == "Imp is already marked."
    assert table.refusal("mark tidal") == "Tidal is not on the board."
    assert table.refusal("end") == "The hunt is not over: mark a card."


def test_the_zone_order_changes_nothing_between_people():
    usual, other = new(3), new(3, zones="dragon wind water earth fire")
    assert list(usual.view.ring) != list(other.view.ring)
    usual.game.playout()
    other.game.playout()
    assert usual.game.result == other.game.result


# Stones.


@pytest.mark.parametrize(
    ("card", "stones"),
    [
        ("imp", "red red red"),
        ("surtr", "red red red"),
        ("troll", "red red red red"),
        ("kappa", "blue"),
        ("harpy", "red blue"),
        ("tidal", "purple"),
    ],
)
def test_a_sale_pays_by_family_whatever_the_cost(card, stones):
    table = position(marks=card).play(f"sell {card}")
    assert (table.stones, table.discard) == (stones, card)


def test_red_is_worth_one_blue_three_and_purple_six():
    assert [position(stones=colour).worth for colour in ("red", "blue", "purple")] == [1, 3, 6]


def test_over_the_limit_a_player_keeps_any_four_of_the_whole_lot_before_anything_else():
    table = position(stones="blue purple", marks="imp kappa").play("sell imp")
    assert table.legal == [
        "keep red red blue purple",
        "keep red red red blue",
        "keep red red red purple",
    ]
    assert "does not answer the choice" in table.refusal("sell kappa")
    assert table.play("keep red red red blue").stones == "red red red blue"


def test_a_choice_with_one_answer_makes_itself():
    table = position(stones="red red", marks="imp").play("sell imp")
    assert (table.stones, table.view.choice) == ("red red red red", None)


def test_the_limit_applies_once_to_all_of_willow():
    table = position(hand="willow", stones="red red purple purple")
    table.play("summon willow purple purple", draws="imp")
    assert (table.view.choice, table.score, table.hand) == ("keep", 3, "imp")
    assert table.play("keep red red blue purple").view.choice is None


def test_the_limit_applies_once_to_all_of_hydra():
    table = position(hand="hydra", stones="red red red purple")
    table.play("summon hydra purple", "take blue purple")
    assert table.stones == "red red red blue blue purple"
    assert table.play("keep red blue blue purple").view.choice is None


def test_the_limit_applies_to_tritons_reward():
    table = position(area="triton", marks="kappa", stones="red red red").play("tame kappa")
    assert table.legal == ["keep red red blue blue", "keep red red red blue"]


def test_the_limit_applies_between_one_active_effect_and_the_next():
    table = position(area="undine_queen sea_spirit", stones="blue blue blue blue").resolution()
    assert table.play("use undine_queen").score == 4


def test_the_limit_applies_between_effects_inside_genie():
    table = position(hand="genie", area="horned_salamander burning_skull", stones="red red purple")
    assert table.play("summon genie purple").stones == "red red"
    assert table.play("use horned_salamander").stones == "red red red"


def test_a_payment_covers_the_price_and_has_no_stone_to_spare():
    table = position(hand="agni", stones="red blue blue purple")
    assert [move for move in table.legal if move.startswith("summon")] == [
        "summon agni blue blue",
        "summon agni purple",
        "summon agni red blue",
    ]
    assert "needless stone" in table.refusal("summon agni red purple")
    assert table.refusal("summon agni blue") == "The price is 4, and that payment is worth 3."
    assert "do not hold" in table.refusal("summon agni red red red red")


def test_what_is_overpaid_is_lost_and_pays_for_nothing_else():
    table = position(hand="kappa goblin", stones="purple").play("summon kappa purple")
    assert table.refusal("summon goblin") == "The price is 1, and your stones are worth 0."


def test_a_price_of_nothing_is_paid_with_nothing():
    assert position(hand="hestia", stones="red").legal == ["end", "summon hestia"]


# Actions.


def test_taming_is_free_and_the_card_may_be_summoned_in_the_same_turn():
    table = position(marks="kappa", stones="red")
    assert table.refusal("summon kappa red") == "Kappa is not in your hand."
    assert table.play("tame kappa", "summon kappa red").area == "kappa"


def test_only_a_card_with_ones_own_marker_is_sold_or_tamed():
    table = position(hand="imp", rival=seat(marks="kappa"))
    for move in ("sell imp", "sell kappa", "tame kappa"):
        assert "with your marker" in table.refusal(move)


def test_a_turn_cannot_end_while_a_marker_is_out():
    table = position(marks="imp kappa").play("sell imp")
    assert table.refusal("end") == "Sell or tame Kappa before ending the turn."
    assert table.play("tame kappa", "end").mover == 1


def test_only_the_seat_to_move_may_act():
    with pytest.raises(emptychair.IllegalMoveError, match="waits for"):
        position().game.play(1, "end")


def test_an_area_has_as_many_slots_as_the_round():
    table = position(round=2, hand="hestia imp", area="troll").play("summon hestia")
    assert table.refusal("summon imp") == "No free slot: in round 2 an area holds 2 cards."


@pytest.mark.parametrize("card", ["tengu", "boreas", "dragon_egg", "cerberus", "aeris"])
def test_even_a_card_that_leaves_or_clears_space_needs_a_slot(card):
    def can_in(round):
        table = position(round=round, hand=f"{card} tidal", area="imp", stones="purple purple")
        return table.can(f"summon {card}")

    assert (can_in(1), can_in(2)) == (False, True)


def test_removing_costs_the_round_number_with_no_change():
    table = position(round=4, area="imp troll", stones="blue purple").play("remove imp purple")
    assert (table.area, table.discard, table.stones) == ("troll", "imp", "blue")
    assert table.refusal("remove troll blue") == "The price is 4, and your stones are worth 3."
    assert table.refusal("remove imp blue") == "Imp is not among your summoned cards."


def test_a_hand_has_no_limit():
    cards = "imp agni troll kappa tidal gust odin harpy mimic hydra surtr balog"
    assert position(hand=cards, marks="ember").play("tame ember").view.hand_size() == 13


def test_a_score_never_falls_below_nothing():
    assert position(area="goblin_soldier", score=3).resolution().score == 0


# Resolution.


def test_an_active_effect_works_once_in_each_round_from_that_of_its_summon():
    table = position(hand="nessie", stones="blue").play("summon nessie blue").resolution()
    assert table.score == 2
    hunt(table)
    while table.view.round == 9:
        table.play(next(move for move in table.legal if move.startswith(("tame", "end"))))
    assert table.score == 4


def test_resolution_goes_clockwise_from_the_first_player():
    table = position(area="basilisk", score=5, rival=seat(area="medusa", hand="imp agni"))
    assert table.resolution().mover == 0
    assert table.play("take red").mover == 1


def test_each_effect_sees_the_results_of_the_earlier_ones():
    def first(card):
        table = position(area="odin griffon", hand="imp agni troll kappa tidal")
        table.resolution().play(f"use {card}")
        return table.score, table.stones, table.view.hand_size()

    assert first("odin") == (2, "", 6)
    assert first("griffon") == (0, "purple", 6)


def test_a_card_that_leaves_before_its_use_loses_it():
    table = position(area="asmodeus undine freyja").resolution().play("use asmodeus")
    assert (table.hand, table.score, table.view.round) == ("undine", 2, 9)


@pytest.mark.parametrize(
    "card",
    [
        "medusa",
        "burning_skull",
        "charybdis",
        "snail_maiden",
        "asmodeus",
        "balog",
        "mimic",
        "goblin",
    ],
)
def test_an_effect_that_lacks_what_it_needs_gives_nothing(card):
    table = position(area=card).resolution()
    assert (table.score, table.stones, table.hand, table.view.round) == (0, "", "", 9)


def test_an_effect_that_waited_is_compulsory_once_it_is_possible():
    table = position(area="charybdis undine_queen").resolution()
    assert (table.score, table.stones) == (5, "")


def test_medusa_forces_out_a_card_gained_in_resolution():
    table = position(area="medusa imp").resolution()
    assert (table.discard, table.stones) == ("imp", "purple")


@pytest.mark.parametrize(
    ("card", "helper", "hand"), [("troll", "snail_maiden", ""), ("harpy", "griffon", "imp")]
)
def test_a_condition_is_spent_even_when_it_pays_nothing(card, helper, hand):
    def first(used):
        table = position(area=f"{card} {helper}", stones="blue", hand=hand).resolution()
        return table.play(f"use {used}").score

    assert (first(card), first(helper)) == (0, 3)


def test_nessie_may_be_used_while_she_pays_nothing():
    table = position(area="nessie tidal salamander").resolution()
    assert table.play("use nessie").score == 1


def test_resolve_takes_a_condition_while_it_holds_and_otherwise_keeps_it_for_last():
    early = position(area="troll snail_maiden", stones="purple").resolution().play("resolve")
    late = position(area="troll snail_maiden", stones="blue").resolution().play("resolve")
    assert (early.score, late.score) == (3, 3)


def test_resolve_still_asks_for_each_effects_own_choices():
    table = position(area="basilisk salamander", score=5).resolution().play("resolve")
    assert table.play("take purple").stones == "red purple"


# The end of a round, and of the game.


def test_the_next_round_is_led_by_the_next_seat():
    table = position(round=3, rivals=[seat(), seat()]).resolution()
    assert (table.view.round, table.view.first, hunt(table)) == (4, 1, [1, 2, 0, 0, 2])
    assert table.mover == 1


def test_sixty_points_end_the_game_only_after_everyones_resolution():
    table = position(score=61, rival=seat(score=60, area="nessie")).resolution()
    assert table.game.result.to_json() == {
        "ending": "target",
        "winners": [1],
        "scores": [61, 62],
        "turns": 8,
    }


def test_exactly_sixty_ends_the_game_and_fifty_nine_does_not():
    assert position(score=60).resolution().view.phase == "over"
    assert position(score=59).resolution().view.phase == "hunt"


def test_touching_sixty_and_dropping_back_does_not_end_the_game():
    table = position(score=60, rival=seat(area="goblin")).resolution()
    assert (table.score, table.game.result) == (59, None)


def test_the_game_ends_after_round_ten_and_stones_and_cards_score_nothing():
    table = position(round=10, score=7, stones="purple", hand="eternity", rival=seat(score=8))
    result = table.resolution().game.result
    assert (result.ending, result.winners, result.scores) == ("rounds", [1], [7, 8])


def test_a_tie_goes_to_the_larger_area_and_then_is_shared():
    def winners(area):
        table = position(round=10, area="agni", rival=seat(area=area))
        return table.resolution().game.result.winners

    assert (winners(""), winners("kappa"), winners("kappa tidal")) == ([0], [0, 1], [1])


# The piles.


def test_a_hunt_finishes_the_deck_and_then_shuffles_the_discard_pile():
    table = position(deck="imp agni", discard="troll kappa tidal").resolution()
    assert {"imp", "agni"} < set(table.view.ring)
    assert (len(table.view.ring), table.view.deck_size, table.discard) == (4, 1, "")


def test_a_cards_draw_shuffles_the_discard_pile_too():
    table = position(hand="pegasus", stones="blue", deck="", discard="troll")
    assert table.play("summon pegasus blue").hand == "troll"


def test_the_pile_is_shuffled_only_when_a_card_is_needed():
    table = position(area="griffon mimic", deck="imp", discard="troll", round=10).resolution()
    assert table.play("use griffon").hand == "imp troll"


def test_with_both_piles_empty_a_draw_gives_nothing_and_forbids_no_summon():
    table = position(hand="pegasus", stones="blue", deck="").play("summon pegasus blue")
    assert (table.area, table.hand) == ("pegasus", "")


def test_a_short_hunt_uses_the_cards_there_are_and_the_late_picks_are_skipped():
    table = position(deck="imp agni troll").resolution()
    assert hunt(table) == [1, 0]
    assert [len(player.marks.split()) for player in table.seats] == [2, 1]


def test_with_no_cards_to_hunt_the_round_goes_straight_to_its_actions():
    table = position(deck="").play("end", "end")
    assert (table.view.round, table.view.phase, table.legal) == (9, "action", ["end"])


@pytest.mark.parametrize(
    ("draws", "cause"),
    [
        ("pegasus", "not in the draw pile"),
        ("imp agni", "too many cards"),
        ("", "this move draws more"),
        ("unicorn", "no card called 'unicorn'"),
    ],
)
def test_a_forced_draw_must_be_possible(draws, cause):
    table = position(hand="pegasus", stones="blue")
    assert cause in table.refusal("summon pegasus blue", draws=draws)


# Undo.


def test_a_move_of_ones_own_turn_can_be_undone_but_not_a_draw_or_the_turns_end():
    table = position(marks="pegasus kappa")
    assert table.play("sell kappa").game.can_undo(0)
    assert not table.game.can_undo(1)
    assert not table.play("tame pegasus", "summon pegasus blue").game.can_undo(0)
    assert not table.play("end").game.can_undo(0)


def test_nothing_is_undone_past_another_seats_move():
    table = position(hand="ember", stones="red purple", rival=seat(area="kappa nessie"))
    assert not table.play("summon ember red purple").game.can_undo(0)
    table.play("choose kappa")
    assert not table.game.can_undo(0)
    assert not table.game.can_undo(1)
