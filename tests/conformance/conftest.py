import pytest

from emptychair.core.registry import GAMES


@pytest.fixture
def third_game(monkeypatch):
    """Register Pig, by the one line that a new game adds to shared code."""
    monkeypatch.setitem(GAMES, "pig", "tests.conformance.pig:SPEC")
