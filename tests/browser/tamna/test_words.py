"""What the table says and leaves open is true of the game in front of it."""

import pytest
from playwright.sync_api import expect

import emptychair
from tests.browser.harness import cookie
from tests.browser.tamna.player import TamnaPlayer
from tests.browser.tamna.scenes import can, find, legal, position, sit
from tests.server.positions import about_to_win


def fruitless_monopoly(game):
    moves = legal(game, "monopoly")
    rivals = game.open_position()["players"][1:] if moves else []
    held = {name for rival in rivals for name, count in rival["hand"].items() if count}
    return next((move for move in moves if move.split()[1] not in held), None)


@pytest.mark.one_person
def test_the_card_dialog_closes_after_a_monopoly_that_gains_nothing(visit, server):
    game = find(fruitless_monopoly)
    [player] = sit(visit, server, game)
    player.play(fruitless_monopoly(game))
    expect(player.sheet).to_have_count(0)


@pytest.mark.one_person
def test_the_card_dialog_closes_after_a_general_with_no_dokkaebi(visit, server):
    [player] = sit(visit, server, find(can("general"), dokkaebi=False))
    player.play("general")
    expect(player.sheet).to_have_count(0)


@pytest.mark.one_person
def test_the_turn_is_shown_and_the_end_screen_calls_its_figures_points(visit, server):
    record, move = about_to_win()
    page, game = visit(server, None, phone=True), record.replay()
    page.goto(f"/r/{server.stage(record, {0: cookie(page)})}")
    turn = position(game)["turn"]
    expect(page.get_by_text(f"Turn {turn}", exact=True)).to_be_in_viewport(ratio=1)
    TamnaPlayer(page, touch=True).play(move)
    game.play(0, move)
    assert game.result.turns == turn
    scores = page.get_by_role("table", name=f"Where the points came from Ended on turn {turn}")
    cities = position(game)["players"][0]["points"]["cities"]
    expect(scores.locator("tbody td").nth(1)).to_have_text(f"+{cities}")


def test_a_shared_win_is_called_one_at_the_table_and_in_the_profile(visit, server):
    game = emptychair.new_game("tamna", 2, 1, humans=[1], bots=["easy"], dokkaebi=False)
    while (position(game, 1)["turns_to_stalemate"], "end" in game.legal_moves(1)) != (1, True):
        seat = game.to_move[0]
        moves = game.legal_moves(seat)
        game.play(seat, "end" if "end" in moves else next(iter(moves)))
    [player] = sit(visit, server, game, seats=(1,))
    player.play("end")
    expect(player.status).to_contain_text("A shared win")
    player.page.goto("/profile")
    expect(player.page.locator(".history .badge.good")).to_contain_text("Shared win 2")
