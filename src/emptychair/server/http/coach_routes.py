"""The coach's routes. They keep no state, so any server process can answer any of them."""

import logging
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import StreamingResponse

from emptychair.coach import jobs as work
from emptychair.coach.review import plan
from emptychair.core.errors import EmptyChairError
from emptychair.core.record import read_record
from emptychair.core.words import Message
from emptychair.live.refusal import RefusalError, as_refusal
from emptychair.server.http.context import Caller, Site
from emptychair.server.http.guards import read_body
from emptychair.server.http.room_routes import present
from emptychair.server.protocol import coach as models
from emptychair.server.protocol.bodies import Room
from emptychair.server.workers.pool import WorkerError
from emptychair.server.workers.reviews import STEP_SECONDS, reviewed

router = APIRouter(prefix="/api")

_log = logging.getLogger(__name__)


@contextmanager
def _refusing_failed_work() -> Iterator[None]:
    try:
        yield
    except WorkerError as error:
        _log.error("The coach could not finish a job: %s", error)
        raise RefusalError(503, "coach_failed", Message("coach.error.failed")) from None


async def _content(site: Site, caller: Caller, request: Request, room: str | None = None) -> bytes:
    """Return the record of the finished game in `room`, or else the one in the request's body."""
    site.limits.check("30/minute", "record", caller.id)
    if room is None:
        return await read_body(request, site.settings.record_bytes)
    return (await site.rooms.finished_record(room)).to_text().encode()


Content = Annotated[bytes, Depends(_content)]


@router.post("/rooms/{room_id}/hint")
async def hint(site: Site, caller: Caller, room_id: str) -> models.Hints:
    site.limits.check("60/minute", "hint", caller.id)
    seated = await site.rooms.seat_view(room_id, caller)
    if seated.people > 1:
        raise RefusalError(403, "not_alone", Message("coach.error.not_alone"))
    if seated.view.seat not in seated.view.to_move:
        raise RefusalError(409, "not_your_move", Message("coach.error.not_your_move"))
    with _refusing_failed_work():
        return await site.workers.hints.run(
            work.hints_for, seated.game, seated.view.to_json(), seconds=50
        )


@router.post("/replay", response_model=models.Replay)
async def replay(site: Site, content: Content) -> Response:
    with _refusing_failed_work():
        answer = await site.workers.background.run(work.replay_json, content, seconds=50)
    return Response(answer, media_type="application/json")


@router.post("/review")
async def review(site: Site, caller: Caller, content: Content, seat: int) -> StreamingResponse:
    site.limits.check("10/minute", "review", caller.id)
    pool = site.workers.background
    with _refusing_failed_work():
        bare = await pool.run(work.checked, content)
        steps = await pool.run(work.on_record, plan, bare, seat, seconds=STEP_SECONDS)

    async def events() -> AsyncIterator[str]:
        try:
            with _refusing_failed_work():
                async for event in reviewed(pool, bare, seat, steps):
                    yield f"data: {event.model_dump_json()}\n\n"
        except EmptyChairError as error:
            failure = models.Failure(refusal=as_refusal(error).body())
            yield f"data: {failure.model_dump_json()}\n\n"

    unbuffered = {"x-accel-buffering": "no"}
    return StreamingResponse(events(), headers=unbuffered, media_type="text/event-stream")


@router.post("/play-on")
async def play_on(
    site: Site, caller: Caller, request: Request, content: Content, upto: int, seat: int
) -> Room:
    with _refusing_failed_work():
        record = read_record(await site.workers.background.run(work.checked, content))
    return present(request, await site.rooms.play_on(caller, record, upto, seat), caller)
