"""Hints, replays, reviews, drills and playing on."""

from collections.abc import AsyncIterator

from emptychair.coach import jobs
from emptychair.core.record import read_record
from emptychair.site.device import Device
from emptychair.site.routing import Request, route
from emptychair.site.store import PERSON, Json


async def _content(device: Device, request: Request) -> bytes:
    """Return the record of the finished game in the query's `room`, or else the request's body."""
    if "room" not in request.query:
        return request.content
    return (await device.table(request.query["room"])).room.finished_record().to_text().encode()


@route("POST /api/rooms/{room_id}/hint")
async def hint(device: Device, _: Request, room_id: str) -> Json:
    return jobs.hints_for((await device.table(room_id)).room.view_for_hint(PERSON).to_json())


@route("POST /api/replay")
async def replay(device: Device, request: Request) -> bytes:
    return jobs.replay_json(await _content(device, request), lean="lean" in request.query)


@route("POST /api/review")
async def review(device: Device, request: Request) -> AsyncIterator[Json]:
    bare = jobs.checked(await _content(device, request))
    run = jobs.ReviewRun(jobs.plan_review(bare, request.number("seat")))

    async def events() -> AsyncIterator[Json]:
        while batch := run.next_jobs(1):
            yield run.progress()
            run.add_answers([jobs.review_job(bare, job) for job in batch])
        yield run.result()

    return events()


@route("POST /api/play-on")
async def play_on(device: Device, request: Request) -> Json:
    record = read_record(jobs.checked(await _content(device, request)))
    upto, seat = request.number("upto"), request.number("seat")
    return (await device.create(lambda maker: maker.play_on(record, upto, seat))).shown()


@route("GET /api/drills")
async def course(_: Device, request: Request) -> Json:
    return jobs.course(request.query.get("game", ""))


@route("GET /api/drill")
async def seeded_drill(_: Device, request: Request) -> Json:
    game, kind, moves = (request.query.get(name, "") for name in ("game", "kind", "moves"))
    return jobs.seeded_drill(game, kind, request.number("seed"), moves)


@route("POST /api/drill")
async def recorded_drill(device: Device, request: Request) -> Json:
    kind, moves = request.query.get("kind", ""), request.query.get("moves", "")
    upto, seat = request.number("upto"), request.number("seat")
    return jobs.recorded_drill(await _content(device, request), kind, upto, seat, moves)
