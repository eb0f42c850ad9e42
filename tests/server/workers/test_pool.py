import asyncio
import os
import subprocess
import sys
import time
from contextlib import closing

import psutil
import pytest

from emptychair.server.workers.fair_queue import FairQueue
from emptychair.server.workers.pool import Pool, WorkerError
from tests.server.harness import until

FOR_EVER = sum, range(10**15)  # one call into C, which holds the GIL as compiled code does


def test_owners_take_turns_however_many_jobs_one_has_queued():
    async def job(queue, owner):
        await queue.take(owner)
        served.append(owner)
        await asyncio.sleep(0)
        queue.give_back(owner)

    async def main():
        queue = FairQueue(1, 1)
        jobs = [asyncio.create_task(job(queue, owner)) for owner in "aaaaaxbbc"]
        await asyncio.sleep(0)
        jobs.pop(5).cancel()
        await asyncio.gather(*jobs)

    served = []
    asyncio.run(main())
    assert "".join(served) == "abcabaaa"


def test_one_visitors_endless_jobs_leave_a_process_for_the_others():
    async def main():
        with closing(Pool(1, 0, spare=True)) as pool:
            endless = [pool.run(time.sleep, 600, owner="hog", seconds=600) for _ in range(3)]
            endless = [asyncio.create_task(job) for job in endless]
            await asyncio.sleep(0)
            assert await pool.run(abs, -1, owner="other") == 1
            assert not any(job.done() for job in endless)
            for job in endless:
                job.cancel()

    asyncio.run(main())


@pytest.mark.parametrize(
    ("job", "cause"),
    [(FOR_EVER, "more than 0.2 s"), ((os._exit, 0), "process ended"), ((globals,), "pickle")],
)
def test_a_job_that_overruns_dies_or_cannot_answer_fails_alone(job, cause):
    async def main():
        with closing(Pool(1, 0)) as pool:
            with pytest.raises(WorkerError, match=cause):
                await pool.run(*job, seconds=0.2 if job is FOR_EVER else 60)
            assert await pool.run(abs, -1) == 1

    asyncio.run(main())


SERVER = """
import asyncio, os
from emptychair.server.workers.pool import Pool
pool = Pool(1, 10)
job = "import os; print(os.getpid(), flush=True); sum(range(10**15))"
asyncio.run(pool.run(exec, job, seconds=600))
"""


def test_a_worker_inside_compiled_code_dies_with_its_server():
    def gone(process):
        try:
            return process.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    with subprocess.Popen([sys.executable, "-c", SERVER], stdout=subprocess.PIPE) as server:
        worker = psutil.Process(int(server.stdout.readline()))
        children = psutil.Process(server.pid).children(recursive=True)
        server.kill()
    try:
        until(lambda: all(map(gone, [worker, *children])))
    finally:
        if not gone(worker):
            worker.kill()
