import logging
from contextlib import ExitStack, closing

import pytest

from tests.server.harness import LiveServer
from tests.server.postgresql import PostgreSQL


@pytest.fixture(scope="session")
def postgresql():
    with closing(PostgreSQL()) as running:
        yield running


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """One server for a module's tests, which keep apart by using visitors of their own."""
    with LiveServer(tmp_path_factory.mktemp("site")) as live:
        yield live


@pytest.fixture
def start(tmp_path):
    """Start a server with some settings."""
    with ExitStack() as stack:
        yield lambda **settings: stack.enter_context(LiveServer(tmp_path, **settings))


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    """An empty database of each kind."""
    if request.param == "sqlite":
        return str(tmp_path / "games.db")
    return request.getfixturevalue("postgresql").new_database()


@pytest.fixture(autouse=True)
def no_crash_is_logged(request, caplog):
    """Fail on any traceback in the log, unless the test reads the log itself."""
    yield
    if "caplog" not in request.function.__code__.co_varnames:
        crashes = [
            r for r in caplog.get_records("call") if r.exc_info and r.levelno >= logging.ERROR
        ]
        assert not crashes
