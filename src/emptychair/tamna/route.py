"""The length of a player's longest trail of roads. `blocked` is the opponents' buildings."""

from mypy_extensions import i64

from emptychair.tamna.bits import has, lowest, rest
from emptychair.tamna.geometry import (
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
from emptychair.tamna.player import Player


def route_length(player: Player, blocked: i64) -> i64:
    """Measure the route afresh."""
    best: i64 = 0
    starts = player.road_ends
    while starts:
        best = max(best, _longest_from(lowest(starts), player.roads, blocked))
        starts = rest(starts)
    return best


def route_with(player: Player, edge: i64, blocked: i64) -> i64:
    """Return the route's length once a road is built at `edge`, before it is."""
    first = lowest(EDGE_ENDS[edge])
    second = other_end(edge, first)
    joins = player.road_ends & ~blocked
    if not has(joins, first):
        first, second = second, first
    if not has(joins, first):
        return max(player.route, 1)
    if has(joins, second):
        return max(player.route, 1 + _longest_pair(first, second, player.roads, blocked))
    return max(player.route, 1 + _longest_from(first, player.roads, blocked))


def _longest_from(corner: i64, unused: Edges, blocked: i64) -> i64:
    best: i64 = 0
    ways = in_both(unused, edges_at(corner))
    while any_edge(ways):
        edge = first_edge(ways)
        ways = later_edges(ways)
        onward = other_end(edge, corner)
        if has(blocked, onward):
            best = max(best, 1)
        else:
            best = max(best, 1 + _longest_from(onward, without(unused, edge), blocked))
    return best


def _longest_pair(first: i64, second: i64, unused: Edges, blocked: i64) -> i64:
    """Return the most roads in two trails that share none, one from each corner."""
    best = _longest_from(second, unused, blocked)
    if has(blocked, first):
        return best
    ways = in_both(unused, edges_at(first))
    while any_edge(ways):
        edge = first_edge(ways)
        ways = later_edges(ways)
        onward = other_end(edge, first)
        best = max(best, 1 + _longest_pair(onward, second, without(unused, edge), blocked))
    return best
