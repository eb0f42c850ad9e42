"""Sets of corners, tiles, seats or rolls, held as the bits of one word."""

from collections.abc import Iterable

from mypy_extensions import i64


def bit(member: i64) -> i64:
    """Return the set that holds `member` alone."""
    return 1 << member


def has(members: i64, member: i64) -> bool:
    return members >> member & 1 != 0


def lowest(members: i64) -> i64:
    """Return the lowest member of a set that is not empty."""
    return i64(int(members & -members).bit_length()) - 1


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
