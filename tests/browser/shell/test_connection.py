"""A table over a connection that fails."""

import json
import re

from playwright.sync_api import expect

from tests.browser.harness import assert_accessible, button, choose, start_game
from tests.browser.tamna.player import TamnaPlayer
from tests.browser.tamna.scenes import can, find, hand, sit
from tests.server.harness import until


class Wire:
    """Stands between a page and the server, and loses the frames of the types in `losing`."""

    def __init__(self, page):
        self.losing = set()
        self.lost = []
        self.carried = []
        self.moves = []
        self.sockets = []
        self.page = page
        page.route_web_socket(re.compile("/socket$"), self._connect)

    def wait_for(self, kind, among):
        # Frames are handled only while Playwright waits.
        until(lambda: self.page.wait_for_timeout(20) or kind in among)

    def _connect(self, socket):
        self.losing = set()
        self.sockets.append(socket)
        server = socket.connect_to_server()
        socket.on_message(lambda text: self._carry(text, server))
        server.on_message(lambda text: self._carry(text, socket))

    def _carry(self, text, to):
        frame = json.loads(text)
        if frame["type"] == "move":
            self.moves.append(frame)
        if frame["type"] in self.losing:
            self.lost.append(frame["type"])
        else:
            self.carried.append(frame["type"])
            to.send(text)


def wired_table(visit, server):
    page = visit(server, None)
    page.clock.install()
    wire = Wire(page)
    start_game(page, "tamna")
    player = TamnaPlayer(page)
    player.wait()
    return player, wire


def press_a_spot(player):
    player.press("[data-spot] > circle:first-of-type >> nth=0")


def test_a_move_whose_answer_is_lost_is_resent_and_applied_once(visit, server):
    def affords_two_cards(game):
        return can("buy")(game) and all(
            hand(game)[card] > 1 for card in ("horsehair", "tangerine", "basalt")
        )

    [player] = sit(visit, server, find(affords_two_cards))
    wire = Wire(player.page)
    player.page.reload()
    player.wait()
    cards = player.hand().total()

    wire.losing = {"table", "ack"}
    player.act("card")
    wire.wait_for("ack", wire.lost)
    wire.sockets[0].close()

    player.wait()
    first, again = wire.moves
    assert first == again
    assert player.hand().total() == cards - 3


def test_a_silent_connection_is_noticed_and_its_move_is_not_lost(visit, server):
    player, wire = wired_table(visit, server)
    wire.losing = {"move", "ping", "pong"}
    press_a_spot(player)
    wire.wait_for("move", wire.lost)
    player.page.clock.fast_forward(8000)
    expect(player.table).to_have_attribute("data-phase", "opening_road")
    assert len(wire.sockets) > 1


def test_a_table_that_has_fallen_behind_catches_up(visit, server):
    player, wire = wired_table(visit, server)
    wire.losing = {"table"}
    press_a_spot(player)
    wire.wait_for("table", wire.lost)
    expect(player.table).to_have_attribute("data-phase", "opening_settlement")
    for _ in range(2):
        wire.carried.clear()
        player.page.clock.fast_forward(5000)
        wire.wait_for("pong", wire.carried)
    expect(player.table).to_have_attribute("data-phase", "opening_road")


def test_the_page_says_that_it_is_reconnecting_and_outlasts_a_restart(visit, server):
    visit.allow("WebSocket connection to .* failed")
    page = visit(server, None)
    start_game(page, "tamna")
    player = TamnaPlayer(page)
    player.step()
    server.stop()
    expect(page.locator(".reconnecting")).to_contain_text("Reconnecting")
    assert_accessible(page, within=".reconnecting")
    server.start()
    expect(page.locator(".reconnecting")).to_have_count(0)
    assert player.step().startswith("road")


def test_two_tabs_stay_in_step(visit, server):
    page = visit(server, None)
    start_game(page, "tamna")
    other = page.context.new_page()
    other.goto(page.url)
    first, second = TamnaPlayer(page), TamnaPlayer(other)
    second.wait()
    first.step()
    expect(second.table).to_have_attribute("data-phase", "opening_road")
    second.step()
    second.wait()
    expect(first.table).to_have_attribute(
        "data-version", second.table.get_attribute("data-version")
    )
    expect(page.locator(".log li")).to_have_text(other.locator(".log li").all_text_contents())

    button(page, "Settings").click()
    choose(page, "Language", "한국어")
    expect(other).to_have_title(re.compile("내 차례"))
