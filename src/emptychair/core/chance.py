"""The random number generators. All of a game's chance comes from their `below`."""

import hashlib
import hmac
from typing import Final

from mypy_extensions import i64, mypyc_attr

from emptychair.core.reason import Recipe

_WORD: Final = 0xFFFFFFFF


def scramble(word: i64) -> i64:
    """Mix the low 32 bits of `word`, one to one."""
    # The factors are under 2**31, so no product overflows and plain Python agrees with C.
    word &= _WORD
    word = ((word ^ (word >> 16)) * 0x21F0AAAD) & _WORD
    word = ((word ^ (word >> 15)) * 0x735A2D97) & _WORD
    return word ^ (word >> 15)


@mypyc_attr(acyclic=True)
class Chance:
    """A fast generator for simulation and bots: a scrambled counter. Build one with `seeded`."""

    def __init__(self, counter: i64, key: i64) -> None:
        self._counter = counter
        self._key = key

    def below(self, bound: i64) -> i64:
        """Return a uniform number from 0 up to `bound`, which must be under 2**31."""
        self._counter = (self._counter + 0x9E3779B9) & _WORD
        return (scramble(self._counter ^ self._key) * bound) >> 32

    def copy(self) -> "Chance":
        return Chance(self._counter, self._key)

    def secret(self) -> bytes | None:
        """Return the secret that the draws derive from, if they do."""
        return None

    def __reduce__(self) -> Recipe:
        return Chance, (self._counter, self._key)


@mypyc_attr(acyclic=True)
class SecretChance(Chance):
    """A live game's chance: draw number k is HMAC-SHA256(secret, k in decimal) modulo the bound."""

    def __init__(self, secret: bytes, drawn: i64 = 0) -> None:
        super().__init__(drawn, 0)
        self._secret = secret

    def below(self, bound: i64) -> i64:
        digest = hmac.digest(self._secret, str(self._counter).encode(), "sha256")
        self._counter += 1
        return i64(int.from_bytes(digest, "big") % int(bound))

    def copy(self) -> "SecretChance":
        return SecretChance(self._secret, self._counter)

    def secret(self) -> bytes | None:
        return self._secret

    def __reduce__(self) -> Recipe:
        return SecretChance, (self._secret, self._counter)


def seeded(seed: int, stream: i64 = 0) -> Chance:
    """Return the generator of any whole number. The streams of a seed are unrelated."""
    rest = seed * 2 if seed >= 0 else -seed * 2 - 1
    counter = scramble(stream + 0x3C6EF372)
    key = scramble(counter + 1)
    while True:
        counter = scramble(counter + i64(rest & _WORD))
        key = scramble(key ^ counter) + 1
        rest >>= 32
        if rest == 0:
            return Chance(counter, key & _WORD)


def secret_hash(secret: bytes) -> str:
    """Return what a live game shows at its start, to be checked against the secret at its end."""
    return hashlib.sha256(secret).hexdigest()
