"""What a seat can work out about the other hands, and the samples that follow from it."""

from collections import Counter

import pytest

from emptychair import COMPILED
from emptychair.tamna.engine.cards import CARDS, pile_of
from tests.tamna.games import random_game
from tests.tamna.positions import Seat, opening, position


def counted(table, viewer, seat):
    counts = table.game.view(viewer).card_count(seat).items()
    return {name: (n.least, n.most, pytest.approx(n.expected)) for name, n in counts if n.most}


@pytest.fixture
def robbed():
    """Seat 0, with 2 lumber, steals from seat 2, with 3 clay, a lumber and a basalt."""
    table = opening(3)
    table.play("settle 49", "road 49-52", "settle 47", "road 47-51", "settle 0", "road 0-3")
    table.play("settle 8", "road 8-12", "settle 26", "road 26-32", "settle 38", "road 38-43")
    table.play("roll = 3 3", "end", "roll = 5 5", "end", "roll = 5 5", "end", "roll = 3 4")
    assert (table.hand(0), table.hand(2)) == ("2 lumber", "3 clay, lumber, basalt")
    return table.play("dokkaebi 0 2 = clay")


def test_an_unseen_steal_leaves_each_card_its_share_of_the_chance(robbed):
    thief = {"clay": (0, 1, 0.6), "lumber": (2, 3, 2.2), "basalt": (0, 1, 0.2)}
    victim = {"clay": (2, 3, 2.4), "lumber": (0, 1, 0.8), "basalt": (0, 1, 0.8)}
    assert (counted(robbed, 1, 0), counted(robbed, 1, 2)) == (thief, victim)


def test_thief_and_victim_know_each_others_hands(robbed):
    assert counted(robbed, 2, 0) == {"clay": (1, 1, 1), "lumber": (2, 2, 2)}
    assert counted(robbed, 0, 2)["clay"] == (2, 2, 2)


@pytest.mark.parametrize("telling_move", ["road 33-38", "offer clay for basalt"])
def test_spending_or_offering_a_card_shows_that_it_was_the_stolen_one(robbed, telling_move):
    assert counted(robbed, 1, 2)["clay"] == (2, 3, 2.4)
    assert counted(robbed.play(telling_move), 1, 2)["clay"] == (2, 2, 2)


def test_a_monopoly_shows_where_its_resource_was(robbed):
    state, monopoly = robbed.game.state, pile_of(["monopoly"], CARDS)
    state.players[0].cards, state.deck = monopoly, state.deck - monopoly
    robbed.play("monopoly basalt")
    assert counted(robbed, 1, 2) == {"clay": (2, 3, 2.25), "lumber": (0, 1, 0.75)}


def test_samples_deal_each_possible_hand_by_its_chance(robbed):
    view = robbed.game.view(1)
    dealt = Counter()
    for seed in range(1000):
        dealt.update(view.sample(seed).view(0).hand)
    assert dealt["clay"] == pytest.approx(600, abs=50)
    assert dealt["basalt"] == pytest.approx(200, abs=45)
    assert dealt["horsehair"] == dealt["tangerine"] == 0


def test_samples_deal_an_unseen_development_card_from_those_not_yet_seen():
    table = position(Seat(cards="2 monopoly", generals=9), Seat(cards="roads"))
    dealt = Counter()
    for seed in range(1400):
        dealt.update(table.game.view(0).sample(seed).view(1).cards)
    expected = {"general": 500, "point": 500, "plenty": 200, "monopoly": 0, "roads": 200}
    assert dealt == pytest.approx(expected, rel=0.2)


def test_no_sample_gives_a_seat_so_many_point_cards_that_it_would_have_won():
    table = position(Seat(), Seat(cities=[0, 1, 2], cards="4 general")).pass_turns(2)
    points = {table.game.view(0).sample(seed).view(1).points() for seed in range(200)}
    assert points == {6, 7}


@pytest.mark.parametrize("number", range(6 if COMPILED else 2))
def test_the_count_always_holds_the_true_hand_and_with_two_seats_is_exact(number):
    game, moves = random_game(number)
    for move, _ in enumerate(moves):
        viewer, seat = move // 7 % game.seats, move // 35 % game.seats
        if move % 7 == 0:
            counts = game.view(viewer).card_count(seat)
            for name, held in game.view(seat).hand.items():
                assert counts[name].least <= held <= counts[name].most
                assert counts[name].least == counts[name].most or game.seats > 2
            total = sum(count.expected for count in counts.values())
            assert total == pytest.approx(game.view(seat).hand_size())
