"""The network that turns one seat's features into its odds of winning, in whole numbers.

The first layer has a row of weights for each value of each feature, and sums the rows that apply.
So a move that changes a few features costs a few rows, as in a chess engine's NNUE.
"""

import struct
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from emptychair.tamna.bots.expert.features import LIMITS

# Units share a word, so that one addition serves several. Training scales the weights so that no
# sum can outgrow its lane.
FIRST_UNITS: Final[i64] = 128  # four to a word, each from 0 to 2**15
SECOND_UNITS: Final[i64] = 24  # two to a word, each within 2**31 of 0
SCORE_UNIT: Final = 2.0**44  # a score of 1
_LANES: Final[i64] = 4
_FIRST_WORDS: Final[i64] = 32
_SECOND_WORDS: Final[i64] = 12
_HALF_LANE: Final[i64] = 0x8000_0000
_WIDE_LANE: Final[i64] = 0xFFFF_FFFF


@final
class Network:
    """Reads the words that tuning/tamna_model.py writes."""

    def __init__(self, data: bytes) -> None:
        self._words: Final = vec[i64](struct.unpack(f"<{len(data) // 8}q", data))
        self._read: i64 = 0
        self.starts = vec[i64]()  # each feature's first row
        self.rows = vec[vec[i64]]()
        self.blank: Final = vec[i64]([0] * _FIRST_WORDS)  # the sums when every feature is 0
        for limit in LIMITS:
            self.starts = append(self.starts, len(self.rows))
            for _ in range(limit + 1):
                self.rows = append(self.rows, self._take(_FIRST_WORDS))
            for word in range(_FIRST_WORDS):
                self.blank[word] += self.rows[self.starts[-1]][word]
        self.thresholds: Final = self._take(FIRST_UNITS)
        self.weights: Final = vec[vec[i64]]([self._take(_SECOND_WORDS) for _ in range(FIRST_UNITS)])
        self.biases: Final = self._take(_SECOND_WORDS)
        self.outputs: Final = self._take(SECOND_UNITS)
        if self._read != len(self._words):
            raise ValueError("the network was trained for other features")

    def _take(self, words: i64) -> vec[i64]:
        self._read += words
        return self._words[self._read - words : self._read]


@final
class Scorer:
    """Scores one seat again and again, keeping the first layer's sums from one call to the next."""

    def __init__(self, network: Network) -> None:
        self._network: Final = network
        self._features: Final = vec[i64]([0] * len(LIMITS))
        self._first: Final = network.blank[:]
        self._second: Final = network.biases[:]
        self._firing: Final = vec[i64]([0] * FIRST_UNITS)
        self._odds = 0.0

    def odds(self, features: vec[i64], unchanged: i64) -> float:
        """Return a seat's odds of winning, up to a factor that all seats share.

        The first `unchanged` features are known to be as they were in the last call.
        """
        seen, rows, starts = self._features, self._network.rows, self._network.starts
        first = self._first
        for index in range(unchanged, len(features)):
            if features[index] != seen[index]:
                start = starts[index]
                _exchange(first, rows[start + seen[index]], rows[start + features[index]])
                seen[index] = features[index]
                self._odds = 0.0
        if self._odds == 0.0:
            self._odds = exp(self._score())
        return self._odds

    def _score(self) -> float:
        network, second, firing = self._network, self._second, self._firing
        weights, biases, outputs = network.weights, network.biases, network.outputs
        for word in range(_SECOND_WORDS):
            second[word] = biases[word]
        for index in range(_list_firing(self._first, network.thresholds, firing)):
            _add_scaled(second, weights[firing[index] & 0xFF], firing[index] >> 8)
        total: i64 = 0
        for word in range(_SECOND_WORDS):
            low = (second[word] + _HALF_LANE & _WIDE_LANE) - _HALF_LANE
            high = second[word] - low >> 32
            total += (low & ~(low >> 63)) * outputs[2 * word]
            total += (high & ~(high >> 63)) * outputs[2 * word + 1]
        return float(total) / SCORE_UNIT


# In these three, checking the lengths once lets the C compiler drop every later check and use SIMD.


def _exchange(sums: vec[i64], old: vec[i64], new: vec[i64]) -> None:
    if len(sums) == _FIRST_WORDS and len(old) == _FIRST_WORDS and len(new) == _FIRST_WORDS:
        for word in range(_FIRST_WORDS):
            sums[word] += new[word] - old[word]


def _list_firing(sums: vec[i64], thresholds: vec[i64], firing: vec[i64]) -> i64:
    """List the units that are above their thresholds, each below its excess. Return how many."""
    found: i64 = 0
    if len(sums) == _FIRST_WORDS and len(thresholds) == len(firing) == FIRST_UNITS:
        for word in range(_FIRST_WORDS):
            lanes = sums[word]
            for lane in range(_LANES):
                excess = (lanes & 0xFFFF) - thresholds[_LANES * word + lane]
                lanes >>= 16
                firing[found & FIRST_UNITS - 1] = excess * 256 + _LANES * word + lane
                found += -excess >> 63 & 1  # counts it if positive, with no branch to mispredict
    return found


def _add_scaled(sums: vec[i64], weights: vec[i64], factor: i64) -> None:
    if len(sums) == _SECOND_WORDS and len(weights) == _SECOND_WORDS:
        for word in range(_SECOND_WORDS):
            sums[word] += weights[word] * factor


def exp(power: float) -> float:
    """Return about e to a power, the same to the last bit everywhere, which `math.exp` is not."""
    result = 1.0 + max(-60.0, min(power, 60.0)) / 65536.0
    for _squaring in range(16):
        result *= result
    return result
