"""Visitors in Chromium, each with cookies of their own, and the checks that every page passes."""

import json
import os
import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.site.files import FileHost, request
from tests.needs import lacking

DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
PATIENCE_MS = 20_000
ENGINES_MS = 120_000  # on the site, any step may wait for the engines to start

WEB = Path(__file__).parents[2] / "web"
AXE = WEB / "node_modules/axe-core/axe.min.js"

_REPORT_VIOLATIONS = """
addEventListener("securitypolicyviolation", (event) =>
  console.error(`CSP: ${event.violatedDirective} refused ${event.blockedURI}`));
"""

# A test taps faster than any thumb, and at the machine's pace. So each tap is stamped a second
# after the last, or as `second_tap` says.
_STAMP_TAPS = """{
  let now = 0;
  const stamp = (event) => Object.defineProperty(event, "timeStamp", { value: now });
  addEventListener("click", stamp, true);
  addEventListener("pointerdown", (event) => {
    now += window.nextTapAfter ?? 1000;
    window.nextTapAfter = null;
    window.lastTap = [event.clientX, event.clientY, event.pointerType];
    stamp(event);
  }, true);
}"""

# On the site, since a test's server has no pace at all.
_INSTANT = """if (origin !== "null") localStorage["emptychair.pace"] ??= '"instant"'"""

_RUN_AXE = """async ([within, coloursOnly]) => {
  const ending = document.getAnimations().filter(
    (animation) => animation.effect.getComputedTiming().endTime < 2000);
  await Promise.allSettled(ending.map((animation) => animation.finished));
  const options = {resultTypes: ["violations"], preload: false};
  if (coloursOnly) options.runOnly = ["color-contrast", "link-in-text-block"];
  return (await axe.run(within ?? document, options)).violations;
}"""


class Visitors:
    """Opens pages, and collects whatever they complain of."""

    def __init__(self, browser):
        self.browser = browser
        self.contexts = []
        self.complaints = []
        self.allowed = []

    def __call__(
        self, server, path="/", *, name=None, phone=False, theme="light", language="en", **context
    ):
        """Return a new guest's page at `path`, or still blank for `None`."""
        on_device = isinstance(server, FileHost)
        if on_device and server.seed is not None:
            context["service_workers"] = "block"
        context = self.browser.new_context(
            base_url=server.url,
            color_scheme=theme,
            locale=language,
            **{"reduced_motion": "reduce", **(PHONE if phone else DESKTOP), **context},
        )
        self.contexts.append(context)
        patience = ENGINES_MS if on_device else PATIENCE_MS
        context.set_default_timeout(patience)
        expect.set_options(timeout=patience)
        context.add_init_script(_REPORT_VIOLATIONS)
        context.add_init_script(_STAMP_TAPS)
        context.on("console", self._hear)
        context.on("weberror", lambda error: self.complaints.append(str(error.error.stack)))
        page = context.new_page()
        if on_device:
            context.add_init_script(_INSTANT)
            server.adopt(page).goto(path or "/")
            if name is not None:
                call(page, "PATCH", "/api/me", {"name": name})
                page.reload()
            return page
        if name is not None or path is None:
            assert page.request.post("/api/session", data={"name": name}).ok
        if path is not None:
            page.goto(path)
        return page

    def allow(self, pattern):
        """Expect console errors that match, such as the one that a refused request leaves."""
        self.allowed.append(pattern)

    def close(self):
        faults = [
            text
            for text in self.complaints
            if not any(re.search(pattern, text) for pattern in self.allowed)
        ]
        for context in self.contexts:
            context.close()
        assert not faults, faults

    def _hear(self, message):
        if message.type == "error":
            self.complaints.append(f"{message.text} ({message.location['url']})")


def cookie(page):
    """Return the visitor's session, as `stage` takes it."""
    if hasattr(page, "on_device"):
        return page
    return next(each["value"] for each in page.context.cookies() if each["name"] == "emptychair")


def call(page, method, path, body=None):
    """Call the HTTP interface as this visitor, to set a scene without clicking."""
    if hasattr(page, "on_device"):
        status, text = request(page, method, path, body)
        assert status == 200, text
        return json.loads(text) if text else None
    response = page.request.fetch(path, method=method, data=body)
    assert response.ok, response.text()
    return response.json() if response.body() else None


def start_game(page, game, **room):
    """Take the visitor to a new game against bots, and return its room."""
    call(page, "POST", "/api/session", {})
    body = {"game": game, "pace": "instant", "start": True, **room}
    made = call(page, "POST", "/api/rooms", body)
    page.goto(f"/r/{made['id']}")
    return made


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def link(within, name):
    return within.get_by_role("link", name=name, exact=True)


def choose(within, group, name):
    """Pick one of the choices that stand side by side."""
    choices = within.get_by_role("radiogroup", name=group, exact=True)
    choices.get_by_role("radio", name=name, exact=True).click()


def second_tap(page, after_ms=150, aside=0):
    """Make the last tap or click a double one. It lands on whatever is there by now."""
    x, y, pointer = page.evaluate("ms => (window.nextTapAfter = ms, window.lastTap)", after_ms)
    if pointer == "touch":
        page.touchscreen.tap(x + aside, y)
    else:
        page.mouse.down(click_count=2)
        page.mouse.up(click_count=2)


def room_of(page):
    """Return the room that the page is in, as the server has it."""
    page.wait_for_url("**/r/*")
    return call(page, "GET", f"/api/rooms/{page.url.rpartition('/')[2]}")


def resign(page):
    button(page, "Settings").click()
    button(page, "Resign").click()
    button(page.get_by_role("dialog", name="Resign"), "Resign").click()


def assert_accessible(page, within=None):
    """Fail on anything that axe-core calls serious, in both themes, or on sideways scrolling.

    `within` is a selector, to spare a page that has been checked already. Such a part is checked
    in the other theme only at full size.
    """
    if not AXE.exists():
        lacking("axe-core: run `npm ci` in web/")
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    found = []
    first = page.evaluate("document.documentElement.dataset.theme")
    other = "dark" if first == "light" else "light"
    in_both = within is None or os.environ.get("EMPTYCHAIR_FULL")
    for theme in (other, first) if in_both else (first,):
        page.evaluate("theme => { document.documentElement.dataset.theme = theme }", theme)
        found += [
            f"{theme}: {violation['id']} at {node['target']}: {node['failureSummary']}"
            for violation in page.evaluate(_RUN_AXE, [within, theme != first])
            if violation["impact"] in ("serious", "critical")
            for node in violation["nodes"]
        ]
    assert not found, "\n".join(found)
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
