"""Garbage collection that does not stop a busy server.

A full collection looks at every table and connection, for about a second at a thousand tables.
Neither leaves a reference cycle behind, so both are freed without one. Young objects are collected
as usual, and a full collection, for whatever cycles errors leave, waits for a quiet moment.
"""

import gc
import time

_QUIET_TABLES = 50
_QUIET_SECONDS = 1800
_BUSY_SECONDS = 24 * 3600  # for a server that is never quiet


def collect_only_the_young() -> None:
    gc.freeze()
    # At Python's usual 700, collections mostly visit what the next moves free anyway.
    # At 10,000, each stops 1,500 tables for 40 ms.
    gc.set_threshold(1500, 2**30, 2**30)


class Collector:
    def __init__(self) -> None:
        self._collected = time.monotonic()

    def collect_if_due(self, tables: int) -> None:
        wait = _QUIET_SECONDS if tables <= _QUIET_TABLES else _BUSY_SECONDS
        if time.monotonic() > self._collected + wait:
            gc.collect()
            self._collected = time.monotonic()
