"""Where a player could go next: corners to settle, and the races for the two awards."""

from mypy_extensions import i64

from emptychair.tamna.bots.expert.weights import PolicyWeights
from emptychair.tamna.engine.bits import lowest, rest
from emptychair.tamna.engine.board import ANY_RESOURCE
from emptychair.tamna.engine.cards import (
    BASALT,
    CLAY,
    GENERAL_CARD,
    KINDS,
    LUMBER,
    NONE,
    ONE_OF_EACH,
    TANGERINE,
    Pile,
    count,
    covers_any,
    size,
)
from emptychair.tamna.engine.geometry import (
    EDGE_ENDS,
    Edges,
    any_edge,
    edges_at,
    first_edge,
    in_both,
    later_edges,
    other_end,
)
from emptychair.tamna.engine.options import SHORTEST_ROUTE, SMALLEST_FORCE
from emptychair.tamna.engine.player import Player
from emptychair.tamna.engine.route import route_with
from emptychair.tamna.engine.state import State


def ends_of(edges: Edges) -> i64:
    corners: i64 = 0
    while any_edge(edges):
        corners |= EDGE_ENDS[first_edge(edges)]
        edges = later_edges(edges)
    return corners


def one_road_beyond(state: State, corners: i64) -> i64:
    """Return the corners that a free edge leads to from those of `corners` with no building."""
    found: i64 = 0
    starts = corners & ~state.occupied
    while starts:
        found |= ends_of(in_both(edges_at(lowest(starts)), state.free_edges))
        starts = rest(starts)
    return found & ~corners


def corner_value(weights: PolicyWeights, state: State, player: Player, corner: i64) -> i64:
    production = player.production + state.board.corner_pips[corner]
    value = _economy(weights, production) - _economy(weights, player.production)
    naru = state.board.naru_at[corner]
    if naru == ANY_RESOURCE:
        return value + (weights.any_naru if covers_any(player.rates, 4 * ONE_OF_EACH) else i64(0))
    return value if naru == NONE else value + weights.naru_pip * count(production, naru)


def _economy(weights: PolicyWeights, production: Pile) -> i64:
    value = weights.road_pair * min(count(production, CLAY), count(production, LUMBER))
    value += weights.city_pair * min(count(production, TANGERINE), count(production, BASALT))
    for kind in range(KINDS):
        pips = count(production, kind)
        value += weights.pip[kind] * pips + weights.first_pips[kind] * min(pips, 4)
    return value


def best_corner(
    weights: PolicyWeights, state: State, player: Player, corners: i64
) -> tuple[i64, i64]:
    """Return the best of a set of corners and its value, or `NONE` and 0 for an empty set."""
    best = NONE
    most: i64 = 0
    while corners:
        value = corner_value(weights, state, player, lowest(corners))
        if best == NONE or value > most:
            best, most = lowest(corners), value
        corners = rest(corners)
    return best, most


def richest_corner(state: State, corners: i64) -> tuple[i64, i64]:
    """Return the corner with the most pips and their number, or `NONE` and 0 for an empty set."""
    best = NONE
    most: i64 = 0
    while corners:
        pips = size(state.board.corner_pips[lowest(corners)])
        if best == NONE or pips > most:
            best, most = lowest(corners), pips
        corners = rest(corners)
    return best, most


def far_end(player: Player, edge: i64) -> i64:
    """Return the corner that a road would newly reach, or `NONE` if it joins two of its own."""
    fresh = EDGE_ENDS[edge] & ~(player.road_ends | player.buildings())
    return lowest(fresh) if fresh else NONE


def longest_with_a_road(state: State, player: Player) -> tuple[i64, i64]:
    """Return the edge that lengthens the route most and the new length, or `NONE` and the old."""
    best, longest = NONE, player.route
    most_ways: i64 = 0
    blocked = state.occupied & ~player.buildings()
    sites = state.road_sites(player)
    while any_edge(sites):
        edge = first_edge(sites)
        sites = later_edges(sites)
        length = route_with(player, edge, blocked)
        if length > player.route and length >= longest:
            ways = _ways_on(state, player, edge)
            if length > longest or ways > most_ways:
                best, longest, most_ways = edge, length, ways
    return best, longest


def _ways_on(state: State, player: Player, edge: i64) -> i64:
    """Count the free edges by which a road at `edge` could go on."""
    corner = far_end(player, edge)
    ways: i64 = 0
    if corner != NONE and not state.occupied >> corner & 1:
        onward = in_both(edges_at(corner), state.free_edges)
        while any_edge(onward):
            if not player.road_ends >> other_end(first_edge(onward), corner) & 1:
                ways += 1
            onward = later_edges(onward)
    return ways


def rival_route(state: State, player: Player) -> i64:
    longest: i64 = 0
    for rival in state.players:
        if rival is not player:
            longest = max(longest, rival.route)
    return longest


def route_gap(state: State, player: Player) -> i64:
    """Return how much longer the route must be to take Longest Route: 0 for its holder."""
    if state.route_holder == player.seat:
        return 0
    return max(SHORTEST_ROUTE, rival_route(state, player) + 1) - player.route


def rival_generals(state: State, player: Player) -> i64:
    most: i64 = 0
    for rival in state.players:
        if rival is not player:
            most = max(most, rival.generals)
    return most


def force_gap(state: State, player: Player) -> i64:
    """Return how many more Generals must be played to take Greatest Force: 0 for its holder."""
    if state.force_holder == player.seat:
        return 0
    return max(SMALLEST_FORCE, rival_generals(state, player) + 1) - player.generals


def army(player: Player) -> i64:
    """Return the Generals played and held."""
    return player.generals + count(player.cards, GENERAL_CARD)


def points_needed(state: State, player: Player) -> i64:
    """Return at least 1, even for a player who has the target and awaits its own turn."""
    return max(state.options.target - player.points(), 1)
