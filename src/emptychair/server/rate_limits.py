"""Limits on how often a caller may do a thing. Each process counts for itself."""

import time

import limits
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from emptychair.live.refusal import RefusalError


class Limits:
    def __init__(self, enabled: bool) -> None:
        self._enabled = enabled
        self._limiter = FixedWindowRateLimiter(MemoryStorage())

    def check(self, rate: str, *key: str, code: str = "too_fast") -> None:
        """Count one use of `key`, and refuse it beyond `rate`, such as `30/minute`."""
        if not self._enabled:
            return
        limit = limits.parse(rate)
        if not self._limiter.hit(limit, *key):
            wait = self._limiter.get_window_stats(limit, *key).reset_time - time.time()
            raise RefusalError(429, code, seconds=max(1, round(wait)))


class FrameBudget:
    """One socket's token bucket. The `limits` library is too slow to call for each frame."""

    BURST = 500
    PER_SECOND = 50

    def __init__(self) -> None:
        self._left = float(self.BURST)
        self._time = time.monotonic()

    def spend(self) -> bool:
        """Count a frame, and tell whether it was within the limit."""
        now = time.monotonic()
        self._left = min(self.BURST, self._left + (now - self._time) * self.PER_SECOND) - 1
        self._time = now
        return self._left >= 0
