"""The rulings on effects that set off other effects."""

import pytest

from tests.vale.positions import position, seat, summon

# Free summons.


def test_dragon_egg_needs_a_dragon_in_hand_whose_own_requirement_is_met():
    for hand in ("dragon_egg imp", "dragon_egg ember"):
        table = position(hand=hand, stones="blue")
        assert "needs another dragon" in table.refusal("summon dragon_egg blue")
    table = position(hand="dragon_egg ember tidal willow", stones="blue")
    assert table.play("summon dragon_egg blue").legal == ["choose tidal", "choose willow"]


def test_dragon_egg_needs_one_slot_and_is_gone_before_the_dragon_comes():
    table = position(round=1, hand="dragon_egg tidal", stones="blue")
    assert table.play("summon dragon_egg blue").score == 5
    for dragon in ("aeris", "scorch"):
        assert not position(hand=f"dragon_egg {dragon}", stones="blue").can("summon")


def test_young_forest_spirit_needs_two_slots_and_two_other_cards():
    def can(hand, round=2):
        table = position(hand=f"young_forest_spirit {hand}", round=round)
        return table.can("summon young_forest_spirit")

    assert can("tidal odin")
    assert not can("tidal odin", round=1)
    assert not can("tidal")
    assert not can("ember marina")


def test_young_forest_spirit_may_not_discard_the_only_card_that_it_could_summon():
    table = position(hand="young_forest_spirit ember marina odin")
    assert table.play("summon young_forest_spirit").legal == ["choose ember", "choose marina"]


def test_young_forest_spirit_is_there_for_gust_and_for_aeris():
    def after(card):
        table = position(hand=f"young_forest_spirit ember {card}")
        return table.play("summon young_forest_spirit")

    assert after("gust").discard == "ember young_forest_spirit"
    assert after("aeris").hand == "young_forest_spirit"


def test_a_free_summon_scores_for_sylph_and_for_no_payment():
    table = position(area="sylph kappa phoenix gargoyle", hand="dragon_egg tidal", stones="blue")
    assert table.play("summon dragon_egg blue").score == 1 + 2 + 1 + 5


def test_free_summons_nest():
    table = position(hand="young_forest_spirit imp dragon_egg eternity", area="sylph")
    table.play("summon young_forest_spirit", "choose imp", "choose dragon_egg")
    assert (table.area, table.score) == ("sylph young_forest_spirit eternity", 3 + 12)


def test_forest_spirit_cannot_be_the_last_card_in_hand():
    table = position(hand="forest_spirit", stones="blue")
    assert "needs another card in your hand" in table.refusal("summon forest_spirit blue")


def test_succubus_may_be_summoned_for_nothing():
    table = position(hand="succubus", area="kappa nessie troll odin").play("summon succubus")
    assert (table.score, table.hand) == (0, "")


# Genie and Genie Exalted.


def test_genie_with_medusa_and_griffon_resolves_both_in_the_players_order():
    def summoned():
        table = position(hand="genie imp", area="medusa griffon", stones="purple", deck="tidal")
        return table.play("summon genie purple")

    assert summoned().legal == ["resolve", "use griffon", "use medusa"]
    table = summoned().play("use medusa")
    assert (table.hand, table.discard, table.stones) == ("tidal", "imp", "purple")
    table = summoned().play("use griffon", "choose tidal")
    assert (table.hand, table.discard, table.stones) == ("imp", "tidal", "purple")


def test_under_genie_a_card_recovers_itself_and_what_is_impossible_is_skipped():
    table = position(hand="genie", area="imp charybdis", stones="purple")
    table.play("summon genie purple")
    assert (table.hand, table.area, table.view.choice) == ("imp", "charybdis genie", None)


def test_genie_does_not_use_up_the_rounds_own_activations():
    table = position(hand="genie", area="nessie", stones="purple").play("summon genie purple")
    assert table.resolution().score == 4


def test_genie_may_be_summoned_with_no_active_effect():
    assert position(hand="genie", stones="purple").play("summon genie purple").legal == ["end"]


def test_genie_fires_genie_exalted():
    table = position(hand="genie", area="genie_exalted nessie", stones="purple")
    assert table.play("summon genie purple", "resolve").score == 4


def test_genie_exalted_with_nothing_to_copy_does_nothing():
    table = position(area="genie_exalted agni").resolution()
    assert (table.area, table.score, table.view.round) == ("genie_exalted agni", 0, 9)


@pytest.mark.parametrize("card", ["imp", "undine", "mud_slime", "dandelion_spirit"])
def test_genie_exalted_copying_a_recovery_returns_itself(card):
    table = position(area=f"genie_exalted {card} nessie").resolution()
    table.play("use genie_exalted", f"choose {card}")
    assert (table.hand, table.area) == ("genie_exalted", f"{card} nessie")


@pytest.mark.parametrize("first", ["genie_exalted", "salamander"])
def test_genie_exalted_copies_before_or_after_the_cards_own_use(first):
    assert position(area="genie_exalted salamander").resolution().play(f"use {first}").score == 2


def test_genie_exalted_may_pick_an_effect_that_comes_to_nothing():
    table = position(area="genie_exalted charybdis nessie").resolution()
    assert table.play("use genie_exalted", "choose charybdis").score == 2


def test_genie_exalted_cannot_copy_a_card_that_has_left():
    table = position(area="genie_exalted imp").resolution().play("use imp")
    assert (table.hand, table.area) == ("imp", "genie_exalted")


# Scorch.


def scorch(area, **more):
    return position(area=area, stones="blue purple", **{"hand": "scorch"} | more)


def test_scorch_beside_only_ember_with_no_water_card_in_play_cannot_be_summoned():
    assert "can be carried out" in scorch("ember").refusal("summon scorch blue purple")
    assert scorch("ember", rival=seat(area="kappa")).can("summon scorch")


def test_scorch_needs_an_instant_to_copy_judged_with_itself_out_of_the_hand():
    assert not scorch("agni nessie").can("summon scorch")
    assert not scorch("forest_spirit").can("summon scorch")


def test_scorch_copying_aeris_takes_back_aeris_and_not_itself():
    table = summon(scorch("aeris"), "scorch")
    assert (table.area, table.hand, table.score) == ("scorch", "aeris", 9)


def test_scorch_copying_cerberus_may_discard_cerberus_and_not_itself():
    assert summon(scorch("cerberus"), "scorch").legal == ["choose cerberus", "done"]


def test_scorch_copying_leviathan_is_itself_a_dragon_to_discard():
    table = summon(scorch("leviathan"), "scorch")
    assert (table.area, table.discard, table.score) == ("leviathan", "scorch", 7)


def test_scorch_copying_young_forest_spirit_takes_a_further_slot():
    def table(round):
        return scorch("young_forest_spirit", hand="scorch imp odin", round=round)

    assert not table(2).can("summon scorch")
    assert summon(table(3), "scorch").play("choose imp").area == "young_forest_spirit scorch odin"


def test_a_copy_is_no_summon_and_brings_no_permanent():
    table = summon(scorch("sylph"), "scorch")
    assert (table.score, table.view.hand_size()) == (1, 1)
    table = position(area="water_giant", hand="scorch", stones="blue purple")
    assert summon(table, "scorch").worth == 4 + 4


def test_scorch_copying_genie_exalted_through_genie_keeps_every_choice():
    table = summon(scorch("genie genie_exalted basilisk nessie", score=3), "scorch")
    table.play("use genie_exalted", "choose basilisk", "take purple", "use nessie", "take blue")
    assert (table.stones, table.score, table.view.choice) == ("blue purple", 0, None)
