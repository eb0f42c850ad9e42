"""No shown move is lost to a closed page, a full disk, a second tab or a dead worker."""

import json
import os
import random
from pathlib import Path

from playwright.sync_api import expect

import emptychair
from tests.browser.harness import assert_accessible, button, call, link
from tests.browser.site.device import another_tab, stored_moves, worker_of
from tests.browser.site.files import entries
from tests.browser.tamna.player import TamnaPlayer
from tests.server.positions import can_build_road
from tests.site.test_backup import BACKUP, STORE

CLOSINGS = 40 if os.environ.get("EMPTYCHAIR_FULL") else 3

# Moves come as fast as the page can show them, and it reports each version that it has drawn.
_RUSH = """() => {
  const table = document.querySelector(".tamna");
  new MutationObserver(() => console.log(`shown ${table.dataset.version}`))
    .observe(table, {attributeFilter: ["data-version"]});
  const wanted = ['[data-action="roll"][aria-disabled="false"]', '[data-answer="decline"]:enabled',
    '[data-action="end"][aria-disabled="false"]', "[data-victim]", "[data-spot] > circle"];
  setInterval(() => wanted.map((each) => table.querySelector(each)).find(Boolean)
    ?.dispatchEvent(new MouseEvent("click", {bubbles: true})), 5);
}"""

_OVERFILL = """() => new Promise((resolve) => {
  indexedDB.open("emptychair").onsuccess = ({target: {result: database}}) => {
    const transaction = database.transaction("entries", "readwrite");
    for (let key = 0; key < 60; key++)
      transaction.objectStore("entries").put(crypto.getRandomValues(new Uint8Array(60_000)), key);
    transaction.oncomplete = transaction.onabort = () => resolve(transaction.error?.name);
  };
})"""


def seated(visit, server, record=None, **room):
    page = visit(server, None)
    room_id = server.stage(record or can_build_road(), {0: page}, **room)
    page.goto(f"/r/{room_id}")
    player = TamnaPlayer(page)
    player.wait()
    return page, player, room_id


def version(player):
    return int(player.table.get_attribute("data-version"))


def test_closing_the_page_at_any_moment_loses_no_move_that_was_shown(visit, server):
    game = emptychair.new_game("tamna", seed=1, humans=[0], target=20, discard_limit=20)
    first, _, room = seated(visit, server, game.record(), bot="easy")
    first.goto("/help")
    luck, shown = random.Random(1), [0]

    def hear(message):
        if message.text.startswith("shown "):
            shown.append(int(message.text.split()[1]))

    for _ in range(CLOSINGS):
        page = another_tab(first, server, f"/r/{room}")
        page.on("console", hear)
        before = shown[-1]
        assert version(TamnaPlayer(page)) >= before
        with page.expect_console_message(lambda message: message.text.startswith("shown ")):
            page.evaluate(_RUSH)
        page.wait_for_timeout(luck.uniform(0, 120))
        page.close()
        assert before < shown[-1] <= len(stored_moves(first, room))


def test_full_storage_is_named_changes_nothing_and_play_goes_on_once_there_is_room(visit, server):
    page = visit(server, "/licenses.txt")
    tools, origin = page.context.new_cdp_session(page), page.evaluate("location.origin")

    def allow(**size):
        tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, **size})

    # Chromium remembers how much room there is, until a write needs more than that.
    allow(quotaSize=2_000_000)
    page.goto("/")
    room = server.stage(can_build_road(), {0: page})
    page.goto(f"/r/{room}")
    player = TamnaPlayer(page)
    player.wait()
    before, stored = version(player), entries(page)
    allow(quotaSize=1)
    assert page.evaluate(_OVERFILL) == "QuotaExceededError"
    player.act("end")
    expect(page.locator(".device-status")).to_contain_text("no room to save")
    assert_accessible(page)
    assert (version(player), entries(page)) == (before, stored)
    allow()
    player.play("end")
    expect(page.locator(".device-status")).to_have_count(0)


def test_storage_that_is_refused_or_from_a_newer_version_is_named(visit, server):
    page = visit(server, None)
    worker_of(page).evaluate(
        """() => { IDBDatabase.prototype.transaction = () => {
             throw new DOMException("", "SecurityError") } }"""
    )
    button(page, "Practice").first.click()
    expect(page.locator(".toast")).to_contain_text("not letting the site save")
    page.evaluate(
        "new Promise((resolve) => { indexedDB.open('emptychair', 2).onsuccess = resolve })"
    )
    page.reload()
    expect(page.get_by_role("alert").first).to_contain_text("newer version")


def test_two_tabs_show_one_game(visit, server):
    page, player, room = seated(visit, server)
    other = TamnaPlayer(another_tab(page, server, f"/r/{room}"))
    other.wait()
    before = version(player)
    for mover, watcher in [(player, other), (other, player)] * 2:
        mover.step()
        mover.wait()
        expect(watcher.table).to_have_attribute("data-version", str(version(mover)))
    assert (
        page.locator(".log li").all_inner_texts() == other.page.locator(".log li").all_inner_texts()
    )
    assert len(stored_moves(page, room)) == version(player) - before > 4


def test_a_worker_that_was_killed_or_hangs_starts_again_with_the_game_where_it_was(visit, server):
    page, player, _ = seated(visit, server)
    player.step()
    player.wait()
    before, worker = version(player), worker_of(page)
    with page.expect_worker():
        worker.evaluate("setTimeout(() => close())")
    assert version(player) == before
    player.step()
    assert version(player) > before

    player.wait()
    before = version(player)
    page.clock.install()
    worker_of(page).evaluate("self.onmessage = null")
    page.evaluate("dispatchEvent(new Event('online'))")  # the table then sends a ping
    with page.expect_worker():
        page.clock.fast_forward("01:01")
    assert version(player) == before
    player.step()


def test_the_first_versions_store_opens_and_moves_to_another_device(visit, server):
    page = visit(server, None)
    entries(page, STORE)
    page.goto("/profile")
    page.reload()
    expect(page.get_by_role("heading", name="아다")).to_be_visible()
    with page.expect_download() as download:
        link(page, "Save all games").click()
    saved = Path(download.value.path())
    assert len(json.loads(saved.read_bytes())["rooms"]) == len(json.loads(BACKUP)["rooms"])

    phone = visit(server, "/profile", phone=True)
    chooser = phone.locator("input[type=file]")
    chooser.set_input_files({"name": "a.json", "mimeType": "application/json", "buffer": b"{}"})
    expect(phone.get_by_text("That file was not made by")).to_be_visible()
    chooser.set_input_files(saved)
    expect(phone.locator(".toast")).to_have_text("4 games loaded. 0 were here already.")
    expect(phone.locator(".history li")).to_have_count(1)
    assert_accessible(phone)
    assert call(phone, "GET", "/api/lobby") == call(page, "GET", "/api/lobby")
