"""A worker's progress, in shared memory, from which its supervisor rebuilds a failed game."""

import mmap
from pathlib import Path

NOBODY = -1
GAME, MOVES, SEAT = range(3)

_HEADER_BYTES = 24
_BYTES = 1 << 24  # only the pages that are written take any room


class Checkpoint:
    """`place` holds the `GAME` being played, its count of `MOVES`, and the `SEAT` deciding.

    The game's moves follow it as lines of text, which `write` appends.
    """

    def __init__(self, path: Path, *, create: bool = False) -> None:
        with path.open("w+b" if create else "r+b") as file:
            if create:
                file.truncate(_BYTES)
            self._memory = mmap.mmap(file.fileno(), _BYTES)
        self.place = memoryview(self._memory)[:_HEADER_BYTES].cast("q")
        self.write = self._memory.write

    def begin(self, number: int) -> None:
        self.place[SEAT] = NOBODY
        self.place[MOVES] = 0
        self.place[GAME] = number
        self._memory.seek(_HEADER_BYTES)

    def moves(self) -> list[str]:
        self._memory.seek(_HEADER_BYTES)
        return [self._memory.readline().decode() for _ in range(self.place[MOVES])]

    def close(self) -> None:
        self.place.release()
        self._memory.close()
