"""The Vale table."""

import json
import re

import pytest
from playwright.sync_api import expect

import emptychair
from emptychair.core.record import Record
from tests.browser.harness import (
    assert_accessible,
    button,
    call,
    choose,
    cookie,
    room_of,
)
from tests.browser.vale.player import ValePlayer
from tests.browser.vale.scenes import asked, find, legal, position, seat_at
from tests.server.harness import find_secret

CHOICES = "keep order reward rob name sacrifice clear discard summon recover retrieve copy"

_OVERFLOWING = """() => [document.documentElement, ...document.querySelectorAll(
  "main, .coach-table, .vale-play, .vale-rival")]
  .filter((box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1)
  .map((box) => box.className || box.tagName)"""

_UNDER_A_STEP = """() => [...document.querySelectorAll(".vale-step")].flatMap((step) => {
  const { right } = step.getBoundingClientRect();
  return [...step.closest("[data-card]").querySelectorAll(".vale-name, .vale-effects")]
    .filter((words) => words.getBoundingClientRect().left < right - 1)
    .map((words) => words.textContent);
})"""

_CUT_OFF = """() => [...document.querySelectorAll(".vale-gallery .vale-card")]
  .filter((card) => [card, ...card.querySelectorAll(".vale-name, .vale-effects")].some(
    (box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1))
  .map((card) => card.ariaLabel)"""


def solo(*moves, ring="imp agni troll kappa triton tidal"):
    """Return a solo game after a first hunt of `ring`. A move may end in `: outcome`."""
    record = emptychair.new_game("vale", seed=0, humans=[0], bots=["automa"], solo=True).record()
    data = record.to_json()
    data["moves"][0]["outcome"] = ring
    game = Record.from_json(data).replay()
    for move in moves:
        notation, _, outcome = move.partition(": ")
        game.play(game.to_move[0], notation, outcome or None)
    return game


def first_action():
    """The person has marked Kappa and Tidal, and holds nothing."""
    return solo("mark kappa", "walk: hestia", "walk: harpy", "mark tidal")


def finished_record(page):
    return Record.from_json(call(page, "GET", f"/api/rooms/{room_of(page)['id']}/record"))


def next_move(page, server, game):
    """Wait for the move that follows `game`, then resign so as to read it in the record."""
    client, room = server.visitor(token=cookie(page)), room_of(page)
    socket = client.connect(room)
    number = len(game.record().moves) + 1
    socket.until(lambda: socket.log and socket.log[-1]["number"] >= number)
    client.room(room, "leave")
    socket.until(lambda: socket.result)
    return finished_record(page).to_json()["moves"][number - 1]["move"]


def card(page, row, name):
    return page.locator(f'.vale-front .vale-{row} [data-card="{name}"]')


@pytest.mark.one_person
@pytest.mark.long
def test_a_whole_solo_game_is_played_from_the_set_up_page(visit, server):
    page = visit(server, None)
    page.add_init_script("localStorage['emptychair.pace'] = JSON.stringify('instant')")
    page.goto("/new/vale")
    choose(page, "Difficulty", "Hardest")
    button(page, "Start game").click()
    player = ValePlayer(page)
    while player.wait()["step"] != "over":
        assert page.evaluate(_OVERFLOWING) == []
        player.move()
    record = finished_record(page)
    assert (record.options["solo"], record.options["bonus"]) == (True, 20)
    assert {"mark", "sell", "tame", "summon", "end"} <= set(player.steps)
    scores = page.locator("dialog.ending td strong")
    expect(scores).to_have_text([str(score) for score in sorted(record.result.scores)[::-1]])
    expect(page.locator("dialog.ending")).to_contain_text("with a bonus of 20")
    assert_accessible(page)


@pytest.mark.one_person
@pytest.mark.long
def test_a_game_of_four_is_finished_by_touch_in_korean(visit, server):
    page = visit(server, None, phone=True, language="ko")
    game = find(lambda game: position(game)["round"] == 10, seats=4)
    seat_at(page, server, game).play_to_the_end()
    assert len(finished_record(page).result.scores) == 4
    assert not re.findall(r"vale\.\w+|\{\w+", page.locator("body").inner_text())
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


@pytest.mark.long
def test_two_people_finish_a_game_while_a_third_watches(visit, server):
    game = find(lambda game: legal(game, "sell") and position(game)["round"] == 10, seats=3)
    pages = [visit(server, None, name=name) for name in ("Ada", "Bo", "Cy")]
    room = server.stage(game.record(), {0: cookie(pages[0]), 1: cookie(pages[1])})
    for page in pages:
        page.goto(f"/r/{room}")
    *seated, watcher = pages
    button(watcher, "Show the cards of Bo large").click()
    expect(watcher.locator(".vale-front h3")).to_have_text("Bo")
    expect(watcher.locator(".vale-ready, .vale-dock button")).to_have_count(0)
    players = [ValePlayer(page) for page in seated]
    for _ in range(3000):
        steps = {player.move() if player.wanted() else None for player in players}
        if steps == {"over"}:
            break
        watcher.wait_for_timeout(100)  # only spares the processor between looks
    assert "end" in players[0].steps
    assert "end" in players[1].steps
    expect(watcher.locator("dialog.ending tbody tr")).to_have_count(3)


@pytest.mark.long
def test_every_kind_of_choice_offers_its_answers_and_plays_the_one_picked(visit, server):
    page = visit(server, None)
    for kind in CHOICES.split():
        game = find(asked(kind), seats=3)
        answers = position(game)["choice"]["answers"]
        seat_at(page, server, game)
        offered = page.locator(f".vale-choice-{kind} .vale-answers button")
        expect(offered).to_have_count(len(answers))
        if kind == "clear":
            assert_accessible(page)
        offered.last.click()
        assert next_move(page, server, game) == answers[-1]["move"]


def test_resolution_runs_in_one_click(visit, server):
    game = find(lambda game: legal(game, "resolve") and len(legal(game, "use")) > 1)
    page = visit(server, None)
    seat_at(page, server, game)
    button(page, "Resolve all").click()
    assert next_move(page, server, game) == "resolve"


def test_a_choice_with_one_answer_makes_itself(visit, server):
    game = find(lambda game: len(game.legal_moves(0)) == 1 and legal(game, "choose"))
    page = visit(server, None)
    page.goto(f"/r/{server.stage(game.record(), {0: cookie(page)})}")
    assert [next_move(page, server, game)] == legal(game, "choose")


def test_the_least_wasteful_payment_is_preselected_and_can_be_changed(visit, server):
    def dilemma(game):
        for summon in position(game)["moves"]["summon"]:
            ways = summon["payments"]
            if len({way["waste"] for way in ways}) > 1 and not any(way["points"] for way in ways):
                return summon
        return None

    game = find(dilemma)
    summon, page = dilemma(game), visit(server, None)
    seat_at(page, server, game)
    card(page, "hand", summon["card"]).click()
    ways = page.locator(".vale-payments input")
    expect(ways.first).to_be_checked()
    assert summon["payments"][0]["waste"] == min(way["waste"] for way in summon["payments"])
    assert_accessible(page)
    ways.last.check()
    button(page, "Summon").click()
    assert next_move(page, server, game) == summon["payments"][-1]["move"]


@pytest.mark.one_person
def test_a_card_says_why_it_cannot_be_summoned_and_a_move_can_be_undone(visit, server):
    page = visit(server, None)
    seat_at(page, server, first_action())
    expect(button(page, "End turn")).to_be_disabled()
    button(page, "Tame Tidal").click()
    card(page, "hand", "tidal").click()
    expect(page.locator(".vale-inspector .note")).to_contain_text("5")
    expect(button(page, "Summon")).to_have_count(0)
    page.keyboard.press("Escape")
    button(page, "Undo").click()
    expect(button(page, "Tame Tidal")).to_be_visible()
    expect(card(page, "hand", "tidal")).to_have_count(0)


@pytest.mark.one_person
def test_a_summoned_card_is_removed_for_the_round_number(visit, server):
    game = find(lambda game: legal(game, "remove"))
    name, page = legal(game, "remove")[0].split()[1], visit(server, None)
    seat_at(page, server, game)
    card(page, "area", name).click()
    button(page, f"Remove for {position(game)['round']}").click()
    expect(card(page, "area", name)).to_have_count(0)


def test_a_touch_asks_before_it_marks(visit, server):
    page = visit(server, None, phone=True)
    seat_at(page, server, solo())
    page.locator('[data-card="imp"]').tap()
    expect(button(page, "Mark this card")).to_be_in_viewport(ratio=1)
    assert_accessible(page)
    button(page, "Close").tap()
    page.locator('[data-card="kappa"]').tap()
    button(page, "Mark this card").tap()
    assert next_move(page, server, solo()) == "mark kappa"
    seat_at(page, server, first_action())
    assert_accessible(page)


def test_on_a_phone_the_automas_steps_hide_no_words(visit, server):
    page = visit(server, None, phone=True)
    seat_at(page, server, solo("mark triton", "walk: forest_spirit"))
    expect(page.locator(".vale-step")).to_have_text(["Start", "1", "Stolen!"])
    assert page.evaluate(_UNDER_A_STEP) == []


def test_a_phone_scrolls_down_for_a_hunt_and_back_up_after_it(visit, server):
    def ends_the_round(game):
        if position(game)["round"] < 2 or not legal(game, "end") or game.view(0).hand():
            return False
        after = game.clone()
        after.play(0, "end")
        return position(after)["phase"] == "hunt"

    page = visit(server, None, phone=True, viewport={"width": 390, "height": 500})
    player = seat_at(page, server, find(ends_the_round))
    player.move()
    expect(page.locator(".vale-ring")).to_be_in_viewport(ratio=1)
    expect(page.locator(".vale-top h2")).not_to_be_in_viewport()
    while player.wait()["step"] == "mark":
        player.move()
    expect(page.locator(".vale-top")).to_be_in_viewport(ratio=1)


@pytest.mark.one_person
def test_the_automas_marker_is_seen_to_walk_and_steal(visit, server):
    page = visit(server, None, name="Ada", reduced_motion="no-preference")
    page.add_init_script("""
      window.trail = [];
      new MutationObserver(() => {
        const here = document.querySelector(".vale-here");
        const step = here && `${here.closest("[data-card]").dataset.card} ${here.textContent}`;
        if (step && step !== trail.at(-1)) trail.push(step);
      }).observe(document, { subtree: true, childList: true, attributes: true });
    """)
    page.reload()  # the site moves between its pages without loading one

    def turns_forest_spirit(game):
        game.play(0, "mark triton")
        game.play(1, "walk")
        return position(game)["discard"] == ["forest_spirit"]

    game = solo()
    secret = find_secret(game.record(), turns_forest_spirit)
    seat_at(page, server, game, secret=secret, pace="normal")
    page.locator('[data-card="triton"]').click()
    expect(page.locator(".vale-status")).to_contain_text("The automa stole your card")
    expect(page.locator(".vale-spotlight")).to_contain_text("Decision card: from earth, 2 steps")
    assert page.evaluate("trail") == ["troll Start", "kappa 1", "triton Stolen!"]
    expect(page.locator("#announcements")).to_contain_text("stole Triton from Ada")
    expect(button(page, "Undo")).to_have_count(0)


def test_hints_are_ranked_on_the_table(visit, server):
    page = visit(server, None)
    seat_at(page, server, first_action())
    why = {"key": "vale.why.walk", "args": {}}
    hints = [{"move": move, "chance": 0.5, "why": why} for move in ("sell tidal", "tame kappa")]
    page.route("**/hint", lambda route: route.fulfill(json={"hints": hints}))
    button(page, "Hint").click()
    for rank, name in enumerate(("Sell Tidal", "Tame Kappa"), 1):
        expect(button(page, re.compile(f"^{name} .*Hint {rank}."))).to_be_visible()
    expect(page.locator(".vale-hint:visible")).to_have_count(2)


@pytest.mark.one_person
def test_a_replay_shows_every_hand_and_fits_the_window(visit, server):
    def hides_a_card(game):
        return any(len(each["hand"]) < each["hand_size"] for each in position(game)["players"])

    game, page = find(hides_a_card, seats=4), visit(server, None)
    seat_at(page, server, game)
    expect(page.locator(".vale-hidden").first).to_be_visible()
    assert page.evaluate(_OVERFLOWING) == []
    page.goto("/replay")
    content = json.dumps(game.record().to_json()).encode()
    upload = {"name": "game.json", "mimeType": "application/json", "buffer": content}
    page.locator("input[type=file]").set_input_files(upload)
    page.locator(".vale-table").wait_for()
    page.locator(".coach-buttons button").last.click()
    cards = sum(each["hand_size"] for each in position(game)["players"])
    expect(page.locator(".vale-hand [data-card]")).to_have_count(cards)
    expect(page.locator(".vale-hidden")).to_have_count(0)
    assert page.evaluate(_OVERFLOWING) == []


@pytest.mark.one_person
@pytest.mark.long
def test_two_rounds_are_played_by_keyboard_alone(visit, server):
    page = visit(server, None)
    player = seat_at(page, server, solo())
    player.keyboard = True
    while page.locator(".vale-top h2").inner_text() != "Round 3 of 10":
        player.move()
        player.wait()
    assert {"mark", "sell", "tame", "summon", "end"} <= set(player.steps)


@pytest.mark.one_person
@pytest.mark.parametrize("language", ["en", "ko"])
def test_all_70_cards_have_an_emblem_of_their_own_and_room_for_their_text(visit, server, language):
    page = visit(server, "/help/vale/cards", language=language)
    emblems = page.locator(".vale-gallery .vale-emblem")
    expect(emblems).to_have_count(70)
    drawings = emblems.evaluate_all("all => all.map((emblem) => emblem.innerHTML)")
    assert len(set(filter(None, drawings))) == 70
    page.evaluate("document.fonts.ready")
    assert page.evaluate(_CUT_OFF) == []


@pytest.mark.one_person
def test_the_rules_and_the_discards_are_one_click_away(visit, server):
    page = visit(server, None)
    seat_at(page, server, first_action())
    for name, text in [
        ("Rules", "1. Hunt"),
        ("The solo bot", "Hardest"),
        ("Discard pile: 4", "Agni"),
    ]:
        page.get_by_role("button", name=name).first.click()
        expect(page.get_by_role("dialog")).to_contain_text(text)
        if name == "Rules":
            assert_accessible(page)
        page.keyboard.press("Escape")
