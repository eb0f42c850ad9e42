"""The island under a finger: a tap goes to the nearest lit spot, and it can be enlarged."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import button, second_tap
from tests.browser.tamna.scenes import can, find_early, legal, sit


def middle(page, selector):
    box = page.locator(selector).first.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def spot_at(page, move):
    return middle(page, f'[data-spot="{move}"] > circle')


def scale_of(page):
    return 1096 / float(page.locator(".tamna-board.is-live").get_attribute("viewBox").split()[2])


def drag(page, *fingers):
    """Move each finger from one point to another."""
    screen = page.context.new_cdp_session(page)
    for step in range(4):
        points = [
            {"id": n, "x": x + (to_x - x) * step / 3, "y": y + (to_y - y) * step / 3}
            for n, ((x, y), (to_x, to_y)) in enumerate(fingers)
        ]
        kind = "touchMove" if step else "touchStart"
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_a_tap_goes_to_the_nearest_lit_spot_unless_all_are_far(visit, server):
    game = find_early(can("road"))
    [player] = sit(visit, server, game, phone=True)
    page, held = player.page, player.page.locator("[data-spot].is-held")
    player.act("road")
    spots = {move: spot_at(page, move) for move in legal(game, "road")}
    x, y = middle(page, ".tamna-stage")
    grid = [
        (x + across, y + down) for across in range(-130, 131, 5) for down in range(-130, 131, 5)
    ]

    def gaps(point):
        return sorted((abs(complex(*at) - complex(*point)), move) for move, at in spots.items())

    page.touchscreen.tap(*next(point for point in grid if gaps(point)[0][0] > 60))
    expect(held).to_have_count(0)
    near = next(p for p in grid if 35 < gaps(p)[0][0] < min(45, gaps(p)[1][0] - 4))
    page.touchscreen.tap(*near)
    expect(held).to_have_attribute("data-spot", gaps(near)[0][1])


def test_fingers_and_buttons_zoom_and_a_drag_places_nothing(visit, server):
    [player] = sit(visit, server, find_early(lambda game: True), phone=True)
    page = player.page
    button(page, "Zoom in").tap()
    second_tap(page)
    assert scale_of(page) == pytest.approx(3)
    button(page, "Zoom out").tap()
    second_tap(page)
    assert scale_of(page) == pytest.approx(1)

    x, y = spot_at(page, "settle 30")
    drag(page, ((x - 30, y), (x - 60, y)), ((x + 30, y), (x + 60, y)))
    assert scale_of(page) == pytest.approx(2, abs=0.1)
    assert spot_at(page, "settle 30") == pytest.approx((x, y), abs=3)
    assert page.evaluate("visualViewport.scale") == 1
    drag(page, ((x, y), (x + 30, y - 45)))
    assert spot_at(page, "settle 30") == pytest.approx((x + 30, y - 45), abs=3)
    expect(player.sheet).to_have_count(0)
    page.touchscreen.tap(x + 45, y - 45)
    player.send()
    expect(page.locator('[data-piece="settle 30"]')).to_be_visible()


def test_the_picture_follows_the_keyboard(visit, server):
    [player] = sit(visit, server, find_early(lambda game: True))
    page = player.page
    button(page, "Zoom in").dblclick()
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Shift+Tab")
    for _ in range(8):
        page.keyboard.press("ArrowUp")
    stage = page.locator(".tamna-stage").bounding_box()
    assert middle(page, "[data-spot]:focus > circle")[1] > stage["y"]
    assert scale_of(page) == pytest.approx(3)
