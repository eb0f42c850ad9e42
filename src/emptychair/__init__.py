"""Board-game opponents for whoever is short of players."""

from typing import TYPE_CHECKING

from emptychair import _build

COMPILED: bool = _build.choose()
"""Whether the engines run as compiled extensions rather than as plain Python."""

from emptychair.core.bot import Decision
from emptychair.core.bot_protocol import Bot
from emptychair.core.errors import (
    EmptyChairError,
    IllegalMoveError,
    MoveError,
    OptionError,
    RecordError,
    UnreadableMoveError,
)
from emptychair.core.game import Game, View
from emptychair.core.history import Move, Result
from emptychair.core.record import Record, load_record
from emptychair.core.registry import load as _load
from emptychair.core.registry import load_view, new_bot, new_game

if TYPE_CHECKING:
    from emptychair.coach.hints import hints, win_chances
else:

    def __getattr__(name):
        """Import the coach only for a program that uses it."""
        if name not in ("hints", "win_chances"):
            raise AttributeError(f"module 'emptychair' has no attribute '{name}'")
        return _load(f"emptychair.coach.hints:{name}")


__version__ = "1.0.0"

__all__ = [
    "COMPILED",
    "Bot",
    "Decision",
    "EmptyChairError",
    "Game",
    "IllegalMoveError",
    "Move",
    "MoveError",
    "OptionError",
    "Record",
    "RecordError",
    "Result",
    "UnreadableMoveError",
    "View",
    "hints",
    "load_record",
    "load_view",
    "new_bot",
    "new_game",
    "win_chances",
]
