"""Which seats have a building on each tile."""

from typing import Final, TypeAlias

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.tamna.engine.bits import listed, set_of
from emptychair.tamna.engine.geometry import CORNER_TILES

# A set of seats for each tile. 19 sets overflow a word, so there are two: north and south.
Residents: TypeAlias = tuple[i64, i64]
_SEAT_BITS: Final = 4
_SEAT_MASK: Final = (1 << _SEAT_BITS) - 1
_NORTH_TILES: Final = 10  # tiles 0 to 9


def _marks(first: int) -> vec[i64]:
    """Return, for each corner, seat 0's bits in the word that starts at the tile `first`."""
    half = (1 << _NORTH_TILES) - 1
    tiles = [listed(at >> first & half) for at in CORNER_TILES]
    return vec[i64]([set_of([_SEAT_BITS * tile for tile in beside]) for beside in tiles])


_NORTH_MARKS: Final = _marks(0)
_SOUTH_MARKS: Final = _marks(_NORTH_TILES)


def no_residents() -> Residents:
    return 0, 0


def with_resident(residents: Residents, seat: i64, corner: i64) -> Residents:
    """Add a seat to every tile beside a corner."""
    return residents[0] | _NORTH_MARKS[corner] << seat, residents[1] | _SOUTH_MARKS[corner] << seat


def residents_of(residents: Residents, tile: i64) -> i64:
    if tile < _NORTH_TILES:
        return residents[0] >> _SEAT_BITS * tile & _SEAT_MASK
    return residents[1] >> _SEAT_BITS * (tile - _NORTH_TILES) & _SEAT_MASK
