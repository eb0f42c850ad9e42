"""The official clarifications, and the rulings on how cards meet."""

import pytest

from emptychair.vale.cards.deck import CARDS
from tests.vale.positions import position, seat, summon

STRIKES = [
    ("leviathan", "dragon", "tidal"),
    ("ember", "water", "hydra"),
    ("marina", "fire", "surtr"),
    ("boulder", "wind", "rudra"),
    ("gust", "earth", "behemoth"),
]


# Effects are compulsory.


def test_medusa_must_discard_whenever_the_hand_has_a_card():
    table = position(area="medusa", hand="imp agni").resolution()
    assert table.legal == ["choose agni", "choose imp"]


def test_mimic_cannot_be_skipped():
    assert position(area="mimic", discard="troll").resolution().hand == "troll"
    table = position(area="mimic", discard="troll goblin").resolution()
    assert "does not answer the choice" in table.refusal("done")


def test_snail_maiden_with_only_a_blue_stone_must_trade_it():
    assert position(area="snail_maiden", stones="blue").resolution().stones == "purple"


# Summoning.


@pytest.mark.parametrize(
    ("card", "stones"), [("kappa", "blue"), ("gargoyle", "purple"), ("phoenix", "red red red")]
)
def test_a_permanent_effect_ignores_its_own_summon(card, stones):
    assert position(hand=card, stones=stones).play(f"summon {card} {stones}").score == 0


def test_during_its_instant_a_card_is_in_the_area():
    assert summon(position(hand="eternity", stones="purple purple"), "eternity").score == 4


def test_permanents_score_before_the_instant_effect():
    table = position(
        area="gargoyle phoenix sylph goblin_soldier genie",
        hand="scorch",
        stones="red red red purple",
        rival=seat(score=7),
    )
    table.play("summon scorch red red red purple", "choose genie")
    assert table.score == 3 + 3 + 1 - 4  # level at 7 by then, so Goblin Soldier loses


def test_kappa_scores_before_the_instant_effect():
    table = position(area="kappa basilisk", hand="genie", stones="red blue")
    assert table.play("summon genie red blue").can("take purple")


def test_kappa_and_gargoyle_score_once_a_summon_and_phoenix_once_a_stone():
    table = position(
        area="kappa gargoyle phoenix hestia", hand="sand_giant", stones="red red blue blue purple"
    )
    assert table.play("summon sand_giant red blue purple").score == 2 + 3 + 1 + 8
    assert summon(position(area="kappa", hand="odin", stones="blue blue"), "odin").score == 2
    twice = position(area="gargoyle", hand="griffon", stones="purple purple")
    assert summon(twice, "griffon").score == 3


def test_agni_does_not_double_phoenix():
    table = position(area="agni phoenix", hand="triton", stones="red red")
    assert table.play("summon triton red red").score == 2


def test_a_removal_scores_nothing():
    table = position(round=10, area="kappa gargoyle phoenix sylph imp", stones="red blue purple")
    assert table.play("remove imp red blue purple").score == 0


# Discounts.


def test_discounts_add_up_and_stop_at_nothing():
    view = position(area="pegasus hippogriff").view
    assert [view.price(card) for card in ("odin", "mimic", "harpy", "imp")] == [3, 5, 0, 0]


def test_pegasus_and_hippogriff_discount_each_other_and_not_themselves():
    assert position(area="pegasus").view.price("hippogriff") == 3
    assert position(area="hippogriff").view.price("pegasus") == 1
    assert not position(hand="pegasus", stones="red red").can("summon")
    assert not position(hand="hippogriff", stones="blue").can("summon")


def test_effects_read_printed_costs():
    def table(hand, area=""):
        return position(hand=hand, area=f"pegasus {area}", stones="blue purple")

    assert summon(table("succubus", "kappa nessie agni"), "succubus").score == 10
    assert summon(table("incubus", "troll"), "incubus").score == 2
    assert summon(table("forest_spirit odin"), "forest_spirit").score == 6
    assert summon(table("aeris", "odin"), "aeris").play("choose odin").score == 6
    assert table("", "asmodeus lava_giant").resolution().hand == ""


def test_a_removal_is_never_discounted():
    assert not position(round=4, area="pegasus hippogriff", stones="blue").can("remove")


# Recovering.


def test_a_recovered_card_frees_its_slot_ends_its_permanent_and_fires_again():
    table = position(round=2, area="water_giant", hand="aeris", stones="purple purple purple")
    table.play("summon aeris purple purple")
    assert (table.area, table.worth) == ("aeris", 6)
    assert table.play("summon water_giant purple").stones == "blue blue"


def test_triton_ignores_all_but_taming():
    table = position(area="triton undine", marks="kappa", hand="pegasus", stones="blue")
    table.play("summon pegasus blue", draws="sea_spirit").play("summon sea_spirit", "sell kappa")
    assert table.resolution().play("resolve").stones == "blue"
    assert table.hand == "undine"


@pytest.mark.parametrize(
    ("card", "takes"),
    [
        (
            "asmodeus",
            "imp succubus firefox ifrit incubus yuki_onna undine young_forest_spirit forest_spirit",
        ),
        ("balog", "imp succubus firefox ifrit incubus lava_giant surtr"),
    ],
)
def test_asmodeus_and_balog_take_exactly_these_cards(card, takes):
    table = position(area=" ".join(card.id for card in CARDS)).resolution().play(f"use {card}")
    assert table.legal == sorted(f"choose {taken}" for taken in takes.split())


def test_aeris_needs_another_card_in_the_area():
    table = position(hand="aeris", stones="blue purple")
    assert "needs another summoned card" in table.refusal("summon aeris blue purple")


# Stone values.


@pytest.mark.parametrize(
    ("area", "values"),
    [
        ("", [1, 3, 6]),
        ("agni", [2, 3, 6]),
        ("water_giant", [1, 4, 7]),
        ("hae_tae", [1, 6, 3]),
        ("water_giant hae_tae", [1, 7, 4]),
        ("hae_tae agni water_giant", [2, 7, 4]),
    ],
)
def test_stone_values_count_in_yuki_onnas_score(area, values):
    tables = [position(area=area, hand="yuki_onna", stones=s) for s in ("red", "blue", "purple")]
    assert [table.play("summon yuki_onna").score for table in tables] == values


def test_stone_values_count_for_yuki_onna_exalted_and_rock_golem():
    table = position(
        area="water_giant hae_tae",
        hand="yuki_onna_exalted rock_golem",
        stones="blue blue purple purple",
    )
    assert table.play("summon yuki_onna_exalted purple").score == 14
    assert table.play("summon rock_golem blue").score == 14 + 4


def test_with_agni_two_red_stones_pay_for_a_removal_in_round_four():
    table = position(round=4, area="agni imp", stones="red red").play("remove imp red red")
    assert (table.area, table.stones) == ("agni", "")


def test_water_giant_does_not_help_to_pay_for_itself():
    assert not position(hand="water_giant", stones="blue").can("summon")


def test_hae_tae_changes_no_colours():
    def score(card, stones):
        return position(area=f"hae_tae {card}", stones=stones).resolution().score

    def paying(card, stones):
        return summon(position(area=f"hae_tae {card}", hand="harpy", stones=stones), "harpy").score

    for card, points in [("troll", [0, 3]), ("sea_spirit", [1, 0]), ("charybdis", [5, 0])]:
        assert [score(card, "blue"), score(card, "purple")] == points
    for card, points in [("kappa", [2, 0]), ("gargoyle", [0, 3])]:
        assert [paying(card, "blue"), paying(card, "purple")] == points


def test_yuki_onnas_stones_are_no_payment():
    table = position(area="phoenix kappa gargoyle", hand="yuki_onna", stones="red blue purple")
    assert table.play("summon yuki_onna").score == 10


@pytest.mark.parametrize(
    "move",
    ["yuki_onna", "yuki_onna_exalted blue", "rock_golem purple", "stone_golem purple"],
)
def test_the_cards_that_work_on_stones_may_be_summoned_with_none_left(move):
    card, _, stones = move.partition(" ")
    table = position(hand=card, stones=stones).play(f"summon {move}")
    assert (table.area, table.score, table.stones) == (card, 0, "")


# Hestia.


def test_losing_hestia_in_another_players_turn_trims_at_once():
    rival = seat(area="hestia", stones="red red red red red blue")
    table = position(hand="marina", stones="red purple", rival=rival)
    table.play("summon marina red purple")
    assert (table.mover, table.legal) == (1, ["keep red red red blue", "keep red red red red"])
    assert table.play("keep red red red blue").mover == 0


def test_hestias_removal_is_paid_for_before_the_trim():
    table = position(round=2, area="hestia", stones="red red blue blue purple purple")
    assert table.play("remove hestia red red").stones == "blue blue purple purple"


def test_cerberus_waits_for_the_trim_after_discarding_hestia():
    table = position(hand="cerberus", area="hestia imp", stones="red red red red blue purple")
    assert table.play("summon cerberus purple", "choose hestia").view.choice == "keep"
    assert table.play("keep red red red blue").legal == ["choose imp", "done"]


# Leviathan, Ember, Marina, Boulder and Gust.


@pytest.mark.parametrize(("card", "family", "target"), STRIKES)
def test_a_strike_needs_its_family_in_some_area(card, family, target):
    table = position(hand=f"{card} {target}", stones="blue purple")
    assert table.refusal(f"summon {card} blue purple").endswith(f"a summoned {family} card.")


@pytest.mark.parametrize(("card", "family", "target"), STRIKES)
def test_a_summoner_who_alone_has_the_family_loses_the_card(card, family, target):
    table = summon(position(hand=card, area=target, stones="purple purple"), card)
    assert (table.area, table.discard) == (card, target)


def test_ember_may_name_its_own_summoner():
    table = position(hand="ember", area="hydra", stones="red purple", rival=seat(area="kappa"))
    assert table.play("summon ember red purple").legal == ["name 0", "name 1"]
    table.play("name 0")
    assert (table.area, table.rival.area) == ("ember", "kappa")


def test_the_named_player_chooses_the_card():
    table = position(hand="ember", stones="red purple", rival=seat(area="kappa imp nessie"))
    table.play("summon ember red purple")
    assert (table.mover, table.legal) == (1, ["choose kappa", "choose nessie"])
    assert (table.play("choose nessie").mover, table.rival.area) == (0, "kappa imp")


def test_the_card_about_to_be_lost_still_helps_to_pay():
    table = position(hand="ember", area="water_giant", stones="purple")
    assert table.play("summon ember purple").discard == "water_giant"


def test_leviathan_and_hydra_are_not_dragons_and_dragon_egg_is():
    assert position(area="nessie leviathan hydra").resolution().score == 2
    assert position(marks="dragon_egg").play("sell dragon_egg").stones == "purple"


# The rest.


def test_boreas_can_be_summoned_as_often_as_it_is_paid_for():
    table = position(hand="boreas", stones="purple purple")
    assert table.play("summon boreas purple", "summon boreas purple").score == 2


def test_tengu_is_the_next_card_drawn_or_turned_up_by_anyone():
    def played():
        table = position(hand="tengu", stones="blue", rival=seat(hand="pegasus", stones="blue"))
        return table.play("summon tengu blue", "end")

    assert "on top of the draw pile" in played().refusal("summon pegasus blue", draws="imp")
    assert played().play("summon pegasus blue").view.hand(1) == ["tengu"]
    assert "tengu" in played().resolution().view.ring


def test_cerberus_may_discard_nothing_and_may_stand_alone():
    table = position(hand="cerberus", area="imp", stones="purple")
    assert table.play("summon cerberus purple", "done").area == "imp cerberus"
    alone = position(hand="cerberus", stones="purple").play("summon cerberus purple")
    assert alone.legal == ["end"]


def test_hydras_two_rewards_differ():
    table = position(hand="hydra", stones="purple").play("summon hydra purple")
    assert len(table.legal) == 6
    assert "does not answer the choice" in table.refusal("take points")
    assert "points points" in table.refusal("take points points")


def test_goblin_must_name_an_opponent_who_has_a_point():
    table = position(area="goblin", score=4, rivals=[seat(), seat(score=1)]).resolution()
    assert [player.score for player in table.seats] == [5, 0, 0]


def test_goblin_soldier_loses_four_when_tied_for_the_lead():
    assert position(area="goblin_soldier", score=9, rival=seat(score=9)).resolution().score == 5


def test_basilisk_offers_only_what_the_player_has_the_points_for():
    assert position(area="basilisk", score=1).resolution().legal == ["take blue", "take red"]
    assert position(area="basilisk").resolution().stones == "red"
