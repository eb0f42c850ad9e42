"""One tap, one meaning: a double tap acts once, and a deliberate quick tap is never lost."""

import os

import pytest
from playwright.sync_api import expect

import emptychair
from tests.browser.harness import button, call, cookie, second_tap
from tests.browser.tamna import scenes as tamna
from tests.browser.tamna.player import TamnaPlayer
from tests.browser.vale import scenes as vale
from tests.browser.vale.player import ValePlayer
from tests.browser.vale.test_companion import STORED, Thumb, begin, steps_of

FULL = bool(os.environ.get("EMPTYCHAIR_FULL"))
POINTERS = pytest.mark.parametrize("phone", [True, False], ids=["finger", "mouse"])

# Each second tap waits for the page to answer the first, which is when it can do most harm.


class HastyTamnaPlayer(TamnaPlayer):
    def press(self, selector):
        counts = self.table.locator(selector).get_attribute("data-repeat") is not None
        super().press(selector)
        if not counts:
            self.wait()
            second_tap(self.page)


class HastyValePlayer(ValePlayer):
    def press(self, locator):
        super().press(locator)
        self.page.locator(".vale-table[aria-busy=false]").wait_for()
        second_tap(self.page)


class HastyThumb(Thumb):
    def tap(self, key):
        super().tap(key)
        self.page.locator(".companion[aria-busy=false]").wait_for()
        second_tap(self.page)


def short_tamna():
    return emptychair.new_game("tamna", 2, 3, humans=[0], bots=["hard"], target=8 if FULL else 5)


def short_vale():
    return vale.find(lambda game: game.view(0).round == (1 if FULL else 7), solo=True)


@pytest.mark.parametrize(
    ("start", "players"),
    [(short_tamna, (TamnaPlayer, HastyTamnaPlayer)), (short_vale, (ValePlayer, HastyValePlayer))],
    ids=["tamna", "vale"],
)
@pytest.mark.long
def test_double_taps_play_the_same_game_as_single_ones(visit, server, start, players):
    page, record, played = visit(server, None, phone=True), start().record(), []
    for player in players:
        room = server.stage(record, {0: cookie(page)}, bytes(32), pace="instant")
        page.goto(f"/r/{room}")
        player(page, touch=True).play_to_the_end()
        played.append(call(page, "GET", f"/api/rooms/{room}/record"))
    single, double = played
    assert (double["moves"], double["result"]) == (single["moves"], single["result"])


@pytest.mark.long
def test_double_taps_enter_the_same_companion_game_as_single_ones(visit, server):
    page, _ = begin(visit, server, options=STORED["options"])
    thumb = HastyThumb(page)
    for step in STORED["steps"]:
        thumb.step(step)
    assert call(page, "GET", f"/api/companions/{page.url.rpartition('/')[2]}/record") == STORED


def test_my_turn_is_done_stores_no_score_until_a_tap_is_meant(visit, server):
    page, thumb = begin(visit, server, ["take kappa", "take behemoth"])
    thumb.step("end")
    second_tap(page, after_ms=300, aside=15)
    assert steps_of(page)[2:] == ["end"]
    second_tap(page, after_ms=200)
    thumb.settle(4)


@POINTERS
@pytest.mark.parametrize(
    ("fits", "control"),
    [
        (lambda game: len(vale.legal(game, "sell")) == 2, ".vale-settle [data-wanted]"),
        (lambda game: vale.legal(game, "resolve"), ".vale-dock > .primary"),
    ],
    ids=["sell", "resolve all"],
)
def test_a_double_tap_is_one_move_in_vale(visit, server, phone, fits, control):
    page = visit(server, None, phone=phone)
    sent = []
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    player = vale.seat_at(page, server, vale.find(fits), pace="instant")
    player.press(page.locator(control).first)
    player.wait()
    page.evaluate("addEventListener('click', () => { window.heard = true })")
    second_tap(page)
    assert not page.evaluate("window.heard")
    assert len([frame for frame in sent if '"move"' in frame]) == 1


@POINTERS
def test_quick_taps_on_a_card_that_counts_all_count(visit, server, phone):
    [player] = tamna.sit(visit, server, tamna.find_early(holds_cards), phone=phone)
    player.act("offer")
    lacking = next(name for name, count in player.look()["hand"].items() if not count)
    card = player.sheet.locator(f'[data-picker="take"] [data-card="{lacking}"]')
    player.pick("take", [lacking])
    second_tap(player.page)
    second_tap(player.page)
    expect(card.locator(".tamna-card-count")).to_have_text("3")
    player.press(".tamna-less:enabled")
    second_tap(player.page)
    expect(card.locator(".tamna-card-count")).to_have_text("1")


def holds_cards(game):
    return tamna.legal(game, "end") and 0 < len(tamna.hand(game)) < 5


def test_a_quick_tap_on_the_next_key_counts_and_so_does_the_keyboard(visit, server):
    page, _ = begin(visit, server)
    first, second = page.locator(".companion-families button").all()[:2]
    first.tap(position={"x": first.bounding_box()["width"] - 5, "y": 20})
    second_tap(page, after_ms=50, aside=20)
    expect(second).to_have_attribute("aria-pressed", "true")
    first.press("Enter")
    expect(first).to_have_attribute("aria-pressed", "true")


@POINTERS
def test_a_double_tap_leaves_a_dialog_open_and_a_tap_beside_it_only_closes_it(visit, server, phone):
    page = visit(server, "/", phone=phone)
    opener, dialog = button(page, "Settings"), page.get_by_role("dialog")
    (opener.tap if phone else opener.click)()
    expect(dialog).to_be_visible()
    second_tap(page)
    expect(dialog).to_be_visible()
    x, y, _ = page.evaluate("lastTap")
    (page.touchscreen.tap if phone else page.mouse.click)(x, y)
    expect(dialog).to_have_count(0)
