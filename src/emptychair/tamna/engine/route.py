"""The length of a player's longest trail of roads. `blocked` is the opponents' buildings.

A search is exact where the true length is above `to_beat`, and otherwise may answer too low.
"""

from typing import Final

from mypy_extensions import i64

from emptychair.tamna.engine.bits import bit, has, lowest, rest
from emptychair.tamna.engine.geometry import (
    EDGE_ENDS,
    Edges,
    any_edge,
    edges_at,
    first_edge,
    in_both,
    later_edges,
    other_end,
    without,
)
from emptychair.tamna.engine.player import Player

# Unlimited pieces allow many millions of trails, so a search gives up where there is no room to do
# better. With less than this to beat, the trails are few enough to try them all.
_WORTH_PRUNING: Final[i64] = 10


def route_length(player: Player, blocked: i64) -> i64:
    """Measure the route afresh."""
    best: i64 = 0
    starts = player.road_ends
    while starts:
        best = max(best, _longest_from(lowest(starts), player.roads, blocked, best))
        starts = rest(starts)
    return best


def route_with(player: Player, edge: i64, blocked: i64) -> i64:
    """Return the route's length once a road is built at `edge`, before it is."""
    first = lowest(EDGE_ENDS[edge])
    second = other_end(edge, first)
    joins = player.road_ends & ~blocked
    route = player.route
    if not has(joins, first):
        first, second = second, first
    if not has(joins, first):
        return max(route, 1)
    if has(joins, second):
        return max(route, 1 + _longest_pair(first, second, player.roads, blocked, route - 1))
    return max(route, 1 + _longest_from(first, player.roads, blocked, route - 1))


def _longest_from(corner: i64, unused: Edges, blocked: i64, to_beat: i64) -> i64:
    if to_beat >= _WORTH_PRUNING and 1 + _passable(bit(corner), unused, blocked) <= to_beat:
        return 0
    best: i64 = 0
    ways = in_both(unused, edges_at(corner))
    while any_edge(ways):
        edge = first_edge(ways)
        ways = later_edges(ways)
        onward = other_end(edge, corner)
        if has(blocked, onward):
            best = max(best, 1)
        else:
            needed = max(best, to_beat) - 1
            best = max(best, 1 + _longest_from(onward, without(unused, edge), blocked, needed))
    return best


def _longest_pair(first: i64, second: i64, unused: Edges, blocked: i64, to_beat: i64) -> i64:
    """Return the most roads in two trails that share none, one from each corner."""
    if has(blocked, first):
        return _longest_from(second, unused, blocked, to_beat)
    starts = bit(first) | bit(second)
    if to_beat >= _WORTH_PRUNING and 2 + _passable(starts, unused, blocked) <= to_beat:
        return 0
    best = _longest_from(second, unused, blocked, to_beat)
    ways = in_both(unused, edges_at(first))
    while any_edge(ways):
        edge = first_edge(ways)
        ways = later_edges(ways)
        onward = other_end(edge, first)
        needed = max(best, to_beat) - 1
        best = max(best, 1 + _longest_pair(onward, second, without(unused, edge), blocked, needed))
    return best


def _passable(starts: i64, unused: Edges, blocked: i64) -> i64:
    """Count the corners that trails from `starts` might pass through.

    Three edges at most meet at a corner, so each is passed once, and a trail has one road more.
    """
    found: i64 = 0
    seen = waiting = starts
    while waiting:
        corner = lowest(waiting)
        waiting = rest(waiting)
        roads: i64 = 0
        ways = in_both(unused, edges_at(corner))
        while any_edge(ways):
            fresh = EDGE_ENDS[first_edge(ways)] & ~seen & ~blocked
            ways = later_edges(ways)
            seen |= fresh
            waiting |= fresh
            roads += 1
        if roads == 3 or (roads == 2 and not has(starts, corner)):
            found += 1
    return found
