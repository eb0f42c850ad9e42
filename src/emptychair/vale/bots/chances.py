"""From the network's margins to chances of winning, at the start of a round or the game's end."""

import math

from mypy_extensions import i64

from emptychair.vale.bots.features import mode
from emptychair.vale.bots.network import POINT, Network, weights
from emptychair.vale.engine import rounds
from emptychair.vale.engine.player import Player
from emptychair.vale.engine.state import AUTOMA_SEAT, LAST_ROUND, OVER, TARGET, State


def terms(state: State, value: i64) -> list[float]:
    """Return the logistic curve's inputs. A margin counts for more as the end comes nearer."""
    margin = int(value) / POINT
    by_score = min(1.0, int(rounds.best_score(state)) / TARGET)
    done = max(by_score, (int(state.round) - 1) / LAST_ROUND)
    return [margin, margin * done, margin * done * done, 1.0, done]


def chance_of(state: State, player: Player, value: i64) -> float:
    """Return a player's chance of winning, given the network's `value` for them."""
    if state.phase == OVER:
        standings = [int(rounds.standing(state, other)) for other in state.players]
        best = max(standings)
        return 1 / standings.count(best) if standings[player.seat] == best else 0.0
    curve: list[float] = weights()["curves"][mode(state)]
    log_odds = 0.0
    for weight, term in zip(curve, terms(state, value), strict=True):
        log_odds += weight * term
    return (1 + math.tanh(log_odds / 2)) / 2


def chances(state: State, network: Network) -> list[float]:
    """Return every seat's chance. They add up to 1."""
    found = [
        0.0 if player.automa else chance_of(state, player, network.value(state, player))
        for player in state.players
    ]
    if state.options.solo:
        found[AUTOMA_SEAT] = 1.0 - math.fsum(found)
    total = math.fsum(found)
    return [chance / total for chance in found]
