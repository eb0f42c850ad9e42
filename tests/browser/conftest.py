import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.harness import PATIENCE_MS, Visitors
from tests.browser.site.files import FileHost
from tests.needs import lacking
from tests.server.harness import LiveServer

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
NO_PHONING_HOME = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
# The unseen address bar's pop-ups cost each visitor over a second of CPU. The switch replaces
# Playwright's own, so the second line repeats what matters of that.
UNWANTED_FEATURES = (
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,"
    "PaintHolding,MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,PreconnectToSearch,"
    "AimEnabled,LensOverlay,Translate,AutofillServerCommunication,DestroyProfileOnBrowserClose"
)
# Optimising the site's WebAssembly doubles the cost of each start, and a test ends before it pays.
QUICK_WASM = [] if os.environ.get("EMPTYCHAIR_FULL") else ["--js-flags=--liftoff-only"]

expect.set_options(timeout=PATIENCE_MS)


# Playwright holds the thread's event loop while it runs, so it must not outlive its module.
@pytest.fixture(scope="module")
def browser():
    program = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, BROWSERS)), None)
    if program is None:
        lacking("Chromium, on PATH or named in $CHROMIUM")
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(
            executable_path=program, args=[*NO_PHONING_HOME, UNWANTED_FEATURES, *QUICK_WASM]
        )
        yield launched
        launched.close()


def pytest_generate_tests(metafunc):
    """Run a test for one person on the site too: with `always`, or else at full size."""
    mark = metafunc.definition.get_closest_marker("one_person")
    if mark and (mark.kwargs.get("always") or os.environ.get("EMPTYCHAIR_FULL")):
        metafunc.parametrize("transport", ["server", pytest.param("site", marks=pytest.mark.long)])


def pytest_itemcollected(item):
    if item.path.parent.name in ("coach", "layout", "site"):
        item.add_marker("long")


@pytest.fixture
def transport():
    return "server"


@pytest.fixture
def server_settings():
    return {}


@pytest.fixture
def server(tmp_path, transport, server_settings):
    on_site = transport == "site"
    with FileHost(seed=1) if on_site else LiveServer(tmp_path, 1, **server_settings) as running:
        yield running


@pytest.fixture
def visit(browser, server):
    """Open pages. The test fails on a console error or a breach of the content security policy."""
    # Asking for the server makes it stop last, so that no page sees it go.
    visitors = Visitors(browser)
    yield visitors
    visitors.close()
