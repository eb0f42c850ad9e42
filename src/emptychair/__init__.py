"""Board-game opponents for whoever is short of players."""

from emptychair import _build

COMPILED: bool = _build.choose()
"""Whether the engines run as compiled extensions rather than as plain Python."""

from emptychair.core.bot import Decision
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
from emptychair.core.protocol import Bot
from emptychair.core.record import Record, load_record
from emptychair.core.registry import load_view, new_bot, new_game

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
    "load_record",
    "load_view",
    "new_bot",
    "new_game",
]
