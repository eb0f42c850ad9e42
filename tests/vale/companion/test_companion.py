"""The solo rules, as someone at a real table meets them."""

import pytest

from emptychair.core.errors import IllegalMoveError, OptionError, UnreadableMoveError
from emptychair.vale.cards.deck import CARDS
from emptychair.vale.cards.stones import stones_named
from emptychair.vale.cards.vocabulary import FAMILIES
from emptychair.vale.companion.faces import read_face, written
from emptychair.vale.companion.game import MAX_STEPS, CompanionState
from emptychair.vale.companion.position import position_of

# Turned up out of order. The ring is Imp, Agni, Troll, Kappa, Triton, Tidal.
SIX = "turn tidal, turn kappa, turn imp, turn troll, turn triton, turn agni"


def play(game, steps):
    for step in steps.split(","):
        game.play(step)
    return game


def table(steps=None, *, round=1, score=2, stones="", hand="", area="", **options):
    """Return a game at the start of a round, then after `steps`. The keywords are the bot's."""
    game = CompanionState(options)
    game.round, game.bot.score, game.bot.stones = round, score, stones_named(stones.split())
    game.bot.hand = [read_face(name) for name in hand.split()]
    game.bot.area = [read_face(name) for name in area.split()]
    return play(game, steps) if steps else game


def at_action(**bot):
    """Return a game at the person's action turn, in which the bot has marked nothing."""
    game = table(**bot)
    game.stage = "action"
    return game


def names(faces):
    return [written(face) for face in faces]


def told(game):
    return [str(event) for event in game.steps[-1].events]


def stones(game):
    return position_of(game)["bot"]["stones"]


# Entering a card


@pytest.mark.parametrize("text", ["Hae-tae", "HAETAE", " hae  tae ", "hae_tae", "Hae\u2011Tae"])
def test_a_name_is_read_in_any_case_spacing_or_hyphens(text):
    assert written(read_face(text)) == "hae_tae"


def test_every_card_can_be_entered_by_name_and_by_family_and_cost():
    for card in CARDS:
        face = read_face(f"{FAMILIES[card.family]} {card.cost}")
        assert (face.family, face.cost) == (card.family, card.cost)
        assert read_face(card.name) is card


def test_a_family_and_cost_that_fit_one_card_name_it():
    assert names([read_face("Dragon 12"), read_face("dragon 9")]) == ["eternity", "dragon 9"]


def test_a_card_cannot_be_in_two_places():
    game = table("turn imp", hand="kappa", area="troll")
    for name in ("imp", "kappa", "troll"):
        with pytest.raises(IllegalMoveError, match="leave no such card"):
            game.play(f"turn {name}")
    assert position_of(game)["taken"] == ["imp", "kappa", "troll"]


def test_a_family_and_cost_can_be_entered_as_often_as_such_cards_are_printed():
    game = table("turn dragon 9, turn aeris")
    for text in ("dragon 9", "scorch"):
        with pytest.raises(IllegalMoveError):
            game.play(f"turn {text}")


def test_a_card_that_the_bot_sold_can_come_round_again():
    game = table("take kappa, take behemoth, end, resolve 1, take behemoth")
    assert names(game.bot.marks) == ["behemoth"]


# The hunt


def test_the_ring_goes_by_zone_and_then_in_the_order_turned_up():
    assert names(table(SIX).hunt.ring) == ["imp", "agni", "troll", "kappa", "triton", "tidal"]


def test_the_ring_follows_the_zones_of_the_persons_own_board():
    game = table(f"{SIX}, mark 1, decision harpy", zones="wind water dragon earth fire")
    assert names(game.hunt.ring) == ["kappa", "triton", "tidal", "troll", "imp", "agni"]
    assert names(game.bot.marks) == ["troll"]


@pytest.mark.parametrize(
    ("decision", "says"),
    [
        ("hestia", "The bot takes Imp (fire, 0): card 1 in the fire zone."),
        ("forest spirit", "The bot steals Triton (water, 4) from you: card 2 in the water zone."),
        ("harpy", "The bot takes Troll (earth, 3): card 1 in the earth zone."),
        ("eternity", "The bot takes Tidal (dragon, 5): card 1 in the dragon zone."),
    ],
)
def test_the_decision_card_says_which_card_the_bot_takes_by_zone_and_position(decision, says):
    assert told(table(f"{SIX}, mark 5, decision {decision}"))[-1] == says


def test_twins_in_a_zone_are_told_apart_by_position():
    six = "turn water 4, turn water 4, turn water 4, turn imp, turn troll, turn tidal"
    game = table(f"{six}, mark 3, decision water 1")
    assert told(game)[-1] == "The bot takes a card (water, 4): card 2 in the water zone."
    assert [card["marker"] for card in position_of(game)["ring"]] == [None, None, 0, 1, None, None]


def test_on_its_own_card_the_bot_goes_one_further():
    game = table(f"{SIX}, mark 5, decision hestia, decision succubus")
    assert names(game.bot.marks) == ["imp", "agni"]


@pytest.mark.parametrize(
    ("round", "picks"),
    [
        (1, ["mark 5", "decision hestia", "decision harpy", "mark 6"]),
        (2, ["decision hestia", "mark 5", "mark 6", "decision harpy"]),
    ],
)
def test_picks_snake_from_the_first_player(round, picks):
    game = table(SIX, round=round)
    for pick in picks:
        assert game.stage == pick.split()[0]
        game.play(pick)
    assert game.stage == "action"
    assert [line for line in told(game) if line.startswith("Discard")] == [
        "Discard Agni (fire, 4): card 2 in its zone, which nobody marked.",
        "Discard Kappa (water, 1): card 1 in its zone, which nobody marked.",
    ]


def test_a_stolen_marker_moves_at_once_and_can_be_stolen_again():
    game = table(f"{SIX}, mark 5, decision forest spirit")
    assert (game.stage, position_of(game)["stolen"]) == ("mark", True)
    play(game, "mark 1, decision hestia, mark 2")
    assert (game.stage, position_of(game)["stolen"]) == ("mark", False)
    game.play("mark 3")
    assert (names(game.bot.marks), names(game.hunt.marks)) == (["triton", "imp"], ["agni", "troll"])


def test_after_a_steal_on_the_last_pick_the_bot_waits_for_the_marker():
    game = table(f"{SIX}, decision hestia, mark 5, mark 6, decision forest spirit", round=2)
    assert (game.stage, game.bot.area) == ("mark", [])
    game.play("mark 2")
    assert (game.stage, names(game.bot.area)) == ("action", ["imp"])


def test_the_fast_way_comes_to_the_same_as_the_full_one():
    full = table(f"{SIX}, mark 5, decision hestia, decision harpy, mark 6, end")
    fast = table("take imp, take troll, end")
    assert position_of(fast)["bot"] == position_of(full)["bot"]
    assert told(fast) == told(full)


# The bot's turn


def test_it_sells_behemoth_to_summon_kappa():
    game = table("take kappa, take behemoth, end")
    assert told(game) == [
        "The bot sells Behemoth (earth, 9) for 4. Discard it.",
        "The bot summons Kappa (water, 1), making 3 points.",
    ]
    assert position_of(game)["bot"]["worth"] == 3


def test_on_reaching_30_it_turns_to_its_dearest_card():
    game = table("take troll, take tidal, end", score=28, stones="blue", hand="nessie")
    assert (names(game.bot.area), game.bot.hand) == (["nessie", "tidal"], [])
    assert (game.bot.score, stones(game)) == (35, [])


def test_it_sells_nothing_when_all_else_would_fall_short():
    game = table("take imp, take eternity, end", score=31, stones="red")
    assert told(game) == ["The bot keeps its hand: it can raise only 4 for Eternity (dragon, 12)."]
    assert (game.bot.score, stones(game), names(game.bot.hand)) == (
        31,
        ["red"],
        ["imp", "eternity"],
    )


def test_of_equal_costs_the_newer_card_is_the_dear_one():
    game = table("take troll, take harpy, end")
    assert names(game.bot.area) == ["troll"]


@pytest.mark.parametrize(
    ("sold", "change", "left"),
    [
        ("behemoth", False, ["red"] * 3),
        ("tidal", False, []),
        ("tidal", True, ["red", "red", "blue"]),
    ],
)
def test_without_change_a_stone_is_spent_whole(sold, change, left):
    assert stones(table(f"take kappa, take {sold}, end", change=change)) == left


def test_when_it_goes_first_it_acts_and_scores_before_the_person():
    game = table("take kappa, take behemoth", round=2, area="imp")
    assert (game.stage, game.bot.score) == ("action", 3)
    assert play(game, "end").bot.score == 5
    assert play(game, "resolve 9").bot.score == 5


def test_when_it_goes_second_it_scores_its_area_after_the_person_resolves():
    game = table("take kappa, take behemoth, end", area="imp")
    assert game.bot.score == 3
    game.play("resolve 9")
    assert (game.score, game.bot.score, game.round, game.stage) == (9, 5, 2, "start")


# The person's cards


def test_a_hit_discards_the_oldest_of_its_cheapest_cards_and_leaves_its_points():
    game = play(at_action(score=20, area="triton imp kappa undine"), "hit water")
    assert (names(game.bot.area), game.bot.score) == (["triton", "imp", "undine"], 20)


def test_a_hit_needs_a_summoned_card_of_that_family():
    with pytest.raises(IllegalMoveError, match="no dragon card"):
        at_action(area="imp", hand="tidal").play("hit dragon")


def test_goblin_moves_a_point_and_can_put_the_bot_back_under_30():
    game = table("take kappa, take triton, rob, end", score=30, stones="red")
    assert game.score == 2
    assert (names(game.bot.area), game.bot.score) == (["kappa"], 30)


def test_goblin_gains_nothing_from_a_bot_on_zero():
    with pytest.raises(IllegalMoveError, match="no point"):
        at_action(score=0).play("rob")


# The end


@pytest.mark.parametrize(("person", "bot", "winners"), [(60, 59, [0]), (59, 60, [1])])
def test_either_side_ends_the_game_on_60(person, bot, winners):
    result = play(at_action(score=bot), f"end, resolve {person}").result
    assert (result.ending, result.winners, result.scores) == ("target", winners, [person, bot])


def test_touching_60_and_dropping_back_ends_nothing():
    game = play(at_action(round=2, score=59, area="imp"), "score 61, end, rob, resolve 57")
    assert (game.result, game.round, game.bot.score) == (None, 3, 59)


def test_the_game_ends_after_round_ten():
    result = play(at_action(round=10, score=40), "end, resolve 41").result
    assert (result.ending, result.winners, result.turns) == ("rounds", [0], 10)


def test_the_bonus_counts_toward_neither_30_nor_60():
    game = table("take kappa, take triton, end", score=20, stones="red", bonus=20)
    assert names(game.bot.area) == ["kappa"]
    assert play(at_action(score=55, bonus=20), "end, resolve 50").result is None


def test_the_bonus_is_added_before_the_winner_is_decided():
    game = play(at_action(score=55, bonus=10), "end, resolve 62")
    assert (game.result.winners, game.result.scores) == ([1], [62, 65])
    assert position_of(game)["bot"]["score"] == 65


@pytest.mark.parametrize(("cards", "winners"), [(3, [0]), (2, [0, 1]), (1, [1])])
def test_a_tie_goes_to_the_larger_area_or_is_shared(cards, winners):
    game = play(at_action(round=7, score=50, area="imp kappa", bonus=10), "end, resolve 62")
    assert (game.stage, game.result) == ("tie", None)
    assert play(game, f"area {cards}").result.winners == winners


# Refusals


@pytest.mark.parametrize(
    ("before", "step", "error", "cause"),
    [
        (None, "", UnreadableMoveError, "is not a step"),
        (None, "dance", UnreadableMoveError, "'dance' is not a step"),
        (None, "turn gorgon", UnreadableMoveError, "No card is called 'gorgon'"),
        (None, "turn fire 9", UnreadableMoveError, "No fire card costs 9"),
        (None, "score -1", UnreadableMoveError, "from 0 to 999"),
        (None, "end", IllegalMoveError, "the hunt comes next"),
        ("turn imp", "take kappa", IllegalMoveError, "all six cards"),
        ("take imp", "turn kappa", IllegalMoveError, "second card"),
        (SIX, "mark 7", UnreadableMoveError, "from 1 to 6"),
        (SIX, "decision hestia", IllegalMoveError, "your pick"),
        (f"{SIX}, mark 5", "decision imp", IllegalMoveError, "leave no such card"),
        (f"{SIX}, mark 5, decision earth 2", "mark 5", IllegalMoveError, "already a marker"),
        ("take imp, take kappa", "hit air", UnreadableMoveError, "not a family"),
        ("take imp, take kappa", "end now", UnreadableMoveError, "nothing more"),
        ("take imp, take kappa, end", "resolve 1.5", UnreadableMoveError, "whole number"),
        ("take imp, take kappa, end, resolve 60", "score 3", IllegalMoveError, "game is over"),
    ],
)
def test_a_refused_step_names_its_cause_and_changes_nothing(before, step, error, cause):
    game = table(before)
    was = position_of(game)
    with pytest.raises(error, match=cause):
        game.play(step)
    assert position_of(game) == was


def test_a_game_has_a_limit_on_its_steps():
    game = table(",".join(["score 5"] * MAX_STEPS))
    with pytest.raises(IllegalMoveError, match=f"at most {MAX_STEPS} steps"):
        game.play("score 5")


@pytest.mark.parametrize("options", [{"solo": True}, {"bonus": -1}, {"zones": "fire water"}])
def test_a_bad_option_is_refused(options):
    with pytest.raises(OptionError):
        CompanionState(options)
