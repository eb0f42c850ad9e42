"""Finds the function that answers a request."""

import json
import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, TypeVar
from urllib.parse import parse_qsl

from emptychair.live.refusal import RefusalError
from emptychair.site.device import Device
from emptychair.site.store import Json


@dataclass(frozen=True)
class Request:
    query: dict[str, str]
    content: bytes

    @property
    def body(self) -> Json:
        body: Json = json.loads(self.content or b"{}")
        return body

    def number(self, name: str, default: int | None = None) -> int:
        try:
            return int(self.query.get(name, str(default)))
        except ValueError:
            raise RefusalError(400, "malformed", field=name, cause="not a whole number") from None


@dataclass(frozen=True)
class Download:
    name: str
    text: str


# It takes the `Device`, the `Request` and its path's blanks. It returns JSON, as data or as bytes,
# or `None`, or a `Download`, or an asynchronous iterator of events.
Handler = Callable[..., Awaitable[Any]]
H = TypeVar("H", bound=Handler)

ROUTES: dict[str, Handler] = {}


def route(pattern: str) -> Callable[[H], H]:
    """Answer a route of the server's, such as `GET /api/rooms/{room_id}`, with this function."""

    def register(handler: H) -> H:
        ROUTES[pattern] = handler
        return handler

    return register


async def dispatch(device: Device, line: str, content: bytes) -> Any:
    """Answer a request whose `line` is its method, path and query."""
    target, _, query = line.partition("?")
    for pattern, handler in ROUTES.items():
        if found := re.fullmatch(re.sub(r"\{\w+\}", "([^/]+)", pattern), target):
            return await handler(device, Request(dict(parse_qsl(query)), content), *found.groups())
    raise RefusalError(404, "not_found")
