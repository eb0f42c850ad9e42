"""Sets of corners, tiles, seats or rolls, held as the bits of one word."""

from collections.abc import Iterable
from typing import Final

from mypy_extensions import i64

from emptychair.core.bits import lowest as lowest

# The empty set, or pile. Beside an i64 in a conditional expression, a bare 0 compiles to slow code.
EMPTY: Final[i64] = 0


def bit(member: i64) -> i64:
    """Return the set that holds `member` alone."""
    return 1 << member


def has(members: i64, member: i64) -> bool:
    return members >> member & 1 != 0


def rest(members: i64) -> i64:
    """Return the set without its lowest member."""
    return members & (members - 1)


def how_many(members: i64) -> i64:
    found: i64 = 0
    while members:
        members = rest(members)
        found += 1
    return found


def nth(members: i64, index: i64) -> i64:
    """Return the member at `index`, counting from 0 in rising order."""
    for _ in range(index):
        members = rest(members)
    return lowest(members)


def listed(members: i64) -> list[int]:
    found: list[int] = []
    while members:
        found.append(lowest(members))
        members = rest(members)
    return found


def set_of(members: Iterable[int]) -> i64:
    found: i64 = 0
    for member in members:
        found |= bit(member)
    return found
