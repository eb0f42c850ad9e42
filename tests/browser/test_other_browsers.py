"""A short game of each kind in WebKit and in Firefox, by real clicks."""

import os
import re

import pytest

import emptychair
from tests.browser import engines
from tests.browser.harness import WEB
from tests.browser.vale import scenes as vale

FULL = bool(os.environ.get("EMPTYCHAIR_FULL"))
IS_TOO_WIDE = "const page = document.documentElement; return page.scrollWidth > page.clientWidth"

# The first control that matches is the next to press.
_NEXT_IN_TAMNA = """
  if (document.querySelector("dialog.ending")) return "over";
  const table = document.querySelector('.tamna[data-busy="false"]:has(.is-yours)');
  const controls = [
    "[data-victim]", '[data-answer="decline"]', "[data-send]:enabled",
    '[data-picker="discard"] [aria-disabled="false"]',
    '[data-action="roll"][aria-disabled="false"]',
    '[data-spot^="city"] > circle', "[data-spot] > circle", '[data-action="end"]',
  ];
  const control = controls.map((each) => table?.querySelector(each)).find(Boolean);
  if (!control?.matches("circle")) return control;
  // A driver clicks only the shape that lies on top, which may be the spot's light or its figure.
  const { x, y, width } = control.getBoundingClientRect();
  return document.elementFromPoint(x + width / 2, y + width / 2);
"""


@pytest.fixture(params=[engines.webkit, engines.firefox], ids=["webkit", "firefox"])
def driver(request, server):
    with request.param(size=(1024, 768)) as driver:
        yield driver


def open_game(driver, server, game):
    token = driver.get_cookie("emptychair")["value"]
    room = server.stage(game.record(), {0: token}, bytes(32), pace="instant")
    driver.get(f"{server.url}/r/{room}")
    return lambda: server.visitor(token=token).ok("GET", f"/api/rooms/{room}/record")


@pytest.mark.long
def test_the_home_page_fits_and_both_games_are_played_to_their_end(driver, server):
    driver.get(server.url)
    engines.find(driver, ".table-scene")
    assert not driver.execute_script(IS_TOO_WIDE)
    driver.execute_script("localStorage['emptychair.lessMotion'] = 'true'")
    driver.set_window_size(*engines.PHONE_SIZE)

    game = emptychair.new_game("tamna", 2, 3, humans=[0], bots=["hard"], target=8 if FULL else 5)
    record = open_game(driver, server, game)
    while (
        control := engines.wait_for(driver, lambda: driver.execute_script(_NEXT_IN_TAMNA))
    ) != "over":
        control.click()
    made = {move["move"].split()[0] for move in record()["moves"] if move["seat"] == 0}
    assert {"settle", "road", "roll", "end"} <= made
    assert record()["result"]["winners"]
    assert not driver.execute_script(IS_TOO_WIDE)

    game = vale.find(lambda game: game.view(0).round == (1 if FULL else 8), solo=True)
    record = open_game(driver, server, game)
    assert {"mark", "settle", "end"} <= set(engines.play_vale(driver))
    assert record()["result"]["winners"]
    assert not driver.execute_script(IS_TOO_WIDE)


def test_the_docs_name_the_browsers_that_the_client_is_built_for():
    config = (WEB / "vite.config.ts").read_text("utf-8")
    targets = re.findall(r'"(chrome|firefox|safari)([\d.]+)"', config)
    assert len(targets) == 3
    manual = (WEB.parent / "docs/playing.md").read_text("utf-8")
    for name, version in targets:
        assert re.search(rf"\| {name.title()}[^|]*\| {version} \|", manual)
