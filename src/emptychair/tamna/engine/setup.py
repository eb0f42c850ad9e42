"""A board as a record's `setup`, written and read back."""

# Not compiled: it reads JSON from outside, whose types are checked here.

from collections import Counter
from collections.abc import Iterable, Mapping
from numbers import Real
from typing import Any

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.core.errors import OptionError
from emptychair.core.options import excerpt
from emptychair.core.words import Figure, Message
from emptychair.tamna.engine.bits import listed, set_of
from emptychair.tamna.engine.board import (
    ANY_RESOURCE,
    NARU_KINDS,
    TILE_NUMBERS,
    TILE_RESOURCES,
    Board,
)
from emptychair.tamna.engine.cards import NONE, RESOURCES
from emptychair.tamna.engine.geometry import COAST, TILE_RINGS


def write_setup(board: Board) -> dict[str, Any]:
    return {
        "tiles": [
            {"resource": _name(resource), "number": number or None, "corners": list(ring)}
            for resource, number, ring in zip(
                board.resources, board.numbers, TILE_RINGS, strict=True
            )
        ],
        "naru": [
            {"resource": _name(kind), "corners": listed(place)}
            for kind, place in zip(board.naru_kinds, board.naru_places, strict=True)
        ],
    }


def read_setup(setup: object) -> Board:
    """Return the board, or raise `OptionError`. It is the game's own material, in any layout."""
    tiles = _items(setup, "tiles", len(TILE_RESOURCES))
    naru = _items(setup, "naru", len(NARU_KINDS))
    resources = [_resource(tile, NONE) for tile in tiles]
    numbers = [_number(index, tile) for index, tile in enumerate(tiles)]
    kinds = [_resource(item, ANY_RESOURCE) for item in naru]
    for index, (tile, ring) in enumerate(zip(tiles, TILE_RINGS, strict=True)):
        if "corners" in tile and _corners(tile) != sorted(ring):
            raise _fault("corners", tile=index, corners=ring)
    places = [_place(index, item) for index, item in enumerate(naru)]
    if len({corner for place in places for corner in listed(place)}) != 2 * len(places):
        raise _fault("naru_overlap")
    _check_material("resources", resources, TILE_RESOURCES)
    _check_material("numbers", filter(None, numbers), TILE_NUMBERS)
    _check_material("naru_kinds", kinds, NARU_KINDS)
    return Board(vec[i64](resources), vec[i64](numbers), vec[i64](kinds), vec[i64](places))


def _name(kind: int) -> str | None:
    return None if kind in (NONE, ANY_RESOURCE) else RESOURCES[kind]


def _fault(key: str, **figures: Figure) -> OptionError:
    return OptionError(Message(f"tamna.setup.{key}", **figures))


def _items(setup: object, name: str, length: int) -> list[Mapping[str, Any]]:
    items = setup.get(name) if isinstance(setup, Mapping) else None
    if (
        not isinstance(items, list | tuple)
        or len(items) != length
        or not all(isinstance(item, Mapping) for item in items)
    ):
        raise _fault("list", name=name, length=length)
    return list(items)


def _resource(item: Mapping[str, Any], if_null: int) -> int:
    name = item.get("resource")
    if name is None:
        return if_null
    if name not in RESOURCES:
        raise _fault("resource", value=excerpt(name), choices=RESOURCES)
    return RESOURCES.index(name)


def _number(index: int, tile: Mapping[str, Any]) -> int:
    number: Any = tile.get("number")
    if tile.get("resource") is None:
        if number is None:
            return 0
    elif _is_whole(number) and number in list(TILE_NUMBERS):
        return int(number)
    raise _fault("number", tile=index, value=excerpt(number))


def _corners(item: Mapping[str, Any]) -> list[int]:
    """Return the corners in rising order, or none if they are no list of numbers."""
    corners = item.get("corners")
    if isinstance(corners, list | tuple) and all(map(_is_whole, corners)):
        return sorted(map(int, corners))
    return []


def _is_whole(value: Any) -> bool:
    """Allow NumPy's integers, and writers that give every number a decimal point."""
    return not isinstance(value, bool) and isinstance(value, Real) and value % 1 == 0


def _place(index: int, naru: Mapping[str, Any]) -> int:
    if tuple(_corners(naru)) not in COAST:
        raise _fault("naru_place", naru=index, value=excerpt(naru.get("corners")))
    return set_of(_corners(naru))


def _check_material(key: str, given: Iterable[int], boxed: Iterable[int]) -> None:
    if Counter(given) != Counter(boxed):
        raise _fault(key)
