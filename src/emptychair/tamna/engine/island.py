"""The players' pieces on the board, and the points, rates and awards that follow from them."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from emptychair.tamna.engine.bits import bit, has, listed, lowest, rest, set_of
from emptychair.tamna.engine.board import ANY_RESOURCE, Board
from emptychair.tamna.engine.cards import NONE, ONE_OF_EACH, missing, one, only
from emptychair.tamna.engine.geometry import (
    ALL_CORNERS,
    CORNER_TILES,
    EDGE_ENDS,
    NEIGHBOURS,
    Edges,
    all_edges,
    edges_at,
    in_either,
    no_edges,
    one_edge,
    without,
)
from emptychair.tamna.engine.options import AWARD_POINTS, SHORTEST_ROUTE, Options
from emptychair.tamna.engine.player import CORNER_CLAIMS, Player
from emptychair.tamna.engine.route import route_length, route_with


def _tile_marks(first: int) -> vec[i64]:
    """Return, for each corner, a bit at every fourth place for its tiles among ten."""
    return vec[i64]([set_of([4 * n for n in listed(at >> first & 0x3FF)]) for at in CORNER_TILES])


_NORTH_TILES: Final = _tile_marks(0)
_SOUTH_TILES: Final = _tile_marks(10)


class Island:
    """Pieces are put here free of charge and out of turn."""

    def __init__(self, board: Board, options: Options, seats: i64) -> None:
        players = vec[Player](capacity=seats)
        for seat in range(seats):
            players = append(players, Player(seat, options.unlimited_pieces))
        self.board: Final = board
        self.options: Final = options
        self.seats: Final = seats
        self.players: Final = players
        self.occupied: i64 = 0
        self.open_corners: i64 = ALL_CORNERS  # free, with no building one edge away
        self.free_edges: Edges = all_edges()
        # Four bits for each tile, the seats that have built on it: tiles 0 to 9, and 10 to 18.
        self._north: i64 = 0
        self._south: i64 = 0
        self.route_holder: i64 = NONE
        self.force_holder: i64 = NONE

    def _copy_pieces(self, other: "Island") -> None:
        for seat in range(self.seats):
            self.players[seat].copy_from(other.players[seat])
        self.occupied = other.occupied
        self.open_corners = other.open_corners
        self.free_edges = other.free_edges
        self._north = other._north
        self._south = other._south
        self.route_holder = other.route_holder
        self.force_holder = other.force_holder

    def residents(self, tile: i64) -> i64:
        """Return the set of seats with a building on a tile."""
        return (self._north >> 4 * tile if tile < 10 else self._south >> 4 * (tile - 10)) & 15

    def put_road(self, player: Player, edge: i64) -> None:
        blocked = self.occupied & ~player.buildings()
        player.route = route_with(player, edge, blocked)
        player.roads = in_either(player.roads, one_edge(edge))
        player.roads_left -= 1
        player.road_ends |= EDGE_ENDS[edge]
        player.reach = in_either(player.reach, _edges_around(EDGE_ENDS[edge] & ~blocked))
        self.free_edges = without(self.free_edges, edge)
        if player.route >= SHORTEST_ROUTE:
            self._award_route()

    def put_settlement(self, player: Player, corner: i64) -> None:
        player.settlements |= bit(corner)
        player.settlements_left -= 1
        player.reach = in_either(player.reach, edges_at(corner))
        self.occupied |= bit(corner)
        self.open_corners &= ~(bit(corner) | NEIGHBOURS[corner])
        self._north |= _NORTH_TILES[corner] << player.seat
        self._south |= _SOUTH_TILES[corner] << player.seat
        self._add_storey(player, corner)
        naru = self.board.naru_at[corner]
        if naru == ANY_RESOURCE:
            player.rates -= missing(3 * ONE_OF_EACH, player.rates)
        elif naru != NONE:
            player.rates += 2 * one(naru) - only(player.rates, naru)
        for rival in self.players:
            if rival is not player and has(rival.road_ends, corner):
                self._cut(rival)

    def put_city(self, player: Player, corner: i64) -> None:
        player.settlements &= ~bit(corner)
        player.cities |= bit(corner)
        player.settlements_left += 1
        player.cities_left -= 1
        self._add_storey(player, corner)

    def _add_storey(self, player: Player, corner: i64) -> None:
        player.claims += CORNER_CLAIMS[corner]
        player.production += self.board.corner_pips[corner]
        player.open_points += 1

    def _cut(self, player: Player) -> None:
        blocked = self.occupied & ~player.buildings()
        player.reach = _edges_around(player.buildings() | player.road_ends & ~blocked)
        player.route = route_length(player, blocked)
        self._award_route()

    def _award_route(self) -> None:
        best: i64 = SHORTEST_ROUTE
        leaders: i64 = 0
        for player in self.players:
            if player.route > best:
                best, leaders = player.route, 0
            if player.route == best:
                leaders |= bit(player.seat)
        if self.route_holder == NONE or not has(leaders, self.route_holder):
            self.give_route(lowest(leaders) if leaders and not rest(leaders) else NONE)

    def give_route(self, seat: i64) -> None:
        self._move_award(self.route_holder, seat)
        self.route_holder = seat

    def give_force(self, seat: i64) -> None:
        self._move_award(self.force_holder, seat)
        self.force_holder = seat

    def _move_award(self, loser: i64, taker: i64) -> None:
        if loser != NONE:
            self.players[loser].open_points -= AWARD_POINTS
        if taker != NONE:
            self.players[taker].open_points += AWARD_POINTS


def _edges_around(corners: i64) -> Edges:
    edges = no_edges()
    while corners:
        edges = in_either(edges, edges_at(lowest(corners)))
        corners = rest(corners)
    return edges
