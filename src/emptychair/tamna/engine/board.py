"""One game's island: what each tile pays and where the Naru are. It never changes."""

from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from emptychair.core.chance import Chance, scramble
from emptychair.tamna.engine.bits import EMPTY, bit, lowest, rest
from emptychair.tamna.engine.cards import NONE, Pile, missing, one
from emptychair.tamna.engine.geometry import COAST, CORNERS, TILE_CORNERS, TILES

ANY_RESOURCE: Final[i64] = 5  # the kind of a 3:1 Naru

TILE_RESOURCES: Final = vec[i64]([NONE, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4])
TILE_NUMBERS: Final = vec[i64]([2, 3, 3, 4, 4, 5, 5, 6, 6, 8, 8, 9, 9, 10, 10, 11, 11, 12])
NARU_KINDS: Final = vec[i64]([0, 1, 2, 3, 4, 5, 5, 5, 5])
_NARU_PLACES: Final = vec[i64](
    [bit(COAST[step][0]) | bit(COAST[step][1]) for step in [0, 3, 7, 10, 13, 17, 20, 23, 27]]
)

_PIPS: Final = vec[i64]([0, 0, 1, 2, 3, 4, 5, 0, 5, 4, 3, 2, 1])


@final
@mypyc_attr(acyclic=True)
class Board:
    """The barren tile has the resource `NONE` and the number 0."""

    def __init__(
        self, resources: vec[i64], numbers: vec[i64], naru_kinds: vec[i64], naru_places: vec[i64]
    ) -> None:
        self.resources: Final = resources
        self.numbers: Final = numbers
        self.naru_kinds: Final = naru_kinds
        self.naru_places: Final = naru_places  # each a set of two corners
        pips = vec[i64]([0] * TILES)
        tiles_with = vec[i64]([0] * 13)
        corner_pips = vec[i64]([0] * CORNERS)
        corner_best = vec[i64]([0] * CORNERS)
        fingerprint: i64 = 0
        for tile in range(TILES):
            pips[tile] = _PIPS[numbers[tile]]
            tiles_with[numbers[tile]] |= bit(tile)
            fingerprint = scramble(fingerprint + numbers[tile] * 8 + resources[tile] + 1)
            corners = TILE_CORNERS[tile] if resources[tile] != NONE else EMPTY
            while corners:
                corner, own = lowest(corners), one(resources[tile]) * pips[tile]
                corner_pips[corner] += own
                corner_best[corner] += missing(corner_best[corner], own)
                corners = rest(corners)
        naru_at = vec[i64]([NONE] * CORNERS)
        for naru in range(len(naru_kinds)):
            naru_at[lowest(naru_places[naru])] = naru_kinds[naru]
            naru_at[lowest(rest(naru_places[naru]))] = naru_kinds[naru]
        self.pips: Final = pips
        self.tiles_with: Final = tiles_with  # for each number, a set of tiles
        self.corner_pips: Final = corner_pips  # for each corner, a pile of pips by resource
        self.corner_best: Final = corner_best  # the same, from only the best tile of each resource
        self.naru_at: Final = naru_at  # for each corner, a kind or `NONE`
        self.barren: Final = lowest(tiles_with[0])
        self.fingerprint: Final = fingerprint
        self.drawn: Any = None  # its tiles and Naru as `position` gives them, once it has

    def card(self, tile: i64) -> Pile:
        """Return what a tile pays a settlement."""
        resource = self.resources[tile]
        return EMPTY if resource == NONE else one(resource)


def random_board(chance: Chance) -> Board:
    resources = _shuffled(TILE_RESOURCES, chance)
    numbers = _deal_numbers(resources, chance)
    while _hot_tiles_touch(numbers):
        numbers = _deal_numbers(resources, chance)
    return Board(resources, numbers, _shuffled(NARU_KINDS, chance), _NARU_PLACES)


def _shuffled(items: vec[i64], chance: Chance) -> vec[i64]:
    shuffled = items[:]
    for last in range(1, len(shuffled)):
        other = chance.below(last + 1)
        shuffled[last], shuffled[other] = shuffled[other], shuffled[last]
    return shuffled


def _deal_numbers(resources: vec[i64], chance: Chance) -> vec[i64]:
    tokens = _shuffled(TILE_NUMBERS, chance)
    numbers = vec[i64]([0] * TILES)
    dealt: i64 = 0
    for tile in range(TILES):
        if resources[tile] != NONE:
            numbers[tile] = tokens[dealt]
            dealt += 1
    return numbers


def _hot_tiles_touch(numbers: vec[i64]) -> bool:
    """Tell whether a 6 or an 8 lies beside another."""
    hot_corners: i64 = 0
    for tile in range(TILES):
        if numbers[tile] == 6 or numbers[tile] == 8:
            if hot_corners & TILE_CORNERS[tile]:
                return True
            hot_corners |= TILE_CORNERS[tile]
    return False
