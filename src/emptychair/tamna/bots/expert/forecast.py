"""Each seat's chance of winning with all hands open, for the review's chart.

The evaluator expects strong play from every seat. A linear model for each level corrects that,
and a curve then bends its result, since weak bots also throw away games that look won.
"""

import json
import math
from importlib.resources import files
from typing import Final

from mypy_extensions import i64

from emptychair.core.advice import final_chances
from emptychair.core.chance import seeded
from emptychair.tamna.bots.expert.budget import Budget
from emptychair.tamna.bots.expert.evaluator import Evaluator
from emptychair.tamna.bots.expert.policy import Policy
from emptychair.tamna.bots.expert.prospects import points_needed
from emptychair.tamna.bots.expert.rollout import SEEDS, Rollout
from emptychair.tamna.bots.expert.weights import NETWORK
from emptychair.tamna.engine.bits import has, how_many
from emptychair.tamna.engine.cards import BASALT, CLAY, LUMBER, TANGERINE, count, size
from emptychair.tamna.engine.player import Player
from emptychair.tamna.engine.state import State
from emptychair.tamna.game import TamnaGame

# For each kind of seat, what each of its terms adds to its log-odds. tamna_calibration.py fits it.
_FITTED: Final[dict[str, dict[str, list[float]]]] = json.loads(
    files("emptychair.tamna.bots.expert").joinpath("forecast.json").read_bytes()
)
_WEIGHTS: Final = _FITTED["standings"]
_CURVE: Final = _FITTED["curve"]

_ROLLOUTS: Final = 4
_FLOOR: Final = 1e-3  # a few rollouts cannot show that a seat has no chance at all
_STREAM: Final[i64] = 8


def forecast(game: TamnaGame, seed: int) -> list[float]:
    """Return the chances, allowing for each bot's level. A seat that resigned has none."""
    result = game.result
    if result is not None and result.winners:
        return final_chances(result, game.seats)
    odds = _odds(_CURVE, on_the_curve(_WEIGHTS, standings(game, seed)))
    if result is None:
        odds = [0.0 if has(game.resigned, seat) else odds[seat] for seat in range(game.seats)]
    return [share / sum(odds) for share in odds]


def _odds(weights: dict[str, list[float]], seats: list[tuple[str, list[float]]]) -> list[float]:
    return [
        math.exp(sum([weight * term for weight, term in zip(weights[kind], terms, strict=True)]))
        for kind, terms in seats
    ]


def on_the_curve(
    weights: dict[str, list[float]], seats: list[tuple[str, list[float]]]
) -> list[tuple[str, list[float]]]:
    """Turn each seat's standing into the curve's terms, which come from its chance by `weights`."""
    odds = _odds(weights, seats)
    chances = [share / sum(odds) for share in odds]
    return [
        (seats[seat][0], [math.log(chance), chance, chance * chance])
        for seat, chance in enumerate(chances)
    ]


def standings(game: TamnaGame, seed: int) -> list[tuple[str, list[float]]]:
    """Return each seat's kind, such as `mid alike pair` for one of two Mids, and its terms."""
    state, budget = game.state, Budget(1)
    rollout = Rollout(state.copy(), Policy(Evaluator(NETWORK), budget), budget)
    chance = seeded(seed, _STREAM)
    means = [0.0] * game.seats
    for _ in range(_ROLLOUTS):
        rollout.start(state, chance.below(SEEDS))
        rollout.run_to(state.turn + 1)
        for seat in range(game.seats):
            means[seat] += rollout.chance(seat) / _ROLLOUTS
    levels = _levels(game)
    company = "alike" if len(set(levels)) == 1 else "mixed"
    if game.seats == 2:
        company += " pair"
    return [
        (f"{level} {company}", _terms(state, state.players[seat], max(means[seat], 0.0) + _FLOOR))
        for seat, level in enumerate(levels)
    ]


def _terms(state: State, player: Player, chance: float) -> list[float]:
    """Return the evaluator's opinion, and what a weaker player makes more or less of."""
    score, pips = math.log(chance), player.production
    needed = float(points_needed(state, player))
    ending = 1 / float(min([points_needed(state, anyone) for anyone in state.players]))
    return [
        score,
        score * ending,
        score * float(4 - state.seats),
        chance,
        1.0,
        ending,
        needed,
        math.log(needed),
        float(size(pips)) / 10,
        float(min(count(pips, CLAY), count(pips, LUMBER))) / 10,
        float(min(count(pips, TANGERINE), count(pips, BASALT))) / 10,
        float(min(how_many(state.settlement_sites(player)), 2)),
        float(min(how_many(state.city_sites(player)), 3)),
        float(size(player.cards)),
        float(state.route_holder == player.seat),
    ]


def _levels(game: TamnaGame) -> list[str]:
    """A person or an outside bot counts as Hard, or as the strongest bot above Hard that plays."""
    bots = [seat.bot or "" for seat in game.seating.seats]
    unknown = "expert" if "expert" in bots else "veteran" if "veteran" in bots else "hard"
    return [bot if f"{bot} alike" in _WEIGHTS else unknown for bot in bots]
