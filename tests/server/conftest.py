import logging
from contextlib import ExitStack, closing

import pytest
from argon2 import PasswordHasher

from tests.server.harness import LiveServer
from tests.server.postgresql import PostgreSQL
from tests.server.process import ServerProcess


@pytest.fixture(scope="session")
def postgresql():
    with closing(PostgreSQL()) as running:
        yield running


@pytest.fixture(scope="module", autouse=True)
def cheap_passwords():
    """Still argon2, but without the tenth of a second that each hash should cost."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("emptychair.server.accounts.service._hasher", PasswordHasher(1, 8, 1))
        yield


@pytest.fixture(scope="module")
def shared_server(tmp_path_factory):
    """One server for a module's tests, which keep apart by using visitors of their own."""
    with LiveServer(tmp_path_factory.mktemp("server")) as live:
        yield live


@pytest.fixture
def start(tmp_path):
    """Start a server with some settings."""
    with ExitStack() as stack:
        yield lambda **settings: stack.enter_context(LiveServer(tmp_path, **settings))


@pytest.fixture
def serve():
    """Run `emptychair serve` as a process of its own."""
    with ExitStack() as stack:
        yield lambda *arguments, **names: stack.enter_context(ServerProcess(*arguments, **names))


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
