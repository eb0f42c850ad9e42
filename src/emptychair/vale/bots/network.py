"""The evaluator: a small network that estimates by how much a seat will win or lose.

It works in whole numbers, so that every build and machine makes the same moves.
"""

import json
from functools import cache
from importlib.resources import files
from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.vale.bots.features import ROWS, SOLO, lead, rival_of, rows_for
from emptychair.vale.engine import rounds
from emptychair.vale.engine.player import Player
from emptychair.vale.engine.state import LAST_ROUND, OVER, State

UNITS: Final = 64
SCALE: Final = 256  # a weight of 1
POINT: Final = SCALE * SCALE  # a value of one point
WIN: Final = 5  # points added to a winning margin, and taken from a losing one

# Four units share a word, a lane each, so that one addition serves all four. A lane starts
# at _ZERO, the middle of its range, so that a negative sum borrows nothing from the next.
_LANES: Final = 4
_WORDS: Final = UNITS // _LANES
_LANE_BITS: Final = 15
_LANE_MASK: Final = (1 << _LANE_BITS) - 1
_ZERO: Final = 1 << _LANE_BITS - 1
_ZEROS: Final = _ZERO * (1 + (1 << _LANE_BITS) + (1 << 2 * _LANE_BITS) + (1 << 3 * _LANE_BITS))

CURVE_TERMS: Final = 5  # as `chances.terms` lists them


@final
class Network:
    """`hidden` has a row of UNITS weights for each feature row, and `output` one for each round."""

    def __init__(self, hidden: list[list[int]], output: list[list[int]]) -> None:
        self._hidden = vec[i64](
            [
                sum([row[unit + lane] << _LANE_BITS * lane for lane in range(_LANES)])
                for row in hidden
                for unit in range(0, UNITS, _LANES)
            ]
        )
        self._output = vec[i64]([weight for row in output for weight in row])

    def value(self, state: State, player: Player) -> i64:
        """Return the final margin over the best opponent that `player` can expect, WIN included."""
        if state.phase == OVER:
            return final_value(state, player)
        rival = rival_of(state, player)
        rows = rows_for(state, player, rival)
        hidden, output = self._hidden, self._output
        value = lead(state, player, rival) * POINT
        unit = (state.round - 1) * UNITS
        for word in range(i64(_WORDS)):
            sums: i64 = _ZEROS
            for row in rows:
                sums += hidden[row * _WORDS + word]
            for _ in range(i64(_LANES)):
                active = (sums & _LANE_MASK) - _ZERO
                value += (active & ~(active >> 63)) * output[unit]  # ReLU, without a branch
                sums >>= _LANE_BITS
                unit += 1
        return value


def final_value(state: State, player: Player) -> i64:
    best = state.players[state.after(player.seat)]
    for other in state.players:
        if other is not player and rounds.standing(state, other) > rounds.standing(state, best):
            best = other
    margin = rounds.final_score(state, player) - rounds.final_score(state, best)
    gap = rounds.standing(state, player) - rounds.standing(state, best)
    return (margin + (WIN if gap > 0 else -WIN if gap < 0 else 0)) * POINT


@cache
def weights() -> dict[str, Any]:
    """Return the tuned data: the network's weights and the curves of the win chances."""
    return check_weights(
        json.loads(files("emptychair.vale.bots").joinpath("weights.json").read_bytes())
    )


def check_weights(data: object) -> dict[str, Any]:
    """Return the weights if their shape fits the features, and otherwise raise `ValueError`."""
    parts: dict[str, Any] = data if isinstance(data, dict) else {}
    _check_matrix(parts, "hidden", ROWS, UNITS, int, "vale_network")
    _check_matrix(parts, "output", LAST_ROUND, UNITS, int, "vale_network")
    _check_matrix(parts, "curves", SOLO + 1, CURVE_TERMS, float, "vale_curves")
    return parts


def _check_matrix(
    parts: dict[str, Any], name: str, rows: int, columns: int, kind: type, command: str
) -> None:
    matrix = parts.get(name)
    if isinstance(matrix, list) and len(matrix) == rows:
        widths = {len(row) if isinstance(row, list) else 0 for row in matrix}
        if widths == {columns} and {type(cell) for row in matrix for cell in row} == {kind}:
            return
    raise ValueError(
        f'"{name}" in Vale\'s weights.json must be {rows} rows of {columns} {kind.__name__}s. '
        f"Restore the file, or rebuild it with `python -m tuning.{command}`."
    )


@cache
def tuned_network() -> Network:
    return Network(weights()["hidden"], weights()["output"])
