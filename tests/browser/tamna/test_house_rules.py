"""The set-up page's island, Duel and house rules, and the table under them."""

import re

import pytest
from playwright.sync_api import expect

from emptychair.core.registry import game_spec
from tests.browser.harness import assert_accessible, button, call, choose, resign, room_of
from tests.browser.tamna.player import TamnaPlayer
from tests.browser.tamna.scenes import can, find, position, sit


def numbers(page, within):
    tokens = page.locator(f"{within} .tamna-token")
    expect(tokens).to_have_count(18)
    return tokens.all_text_contents()


def shuffle(page):
    """Press Shuffle, and return the numbers of the new island."""
    before = numbers(page, ".tamna-preview")
    button(page, "Shuffle").click()
    expect(page.locator(".tamna-preview .tamna-token")).not_to_have_text(before)
    return numbers(page, ".tamna-preview")


@pytest.mark.one_person
def test_a_duel_is_played_on_the_island_that_was_shown_and_then_on_it_again(visit, server):
    page = visit(server, "/new/tamna", phone=True)
    island = shuffle(page)
    choose(page, "Kind of game", "Duel")
    assert_accessible(page)
    button(page, "Start game").click()
    TamnaPlayer(page, touch=True).wait()
    duel = room_of(page)
    assert len(duel["seats"]) == 2
    assert duel["options"].items() >= game_spec("tamna").presets["duel"].items()
    assert numbers(page, ".tamna-stage") == island

    resign(page)
    button(page, "Same island again").click()
    expect(page).not_to_have_url(re.compile(duel["id"]))
    expect(page.locator("dialog.ending")).to_have_count(0)
    assert numbers(page, ".tamna-stage") == island
    assert room_of(page)["options"] == duel["options"]


def test_a_high_target_warns_and_a_friend_sees_the_hosts_island(visit, server):
    page = visit(server, "/new/tamna?friends")
    warning = page.get_by_text("needs unlimited pieces")
    page.get_by_label("Or any target").select_option("13")
    expect(warning).to_have_count(0)
    page.get_by_label("Or any target").select_option("17")
    expect(warning).to_contain_text("A game to 17")
    button(page, "Use unlimited pieces").click()
    expect(warning).to_have_count(0)
    page.get_by_label("Discard limit").select_option("12")
    page.get_by_label("Friendly Dokkaebi").check()
    page.locator(".page-actions .primary").click()
    room = room_of(page)
    chosen = {"target": 17, "unlimited_pieces": True, "discard_limit": 12}
    assert room["options"].items() >= (chosen | {"friendly_dokkaebi": True}).items()

    friend = visit(server, f"/r/{room['id']}")
    expect(friend.locator(".tamna-preview .tamna-token")).to_have_text(shuffle(page))
    expect(button(friend, "Shuffle")).to_have_count(0)
    assert call(page, "GET", f"/api/rooms/{room['id']}")["setup"] != room["setup"]


@pytest.mark.one_person
def test_only_a_hand_over_the_rooms_limit_is_flagged(visit, server):
    def sizes(game):
        return [player["hand_size"] for player in position(game)["players"]]

    def has_both(game):
        return can()(game) and max(sizes(game)) > 9 and {8, 9} & {*sizes(game)}

    game = find(has_both, bots="easy", discard_limit=9)
    [player] = sit(visit, server, game)
    expect(player.page.locator(".is-risk")).to_have_count(sum(size > 9 for size in sizes(game)))
