"""Sessions, accounts, the lobby and the profile."""

from contextlib import suppress
from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, BackgroundTasks, Depends, Query, Request, Response

from emptychair import COMPILED, _build
from emptychair.live.lobby import games
from emptychair.live.refusal import StoreError
from emptychair.server.accounts.service import Session
from emptychair.server.http.context import COOKIE, AppContext, Caller
from emptychair.server.http.guards import address
from emptychair.server.http.links import address_for, is_secure
from emptychair.server.protocol import bodies
from emptychair.server.protocol.bodies import GameInfo, Lobby, Me, Profile
from emptychair.server.storage import listings, people

router = APIRouter(prefix="/api")


class _Sessions:
    """Counts attempts at passwords, and hands a browser its session."""

    def __init__(
        self,
        context: AppContext,
        request: Request,
        response: Response,
        afterwards: BackgroundTasks,
    ) -> None:
        self._context = context
        self._request = request
        self._response = response
        self._afterwards = afterwards

    def count_attempt(self, name: str | None) -> None:
        check, origin = self._context.limits.check, address(self._request)
        key = people.account_key(name or "")
        check("10/minute", "password", origin, key, code="too_many_attempts")
        check("60/minute", "passwords", origin, code="too_many_attempts")
        check("200/hour", "account", key, code="too_many_attempts")

    async def hand_over(self, session: Session, replaces: str | None = None) -> Me:
        settings = self._context.settings
        secure = is_secure(self._request) or (settings.public_url or "").startswith("https:")
        self._response.set_cookie(
            COOKIE, session[1], settings.session_seconds, secure=secure, httponly=True
        )
        if replaces is not None:
            # Only after the answer, or a page could reconnect before it has its new cookie.
            self._afterwards.add_task(self._context.tables.sessions_ended, replaces)
        return await self._context.accounts.me(session[0])


Sessions = Annotated[_Sessions, Depends()]


@router.post("/session")
async def open_session(
    context: AppContext,
    sessions: Sessions,
    request: Request,
    body: bodies.NewSession | None = None,
) -> Me:
    known = await context.identify(request)
    if known is not None:
        with suppress(StoreError):  # a full database should still let people in to look
            await context.database.write(lambda connection: people.renew(connection, known))
        return await sessions.hand_over((known, request.cookies[COOKIE]))
    context.limits.check("300/hour", "guest", address(request))
    name = body.name if body else None
    return await sessions.hand_over(
        await context.database.write(lambda c: people.new_guest(c, name))
    )


@router.get("/me")
async def me(context: AppContext, caller: Caller) -> Me:
    return await context.accounts.me(caller)


@router.patch("/me")
async def rename(context: AppContext, caller: Caller, body: bodies.Rename) -> Me:
    context.limits.check("30/minute", "rename", caller.id)
    await context.accounts.rename(caller, body.name)
    return await context.accounts.me(replace(caller, name=body.name))


@router.post("/account")
async def sign_up(
    context: AppContext, caller: Caller, sessions: Sessions, body: bodies.Credentials
) -> Me:
    sessions.count_attempt(body.name)
    return await sessions.hand_over(
        await context.accounts.sign_up(caller, body.name, body.password), caller.id
    )


@router.post("/account/sign-in")
async def sign_in(
    context: AppContext, caller: Caller, sessions: Sessions, body: bodies.SignIn
) -> Me:
    sessions.count_attempt(body.name)
    return await sessions.hand_over(
        await context.accounts.sign_in(caller, body.name, body.password, body.resign), caller.id
    )


@router.post("/account/sign-out")
async def sign_out(context: AppContext, caller: Caller, sessions: Sessions) -> Me:
    return await sessions.hand_over(await context.accounts.sign_out(caller), caller.id)


@router.post("/account/password")
async def change_password(
    context: AppContext, caller: Caller, sessions: Sessions, body: bodies.PasswordChange
) -> Me:
    sessions.count_attempt(caller.account)
    session = await context.accounts.change_password(caller, body.password, body.new_password)
    return await sessions.hand_over(session, caller.id)


@router.post("/account/delete")
async def delete_account(
    context: AppContext, caller: Caller, sessions: Sessions, body: bodies.PasswordCheck
) -> Me:
    sessions.count_attempt(caller.account)
    return await sessions.hand_over(await context.accounts.delete(caller, body.password), caller.id)


@router.get("/lobby")
async def lobby(context: AppContext, caller: Caller, request: Request) -> Lobby:
    me, seconds = await context.accounts.me(caller), context.settings.listed_seconds
    mine, public = await context.database.read(
        lambda c: (listings.unfinished(c, caller), listings.public(c, caller.id, seconds))
    )
    return Lobby(
        me=me,
        games=[GameInfo(**game) for game in games(me.counted_wins, context.bots.custom)],
        mine=mine,
        public=public,
        local_only=address_for(request, context.settings).local_only,
        thinks_less=not (COMPILED or _build.is_ready()),
    )


@router.get("/profile")
async def profile(
    context: AppContext, caller: Caller, offset: Annotated[int, Query(ge=0, le=1_000_000)] = 0
) -> Profile:
    results, history = await context.database.read(
        lambda c: (listings.tallies(c, caller.id), listings.history(c, caller, offset))
    )
    return Profile(
        me=await context.accounts.me(caller),
        results=results,
        history=history[: listings.PAGE],
        more=len(history) > listings.PAGE,
    )
