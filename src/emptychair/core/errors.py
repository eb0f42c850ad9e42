"""The errors that bad input raises. Each is a `ValueError` that names the cause."""

from emptychair.core.words import Message


class EmptyChairError(ValueError):
    """Bad input. `message` holds the cause in a form that can be translated."""

    def __init__(self, message: Message | str) -> None:
        super().__init__(str(message))
        self.message = Message("text", text=message) if isinstance(message, str) else message


class MoveError(EmptyChairError):
    """A move was refused, and the game is unchanged."""


class UnreadableMoveError(MoveError):
    """The text is not a move of this game."""


class IllegalMoveError(MoveError):
    """The move, or the outcome forced on it, is against the rules here."""


class OptionError(EmptyChairError):
    """A game, bot, option, seating, set-up or other argument is unknown or unfit."""


class SeatError(IllegalMoveError, OptionError):
    """The game has no such seat. It is both kinds of error, so either handler catches it."""


class RecordError(EmptyChairError):
    """A record, or a view's JSON, is damaged or from a newer version."""
