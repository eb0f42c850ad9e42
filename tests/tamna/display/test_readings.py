"""Each prediction of "Read the bots", against what the bots then do."""

from collections import Counter

import emptychair
from tests.bots import decisions, new_bots
from tests.tamna.games import FULL
from tests.tamna.positions import Seat, position

GAMES = 1000 if FULL else 30
PERSON = 0


def reading(game, seat):
    return next(each for each in game.view(PERSON).position()["readings"] if each["seat"] == seat)


def foretold(game, seat):
    read = reading(game, seat)
    return f"dokkaebi {read['blocks']} {read['robs']}".removesuffix(" None")


def check_a_seven(game, bots, seat, seen):
    """Roll a 7 in a copy: the prediction stays the same through the discards, and comes true."""
    trial, prediction = game.clone(), foretold(game, seat)
    trial.play(seat, "roll", "3 4")
    for _, decision in decisions(trial, bots):
        assert foretold(trial, seat) == prediction
        if decision.move.kind == "dokkaebi":
            assert str(decision.move) == prediction
            return
        seen["discard"] += 1


def check_a_request(game, seat, decision):
    hand, asked = game.view(seat).hand, game.clone()
    asked.play(seat, decision.move)
    request, why = reading(asked, seat)["request"], decision.why.full().args
    assert request["wants"] in why["cards"]
    assert why["goal"] in request["goals"]
    assert hand[request["spare"]] >= 2


def test_every_prediction_comes_true():
    seen = Counter()
    for seed in range(GAMES):
        rules = {"discard_limit": 7 + seed % 2 * 2, "friendly_dokkaebi": seed % 3 == 0}
        game = emptychair.new_game("tamna", 4 - seed % 4 // 3, seed, humans=[PERSON], **rules)
        levels = ["hard", "hard", "mid", "hard"][: game.seats]
        bots, before = new_bots(game, levels, seed), None
        for seat, decision in decisions(game, bots):
            kind, view = decision.move.kind, game.view(seat)
            if seat == PERSON:
                continue
            if kind == "roll":
                check_a_seven(game, bots, seat, seen)
            elif kind == "dokkaebi":
                assert str(decision.move) == foretold(game, seat)
                seen[f"dokkaebi after {before}"] += 1
            elif kind == "offer":
                check_a_request(game, seat, decision)
                seen[kind] += 1
            may_play = view.phase == "main" and view.cards["monopoly"] and before == "roll"
            if may_play and game.view(PERSON).position()["monopoly_risk"]:
                assert kind == ("plenty" if view.cards["plenty"] else "monopoly")
                seen["monopoly"] += 1
            before = kind
    assert seen.keys() >= {"discard", "offer", "monopoly", "dokkaebi after general"}


def test_the_victim_of_a_7_has_the_most_cards_after_the_discards():
    rivals = Seat(cities=[0], hand="8 clay"), Seat(cities=[8], hand="5 lumber")
    table = position(Seat([40]), *rivals, phase="roll")
    assert foretold(table.game, 0) == "dokkaebi 0 2"


def test_a_request_is_dropped_once_the_bot_has_built():
    me = Seat([40], roads="40-44", hand="2 clay")
    table = position(me, Seat(hand="lumber", human=True))
    table.play("offer clay for lumber to 1", "accept")
    assert reading(table.game, 0)["request"]["wants"] == "lumber"
    assert reading(table.play(table.legal("road")[0]).game, 0)["request"] is None
