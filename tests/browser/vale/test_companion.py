"""The companion on a phone."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.harness import assert_accessible, button, call, choose, link
from tests.server.harness import until

STORED = json.loads((Path(__file__).parents[2] / "vale/companion-1.json").read_text("utf-8"))
HITTERS = {"fire": "Marina"}


class Thumb:
    """Makes steps by tapping. Every key must be large, and in the lower part of the screen."""

    def __init__(self, page):
        self.page = page
        self.pad = page.locator(".companion-pad")
        self.news = page.locator(".companion-news")
        self.steps = 0
        self.taps = 0

    def tap(self, key):
        box = key.bounding_box()
        assert min(box["width"], box["height"]) >= 44
        assert 844 / 2 <= box["y"] <= 844 - box["height"]
        key.tap()
        self.taps += 1

    def settle(self, steps):
        self.steps = steps
        self.page.locator(f'.companion[data-steps="{steps}"][aria-busy=false]').wait_for()

    def step(self, notation):
        verb, *words = notation.split()
        if verb in ("turn", "decision", "take"):
            self._card(verb, *words)
        elif verb == "mark":
            self.tap(self.pad.locator(".companion-marking button").nth(int(words[0]) - 1))
        elif verb in ("hit", "rob"):
            if not self.pad.locator("details[open]").count():
                self.pad.locator("summary").tap()
            self.pad.get_by_role("button", name=HITTERS[words[0]] if words else "Goblin").tap()
        elif verb == "score":
            self.page.get_by_role("button", name="Change your score").tap()
            button(self.page.get_by_role("dialog"), words[0]).tap()
        else:
            self.tap(button(self.pad, words[0] if words else "My turn is done"))
        self.settle(self.steps + 1)

    def _card(self, verb, name, cost=None):
        switch = self.pad.get_by_role("button", name="Faster")
        if verb == "take" and switch.count():
            switch.tap()
        if cost:
            self.tap(button(self.pad, name))
            self.tap(button(self.pad, cost))
        else:
            self.pad.get_by_role("textbox").fill(name[:5].upper().replace("_", " "))
            self.tap(self.pad.locator(".companion-found button").first)


def begin(visit, server, steps=(), options=None, **device):
    page = visit(server, None, phone=True, **device)
    game = call(page, "POST", "/api/companions", {"options": options or {}})
    for version, step in enumerate(steps):
        change = {"id": str(version), "version": version, "step": step}
        call(page, "POST", f"/api/companions/{game['id']}/steps", change)
    page.goto(f"/companion/{game['id']}")
    thumb = Thumb(page)
    thumb.settle(len(steps))
    return page, thumb


def steps_of(page):
    return call(page, "GET", f"/api/companions/{page.url.rpartition('/')[2]}/record")["steps"]


@pytest.mark.one_person
@pytest.mark.long
def test_a_whole_game_is_played_from_set_up_to_the_profile(visit, server):
    page = visit(server, "/companion", phone=True)
    button(page, "Zone 2: earth").tap()
    button(page, "Zone 3: water").tap()
    choose(page, "Difficulty", "Harder")
    page.get_by_text("Custom difficulty").tap()
    page.get_by_role("checkbox", name="The automa gets change").uncheck()
    assert_accessible(page)
    button(page, "Start").tap()
    thumb = Thumb(page)
    thumb.settle(0)
    says = {
        8: "The bot steals Triton (water, 4) from you: card 2 in the water zone.",
        12: "The bot sells Triton (water, 4) for 3.",
        22: "The bot discards Salamander",
        39: "The bot keeps its hand",
        44: "The bot adds its bonus of 10",
    }
    for number, step in enumerate(STORED["steps"], 1):
        thumb.step(step)
        if number in says:
            expect(thumb.news.get_by_text(says[number])).to_be_in_viewport(ratio=1)
            expect(page.locator("#announcements")).to_contain_text(says[number])
        if number in (7, 8, 12):
            assert_accessible(page)
        if number in (8, 30):
            page.reload()
            thumb.settle(number)
    expect(
        page.get_by_role("heading", name="You won on summoned cards, at 69 points each.")
    ).to_be_visible()

    page.goto("/profile")
    with page.expect_download() as download:
        page.locator("li a[download]").tap()
    assert json.loads(Path(download.value.path()).read_text("utf-8")) == STORED
    link(page, "Result").tap()
    thumb.settle(len(STORED["steps"]))
    assert_accessible(page)
    button(page, "Undo").tap()
    expect(page.get_by_role("heading", name="A tie.")).to_be_visible()


@pytest.mark.one_person
def test_a_round_takes_twenty_taps_or_six_the_fast_way(visit, server):
    _, thumb = begin(visit, server)
    cards = ["fire 0", "fire 4", "earth 3", "water 1", "water 4", "dragon 5"]
    picks = ["mark 5", "decision fire 1", "decision wind 3", "mark 6"]
    for step in [*(f"turn {card}" for card in cards), *picks, "end", "resolve 4"]:
        thumb.step(step)
    assert thumb.taps == 20
    for step in ("take wind 4", "take earth 6", "end", "resolve 9"):
        thumb.step(step)
    assert thumb.taps == 20 + 6


def type_card(page, text):
    page.get_by_role("textbox").fill(text)
    page.keyboard.press("Enter")


@pytest.mark.one_person
def test_the_whole_name_of_a_taken_card_does_not_enter_a_longer_one(visit, server):
    page, thumb = begin(visit, server, ["turn genie"])
    type_card(page, "Genie")
    expect(thumb.pad.get_by_role("status")).to_contain_text("Genie is already in the ring")
    expect(page.get_by_role("textbox")).to_have_value("Genie")
    type_card(page, "Genie E")
    thumb.settle(2)
    assert steps_of(page) == ["turn genie", "turn genie_exalted"]


@pytest.mark.one_person
@pytest.mark.parametrize(("language", "family"), [("en", "fire"), ("ko", "불")])
def test_a_typed_family_and_cost_is_offered_only_if_there_is_such_a_card(
    visit, server, language, family
):
    page, thumb = begin(visit, server, language=language)
    type_card(page, f"{family} 9")
    expect(thumb.pad.get_by_role("status")).to_be_visible()
    page.get_by_role("textbox").fill(f"{family} 3")
    expect(thumb.pad.locator(".companion-found button")).to_have_count(1)
    expect(thumb.pad.get_by_role("status")).to_have_count(0)
    page.keyboard.press("Enter")
    thumb.settle(1)
    assert steps_of(page) == ["turn fire 3"]


def test_steps_entered_offline_are_listed_kept_over_a_reload_and_sent(visit, server):
    visit.allow("ERR_FAILED")
    page, thumb = begin(visit, server)
    page.route("**/steps", lambda route: route.abort())
    for name in ("imp", "water 3", "tidal"):
        type_card(page, name)
    button(page, "Undo").tap()
    for _ in range(2):
        expect(thumb.pad.get_by_role("alert").locator("b")).to_have_text("Imp, water 3")
        expect(thumb.pad.get_by_role("heading")).to_contain_text("Card 3 of 6")
        page.reload()
    expect(thumb.pad.get_by_role("alert")).to_be_visible()
    page.unroute("**/steps")
    page.evaluate("dispatchEvent(new Event('online'))")
    thumb.settle(2)
    assert steps_of(page) == ["turn imp", "turn water 3"]
    expect(thumb.pad.get_by_role("alert")).to_have_count(0)


def test_a_question_is_answered_once_while_offline_and_a_second_answer_is_told_so(visit, server):
    visit.allow("ERR_INTERNET_DISCONNECTED")
    page, thumb = begin(visit, server, ["take kappa", "take behemoth"])
    page.context.set_offline(True)
    page.locator(".companion-hits summary").tap()
    page.get_by_role("button", name="Goblin").tap()
    for _ in range(2):
        button(page, "My turn is done").tap()
    expect(page.get_by_text("so this one was not entered")).to_be_visible()
    page.context.set_offline(False)
    thumb.settle(4)
    assert steps_of(page)[2:] == ["rob", "end"]


def test_a_kept_step_that_is_refused_says_what_went_with_it(visit, server):
    visit.allow("ERR_INTERNET_DISCONNECTED|400")
    page, thumb = begin(visit, server)
    page.context.set_offline(True)
    for name in ("imp", "imp", "kappa"):
        type_card(page, name)
    page.context.set_offline(False)
    expect(page.locator(".toast")).to_contain_text("The 1 step entered after it was left out")
    thumb.settle(1)


@pytest.mark.one_person
@pytest.mark.parametrize(
    ("browser_does", "said"),
    [
        ("delete Navigator.prototype.wakeLock; isSecureContext = false", "only an HTTPS page"),
        ("WakeLock.prototype.request = () => Promise.reject()", "will not keep the screen awake"),
    ],
    ids=["plain HTTP", "refused"],
)
def test_it_says_when_the_screen_cannot_be_kept_awake(visit, server, browser_does, said):
    page, _ = begin(visit, server)
    page.add_init_script(f"delete window.isSecureContext; isSecureContext = true; {browser_does}")
    page.reload()
    expect(page.get_by_text(said)).to_be_in_viewport(ratio=1)


@pytest.mark.one_person
def test_a_wake_lock_that_needs_a_tap_is_taken_at_the_first_one(visit, server):
    page, thumb = begin(visit, server)
    page.add_init_script("""
      let tapped = false;
      addEventListener("click", () => { tapped = true }, true);
      WakeLock.prototype.request = async () => tapped ? { released: false } : Promise.reject();""")
    page.reload()
    expect(page.get_by_text("screen awake")).to_be_visible()
    button(thumb.pad, "fire").tap()
    expect(page.get_by_text("screen awake")).to_have_count(0)


@pytest.mark.one_person
def test_the_profile_tells_a_shared_win_from_a_tie_that_was_broken(visit, server):
    page, thumb = begin(visit, server, STORED["steps"], STORED["options"])
    game = call(page, "GET", f"/api/companions/{page.url.rpartition('/')[2]}")
    page.goto("/profile")
    expect(page.locator(".history .badge.good")).to_contain_text("Won 69")
    page.go_back()
    button(page, "Undo").tap()
    thumb.settle(thumb.steps - 1)
    thumb.step(f"area {len(game['position']['bot']['area'])}")
    page.goto("/profile")
    expect(page.locator(".history .badge.good")).to_contain_text("Shared win 69")


@pytest.mark.one_person
@pytest.mark.parametrize(("language", "typed"), [("en", "HAE T"), ("en", "hae-ta"), ("ko", "해ㅌ")])
def test_a_few_letters_find_a_card(visit, server, language, typed):
    page, thumb = begin(visit, server, language=language)
    page.get_by_role("textbox").fill(typed)
    page.keyboard.press("Enter")
    thumb.settle(1)
    assert steps_of(page) == ["turn hae_tae"]


def test_cards_entered_ahead_of_a_slow_server_all_count(visit, server):
    page, thumb = begin(visit, server)
    held = []
    page.route("**/steps", lambda route: held.append(route), times=1)
    for name in ("imp", "kappa", "tidal"):
        page.get_by_role("textbox").fill(name)
        page.keyboard.press("Enter")
        expect(page.get_by_role("textbox")).to_have_value("")
    until(lambda: page.title() and held)  # Playwright runs a route's handler only during a call
    held.pop().continue_()
    thumb.settle(3)
    assert steps_of(page) == ["turn imp", "turn kappa", "turn tidal"]


def test_a_step_whose_answer_was_lost_is_sent_again_and_counts_once(visit, server):
    visit.allow("ERR_FAILED")
    page, thumb = begin(visit, server, ["take kappa", "take behemoth"])

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page.route("**/steps", lose_the_answer, times=1)
    page.locator(".companion-hits summary").tap()
    page.get_by_role("button", name="Goblin").tap()
    thumb.settle(3)
    assert steps_of(page) == ["take kappa", "take behemoth", "rob"]
    expect(thumb.pad.get_by_role("alert")).to_have_count(0)


@pytest.mark.one_person(always=True)
def test_a_tab_that_fell_behind_catches_up(visit, server):
    visit.allow("409")
    page, thumb = begin(visit, server, ["take kappa", "take behemoth"])
    change = {"id": "elsewhere", "version": 2, "step": "end"}
    call(page, "POST", f"/api/companions/{page.url.rpartition('/')[2]}/steps", change)
    button(page, "Undo").tap()
    thumb.settle(3)
    expect(page.get_by_text("This game has moved on")).to_be_visible()


@pytest.mark.one_person
def test_a_round_is_played_by_keyboard_alone(visit, server):
    page, thumb = begin(visit, server)
    keys = page.keyboard

    def tab_to(target):
        target.wait_for()
        for _ in range(40):
            if target.evaluate("element => element === document.activeElement"):
                return
            keys.press("Tab")
        raise AssertionError("Tab never gets there")

    def enter(target, text=""):
        tab_to(target)
        keys.type(text)
        keys.press("Enter")
        thumb.settle(thumb.steps + 1)

    name, free = page.get_by_role("textbox"), page.locator(".companion-marking :enabled").last
    for card in ("imp", "agni", "troll", "kappa", "trit", "tid"):
        enter(name, card)
    for target, text in [(free, ""), (name, "hest"), (name, "harp"), (free, "")]:
        enter(target, text)
    enter(button(page, "My turn is done"))
    enter(button(page, "4"))
    expect(page.get_by_text("Round 2 of 10")).to_be_visible()
