"""Safari's ways, played by Chromium."""

from playwright.sync_api import expect

from tests.browser.vale.scenes import find, legal, seat_at

# Audio starts only from within a gesture's own handler, and from then on whenever it is asked to.
_STRICT_AUDIO = """{
  let unlocked = false;
  window.tones = [];
  AudioContext.prototype.resume = () => {
    unlocked ||= ["click", "keydown"].includes(window.event?.type);
    return unlocked ? Promise.resolve() : new Promise(() => {});
  };
  OscillatorNode.prototype.start = () => tones.push(unlocked);
  OscillatorNode.prototype.stop = () => {};
}"""


def test_a_tap_starts_the_audio_so_that_later_sounds_are_heard(visit, server):
    page = visit(server, None, phone=True)
    page.add_init_script(_STRICT_AUDIO)
    seat_at(page, server, find(lambda game: legal(game, "sell")))
    page.evaluate("tones.length = 0")
    page.locator(".vale-settle button").first.tap()
    assert all(page.wait_for_function("() => tones.length && tones").json_value())


def test_a_card_is_previewed_without_check_visibility(visit, server):
    page = visit(server, None)
    page.add_init_script("delete Element.prototype.checkVisibility")
    game = find(lambda game: game.view(0).area(1), seats=4)
    seat_at(page, server, game)
    page.locator(".vale-ring [data-card], .vale-front [data-card]").first.hover()
    page.locator(".vale-rival [data-card]").first.hover()
    expect(page.locator(".vale-glance")).to_be_visible()
