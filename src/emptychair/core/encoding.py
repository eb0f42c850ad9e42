"""What a game supplies to the environments: its moves as actions, and its views as numbers.

Nothing here imports NumPy. The environments lay their arrays over the vectors that are written.
"""

import struct
from typing import Final, final

from librt.vecs import extend, vec
from mypy_extensions import i32, i64, mypyc_attr, u8

from emptychair.core.bits import lowest
from emptychair.core.engine import GameEngine
from emptychair.core.history import Move

MOST: Final = 1000
"""No feature exceeds this, and none is below 0."""

NOBODY: Final[i64] = -1
UNFINISHED: Final[i64] = -1  # in place of a move's code

# There is no vector of `float32`, so features are stored as the bits of one.
_FLOATS: Final = vec[i32]([struct.unpack("i", struct.pack("f", n))[0] for n in range(MOST + 1)])
_ACTION_BITS: Final = 12
_ACTION_MASK: Final = (1 << _ACTION_BITS) - 1


@final
@mypyc_attr(acyclic=True)
class Features:
    """One observation, at `start` in `values`. Each method writes the next part of it.

    A part comes packed in one word, and is written only if that differs from the last time.
    """

    def __init__(self, values: vec[i32], start: i64, most_parts: i64) -> None:
        self.new_game = True  # until the first writing, when the `fixed` parts must be given
        self.part: i64 = 0  # how many have been passed
        self._values: Final = values
        self._start: Final = start
        self._words: Final = vec[i64]([0] * most_parts)
        self._at: i64 = start

    def rewind(self) -> None:
        """Go back to the first part, after the last."""
        self.new_game = False
        self._at = self._start
        self.part = 0

    def unchanged(self, key: i64, parts: i64, size: i64) -> bool:
        """Pass some parts with `size` numbers in all, if `key` is as it was the last time.

        Within a game, the key must change whenever they do.
        """
        if self._next(key, 0) != 0 or self.new_game:
            return False
        self.part += parts
        self._at += size
        return True

    def fixed(self, number: i64) -> None:
        """Write a number that holds for a whole game. Later writings `skip` it."""
        self._values[self._at] = _FLOATS[number]
        self._at += 1

    def skip(self, size: i64) -> None:
        self._at += size

    def number(self, number: i64) -> None:
        at = self._at
        if self._next(number, 1):
            self._values[at] = _FLOATS[number if number < MOST else i64(MOST)]

    def counts(self, word: i64, size: i64) -> None:
        """Write a number for each of the lowest `size` bytes."""
        at = self._at
        if self._next(word, size):
            for place in range(at, at + size):
                self._values[place] = _FLOATS[word & 0xFF]
                word >>= 8

    def flags(self, word: i64, size: i64) -> None:
        """Write a 0 or a 1 for each of the lowest `size` bits, which are all that it has."""
        at = self._at
        changed = self._next(word, size)
        while changed:
            flag = lowest(changed)
            self._values[at + flag] = _FLOATS[word >> flag & 1]
            changed &= changed - 1

    def one_of(self, which: i64, size: i64) -> None:
        """Write a 1 at `which` and 0 elsewhere. If it is negative, all are 0."""
        one: i64 = 1
        self.flags(one << which if which >= 0 else i64(0), size)

    def _next(self, word: i64, size: i64) -> i64:
        """Move past a part, and return the bits in which it has changed."""
        part = self.part
        changed = self._words[part] ^ word
        self._words[part] = word
        self.part = part + 1
        self._at += size
        return changed


@final
@mypyc_attr(acyclic=True)
class Choices:
    """The legal moves that the actions so far could still become, and the mask of their next.

    The mask is at `start` in `masks`.
    """

    def __init__(self, masks: vec[u8], start: i64) -> None:
        self.length: i64 = 0
        self._masks: Final = masks
        self._start: Final = start
        self._listed = vec[i64]([0] * 16)  # each a move's code, above its next action

    def add(self, code: i64, action: i64) -> None:
        if self.length == len(self._listed):
            self._grow()
        self._listed[self.length] = code << _ACTION_BITS | action
        self._masks[self._start + action] = 1
        self.length += 1

    def _grow(self) -> None:
        self._listed = extend(self._listed[:], self._listed)

    def code(self, place: i64) -> i64:
        return self._listed[place] >> _ACTION_BITS

    def allows(self, action: i64) -> bool:
        return self._masks[self._start + action] != 0

    def take(self, action: i64) -> i64:
        """Empty the list and the mask, and return how many moves went on with `action`.

        Their codes are at the first places, each until `add` writes over it.
        """
        kept: i64 = 0
        listed, masks, start = self._listed, self._masks, self._start
        for place in range(self.length):
            choice = listed[kept] = listed[place]
            masks[start + (choice & _ACTION_MASK)] = 0
            kept += i64(choice & _ACTION_MASK == action)  # a branch would often be mispredicted
        self.length = 0
        return kept


@mypyc_attr(allow_interpreted_subclasses=True)
class Encoding:
    """Seats are counted from the agent's own, in turn order, so one policy can play any seat.

    A move is known by a code, which is any number below 2**51, and is made of one or more actions.
    No legal move's actions begin another's.
    """

    def __init__(self, actions: tuple[str, ...]) -> None:
        """A game's own class takes no arguments. Each environment builds one for itself."""
        self.actions: Final = actions  # the name of each

    def layout(self, seats: int) -> dict[str, int]:
        """Return the name and size of each part of an observation, as `write` gives them."""
        raise NotImplementedError

    def write(self, game: GameEngine, seat: i64, begun: vec[i64], features: Features) -> None:
        """Write what `seat` may know. `begun` are its actions towards an unfinished move."""
        raise NotImplementedError

    def mover(self, game: GameEngine) -> i64:
        """Return the first seat that the game waits for, or `NOBODY` once it is over."""
        raise NotImplementedError

    def list_moves(self, game: GameEngine, seat: i64, choices: Choices) -> None:
        """Add each move of a seat to move, with its first action, but no answer to an offer."""
        raise NotImplementedError

    def action(self, code: i64, step: i64, seat: i64, seats: i64) -> i64:
        """Return one of a move's actions, counting from 0."""
        raise NotImplementedError

    def move(self, code: i64) -> Move:
        raise NotImplementedError

    def play_listed(self, game: GameEngine, seat: i64, code: i64) -> None:
        """Play a move that `list_moves` gave for this position. It need not be checked again."""
        game.play(seat, self.move(code))


def steps_from(seat: i64, other: i64, seats: i64) -> i64:
    """Return how many places after `seat` the `other` sits."""
    return other - seat + seats * i64(other < seat)


def seat_after(seat: i64, steps: i64, seats: i64) -> i64:
    return seat + steps - seats * i64(seat + steps >= seats)
