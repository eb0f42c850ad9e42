import pytest

from tests.browser.layout.sweep import Sweep


@pytest.fixture
def sweep():
    """Measure screens. The test fails at its end, naming every fault."""
    sweeping = Sweep()
    yield sweeping
    if sweeping.found:
        pytest.fail(sweeping.report(), pytrace=False)


@pytest.fixture
def page(visit, server):
    """A guest's blank page. Controls are at their largest under a finger."""
    return visit(server, None, has_touch=True, viewport={"width": 390, "height": 844})
