"""Accounts, the profile, and the default level that follows a player's wins."""

import re

from playwright.sync_api import expect

from emptychair import load_record
from tests.browser.harness import assert_accessible, button, cookie, link, room_of, start_game
from tests.browser.tamna.player import TamnaPlayer
from tests.browser.tamna.scenes import find, legal

PASSWORD = "a long enough 비밀번호"


def sign(page, way, name, password=PASSWORD):
    button(page, "Sign in").first.click()
    dialog = page.get_by_role("dialog").last
    if way == "up":
        button(dialog, "New here? Create an account").click()
    dialog.get_by_label("Name").fill(name)
    dialog.get_by_label("Password").fill(password)
    page.keyboard.press("Enter")


def sign_up(page, name):
    sign(page, "up", name)
    expect(button(page, "Sign in")).to_have_count(0)


def winning_city(game):
    for move in legal(game, "city"):
        after = game.clone()
        after.play(0, move)
        if after.result:
            return move
    return None


def test_the_default_becomes_hard_after_the_second_counted_win(visit, server):
    game = find(winning_city, bots="easy")
    page = visit(server, None)
    default = page.locator(".default-level").first

    def win():
        page.goto(f"/r/{server.stage(game.record(), {0: cookie(page)})}")
        TamnaPlayer(page).play(winning_city(game))
        expect(page.locator("dialog.ending h2")).to_have_text("You win!")
        return page.locator("dialog.ending")

    expect(win()).to_contain_text("wins are not counted")
    link(page, "Home").click()
    expect(default).to_contain_text("Default level: Mid. Sign in")
    sign_up(page, "Climber")
    expect(default).to_contain_text("Default level: Mid. 0 of 2 wins")

    expect(win()).to_contain_text("1 of 2 wins")
    link(page, "Home").click()
    expect(default).to_contain_text("Default level: Mid. 1 of 2 wins")

    expect(win()).to_contain_text("the default level is Hard")
    assert_accessible(page, within="dialog")
    link(page, "Home").click()
    expect(default).to_contain_text("Default level: Hard.")
    link(page, "Play TAMNA").click()
    button(page, "Start game").click()
    assert [seat["bot"] for seat in room_of(page)["seats"]] == [None, "hard", "hard", "hard"]

    page.goto("/profile")
    expect(page.locator("tbody td")).to_have_text(["TAMNA", "Easy", "3", "3 (100%)"])
    assert_accessible(page)
    with page.expect_download() as download:
        link(page, "Download record").first.click()
    assert list(load_record(download.value.path()).result.winners) == [0]
    expect(link(page, "Review").first).to_have_attribute("href", re.compile(r"\?review=0$"))
    link(page, "Replay").first.click()
    expect(page.locator(".coach-viewer .tamna")).to_be_visible()


def test_signing_up_at_the_table_keeps_the_seat(visit, server):
    page = visit(server, None)
    start_game(page, "tamna")
    player = TamnaPlayer(page)
    player.step()
    button(page, "Settings").click()
    sign_up(page, "Settler")
    expect(page.locator(".toast:popover-open")).to_have_text("Signed in as Settler.")
    page.keyboard.press("Escape")
    assert player.step().startswith("road")
    assert room_of(page)["seat"] == 0


def test_a_password_is_changed_and_the_account_deleted(visit, server):
    visit.allow("status of 401")
    page = visit(server, "/profile")
    sign_up(page, "Brief")
    button(page, "Change password").click()
    page.get_by_label("Current password").fill(PASSWORD)
    page.get_by_label("New password").fill("another password")
    assert_accessible(page, within="dialog")
    page.keyboard.press("Enter")
    expect(page.locator(".toast")).to_contain_text("Password changed.")
    assert_accessible(page, within=".page")
    button(page, "Sign out").click()

    sign(page, "in", "brief")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("password")
    assert_accessible(page, within="dialog")
    page.get_by_label("Password").fill("another password")
    page.keyboard.press("Enter")

    button(page, "Delete account").click()
    page.get_by_label("Current password").fill("another password")
    assert_accessible(page, within="dialog")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text(re.compile("Guest"))
