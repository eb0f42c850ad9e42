"""Each card's own effect. How cards meet each other is in `test_rulings`."""

import csv
from pathlib import Path

from emptychair.vale.display.types import card_facts
from tests.vale.positions import position, seat


def test_the_seventy_cards_are_as_printed_and_in_their_fixed_order():
    with (Path(__file__).parents[1] / "printed.csv").open(newline="") as file:
        printed = [
            row | {"cost": int(row["cost"]), "timings": row["timings"].split()}
            for row in csv.DictReader(file)
        ]
    assert len(printed) == 70
    assert card_facts() == printed


def test_every_card_has_a_test_here():
    ids = sorted((card["id"] for card in card_facts()), key=len, reverse=True)
    tested = {next((i for i in ids if name.startswith(f"test_{i}_")), None) for name in globals()}
    assert set(ids) <= tested


# Fire.


def test_hestia_raises_the_stone_limit_to_six():
    table = position(area="hestia", stones="blue blue", marks="troll imp").play("sell troll")
    assert table.stones == "red red red red blue blue"
    assert table.play("sell imp").legal == [
        "keep red red red red blue blue",
        "keep red red red red red blue",
        "keep red red red red red red",
    ]


def test_imp_gives_two_red_and_comes_back_in_resolution():
    table = position(hand="imp").play("summon imp")
    assert (table.stones, table.area) == ("red red", "imp")
    table.resolution()
    assert (table.hand, table.area) == ("imp", "")


def test_succubus_scores_ten_for_costs_of_one_two_three_and_four():
    table = position(hand="succubus", area="kappa nessie troll agni")
    assert table.play("summon succubus").score == 10


def test_firefox_scores_one_for_each_card_left_in_hand():
    table = position(hand="firefox imp agni troll", stones="red")
    assert table.play("summon firefox red").score == 3


def test_salamander_gives_a_red_and_a_point():
    table = position(area="salamander").resolution()
    assert (table.stones, table.score) == ("red", 1)


def test_horned_salamander_gives_four_red():
    assert position(area="horned_salamander").resolution().stones == "red red red red"


def test_ifrit_scores_one_for_each_summoned_card():
    table = position(hand="ifrit", area="troll tidal", stones="blue")
    assert table.play("summon ifrit blue").score == 3


def test_incubus_scores_two_for_each_summoned_card_costing_up_to_two():
    table = position(hand="incubus", area="hestia goblin nessie troll", stones="blue")
    assert table.play("summon incubus blue").score == 8


def test_burning_skull_turns_one_red_into_three_points():
    table = position(area="burning_skull", stones="red red blue").resolution()
    assert (table.stones, table.score) == ("red blue", 3)


def test_lava_giant_scores_two_for_each_fire_card():
    table = position(hand="lava_giant", area="hestia imp troll", stones="blue")
    assert table.play("summon lava_giant blue").score == 6


def test_phoenix_scores_one_for_each_red_stone_paid():
    table = position(area="phoenix", hand="valkyrie", stones="red red blue")
    assert table.play("summon valkyrie red red blue").score == 2


def test_agni_makes_red_worth_two():
    table = position(area="agni", hand="triton", stones="red red red")
    assert table.play("summon triton red red").stones == "red"


def test_asmodeus_takes_back_a_cheap_card_with_an_instant():
    table = position(area="asmodeus forest_spirit kappa lava_giant").resolution()
    assert (table.hand, table.area) == ("forest_spirit", "asmodeus kappa lava_giant")


def test_balog_takes_back_a_fire_card_with_an_instant():
    table = position(area="balog surtr agni forest_spirit").resolution()
    assert (table.hand, table.area) == ("surtr", "balog agni forest_spirit")


def test_surtr_scores_two_for_each_family():
    table = position(hand="surtr", area="imp troll goblin tidal", stones="purple")
    assert table.play("summon surtr purple").score == 6


# Water.


def test_yuki_onna_turns_all_stones_into_points():
    table = position(hand="yuki_onna", stones="red blue purple").play("summon yuki_onna")
    assert (table.score, table.stones) == (10, "")


def test_kappa_scores_two_for_a_payment_with_blue():
    table = position(area="kappa", hand="troll harpy", stones="blue purple")
    assert table.play("summon troll purple").score == 0
    assert table.play("summon harpy blue").score == 2


def test_sea_spirit_scores_one_for_each_blue_stone():
    table = position(area="sea_spirit", stones="red blue blue purple").resolution()
    assert (table.score, table.stones) == (2, "red blue blue purple")


def test_undine_gives_a_blue_and_comes_back_in_resolution():
    table = position(hand="undine", stones="red").play("summon undine red")
    assert (table.stones, table.area) == ("blue", "undine")
    assert table.resolution().hand == "undine"


def test_nessie_scores_two_unless_her_owner_has_a_dragon():
    assert position(area="nessie", rival=seat(area="tidal")).resolution().score == 2
    assert position(area="nessie tidal").resolution().score == 0


def test_hae_tae_swaps_the_values_of_blue_and_purple():
    table = position(area="hae_tae", hand="odin", stones="blue purple")
    assert table.can("summon odin blue")
    assert not table.can("summon odin purple")


def test_snail_maiden_trades_a_blue_for_a_purple_or_a_purple_for_three_blue():
    def after(move):
        return position(area="snail_maiden", stones="blue purple").resolution().play(move).stones

    assert after("take purple") == "purple purple"
    assert after("take blue") == "blue blue blue blue"


def test_undine_queen_gives_a_blue():
    assert position(area="undine_queen").resolution().stones == "blue"


def test_yuki_onna_exalted_scores_the_blue_stones_left_and_keeps_them():
    table = position(hand="yuki_onna_exalted", stones="blue blue blue purple")
    table.play("summon yuki_onna_exalted blue")
    assert (table.score, table.stones) == (6, "blue blue purple")


def test_hydra_gives_two_of_four_rewards():
    def summoned():
        return position(hand="hydra", stones="purple").play("summon hydra purple")

    table = summoned().play("take blue purple")
    assert (table.stones, table.score, table.hand) == ("blue blue purple", 0, "")
    table = summoned().play("take card points", draws="imp")
    assert (table.stones, table.score, table.hand) == ("", 4, "imp")


def test_leviathan_scores_seven_and_costs_someone_a_dragon():
    table = position(hand="leviathan", stones="purple", rival=seat(area="tidal kappa"))
    table.play("summon leviathan purple")
    assert (table.score, table.rival.area, table.discard) == (7, "kappa", "tidal")


def test_triton_gives_two_blue_for_taming_a_water_card():
    table = position(area="triton", marks="imp kappa")
    assert table.play("tame imp").stones == ""
    assert table.play("tame kappa").stones == "blue blue"


def test_water_giant_gives_two_blue_and_adds_one_to_blue_and_purple():
    table = position(hand="water_giant", stones="red purple purple")
    table.play("summon water_giant purple")
    assert (table.stones, table.worth) == ("red blue blue purple", 1 + 4 + 4 + 7)


def test_charybdis_turns_one_blue_into_five_points():
    table = position(area="charybdis", stones="blue blue").resolution()
    assert (table.stones, table.score) == ("blue", 5)


def test_poseidon_scores_three_for_each_water_card():
    table = position(hand="poseidon", area="hydra nessie imp", stones="red purple")
    assert table.play("summon poseidon red purple").score == 9


# Earth.


def test_young_forest_spirit_discards_one_card_to_summon_another_free():
    table = position(hand="young_forest_spirit eternity imp")
    table.play("summon young_forest_spirit", "choose imp")
    assert (table.area, table.discard, table.score) == ("young_forest_spirit eternity", "imp", 8)


def test_goblin_takes_a_point_from_an_opponent():
    table = position(area="goblin", rivals=[seat(score=5), seat(score=9)]).resolution()
    assert table.legal == ["name 1", "name 2"]
    assert [player.score for player in table.play("name 2").seats] == [1, 5, 8]


def test_forest_spirit_discards_a_card_and_scores_its_cost():
    table = position(hand="forest_spirit eternity imp", stones="blue")
    table.play("summon forest_spirit blue", "choose eternity")
    assert (table.score, table.hand, table.discard) == (12, "imp", "eternity")


def test_gargoyle_scores_three_for_a_payment_with_purple():
    table = position(area="gargoyle", hand="troll harpy", stones="blue purple")
    assert table.play("summon troll blue").score == 0
    assert table.play("summon harpy purple").score == 3


def test_basilisk_sells_a_stone_for_no_one_or_two_points():
    for colour, left in [("red", 5), ("blue", 4), ("purple", 3)]:
        table = position(area="basilisk", score=5).resolution().play(f"take {colour}")
        assert (table.stones, table.score) == (colour, left)


def test_troll_scores_three_with_any_purple_stone():
    table = position(area="troll", stones="purple purple").resolution()
    assert (table.score, table.stones) == (3, "purple purple")
    assert position(area="troll", stones="blue blue").resolution().score == 0


def test_goblin_soldier_scores_four_when_behind_and_loses_four_when_ahead():
    assert position(area="goblin_soldier", score=9, rival=seat(score=10)).resolution().score == 13
    assert position(area="goblin_soldier", score=9, rival=seat(score=8)).resolution().score == 5


def test_medusa_turns_a_card_in_hand_into_a_purple():
    table = position(area="medusa", hand="imp agni").resolution().play("choose agni")
    assert (table.hand, table.stones, table.discard) == ("imp", "purple", "agni")


def test_cerberus_discards_up_to_three_other_cards_for_nothing():
    table = position(hand="cerberus", area="imp agni troll tidal", stones="purple red")
    table.play("summon cerberus purple")
    assert not table.can("choose cerberus")
    table.play("choose imp", "choose troll", "choose tidal")
    assert (table.area, table.stones, table.view.choice) == ("agni cerberus", "red", None)


def test_mimic_takes_an_earth_card_from_the_discard_pile():
    table = position(area="mimic", discard="troll imp goblin").resolution()
    assert table.legal == ["choose goblin", "choose troll"]
    table.play("choose troll")
    assert (table.hand, table.discard) == ("troll", "imp goblin")


def test_mud_slime_scores_six_and_comes_back_in_resolution():
    table = position(hand="mud_slime", stones="purple").play("summon mud_slime purple")
    assert (table.score, table.area) == (6, "mud_slime")
    assert table.resolution().hand == "mud_slime"


def test_rock_golem_scores_the_purple_stones_left_and_keeps_them():
    table = position(hand="rock_golem", stones="blue purple purple purple")
    table.play("summon rock_golem purple")
    assert (table.score, table.stones) == (12, "blue purple purple")


def test_stone_golem_turns_the_stones_left_purple():
    table = position(hand="stone_golem", stones="red red blue purple")
    assert table.play("summon stone_golem purple").stones == "purple purple purple"


def test_behemoth_scores_three_for_each_family():
    table = position(hand="behemoth", area="troll imp harpy", stones="blue purple")
    assert table.play("summon behemoth blue purple").score == 9


def test_sand_giant_scores_four_for_each_earth_card():
    table = position(hand="sand_giant", area="troll goblin imp", stones="purple purple")
    assert table.play("summon sand_giant purple purple").score == 12


# Wind.


def test_dandelion_spirit_draws_and_comes_back_in_resolution():
    table = position(hand="dandelion_spirit", stones="blue")
    assert table.play("summon dandelion_spirit blue", draws="imp").hand == "imp"
    assert table.resolution().hand == "dandelion_spirit imp"


def test_harpy_scores_three_when_hand_and_area_are_the_same_size():
    assert position(area="harpy agni", hand="imp troll").resolution().score == 3
    assert position(area="harpy agni", hand="imp").resolution().score == 0


def test_pegasus_draws_and_takes_one_off_every_later_summon():
    table = position(hand="pegasus", stones="blue blue").play("summon pegasus blue", draws="agni")
    assert table.play("summon agni blue").area == "pegasus agni"


def test_tengu_gives_six_points_and_no_stone_and_goes_on_top_of_the_deck():
    table = position(hand="tengu", stones="blue").play("summon tengu blue")
    assert (table.score, table.stones, table.area, table.hand) == (6, "", "", "")
    assert table.view.position()["deck_top"] == "tengu"


def test_boreas_scores_one_for_each_wind_card_and_comes_straight_back():
    table = position(hand="boreas", area="harpy odin imp", stones="purple")
    table.play("summon boreas purple")
    assert (table.score, table.hand, table.area) == (3, "boreas", "harpy odin imp")


def test_genie_uses_the_active_effects_at_once():
    table = position(hand="genie", area="nessie undine_queen", stones="purple")
    table.play("summon genie purple", "resolve")
    assert (table.score, table.stones, table.view.phase) == (2, "blue", "action")


def test_hippogriff_draws_and_takes_two_off_later_wind_cards():
    table = position(hand="hippogriff", stones="purple")
    assert table.play("summon hippogriff purple", draws="odin").hand == "odin"
    assert (table.view.price("odin"), table.view.price("mimic")) == (4, 6)


def test_sylph_draws_and_scores_one_for_each_later_summon():
    table = position(hand="sylph", stones="purple").play("summon sylph purple", draws="hestia")
    assert table.score == 0
    assert table.play("summon hestia").score == 1


def test_genie_exalted_copies_another_active_effect():
    assert position(area="genie_exalted nessie").resolution().play("resolve").score == 4


def test_valkyrie_scores_one_for_each_family():
    assert position(area="valkyrie sylph agni kappa").resolution().score == 3


def test_odin_scores_two_with_up_to_five_cards_and_gives_a_purple_with_more():
    five = position(area="odin", hand="imp agni troll kappa tidal").resolution()
    six = position(area="odin", hand="imp agni troll kappa tidal gust").resolution()
    assert [(five.score, five.stones), (six.score, six.stones)] == [(2, ""), (0, "purple")]


def test_freyja_scores_one_for_each_card_with_an_active_effect_used_or_not():
    table = position(area="freyja undine_queen medusa agni").resolution()
    assert table.play("use undine_queen").score == 3


def test_griffon_draws():
    table = position(area="griffon", deck="imp", round=10).resolution()
    assert table.hand == "imp"


def test_rudra_scores_two_for_each_card_left_in_hand():
    table = position(hand="rudra imp agni troll", stones="blue purple")
    assert table.play("summon rudra blue purple").score == 6


def test_gi_rin_scores_two_for_each_summoned_card():
    table = position(hand="gi_rin", area="imp troll", stones="purple purple")
    assert table.play("summon gi_rin purple purple").score == 6


# Dragons.


def test_dragon_egg_is_discarded_to_summon_a_dragon_free():
    table = position(hand="dragon_egg eternity imp", stones="blue").play("summon dragon_egg blue")
    assert (table.area, table.discard, table.score) == ("eternity", "dragon_egg", 4)


def test_tidal_scores_five_for_each_dragon():
    table = position(hand="tidal", area="willow imp", stones="purple")
    assert table.play("summon tidal purple").score == 10


def strike(dragon):
    rival = seat(area="imp kappa troll harpy")
    table = position(hand=dragon, stones="blue purple", rival=rival)
    table.play(f"summon {dragon} blue purple")
    return table.score, table.discard, len(table.rival.view.area())


def test_ember_scores_seven_and_costs_someone_a_water_card():
    assert strike("ember") == (7, "kappa", 3)


def test_marina_scores_seven_and_costs_someone_a_fire_card():
    assert strike("marina") == (7, "imp", 3)


def test_boulder_scores_eight_and_costs_someone_a_wind_card():
    assert strike("boulder") == (8, "harpy", 3)


def test_gust_scores_eight_and_costs_someone_an_earth_card():
    assert strike("gust") == (8, "troll", 3)


def test_aeris_takes_back_another_card_and_scores_its_cost():
    table = position(hand="aeris", area="gi_rin imp", stones="blue purple")
    assert table.play("summon aeris blue purple").legal == ["choose gi_rin", "choose imp"]
    table.play("choose gi_rin")
    assert (table.score, table.hand, table.area) == (10, "gi_rin", "imp aeris")


def test_scorch_copies_another_instant_effect():
    table = position(hand="scorch", area="tidal imp agni", stones="blue purple")
    assert table.play("summon scorch blue purple").legal == ["choose imp", "choose tidal"]
    assert table.play("choose tidal").score == 10


def test_willow_gives_a_stone_of_each_colour_three_points_and_a_card():
    table = position(hand="willow", stones="purple purple")
    table.play("summon willow purple purple", draws="imp")
    assert (table.stones, table.score, table.hand) == ("red blue purple", 3, "imp")


def test_eternity_scores_four_for_each_family():
    table = position(hand="eternity", area="imp hydra troll harpy", stones="purple purple")
    assert table.play("summon eternity purple purple").score == 20
