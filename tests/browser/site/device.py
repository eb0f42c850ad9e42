"""Looking at the site in a page, and doing to it what a phone does."""

import json

from playwright.sync_api import expect

from tests.browser.harness import link
from tests.browser.site.files import entries


def stored_moves(page, room):
    changes = [json.loads(text) for key, text in entries(page).items() if f"change/{room}/" in key]
    return [change["entry"] for change in changes if "entry" in change]


def wait_until_saved(page):
    expect(page.get_by_text("Ready to play offline.")).to_be_visible()


def go_home(page):
    link(page, "Empty Chair: home").click()


def another_tab(page, host, route):
    tab = host.adopt(page.context.new_page())
    tab.goto(route)
    return tab


def worker_of(page):
    """Return the page's worker, once its engines have started."""
    page.wait_for_function("globalThis.emptychair?.fetch('/api/me', {})")
    return page.workers[-1]


def run_python(page, code):
    """Run code in the page's own Python, and return its last expression."""
    return worker_of(page).evaluate("code => python.runPython(code)", code)
