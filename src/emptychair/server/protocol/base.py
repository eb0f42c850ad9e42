"""What the bodies and the frames share."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any, TypeAlias

from pydantic import AfterValidator, BaseModel, ConfigDict, StringConstraints

from emptychair.core import words
from emptychair.core.options import excerpt
from emptychair.live.refusal import RefusalError
from emptychair.live.text import LONGEST_NAME, UNPRINTABLE, is_visible

Options: TypeAlias = dict[str, bool | int | str]

_NOTHING_VISIBLE = "nothing in it can be seen"

# The fields that people type, by what the catalogue calls them.
_TYPED = {"name": "name", "text": "chat", "password": "password", "new_password": "password"}


def _visible(text: str) -> str:
    if not is_visible(text):
        raise ValueError(_NOTHING_VISIBLE)
    return text


def _one_line(text: str) -> str:
    if UNPRINTABLE.search(text):
        raise ValueError("control characters are not allowed")
    return text


def _line(longest: int) -> StringConstraints:
    return StringConstraints(strip_whitespace=True, min_length=1, max_length=longest)


# Accounts were once allowed invisible names, and can still sign in.
AnyName: TypeAlias = Annotated[str, _line(LONGEST_NAME), AfterValidator(_one_line)]
Name: TypeAlias = Annotated[AnyName, AfterValidator(_visible)]
Word: TypeAlias = Annotated[str, _line(80), AfterValidator(_one_line)]
ChatText: TypeAlias = Annotated[
    str, _line(500), AfterValidator(_one_line), AfterValidator(_visible)
]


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


def _typing_fault(error: Mapping[str, Any]) -> words.Message | None:
    """Say what is wrong with something that a person typed, in a sentence of its own."""
    typed = _TYPED.get(error["loc"][-1]) if error["loc"] else None
    if typed is None:
        return None
    if error["type"] == "string_too_long":
        return words.Message(f"refusal.long.{typed}", length=error["ctx"]["max_length"])
    if error["type"] == "string_too_short" or error["msg"].endswith(_NOTHING_VISIBLE):
        return words.Message(f"refusal.blank.{typed}")
    return words.Message("refusal.unprintable") if error["type"] == "value_error" else None


def malformed(errors: Iterable[Mapping[str, Any]]) -> RefusalError:
    """Name the first of pydantic's errors, without its input, which may be a password."""
    error = next(iter(errors))
    if (message := _typing_fault(error)) is not None:
        return RefusalError(400, "malformed", message)
    place = ".".join(str(part) for part in error["loc"] if part not in ("body", "query", "path"))
    if error["type"] == "json_invalid" or not place:
        place = "JSON"
    cause = error["msg"].removeprefix("Value error, ")[:200]
    return RefusalError(
        400, "malformed", field=excerpt(place), cause=cause.encode(errors="replace").decode()
    )
