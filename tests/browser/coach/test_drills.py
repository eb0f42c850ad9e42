import os
import re

import pytest
from playwright.sync_api import expect

from emptychair.coach import drills
from tests.browser.coach.test_coach import REVIEW_MS, upload
from tests.browser.harness import assert_accessible, button, link, room_of
from tests.browser.tamna.player import TamnaPlayer
from tests.coach.drills.test_missed import played_on
from tests.core.games import GAMES

EVERY_KIND = [(game, kind.name) for game in GAMES for kind in drills.course(game)]
# One of each way to answer. The full size plays every kind in both languages.
WAYS = {"rob": "en", "request": "ko", "break_city": "en", "from_30": "ko", "best_turn": "en"}
CASES = [
    (game, kind, language)
    for game, kind in EVERY_KIND
    for language in ("en", "ko")
    if os.environ.get("EMPTYCHAIR_FULL") or WAYS.get(kind) == language
]


def tap_in_vale(page, move, position):
    verb, *words = move.split()
    table = page.locator(".vale-table[aria-busy=false]")
    if verb == "end":
        table.locator(".vale-dock > .primary").tap()
    elif position["choice"]:
        answers = [answer["move"] for answer in position["choice"]["answers"]]
        if len(answers) > 1:  # the page sends an only answer by itself
            table.locator(".vale-answers button").nth(answers.index(move)).tap()
    elif verb in ("sell", "tame") and move in position["legal"]:
        place = table.locator(f'.vale-ring li:has([data-card="{words[0]}"])')
        place.locator(".vale-settle button").nth(int(verb == "tame")).tap()
    else:
        table.locator(f'[data-card="{words[0]}"]').tap()
        if move not in position["legal"]:
            table.locator(f'[data-target="{move}"]').tap()
            return
        for purchase in position["moves"][verb] if verb != "mark" else ():
            ways = [payment["move"] for payment in purchase["payments"]]
            if move in ways and len(ways) > 1:
                table.locator(".vale-payments label").nth(ways.index(move)).tap()
        table.locator(".vale-inspector :is(.primary, .danger)").tap()


def answer(page, drill, moves):
    """Give an answer by touch alone."""
    for done, move in enumerate(moves):
        game = drill.attempt(moves[:done])[0].game
        page.locator(".drill-panel[aria-busy=false]").wait_for()
        if move in drill.choices(game):
            page.locator(f'[data-choice="{move}"]').tap()
        elif game.seating.game == "vale":
            page.locator(f'.vale-table[data-entry="{game.length}"]').wait_for()
            tap_in_vale(page, move, drill.position(game, answered=False))
        elif move == "end":
            TamnaPlayer(page, touch=True).act("end")
        else:
            TamnaPlayer(page, touch=True).play(move)


@pytest.mark.one_person
@pytest.mark.parametrize(("game", "kind", "language"), CASES)
def test_a_drill_is_solved_by_touch_on_a_phone(visit, server, game, kind, language):
    drill = drills.find(game, kind, 1).drill
    page = visit(server, f"/drills/{game}/{kind}/1", phone=True, language=language)
    expect(page.locator(".drill-question")).to_be_in_viewport(ratio=1)
    answer(page, drill, drill.solution)
    expect(page.locator(".drill-panel.is-right")).to_be_visible()
    moves = '[data-spot], [data-answer], [data-action][aria-disabled="false"], .vale-mine'
    expect(page.locator(moves)).to_have_count(0)
    assert not re.search(r"\b(coach|tamna|vale)\.\w+\.", page.locator("body").inner_text())
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


def point(page, move):
    page.locator(f'[data-spot="{move}"] > circle:first-of-type').click()


@pytest.mark.one_person(always=True)
def test_the_course_remembers_what_was_solved_and_moves_on(visit, server):
    page = visit(server)
    link(page.get_by_role("region", name="TAMNA"), "Drills").click()
    expect(page.locator(".drill-course li")).to_have_count(len(drills.course("tamna")))
    assert_accessible(page)
    link(page, "Start the course").click()
    for onward in ("Next", "Next", "Next lesson"):
        page.wait_for_url(re.compile(r"/corner/\d+$"))
        address = page.url
        point(page, drills.find("tamna", "corner", int(address.split("/")[-1])).drill.solution[0])
        button(page, onward).click()
        expect(page).not_to_have_url(address)
    page.wait_for_url(re.compile(r"/get_card/\d+$"))
    link(page, "All drills").click()
    page.reload()
    expect(page.locator(".drill-course .is-done")).to_have_text("Where Mid settles")


@pytest.mark.one_person
def test_a_wrong_answer_shows_the_bots_reason_and_a_shown_answer_does_not_count(visit, server):
    drill = drills.find("tamna", "block", 2).drill
    page = visit(server, "/drills/tamna/block/2")
    panel = page.locator(".drill-panel")
    expect(page.locator(".tamna-readings")).to_have_count(0)
    point(page, next(move for move in drill.targets(drill.game) if move not in drill.solution))
    expect(panel).to_contain_text(re.compile("Not this time.*scores highest"))
    assert_accessible(page)
    button(page, "Show answer").click()
    expect(panel).to_contain_text("One right answer.")
    page.reload()
    button(page, "Try again").click()
    point(page, drill.solution[0])
    expect(panel).to_contain_text("Right!")
    expect(panel.get_by_role("img", name="0 solved")).to_be_visible()
    button(page, "Play on").click()
    assert room_of(page)["kind"] == "play_on"
    page.go_back()
    expect(panel).to_contain_text("Right!")


def test_the_reason_that_is_shown_is_that_of_the_bot_in_the_question(visit, server):
    seed = next(n for n in range(50) if drills.find("tamna", "right_bot", n).drill.bot == 1)
    drill = drills.find("tamna", "right_bot", seed).drill
    _, give, _, take, *_ = drill.solution[0].split()
    page = visit(server, f"/drills/tamna/right_bot/{seed}", phone=True)
    answer(page, drill, [f"offer {give} for {take} {take}"])
    expect(page.locator(".drill-reply")).to_have_text(re.compile(r"^Easy 2 declined\. It"))


def test_a_second_try_earns_a_star_unless_the_bot_gave_the_answer_away(visit, server):
    guess = drills.find("tamna", "request", 1).drill
    page = visit(server, "/drills/tamna/request/1", phone=True)
    answer(page, guess, [next(c for c in guess.choices(guess.game) if c not in guess.solution)])
    button(page, "Try again").tap()
    answer(page, guess, guess.solution)
    expect(page.locator(".drill-panel.is-right")).to_contain_text("No star")
    expect(page.get_by_role("img", name="0 solved")).to_be_visible()

    search = drills.find("tamna", "win", 1).drill
    page.goto("/drills/tamna/win/1")
    answer(page, search, ["end"])
    button(page, "Try again").tap()
    player = TamnaPlayer(page, touch=True)
    player.play(search.solution[0])
    page.reload()
    for move in search.solution[1:]:
        player.play(move)
    expect(page.get_by_role("img", name="1 solved")).to_be_visible()


@pytest.mark.one_person
def test_a_review_opens_a_missed_chance_as_a_drill(visit, server):
    drill, record = played_on("vale", "best_turn", 1, solve=False)
    page = upload(visit, server, record.to_json(), phone=True)
    button(page, "Review").tap()
    chance = page.locator(".coach-missed li", has_text=f"Move {drill.game.length + 1}")
    expect(chance).to_be_visible(timeout=REVIEW_MS)
    button(chance, "Solve").tap()
    page.reload()
    answer(page, drill, drill.solution)
    expect(page.locator(".drill-panel.is-right")).to_be_visible()
    page.go_back()
    expect(page.locator(".coach-viewer")).to_be_visible()
