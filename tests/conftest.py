import pytest


@pytest.fixture
def server(tmp_path):
    """A real server on loopback, with an empty database."""
    from tests.server.harness import LiveServer  # noqa: PLC0415 - most suites need no server

    with LiveServer(tmp_path) as live:
        yield live
