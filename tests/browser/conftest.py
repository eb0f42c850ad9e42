import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.harness import PATIENCE_MS, Visitors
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

expect.set_options(timeout=PATIENCE_MS)


# Playwright holds the thread's event loop while it runs, so it must not outlive its module.
@pytest.fixture(scope="module")
def browser():
    program = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, BROWSERS)), None)
    if program is None:
        lacking("Chromium, on PATH or named in $CHROMIUM")
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(
            executable_path=program, args=[*NO_PHONING_HOME, UNWANTED_FEATURES]
        )
        yield launched
        launched.close()


@pytest.fixture
def server(tmp_path):
    with LiveServer(tmp_path, seed=1) as running:
        yield running


@pytest.fixture
def visit(browser, server):
    """Open pages. The test fails on a console error or a breach of the content security policy."""
    # Asking for the server makes it stop last, so that no page sees it go.
    visitors = Visitors(browser)
    yield visitors
    visitors.close()
