"""Finding the lowest set bit of a word, for which compiled code has no instruction."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

# Each power of two, times this de Bruijn sequence, shows a different number in its top six bits.
_DE_BRUIJN: Final[i64] = 0x03F7_9D71_B4CB_0A89
_MEMBERS: Final = vec[i64](
    [member for _, member in sorted([(int(_DE_BRUIJN) << n >> 58 & 63, n) for n in range(64)])]
)


def lowest(members: i64) -> i64:
    """Return the lowest member of a set that is not empty."""
    return _MEMBERS[(members & -members) * _DE_BRUIJN >> 58 & 63]
