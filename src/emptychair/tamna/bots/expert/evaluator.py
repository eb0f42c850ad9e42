"""Each seat's chance of winning, from a small network that scores one seat at a time."""

import math
from collections.abc import Mapping
from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.tamna.bots.expert.features import FEATURES, Features
from emptychair.tamna.bots.expert.weights import WEIGHTS
from emptychair.tamna.engine.cards import NONE
from emptychair.tamna.engine.player import Player
from emptychair.tamna.engine.state import OVER, ROLLING, State

UNIT: Final[i64] = 1024  # a weight of 1 in weights.json

# Three hidden units share a word, so one multiplication serves them all. Each lane holds its
# sum plus LANE_ZERO, and tuning refuses weights whose sums could grow as large as that.
_LANE_BITS: Final[i64] = 20
_LANE: Final[i64] = 0xF_FFFF
LANE_ZERO: Final[i64] = 0x8_0000


@final
class Network:
    """One hidden layer of ReLU units, whose number is a multiple of 3."""

    def __init__(self, weights: Mapping[str, Any]) -> None:
        rows: list[list[int]] = weights["hidden"]
        biases: list[int] = weights["biases"]
        self._weights: Final = vec[i64](
            [
                _pack([row[feature] for row in rows[first : first + 3]])
                for first in range(0, len(rows), 3)
                for feature in range(int(FEATURES))
            ]
        )
        self._biases: Final = vec[i64](
            [
                _pack([bias + int(LANE_ZERO) for bias in biases[first : first + 3]])
                for first in range(0, len(rows), 3)
            ]
        )
        self._outputs: Final = vec[i64](weights["outputs"])

    def score(self, features: vec[i64]) -> float:
        """Return the log of a seat's odds, up to a constant that all seats share."""
        weights = self._weights
        total: i64 = 0
        for word in range(len(self._biases)):
            sums = self._biases[word]
            start = word * FEATURES
            for feature in range(FEATURES):
                sums += features[feature] * weights[start + feature]
            for lane in range(3):
                total += max((sums & _LANE) - LANE_ZERO, 0) * self._outputs[3 * word + lane]
                sums >>= _LANE_BITS
        return float(total) / float(UNIT * UNIT)


def _pack(lanes: list[int]) -> int:
    return sum([value << int(_LANE_BITS) * lane for lane, value in enumerate(lanes)])


NETWORK: Final = Network(WEIGHTS["network"])


@final
class Evaluator:
    """Judges a position as if the turn ended there, unless the dice are still to be rolled."""

    def __init__(self) -> None:
        self._network: Final = NETWORK
        self._features: Final = Features()
        self._odds: Final = vec[float]([0.0] * 4)

    def score(self, state: State, player: Player) -> float:
        self._features.fill(state, player, next_to_roll(state))
        return self._network.score(self._features.values)

    def chance(self, state: State, seat: i64) -> float:
        return self.chances(state)[seat]

    def chances(self, state: State) -> vec[float]:
        """Return a buffer, valid until the next call, that starts with each seat's chance."""
        odds = self._odds
        total = 0.0
        for seat in range(state.seats):
            if state.phase == OVER:
                odds[seat] = 1.0 if has_won(state, seat) else 0.0
            else:
                odds[seat] = math.exp(self.score(state, state.players[seat]))
            total += odds[seat]
        for seat in range(state.seats):
            odds[seat] /= total
        return odds


def next_to_roll(state: State) -> i64:
    if state.turn == 0:
        return 0
    return state.active.seat if state.phase == ROLLING else (state.active.seat + 1) % state.seats


def has_won(state: State, seat: i64) -> bool:
    """Tell whether a seat wins a game that is over, alone or with others."""
    if state.winner != NONE:
        return state.winner == seat
    return all(rival.points() <= state.players[seat].points() for rival in state.players)
