"""From the home page to a table, alone and with friends."""

import os
import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from emptychair.live.game import deal_from
from tests.browser.harness import (
    assert_accessible,
    button,
    call,
    choose,
    link,
    resign,
    room_of,
    start_game,
)
from tests.browser.tamna.player import RESOURCES, TamnaPlayer
from tests.browser.tamna.scenes import can, find, hand, position
from tests.server.harness import find_secret

AWKWARD_NAME = "<b>김하늘</b> 🎲 {seat} $&"
AWKWARD_LINE = "<img src=x onerror=alert(1)> &amp; **안녕** 👩‍👩‍👧 {text}"


def levels(room):
    return [(seat["bot"], seat["picked"]) for seat in room["seats"] if seat["kind"] == "bot"]


def join(visit, server, host, name):
    page = visit(server, host.get_by_label("Link to this room").input_value())
    page.get_by_label("Your name at the table").fill(name)
    button(page, "Take a seat").click()
    expect(host.locator(".seats")).to_contain_text(name)
    return page


def say(page, text):
    page.get_by_label("Message").fill(text)
    page.keyboard.press("Enter")


@pytest.mark.one_person
@pytest.mark.parametrize(
    ("play", "bots"), [("Play TAMNA", ["mid"] * 3), ("Play The Vale", ["automa"])]
)
def test_a_newcomer_is_playing_in_two_clicks_and_finds_the_game_again(visit, server, play, bots):
    page = visit(server)
    link(page, play).click()
    button(page, "Start game").click()
    room = room_of(page)
    assert room["status"] == "playing"
    assert [bot for bot, _ in levels(room)] == bots
    expect(page).to_have_title(re.compile("Your move"))
    button(page, "Rules").click()
    expect(page.locator("dialog .prose h3").first).to_be_visible()

    page.goto("/")
    link(page, "Continue").click()
    assert room_of(page)["id"] == room["id"]


def test_the_strongest_bots_are_on_the_seat_switch_with_a_line_on_how_they_play(visit, server):
    page = visit(server, "/new/vale")
    button(page, "Play Tamer or friends instead").click()
    for level in ("Tamer", "Expert"):
        choose(page, "Seat 2", level)
        expect(page.locator(".seats > li").nth(1)).to_contain_text("The strongest")
        page.get_by_role("checkbox", name="Public room").check()
        button(page, "Open the room").click()
        assert levels(room_of(page))[0] == (level.lower(), True)
        page.goto("/new/tamna")


def test_a_rematch_keeps_the_picked_levels_apart_from_the_default(visit, server):
    page = visit(server, "/new/tamna")
    choose(page, "Seat 2", "Easy")
    choose(page, "Seat 3", "Mid")
    choose(page, "Turn timer", "120 s")
    expect(page.locator(".seats")).to_contain_text("Builds at random")
    button(page, "Start game").click()
    first = room_of(page)
    assert levels(first) == [("easy", True), ("mid", True), ("mid", False)]
    expect(page.get_by_role("timer")).to_contain_text(re.compile(r"(1|2):\d\d"))

    resign(page)
    expect(link(page, "Replay")).to_have_attribute("href", f"/replay/{first['id']}")
    expect(link(page, "Review")).to_have_attribute("href", f"/replay/{first['id']}?review=0")
    page.locator("dialog.ending").get_by_text("Check the dice and draws").click()
    expect(page.locator("dialog.ending .proof")).to_contain_text(room_of(page)["secret"])
    button(page, "Rematch").click()
    expect(page).not_to_have_url(re.compile(first["id"]))
    assert levels(room_of(page)) == levels(first)


def test_a_second_quick_player_takes_a_bots_place(visit, server):
    first, second = visit(server, name="First"), visit(server, name="Second")
    for page in (first, second):
        button(page.get_by_role("region", name="TAMNA"), "Quick play").click()
        page.wait_for_url("**/r/*")
    expect(first.locator(".seats")).to_contain_text("Second")
    expect(second.get_by_role("radiogroup", name="Seat 3")).to_have_count(0)
    button(first, "Start game").click()
    expect(second.locator(".tamna")).to_be_visible()

    passer_by = visit(server)
    link(passer_by, "Watch").click()
    expect(passer_by.locator(".bar")).to_contain_text("Watching")


@pytest.mark.one_person(always=True)
def test_practice_survives_a_reload_and_ends_by_offering_one_mid(visit, server):
    page = visit(server)
    button(page, "Practice").first.click()
    player = TamnaPlayer(page)
    player.step()
    player.step()
    page.reload()
    expect(page.locator(".log-why").first).to_be_visible()
    practice = room_of(page)

    resign(page)
    expect(page.locator("dialog.ending")).to_contain_text("nothing is recorded")
    expect(link(page, "Download record")).to_have_count(0)
    assert call(page, "POST", f"/api/replay?room={practice['id']}")["frames"]
    button(page, "Play with one Mid").click()
    expect(page).not_to_have_url(re.compile(practice["id"]))
    room = room_of(page)
    assert room["recorded"]
    assert [bot for bot, _ in levels(room)] == ["mid", "easy", "easy"]


def test_the_host_shares_the_link_and_removes_a_player(visit, server):
    host = visit(server, "/new/tamna?friends", permissions=["clipboard-read", "clipboard-write"])
    button(host, "Open the room").click()
    button(host, "Copy link").click()
    expect(host.locator("#announcements")).to_contain_text("Copied")
    assert host.evaluate("navigator.clipboard.readText()") == host.url
    expect(host.get_by_alt_text("QR code of the link")).not_to_have_js_property("naturalWidth", 0)
    expect(host.locator(".invitation")).to_contain_text("emptychair serve --lan")

    guest = join(visit, server, host, "Unwelcome")
    button(host, "Remove player").click()
    assert_accessible(host, within="dialog")
    button(host.get_by_role("dialog"), "Remove player").click()
    expect(guest.get_by_text("There is no seat for you here")).to_be_visible()
    button(host, "Remove seat 4").click()
    expect(guest.locator(".seats > li")).to_have_count(3)

    button(host, "Leave").click()
    expect(guest.get_by_role("heading", name="That did not work")).to_be_visible()


def test_names_and_chat_show_as_typed(visit, server):
    host = visit(server, "/new/tamna?friends")
    host.get_by_role("checkbox", name="Shuffle the turn order").uncheck()
    button(host, "Open the room").click()
    guest = join(visit, server, host, AWKWARD_NAME)
    say(guest, AWKWARD_LINE)
    expect(host.locator(".chat li")).to_have_text(f"{AWKWARD_NAME} {AWKWARD_LINE}")

    button(host, "Start game").click()
    for page in (host, host, guest):
        TamnaPlayer(page).step()
    expect(host.locator(".log")).to_contain_text(f"{AWKWARD_NAME} built a settlement.")
    host.get_by_role("button", name="Chat").click()
    expect(host.locator(".chat-text")).to_have_text(AWKWARD_LINE)
    expect(host.locator('img[src="x"], bdi b')).to_have_count(0)
    assert_accessible(host, within=".sidebar")
    expect(guest).to_have_title(re.compile("^● Your move"))
    expect(host).to_have_title("TAMNA · Empty Chair")


@pytest.mark.one_person
def test_a_bots_move_in_the_log_opens_its_reason_by_keyboard(visit, server):
    page = visit(server, None)
    room = start_game(page, "tamna")
    expect(page.locator(".bar")).to_contain_text(room["secret_hash"][:8])
    player = TamnaPlayer(page)
    player.step()
    player.step()
    expect(page.locator(".log button")).to_have_count(12)
    expect(page.locator("#announcements")).to_contain_text("Mid 1 built a road.")

    page.locator('.log button[tabindex="0"]').press("ArrowUp")
    page.keyboard.press("Enter")
    expect(page.locator(".log li").nth(-2).locator(".log-why")).to_be_visible()
    expect(page.locator(".log-why")).not_to_contain_text("tamna.")


def pair_to_swap(mine, theirs):
    pairs = ((a, b) for a in RESOURCES for b in RESOURCES if a != b and mine[a] and theirs[b])
    return next(pairs, None)


def late_deal():
    """Return a stand-in for the server's deal: seats 0 and 1 hold too much, and a 7 comes next."""

    def fits(game):
        if not can()(game) or min(hand(game, seat).total() for seat in (0, 1)) < 8:
            return False
        points = [player["points"]["total"] for player in position(game)["players"]]
        return max(points[2:]) == 6 and pair_to_swap(hand(game, 0), hand(game, 1))

    def brings_a_seven(game):
        give, take = pair_to_swap(hand(game, 0), hand(game, 1))
        offer = f"offer {give} for {take} to 1"
        for seat, move in ((0, offer), (1, "accept"), (0, "end"), (1, "roll")):
            game.play(seat, move)
        return 0 in game.to_move

    record = find(fits, humans=(0, 1), stand_in="easy").record()
    secret = find_secret(record, brings_a_seven)
    return lambda seating, *_: deal_from(replace(record, seats=seating.seats), secret)


class Evening:
    """Two people who hoard their cards, so that a 7 soon catches both, while two bots race."""

    def __init__(self, *pages):
        self.players = [TamnaPlayer(page) for page in pages]

    def next_player(self):
        while not all(player.is_over() for player in self.players):
            for player in self.players:
                if player.is_wanted():
                    self.catch_up_with(player)
                    return player
            player.page.wait_for_timeout(20)
        return None

    def catch_up_with(self, leader):
        """Wait until each page shows at least what the leader's does."""
        version = int(leader.table.get_attribute("data-version"))
        for player in self.players:
            player.page.wait_for_function(
                "(version) => +document.querySelector('.tamna').dataset.version >= version",
                arg=version,
            )

    def play_until(self, fits):
        while player := self.next_player():
            if fits(player):
                return player
            player.play("end" if player.look()["phase"] == "main" else player.choose())
        return None

    def swap(self, player):
        """Return two cards that the player and the other could trade now, if there are any."""
        may_offer = player.look()["phase"] == "main"
        return may_offer and pair_to_swap(player.hand(), self.other(player).hand())

    def other(self, player):
        return next(other for other in self.players if other is not player)

    def both_discard(self, player):
        return player.look()["phase"] == "discard" and all(
            each.hand().total() > 7 for each in self.players
        )


def best_score(player):
    return max(map(int, player.page.locator(".tamna-points b").all_text_contents()))


@pytest.mark.long
def test_two_people_trade_discard_together_drop_and_finish_while_one_watches(
    visit, server, monkeypatch
):
    """The game starts near its end, unless EMPTYCHAIR_FULL is set."""
    if not os.environ.get("EMPTYCHAIR_FULL"):
        monkeypatch.setattr("emptychair.live.starting.deal", late_deal())
    server.restart(away_seconds=1)
    host = visit(server, "/new/tamna", name="Host")
    for seat, level in (("Seat 2", "Friend"), ("Seat 3", "Hard"), ("Seat 4", "Hard")):
        choose(host, seat, level)
    button(host, "Open the room").click()
    guest = join(visit, server, host, "Friend")
    spectator = visit(server, host.url, phone=True)
    expect(host.locator("main")).to_contain_text("1 watching")
    button(host, "Start game").click()
    for page in (host, guest):
        page.locator(".tamna").wait_for()
        button(page, "Settings").click()
        page.get_by_role("checkbox", name="Decline all offers from bots").click()
        page.keyboard.press("Escape")
        expect(button(page, "Hint")).to_have_count(0)
    evening = Evening(host, guest)

    proposer = evening.play_until(evening.swap)
    partner, (give, take) = evening.other(proposer), evening.swap(proposer)
    before = partner.hand()
    proposer.play(f"offer {give} for {take} to {evening.players.index(partner)}")
    partner.wait()
    partner.play("accept")
    assert (partner.hand()[give], partner.hand()[take]) == (before[give] + 1, before[take] - 1)
    expect(spectator.locator(".log")).to_contain_text("accepted, giving")

    assert evening.play_until(evening.both_discard)
    for player in evening.players:
        player.wait()
        player.pick("discard", player.choose().split()[1:])
    for player in evening.players:
        player.send()
    for name in ("Host", "Friend"):
        expect(spectator.locator(".log")).to_contain_text(f"{name} discarded")

    assert evening.play_until(lambda player: player.page is guest)
    guest.goto("about:blank")
    expect(spectator.locator(".log")).to_contain_text("Friend is away.")
    assert Evening(host).play_until(lambda player: best_score(player) >= 5)
    guest.goto(host.url)
    expect(spectator.locator(".log")).to_contain_text("Friend is back.")

    evening.play_until(lambda _: False)
    for page in (host, guest):
        expect(page.locator("dialog.ending h2")).to_have_text(re.compile("win"))
    expect(spectator.locator("dialog.ending h2")).to_have_text(re.compile(" wins$"))
    expect(spectator.locator(".tamna-hand")).to_have_count(0)
    expect(link(spectator, "Review")).to_have_count(0)

    button(guest, "Rematch").click()
    button(host, "Join the rematch").click()
    expect(guest.locator(".seats")).to_contain_text("Host")
    [past] = call(host, "GET", "/api/profile")["history"]
    assert (past["level"], past["counted"]) == ("people", False)
