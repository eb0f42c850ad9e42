"""Tamer's reasons and hints say only what is true of the game in front of them."""

import math
from statistics import fmean

import pytest

import emptychair
from emptychair.core.words import Message, catalogue
from emptychair.vale.bots.advisor import TamerAdvisor
from emptychair.vale.bots.combos import combo_in
from emptychair.vale.bots.explain import explain, hints
from emptychair.vale.bots.search import Search
from emptychair.vale.bots.tamer import Tamer
from emptychair.vale.cards.cardset import set_of
from emptychair.vale.cards.deck import NUMBERS
from emptychair.vale.cards.stones import stone_names
from emptychair.vale.knowledge.snapshot import ids
from tests.bots import decisions, new_bots
from tests.vale.bots import claims  # noqa: F401 - registers the checks
from tests.vale.bots.checking import CHECKS, PREFIX, check, sentences
from tests.vale.positions import FULL, KINDS_OF_GAME, choices, position, seat

EFFORT = 1.0 if FULL else 0.05
HARDEST = {"solo": True, "bonus": 20}
WHOLE_GAMES = pytest.mark.skipif(not emptychair.COMPILED, reason="takes minutes as plain Python")


def check_hints(game, effort, include=()):
    search = Search(game.view(game.to_move[0]), 0, effort)
    ranked = search.weigh(3, [move.code for move in include])
    found = hints(search.state, ranked, [])
    for candidate, why in zip(ranked, found, strict=True):
        check(game, why, candidate, ranked)
    assert found[0].args["engine"]


def reason(table):
    return Tamer(effort=0.05).decide(table.game.view(table.mover)).why.full()


def test_every_sentence_has_a_check():
    assert {PREFIX + name for name in CHECKS} == {k for k in catalogue() if k.startswith(PREFIX)}


@WHOLE_GAMES
@pytest.mark.parametrize("seed", range(5, 9) if FULL else [5])
@pytest.mark.parametrize(
    "options", [HARDEST, *KINDS_OF_GAME.values()] if FULL else [HARDEST, {"seats": 3}], ids=str
)
def test_every_reason_and_hint_of_a_game_is_true(options, seed):
    game = emptychair.new_game("vale", seed=seed, **options)
    others = ["automa"] if options.get("solo") else ["greedy"] * (game.seats - 1)
    bots = [Tamer(seed, effort=EFFORT), *new_bots(game, others)]
    said, foreseen, scores, public = set(), [], {}, set()
    for made, (mover, decision) in enumerate(decisions(game, bots)):
        view = game.view(0)
        scores.setdefault(view.round - 1, view.score())
        if mover != 0:
            continue
        why = decision.why.full()
        ranked = Search(view, seed, EFFORT).decide(math.inf)
        check(game, why, ranked[0], ranked)
        said.update(sentences(why))
        public.add(decision.why.public())
        if view.phase == "action":
            foreseen.append((view.round, why.args["points"]))
        if made % 5 == 0:
            check_hints(game, EFFORT)
    scores[game.view(0).round] = game.view(0).score()
    assert fmean(abs(points - scores[round]) for round, points in foreseen) < 1.5
    assert len(said) > 20
    assert public == {Message("vale.why.tamer")}


def test_what_is_said_of_every_answer_to_every_kind_of_choice_is_true():
    for game in choices().values():
        check_hints(game, 0.01, game.legal_moves(game.to_move[0]))


@pytest.mark.parametrize("card", NUMBERS)
def test_what_is_said_of_summoning_each_card_is_true(card):
    def spare(cards):
        return " ".join(other for other in cards.split() if other != card)

    table = position(
        round=10,
        hand=f"{card} {spare('tidal' if card == 'dragon_egg' else 'ifrit surtr')}",
        area=spare("firefox nessie"),
        stones="purple purple",
        rival=seat(area=spare("imp hestia kappa undine troll goblin harpy odin gust ember")),
    )
    summons = [move for move in table.view.legal_moves() if str(move).split()[1:2] == [card]]
    search = Search(table.view, 0, 0.001)
    ranked = search.weigh(1, [summons[0].code])
    for candidate, why in zip(ranked, hints(search.state, ranked, []), strict=True):
        check(table.game, why, candidate, ranked)


@pytest.mark.parametrize("card", NUMBERS)
def test_what_is_said_of_taming_each_card_for_later_is_true(card):
    area = " ".join(other for other in ("ifrit", "kappa", "troll") if other != card)
    table = position(round=10, marks=card, area=area)
    check_hints(table.game, 0.001, table.view.legal_moves())


@pytest.mark.parametrize(
    ("figure", "lie"),
    [("worth", 7), ("cards", ["mud_slime", "eternity"]), ("chance", 50), ("our_points", 16)],
)
def test_the_checks_catch_a_wrong_figure_or_promise(figure, lie):
    table = position(round=10, score=9, marks="tidal", hand="mud_slime", rival=seat(score=12))
    search = Search(table.view, 0, 0.05)
    ranked = search.decide(math.inf)
    why = explain(search.state, ranked[0], ranked)
    check(table.game, why, ranked[0], ranked)
    with pytest.raises(AssertionError):
        check(table.game, Message(why.key, **why.args | {figure: lie}), ranked[0], ranked)


def test_a_reason_says_why_this_move_and_not_the_next_best():
    table = position(round=10, score=9, marks="tidal", hand="mud_slime", rival=seat(score=14))
    assert str(reason(table)) == (
        "Selling Tidal brings stones worth 6. This turn can then summon Mud Slime. "
        "Chance of winning: 100%, against 0% for taming Tidal. "
        "Score after this round: about 15, against 9."
    )


@pytest.mark.parametrize(
    ("cards", "parts", "points", "stones"),
    [
        ("undine_queen charybdis hestia", "undine_queen charybdis", 5, 0),
        ("salamander burning_skull", "salamander burning_skull", 4, 0),
        ("valkyrie imp nessie tidal", "imp nessie valkyrie tidal", 4, 2),
        ("goblin_soldier freyja surtr", "goblin_soldier freyja", 6, 0),
        ("horned_salamander", "horned_salamander", 0, 4),
        ("balog lava_giant horned_salamander", "horned_salamander lava_giant balog", 6, 1),
    ],
)
def test_an_engine_is_the_cards_that_pay_and_what_the_rules_give_them(cards, parts, points, stones):
    combo = combo_in(set_of([NUMBERS[card] for card in cards.split()]), 0)
    assert (ids(combo.cards), combo.points, combo.stones) == (parts.split(), points, stones)


def test_an_engine_asks_for_no_more_stones_than_it_needs():
    combo = combo_in(set_of([NUMBERS["burning_skull"], NUMBERS["genie_exalted"]]), 0)
    assert (combo.points, stone_names(combo.purse)) == (6, ["red", "red"])


@pytest.mark.parametrize("cards", ["", "surtr hydra", "asmodeus", "nessie tidal", "medusa"])
def test_cards_that_do_not_pay_steadily_are_no_engine(cards):
    assert combo_in(set_of([NUMBERS[card] for card in cards.split()]), 0) is None


def test_a_search_that_is_out_of_time_does_not_stop_to_work_out_an_engine():
    table = position(round=3, area="undine_queen", hand="charybdis", stones="blue blue")
    code = table.game.parse("summon charybdis blue blue").code
    search = Search(table.view, 0, 0.05)
    ranked = [weighed for weighed in search.weigh(1, [code]) if weighed.move == code]
    assert "engine" in explain(search.state, ranked[0], ranked).args
    assert "engine" not in explain(search.state, ranked[0], ranked, has_time=False).args
    assert "engine" not in Tamer(seconds=0).decide(table.view).why.full().args


def test_a_hint_names_the_engine_that_it_is_building():
    table = position(round=3, area="undine_queen", hand="charybdis", stones="blue blue")
    best = TamerAdvisor().advise(table.view, 0, 0.05)[0]
    assert "Engine: Undine Queen, Charybdis, for 5 points a round." in str(best.why)
