"""The site with no network: the first download, every kind of game, and updates."""

import os
import re
import subprocess

import pytest
from playwright.sync_api import expect

import emptychair
from emptychair.core.registry import game_spec
from tests.bots import play_on
from tests.browser.harness import WEB, assert_accessible, button, call, link
from tests.browser.site.device import (
    another_tab,
    go_home,
    stored_moves,
    wait_until_saved,
)
from tests.browser.site.files import SUB_PATH, FileHost
from tests.browser.tamna.player import TamnaPlayer
from tests.browser.vale.player import ValePlayer
from tests.browser.vale.test_companion import STORED, Thumb
from tests.server.harness import until
from tests.server.positions import can_build_road

FULL = os.environ.get("EMPTYCHAIR_FULL")
NO_NETWORK = r"ERR_CONNECTION_REFUSED|ERR_CONTENT_LENGTH_MISMATCH|when fetching the script"

_UPDATE = """async () => {
  const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
  await new Promise((resolve) => installing.addEventListener("statechange", resolve));
  return installing.state;
}"""

# As a page's request to take over does, if the page has given up waiting before it is heard.
_ASK_TOO_LATE = """async () => {
  const { waiting } = await navigator.serviceWorker.getRegistration();
  const { port1, port2 } = new MessageChannel();
  waiting.postMessage({ before: Date.now() - 1 }, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    navigator.serviceWorker.oncontrollerchange = () => resolve("took over");
  });
}"""

_EMPTY_CACHES = """async () => {
  for (const name of await caches.keys()) await caches.delete(name);
  dispatchEvent(new Event("online"));
}"""

_BLOCK_SITE_DATA = """() => {
  const refusal = new DOMException("", "NotSupportedError");
  navigator.serviceWorker.register = () => Promise.reject(refusal);
  dispatchEvent(new Event("online"));
}"""


@pytest.fixture
def server():
    with FileHost() as host:
        yield host


def near_the_end(name, rival, **options):
    """Return a record that stops at one of seat 0's last choices, or at full size its first."""
    game = emptychair.new_game(name, 2, 1, humans=[0], bots=[rival], **options)
    record = play_on(game, [game_spec(name).fallback, rival]).record()
    earlier = map(record.replay, [0] if FULL else range(len(record.moves) - 8, 0, -1))
    return next(game for game in earlier if len(game.legal_moves(0)) >= 3).record()


def test_after_one_visit_everything_is_played_with_the_file_host_stopped(visit, server):
    visit.allow(NO_NETWORK)
    page = visit(server, phone=True)
    hosts = set()
    page.context.on("request", lambda request: hosts.add(re.sub(r"^blob:", "", request.url)))
    wait_until_saved(page)
    assert all(path.startswith(SUB_PATH) for path in server.asked)
    server.stop()
    page.reload()
    wait_until_saved(page)

    link(page, "Play The Vale").tap()
    button(page, "Start game").tap()
    player = ValePlayer(page, touch=True)
    player.move()
    page.reload()  # a deep link
    ValePlayer(page, touch=True).move()
    page.goto(f"/r/{server.stage(near_the_end('vale', 'automa', solo=True), {0: page})}")
    ValePlayer(page, touch=True).play_to_the_end()

    room = server.stage(near_the_end("tamna", "hard", target=5), {0: page}, bot="expert")
    page.goto(f"/r/{room}")
    player = TamnaPlayer(page, touch=True)
    player.wait()
    button(page, "Hint").tap()
    expect(page.locator(".hints li")).to_have_count(3)
    page.locator(".hints li").first.get_by_role("button").tap()
    expect(page.locator(".hints li")).to_have_count(0)
    player.play_to_the_end()
    link(page, "Review").tap()
    review = page.get_by_role("dialog", name="Review")
    expect(review.locator(".coach-line")).to_have_count(2)

    companion = call(page, "POST", "/api/companions", {"options": STORED["options"]})
    done = 0 if FULL else len(STORED["steps"]) - 6
    for version, step in enumerate(STORED["steps"][:done]):
        change = {"id": str(version), "version": version, "step": step}
        call(page, "POST", f"/api/companions/{companion['id']}/steps", change)
    page.goto(f"/companion/{companion['id']}")
    thumb = Thumb(page)
    thumb.settle(done)
    for step in STORED["steps"][done:]:
        thumb.step(step)
    page.goto("/profile")
    expect(page.locator(".history li")).to_have_count(3)
    assert {url for url in hosts if not url.startswith(server.url.removesuffix(SUB_PATH))} == set()


def test_the_home_page_comes_first_and_a_download_that_is_cut_off_or_lost_recovers(visit, server):
    visit.allow(NO_NETWORK)
    server.cut = lambda name: name.startswith("python-")
    page = visit(server, phone=True)
    expect(page.get_by_text("The download was cut off")).to_be_visible()
    expect(page.get_by_text("Not ready to play offline yet")).to_be_visible()
    assert_accessible(page)
    button(page, "Practice").first.tap()

    server.cut = lambda name: name.startswith("icon512")
    TamnaPlayer(page).wait()
    go_home(page)
    until(lambda: page.title() and any("icon512" in path for path in server.asked))
    expect(page.get_by_text("Not ready to play offline yet")).to_be_visible()
    server.cut = lambda name: False
    expect(page.get_by_text("now works with no network")).to_be_in_viewport()
    wait_until_saved(page)

    # Sites on one host share their caches, and some clear them all.
    server.stop()
    page.evaluate(_EMPTY_CACHES)
    expect(page.get_by_text("Not ready to play offline yet")).to_be_visible()
    server.start()
    page.evaluate("dispatchEvent(new Event('online'))")
    wait_until_saved(page)
    server.stop()
    page.reload()
    link(page, "Profile").last.tap()
    expect(link(page, "Save all games")).to_be_visible()


def test_a_browser_that_cannot_keep_the_site_says_why(visit, server):
    visit.allow("QuotaExceededError")
    page = visit(server, "/licenses.txt")
    quota = {"origin": page.evaluate("location.origin"), "quotaSize": 100_000}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    page.goto("/")
    expect(page.get_by_text("this device has no room for the site")).to_be_visible()
    page.evaluate(_BLOCK_SITE_DATA)
    expect(page.get_by_text("This browser cannot keep the site")).to_be_visible()


@pytest.fixture(scope="module")
def next_build(tmp_path_factory):
    """Build the site unminified, so that every script differs, and so does its name."""
    folder = tmp_path_factory.mktemp("next")
    build = ["npm", "run", "--silent", "site", "--", "--outDir", folder, "--minify", "false"]
    subprocess.run(build, cwd=WEB, check=True, capture_output=True)
    return folder


def scripts_of(page):
    return page.evaluate("[...document.querySelectorAll('script[src]')].map(({src}) => src)")


def test_a_first_download_recovers_when_the_host_has_moved_on_to_another_version(
    visit, server, next_build
):
    visit.allow(f"{NO_NETWORK}|status of 404")
    server.cut = lambda name: name.startswith("python-")
    page = visit(server)
    expect(page.get_by_text("The download was cut off")).to_be_visible()
    old = scripts_of(page)
    with page.expect_event("load"):
        server.folder = next_build
    assert scripts_of(page) != old


def test_an_update_arrives_in_mid_game_and_is_used_from_the_next_start(visit, server, next_build):
    visit.allow(NO_NETWORK)
    page = visit(server)
    wait_until_saved(page)
    room = server.stage(can_build_road(), {0: page})
    page.goto(f"/r/{room}")
    player, old = TamnaPlayer(page), scripts_of(page)
    player.step()
    page.evaluate("window.neverReloaded = true")

    server.folder = next_build
    server.cut = lambda name: name.startswith("worker-")
    assert page.evaluate(_UPDATE) == "redundant"
    server.cut = lambda name: False
    assert page.evaluate(_UPDATE) == "installed"
    server.stop()
    assert page.evaluate(_ASK_TOO_LATE) == "not yet"
    player.step()

    # While a game is open, even a new tab keeps to the old version, and has all of its files.
    other = another_tab(page, server, "/")
    expect(other.get_by_role("heading", name="On this device")).to_be_visible()
    link(other, "Play The Vale").click()
    expect(button(other, "Start game")).to_be_visible()
    assert scripts_of(other) == old
    other.close()
    player.step()
    player.wait()
    assert page.evaluate("window.neverReloaded")

    moves, version = stored_moves(page, room), player.table.get_attribute("data-version")
    page.reload()
    expect(player.table).to_have_attribute("data-version", version)
    assert scripts_of(page) != old
    assert stored_moves(page, room) == moves
    player.step()
