"""Expert makes and weighs offers sensibly, and never nags."""

from collections import Counter
from itertools import pairwise

import pytest

import emptychair
from emptychair.core.bot import Decision
from emptychair.tamna.bots.expert.bot import Expert
from emptychair.tamna.bots.expert.budget import Budget
from emptychair.tamna.bots.expert.evaluator import Evaluator
from emptychair.tamna.bots.expert.plans import Trade
from emptychair.tamna.bots.expert.prospects import longest_with_a_road
from emptychair.tamna.bots.expert.search import Search
from emptychair.tamna.bots.expert.trading import after_trade
from emptychair.tamna.bots.expert.weights import NETWORK
from emptychair.tamna.engine.cards import covers, pile_of, size
from emptychair.tamna.engine.geometry import first_edge
from tests.bots import decisions
from tests.tamna.bots.expert.tables import QUICK, choice, moments, table, turn_of

ONE_SHORT = "clay clay tangerine tangerine basalt basalt"  # of a city
SPARE_BASALT = "lumber basalt"


def test_it_asks_for_the_card_that_completes_a_city():
    game = table(ONE_SHORT, SPARE_BASALT, offers=True)
    assert choice(game) == "offer clay for basalt to 1"


def test_it_does_not_ask_for_a_card_that_nobody_holds():
    game = table(ONE_SHORT, "clay", offers=True)
    assert not any("basalt to" in move for move in turn_of(game))


def test_it_makes_no_offer_to_a_seat_about_to_win():
    game = table(ONE_SHORT, SPARE_BASALT, SPARE_BASALT, points=[5, 9, 4], offers=True)
    assert choice(game) == "offer clay for basalt to 2"


def test_an_offer_must_beat_ending_the_turn_when_nothing_else_is_legal():
    game = table(ONE_SHORT, SPARE_BASALT, offers=True)
    search = Search(game.view(0), 0, Budget(QUICK))
    (end,) = search.plans()
    assert end.value == pytest.approx(search.evaluator.chance(search.state, 0))


def test_it_asks_even_the_leader_for_the_card_that_wins():
    game = table(ONE_SHORT, SPARE_BASALT, points=[9, 9], offers=True)
    assert choice(game).endswith("for basalt to 1")


def test_a_refusal_ends_the_turns_offers():
    moves = turn_of(table(ONE_SHORT, SPARE_BASALT, SPARE_BASALT, offers=True))
    assert sum(move.startswith("offer") for move in moves) == 1


def answer(offer, proposer, hand, points=()):
    game = table(proposer, hand, points=points, offers=True)
    game.play(0, f"offer {offer} to 1")
    return choice(game, 1)


def test_it_accepts_a_trade_that_completes_its_city():
    assert answer("basalt for clay", "basalt", ONE_SHORT) == "accept"


def test_it_does_not_break_up_its_own_city():
    assert (
        answer("clay for tangerine", "clay", "tangerine tangerine basalt basalt basalt") != "accept"
    )


def test_it_does_not_pay_three_for_one():
    assert answer("lumber for tangerine basalt basalt", "lumber", ONE_SHORT) != "accept"


@pytest.mark.parametrize("points", [8, 9])
def test_it_refuses_even_a_gift_from_a_seat_about_to_win(points):
    gift = "basalt basalt basalt"
    assert answer(f"{gift} for clay", gift, ONE_SHORT, points=[points, 6]) == "decline"
    assert answer(f"{gift} for clay", gift, ONE_SHORT, points=[4, 6]) == "accept"


def test_its_full_reason_names_the_seat_that_it_will_not_feed():
    game = table("basalt", ONE_SHORT, points=[8], offers=True)
    game.play(0, "offer basalt for clay")
    why = Expert(0).decide(game.view(1)).why
    assert str(why).startswith("seat 0 shows 8 points and is close to winning")
    assert "8" not in str(why.public())


def one_road_short(game, seat):
    """Give a seat a route of 4, one road short of Longest Route."""
    state, player = game.state, game.state.players[seat]
    while player.route < 4:
        state.put_road(player, first_edge(longest_with_a_road(state, player)[0]))


@pytest.mark.parametrize("bot", ["expert", "veteran"])
def test_it_does_not_sell_the_leader_the_road_that_takes_longest_route(bot):
    game = table("basalt basalt lumber", ONE_SHORT, points=[5, 4], offers=True)
    one_road_short(game, 0)
    game.play(0, "offer basalt basalt for clay to 1")
    decision = emptychair.new_bot("tamna", bot, 0).decide(game.view(1))
    assert str(decision.move) == "decline"
    assert decision.why.full().key == "expert.why.decline.route"


def test_it_does_not_offer_the_leader_that_road_either():
    game = table(ONE_SHORT, SPARE_BASALT, SPARE_BASALT, points=[4, 5, 3], offers=True)
    one_road_short(game, 1)
    assert choice(game) == "offer clay for basalt to 2"


def test_a_counter_is_never_worse_for_it_than_the_offer_that_it_refused():
    compared = 0
    for game, seat, decision in moments():
        state, move = game.state.copy(), decision.move
        player, hand = state.players[seat], state.players[seat].hand
        if move.kind == "offer" and game.view(seat).offer and covers(hand, state.offer_take):
            evaluator = Evaluator(NETWORK)
            player.hand = hand - state.offer_take + state.offer_give
            accepting = evaluator.odds(state, player)
            cards = size(player.hand)
            player.hand = hand - move.offer_give + move.offer_take
            assert evaluator.odds(state, player) > accepting
            assert size(player.hand) >= cards
            compared += 1
    assert compared


def test_it_accepts_a_counter_that_wins_even_from_a_seat_about_to_win():
    game = table(ONE_SHORT, SPARE_BASALT, points=[9, 9], offers=True)
    game.play(0, "offer clay for basalt to 1")
    game.play(1, "offer basalt for clay clay")
    assert turn_of(game)[0] == "accept"
    assert game.result.winners == [0]


def test_it_counters_only_as_the_last_to_answer_and_never_a_counter():
    standing = [
        game.view(seat).offer for game, seat, decision in moments() if decision.move.kind == "offer"
    ]
    countered = [offer for offer in standing if offer is not None]
    assert countered
    assert all(len(offer["waiting"]) == 1 and not offer["counter"] for offer in countered)


def test_it_asks_only_seats_that_may_hold_the_card_by_its_count():
    left_out = 0
    for game, seat, decision in moments():
        view, words = game.view(seat), str(decision.move).split()
        if view.phase == "main" and words[0] == "offer":
            wanted, asked = words[words.index("to") - 1], words[words.index("to") + 1 :]
            for rival in set(range(game.seats)) - {seat}:
                if view.card_count(rival)[wanted].most == 0:
                    assert str(rival) not in asked
                    left_out += view.hand_size(rival) > 0
    assert left_out > 10


def test_it_makes_at_most_two_offers_a_turn():
    offers = Counter(
        (str(game.view(seat).setup), game.view(seat).turn, seat)
        for game, seat, decision in moments()
        if decision.move.kind == "offer"
    )
    assert max(offers.values()) == 2


class Refuser:
    """Plays as Hard does, but turns every offer down."""

    def __init__(self):
        self.hard = emptychair.new_bot("tamna", "hard", seed=0)

    def decide(self, view):
        return Decision("decline") if view.phase == "offer" else self.hard.decide(view)


@pytest.mark.parametrize("seed", range(3))
def test_a_seat_that_always_refuses_is_asked_ever_more_rarely_though_others_accept(seed):
    game = emptychair.new_game("tamna", 4, seed, target=15)
    hard = emptychair.new_bot("tamna", "hard", seed=0)
    rounds = [
        game.view(1).turn // 4
        for seat, _ in decisions(game, [Expert(0, effort=0.2), Refuser(), hard, hard])
        if seat == 1 and game.view(1).phase == "offer"
    ]
    pauses = [later - earlier for earlier, later in pairwise(rounds)]
    assert pauses
    assert all(pause >= min(refusals, 4) for refusals, pause in enumerate(pauses, 1))


def test_refused_terms_do_not_come_up_again_for_eight_rounds():
    game = emptychair.new_game("tamna", 2, 2, target=15)
    last_asked = {}
    for seat, decision in decisions(game, [Expert(0, effort=QUICK * 4), Refuser()]):
        if seat == 0 and decision.move.kind == "offer":
            now = game.view(0).turn // 2
            assert now - last_asked.get(decision.move, -8) >= 8
            last_asked[decision.move] = now
    assert len(last_asked) > 1


def test_no_plan_counts_on_a_monopoly_to_take_a_traded_card_twice():
    state = table("clay", "basalt", "basalt").state
    after = after_trade(state, Trade(pile_of(["clay"]), pile_of(["basalt"]), 0))
    assert sum(player.hand for player in after.players) == pile_of(["basalt"] * 2)
