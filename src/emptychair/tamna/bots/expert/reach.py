"""How far each player's roads could go: the corners within three roads, and a longer route."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.tamna.bots.expert.prospects import longest_with_a_road, route_gap, ways_on
from emptychair.tamna.engine.bits import has, lowest, rest
from emptychair.tamna.engine.cards import NONE
from emptychair.tamna.engine.geometry import (
    EDGE_ENDS,
    NEIGHBOURS,
    Edges,
    any_edge,
    edges_at,
    first_edge,
    in_both,
    later_edges,
    no_edges,
)
from emptychair.tamna.engine.player import Player
from emptychair.tamna.engine.state import State

FAR: Final[i64] = 4  # the distance of a corner that three roads do not reach


@final
class Reach:
    """One player's prospects, as `Survey.update` last left them."""

    def __init__(self) -> None:
        self.within: Final = vec[i64]([0] * FAR)  # for each number of roads, a set of corners
        self.bridges: i64 = 0  # the corners at which two new roads would join two of its own
        self.growth: i64 = 0  # what one road could add to its route
        self.ways_on: i64 = 0  # the free edges beyond that road
        # The pieces that these were worked out for.
        self.roads: Edges = no_edges()
        self.settlements: i64 = NONE
        self.cities: i64 = NONE
        self._measured: tuple[i64, i64, i64, i64, i64] = (NONE, NONE, NONE, NONE, NONE)
        self._edges: Edges = no_edges()  # the best roads for its route, and the length with one
        self._length: i64 = 0

    def distance(self, corner: i64) -> i64:
        """Return how many roads it takes to reach a corner, or `FAR`."""
        roads = FAR
        for corners in self.within:
            roads -= corners >> corner & 1
        return roads

    def is_stale(self, player: Player) -> bool:
        roads = self.roads[0] ^ player.roads[0] | self.roads[1] ^ player.roads[1]
        return roads | self.settlements ^ player.settlements | self.cities ^ player.cities != 0

    def update(self, state: State, player: Player, paved: i64) -> None:
        """`paved` is the set of corners that anyone's roads touch."""
        self.roads, self.settlements, self.cities = player.roads, player.settlements, player.cities
        blocked = state.occupied & ~player.buildings()
        reached = newest = player.road_ends | player.buildings()
        self.within[0] = reached
        self.bridges = 0
        for roads in range(1, FAR):
            starts = newest & ~blocked if roads <= player.roads_left else i64(0)
            newest = 0
            while starts:
                onward = _onward(state, lowest(starts), paved) & ~reached
                starts = rest(starts)
                if roads == 1:
                    self.bridges |= newest & onward & ~blocked
                newest |= onward
            reached |= newest
            self.within[roads] = reached
        self._measure_route(state, player, blocked)

    def _measure_route(self, state: State, player: Player, blocked: i64) -> None:
        # Measuring is slow, and a short route or one far behind can be taken as open.
        if player.route < 3 or route_gap(state, player) > 3:
            self.growth, self.ways_on = 1, 2
            return
        low, high = state.road_sites(player)
        given = (low, high, player.roads[0], player.roads[1], blocked & player.road_ends)
        if given != self._measured:
            self._measured = given
            self._edges, self._length = longest_with_a_road(state, player)
        self.growth = self._length - player.route
        self.ways_on = 0
        edges = self._edges
        while any_edge(edges):
            self.ways_on = max(self.ways_on, ways_on(state, player, first_edge(edges)))
            edges = later_edges(edges)


def _onward(state: State, corner: i64, paved: i64) -> i64:
    """Return the corners that a free edge leads to from a corner, and maybe that corner."""
    if not has(paved, corner):
        return NEIGHBOURS[corner]
    found: i64 = 0
    edges = in_both(edges_at(corner), state.free_edges)
    while any_edge(edges):
        found |= EDGE_ENDS[first_edge(edges)]
        edges = later_edges(edges)
    return found


@final
class Survey:
    """Every player's reach on one board. It is worked out again only when a piece has moved."""

    def __init__(self) -> None:
        self.reaches: Final = vec[Reach]([Reach() for _ in range(4)])
        self.version: i64 = 0

    def update(self, state: State) -> None:
        stale = False
        paved: i64 = 0
        for seat in range(state.seats):
            player = state.players[seat]
            stale = stale or self.reaches[seat].is_stale(player)
            paved |= player.road_ends
        if stale:
            self.version += 1
            for seat in range(state.seats):
                self.reaches[seat].update(state, state.players[seat], paved)
