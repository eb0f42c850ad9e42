"""The players' pieces on the board, and the points, rates and awards that follow from them."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from emptychair.tamna.engine.bits import bit, has, lowest, rest
from emptychair.tamna.engine.board import ANY_RESOURCE, Board
from emptychair.tamna.engine.cards import NONE, ONE_OF_EACH, Pile, missing, one, only
from emptychair.tamna.engine.geometry import (
    ALL_CORNERS,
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
from emptychair.tamna.engine.residents import Residents, no_residents, residents_of, with_resident
from emptychair.tamna.engine.route import route_length, route_with


@mypyc_attr(acyclic=True)
class Pieces:
    """The part of `State` that is on the board. Its methods ignore costs and turns."""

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
        self.tile_residents: Residents = no_residents()
        self.route_holder: i64 = NONE
        self.force_holder: i64 = NONE

    def _copy_pieces(self, other: "Pieces") -> None:
        for seat in range(self.seats):
            self.players[seat].copy_from(other.players[seat])
        self.occupied = other.occupied
        self.open_corners = other.open_corners
        self.free_edges = other.free_edges
        self.tile_residents = other.tile_residents
        self.route_holder = other.route_holder
        self.force_holder = other.force_holder

    def residents(self, tile: i64) -> i64:
        """Return the set of seats with a building on a tile."""
        return residents_of(self.tile_residents, tile)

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
        self.tile_residents = with_resident(self.tile_residents, player.seat, corner)
        self._add_yield(player, corner)
        player.rates = _rates_with(player.rates, self.board.naru_at[corner])
        for rival in self.players:
            if rival is not player and has(rival.road_ends, corner):
                self._cut_route(rival)

    def put_city(self, player: Player, corner: i64) -> None:
        player.settlements &= ~bit(corner)
        player.cities |= bit(corner)
        player.settlements_left += 1
        player.cities_left -= 1
        self._add_yield(player, corner)

    def _add_yield(self, player: Player, corner: i64) -> None:
        """Add a settlement's cards and point. A city adds them a second time."""
        player.claims += CORNER_CLAIMS[corner]
        player.production += self.board.corner_pips[corner]
        player.open_points += 1

    def _cut_route(self, player: Player) -> None:
        """Measure a player's roads again, now that an opponent has settled on them."""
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


def _rates_with(rates: Pile, naru: i64) -> Pile:
    """Return the bank's rates for a player who gains a kind of Naru, or `NONE`."""
    if naru == NONE:
        return rates
    if naru == ANY_RESOURCE:
        above_three = missing(3 * ONE_OF_EACH, rates)
        return rates - above_three
    return rates - only(rates, naru) + 2 * one(naru)


def _edges_around(corners: i64) -> Edges:
    edges = no_edges()
    while corners:
        edges = in_either(edges, edges_at(lowest(corners)))
        corners = rest(corners)
    return edges
