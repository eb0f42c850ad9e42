"""The coach's routes. They keep no state, so any server process can answer any of them."""

import gzip
import io
import logging
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import StreamingResponse

from emptychair.coach import jobs
from emptychair.coach.jobs import Json
from emptychair.core.errors import EmptyChairError
from emptychair.core.words import Message
from emptychair.live.refusal import RefusalError, as_refusal
from emptychair.live.state import Visitor
from emptychair.server.http.context import AppContext, Caller
from emptychair.server.http.guards import read_body
from emptychair.server.http.room_routes import present
from emptychair.server.protocol import coach as models
from emptychair.server.protocol.base import Refusal
from emptychair.server.protocol.bodies import Room
from emptychair.server.tables.long_work import aside
from emptychair.server.tables.viewer import encode
from emptychair.server.workers.pool import WorkerError
from emptychair.server.workers.reviews import JOB_SECONDS, run_review

router = APIRouter(prefix="/api")

_log = logging.getLogger(__name__)

_PIECE_BYTES = 256 * 1024


@contextmanager
def _refusing_failed_work() -> Iterator[None]:
    try:
        yield
    except WorkerError as error:
        _log.error("The coach could not finish a job: %s", error)
        raise RefusalError(503, "coach_failed", Message("coach.error.failed")) from None


async def _content(
    context: AppContext, caller: Caller, request: Request, room: str | None = None
) -> bytes:
    context.limits.check("30/minute", "record", caller.id)
    return await _record(context, request, room)


async def _record(context: AppContext, request: Request, room: str | None) -> bytes:
    """Return the record of the finished game in `room`, or else the one in the request's body."""
    if room is None:
        return await read_body(request, context.settings.record_bytes)
    kept = (await context.tables.get(room)).room
    return await aside(lambda: kept.finished_record().to_text().encode(), kept.length)


Content = Annotated[bytes, Depends(_content)]


@router.post("/rooms/{room_id}/hint")
async def hint(context: AppContext, caller: Caller, room_id: str) -> models.Hints:
    context.limits.check("60/minute", "hint", caller.id)
    view = (await context.tables.get(room_id)).room.view_for_hint(caller.id).to_json()
    with _refusing_failed_work():
        answer = await context.workers.hints.run(jobs.hints_for, view, owner=caller.id, seconds=50)
    return models.Hints(**answer)


@router.post("/replay", response_model=models.Replay)
async def replay(
    context: AppContext, caller: Caller, request: Request, content: Content, lean: bool = False
) -> Response:
    pool = context.workers.background
    with _refusing_failed_work():
        packed = await pool.run(jobs.replay_gzip, content, lean, owner=caller.id, seconds=50)
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(packed, headers={"content-encoding": "gzip"}, media_type="application/json")
    pieces = iter(partial(gzip.GzipFile(fileobj=io.BytesIO(packed)).read, _PIECE_BYTES), b"")
    return StreamingResponse(pieces, media_type="application/json")


@router.post("/review")
async def review(
    context: AppContext, caller: Caller, content: Content, seat: int
) -> StreamingResponse:
    context.limits.check("10/minute", "review", caller.id)
    pool = context.workers.background
    with _refusing_failed_work():
        bare = await pool.run(jobs.checked, content, owner=caller.id)
        plan = await pool.run(jobs.plan_review, bare, seat, owner=caller.id, seconds=JOB_SECONDS)

    async def events() -> AsyncIterator[str]:
        try:
            with _refusing_failed_work():
                async for event in run_review(pool, caller.id, bare, plan):
                    yield f"data: {encode(event)}\n\n"
        except EmptyChairError as error:
            failure = models.Failure(refusal=Refusal(**as_refusal(error).body()))
            yield f"data: {failure.model_dump_json()}\n\n"

    unbuffered = {"x-accel-buffering": "no"}
    return StreamingResponse(events(), headers=unbuffered, media_type="text/event-stream")


@router.post("/play-on")
async def play_on(
    context: AppContext, caller: Caller, request: Request, content: Content, upto: int, seat: int
) -> Room:
    with _refusing_failed_work():
        bare = await context.workers.background.run(jobs.checked, content, owner=caller.id)
    return present(request, await context.rooms.play_on(caller, bare, upto, seat), caller)


async def _solver(context: AppContext, caller: Caller) -> Visitor:
    context.limits.check("120/minute", "drill", caller.id)
    return caller


Solver = Annotated[Visitor, Depends(_solver)]


async def _drill_job(
    context: AppContext, caller: Visitor, job: Callable[..., Json], *given: object
) -> Json:
    with _refusing_failed_work():
        # The hints' workers remember the drills that they have found.
        return await context.workers.hints.run(job, *given, seconds=50, owner=caller.id)


@router.get("/drills")
async def course(_: Caller, game: str) -> models.Course:
    return models.Course(**jobs.course(game))


@router.get("/drill", response_model=models.Drill)
async def seeded_drill(
    context: AppContext, caller: Solver, game: str, kind: str, seed: int, moves: str = ""
) -> Json:
    return await _drill_job(context, caller, jobs.seeded_drill, game, kind, seed, moves)


@router.post("/drill", response_model=models.Drill)
async def recorded_drill(
    context: AppContext,
    caller: Solver,
    request: Request,
    kind: str,
    upto: int,
    seat: int,
    moves: str = "",
    room: str | None = None,
) -> Json:
    content = await _record(context, request, room)
    return await _drill_job(context, caller, jobs.recorded_drill, content, kind, upto, seat, moves)
