"""What every request passes through: headers, host and origin checks, and size and rate limits."""

import ipaddress
from fnmatch import fnmatchcase
from urllib.parse import urlsplit

import orjson
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from emptychair.core.options import excerpt
from emptychair.live.refusal import RefusalError
from emptychair.server.rate_limits import Limits
from emptychair.server.settings import Settings

_BODY_LIMIT = "emptychair.body_limit"
_HEADERS = {
    "content-security-policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",  # a room's address is its key
    "cross-origin-opener-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
    "cache-control": "no-store",
}


class BodyTooLargeError(HTTPException):
    """An `HTTPException`, since FastAPI lets no other kind out of its reading of a body."""

    def __init__(self, limit: int) -> None:
        super().__init__(413)
        self.refusal = RefusalError(413, "too_large", kilobytes=limit // 1024)


def refusal_response(error: RefusalError) -> Response:
    wait = error.message.args.get("seconds") if error.status == 429 else None
    headers = {"retry-after": str(wait)} if wait else None
    return Response(orjson.dumps(error.body()), error.status, headers, "application/json")


def address(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


def check_host(connection: HTTPConnection, settings: Settings) -> None:
    """Refuse a name that is not this server's, since any site can point its own name here."""
    host = connection.headers.get("host", "localhost")
    try:
        name = (urlsplit(f"//{host}").hostname or "").removesuffix(".")
    except ValueError:
        name = ""
    public = urlsplit(settings.public_url or "").hostname or "localhost"
    own = ("localhost", "*.localhost", public, *settings.allowed_hosts)
    if not _is_address(name) and not any(fnmatchcase(name, pattern) for pattern in own):
        raise RefusalError(403, "bad_host", host=excerpt(name or host))


def _is_address(name: str) -> bool:
    """Tell whether a host is an IP address, which no other site can point elsewhere."""
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return False
    return True


def check_origin(connection: HTTPConnection, settings: Settings) -> None:
    """Refuse a cross-origin request. Browsers always send `Origin`; other clients need not."""
    origin = connection.headers.get("origin")
    if origin is None:
        return
    host = connection.headers.get("host", "")
    own = [f"http://{host}", f"https://{host}"]
    if settings.public_url:
        own = ["{}://{}".format(*urlsplit(settings.public_url)), *own[1:]]
        if host != urlsplit(settings.public_url).netloc:
            own.append(f"http://{host}")
    if origin.lower() not in [allowed.lower() for allowed in own]:
        raise RefusalError(403, "bad_origin")


async def read_body(request: Request, limit: int) -> bytes:
    """Read a body of up to `limit` bytes, in place of the usual limit."""
    request.scope[_BODY_LIMIT][0] = limit
    return await request.body()


class Guard:
    def __init__(self, app: ASGIApp, settings: Settings, limits: Limits) -> None:
        self._app = app
        self._settings = settings
        self._limits = limits

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        # In a list, so that it is shared with any copy of the scope.
        limit = scope[_BODY_LIMIT] = [self._settings.body_bytes]
        received = 0

        async def bounded() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > limit[0]:
                raise BodyTooLargeError(limit[0])
            return message

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        app = self._app
        connection = HTTPConnection(scope)
        try:
            check_host(connection, self._settings)
            if scope["method"] not in ("GET", "HEAD"):
                check_origin(connection, self._settings)
            if scope["path"].startswith("/api/"):
                self._limits.check("1200/minute", "request", address(connection))
        except RefusalError as error:
            app = refusal_response(error)
        await app(scope, bounded, with_headers)
