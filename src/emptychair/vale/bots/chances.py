"""From the network's margins to chances of winning, at the start of a round or the game's end."""

import math

from mypy_extensions import i64

from emptychair.vale.bots.features import mode
from emptychair.vale.bots.network import POINT, Network, weights
from emptychair.vale.engine import rounds as rules
from emptychair.vale.engine.player import Player
from emptychair.vale.engine.state import AUTOMA_SEAT, LAST_ROUND, OVER, TARGET, Table


def terms(table: Table, value: i64) -> list[float]:
    """Return what a curve weighs. A margin counts for more as the end comes nearer."""
    margin = int(value) / POINT
    by_score = min(1.0, int(rules.best_score(table)) / TARGET)
    done = max(by_score, (int(table.round) - 1) / LAST_ROUND)
    return [margin, margin * done, margin * done * done, 1.0, done]


def chance_of(table: Table, player: Player, value: i64) -> float:
    """Return a player's chance of winning, given the network's `value` for them."""
    if table.phase == OVER:
        standings = [int(rules.standing(table, other)) for other in table.players]
        best = max(standings)
        return 1 / standings.count(best) if standings[player.seat] == best else 0.0
    curve: list[float] = weights()["curves"][mode(table)]
    log_odds = 0.0
    for weight, term in zip(curve, terms(table, value), strict=True):
        log_odds += weight * term
    return (1 + math.tanh(log_odds / 2)) / 2


def chances(table: Table, network: Network) -> list[float]:
    """Return every seat's chance. They add up to 1."""
    found = [
        0.0 if player.automa else chance_of(table, player, network.value(table, player))
        for player in table.players
    ]
    if table.settings.solo:
        found[AUTOMA_SEAT] = 1.0 - math.fsum(found)
    total = math.fsum(found)
    return [chance / total for chance in found]
