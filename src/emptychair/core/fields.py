"""Reading JSON that came from outside, with errors that name the field at fault."""

import json
import math
import re
from collections.abc import Mapping
from typing import Any, TypeVar

from emptychair.core.errors import RecordError
from emptychair.core.options import excerpt
from emptychair.core.words import Message

MAX_NESTING = 16

T = TypeVar("T")

_KINDS: dict[type, str] = {dict: "object", list: "list", str: "text", int: "number", bool: "switch"}


def read_json(content: bytes) -> object:
    """Parse JSON in any Unicode encoding, with or without a byte-order mark."""
    too_deep = RecordError(Message("error.nesting", limit=MAX_NESTING))
    try:
        value = json.loads(content, parse_constant=_finite, parse_float=_finite)
    except RecursionError:
        raise too_deep from None
    except UnicodeDecodeError as error:
        raise RecordError(Message("error.encoding", position=error.start)) from error
    except ValueError as error:
        raise RecordError(Message("error.json", cause=str(error))) from error
    level = [value]
    for _ in range(MAX_NESTING + 1):
        nested = (item for item in level if isinstance(item, dict | list))
        level = [v for item in nested for v in (item.values() if isinstance(item, dict) else item)]
        if not level:
            return value
    raise too_deep


def _finite(word: str) -> float:
    if not math.isfinite(number := float(word)):
        raise ValueError(f"{excerpt(word)} is not a finite number")
    return number


def shown(value: object) -> str:
    """Return the start of a bad value as the file has it."""
    return excerpt(json.dumps(value, ensure_ascii=False, default=repr))


def expect(value: object, kind: type[T], name: str) -> T:
    if kind is int and isinstance(value, float) and value.is_integer():
        value = int(value)  # some writers give every number a decimal point
    if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
        cause = Message("error.field", name=name, kind=_KINDS[kind], value=shown(value))
        raise RecordError(cause)
    return value


def required(data: Mapping[str, Any], name: str, kind: type[T]) -> T:
    if name not in data:
        raise RecordError(Message("error.field_missing", name=name))
    return expect(data[name], kind, name)


def optional(data: Mapping[str, Any], name: str, kind: type[T]) -> T | None:
    return None if data.get(name) is None else expect(data[name], kind, name)


def numbers(data: Mapping[str, Any], name: str) -> list[int]:
    return [expect(item, int, name) for item in required(data, name, list)]


def optional_hex(data: Mapping[str, Any], name: str) -> str | None:
    """Return a 256-bit field in lower case."""
    text = optional(data, name, str)
    if text is not None and not re.fullmatch(r"[0-9a-fA-F]{64}", text):
        raise RecordError(Message("error.field", name=name, kind="hex", value=excerpt(text)))
    return None if text is None else text.lower()
