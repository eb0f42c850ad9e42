"""Stones, their values and the ways to pay with them.

A pile of stones is one number with a byte for each colour, so piles add and subtract, and
`2 * RED + BLUE` is what it reads as. What each colour is worth is packed in the same way.
"""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

_BITS: Final = 8  # for each colour
_MASK: Final = (1 << _BITS) - 1

RED: Final = 1
BLUE: Final = RED << _BITS
PURPLE: Final = BLUE << _BITS
COLOURS: Final = {"red": RED, "blue": BLUE, "purple": PURPLE}
BASE_VALUES: Final = 1 * RED + 3 * BLUE + 6 * PURPLE


def reds(stones: i64) -> i64:
    return stones & _MASK


def blues(stones: i64) -> i64:
    return stones >> _BITS & _MASK


def purples(stones: i64) -> i64:
    return stones >> 2 * _BITS


def how_many(stones: i64) -> i64:
    return reds(stones) + blues(stones) + purples(stones)


def worth(stones: i64, values: i64 = BASE_VALUES) -> i64:
    return (
        reds(stones) * reds(values)
        + blues(stones) * blues(values)
        + purples(stones) * purples(values)
    )


def raised_by_one(colours: i64) -> i64:
    """Return what to add to the values so that each of `colours` is worth 1 more."""
    return colours


def swapped(one: i64, other: i64) -> i64:
    """Return what to add to the values so that two colours exchange their base values."""
    gap = worth(other) - worth(one)
    return gap * one - gap * other


def only(colours: i64, stones: i64) -> i64:
    """Return the part of a pile that is of `colours`, given as one stone of each."""
    return stones & colours * _MASK


def holds(stones: i64, part: i64) -> bool:
    return (
        reds(stones) >= reds(part)
        and blues(stones) >= blues(part)
        and purples(stones) >= purples(part)
    )


def fewest_worth(value: i64) -> i64:
    """Return the fewest stones of exactly this base value."""
    return value // 6 * PURPLE + value % 6 // 3 * BLUE + value % 3 * RED


def payments(stones: i64, price: i64, values: i64 = BASE_VALUES) -> vec[i64]:
    """List the parts of a pile that cover `price`, and would not with any one stone less."""
    found = vec[i64]()
    for purple in range(purples(stones) + 1):
        for blue in range(blues(stones) + 1):
            owed = price - purple * purples(values) - blue * blues(values)
            red: i64 = 0
            while owed > 0 and red < reds(stones):
                owed -= reds(values)
                red += 1
            spare = (blue > 0 and -owed >= blues(values)) or (
                purple > 0 and -owed >= purples(values)
            )
            if owed <= 0 and not spare:
                found = append(found, red * RED + blue * BLUE + purple * PURPLE)
    return found


def selections(stones: i64, size: i64) -> vec[i64]:
    """List the parts of a pile that have exactly `size` stones, those with most purple first."""
    found = vec[i64]()
    for purple in range(purples(stones), -1, -1):
        for blue in range(blues(stones), -1, -1):
            red = size - purple - blue
            if 0 <= red <= reds(stones):
                found = append(found, red * RED + blue * BLUE + purple * PURPLE)
    return found


def stone_names(stones: i64) -> list[str]:
    """Return a colour's name for each stone: red first, purple last."""
    return ["red"] * reds(stones) + ["blue"] * blues(stones) + ["purple"] * purples(stones)


def stones_named(names: list[str]) -> i64:
    return sum([COLOURS[name] for name in names])
