"""Cutting a run into shares of work: long enough to be worth sending, and even at the end."""

import threading

from emptychair.arena.batch import Batch

_MOST_GAMES = 5000
_MOST_RECORDS = 100  # a share's records wait in memory together


class Dealer:
    """Hands out each game's number once. Threads may share it."""

    def __init__(self, games: int, seconds: float, *, keeps_records: bool) -> None:
        self._left = [range(games)]
        self._seconds = seconds  # how long a share should take
        self._most = _MOST_RECORDS if keeps_records else _MOST_GAMES
        self._games_seen = 0
        self._seconds_seen = 0.0
        self._lock = threading.Lock()

    def deal(self, takers: int) -> range:
        """Return the next share, which is empty when none is left."""
        with self._lock:
            if not self._left:
                return range(0)
            numbers = self._left.pop()
            timely = self._seconds * self._games_seen / max(self._seconds_seen, 1e-6)
            even = (len(numbers) + sum(map(len, self._left))) / takers
            size = max(1, int(min(timely, even, self._most)))
            if numbers[size:]:
                self._left.append(numbers[size:])
            return numbers[:size]

    def take_back(self, numbers: range) -> None:
        with self._lock:
            if numbers:
                self._left.append(numbers)

    def learn_pace(self, batch: Batch) -> None:
        if batch.seconds:
            with self._lock:
                self._games_seen += batch.tally.games
                self._seconds_seen += batch.seconds
