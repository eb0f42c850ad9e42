"""The TAMNA table in Chromium, by mouse."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.harness import assert_accessible, start_game
from tests.browser.tamna_player import RESOURCES, TamnaPlayer
from tests.browser.tamna_scenes import can, can_rob_either, find, hand, legal, position, sit


def test_a_whole_game_is_played_by_clicking(visit, server):
    page = visit(server, None)
    start_game(page, "tamna", options={"target": 10})
    player = TamnaPlayer(page)
    player.play_to_the_end()

    verbs = {move.split()[0] for move in player.moves}
    assert verbs >= {
        "settle",
        "road",
        "roll",
        "end",
        "bank",
        "accept",
        "discard",
        "dokkaebi",
        "buy",
    }
    assert verbs & {"general", "roads", "plenty", "monopoly"}
    rows = page.locator("dialog.ending .tamna-scores tbody tr")
    expect(rows).to_have_count(4)
    scores = [[int(cell) for cell in row.locator("td").all_inner_texts()] for row in rows.all()]
    assert all(sum(parts) == total for *parts, total in scores)
    assert scores[0][-1] >= 10
    rolls = sum(map(int, page.locator(".tamna-chart [role=img] small").all_inner_texts()))
    expect(page.locator(".tamna-chart h3")).to_have_text(f"{rolls} rolls of the dice")
    assert_accessible(page)


def test_the_legal_spots_light_up_and_a_build_can_be_undone(visit, server):
    game = find(can("settle", "road"))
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


def test_a_build_button_shows_and_tells_what_is_missing(visit, server):
    def lacks_two_basalt(game):
        return can()(game) and hand(game)["tangerine"] >= 2 and hand(game)["basalt"] == 1

    [player] = sit(visit, server, find(lacks_two_basalt))
    city = player.page.locator('[data-action="city"]')
    expect(city.locator(".tamna-chip")).to_have_count(5)
    expect(city.locator(".is-missing")).to_have_class([re.compile("basalt")] * 2)
    city.click(force=True)
    expect(player.page.locator(".toast")).to_contain_text("basalt \u00d72")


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
    assert player.page.locator(".log").get_by_text("bought a development card:").count() == (
        sum(entry.seat == 0 and entry.move == "buy" for entry in game.view(0).history) + 1
    )


def test_a_card_in_hand_starts_a_bank_trade_at_its_rate(visit, server):
    game = find(can("bank"))
    [player] = sit(visit, server, game)
    _, give, take = legal(game, "bank")[-1].split()
    rate = position(game)["players"][0]["rates"][give]
    player.press(f'.tamna-hand [data-card="{give}"]')
    player.pick("take", [take])
    assert_accessible(player.page)
    player.page.get_by_role("button", name=f"Trade {rate} {give} for 1 {take}").click()
    expect(player.sheet).to_have_count(0)
    assert player.hand() == hand(game) - Counter({give: rate}) + Counter([take])


def test_an_offer_is_withdrawn_declined_countered_and_accepted(visit, server):
    def both_can_pay(game):
        return can()(game) and hand(game)["clay"] >= 2 and hand(game, 1)["basalt"] >= 1

    game = find(both_can_pay, humans=(0, 1))
    one, other = sit(visit, server, game, seats=(0, 1))
    one.play("offer clay for basalt to 1")
    expect(other.sheet).to_contain_text("offers a trade")
    one.play("withdraw")
    expect(other.sheet).to_have_count(0)

    one.play("offer clay for basalt to 1")
    assert_accessible(other.page)
    other.play("decline")
    expect(one.page.locator(".tamna-status")).to_contain_text("The offer was declined.")

    one.play("offer clay for basalt to 1")
    other.play("offer basalt for clay clay")
    expect(one.sheet).to_contain_text("counters")
    expect(one.sheet.locator("dd small")).to_have_text(["clay \u00d72", "basalt"])
    one.play("accept")
    assert one.hand() == hand(game) - Counter(clay=2) + Counter(basalt=1)


def test_a_discard_takes_exactly_half(visit, server):
    game = find(lambda game: game.to_move == [0] and legal(game, "discard") and hand(game))
    [player] = sit(visit, server, game)
    cards = list(hand(game).elements())
    owed = cards[: len(cards) // 2]
    player.pick("discard", owed[:-1])
    expect(player.page.get_by_role("button", name="Choose 1 more")).to_be_disabled()
    player.pick("discard", owed[-1:])
    expect(player.sheet.locator('.tamna-card[aria-disabled="false"]')).to_have_count(0)
    assert_accessible(player.page)
    player.send()
    expect(player.page.locator(".log")).to_contain_text(re.compile(f"discarded {owed[0]}"))


def test_a_tile_with_two_rivals_asks_whom_to_rob(visit, server):
    game = find(can_rob_either)
    [player] = sit(visit, server, game)
    moves = [move.split()[1:] for move in legal(game, "dokkaebi")]
    [(tile, _)] = Counter(tile for tile, *_ in moves).most_common(1)
    victim = int([move for move in moves if move[0] == tile][-1][1])
    player.play(f"dokkaebi {tile} {victim}")
    left = player.page.locator(f'[data-seat="{victim}"] .tamna-figure').first
    expect(left).to_have_text(str(hand(game, victim).total() - 1))
    assert player.hand().total() == hand(game).total() + 1


@pytest.mark.parametrize("card", ["plenty", "monopoly"])
def test_a_card_brings_what_its_dialog_chose(visit, server, card):
    game = find(can(card))
    [player] = sit(visit, server, game)
    move = legal(game, card)[-2]
    player.play(move)
    game.play(0, move)
    assert player.hand() == hand(game)


def test_road_building_places_two_free_roads(visit, server):
    game = find(can("roads"))
    [player] = sit(visit, server, game)
    player.play("roads")
    for wanted in ("2 free roads", "1 free road"):
        expect(player.status).to_have_text(f"Your move: place {wanted}")
        player.step()
    assert player.hand() == hand(game)


def test_a_roll_shows_its_dice_the_tiles_that_paid_and_the_cards_gained(visit, server):
    def was_just_paid(game):
        last = game.view(0).history[-1] if can()(game) else None
        return (
            last
            and last.move == "roll"
            and hand(game) - hand(game.record().replay(upto=len(game.view(0).history) - 1))
        )

    game = find(was_just_paid)
    [player] = sit(visit, server, game)
    total = sum(position(game)["dice"])
    expect(player.page.locator(".tamna-dice")).to_have_text(str(total))
    assert set(player.page.locator(".has-paid text").all_text_contents()) == {str(total)}
    for card in was_just_paid(game):
        expect(player.page.locator(f'[data-seat="0"] .tamna-gain .tamna-{card}')).to_be_visible()
        expect(player.page.locator(f'.tamna-hand [data-card="{card}"]')).to_contain_text("+")


def test_reading_the_bots_flags_their_tiles_and_warns_of_monopoly(visit, server):
    game = find(lambda game: can()(game) and hand(game)["lumber"] >= 3)
    [player] = sit(visit, server, game)
    flags = player.page.locator("[data-threat]")
    expect(flags).to_have_count(0)
    player.page.get_by_text("Read the bots").click()
    expect(flags).to_have_count(3)
    blocked = [str(reading["blocks"]) for reading in position(game)["readings"]]
    assert [flag.get_attribute("data-threat") for flag in flags.all()] == blocked
    expect(player.page.locator(".tamna-readings")).to_contain_text(re.compile("Monopoly.*lumber"))
    assert_accessible(player.page)


def test_easy_bots_are_not_read(visit, server):
    [player] = sit(visit, server, find(can(), bots="easy"))
    expect(player.page.locator(".tamna-readings")).to_have_count(0)


def test_a_hint_is_marked_on_the_board(visit, server):
    game = find(lambda game: True)
    [player] = sit(visit, server, game)
    player.page.get_by_role("button", name="Hint").click()
    marks = player.page.locator("[data-hint]")
    expect(marks.first).to_be_visible()
    expect(marks).to_have_count(player.page.locator(".hints li").count())
    player.play(marks.first.get_attribute("data-hint"))
    expect(marks).to_have_count(0)


def test_a_spectator_sees_no_hand_and_can_play_nothing(visit, server):
    [player] = sit(visit, server, find(can("road")))
    watcher = visit(server, player.page.url)
    expect(watcher.locator(".tamna-status")).to_contain_text("is trading and building")
    expect(watcher.locator(".tamna-hand, .tamna-open-hand, [data-spot]")).to_have_count(0)
