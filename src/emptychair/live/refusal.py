"""The error for a refused request, with its HTTP status and its stable code."""

from typing import Any

from emptychair.core import words
from emptychair.core.errors import (
    EmptyChairError,
    IllegalMoveError,
    OptionError,
    RecordError,
    UnreadableMoveError,
)

_CODES = {
    UnreadableMoveError: "unreadable_move",
    IllegalMoveError: "illegal_move",
    OptionError: "bad_option",
    RecordError: "bad_record",
}


class RefusalError(EmptyChairError):
    """A refused request. Its message is the catalogue's `refusal.CODE` unless one is given."""

    def __init__(
        self, status: int, code: str, message: words.Message | None = None, /, **args: words.Figure
    ) -> None:
        super().__init__(message or words.Message(f"refusal.{code}", **args))
        self.status = status
        self.code = code

    def body(self) -> dict[str, Any]:
        """Return the `Refusal` that the client is sent."""
        return {"code": self.code, "message": self.message.to_json(), "text": str(self)}


class StoreError(RefusalError):
    """The store is locked, full or unreachable."""

    def __init__(self) -> None:
        super().__init__(503, "store_unavailable")


def as_refusal(error: EmptyChairError) -> RefusalError:
    if isinstance(error, RefusalError):
        return error
    return RefusalError(400, _CODES.get(type(error), "malformed"), error.message)
