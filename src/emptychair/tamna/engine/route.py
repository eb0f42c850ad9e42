"""The length of a player's longest trail of roads. `blocked` is the opponents' buildings.

Most networks have so few trails that trying them all is quickest. Their number doubles with each
loop, so a network that is both long and much forked is a maze, and is measured by a `Sweep`.
"""

from typing import Final

from mypy_extensions import i64

from emptychair.tamna.engine.bits import bit, has, how_many, lowest, rest
from emptychair.tamna.engine.geometry import (
    EDGE_ENDS,
    Edges,
    any_edge,
    edges_at,
    first_edge,
    in_both,
    in_either,
    later_edges,
    one_edge,
    other_end,
    without,
)
from emptychair.tamna.engine.player import Player
from emptychair.tamna.engine.sweep import Sweep

_LONG: Final[i64] = 15  # no route is longer without unlimited pieces
_FEW_FORKS: Final[i64] = 9
_MAZES_KEPT: Final = 4096

# A search meets the same few mazes in every rollout.
MEASURED_MAZES: Final[dict[tuple[int, int, int], int]] = {}


def route_length(player: Player, blocked: i64) -> i64:
    """Measure the route afresh. It is no longer than `player.route`."""
    if player.route > _LONG and _forks(player, blocked) > _FEW_FORKS:
        return _maze_length(player.roads, player.road_ends, blocked, 0)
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
    route = player.route
    if not has(joins, first):
        first, second = second, first
    if not has(joins, first):
        return max(route, 1)
    if route > _LONG and _forks(player, blocked) > _FEW_FORKS:
        roads = in_either(player.roads, one_edge(edge))
        return _maze_length(roads, player.road_ends, blocked, route)
    if has(joins, second):
        return max(route, 1 + _longest_pair(first, second, player.roads, blocked))
    return max(route, 1 + _longest_from(first, player.roads, blocked))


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


def _maze_length(roads: Edges, corners: i64, blocked: i64, at_least: i64) -> i64:
    key = int(roads[0]), int(roads[1]), int(corners & blocked)
    known = MEASURED_MAZES.get(key)
    if known is None:
        if len(MEASURED_MAZES) >= _MAZES_KEPT:
            MEASURED_MAZES.clear()
        known = MEASURED_MAZES[key] = swept_length(roads, corners & ~blocked, at_least)
    return known


def swept_length(roads: Edges, corners: i64, at_least: i64) -> i64:
    """Measure the longest trail that passes only through `corners`, given that one road exists.

    Three edges at most meet at a corner, so a trail passes through each once, along a path. It has
    one road more than that path has corners, unless it goes round a ring that no other road meets.
    """
    best = max(at_least, 1)
    passable = _meeting(roads, corners, 2)
    while passable:
        group = _connected(lowest(passable), roads, passable)
        passable &= ~group
        size = how_many(group)
        if size < best:
            continue
        if _meeting(roads, group, 3):
            best = 1 + Sweep(roads, group, max(best - 1, 1)).best
        else:  # a line or a ring
            best = size if _around(group, roads) == group else size + 1
    return best


def _forks(player: Player, blocked: i64) -> i64:
    return how_many(_meeting(player.roads, player.road_ends & ~blocked, 3))


def _meeting(roads: Edges, corners: i64, least: i64) -> i64:
    """Return those of `corners` at which `least` roads meet, or more."""
    found: i64 = 0
    while corners:
        corner = lowest(corners)
        corners = rest(corners)
        ways = in_both(roads, edges_at(corner))
        if how_many(ways[0]) + how_many(ways[1]) >= least:
            found |= bit(corner)
    return found


def _around(corners: i64, roads: Edges) -> i64:
    """Return the ends of every road that touches one of `corners`."""
    found: i64 = 0
    while corners:
        ways = in_both(roads, edges_at(lowest(corners)))
        corners = rest(corners)
        while any_edge(ways):
            found |= EDGE_ENDS[first_edge(ways)]
            ways = later_edges(ways)
    return found


def _connected(corner: i64, roads: Edges, corners: i64) -> i64:
    """Return those of `corners` that roads lead to from `corner`, without leaving them."""
    group = fresh = bit(corner)
    while fresh:
        fresh = _around(fresh, roads) & corners & ~group
        group |= fresh
    return group
