"""The TAMNA table in Chromium, by mouse."""

import json
import re
from collections import Counter
from dataclasses import replace

import pytest
from playwright.sync_api import expect

import emptychair
from tests.browser.harness import assert_accessible, button, call, resign, room_of
from tests.browser.tamna.player import RESOURCES
from tests.browser.tamna.scenes import (
    at,
    can,
    can_rob_either,
    contested_robbery,
    find,
    find_early,
    hand,
    legal,
    move_to,
    position,
    sit,
)
from tests.server.harness import find_secret

SHEET = ".tamna-sheet"
IDLED = "It idled"
WORKER_MS = 90_000  # a replay waits for a worker process to start


@pytest.fixture
def server_settings():
    """A bot's offer never lapses here, so that a slow machine plays the same game."""
    return {"offer_seconds": 3600}


def is_a_short_eventful_win(own_moves, game):
    verbs = {move.split()[0] for move in own_moves}
    wanted = {"city", "bank", "accept", "decline", "discard", "dokkaebi", "buy", "general"}
    return verbs >= wanted and len(own_moves) < 80 and 0 in game.result.winners


@pytest.mark.one_person
@pytest.mark.long
def test_a_whole_game_is_played_by_clicking(visit, server):
    """Hard leaves nothing to chance, so the game is rehearsed without a browser, then clicked."""
    own_moves = []

    def rehearse(game):
        own_moves.clear()
        hard = [emptychair.new_bot("tamna", "hard", seed=0) for _ in range(4)]
        while game.result is None:
            seat = game.to_move[-1]
            move = hard[seat].decide(game.view(seat)).move
            game.play(seat, move)
            own_moves.extend([str(move)] if seat == 0 else [])
        return is_a_short_eventful_win(own_moves, game)

    game = emptychair.new_game("tamna", seed=1, humans=[0], bots=["hard"] * 3)
    [player] = sit(visit, server, game, secret=find_secret(game.record(), rehearse))
    page = player.page
    for move in own_moves:
        player.wait()
        player.play(move)
    expect(page.get_by_role("dialog", name="You win")).to_be_visible()

    room = room_of(page)
    record = call(page, "GET", f"/api/rooms/{room['id']}/record")
    assert [move["move"] for move in record["moves"] if move["seat"] == 0] == own_moves
    rows = page.locator("dialog.ending .tamna-scores tbody tr")
    expect(rows).to_have_count(4)
    scores = [[int(cell) for cell in row.locator("td").all_inner_texts()] for row in rows.all()]
    assert [sum(parts) for *parts, _ in scores] == [total for *_, total in scores]
    assert [total for *_, total in scores] == sorted(record["result"]["scores"], reverse=True)
    rolls = [move["outcome"] for move in record["moves"] if move["move"] == "roll"]
    totals = Counter(sum(map(int, roll.split())) for roll in rolls)
    bars = page.locator(".tamna-chart [role=img]")
    expect(bars.locator("small")).to_have_text([str(totals[total]) for total in range(2, 13)])
    expect(bars.nth(5)).to_have_accessible_name(re.compile(f"expected {len(rolls) / 6:.1f}"))

    button(page, "Rematch").click()
    expect(page).not_to_have_url(re.compile(room["id"]))


@pytest.mark.one_person
def test_mids_idle_turn_is_a_secret_until_the_game_is_over(visit, server):
    def mid_just_idled(game):
        why = at("roll")(game) and game.record().moves[-1].why
        return why and IDLED in why.full().words()

    [player] = sit(visit, server, find_early(mid_just_idled, bots="mid"))
    page = player.page
    line = page.locator(".log li", has_text="Mid 3 ended the turn.").last
    line.get_by_role("button").click()
    expect(line.locator(".log-why")).to_have_text("It ends its turn.")
    resign(page)
    page.locator(".tamna-scores").wait_for()
    assert_accessible(page, "dialog.ending")
    expect(line.locator(".log-why")).to_contain_text(IDLED)


@pytest.mark.one_person(always=True)
def test_the_legal_spots_light_up_and_a_build_can_be_undone(visit, server):
    game = find_early(can("settle", "road"))
    [player] = sit(visit, server, game)
    page, (move, *_) = player.page, legal(game, "settle")

    def lit():
        return {spot for spot, _ in player.look()["spots"]}

    assert lit() == {*legal(game, "settle"), *legal(game, "road"), *legal(game, "city")}
    assert_accessible(page)
    player.act("settlement")
    expect(player.status).to_have_text("Choose where the settlement goes")
    assert lit() == set(legal(game, "settle"))

    player.play(move)
    expect(page.locator(f'[data-piece="{move}"] .tamna-halo')).to_be_visible()
    assert hand(game) - player.hand() == Counter(RESOURCES[:4])
    player.play("undo")
    expect(page.locator(f'[data-piece="{move}"]')).to_have_count(0)
    assert player.hand() == hand(game)


@pytest.mark.one_person
def test_a_build_button_shows_and_tells_what_is_missing(visit, server):
    def lacks_two_basalt(game):
        return can()(game) and hand(game)["tangerine"] >= 2 and hand(game)["basalt"] == 1

    [player] = sit(visit, server, find_early(lacks_two_basalt))
    city = player.page.locator('[data-action="city"]')
    expect(city.locator(".tamna-chip")).to_have_count(5)
    expect(city.locator(".is-missing")).to_have_class([re.compile("basalt")] * 2)
    city.click(force=True)
    expect(player.page.locator(".toast")).to_contain_text("basalt \u00d72")


@pytest.mark.one_person
def test_a_double_click_buys_one_card(visit, server):
    game = find(
        lambda game: can("buy")(game) and min(map(hand(game).__getitem__, RESOURCES[2:])) > 1
    )
    [player] = sit(visit, server, game)
    player.page.locator('[data-action="card"]').hover()
    for clicks in (1, 2):
        player.page.mouse.down(click_count=clicks)
        player.page.mouse.up(click_count=clicks)
        expect(player.page.locator(".tamna-hand").get_by_text("new")).to_be_visible()
    player.play("end")
    player.wait()
    log = player.page.locator(".log")
    log.evaluate("box => { box.scrollTop = 0 }")
    expect(log.get_by_text("bought a development card:")).to_have_count(
        sum(entry.seat == 0 and entry.move == "buy" for entry in game.view(0).history) + 1
    )


@pytest.mark.one_person
def test_a_card_in_hand_starts_a_bank_trade_at_its_rate(visit, server):
    game = find_early(can("bank"))
    [player] = sit(visit, server, game)
    _, give, take = legal(game, "bank")[-1].split()
    rate = position(game)["players"][0]["rates"][give]
    player.press(f'.tamna-hand [data-card="{give}"]')
    player.pick("take", [take])
    assert_accessible(player.page, SHEET)
    player.page.get_by_role("button", name=f"Trade {rate} {give} for 1 {take}").click()
    expect(player.sheet).to_have_count(0)
    assert player.hand() == hand(game) - Counter({give: rate}) + Counter([take])


def test_an_offer_is_withdrawn_declined_countered_and_accepted(visit, server):
    def both_can_pay(game):
        return can()(game) and hand(game)["clay"] >= 2 and hand(game, 1)["basalt"] >= 1

    game = find_early(both_can_pay, humans=(0, 1))
    one, other = sit(visit, server, game, seats=(0, 1))
    one.play("offer clay for basalt to 1")
    expect(other.sheet).to_contain_text("offers a trade")
    one.play("withdraw")
    expect(other.sheet).to_have_count(0)

    one.play("offer clay for basalt to 1")
    assert_accessible(other.page, SHEET)
    other.play("decline")
    expect(one.page.locator(".tamna-status")).to_contain_text("The offer was declined.")

    one.play("offer clay for basalt to 1")
    other.play("offer basalt for clay clay")
    expect(one.sheet).to_contain_text("counters")
    expect(one.sheet.locator("dd small")).to_have_text(["clay \u00d72", "basalt"])
    one.play("accept")
    assert one.hand() == hand(game) - Counter(clay=2) + Counter(basalt=1)


@pytest.mark.one_person
def test_a_discard_takes_exactly_half(visit, server):
    game = find_early(lambda game: game.to_move == [0] and legal(game, "discard") and hand(game))
    [player] = sit(visit, server, game)
    cards = list(hand(game).elements())
    owed = cards[: len(cards) // 2]
    player.pick("discard", owed[:-1])
    expect(player.page.get_by_role("button", name="Choose 1 more")).to_be_disabled()
    player.pick("discard", owed[-1:])
    expect(player.sheet.locator('.tamna-card[aria-disabled="false"]')).to_have_count(0)
    assert_accessible(player.page, SHEET)
    player.send()
    expect(player.page.locator(".log")).to_contain_text(re.compile(f"discarded {owed[0]}"))


@pytest.mark.one_person
def test_a_tile_with_two_rivals_asks_whom_to_rob(visit, server):
    game = find_early(can_rob_either)
    [player] = sit(visit, server, game)
    _, tile, victim = contested_robbery(game).split()
    player.press(f'[data-spot="dokkaebi {tile}"]')
    expect(player.sheet).to_contain_text("Rob whom")
    assert_accessible(player.page, SHEET)
    player.press(f'[data-victim="{victim}"]')
    left = player.page.locator(f'[data-seat="{victim}"] .tamna-figure b').first
    expect(left).to_have_text(str(hand(game, int(victim)).total() - 1))
    assert player.hand().total() == hand(game).total() + 1


@pytest.mark.one_person
@pytest.mark.parametrize("card", ["plenty", "monopoly"])
def test_a_card_brings_what_its_dialog_chose(visit, server, card):
    game = find_early(can(card))
    [player] = sit(visit, server, game)
    move = legal(game, card)[-2]
    player.play(move)
    game.play(0, move)
    assert player.hand() == hand(game)


@pytest.mark.one_person
def test_road_building_places_two_free_roads(visit, server):
    game = find_early(can("roads"))
    [player] = sit(visit, server, game)
    player.play("roads")
    for wanted in ("2 free roads", "1 free road"):
        expect(player.status).to_have_text(f"Your move: place {wanted}")
        player.step()
    assert player.hand() == hand(game)


@pytest.mark.one_person
def test_a_roll_shows_its_dice_the_tiles_that_paid_and_the_cards_gained(visit, server):
    def was_just_paid(game):
        last = game.view(0).history[-1] if can()(game) else None
        return (
            last
            and last.move == "roll"
            and hand(game) - hand(game.record().replay(upto=len(game.view(0).history) - 1))
        )

    game = find_early(was_just_paid)
    [player] = sit(visit, server, game)
    total = sum(position(game)["dice"])
    expect(player.page.locator(".tamna-dice")).to_have_text(str(total))
    assert set(player.page.locator(".has-paid text").all_text_contents()) == {str(total)}
    for card in was_just_paid(game):
        expect(player.page.locator(f'[data-seat="0"] .tamna-gain .tamna-{card}')).to_be_visible()
        expect(player.page.locator(f'.tamna-hand [data-card="{card}"]')).to_contain_text("+")


@pytest.mark.one_person
def test_reading_the_bots_flags_hards_tiles_and_monopoly_but_nothing_of_easy(visit, server):
    def is_at_risk(game):
        holds_a_card = any(player["card_count"] for player in position(game)["players"][1:])
        return can()(game) and hand(game)["lumber"] >= 3 and holds_a_card

    game = find_early(is_at_risk)
    [player] = sit(visit, server, game)
    flags = player.page.locator("[data-threat]")
    expect(flags).to_have_count(0)
    player.page.get_by_text("Read the bots").click()
    expect(flags).to_have_count(3)
    blocked = [str(reading["blocks"]) for reading in position(game)["readings"]]
    assert [flag.get_attribute("data-threat") for flag in flags.all()] == blocked
    expect(player.page.locator(".tamna-readings")).to_contain_text(re.compile("Monopoly.*lumber"))
    assert_accessible(player.page, ".tamna-readings")

    move_to(player, server, find_early(can(), bots="easy"))
    expect(player.page.locator(".tamna-readings, [data-threat]")).to_have_count(0)


@pytest.mark.one_person
def test_a_request_is_read_with_its_odds_unless_a_person_made_it(visit, server):
    [player] = sit(visit, server, find_early(at("offer")))
    readings = player.page.locator(".tamna-readings")
    expect(readings).to_contain_text(re.compile(r"it lacked.*next build is a [a-z ]+ \d\d%"))

    # In a game played on from a record, a bot can sit where a person made the offer.
    record = find_early(at("offer")).record()
    unexplained = replace(record, moves=tuple(replace(move, why=None) for move in record.moves))
    move_to(player, server, unexplained.replay())
    expect(readings).to_contain_text("would block")
    expect(readings).not_to_contain_text("it lacked")


@pytest.mark.one_person
def test_a_bots_offer_can_turn_off_all_that_follow(visit, server):
    [player] = sit(visit, server, find_early(at("offer")))
    button(player.sheet, "Decline bots' offers from now on").click()
    expect(player.page.locator("[data-answer]")).to_have_count(0)
    assert room_of(player.page)["decline_offers"]


@pytest.mark.one_person
def test_a_name_like_a_resource_stays_a_name_in_the_log(visit, server):
    game = find_early(lambda game: at("roll")(game) and hand(game)["clay"])
    [player] = sit(visit, server, game, name="<b>clay")
    gain = player.page.locator(".log-words > span", has_text="<b>clay got").last
    expect(gain.locator(".tamna-name")).to_have_text("<b>clay")
    expect(gain.get_by_role("img", name="clay")).to_have_count(1)


@pytest.mark.one_person
def test_a_replay_draws_every_hand_open(visit, server):
    game = find_early(lambda game: all(hand(game, seat) for seat in range(4)))
    page = visit(server, "/replay")
    upload = {"name": "game.json", "mimeType": "application/json"}
    page.locator("input[type=file]").set_input_files(
        upload | {"buffer": json.dumps(game.record().to_json()).encode()}
    )
    page.locator(".tamna").wait_for(timeout=WORKER_MS)
    page.keyboard.press("End")
    for seat in range(4):
        cards = [name + f" \u00d7{count}" * (count > 1) for name, count in hand(game, seat).items()]
        shown = page.locator(f'[data-seat="{seat}"] .tamna-open-hand .tamna-card-list')
        expect(shown).to_have_accessible_name(", ".join(cards))
    expect(page.locator(".tamna-dock, [data-spot]")).to_have_count(0)


def test_a_long_log_draws_its_old_lines_only_for_a_reader_who_scrolls_back(visit, server):
    game = find(lambda game: 115 < game.length < 120 and legal(game, "end"), offers=False)
    [player] = sit(visit, server, game)
    log, lines = player.page.locator(".log"), player.page.locator(".log li")
    expect(lines).to_have_count(game.length)
    player.play("end")
    player.wait()
    expect(lines.last).to_be_in_viewport()
    assert lines.count() < game.length

    oldest = lines.first.element_handle()
    log.evaluate("box => { box.scrollTop = 0 }")
    expect(lines).to_have_count(int(player.table.get_attribute("data-version")))
    assert abs(oldest.bounding_box()["y"] - log.bounding_box()["y"]) < 10
