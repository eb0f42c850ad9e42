"""What holds for every page: accessible, light, translated, and in the reader's theme."""

import json
import re

import pytest
from playwright.sync_api import expect

from emptychair.core.words import catalogue
from tests.browser.harness import WEB, assert_accessible, button, call, choose, start_game
from tests.browser.tamna.player import TamnaPlayer

FIRST_LOAD_BYTES = 250_000

# What shows that each is ready, which must differ from the page before.
PAGES = {
    "/": ".listing",
    "/new/tamna": ".seats",
    "/help/tamna": ".prose h3",
    "/new/vale": ".seats",
    "/help/vale": ".prose h3",
    "/profile": ".nickname",
    "/no-such-page": ".failure",
}


MOVE_TO = """(path) => {
  history.pushState(null, "", path);
  dispatchEvent(new PopStateEvent("popstate"));
}"""


def check(page, ready, within=None):
    page.locator(ready).first.wait_for()
    assert_accessible(page, within)
    areas = "|".join({key.split(".")[0] for key in catalogue() if "." in key})
    assert not re.findall(rf"\b(?:{areas})\.[a-z_.]+", page.locator("body").inner_text())


@pytest.mark.one_person
@pytest.mark.parametrize("device", [{}, {"phone": True, "language": "ko"}], ids=["en", "ko-phone"])
@pytest.mark.long
def test_every_page_is_accessible_and_has_its_words(visit, server, transport, device):
    page = visit(server, None, **device)
    on_site = transport == "site"
    # The site has no waiting room.
    seating = {"start": True} if on_site else {"seats": [{"kind": "open"}, {}]}
    room = call(page, "POST", "/api/rooms", {"game": "tamna", **seating})
    page.goto("/")
    for path, ready in {
        **PAGES,
        f"/r/{room['id']}": ".tamna" if on_site else ".invitation",
    }.items():
        page.evaluate(MOVE_TO, server.address(path) if on_site else path)
        check(page, ready)

    if not on_site:
        call(page, "POST", f"/api/rooms/{room['id']}/start")
    page.locator(".bar > button").last.click()
    for summary in page.locator("dialog summary").all():
        summary.click()
    check(page, "dialog .proof", within="dialog")
    page.keyboard.press("Escape")
    call(page, "POST", f"/api/rooms/{room['id']}/leave")
    check(page, "dialog.ending", within="dialog")


def test_every_dialog_at_the_table_is_accessible(visit, server):
    page = visit(server, None)
    start_game(page, "tamna")
    for name in ("Rules", re.compile("Check the dice")):
        page.locator(".bar").get_by_role("button", name=name).click()
        check(page, "dialog", within="dialog")
        page.keyboard.press("Escape")
    # The coach has tests of its own, and thinking is slow.
    hint = {"move": "settle 12", "chance": 0.3, "why": {"key": "nothing", "args": {}}}
    page.route("**/hint", lambda route: route.fulfill(json={"hints": [hint]}))
    button(page, "Hint").click()
    check(page, ".hints li", within=".hints")


def test_the_client_carries_the_licence_of_each_library_and_font(server):
    notices = server.visitor().get("/licenses.txt").text
    on_the_site_alone = {"idb", "pyodide", "workbox-precaching"}
    named = json.loads((WEB / "package.json").read_bytes())["dependencies"]
    for name in named.keys() - on_the_site_alone:
        notice = notices.partition(f"## {name} - ")[2].partition("\n## ")[0]
        assert "Permission is hereby granted" in notice, name


@pytest.mark.parametrize("game", [None, "tamna", "vale"], ids=["home", "tamna", "vale"])
def test_the_first_load_is_light_and_comes_from_one_host(visit, server, game):
    """Korean is the heavier language. `pytest -s` shows the figures."""
    page = visit(server, None, language="ko")
    if game:
        start_game(page, game)
    else:
        page.goto("/")
    page.locator(".bar" if game else ".hero").wait_for()
    page.wait_for_load_state("networkidle")
    loads = page.evaluate(
        """() => ["navigation", "resource"]
          .flatMap((kind) => performance.getEntriesByType(kind))
          .map((entry) => [entry.name, entry.transferSize])"""
    )
    assert all(address.startswith(server.url) for address, _ in loads)
    total = sum(size for _, size in loads)
    print(f"{game or 'home'}: {total:,} bytes in {len(loads)} requests")
    assert 20_000 < total < FIRST_LOAD_BYTES


@pytest.mark.one_person
def test_the_language_and_theme_change_in_place_and_are_remembered(visit, server):
    page = visit(server, None)
    start_game(page, "tamna")
    TamnaPlayer(page).step()
    root = page.locator("html")
    expect(root).to_have_attribute("data-theme", "light")
    button(page, "Settings").click()
    choose(page, "Theme", "Dark")
    choose(page, "Language", "한국어")
    for _ in ("in place", "after a reload"):
        expect(page.locator(".log")).to_contain_text("마을")
        expect(page).to_have_title(re.compile("내 차례"))
        expect(root).to_have_attribute("lang", "ko")
        expect(root).to_have_attribute("data-theme", "dark")
        page.reload()


@pytest.mark.one_person
def test_sounds_play_until_they_are_switched_off(visit, server):
    page = visit(server, "/")
    page.evaluate(
        """() => {
          window.notes = 0;
          OscillatorNode.prototype.start = () => window.notes++;
          OscillatorNode.prototype.stop = () => {};
        }"""
    )
    button(page, "Practice").first.click()
    player = TamnaPlayer(page)
    player.step()
    button(page, "Settings").click()
    page.get_by_role("checkbox", name="Sounds").uncheck()
    page.keyboard.press("Escape")
    heard = page.evaluate("notes")
    assert heard > 0
    player.step()
    player.step()
    assert page.evaluate("notes") == heard


def test_the_client_works_under_any_path(server, visit):
    page = visit(server, None)
    base, outside = f"{server.url}/games/chair/", []

    def serve(route):
        url = route.request.url
        if not url.startswith(base):
            outside.append(url)
        response = route.fetch(url=url.replace(base, f"{server.url}/"))
        if route.request.resource_type == "document":
            body = response.text().replace('"/assets/', f'"{base}assets/')
            route.fulfill(response=response, body=body)
        else:
            route.fulfill(response=response)

    page.route("**/*", serve)
    page.goto(base)
    page.get_by_role("link", name="Play The Vale").click()
    expect(button(page, "Start game")).to_be_visible()
    expect(page).to_have_url(f"{base}new/vale")
    page.reload()
    expect(button(page, "Start game")).to_be_visible()
    page.get_by_role("link", name="Empty Chair: home").click()
    expect(page).to_have_url(base)
    page.unroute_all(behavior="ignoreErrors")
    assert not outside
