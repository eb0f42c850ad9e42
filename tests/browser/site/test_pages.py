"""What the site has and lacks beside a server's pages."""

import json
import struct

from playwright.sync_api import expect

from tests.browser.harness import assert_accessible, button, link
from tests.browser.site.files import built_site
from tests.browser.tamna.player import TamnaPlayer

COMPANY = ["With friends", "Quick play", "Sign in", "Sign out", "Public room", "Invite", "Chat"]


def assert_no_company(page):
    words = page.locator("body").inner_text()
    assert [each for each in [*COMPANY, "Friend\n"] if each in words] == []


def test_nothing_offers_company_but_one_line_on_hosting(visit, server):
    page = visit(server, phone=True)
    expect(page.locator(".default-level").first).to_contain_text("0 of 2 wins")
    expect(page.get_by_text("emptychair serve --lan")).to_be_visible()
    assert_no_company(page)
    assert_accessible(page)
    link(page, "Profile").last.tap()
    expect(link(page, "Save all games")).to_be_visible()
    assert_no_company(page)
    page.go_back()
    link(page, "Play TAMNA").tap()
    expect(button(page, "Start game")).to_be_visible()
    assert_no_company(page)
    button(page, "Start game").tap()
    TamnaPlayer(page).wait()
    button(page, "Settings").tap()
    expect(button(page, "Resign")).to_be_visible()
    assert_no_company(page)
    page.goto("/r/elsewhere")
    expect(page.get_by_text("That game is not on this device")).to_be_visible()


def test_it_can_be_installed_with_its_icons():
    manifest = json.loads((built_site() / "manifest.json").read_bytes())
    assert (manifest["display"], manifest["start_url"]) == ("standalone", ".")
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in manifest["icons"]}
    for icon in manifest["icons"]:
        width, height = struct.unpack(">II", (built_site() / icon["src"]).read_bytes()[16:24])
        assert f"{width}x{height}" == icon["sizes"]


def test_it_carries_its_licence_notices():
    notices = (built_site() / "licenses.txt").read_text("utf-8")
    parts = [
        "preact",
        "figtree",
        "idb",
        "workbox",
        "librt",
        "mypy",
        "typing_extensions",
        "Emscripten",
    ]
    licences = ["Mozilla Public License", "PYTHON SOFTWARE FOUNDATION LICENSE"]
    assert [name for name in parts + licences if name not in notices] == []
