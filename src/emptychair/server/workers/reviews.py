"""Runs a review's jobs in worker processes."""

import asyncio
from collections.abc import AsyncIterator

from emptychair.coach.jobs import Json, ReviewRun, review_job
from emptychair.server.workers.pool import Pool

# A job takes a fraction of a second when compiled. This allows for plain Python on a busy machine.
JOB_SECONDS = 300
_AT_ONCE = 2


async def run_review(pool: Pool, owner: str, content: bytes, plan: Json) -> AsyncIterator[Json]:
    """Yield each `Progress`, and last the `Review`. The work stops when the reader does."""
    run = ReviewRun(plan)
    while jobs := run.next_jobs(_AT_ONCE):
        yield run.progress()
        running = [
            pool.run(review_job, content, job, owner=owner, seconds=JOB_SECONDS) for job in jobs
        ]
        run.add_answers(await asyncio.gather(*running))
    yield run.result()
