"""The networks of Tamer and `greedy`, the curves after them, and the examples that train them."""

import math
import struct
from importlib.resources import files
from operator import mul

import pytest

import emptychair
from emptychair.core.chance import seeded
from emptychair.vale.bots.chances import CERTAIN, TERMS, UNIT, check_curves, curves, logistic, terms
from emptychair.vale.bots.features import FEATURES, lead, rival_of
from emptychair.vale.bots.network import (
    PLAIN_UNITS,
    POINT,
    SCALE,
    SHAPES,
    Evaluator,
    Network,
    final_value,
    network_of,
)
from emptychair.vale.bots.selfplay import WIDTH, SelfPlay, opening, quick_game
from tests.vale.positions import KINDS_OF_GAME, position, random_moves


def stored(bot):
    return files("emptychair.vale.bots").joinpath(f"{bot}.bin").read_bytes()


def weights(bot):
    return list(struct.iter_unpack(f"<{SHAPES[bot][1]}h", stored(bot)))


@pytest.mark.parametrize("kind", KINDS_OF_GAME)
@pytest.mark.parametrize("bot", SHAPES)
def test_the_packed_running_sums_give_the_value_of_the_plain_formula(bot, kind):
    network, matrix = network_of(bot), weights(bot)
    evaluator = Evaluator(network)
    game = emptychair.new_game("vale", seed=3, **KINDS_OF_GAME[kind])
    for made, _ in enumerate(random_moves(game, 3)):
        if made % 7:
            continue
        state, player = game.state, game.state.players[0]
        rival = rival_of(state, player)
        rows = [matrix[row] for row in network.rows(state, player, rival)]
        assert len(rows) <= WIDTH
        units = [max(0, sum(unit)) for unit in zip(*rows, strict=True)]
        weighed = list(map(mul, units, matrix[network.row_count + network.output_row(state)]))
        squares = sum(map(mul, units[PLAIN_UNITS:], weighed[PLAIN_UNITS:])) // SCALE
        expected = lead(state, player, rival) * POINT + sum(weighed[:PLAIN_UNITS]) + squares
        assert evaluator.value(state, player) == expected


@pytest.mark.parametrize("bot", SHAPES)
def test_the_weights_cannot_overflow_their_lanes(bot):
    features = [feature for feature in FEATURES if feature.first < SHAPES[bot][0]]
    for unit in zip(*weights(bot), strict=True):
        for sign in (1, -1):
            most = 0
            for feature in features:
                pushes = sorted(max(0, sign * w) for w in unit[feature.first :][: feature.rows])
                # A feature of cards takes a row for each card: twenty is more than any area.
                most += pushes[-1] if feature.ordered else sum(pushes[-20:])
            assert most < 1 << 15


@pytest.mark.parametrize("bot", SHAPES)
def test_weights_of_the_wrong_size_are_refused_by_name(bot):
    for damaged in (b"", stored(bot)[1:], stored(bot) + b"\r\n"):
        with pytest.raises(ValueError, match=rf"{bot}.bin must hold \d+ rows of \d+ weights"):
            Network(bot, damaged)


@pytest.mark.parametrize(
    "damage",
    [
        lambda rows: None,
        lambda rows: rows[1:],
        lambda rows: [*rows, rows[0]],
        lambda rows: [*rows[1:], rows[0][1:]],
        lambda rows: [*rows[1:], 7],
        lambda rows: [*rows[1:], ["1", *rows[0][1:]]],
    ],
    ids=["missing", "too few rows", "too many rows", "a short row", "not a row", "not a number"],
)
def test_curves_of_the_wrong_shape_are_refused_by_name(damage):
    with pytest.raises(ValueError, match=r"curves.json must hold \d+ rows of \d+"):
        check_curves(damage(curves()))


def test_a_curve_has_a_weight_for_each_of_its_terms():
    assert len(terms(position().game.state, 0)) == TERMS


@pytest.mark.parametrize("log_odds", [-40, -5, -1, -0.1, 0, 0.5, 2, 9, 40])
def test_the_logistic_in_whole_numbers_is_near_the_real_one(log_odds):
    chance = logistic(int(log_odds * UNIT * UNIT)) / CERTAIN
    assert chance == pytest.approx(1 / (1 + math.exp(-log_odds)), abs=0.001)
    assert 0 < chance < 1


def test_self_play_gives_an_output_and_a_target_for_each_example():
    self_play = SelfPlay(network_of("greedy"), 0, 20)
    self_play.play(2, True, True, 0)
    assert len(self_play.rows) / WIDTH == len(self_play.outputs) == len(self_play.targets) > 0
    assert all(-1 <= row < SHAPES["greedy"][0] for row in self_play.rows)


@pytest.mark.skipif(not emptychair.COMPILED, reason="takes too long uncompiled")
def test_tamers_network_beats_greedys_with_the_same_search():
    networks, wins = [network_of("tamer"), network_of("greedy")], 0
    for seed in range(200):
        seat = seed % 2
        start = opening(seeded(seed), 2, False, True, 0)
        end = quick_game(start, networks[::-1] if seat else networks, seed)
        wins += final_value(end, end.players[seat]) > 0
    assert wins > 115
