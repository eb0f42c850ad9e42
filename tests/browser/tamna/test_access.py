"""The TAMNA table by touch and by keyboard, on each size of screen, and for a learner."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness import assert_accessible, button
from tests.browser.tamna.player import TamnaPlayer
from tests.browser.tamna.scenes import (
    at,
    can,
    can_rob_either,
    contested_robbery,
    find_early,
    hand,
    legal,
    move_to,
    position,
    sit,
)
from tests.server.harness import find_secret


def overlap(first, second):
    return all(
        first[start] + 1 < second[start] + second[size]
        and second[start] + 1 < first[start] + first[size]
        for start, size in (("x", "width"), ("y", "height"))
    )


@pytest.mark.one_person
def test_a_touch_asks_before_it_places_a_piece(visit, server):
    game = find_early(can("road"))
    [player] = sit(visit, server, game, phone=True)
    first, *_, last = legal(game, "road")
    player.act("road")
    player.press(f'[data-spot="{first}"]')
    expect(player.sheet).to_contain_text("Place it here?")
    assert_accessible(player.page, ".tamna-sheet")
    assert player.hand() == hand(game)
    player.play(last)
    expect(player.page.locator(f'[data-piece="{last}"]')).to_be_visible()
    expect(player.page.locator(f'[data-piece="{first}"]')).to_have_count(0)


@pytest.mark.one_person
def test_a_game_in_korean_is_begun_by_touch(visit, server):
    game = find_early(lambda game: True)
    [player] = sit(visit, server, game, secret=bytes(32), phone=True, language="ko", theme="dark")
    while "end" not in player.moves:
        player.step()
    player.wait()
    expect(player.status).to_contain_text(re.compile("[가-힣]"))
    assert "tamna." not in player.table.inner_text()


@pytest.mark.one_person
def test_the_table_and_its_largest_dialog_fit_each_screen(visit, server):
    [player] = sit(visit, server, find_early(can("buy")))
    page = player.page
    for width, height in [
        (1440, 900),
        (1280, 720),
        (1024, 768),
        (820, 1180),
        (390, 844),
        (390, 664),
    ]:
        page.set_viewport_size({"width": width, "height": height})
        for part in (".tamna-players", ".tamna-stage", ".tamna-hand", ".tamna-actions"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
        assert page.locator(".tamna-sidebar").bounding_box()["height"] < height
        if width >= 1280:
            assert page.locator(".tamna-frame").evaluate("e => e.scrollHeight <= e.clientHeight")
        player.act("offer")
        expect(page.locator("[data-send]")).to_be_in_viewport(ratio=0.99)
        expect(page.locator(".tamna-stage")).to_be_in_viewport(ratio=0.99 if height > 700 else 0.7)
        assert not overlap(player.sheet.bounding_box(), page.locator(".tamna-stage").bounding_box())
        page.keyboard.press("Escape")


def reach(page, selector, key="Tab"):
    for _ in range(60):
        if page.locator(selector).and_(page.locator(":focus")).count():
            return
        page.keyboard.press(key)
    pytest.fail(f"{key} never reaches {selector}")


class Typist(TamnaPlayer):
    """Gets to each control by Tab or the arrows, and presses Enter."""

    def press(self, selector):
        spot, is_on_board, _ = selector.partition(" > circle")
        self.page.locator(spot).wait_for()
        reach(self.page, spot, "ArrowRight" if is_on_board else "Tab")
        self.page.keyboard.press("Enter")


@pytest.mark.one_person
def test_the_opening_and_a_roll_need_only_the_keyboard(visit, server, transport):
    [player] = sit(visit, server, find_early(lambda game: True), secret=bytes(32))
    page = player.page
    focused = page.locator("[data-spot]:focus")
    expect(page.locator(".tamna-ghost")).to_have_count(0)
    reached = set()
    for _ in range(54):
        page.keyboard.press("ArrowRight")
        reached.add(focused.get_attribute("data-spot"))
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
    expect(player.table).to_have_attribute("data-busy", "false")
    page.keyboard.press("Enter")
    guest = "Guest" if transport == "site" else r"Guest \d+"
    expect(page.locator("#announcements")).to_contain_text(re.compile(f"{guest} rolled"))


@pytest.mark.one_person
def test_each_dialog_needs_only_the_keyboard(visit, server):
    discarding, robbing = find_early(at("discard")), find_early(can_rob_either)
    monopolising = find_early(can("monopoly"))
    offering = find_early(lambda game: can()(game) and hand(game)["clay"])
    [player] = sit(visit, server, discarding)
    typist = Typist(player.page)
    typist.step()
    expect(player.page.locator("#announcements")).to_contain_text("discarded")
    for game, move, announced in [
        (robbing, contested_robbery(robbing), "stole"),
        (monopolising, "monopoly basalt", "played Monopoly on basalt"),
        (offering, "offer clay for basalt to 2", "offered clay for basalt to Hard 2"),
    ]:
        move_to(player, server, game)
        typist.play(move)
        expect(player.page.locator("#announcements")).to_contain_text(announced)


@pytest.mark.one_person
def test_a_turn_needs_only_the_keyboard(visit, server):
    game = find_early(can("road", "bank"))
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
    reach(page, '[data-picker="take"] .tamna-card:enabled')
    keys.press("Enter")
    reach(page, "[data-send]")
    keys.press("Enter")
    expect(page.locator(".tamna-status")).to_contain_text("gave the bank")
    expect(player.table).to_have_attribute("data-busy", "false")
    keys.press("e")
    expect(page.locator('[data-action="end"]')).to_be_disabled()


def test_typing_in_the_chat_presses_no_shortcut(visit, server):
    one, other = sit(visit, server, find_early(can(), humans=(0, 1)), seats=(0, 1))
    one.page.get_by_role("button", name="Chat").click()
    one.page.get_by_role("textbox").press_sequentially("better\n")
    other.page.get_by_role("button", name="Chat").click()
    expect(other.page.get_by_text("better").first).to_be_visible()
    expect(one.page.locator('[data-action="end"]')).to_be_enabled()
    expect(one.sheet).to_have_count(0)


def read_tips(page):
    """Dismiss every tip that is due, and return their names."""
    tip, names = page.locator(".tamna-tip"), []
    while tip.count():
        names.append(tip.get_attribute("data-tip"))
        button(tip, "Got it").click()
        expect(page.locator(f'[data-tip="{names[-1]}"]')).to_have_count(0)
    return names


@pytest.mark.one_person
def test_practice_guides_the_opening_and_repeats_nothing_after_a_reload(visit, server):
    game = find_early(lambda game: True, bots="easy")
    [player] = sit(visit, server, game, secret=bytes(32), kind="practice", phone=True)
    page = player.page
    expect(page.locator(".tamna-tip")).to_contain_text("First to 8 points")
    expect(page.locator(".tamna-actions")).to_be_in_viewport(ratio=0.99)
    assert_accessible(page)
    assert read_tips(page) == ["placement"]
    page.reload()
    player.wait()
    assert read_tips(page) == []

    for due in (["road"], ["second"], [], ["roll"]):
        player.step()
        player.wait()
        assert read_tips(page) == due


@pytest.mark.one_person
def test_practice_prompts_as_each_idea_comes_up_until_told_to_stop(visit, server):
    def can_do_it_all(game):
        return can("road", "bank", "buy")(game) and sum(position(game)["dice"]) != 7

    [player] = sit(visit, server, find_early(can_do_it_all), kind="practice")
    page = player.page
    assert read_tips(page)[:5] == ["production", "building", "trading", "bank", "cards"]

    move_to(player, server, find_early(at("discard")), kind="practice")
    assert {"discard", "seven"} <= set(read_tips(page))

    move_to(player, server, find_early(at("dokkaebi")), kind="practice")
    expect(page.locator(".tamna-tip")).to_contain_text("Send me somewhere")
    button(page, "No more tips").click()
    player.step()
    assert read_tips(page) == []


@pytest.mark.one_person
def test_the_tip_about_a_7_does_not_come_once_the_7_is_over(visit, server):
    game = find_early(lambda game: at("dokkaebi")(game) and sum(position(game)["dice"]) == 7)
    [player] = sit(visit, server, game, kind="practice")
    player.step()
    player.page.locator('.tamna[data-phase="main"]').wait_for()
    assert "seven" not in read_tips(player.page)


@pytest.mark.one_person
def test_the_help_pages_give_the_rules_and_the_trade_rule(visit, server):
    [player] = sit(visit, server, find_early(can()))
    page = player.page
    expect(page.locator(".tamna-tip")).to_have_count(0)
    button(page, "Rules").click()
    pages = page.get_by_role("dialog")
    expect(pages).to_contain_text("A 7 and the Dokkaebi")
    button(pages, "The bots").click()
    expect(pages.get_by_text("How to beat it")).to_have_count(5)
    expect(pages).to_contain_text("The trade rule")
    assert_accessible(page, "dialog[open]")


@pytest.mark.one_person
def test_cards_fly_from_their_tiles_unless_motion_is_reduced(visit, server):
    def pays_seat_0(game):
        before = hand(game).total()
        game.play(0, "roll")
        return hand(game).total() > before

    game = find_early(at("roll"))
    secret = find_secret(game.record(), pays_seat_0)
    for motion in ("no-preference", "reduce"):
        [player] = sit(visit, server, game, secret=secret, reduced_motion=motion)
        player.page.evaluate(
            """() => {
              window.flown = 0;
              const flights = document.querySelector(".tamna-flights");
              new MutationObserver(() => window.flown++).observe(flights, {childList: true});
            }"""
        )
        player.play("roll")
        if motion == "reduce":
            player.play("end")
            assert player.page.evaluate("flown") == 0
        else:
            player.page.wait_for_function("() => flown > 0")


@pytest.mark.one_person
def test_the_options_form_sets_up_the_table(visit, server):
    page = visit(server, "/new/tamna")
    page.get_by_role("radio", name="12", exact=True).check()
    page.get_by_role("checkbox", name="Dokkaebi", exact=True).uncheck()
    page.get_by_role("checkbox", name="Trades between players").uncheck()
    page.get_by_role("button", name="Start").click()
    expect(page.locator(".tamna-points").first).to_contain_text("/12")
    expect(page.locator('.tamna-dokkaebi, [data-action="offer"]')).to_have_count(0)
