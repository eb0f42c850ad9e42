"""Vale's Practice: a prompt at the first of each thing, while it is being done."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness import assert_accessible, button, resign, room_of
from tests.browser.vale.player import ValePlayer
from tests.browser.vale.scenes import find, legal, position, seat_at

EASIER = {"solo": True, "change": False}


def tip(page):
    return page.locator(".vale-tip")


def expect_tip(page, name):
    expect(tip(page)).to_have_attribute("data-tip", name)


@pytest.mark.one_person
def test_practice_starts_from_the_home_page_and_leads_on_to_standard(visit, server):
    page = visit(server, phone=True)
    button(page.get_by_role("region", name="The Vale of Eternity"), "Practice").click()
    expect_tip(page, "hunt")
    assert_accessible(page)
    player = ValePlayer(page, touch=True)
    while player.wait()["step"] == "mark":
        player.move()
    expect_tip(page, "sale")
    button(tip(page), "Got it").click()
    page.reload()
    ValePlayer(page).wait()
    expect(tip(page)).to_have_count(0)

    practice = room_of(page)
    resign(page)
    expect(button(page, "Same island again")).to_have_count(0)
    button(page, "Play on Standard").click()
    expect(page).not_to_have_url(re.compile(practice["id"]))
    room = room_of(page)
    assert (room["recorded"], room["options"]["solo"], room["options"]["change"]) == (True,) * 3
    ValePlayer(page).wait()
    expect(tip(page)).to_have_count(0)


@pytest.mark.one_person
def test_a_steal_summon_payment_resolution_and_removal_each_have_their_prompt(visit, server):
    def can_do_it_all(game):
        paid = [move for move in legal(game, "summon") if len(move.split()) > 2]
        return legal(game, "end") and legal(game, "remove") and paid == legal(game, "summon") != []

    page = visit(server, None)
    seat_at(page, server, find(lambda game: position(game)["stolen"], **EASIER), kind="practice")
    expect_tip(page, "steal")

    seat_at(page, server, find(can_do_it_all, **EASIER), kind="practice")
    expect_tip(page, "summon")
    page.locator(".vale-hand .vale-ready").first.click()
    expect(page.locator('.vale-inspector [data-tip="payment"]')).to_be_visible()
    page.keyboard.press("Escape")
    for name in ("summon", "resolution", "removal"):
        expect_tip(page, name)
        button(tip(page), "Got it").click()
    expect(tip(page)).to_have_count(0)
