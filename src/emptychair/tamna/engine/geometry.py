"""The island's shape, which is the same in every game: tiles, corners, edges and the coast."""

from typing import Final, TypeAlias

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.tamna.engine.bits import bit, has, lowest, rest, set_of

TILES: Final[i64] = 19
CORNERS: Final[i64] = 54
EDGES: Final[i64] = 72
ALL_CORNERS: Final[i64] = 0x3F_FFFF_FFFF_FFFF

# 72 edges overflow a word, so a set of them is two: edges 0 to 35, and 36 to 71.
Edges: TypeAlias = tuple[i64, i64]
_HALF: Final[i64] = 36


def no_edges() -> Edges:
    return 0, 0


def all_edges() -> Edges:
    return bit(_HALF) - 1, bit(_HALF) - 1


def one_edge(edge: i64) -> Edges:
    if edge < _HALF:
        return bit(edge), 0
    return 0, bit(edge - _HALF)


def any_edge(edges: Edges) -> bool:
    return edges[0] | edges[1] != 0


def has_edge(edges: Edges, edge: i64) -> bool:
    return has(edges[0], edge) if edge < _HALF else has(edges[1], edge - _HALF)


def first_edge(edges: Edges) -> i64:
    return lowest(edges[0]) if edges[0] else lowest(edges[1]) + _HALF


def later_edges(edges: Edges) -> Edges:
    """Return the set without its first edge."""
    if edges[0]:
        return rest(edges[0]), edges[1]
    return 0, rest(edges[1])


def in_both(first: Edges, second: Edges) -> Edges:
    return first[0] & second[0], first[1] & second[1]


def in_either(first: Edges, second: Edges) -> Edges:
    return first[0] | second[0], first[1] | second[1]


def without(edges: Edges, edge: i64) -> Edges:
    gone = one_edge(edge)
    return edges[0] & ~gone[0], edges[1] & ~gone[1]


def listed_edges(edges: Edges) -> list[int]:
    found: list[int] = []
    while any_edge(edges):
        found.append(first_edge(edges))
        edges = later_edges(edges)
    return found


def _outlines() -> list[list[tuple[int, int]]]:
    """Return each tile's corners as places on a grid, clockwise from its top."""
    around = [(-2, 0), (-1, 1), (1, 1), (2, 0), (1, -1), (-1, -1)]
    return [
        [(3 * row + down, 2 * column - width + across) for down, across in around]
        for row, width in enumerate([3, 4, 5, 4, 3])
        for column in range(width)
    ]


# Each corner's place: down in half sides, from -2 to 14, and across in half tiles, from -6 to 4.
CORNER_PLACES: Final = sorted({place for outline in _outlines() for place in outline})
TILE_RINGS: Final = [[CORNER_PLACES.index(place) for place in outline] for outline in _outlines()]
_SIDES: Final = [(ring[side - 1], ring[side]) for ring in TILE_RINGS for side in range(6)]

EDGE_CORNERS: Final = sorted({(min(a, b), max(a, b)) for a, b in _SIDES})
EDGE_NAMES: Final = [f"{a}-{b}" for a, b in EDGE_CORNERS]


def _coast() -> list[tuple[int, int]]:
    """Return the 30 coastal edges as pairs of corners, clockwise from 0-3."""
    onward = {a: b for a, b in _SIDES if (b, a) not in _SIDES}
    edges: list[tuple[int, int]] = []
    corner = 3
    for _ in range(len(onward)):
        edges.append((min(corner, onward[corner]), max(corner, onward[corner])))
        corner = onward[corner]
    return edges


COAST: Final = _coast()


def _tiles_at(corner: int) -> list[int]:
    return [tile for tile, ring in enumerate(TILE_RINGS) if corner in ring]


def _edges_at(corner: int, first: int) -> i64:
    ends = EDGE_CORNERS[first : first + int(_HALF)]
    return set_of([edge for edge, (a, b) in enumerate(ends) if corner in (a, b)])


def _neighbours(corner: int) -> i64:
    return set_of([a + b - corner for a, b in EDGE_CORNERS if corner in (a, b)])


# Each of these holds sets.
TILE_CORNERS: Final = vec[i64]([set_of(ring) for ring in TILE_RINGS])
CORNER_TILES: Final = vec[i64]([set_of(_tiles_at(corner)) for corner in range(54)])
NEIGHBOURS: Final = vec[i64]([_neighbours(corner) for corner in range(54)])
EDGE_ENDS: Final = vec[i64]([set_of([a, b]) for a, b in EDGE_CORNERS])

_LOW_EDGES_AT: Final = vec[i64]([_edges_at(corner, 0) for corner in range(54)])
_HIGH_EDGES_AT: Final = vec[i64]([_edges_at(corner, _HALF) for corner in range(54)])
_END_SUMS: Final = vec[i64]([a + b for a, b in EDGE_CORNERS])


def edges_at(corner: i64) -> Edges:
    return _LOW_EDGES_AT[corner], _HIGH_EDGES_AT[corner]


def other_end(edge: i64, corner: i64) -> i64:
    return _END_SUMS[edge] - corner
