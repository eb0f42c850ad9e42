"""What a bot is. Not compiled: Python code cannot inherit from a compiled protocol."""

from typing import Any, Protocol

from emptychair.core.bot import Decision
from emptychair.core.history import Move


class Bot(Protocol):
    """Any class that is built as `Class(seed=n)` and decides from a view."""

    def decide(self, view: Any) -> Decision | Move | str: ...
