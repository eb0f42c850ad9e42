"""What the bodies and the frames share."""

import re
from collections.abc import Iterable, Mapping
from typing import Annotated, Any, TypeAlias

from pydantic import AfterValidator, BaseModel, ConfigDict, StringConstraints

from emptychair.core.options import excerpt
from emptychair.live.refusal import RefusalError

Options: TypeAlias = dict[str, bool | int | str]

# Control characters, line breaks, and the marks that would reverse the text around a name.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def _one_line(text: str) -> str:
    if _UNPRINTABLE.search(text):
        raise ValueError("control characters are not allowed")
    return text


def _line(longest: int) -> StringConstraints:
    return StringConstraints(strip_whitespace=True, min_length=1, max_length=longest)


Name: TypeAlias = Annotated[str, _line(32), AfterValidator(_one_line)]
Word: TypeAlias = Annotated[str, _line(80), AfterValidator(_one_line)]
ChatText: TypeAlias = Annotated[str, _line(500), AfterValidator(_one_line)]


class Incoming(BaseModel):
    """What a client sends. Unknown fields and wrong types are refused."""

    model_config = ConfigDict(extra="forbid", strict=True, use_attribute_docstrings=True)


class Outgoing(BaseModel):
    """What the server sends. Every field is always present."""

    model_config = ConfigDict(
        json_schema_serialization_defaults_required=True, use_attribute_docstrings=True
    )


class Message(Outgoing):
    """A key in the message catalogue, and its figures."""

    key: str
    args: dict[str, Any]


class Refusal(Outgoing):
    """Why a request was refused. Nothing was changed."""

    code: str
    """Stable, for programs."""
    message: Message
    text: str
    """The message in English."""


class Result(Outgoing):
    ending: str
    winners: list[int]
    scores: list[int]
    turns: int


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
