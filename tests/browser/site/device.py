"""Looking at the site in a page, and doing to it what a phone does."""

import json

from playwright.sync_api import expect

from tests.browser.harness import link

_ENTRIES = """async (more) => {
  const done = (request) =>
    new Promise((resolve) => { request.onsuccess = () => resolve(request.result) });
  const opening = indexedDB.open("emptychair", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("entries");
  const database = await done(opening);
  const store = database.transaction("entries", "readwrite").objectStore("entries");
  for (const [key, text] of Object.entries(more)) store.put(text, key);
  const [keys, texts] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
  database.close();
  return Object.fromEntries(keys.map((key, index) => [key, texts[index]]));
}"""


def entries(page, add=None):
    """Return all that the browser has stored, after adding any entries."""
    return page.evaluate(_ENTRIES, add or {})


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
