"""Expert's reasons are short and true, and their public part gives nothing away."""

import re
from collections import Counter

import emptychair
from emptychair.core.words import catalogue
from emptychair.tamna.bots.expert.bot import Expert
from emptychair.tamna.bots.expert.explain import reason
from emptychair.tamna.bots.expert.plans import Plan
from tests.tamna.bots.expert.tables import ADVISOR, QUICK, moments, some_of_each_phase, table

COSTS = {
    "road": Counter(clay=1, lumber=1),
    "settlement": Counter(clay=1, lumber=1, horsehair=1, tangerine=1),
    "city": Counter(tangerine=2, basalt=3),
    "card": Counter(horsehair=1, tangerine=1, basalt=1),
}


def test_every_reason_is_one_short_sentence_with_all_its_figures_in_both_languages():
    messages = [part for _, _, d in moments() for part in (d.why.public(), d.why.full())]
    for game, seat, _ in some_of_each_phase(5):
        moves = game.legal_moves(seat)[::3]
        messages += [advice.why for advice in ADVISOR.advise(game.view(seat), 0, 0.01, moves)]
    assert len({message.key for message in messages}) > 35
    for message in messages:
        for language in ("en", "ko"):
            template = catalogue()[message.key][language]
            assert set(re.findall(r"\{(\w+)", template)) <= set(message.args)
            words = message.words(language=language)
            assert len(words) <= 160
            assert "tamna." not in words


def total(amounts):
    return sum(amounts.values())


def claims(before, after, seat):
    """Return, by key, whether a reason's figures agree with the views before and after its move."""
    gained = total(after.production()) - total(before.production())
    return {
        "settle": lambda pips, **_: gained == pips,
        "settle.new": lambda new, **_: all(
            before.production()[name] == 0 < after.production()[name] for name in new
        ),
        "settle.naru": lambda naru, **_: after.rates()[naru] == 2,
        "settle.any_naru": lambda **_: max(after.rates().values()) <= 3,
        "city": lambda pips, **_: gained == pips,
        "road.opens": lambda pips, **_: (
            any(total(after.corner_production(corner)) == pips for corner in after.sites())
            or not after._player(seat).settlements_left
        ),
        "road.takes": lambda length: (
            after.route_length() == length and before.longest_route != seat == after.longest_route
        ),
        "road.lengthens": lambda length, needed: (
            before.route_length() < after.route_length() == length < needed
        ),
        "road.defends": lambda length, rival: (
            after.route_length() == length > rival and before.longest_route == seat
        ),
        "general.takes": lambda: before.greatest_force != seat == after.greatest_force,
        "general.defends": lambda: before.greatest_force == seat,
        "dokkaebi": lambda victim, points, cards, **_: (
            before.hand_size(victim) == cards and before.points(victim) == points
        ),
        "monopoly": lambda count, resource: after.hand[resource] - before.hand[resource] == count,
        "discard.toward": lambda kept, **_: Counter(kept) == +Counter(after.hand),
        "end.saves": lambda goal, cards: Counter(cards) == COSTS[goal] - Counter(before.hand),
        "end.risks": lambda count, **_: before.hand_size() == count > 7,
        "decline.lacks": lambda cards: (
            Counter(cards) == Counter(before.offer["take"]) - Counter(before.hand)
        ),
        "wins": lambda: after.result.winners == [seat],
    }


def test_what_a_reason_says_is_what_the_move_does():
    checked = set()
    for game, seat, decision in moments():
        why, after = decision.why.full(), game.clone()
        after.play(seat, decision.move)
        key = why.key.removeprefix("expert.why.")
        claim = claims(game.view(seat), after.view(seat), seat).get(key)
        if claim is not None:
            assert claim(**why.args), why
            checked.add(key)
    assert len(checked) >= 14


def test_a_promised_win_comes_in_that_turn():
    promises = [
        (game.clone(), seat)
        for game, seat, decision in moments()
        if decision.why.full().key == "expert.why.wins_this_turn"
    ]
    assert promises
    for game, seat in promises:
        while game.result is None:
            move = Expert(0, effort=QUICK).decide(game.view(seat)).move
            assert move.kind != "end"
            game.play(seat, move)
        assert game.result.winners == [seat]


def test_a_trade_is_said_to_pay_only_for_what_needs_its_card():
    def why(hand):
        game = table(hand)
        move = game.parse("bank horsehair basalt")
        return next(a.why for a in ADVISOR.advise(game.view(0), 0, QUICK, [move]) if a.move == move)

    spare = "clay lumber " + "horsehair " * 4
    assert str(why(spare + "tangerine tangerine basalt basalt")).endswith("a city this turn.")
    assert why(spare).key != "expert.why.bank.pays"


def test_a_public_reason_is_the_same_whatever_the_hands_hold():
    compared = 0
    for number, (game, seat, decision) in enumerate(moments()):
        other = game.view(None).sample(number)
        secret = game.view(seat).hand, game.view(seat).cards
        differs = (other.view(seat).hand, other.view(seat).cards) != secret
        if differs and decision.move in other.legal_moves(seat):
            plan = Plan([decision.move.code])
            assert reason(other.state, seat, plan).public() == decision.why.public()
            compared += 1
    assert compared > 100


def test_only_what_stands_on_the_board_has_figures_in_public():
    with_figures = {d.move.kind for _, _, d in moments() if d.why.public().args}
    assert with_figures == {"settle", "city", "road", "dokkaebi", "general"}


def test_all_refusals_read_alike_in_public_and_as_a_playbooks_do():
    game = table("clay", offers=True)
    game.play(0, "offer clay for basalt")
    playbook = emptychair.new_bot("tamna", "hard", seed=0).decide(game.view(1))
    refusals = [d.why for _, _, d in moments() if d.move.kind == "decline"]
    assert len({why.full().key for why in refusals}) >= 3
    assert {why.public() for why in refusals} == {playbook.why.public()}
