"""What the page says when someone arrives, is awaited, or is no longer who they were."""

import re

from playwright.sync_api import expect

from emptychair.server.storage.schema import changes, companions
from tests.browser.harness import assert_accessible, button, call, cookie, link
from tests.server.positions import about_to_win, can_build_road

PASSWORD = "open sesame"


def test_both_quick_players_see_the_countdown_and_a_guest_is_named_in_korean(visit, server):
    first, second = visit(server, language="ko"), visit(server, name="Bo", phone=True)
    expect(first.locator(".own-name")).to_have_text(re.compile(r"손님 \d{4}"))
    button(first, "빠른 대전").first.click()
    first.locator(".seats").wait_for()
    button(second, "Quick play").first.click()
    expect(first).to_have_title(re.compile("^● Bo"))
    expect(first.get_by_role("timer")).to_contain_text(re.compile(r"Bo.*0:\d\d"))
    expect(second.get_by_role("timer")).to_contain_text(re.compile(r"Guest.*starts in0:\d\d"))
    button(second, "Start game").click()
    expect(second.locator(".countdown-name")).to_have_text(re.compile("Guest"), use_inner_text=True)
    expect(second.locator(".countdown-name")).to_be_visible()


def test_a_held_chair_is_named_and_a_missed_rematch_can_be_watched(visit, server):
    visit.allow("status of 409")
    ann, bo, (record, move) = visit(server, None), server.visitor("Bo"), about_to_win()
    past = server.stage(record, {0: bo, 1: cookie(ann)})
    bo.connect(past).play(move)
    following = bo.room(past, "rematch")
    ann.goto(f"/r/{following['id']}")
    expect(ann.locator(".seats")).to_contain_text("Held for Guest")
    bo.room(following, "start")
    ann.goto(f"/r/{past}")
    button(ann, "Join the rematch").click()
    expect(ann.locator("dialog.ending")).to_contain_text("The rematch has started without you.")
    link(ann, "Watch the rematch").click()
    expect(ann.locator(".bar")).to_contain_text("Watching")


def test_someone_signed_out_from_elsewhere_is_told_and_nothing_is_done_as_a_guest(visit, server):
    visit.allow("status of 401")
    page, elsewhere = visit(server, None), server.visitor()

    def change_password_elsewhere():
        elsewhere.ok("POST", "/api/account/sign-in", {"name": "Ann", "password": PASSWORD})
        change = {"password": PASSWORD, "new_password": PASSWORD}
        elsewhere.ok("POST", "/api/account/password", change)

    call(page, "POST", "/api/account", {"name": "Ann", "password": PASSWORD})
    page.goto("/new/tamna")
    button(page, "Start game").wait_for()
    change_password_elsewhere()
    button(page, "Start game").click()
    notice = page.get_by_role("dialog", name="You were signed out")
    expect(notice).to_contain_text("no longer signed in as Ann")
    expect(page.locator(".toast")).to_contain_text("that was not done")
    assert server.stored()["rooms"] == []
    assert_accessible(page, within="dialog")

    button(notice, "Sign in again").click()
    page.get_by_label("Password").fill(PASSWORD)
    page.keyboard.press("Enter")
    expect(page.locator(".own-name")).to_have_text("Ann")
    change_password_elsewhere()
    page.reload()
    button(notice, "Continue as a guest").click()
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_signing_in_beside_ones_own_account_asks_first(visit, server):
    visit.allow("status of 409")
    page, owner = visit(server, None), server.visitor().sign_up("Ann")
    room = server.stage(can_build_road(), {0: owner, 1: cookie(page)})
    page.goto("/")
    button(page, "Sign in").click()
    page.get_by_label("Name").fill("Ann")
    page.get_by_label("Password").fill(PASSWORD)
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("gives up your guest seat")
    page.keyboard.press("Enter")
    assert owner.room(room)["seats"][1]["status"] == "offline"
    button(page, "Give up the guest seat and sign in").click()
    expect(page.locator(".own-name")).to_have_text("Ann")
    assert owner.room(room)["seats"][1]["status"] == "resigned"


def test_damaged_games_say_so_and_can_be_left_from_the_home_page(visit, server):
    visit.allow("status of 409")
    page = visit(server, None)
    room = server.stage(can_build_road(), {0: cookie(page)})
    companion = call(page, "POST", "/api/companions", {})["id"]
    with server.context.database.writing() as connection:
        connection.execute(changes.insert().values(room=room, serial=2, data="{"))
        connection.execute(companions.update().values(data="{}"))
    for path, leave in ((f"/r/{room}", "Resign"), (f"/companion/{companion}", "Delete this game")):
        page.goto(path)
        expect(page.locator(".failure")).to_contain_text("stored moves are damaged")
        link(page, "Home").click()
        button(page, leave).click()
        button(page.get_by_role("dialog"), leave).click()
        expect(button(page, leave)).to_have_count(0)
    assert call(page, "GET", "/api/lobby")["mine"] == []
