"""The one way in which the server says no."""

from collections.abc import Iterable, Mapping
from typing import Any

from emptychair.core import words
from emptychair.core.errors import (
    EmptyChairError,
    IllegalMoveError,
    OptionError,
    RecordError,
    UnreadableMoveError,
)
from emptychair.core.options import excerpt
from emptychair.server.protocol.base import Message, Refusal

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

    def body(self) -> Refusal:
        return Refusal(code=self.code, message=Message.of(self.message), text=str(self))


class StoreError(RefusalError):
    """The database is locked, full or away."""

    def __init__(self) -> None:
        super().__init__(503, "store_unavailable")


def as_refusal(error: EmptyChairError) -> RefusalError:
    if isinstance(error, RefusalError):
        return error
    return RefusalError(400, _CODES.get(type(error), "malformed"), error.message)


def malformed(errors: Iterable[Mapping[str, Any]]) -> RefusalError:
    """Name the first of pydantic's errors, without its input, which may be a password."""
    error = next(iter(errors))
    place = ".".join(str(part) for part in error["loc"] if part not in ("body", "query", "path"))
    if error["type"] == "json_invalid" or not place:
        place = "JSON"
    cause = error["msg"].removeprefix("Value error, ")[:200]
    return RefusalError(
        400, "malformed", field=excerpt(place), cause=cause.encode(errors="replace").decode()
    )
