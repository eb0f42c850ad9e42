"""The engines in a browser: the same games as natively, in WebKit too, or one clear sentence."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect
from selenium.webdriver.support.expected_conditions import staleness_of

from tests.browser import engines
from tests.browser.harness import button, link
from tests.browser.site import seeded_games
from tests.browser.site.device import run_python
from tests.browser.site.files import FileHost
from tests.browser.tamna.player import TamnaPlayer
from tests.core.games import finished
from tests.server.positions import can_build_road

FULL = os.environ.get("EMPTYCHAIR_FULL")
SEEDS = 5 if FULL else 1


def test_the_same_seeds_give_the_same_games_as_natively(visit, server):
    # On a page that asks nothing meanwhile, or a worker this busy would be taken for dead.
    page, source = visit(server, "/help"), Path(seeded_games.__file__).read_text("utf-8")
    assert run_python(page, f"{source}\nemptychair.COMPILED")
    for seed in range(SEEDS):
        for game, bots in seeded_games.TABLES:
            there = run_python(page, f"played({game!r}, {bots!r}, {seed})")
            assert there == seeded_games.played(game, bots, seed)


def test_a_review_holds_up_no_move(visit, server):
    """The review's worker is stuck for good, and the game goes on."""
    page = visit(server, None)
    page.goto(f"/r/{server.stage(can_build_road(), {0: page})}")
    player = TamnaPlayer(page)
    player.wait()
    review = """async (body) => {
      const response = await emptychair.fetch("/api/review?seat=0", {method: "POST", body});
      return new TextDecoder().decode((await response.body.getReader().read()).value);
    }"""
    with page.expect_worker() as started:
        assert "progress" in page.evaluate(review, finished("tamna").to_text())
    started.value.evaluate("setTimeout(() => { for (;;); })")
    player.play("end")


def test_a_browser_that_is_too_old_gets_one_sentence(visit, server):
    page = visit(server, None)
    page.add_init_script("delete WebAssembly.Tag")
    page.reload()
    expect(page.locator("#app")).to_contain_text("This browser is too old")
    expect(page.get_by_role("link")).to_have_count(0)


def test_engines_that_fail_to_start_get_one_sentence_and_a_tap_tries_again(visit, server):
    visit.allow("CompileError")
    whole = server.content
    fault = b"WebAssembly.instantiateStreaming = () => WebAssembly.compile(new Uint8Array(1));"
    server.content = lambda file: (fault if file.name.startswith("worker-") else b"") + whole(file)
    page = visit(server)
    sentence = page.get_by_text("The games could not start in this browser")
    expect(sentence).to_have_count(1)
    link(page, "Play TAMNA").click()
    expect(button(page, "Try again")).to_be_visible()
    expect(sentence).to_have_count(1)
    server.content = whole
    link(page, "Home").click()
    expect(page.locator(".default-level").first).to_contain_text("0 of 2 wins")
    expect(sentence).to_have_count(0)


@pytest.mark.parametrize("engine", ["webkit", "firefox"] if FULL else ["webkit"])
def test_another_engine_plays_a_game_with_the_file_host_stopped(engine):
    with FileHost() as host, getattr(engines, engine)() as driver:
        driver.get(host.url)
        driver.execute_script("localStorage['emptychair.pace'] = '\"instant\"'")
        driver.execute_script("localStorage['emptychair.lessMotion'] = 'true'")
        engines.find(driver, ".device [data-ready=true]")
        host.stop()
        # Firefox's `driver.refresh()` is a hard reload, which goes past the service worker.
        before = engines.find(driver, "body")
        driver.execute_script("location.reload()")
        engines.wait_for(driver, lambda: staleness_of(before)(driver))
        engines.press(driver, "Play The Vale")
        engines.press(driver, "Start game")
        assert {"mark", "settle", "end"} <= set(engines.play_vale(driver))
        engines.press(driver, "Home")
        engines.press(driver, "Profile")
        engines.find(driver, ".history li")
