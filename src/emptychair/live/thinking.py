"""How long a bot seems to think. It must follow from public facts alone.

A bot that lacks the card it is asked for declines sooner than one that weighs the offer. So each
decision gets an allowance that depends only on the kind of bot and the pace, and its move is held
back until that has passed.
"""

import math

from emptychair.live.agenda import Timing

_SHORTEST_SEARCH = 0.3  # the allowance at the instant pace, and for an answer
_MARGIN = 1.5  # a search is told less than its allowance, since it notices its deadline late


def allowance(timing: Timing, pause: float, *, slow: bool) -> float:
    """Return the seconds that a decision may take, given the pace's `pause` between moves."""
    if not slow:
        return timing.quick_seconds
    return min(max(pause, _SHORTEST_SEARCH), _MARGIN * timing.search_seconds)


def search_seconds(allowed: float) -> float:
    """Return the time that a search is told it has."""
    return allowed / _MARGIN


def seeming(spent: float, allowed: float) -> float:
    """Return how long a decision must seem to take: its allowance, or a multiple if it overran."""
    return allowed * max(1, math.ceil(spent / allowed)) if allowed else 0
