"""The built client. Any path that names no file is one of its pages."""

from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocketClose


class Pages(StaticFiles):
    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = super().__call__ if scope["type"] == "http" else WebSocketClose()
        await app(scope, receive, send)

    async def check_config(self) -> None:
        """Serve the interface even where the client has not been built."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        if scope["path"].startswith("/api/"):
            raise HTTPException(404)
        hashed = scope["path"].startswith("/assets/")
        try:
            response = await super().get_response(path, scope)
        except HTTPException as error:
            if hashed or error.status_code != 404:
                raise
            response = await super().get_response("index.html", scope)
        forever = "public, max-age=31536000, immutable"
        response.headers["cache-control"] = forever if hashed else "no-cache"
        return response
