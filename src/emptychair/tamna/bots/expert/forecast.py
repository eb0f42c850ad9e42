"""Each seat's chance of winning with all hands open, for the review's chart."""

import math
from typing import Final

from mypy_extensions import i64

from emptychair.core.chance import seeded
from emptychair.tamna.bits import has
from emptychair.tamna.bots.expert.evaluator import Evaluator
from emptychair.tamna.bots.expert.playout import LUCKS, Playout
from emptychair.tamna.bots.expert.prospects import points_needed
from emptychair.tamna.bots.expert.script import Script
from emptychair.tamna.bots.expert.weights import STYLE, WEIGHTS
from emptychair.tamna.game import TamnaGame

_SHARPNESS: Final[float] = WEIGHTS["forecast"]["sharpness"]
# For each level: how much each point still needed lowers the log of a seat's odds.
_HANDICAPS: Final[dict[str, float]] = WEIGHTS["forecast"]["handicaps"]
_UNKNOWN_LEVEL: Final = "hard"  # for a person, or a bot from elsewhere

_PLAYOUTS: Final = 40
_FLOOR: Final = 1e-4  # a few playouts cannot show that a seat has no chance at all
_STREAM: Final[i64] = 8


def forecast(game: TamnaGame, seed: int) -> list[float]:
    """Return the chances, allowing for each bot's level. A seat that resigned has none."""
    result = game.result
    if result is not None and result.winners:
        return [float(seat in result.winners) / len(result.winners) for seat in range(game.seats)]
    odds = [
        math.exp(_SHARPNESS * score - _HANDICAPS[level] * needed)
        for score, needed, level in standings(game, seed)
    ]
    if result is None:
        odds = [0.0 if has(game._resigned, seat) else odds[seat] for seat in range(game.seats)]
    return [share / sum(odds) for share in odds]


def standings(game: TamnaGame, seed: int) -> list[tuple[float, int, str]]:
    """Return for each seat the log of its chance among equals, the points it needs, and its level.

    The chance is the evaluator's, after the script has played this turn and one more round.
    """
    state = game._state
    evaluator = Evaluator()
    playout = Playout(state.copy(), Script(STYLE), evaluator)
    chance = seeded(seed, _STREAM)
    means = [_FLOOR] * game.seats
    for _ in range(_PLAYOUTS):
        playout.start(state, chance.below(LUCKS))
        playout.run_to(state.turn + 1 + state.seats)
        chances = evaluator.chances(playout.state)
        for seat in range(game.seats):
            means[seat] += chances[seat] / _PLAYOUTS
    return [
        (math.log(means[seat]), points_needed(state, state.players[seat]), _level(sitter.bot))
        for seat, sitter in enumerate(game._seating.seats)
    ]


def _level(bot: str | None) -> str:
    return bot if bot is not None and bot in _HANDICAPS else _UNKNOWN_LEVEL
