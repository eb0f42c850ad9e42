"""Each seat's chance of winning with all hands open, for the review's chart."""

import math
from typing import Final

from mypy_extensions import i64

from emptychair.core.advice import final_chances
from emptychair.core.chance import seeded
from emptychair.tamna.bots.expert.evaluator import Evaluator
from emptychair.tamna.bots.expert.prospects import points_needed
from emptychair.tamna.bots.expert.rollout import SEEDS, Rollout
from emptychair.tamna.bots.expert.rollout_policy import RolloutPolicy
from emptychair.tamna.bots.expert.weights import POLICY_WEIGHTS, WEIGHTS
from emptychair.tamna.engine.bits import has
from emptychair.tamna.game import TamnaGame

# For each level, the linear model of a seat's log-odds: a factor for its score,
# one for the points that it needs, and a constant.
_LEVELS: Final[dict[str, list[float]]] = WEIGHTS["forecast"]

_ROLLOUTS: Final = 40
_FLOOR: Final = 1e-4  # a few rollouts cannot show that a seat has no chance at all
_STREAM: Final[i64] = 8


def forecast(game: TamnaGame, seed: int) -> list[float]:
    """Return the chances, allowing for each bot's level. A seat that resigned has none."""
    result = game.result
    if result is not None and result.winners:
        return final_chances(result, game.seats)
    odds = [
        math.exp(_LEVELS[level][0] * score + _LEVELS[level][1] * needed + _LEVELS[level][2])
        for score, needed, level in standings(game, seed)
    ]
    if result is None:
        odds = [0.0 if has(game.resigned, seat) else odds[seat] for seat in range(game.seats)]
    return [share / sum(odds) for share in odds]


def standings(game: TamnaGame, seed: int) -> list[tuple[float, int, str]]:
    """Return each seat's score, the points that it needs, and its level.

    A score is the log of the evaluator's chance after rollouts of one more round.
    """
    state = game.state
    evaluator = Evaluator()
    rollout = Rollout(state.copy(), RolloutPolicy(POLICY_WEIGHTS), evaluator)
    chance = seeded(seed, _STREAM)
    means = [_FLOOR] * game.seats
    for _ in range(_ROLLOUTS):
        rollout.start(state, chance.below(SEEDS))
        rollout.run_to(state.turn + 1 + state.seats)
        chances = evaluator.chances(rollout.state)
        for seat in range(game.seats):
            means[seat] += chances[seat] / _ROLLOUTS
    return [
        (math.log(means[seat]), points_needed(state, state.players[seat]), level)
        for seat, level in enumerate(_levels(game))
    ]


def _levels(game: TamnaGame) -> list[str]:
    """A person or an outside bot counts as Hard, or as an Expert if an Expert is playing."""
    bots = [seat.bot or "" for seat in game.seating.seats]
    unknown = "expert" if "expert" in bots else "hard"
    return [bot if bot in _LEVELS else unknown for bot in bots]
