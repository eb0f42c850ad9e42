import pytest

from tests.browser.layout.sweep import PICTURES, Sweep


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
    # Painting costs more than measuring, and fewer dots change no measure.
    dots = 1 if PICTURES else 0.125
    size = {"width": 390, "height": 844}
    return visit(server, None, has_touch=True, viewport=size, device_scale_factor=dots)
