"""The solo mode: every rule of the automa, and its worked examples."""

from itertools import product

import pytest

import emptychair
from emptychair.vale.cards.stones import BLUE, PURPLE, RED, stone_names, stones_named
from emptychair.vale.engine import automa
from tests.vale.positions import Position, position, random_game, seat

RING = "imp agni troll kappa triton tidal"
BOT = emptychair.new_bot("vale", "automa")


def solo(**described):
    return position(solo=True, **described)


def action_turn(round=8, change=True, **bot):
    """Return the table after the automa's action turn, and its moves in that turn."""
    # Basilisk's question holds the game at the start of Resolution.
    table = solo(area="basilisk", score=2, rival=seat(**bot), round=round, change=change)
    table.play("end")
    made = []
    while table.view.phase == "action":
        made.append(str(BOT.decide(table.rival.view).move))
        table.play(made[-1])
    return table, made


def walked(decision, ring=RING, **options):
    """Return the table after the automa's first pick, the person having marked Triton."""
    return solo(ring=ring, marks="triton", picks=1, **options).play("walk", draws=decision)


# Set-up and the hunt.


def test_the_person_starts_first_on_one_point_and_six_cards_are_turned_up():
    table = Position(emptychair.new_game("vale", seed=1, solo=True))
    assert (table.mover, table.score, table.rival.score, len(table.view.ring)) == (0, 1, 2, 6)
    assert table.game.record().seats[1].bot == "automa"


def test_the_ring_goes_by_zone_and_within_a_zone_in_the_order_turned_up():
    table = solo(ring="tidal triton agni kappa troll imp")
    assert list(table.view.ring) == ["agni", "imp", "troll", "triton", "kappa", "tidal"]


def test_the_zone_order_is_a_setting():
    table = walked("goblin", zones="fire, water, earth, wind, dragon")
    assert list(table.view.ring) == ["imp", "agni", "kappa", "triton", "troll", "tidal"]
    assert table.rival.marks == "tidal"


def test_picks_keep_the_snake_order_and_the_first_player_alternates():
    table = solo(ring=RING, round=1).play("mark tidal")
    assert table.play("walk", draws="hestia").mover == 1
    assert table.play("walk", draws="firefox").mover == 0
    table.play("mark troll", "tame troll", "tame tidal", "end")
    while table.view.phase != "hunt":
        last = table.legal[0]
        draws = "surtr balog odin harpy gust ember" if last == "resolve" else None
        table.play(last, draws=draws)
    assert (table.view.first, table.mover) == (1, 1)
    assert table.play("walk", draws="succubus").mover == 0
    assert table.play("mark gust").mover == 0
    assert table.play("mark ember").mover == 1


@pytest.mark.parametrize(
    ("decision", "lands_on"),
    [("hestia", "imp"), ("forest_spirit", "triton"), ("harpy", "troll"), ("eternity", "tidal")],
)
def test_the_marker_starts_in_the_decision_cards_zone_and_walks_its_cost(decision, lands_on):
    table = walked(decision)
    assert (table.rival.marks, table.discard) == (lands_on, decision)


def test_an_empty_last_zone_passes_the_start_round_to_the_first():
    assert walked("dragon_egg", ring="imp agni troll kappa triton harpy").rival.marks == "kappa"


def test_a_stolen_marker_moves_at_once_to_any_unmarked_card():
    table = walked("forest_spirit")
    assert (table.mover, table.marks) == (0, "")
    assert table.legal == [f"mark {card}" for card in ("agni", "imp", "kappa", "tidal", "troll")]
    assert table.play("mark imp").mover == 1


def test_a_moved_marker_can_be_stolen_again():
    table = walked("forest_spirit").play("mark imp").play("walk", draws="hestia")
    assert (table.rival.marks, table.marks) == ("imp triton", "")
    assert table.play("mark agni", "mark troll").view.phase == "action"


def test_on_its_own_card_it_goes_on_to_the_next_even_if_that_is_a_steal():
    assert walked("hestia").play("walk", draws="succubus").rival.marks == "imp agni"
    table = walked("yuki_onna").play("walk", draws="goblin")
    assert (table.rival.marks, table.marks) == ("kappa triton", "")


def test_the_two_unmarked_cards_are_discarded():
    table = walked("hestia").play("walk", draws="succubus").play("mark troll")
    assert table.discard == "hestia succubus kappa tidal"


def test_its_cards_reach_its_hand_in_the_order_picked_as_its_turn_starts():
    def hand(*decisions):
        table = solo(ring=RING, marks="tidal", picks=1)
        for decision in decisions:
            table.play("walk", draws=decision)
        table.play("mark troll", "tame troll", "tame tidal")
        assert table.rival.hand == ""
        return table.play("end").view.position()["players"][1]["hand"]

    assert hand("firefox", "undine") == ["agni", "triton"]
    assert hand("undine", "firefox") == ["triton", "agni"]


def test_an_empty_deck_is_shuffled_for_the_decision_card():
    table = solo(ring=RING, marks="triton", picks=1, discard="tengu", deck="").play("walk")
    assert (table.rival.marks, table.discard) == ("troll", "tengu")


def test_with_no_decision_card_it_takes_the_first_unmarked_card():
    table = solo(ring="tidal imp troll", marks="imp", picks=1, deck="")
    assert "no decision card" in str(BOT.decide(table.rival.view).why)
    assert table.play("walk").rival.marks == "troll"


def test_a_side_with_nothing_left_to_mark_skips_its_pick():
    table = solo(ring="imp troll", deck="").play("mark troll", "walk")
    assert (table.view.phase, table.marks, table.rival.marks) == ("action", "troll", "imp")


# Its action turn.


def test_it_sells_behemoth_to_summon_kappa():
    table, made = action_turn(score=2, hand="kappa behemoth")
    assert made == ["sell behemoth", "summon kappa red", "end"]
    assert (table.rival.score, table.rival.worth) == (3, 3)


def test_it_looks_at_its_score_before_each_summon():
    table, made = action_turn(score=28, stones="blue", hand="nessie troll tidal")
    assert made == ["summon nessie blue", "sell troll", "summon tidal red red red red red", "end"]
    assert (table.rival.score, table.rival.stones) == (35, "")


def test_short_of_its_target_it_sells_nothing_and_keeps_its_hand():
    table, made = action_turn(score=31, stones="red", hand="imp eternity")
    assert made == ["end"]
    assert (table.rival.score, table.rival.stones, table.rival.hand) == (31, "red", "eternity imp")


@pytest.mark.parametrize(("score", "first"), [(29, "summon kappa"), (30, "summon odin")])
def test_from_thirty_points_it_aims_for_its_dearest_card(score, first):
    _, made = action_turn(score=score, stones="purple purple", hand="odin kappa")
    assert made[0] == f"{first} purple"


def test_it_sells_from_the_far_end_and_only_while_it_is_short():
    _, made = action_turn(score=30, hand="imp kappa troll odin")
    assert made[:3] == ["sell imp", "sell kappa", "summon odin red red red blue"]
    _, made = action_turn(score=0, hand="odin rudra gi_rin eternity")
    assert made[:2] == ["sell eternity", "summon odin purple"]


def test_among_equal_costs_the_newer_card_is_on_the_dear_side():
    assert action_turn(hand="troll harpy")[1][0] == "sell harpy"
    assert action_turn(hand="harpy troll")[1][0] == "sell troll"
    assert action_turn(score=30, hand="troll harpy")[1][0] == "sell troll"


def test_it_has_no_limit_on_stones_or_on_its_area():
    table, _ = action_turn(round=1, stones="red " * 9, area="odin mimic", hand="kappa goblin")
    assert (table.rival.area, table.rival.worth) == ("odin mimic kappa goblin", 7)


def test_it_ignores_all_but_family_and_cost():
    table, _ = action_turn(area="pegasus agni sylph", stones="red " * 10, hand="ember tengu")
    assert table.rival.area == "pegasus agni sylph tengu ember"
    assert (table.rival.score, table.rival.stones, table.rival.hand) == (10, "", "")


def test_it_scores_one_for_each_summoned_card_in_every_resolution():
    table, _ = action_turn(area="nessie troll", stones="red", hand="kappa")
    assert table.rival.score == 1
    assert table.play("take red", "resolve").rival.score == 1 + 3


def test_it_has_one_move_and_never_removes_a_card():
    table = solo(rival=seat(area="imp", stones="purple purple")).play("end")
    assert table.legal == ["end"]
    assert "its rules say 'end'" in table.refusal("remove imp purple purple")


def test_its_hand_is_face_up():
    assert solo(rival=seat(hand="odin imp")).game.view(None).hand(1) == ["imp", "odin"]


# The person's cards against it.


def test_named_it_discards_its_cheapest_and_oldest_of_the_family_and_keeps_its_points():
    bot = seat(area="triton undine imp kappa", score=20)
    table = solo(hand="ember", stones="red purple", rival=bot).play("summon ember red purple")
    assert (table.discard, table.rival.score, table.mover) == ("undine", 20, 0)


def test_goblin_can_put_it_back_under_thirty():
    bot = seat(score=30, hand="kappa odin", stones="purple")
    table = solo(hand="genie", area="goblin", stones="purple", rival=bot)
    assert table.play("summon genie purple", "end").legal == ["summon kappa purple"]


def test_goblin_soldier_compares_with_its_present_score_without_the_bonus():
    def after(bot_score):
        table = solo(area="goblin_soldier", score=10, rival=seat(score=bot_score), bonus=20)
        return table.resolution().score

    assert (after(11), after(9)) == (14, 6)


# Difficulty.


def test_with_change_it_loses_nothing_by_overpaying():
    assert action_turn(hand="kappa tidal")[0].rival.worth == 5


def test_without_change_it_holds_the_very_stones_that_its_sales_gave():
    assert action_turn(change=False, hand="kappa behemoth")[0].rival.stones == "red red red"
    assert action_turn(change=False, hand="kappa tidal")[0].rival.stones == ""


@pytest.mark.parametrize(
    ("stones", "cost", "paid"),
    [
        ("red red red red purple", 4, "red red red red"),
        ("red red red blue", 3, "blue"),
        ("blue blue purple", 5, "purple"),
        ("red blue blue blue purple", 9, "blue purple"),
        ("red", 0, ""),
    ],
)
def test_it_pays_with_least_waste_and_then_the_fewest_stones(stones, cost, paid):
    assert stone_names(automa.payment(stones_named(stones.split()), cost)) == paid.split()


def test_its_payment_is_the_first_of_all_sets_by_waste_then_count_then_size():
    for held in product(range(7), range(4), range(3)):
        parts = list(product(*(range(count + 1) for count in held)))
        for cost in range(min(12, value(held)) + 1):
            best = min(
                (part for part in parts if value(part) >= cost),
                key=lambda part: (value(part), sum(part), -part[2], -part[1]),
            )
            assert automa.payment(pile(held), cost) == pile(best)


def value(counts):
    return counts[0] + 3 * counts[1] + 6 * counts[2]


def pile(counts):
    return counts[0] * RED + counts[1] * BLUE + counts[2] * PURPLE


def test_the_bonus_is_added_at_the_end_before_the_winner_is_decided():
    result = solo(score=60, rival=seat(score=51), bonus=10).resolution().game.result
    assert (result.scores, result.winners) == ([60, 61], [1])


def test_the_bonus_counts_toward_neither_thirty_nor_sixty():
    table = solo(rival=seat(score=25, hand="kappa odin", stones="purple"), bonus=20).play("end")
    assert table.legal == ["summon kappa purple"]
    table = solo(rival=seat(score=55), bonus=20).resolution()
    assert (table.game.result, table.rival.score) == (None, 55)


def test_the_automa_can_end_the_game_too():
    table = solo(rival=seat(score=59, area="imp")).resolution().play("resolve")
    assert (table.game.result.ending, table.game.result.winners) == ("target", [1])


# Its reasons.


def test_each_step_gives_the_rule_and_its_figures():
    table = solo(rival=seat(score=2, hand="kappa behemoth")).play("end")
    assert str(BOT.decide(table.rival.view).why) == (
        "Under 30 points it aims for its cheapest card, Kappa at 1. Its stones make 0, "
        "so it sells Behemoth from the other end of its hand."
    )
    table = solo(rival=seat(score=31, stones="red", hand="imp eternity")).play("end")
    assert str(BOT.decide(table.rival.view).why) == (
        "From 30 points on it aims for its dearest card, Eternity at 12. "
        "Selling all else would make only 4, so it waits."
    )


def test_every_step_of_a_game_has_a_public_reason():
    record = random_game(3, solo=True).record()
    steps = [number for number, entry in enumerate(record.moves) if entry.seat == 1]
    assert len(steps) > 20
    for number in steps:
        decision = BOT.decide(record.replay(number).view(1))
        assert decision.move == record.moves[number].move
        assert decision.why.public().words() == str(decision.why)


def test_the_automa_refuses_a_seat_under_the_human_rules():
    with pytest.raises(emptychair.OptionError, match="only seat 1"):
        BOT.decide(solo().view)
