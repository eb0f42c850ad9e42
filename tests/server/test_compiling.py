"""A server that starts before the engines are compiled."""

import asyncio
import os
from contextlib import closing

import pytest

from emptychair import _build
from emptychair.server.workers.pool import Pool


@pytest.fixture
def finish_compiling(monkeypatch):
    for module in ("workers.pool", "http.account_routes"):
        monkeypatch.setattr(f"emptychair.server.{module}.COMPILED", False)
    monkeypatch.setattr(_build, "is_ready", lambda: False)
    return lambda: monkeypatch.setattr(_build, "is_ready", lambda: True)


def test_the_lobby_says_that_bots_think_less_until_then(shared_server, finish_compiling):
    visitor = shared_server.visitor()
    assert visitor.ok("GET", "/api/lobby")["thinks_less"]
    finish_compiling()
    assert not visitor.ok("GET", "/api/lobby")["thinks_less"]


def test_a_worker_is_replaced_once_when_they_are_ready(finish_compiling):
    async def workers():
        with closing(Pool(1, niceness=0)) as pool:
            before = [await pool.run(os.getpid) for _ in range(2)]
            finish_compiling()
            return before + [await pool.run(os.getpid) for _ in range(2)]

    first, second, third, fourth = asyncio.run(workers())
    assert first == second != third == fourth
