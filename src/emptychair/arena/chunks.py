"""Splitting a run into chunks, the ranges of game numbers that workers are given."""

import threading

from emptychair.arena.batch import Batch

_MOST_GAMES = 5000
_MOST_RECORDS = 100  # a chunk's records wait in memory together


class ChunkQueue:
    """Hands out each game's number once. It is thread-safe.

    A chunk is sized to take about `seconds`, and shrinks near the end so that workers end together.
    """

    def __init__(self, games: int, seconds: float, *, keeps_records: bool) -> None:
        self._left = [range(games)]
        self._seconds = seconds  # how long a chunk should take
        self._most = _MOST_RECORDS if keeps_records else _MOST_GAMES
        self._games_seen = 0
        self._seconds_seen = 0.0
        self._lock = threading.Lock()

    def take(self, workers: int) -> range:
        """Return the next chunk, which is empty when none is left."""
        with self._lock:
            if not self._left:
                return range(0)
            numbers = self._left.pop()
            timely = self._seconds * self._games_seen / max(self._seconds_seen, 1e-6)
            even = (len(numbers) + sum(map(len, self._left))) / workers
            size = max(1, int(min(timely, even, self._most)))
            if numbers[size:]:
                self._left.append(numbers[size:])
            return numbers[:size]

    def put_back(self, numbers: range) -> None:
        """Queue again the games that a worker took and did not play."""
        with self._lock:
            if numbers:
                self._left.append(numbers)

    def learn_pace(self, batch: Batch) -> None:
        """Note how long these games took, to size later chunks."""
        if batch.seconds:
            with self._lock:
                self._games_seen += batch.stats.games
                self._seconds_seen += batch.seconds
