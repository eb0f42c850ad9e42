"""The web application."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect

from emptychair.core.errors import EmptyChairError
from emptychair.live.refusal import RefusalError, as_refusal
from emptychair.server.http import (
    account_routes,
    coach_routes,
    companion_routes,
    room_routes,
    sockets,
)
from emptychair.server.http.context import Context
from emptychair.server.http.guards import BodyTooLargeError, Guard, refusal_response
from emptychair.server.http.housekeeping import keep_house
from emptychair.server.http.pages import Pages
from emptychair.server.protocol.base import malformed

ROUTERS = [
    account_routes.router,
    coach_routes.router,
    room_routes.router,
    sockets.router,
    companion_routes.router,
]


def _refusal(error: Exception) -> RefusalError:
    if isinstance(error, EmptyChairError):
        return as_refusal(error)
    if isinstance(error, BodyTooLargeError):
        return error.refusal
    if isinstance(error, RequestValidationError):
        return malformed(error.errors())
    if isinstance(error, HTTPException) and error.status_code == 405:
        return RefusalError(405, "wrong_method")
    if isinstance(error, HTTPException) and error.status_code != 400:
        return RefusalError(404, "not_found")
    return RefusalError(400, "malformed", field="JSON", cause="the body cannot be read")


async def _refuse(_: Request, error: Exception) -> Response:
    return refusal_response(_refusal(error))


def create_app(context: Context) -> FastAPI:
    """Return the application. It closes `context` when it shuts down."""

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        context.bus.listen(context.tables.hear, context.settings.heartbeat_seconds)
        chores = asyncio.create_task(keep_house(context))
        try:
            yield
        finally:
            chores.cancel()
            context.close()

    app = FastAPI(lifespan=lifespan, openapi_url=None, redirect_slashes=False)
    app.state.context = context

    @app.get("/healthz")
    @app.head("/healthz")
    async def health() -> dict[str, str]:
        await context.health.check()
        return {"status": "ok"}

    for router in ROUTERS:
        app.include_router(router)
    # As the default rather than a mount, so that a known path with the wrong method is a 405.
    app.router.default = Pages(directory=context.settings.static, check_dir=False)
    for kind in (EmptyChairError, HTTPException, RequestValidationError, ClientDisconnect):
        app.add_exception_handler(kind, _refuse)
    app.add_middleware(GZipMiddleware, minimum_size=1000, compresslevel=6)
    app.add_middleware(Guard, settings=context.settings, limits=context.limits)
    return app
