"""The rules' figures worked out the slow and obvious way, from a view and the record's set-up."""

from collections import Counter
from itertools import pairwise

from emptychair.tamna.engine.cards import RESOURCES

ROAD = Counter(clay=1, lumber=1)
SETTLEMENT = Counter(clay=1, lumber=1, horsehair=1, tangerine=1)
CITY = Counter(tangerine=2, basalt=3)
CARD = Counter(horsehair=1, tangerine=1, basalt=1)


def pips(tile):
    return 0 if tile["number"] is None else 6 - abs(7 - tile["number"])


class Recount:
    """Of the view, it trusts only the set-up and where the pieces stand. It follows the game."""

    def __init__(self, view):
        self.view = view
        self.tiles, self.naru = view.setup["tiles"], view.setup["naru"]
        rings = [tile["corners"] + tile["corners"][:1] for tile in self.tiles]
        self.edges = sorted({tuple(sorted(side)) for ring in rings for side in pairwise(ring)})
        self.tiles_at = [[tile for tile in self.tiles if c in tile["corners"]] for c in range(54)]
        self.around = [[sum(edge) - c for edge in self.edges if c in edge] for c in range(54)]

    def buildings(self, seat):
        """Return the cards that each of a seat's corners takes from a tile."""
        view = self.view
        return dict.fromkeys(view.settlements(seat), 1) | dict.fromkeys(view.cities(seat), 2)

    def occupied(self):
        return {corner for seat in range(self.view.seats) for corner in self.buildings(seat)}

    def open_corners(self):
        occupied = self.occupied()
        return [c for c in range(54) if occupied.isdisjoint([c, *self.around[c]])]

    def free_edges(self):
        taken = {edge for seat in range(self.view.seats) for edge in self.view.roads(seat)}
        return [edge for edge in self.edges if edge not in taken]

    def road_ends(self, seat):
        return {corner for edge in self.view.roads(seat) for corner in edge}

    def _has_piece(self, built, pieces):
        return self.view.options["unlimited_pieces"] or len(built) < pieces

    def road_sites(self, seat):
        if self.view.turn == 0:
            starts = set(self.buildings(seat)) - self.road_ends(seat)
        else:
            starts = set(self.buildings(seat)) | (self.road_ends(seat) - self.occupied())
        has_piece = self._has_piece(self.view.roads(seat), 15)
        return [edge for edge in self.free_edges() if has_piece and starts.intersection(edge)]

    def settlement_sites(self, seat):
        if self.view.turn == 0:
            return self.open_corners()
        sites = sorted(self.road_ends(seat).intersection(self.open_corners()))
        return sites if self._has_piece(self.view.settlements(seat), 5) else []

    def city_sites(self, seat):
        return self.view.settlements(seat) if self._has_piece(self.view.cities(seat), 4) else []

    def production(self, seat):
        made = dict.fromkeys(RESOURCES, 0)
        for corner, cards in self.buildings(seat).items():
            for tile in filter(pips, self.tiles_at[corner]):
                made[tile["resource"]] += cards * pips(tile)
        return made

    def rates(self, seat):
        corners = set(self.buildings(seat))
        kinds = [naru["resource"] for naru in self.naru if corners.intersection(naru["corners"])]
        return {name: 2 if name in kinds else 3 if None in kinds else 4 for name in RESOURCES}

    def route_length(self, seat):
        blocked = self.occupied() - set(self.buildings(seat))
        roads = {frozenset(edge) for edge in self.view.roads(seat)}

        def longest(corner, unused):
            best = 0
            for onward in self.around[corner]:
                if (road := frozenset((corner, onward))) in unused:
                    further = 0 if onward in blocked else longest(onward, unused - {road})
                    best = max(best, 1 + further)
            return best

        return max((longest(corner, roads) for corner in self.road_ends(seat)), default=0)


def holder_of(scores, least, holder):
    """Return who has an award now, given who had it."""
    leaders = [seat for seat, score in enumerate(scores) if score == max(*scores, least)]
    if holder in leaders:
        return holder
    return leaders[0] if len(leaders) == 1 else None
