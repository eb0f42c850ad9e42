"""Runs a review's steps in the background, and tells how far it has come."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable
from itertools import chain
from typing import Any

from emptychair.coach import jobs as work
from emptychair.coach import review
from emptychair.server.protocol import coach as models
from emptychair.server.protocol.base import Message
from emptychair.server.workers.pool import Pool

# A step takes a fraction of a second when compiled. This allows for plain Python on a busy machine.
STEP_SECONDS = 300
# A review queues no more than this many steps at a time, so that others' jobs get in between.
_AT_ONCE = 2

_Step = tuple[Callable[..., Any], tuple[object, ...]]


async def reviewed(
    pool: Pool, content: bytes, seat: int, plan: review.Plan
) -> AsyncIterator[models.Progress | models.Review]:
    """Yield progress, and last the review. It stops when its reader does."""
    charts: list[_Step] = [(review.chart, (numbers,)) for numbers in plan.charts]
    screenings: list[_Step] = [(review.screen, (part, plan.effort)) for part in plan.screenings]
    first: list[_Step] = [(work.luck, ()), *charts, *screenings]
    total = len(first) + review.SUSPECTS
    answers: list[Any] = []

    async def run(steps: list[_Step]) -> AsyncIterator[models.Progress]:
        for start in range(0, len(steps), _AT_ONCE):
            yield models.Progress(done=len(answers), total=total)
            running = [
                pool.run(work.on_record, job, content, *arguments, seconds=STEP_SECONDS)
                for job, arguments in steps[start : start + _AT_ONCE]
            ]
            answers.extend(await asyncio.gather(*running))

    async for progress in run(first):
        yield progress
    suspects = review.suspects(chain(*answers[1 + len(charts) :]))
    async for progress in run([(review.confirm, (number,)) for number in suspects]):
        yield progress
    points: Iterable[review.Point] = chain(*answers[1 : 1 + len(charts)])
    yield models.Review(
        seat=seat,
        decisions=plan.decisions,
        luck=answers[0],
        chart=[models.Point(number=point.number, chances=point.chances) for point in points],
        mistakes=[
            models.Mistake.model_validate(vars(mistake) | {"why": Message.of(mistake.why)})
            for mistake in review.costliest(chain(*answers[len(first) :]))
        ],
    )
