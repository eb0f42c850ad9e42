"""Where a player could go next: corners to settle, and the races for the two awards."""

from mypy_extensions import i64

from emptychair.tamna.engine.bits import lowest, rest
from emptychair.tamna.engine.board import ANY_RESOURCE
from emptychair.tamna.engine.cards import (
    NONE,
    ONE_OF_EACH,
    POINT_CARD,
    Pile,
    count,
    covers_any,
    missing,
    only,
    size,
)
from emptychair.tamna.engine.geometry import (
    EDGE_ENDS,
    Edges,
    any_edge,
    edges_at,
    first_edge,
    in_both,
    in_either,
    later_edges,
    no_edges,
    one_edge,
    other_end,
)
from emptychair.tamna.engine.options import SHORTEST_ROUTE, SMALLEST_FORCE
from emptychair.tamna.engine.player import Player
from emptychair.tamna.engine.route import route_with
from emptychair.tamna.engine.state import State


def site_worth(state: State, player: Player, corner: i64) -> i64:
    """Return a corner's pips, with a bonus for what the player lacks and for a useful Naru."""
    pips = state.board.corner_pips[corner]
    lacking = missing(player.production, 3 * ONE_OF_EACH)
    worth = size(pips) + (size(pips - missing(lacking, pips)) >> 1)
    naru = state.board.naru_at[corner]
    if naru == ANY_RESOURCE:
        return worth + (i64(3) if covers_any(player.rates, 4 * ONE_OF_EACH) else i64(0))
    return worth if naru == NONE else worth + (count(player.production + pips, naru) >> 1)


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


def longest_with_a_road(state: State, player: Player) -> tuple[Edges, i64]:
    """Return the edges that lengthen the route most and the new length, or none and the old."""
    best, longest = no_edges(), player.route
    blocked = state.occupied & ~player.buildings()
    sites = state.road_sites(player)
    while any_edge(sites):
        edge = first_edge(sites)
        sites = later_edges(sites)
        length = route_with(player, edge, blocked)
        if length > longest:
            best, longest = one_edge(edge), length
        elif length == longest and length > player.route:
            best = in_either(best, one_edge(edge))
    return best, longest


def ways_on(state: State, player: Player, edge: i64) -> i64:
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


def roads_to_route(state: State, player: Player, growth: i64) -> i64:
    """Return about how many roads would take Longest Route, if the first adds `growth`."""
    return max(route_gap(state, player) - growth, 0) + 1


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


def blocked_pips(state: State, player: Player) -> i64:
    """Return the pips that the Dokkaebi keeps from a player, cities double."""
    tile = state.dokkaebi
    return i64(0) if tile == NONE else player.claim(tile) * state.board.pips[tile]


def unseen_cards(state: State, player: Player) -> Pile:
    """Return the development cards that a player cannot place: the deck's and its rivals'."""
    cards = state.deck
    for rival in state.players:
        if rival is not player:
            cards += rival.cards
            if not state.options.hidden_points:
                cards -= only(rival.cards, POINT_CARD)
    return cards


def points_needed(state: State, player: Player) -> i64:
    """Return at least 1, even for a player who has the target and awaits its own turn."""
    return max(state.options.target - player.points(), 1)
