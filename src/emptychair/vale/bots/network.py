"""The evaluator: a small network that estimates by how much a seat will win or lose.

It works in whole numbers, so that every build and machine makes the same moves.
"""

import struct
from functools import cache
from importlib.resources import files
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.vale.bots.details import ROWS, with_details
from emptychair.vale.bots.features import BASIC_ROWS, lead, rival_of, rows_for
from emptychair.vale.engine import rounds
from emptychair.vale.engine.player import Player
from emptychair.vale.engine.state import LAST_ROUND, OVER, State

_SCALE_BITS: Final = 8
SCALE: Final = 1 << _SCALE_BITS  # a weight of 1
POINT: Final = SCALE * SCALE  # a value of one point
WIN: Final = 5  # points added to a winning margin, and taken from a losing one
# Units from here on are squared after the ReLU, which suits cards that multiply each other.
PLAIN_UNITS: Final = 64

# Each bot's feature rows, units, and rows of output weights.
SHAPES: Final = {
    "greedy": (int(BASIC_ROWS), PLAIN_UNITS, LAST_ROUND),
    "tamer": (int(ROWS), 256, 2 * LAST_ROUND),
}

# Four units share a word, a lane each, so that one addition serves all four. A lane starts
# at _ZERO, the middle of its range, so that a negative sum borrows nothing from the next. The top
# lane has no next, and starts at 0 so that the word fits a signed integer.
_LANES: Final = 4
_LANE_BITS: Final = 16
_LANE_MASK: Final = (1 << _LANE_BITS) - 1
_ZERO: Final = 1 << _LANE_BITS - 1
_ZEROS: Final = _ZERO * (1 + (1 << _LANE_BITS) + (1 << 2 * _LANE_BITS))
_MOST_SEATS: Final = 4


@final
class Network:
    """A bot's weights. `data` is 16-bit numbers: a row for each feature row, then the outputs'."""

    def __init__(self, bot: str, data: bytes) -> None:
        rows, units, outputs = SHAPES[bot]
        if len(data) != 2 * (rows + outputs) * units:
            raise ValueError(
                f"Vale's {bot}.bin must hold {rows + outputs} rows of {units} weights. Restore the "
                f"file, or rebuild it with `python -m tuning.vale_network --bot {bot}`."
            )
        weights = vec[i64](struct.unpack(f"<{len(data) // 2}h", data))
        self._detailed = rows > BASIC_ROWS
        self.row_count: i64 = rows
        self.words: i64 = units // _LANES  # in a row
        self.hidden = vec[i64]([0] * (self.row_count * self.words))
        for word in range(i64(len(self.hidden))):
            packed: i64 = 0
            for lane in range(i64(_LANES)):
                packed = packed * (1 << _LANE_BITS) + weights[(word + 1) * _LANES - 1 - lane]
            self.hidden[word] = packed
        self.output = weights[rows * units :]

    def rows(self, state: State, player: Player, rival: Player) -> vec[i64]:
        rows = rows_for(state, player, rival)
        return with_details(rows, state, player, rival) if self._detailed else rows

    def output_row(self, state: State) -> i64:
        """Each round has output weights of its own, and Tamer has a second set for solo games."""
        return state.round - 1 + (LAST_ROUND if self._detailed and state.options.solo else 0)


@final
class _Accumulator:
    """The units' sums over the rows last seen. The next position changes only a few of them."""

    def __init__(self, network: Network) -> None:
        self.sums = vec[i64]([_ZEROS] * network.words)
        self._hidden = network.hidden
        self._rows = vec[i64]()
        self._last_seen = vec[i64]([-1] * network.row_count)
        self._updates: i64 = 0
        self._changes = vec[i64]([0] * network.row_count)  # where each changed row starts

    def update(self, rows: vec[i64]) -> None:
        sums, hidden, last_seen, changes = self.sums, self._hidden, self._last_seen, self._changes
        words: i64 = len(sums)
        before = self._updates
        added: i64 = 0
        for row in rows:
            if last_seen[row] != before:
                changes[added] = row * words
                added += 1
            last_seen[row] = before + 1
        changed = added
        for row in self._rows:
            if last_seen[row] == before:
                changes[changed] = row * words
                changed += 1
        self._rows, self._updates = rows, before + 1
        for word in range(0, words, 4):  # four sums at a time stay in registers
            a, b, c, d = sums[word], sums[word + 1], sums[word + 2], sums[word + 3]
            for change in range(added, changed):  # first, so that no sum holds two positions' rows
                at = changes[change] + word
                a, b = a - hidden[at], b - hidden[at + 1]
                c, d = c - hidden[at + 2], d - hidden[at + 3]
            for change in range(added):
                at = changes[change] + word
                a, b = a + hidden[at], b + hidden[at + 1]
                c, d = c + hidden[at + 2], d + hidden[at + 3]
            sums[word], sums[word + 1], sums[word + 2], sums[word + 3] = a, b, c, d


@final
class Evaluator:
    """Runs a network, updating each seat's sums from one position to the next."""

    def __init__(self, network: Network) -> None:
        self._network = network
        self._accumulators = [_Accumulator(network) for _ in range(_MOST_SEATS)]

    def value(self, state: State, player: Player) -> i64:
        """Return the final margin over the best opponent that `player` can expect, WIN included."""
        if state.phase == OVER:
            return final_value(state, player)
        network, rival = self._network, rival_of(state, player)
        accumulator = self._accumulators[player.seat]
        accumulator.update(network.rows(state, player, rival))
        sums, output = accumulator.sums, network.output
        unit = network.output_row(state) * network.words * _LANES
        value = lead(state, player, rival) * POINT
        squares: i64 = 0
        for word in range(network.words):
            lanes = sums[word]
            a, b = _relu(lanes), _relu(lanes >> _LANE_BITS)
            c, d = _relu(lanes >> 2 * _LANE_BITS), _relu((lanes >> 3 * _LANE_BITS) + _ZERO)
            first, second = a * output[unit], b * output[unit + 1]
            third, fourth = c * output[unit + 2], d * output[unit + 3]
            if word < PLAIN_UNITS // _LANES:
                value += first + second + third + fourth
            else:
                squares += a * first + b * second + c * third + d * fourth
            unit += _LANES
        return value + (squares >> _SCALE_BITS)


def _relu(lanes: i64) -> i64:
    """Return the lowest lane's sum, or 0 if it is negative, without a branch."""
    active = (lanes & _LANE_MASK) - _ZERO
    return active & ~(active >> 63)


def final_value(state: State, player: Player) -> i64:
    best = state.players[state.after(player.seat)]
    for other in state.players:
        if other is not player and rounds.standing(state, other) > rounds.standing(state, best):
            best = other
    margin = rounds.final_score(state, player) - rounds.final_score(state, best)
    gap = rounds.standing(state, player) - rounds.standing(state, best)
    return (margin + (WIN if gap > 0 else -WIN if gap < 0 else 0)) * POINT


@cache
def network_of(bot: str) -> Network:
    """Return the tuned network of `greedy` or `tamer`."""
    return Network(bot, files("emptychair.vale.bots").joinpath(f"{bot}.bin").read_bytes())
