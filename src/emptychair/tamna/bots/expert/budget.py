"""How much work a decision may take."""

import math
import time
from typing import Final, final

from mypy_extensions import i64

_WORK: Final = 24_000  # at an effort of 1


@final
class Budget:
    """Work is counted in seats scored, so a seed repeats a decision unless time runs out."""

    def __init__(self, effort: float, seconds: float | None = None) -> None:
        if not 0 < effort < math.inf:
            raise ValueError(f"effort must be a positive number, not {effort}")
        self.work: Final[i64] = math.ceil(min(effort, 1e12) * _WORK)
        self._deadline: Final = None if seconds is None else time.monotonic() + seconds

    def is_late(self) -> bool:
        return self._deadline is not None and time.monotonic() >= self._deadline
