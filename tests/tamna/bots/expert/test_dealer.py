"""What Expert infers from how long a rival holds a development card."""

from emptychair.core.chance import seeded
from emptychair.tamna.bots.expert.dealer import Dealer
from emptychair.tamna.engine.cards import POINT_CARD, count
from tests.tamna.bots.expert.tables import deal, table

CARD = "horsehair tangerine basalt"


def next_round(game):
    """End seat 0's turn and seat 1's, and roll for seat 0."""
    for seat, move, outcome in [(0, "end", None), (1, "roll", "1 1"), (1, "end", None)]:
        game.play(seat, move, outcome)
    game.play(0, "roll", "1 1")


def share_of_points(game):
    dealer = Dealer(game.view(1), seeded(0))
    state, points = dealer.blank(), 0
    for _ in range(400):
        dealer.deal(state)
        points += count(state.players[0].cards, POINT_CARD)
    return points / 400


def test_a_card_held_for_turns_is_more_often_dealt_as_a_point():
    game = table(CARD, seats=2)
    game.play(0, "buy", "general")
    next_round(game)
    assert 0.14 < share_of_points(game) < 0.26  # 5 of the 25 cards
    for _ in range(5):
        next_round(game)
    assert 0.4 < share_of_points(game) < 0.6


def test_a_turn_that_played_another_card_tells_nothing():
    game = table(CARD, seats=2)
    game.play(0, "buy", "point")
    next_round(game)
    deal(game, 0, CARD)
    game.play(0, "buy", "monopoly")
    next_round(game)
    assert game.view(1).summary().unplayed[0] == [1, 0]
    game.play(0, "monopoly clay")
    next_round(game)
    assert game.view(1).summary().unplayed[0] == [1]
