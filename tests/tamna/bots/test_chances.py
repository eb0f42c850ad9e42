"""Easy's choices, the 15% and the 45%. Each margin is about four standard deviations."""

from collections import Counter
from itertools import pairwise

import pytest

import emptychair
from tests.tamna.games import bot_moves
from tests.tamna.positions import Seat, opening, position


def assert_uniform(counts, choices):
    assert set(counts) == set(choices)
    each = counts.total() / len(counts)
    assert all(count == pytest.approx(each, abs=4 * each**0.5) for count in counts.values())


@pytest.mark.parametrize("level", ["easy", "random"])
def test_the_opening_settlement_and_its_road_are_uniform(level):
    table = opening().play("settle 12", "road 12-17")
    assert_uniform(table.choices(level, 4000), table.legal())
    assert_uniform(table.play("settle 23").choices(level, 900), table.legal())


def test_easy_moves_the_dokkaebi_to_any_other_tile_even_its_own():
    table = position(Seat(cities=[12]), phase="dokkaebi")
    assert_uniform(table.choices("easy", 2700), [f"dokkaebi {n}" for n in range(19) if n != 9])


def test_easy_robs_any_opponent_there_who_holds_a_card():
    rivals = Seat([0], hand="clay"), Seat([8]), Seat([7], hand="7 basalt")
    moves = position(Seat(), *rivals, phase="dokkaebi").choices("easy", 5400)
    there = Counter({move: n for move, n in moves.items() if move.split()[1] == "0"})
    assert_uniform(there, ["dokkaebi 0 1", "dokkaebi 0 3"])


RICH = Seat([12], roads="12-17-22", hand="clay, lumber, horsehair, 2 tangerine, 3 basalt")


def test_easy_ends_15_percent_of_its_turns_whatever_it_could_afford():
    assert position(RICH).choices("easy", 10_000)["end"] == pytest.approx(1500, abs=140)


def test_easy_picks_uniformly_a_kind_of_build_and_then_a_place():
    table = position(RICH)
    moves = table.choices("easy", 3000)
    kinds = Counter(move.split()[0] for move in moves.elements() if move != "end")
    assert_uniform(kinds, ["road", "settle", "city"])
    assert_uniform(Counter({m: n for m, n in moves.items() if "road" in m}), table.legal("road"))


def test_easy_never_trades_offers_or_touches_a_development_card():
    me = Seat([12], hand="5 horsehair, tangerine, basalt", cards="general, plenty, monopoly, roads")
    assert set(position(me, Seat(hand="5 clay", human=True)).choices("easy", 100)) == {"end"}
    assert set(position(me, phase="roll").choices("easy", 100)) == {"roll"}


@pytest.mark.parametrize("hand", ["clay, lumber", "4 basalt", "2 horsehair"])
def test_mid_skips_its_road_bank_trade_or_offer_on_45_percent_of_its_turns(hand):
    table = position(Seat([12], hand=hand), Seat(human=True))
    assert table.choices("mid", 5000)["end"] == pytest.approx(2250, abs=140)
    assert table.choices("hard", 200)["end"] == 0


@pytest.mark.parametrize("hand", ["2 tangerine, 3 basalt", "clay, lumber, horsehair, tangerine"])
def test_idling_never_costs_mid_a_city_or_settlement_that_it_can_pay_for(hand):
    assert position(Seat([12], roads="12-17-22", hand=hand)).choices("mid", 200)["end"] == 0


@pytest.mark.parametrize(("level", "percent"), [("easy", 15), ("mid", 45)])
def test_the_draw_is_made_once_a_turn(level, percent):
    start, built = position(Seat([12], hand="3 clay, 3 lumber")).game, Counter()
    for seed in range(1000):
        game, bot = start.clone(), emptychair.new_bot("tamna", level, seed)
        while game.to_move == [0]:
            game.play(0, bot.decide(game.view(0)).move)
        built[len(game.view(0).roads())] += 1
    assert set(built) == {0, 3}
    assert built[0] == pytest.approx(10 * percent, abs=60)


@pytest.mark.parametrize(("level", "share"), [("easy", 0.15), ("mid", 0.45)])
def test_in_whole_games_one_turns_draw_tells_nothing_of_the_next(level, share):
    idled = []
    for seed in range(40):
        game = emptychair.new_game("tamna", 2, seed)
        for seat, decision in bot_moves(game, [level] * 2, seed):
            if seat == 0 and decision.move == "end":
                idled.append(decision.why.full().key.endswith("idle"))
    after_idling = [now for before, now in pairwise(idled) if before]
    for turns in (idled, after_idling):
        margin = 4 * (share * (1 - share) / len(turns)) ** 0.5
        assert sum(turns) / len(turns) == pytest.approx(share, abs=margin)


def test_a_bot_draws_nothing_from_the_games_chance():
    game = emptychair.new_game("tamna", 2, seed=1)
    bare = game.clone()
    for seat, decision in bot_moves(game, ["easy", "mid"], 1):
        bare.play(seat, decision.move)
    assert bare.record() == game.record()
