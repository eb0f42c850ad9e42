"""The TAMNA table by touch and by keyboard, on each size of screen, and for a learner."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness import assert_accessible, call, start_game
from tests.browser.tamna_player import TamnaPlayer
from tests.browser.tamna_scenes import can, find, hand, legal, sit


def overlap(first, second):
    return all(
        first[start] + 1 < second[start] + second[size]
        and second[start] + 1 < first[start] + first[size]
        for start, size in (("x", "width"), ("y", "height"))
    )


def test_a_touch_asks_before_it_places_a_piece(visit, server):
    game = find(can("road"))
    [player] = sit(visit, server, game, phone=True)
    first, *_, last = legal(game, "road")
    player.act("road")
    player.press(f'[data-spot="{first}"]')
    expect(player.sheet).to_contain_text("Place it here?")
    assert_accessible(player.page)
    assert player.hand() == hand(game)
    player.play(last)
    expect(player.page.locator(f'[data-piece="{last}"]')).to_be_visible()
    expect(player.page.locator(f'[data-piece="{first}"]')).to_have_count(0)


def test_a_game_in_korean_is_begun_by_touch(visit, server):
    page = visit(server, None, phone=True, language="ko", theme="dark")
    start_game(page, "tamna")
    player = TamnaPlayer(page, touch=True)
    while player.moves.count("end") < 3:
        player.step()
    player.wait()
    expect(player.status).to_contain_text(re.compile("[가-힣]"))
    assert "tamna." not in player.table.inner_text()


def test_the_table_and_its_largest_dialog_fit_each_screen(visit, server):
    [player] = sit(visit, server, find(lambda game: can()(game) and hand(game)))
    page = player.page
    for width, height in [(1440, 900), (1280, 720), (1024, 768), (820, 1180), (390, 844)]:
        page.set_viewport_size({"width": width, "height": height})
        for part in (".tamna-players", ".tamna-stage", ".tamna-hand", ".tamna-actions"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
        if width >= 1280:
            assert page.locator(".tamna-frame").evaluate("e => e.scrollHeight <= e.clientHeight")
        player.act("offer")
        expect(page.locator("[data-send]")).to_be_in_viewport(ratio=0.99)
        expect(page.locator(".tamna-stage")).to_be_in_viewport(ratio=0.99)
        assert not overlap(player.sheet.bounding_box(), page.locator(".tamna-stage").bounding_box())
        page.keyboard.press("Escape")


def tab_to(page, selector):
    for _ in range(40):
        if page.locator(f"{selector}:focus").count():
            return
        page.keyboard.press("Tab")
    pytest.fail(f"Tab never reaches {selector}")


def test_the_opening_and_a_roll_need_only_the_keyboard(visit, server):
    [player] = sit(visit, server, find(lambda game: True))
    page = player.page
    focused = page.locator("[data-spot]:focus")
    reached = set()
    for _ in range(54):
        reached.add(focused.get_attribute("data-spot"))
        page.keyboard.press("ArrowRight")
    assert len(reached) == 54
    start = focused.bounding_box()
    page.keyboard.press("ArrowDown")
    assert focused.bounding_box()["y"] > start["y"]

    for wanted in ("first settlement", "road", "second settlement", "road"):
        expect(player.status).to_contain_text(re.compile(f"Your move.*{wanted}"))
        expect(focused).to_have_accessible_name(re.compile(f"Build a {wanted.split()[-1]} "))
        expect(player.table).to_have_attribute("data-busy", "false")
        page.keyboard.press("Enter")
    expect(page.locator('[data-action="roll"]')).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".tamna-dice")).to_be_visible()


def test_a_turn_needs_only_the_keyboard(visit, server):
    game = find(can("road", "bank"))
    [player] = sit(visit, server, game)
    page, keys = player.page, player.page.keyboard
    pieces = page.locator("[data-piece]")
    before = pieces.count()
    keys.press("1")
    expect(page.locator('[data-spot^="road"]:focus')).to_be_visible()
    keys.press("Space")
    expect(pieces).to_have_count(before + 1)
    expect(player.table).to_have_attribute("data-busy", "false")
    keys.press("u")
    expect(pieces).to_have_count(before)

    keys.press("b")
    tab_to(page, '[data-picker="take"] .tamna-card')
    keys.press("Enter")
    tab_to(page, "[data-send]")
    keys.press("Enter")
    expect(page.locator(".tamna-status")).to_contain_text("gave the bank")
    expect(player.table).to_have_attribute("data-busy", "false")
    keys.press("e")
    expect(page.locator('[data-action="end"]')).to_be_disabled()


def test_typing_in_the_chat_presses_no_shortcut(visit, server):
    one, other = sit(visit, server, find(can(), humans=(0, 1)), seats=(0, 1))
    one.page.get_by_role("button", name="Chat").click()
    one.page.get_by_role("textbox").press_sequentially("better\n")
    other.page.get_by_role("button", name="Chat").click()
    expect(other.page.get_by_text("better").first).to_be_visible()
    expect(one.page.locator('[data-action="end"]')).to_be_enabled()
    expect(one.sheet).to_have_count(0)


def test_practice_prompts_once_as_each_idea_comes_up(visit, server):
    page = visit(server, None)
    page.goto(f"/r/{call(page, 'POST', '/api/practice', {})['id']}")
    player, tip = TamnaPlayer(page), page.locator(".tamna-tip")
    expect(tip).to_contain_text("Welcome")
    assert_accessible(page)
    tip.get_by_role("button", name="Got it").click()
    page.reload()
    player.wait()
    expect(tip).to_have_count(0)

    seen = []
    while not {
        "road",
        "second",
        "roll",
        "production",
        "building",
        "trading",
        "seven",
        "cards",
    } <= set(seen):
        assert player.step(), f"the game ended after only {seen}"
        player.wait()
        while tip.count():
            seen.append(tip.get_attribute("data-tip"))
            tip.get_by_role("button", name="Got it").click()
    assert len(seen) == len(set(seen))


def test_the_help_pages_give_the_rules_and_the_trade_rule(visit, server):
    [player] = sit(visit, server, find(can()))
    page = player.page
    expect(page.locator(".tamna-tip")).to_have_count(0)
    for button, heading in [("Rules", "A 7 and the Dokkaebi"), ("The bots", "The trade rule")]:
        page.get_by_role("button", name=button, exact=True).click()
        expect(page.get_by_role("heading", name=heading)).to_be_attached()
        assert_accessible(page)
        page.keyboard.press("Escape")


def test_the_options_form_sets_up_the_table(visit, server):
    page = visit(server, "/new/tamna")
    page.get_by_role("radio", name="12").check()
    page.get_by_role("checkbox", name="Dokkaebi").uncheck()
    page.get_by_role("checkbox", name="Trades between players").uncheck()
    page.get_by_role("button", name="Start").click()
    expect(page.locator(".tamna-points").first).to_contain_text("/12")
    expect(page.locator('.tamna-dokkaebi, [data-action="offer"]')).to_have_count(0)
