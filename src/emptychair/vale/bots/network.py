"""The evaluator: a small network that estimates by how much a seat will win or lose.

It works in whole numbers, so that every build and machine makes the same moves.
"""

import json
from functools import cache
from importlib.resources import files
from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.vale.bots.features import lead, rival_of, rows_for
from emptychair.vale.engine import rounds as rules
from emptychair.vale.engine.player import Player
from emptychair.vale.engine.state import OVER, Table

UNITS: Final = 64
SCALE: Final = 256  # a weight of 1
POINT: Final = SCALE * SCALE  # a value of one point
WIN: Final = 5  # points added to a winning margin, and taken from a losing one

# Four units share a word, 15 bits each, so that one addition serves all four.
_LANES: Final = 4
_WORDS: Final = UNITS // _LANES
_ZERO: Final = 1 << 14
_ZEROS: Final = _ZERO * (1 + (1 << 15) + (1 << 30) + (1 << 45))


@final
class Network:
    """`hidden` has a row of UNITS weights for each feature row, and `output` one for each round."""

    def __init__(self, hidden: list[list[int]], output: list[list[int]]) -> None:
        self._hidden = vec[i64](
            [
                sum([row[unit + lane] << 15 * lane for lane in range(_LANES)])
                for row in hidden
                for unit in range(0, UNITS, _LANES)
            ]
        )
        self._output = vec[i64]([weight for row in output for weight in row])

    def value(self, table: Table, player: Player) -> i64:
        """Return the final margin over the best opponent that `player` can expect, WIN included."""
        if table.phase == OVER:
            return final_value(table, player)
        rival = rival_of(table, player)
        rows = rows_for(table, player, rival)
        hidden, output = self._hidden, self._output
        value = lead(table, player, rival) * POINT
        unit = (table.round - 1) * UNITS
        for word in range(i64(_WORDS)):
            sums: i64 = _ZEROS
            for row in rows:
                sums += hidden[row * _WORDS + word]
            for _ in range(i64(_LANES)):
                active = (sums & 0x7FFF) - _ZERO
                value += (active & ~(active >> 63)) * output[unit]  # nothing where negative
                sums >>= 15
                unit += 1
        return value


def final_value(table: Table, player: Player) -> i64:
    best = table.players[table.after(player.seat)]
    for other in table.players:
        if other is not player and rules.standing(table, other) > rules.standing(table, best):
            best = other
    margin = rules.final_score(table, player) - rules.final_score(table, best)
    gap = rules.standing(table, player) - rules.standing(table, best)
    return (margin + (WIN if gap > 0 else -WIN if gap < 0 else 0)) * POINT


@cache
def weights() -> dict[str, Any]:
    """Return the tuned data: the network's weights and the curves of the win chances."""
    data: dict[str, Any] = json.loads(
        files("emptychair.vale.bots").joinpath("weights.json").read_bytes()
    )
    return data


@cache
def tuned_network() -> Network:
    return Network(weights()["hidden"], weights()["output"])
