"""From the network's margins to chances of winning, at the start of a round or the game's end.

They are whole numbers, since Tamer's moves rest on them and must not vary with a maths library.
"""

import json
from functools import cache
from importlib.resources import files
from typing import Final

from mypy_extensions import i64

from emptychair.vale.bots.features import SOLO, mode
from emptychair.vale.bots.network import POINT, Evaluator
from emptychair.vale.engine import rounds
from emptychair.vale.engine.player import Player
from emptychair.vale.engine.state import AUTOMA_SEAT, LAST_ROUND, OVER, TARGET, State

CERTAIN: Final = 1 << 30  # a chance of 1
UNIT: Final = 1 << 12  # a term or a weight of 1
TERMS: Final = 6

_TOP_BONUS: Final = 20  # of the presets, on which the curve is fitted
_SQUARINGS: Final = 10
_SUREST: Final = 16 * UNIT * UNIT  # in log-odds


def terms(state: State, value: i64) -> list[int]:
    """Return the logistic curve's inputs. A margin counts for more as the end comes nearer."""
    margin = value // (POINT // UNIT)
    by_score = min(UNIT, int(UNIT * rounds.best_score(state) // TARGET))
    done: i64 = max(by_score, int(UNIT * (state.round - 1) // LAST_ROUND))
    bonus: i64 = min(int(state.options.bonus), _TOP_BONUS) if state.options.solo else 0
    late = margin * done // UNIT
    return [margin, late, late * done // UNIT, UNIT, done, bonus * (UNIT - done) // _TOP_BONUS]


def chance_of(state: State, player: Player, value: i64) -> i64:
    """Return a player's chance of winning, given the network's `value` for them."""
    if state.phase == OVER:
        standings = [int(rounds.standing(state, other)) for other in state.players]
        best = max(standings)
        return CERTAIN // standings.count(best) if standings[player.seat] == best else 0
    curve: list[int] = curves()[mode(state)]
    inputs = terms(state, value)
    log_odds: i64 = 0
    for term in range(TERMS):
        log_odds += i64(curve[term]) * i64(inputs[term])
    return logistic(log_odds)


def logistic(log_odds: i64) -> i64:
    """Return the chance for log-odds in UNIT squared, taking exp(-x) as (1 - x / 1024) ** 1024."""
    size = log_odds if log_odds > 0 else -log_odds
    if size > _SUREST:
        size = _SUREST
    odds = CERTAIN - (size * (CERTAIN // (UNIT * UNIT)) >> _SQUARINGS)
    for _ in range(_SQUARINGS):
        odds = odds * odds // CERTAIN
    smaller = odds * CERTAIN // (CERTAIN + odds)
    return CERTAIN - smaller if log_odds > 0 else smaller


def chances(state: State, evaluator: Evaluator) -> list[float]:
    """Return every seat's chance. They add up to 1."""
    found = [
        0 if player.automa else int(chance_of(state, player, evaluator.value(state, player)))
        for player in state.players
    ]
    if state.options.solo:
        found[AUTOMA_SEAT] = CERTAIN - sum(found)
    total = sum(found)
    return [chance / total for chance in found]


@cache
def curves() -> list[list[int]]:
    """Return the weights of the terms, for each `mode`."""
    text = files("emptychair.vale.bots").joinpath("curves.json").read_bytes()
    return check_curves(json.loads(text))


def check_curves(data: object) -> list[list[int]]:
    """Return the curves if they fit the terms, and otherwise raise `ValueError`."""
    if isinstance(data, list) and len(data) == SOLO + 1:
        widths = {len(row) if isinstance(row, list) else 0 for row in data}
        if widths == {TERMS} and {type(cell) for row in data for cell in row} == {int}:
            return data
    raise ValueError(
        f"Vale's curves.json must hold {SOLO + 1} rows of {TERMS} whole numbers. "
        "Restore the file, or rebuild it with `python -m tuning.vale_curves`."
    )
