import json
import re

import pytest
from playwright.sync_api import expect

import emptychair
from tests.browser.harness import assert_accessible, button, call, cookie, link, room_of
from tests.browser.tamna.player import TamnaPlayer
from tests.browser.vale.player import ValePlayer
from tests.core.games import GAMES, finished
from tests.server.positions import about_to_win

REVIEW_MS = 180_000  # plain Python on a busy machine
HINT_MARKS = {"tamna": "[data-hint]", "vale": ".vale-hint"}


def upload(visit, server, data, **device):
    page = visit(server, "/replay", **device)
    file = {
        "name": "game.json",
        "mimeType": "application/json",
        "buffer": json.dumps(data).encode(),
    }
    page.locator("input[type=file]").set_input_files(file)
    return page


def at_move(page, number):
    expect(page.locator(".coach-slider span")).to_have_text(re.compile(f"^Move {number} of"))


@pytest.mark.one_person
@pytest.mark.parametrize("name", GAMES)
def test_a_hint_is_marked_on_the_table_and_can_be_played(visit, server, name):
    page = visit(server, None)
    room = server.stage(emptychair.new_game(name, 2, 1).record(), {0: cookie(page)})
    page.goto(f"/r/{room}")
    button(page, "Hint").click()
    hints = page.locator(".hints li")
    expect(hints).to_have_count(3, timeout=REVIEW_MS)
    expect(page.locator(HINT_MARKS[name])).to_have_count(3)
    assert_accessible(page)
    hints.first.get_by_role("button").click()
    expect(hints).to_have_count(0)
    call(page, "POST", f"/api/rooms/{room}/leave")
    moves = call(page, "GET", f"/api/rooms/{room}/record")["moves"]
    assert len([move for move in moves if move.get("seat") == 0]) > 1


@pytest.mark.one_person
def test_a_replay_steps_scrubs_and_plays_by_itself(visit, server):
    record = finished("tamna")
    page = upload(visit, server, record.to_json())
    at_move(page, 0)
    for key, number in [
        ("ArrowRight", 1),
        ("PageDown", 11),
        ("ArrowLeft", 10),
        ("End", len(record.moves)),
        ("Home", 0),
    ]:
        page.keyboard.press(key)
        at_move(page, number)

    number, move = next(
        (n, move) for n, move in enumerate(record.moves, 1) if move.why.public() != move.why.full()
    )
    page.get_by_role("slider", name="Move").fill(str(number))
    names = [seat.name for seat in record.seats]
    expect(page.locator(".coach-caption")).to_contain_text(move.why.full().words(names))
    assert_accessible(page)

    page.keyboard.press("Space")
    at_move(page, number + 1)
    button(page, "Pause (space)").click()
    expect(button(page, "Play (space)")).to_be_visible()


@pytest.mark.one_person
@pytest.mark.parametrize("source", ["room", "file"])
def test_a_replay_keeps_its_place_over_a_reload_and_back(visit, server, source):
    record, move = about_to_win()
    if source == "file":
        page = upload(visit, server, record.to_json())
    else:
        page = visit(server, None)
        page.goto(f"/r/{server.stage(record, {0: cookie(page)})}")
        TamnaPlayer(page).play(move)
        link(page, "Replay").click()
    page.get_by_role("slider", name="Move").fill("17")
    at_move(page, 17)
    page.reload()
    at_move(page, 17)
    link(page, "Empty Chair: home").click()
    link(page, "Replays").first.click()
    expect(page.get_by_text("Choose a record")).to_be_visible()
    page.evaluate("history.go(-2)")
    at_move(page, 17)


@pytest.mark.one_person
def test_a_damaged_upload_says_what_is_wrong(visit, server):
    visit.allow("400")
    data = finished("tamna").to_json()
    data["moves"][4]["move"] = "<b>juggle</b>"
    page = upload(visit, server, data, phone=True)
    expect(page.locator(".coach-problem")).to_contain_text("move 5 (<b>juggle</b>)")
    assert_accessible(page)


@pytest.mark.one_person
def test_the_end_screen_leads_to_a_review_with_the_luck_of_the_dice(visit, server):
    record, move = about_to_win()
    page = visit(server, None)
    page.goto(f"/r/{server.stage(record, {0: cookie(page)})}")
    TamnaPlayer(page).play(move)
    link(page, "Review").click()
    review = page.get_by_role("dialog", name="Review")
    expect(review.get_by_role("progressbar")).to_be_visible()
    expect(review.locator(".coach-line")).to_have_count(4, timeout=REVIEW_MS)
    expect(review.locator("tbody tr")).to_have_count(4)
    assert_accessible(page)


@pytest.mark.one_person
def test_a_mistake_is_shown_in_its_position_and_can_be_played_again(visit, server):
    record = finished("vale").replay(40).record()
    page = upload(visit, server, record.to_json(), phone=True)
    button(page, "Review").tap()
    worst = page.locator(".coach-mistakes li").first
    expect(worst).to_contain_text("Better:", timeout=REVIEW_MS)
    assert_accessible(page)
    number = int(re.search(r"Move (\d+)", worst.inner_text())[1])
    button(worst, "Show").tap()
    at_move(page, number - 1)
    expect(page.locator(".coach-caption")).to_contain_text("Better:")

    button(page, "Play on from here").tap()
    button(page, "Play as Guest").tap()
    room = room_of(page)
    assert (room["kind"], room["recorded"]) == ("play_on", False)
    assert ValePlayer(page, touch=True).wait()["entry"] == str(number - 1)


@pytest.mark.one_person
def test_playing_on_takes_any_seat_from_the_position_on_show(visit, server):
    record = finished("tamna")
    number = next(n for n, m in enumerate(record.moves) if (m.seat, m.move) == (1, "roll"))
    page = upload(visit, server, record.to_json())
    page.get_by_role("slider", name="Move").fill(str(number))
    button(page, "Play on from here").click()
    assert_accessible(page)
    button(page, "Play as Mid").click()
    assert room_of(page)["seat"] == 1
    player = TamnaPlayer(page)
    player.wait()
    held = record.replay(number).view(1).hand
    assert player.hand() == {resource: count for resource, count in held.items() if count}
    player.play("roll")
