"""A check for each sentence: facts against the game, and estimates against the rollouts."""

import re
from statistics import fmean

import pytest

from emptychair.core.words import catalogue
from emptychair.vale.bots.network import POINT, WIN
from emptychair.vale.cards.cardset import has, size
from emptychair.vale.cards.deck import CARDS, NUMBERS
from emptychair.vale.cards.stones import stone_names, worth
from emptychair.vale.engine.notation import move_for
from tests.vale.bots.checking import (
    PREFIX,
    checks,
    ends,
    percent,
    played,
)
from tests.vale.positions import position, seat


def sale(case):
    """Return what the card sells for, at a table with the same area and no stones."""
    return (
        position(area=" ".join(case.view.area()), marks=case.card).play(f"sell {case.card}").worth
    )


def can_summon(game, me, cards):
    """Tell whether all of `cards` can be summoned in this turn, with no card that is yet unseen."""
    unseen, seen = {*game.view(me).unseen}, set()

    def search(game, left):
        state = game.state
        if not left:
            return True
        player, question = state.players[me], state.question
        asked = question and (question.effect, question.source, question.seat, state.unused)
        key = (player.hand, player.area, player.marks, player.stones, asked, left)
        if key in seen or game.view(me).phase != "action" or state.turn != me:
            return False
        seen.add(key)
        legal = [str(move).split() for move in game.legal_moves(game.to_move[0])]
        for words in sorted(legal, key=lambda words: not left & {*words}):
            if game.to_move == [me] and unseen & {*words}:
                continue
            twin = game.clone()
            told = twin.narrate(twin.to_move[0], twin.parse(" ".join(words)))
            if search(twin, left - summoned_in(told)):
                return True
        return False

    return search(game, frozenset(cards))


def summoned_in(events):
    return {e.public.args["card"] for e in events if e.public.key == "vale.log.summon"}


# What the move does.


@checks("what_mark_summon", "what_mark_sell", "what_mark_hold")
def _(case):
    card, lines = NUMBERS[case.card], case.ours.lines
    fates = [
        "summon"
        if has(line.summoned, card)
        else "sell"
        if has(line.sold, card)
        else "hold" * has(line.state.players[case.me].hand, card)
        for line in lines
    ]
    assert (case.move, case.worth) == (f"mark {case.card}", sale(case))
    assert (case.times, case.trials) == (fates.count(case.name.rpartition("_")[2]), len(lines))


@checks("what_mark_discard", "what_mark_stolen")
def _(case):
    card = NUMBERS[case.card]
    gone = [not has(line.summoned, card) and not has(line.sold, card) for line in case.ours.lines]
    assert 0 < case.times <= sum(gone) <= case.trials
    assert case.name == "what_mark_discard" or case.game.options["solo"]


@checks("what_tame_summon")
def _(case):
    assert can_summon(case.then_game, case.me, [case.card, *getattr(case, "cards", [])])


@checks("what_tame_discard")
def _(case):
    assert case.move == f"tame {case.card}"
    assert not any(has(end.hand, NUMBERS[case.card]) for end in ends(case.ours, case.me))


@checks("what_tame_hold")
def _(case):
    assert case.card in case.after.hand()
    assert (case.price, case.worth) == (case.after.price(case.card), sale(case))


@checks("what_sell", "what_sell_over")
def _(case):
    assert (case.move, case.worth) == (f"sell {case.card}", sale(case))
    whole = case.after.choice is None and case.after.worth() == case.view.worth() + case.worth
    assert whole == (case.name == "what_sell")


@checks("what_summon_points")
def _(case):
    assert case.after.score() - case.view.score() == case.gain > 0


@checks("what_summon_stones")
def _(case):
    paid = position(area=" ".join(case.after.area()), stones=" ".join(case.move.split()[2:])).worth
    held = position(area=" ".join(case.after.area()), stones=stones(case.view)).worth
    assert case.after.worth() - (held - paid) == case.worth > 0


def stones(view):
    return " ".join(colour for colour, n in view.stones().items() for _ in range(n))


@checks("what_remove")
def _(case):
    assert {*case.view.area()} - {*case.after.area()} == {case.card}
    assert (
        case.worth == position(area=" ".join(case.view.area()), stones=" ".join(case.stones)).worth
    )
    assert case.stones == case.move.split()[2:]


@checks("what_keep")
def _(case):
    assert case.worth == position(area=" ".join(case.view.area()), stones=case.move[5:]).worth


@checks("what_end", "what_end_empty", "what_end_full", "what_end_short", "what_end_unmet")
def _(case):
    view = case.view
    prices = [view.price(card) for card in view.hand()]
    may_summon = any(str(move).startswith("summon") for move in view.legal_moves())
    assert (case.move, may_summon) == ("end", case.name == "what_end")
    if case.name == "what_end":
        assert (case.kept, case.worth) == (view.hand(), view.worth())
    elif case.name == "what_end_short":
        assert case.price == min(prices) > case.worth == view.worth()
    elif case.name == "what_end_full":
        assert len(view.area()) >= view.round
    else:
        assert min(prices) <= view.worth() if case.name == "what_end_unmet" else not prices


@checks("what_take")
def _(case):
    assert sorted(r.rpartition(".")[2] for r in case.rewards) == sorted(case.move.split()[1:])


@checks("what_rob", "what_name")
def _(case):
    assert (case.move, f"what_{case.view.choice}") == (f"name {case.seat}", case.name)
    if case.name == "what_name":
        assert case.family in [case.view.card(c)["family"] for c in case.view.area(case.seat)]


@checks("what_use", "what_resolve", "what_done")
def _(case):
    assert case.move == f"{case.name[5:]} {getattr(case, 'card', '')}".strip()


@checks(*(key.removeprefix(PREFIX) for key in catalogue() if "tamer.what_choose_" in key))
def _(case):
    assert (case.move, case.name) == (f"choose {case.card}", f"what_choose_{case.view.choice}")


# What its card does: words that the card's own text must hold.
ROLES = {
    "scores": r"Active: .*([Ss]core|Steal) \d",
    "stones": r"Active: .*([Tt]ake|for) \d (red|blue|purple)",
    "cards": r"Active: (Draw|Take) .*card",
    "replays": r"Active: Return one of",
    "returns": r"Active: Return this",
    "copies": r"Active: Copy",
    "limit": r"Permanent: You may hold",
    "values": r"Permanent: .*(worth|values)",
    "discount": r"Draw a card. Permanent: .* less",
    "taming": r"When you tame a water card, take",
    "summoning": r"When you summon.* score",
    "actives": r"Instant: Use every active",
    "clears": r"Discard up to 3 other cards from your area",
    "rewards": r"Pick two: ([^,]+, ){3}[^,]+$",
    "repeats": r"Copy another instant",
    "recovers": r"Return another .* score its cost",
    "hatches": r"Discard this, then summon a dragon for free",
    "discards": r"Discard a card from hand and score",
    "frees": r"Discard a card from hand, then summon another for free",
    "by_hand": r"Score \d per card in your hand",
    "by_stones": r"Score the value of|stones and score their value",
    "supplies": r"Take 1 red, 1 blue, 1 purple, score 3 and draw a card",
    "set": r"Score 10 if your area has cards costing 1, 2, 3 and 4",
    "purples": r"Each of your stones becomes purple",
}


@checks(*(f"role_{role}" for role in ROLES))
def _(case):
    assert re.search(ROLES[case.name[5:]], case.view.card_text(case.card))


@checks("role_fixed")
def _(case):
    assert re.search(rf"Instant: Score {case.gain}[.,]", case.view.card_text(case.card))


@checks("role_by_area", "role_by_families")
def _(case):
    assert ("per family" in case.view.card_text(case.card)) == (case.name == "role_by_families")
    area = " ".join(case.view.area())
    table = position(round=10, area=area, hand=case.card, stones="purple purple purple")
    game, summon = table.game, next(move for move in table.legal if move.startswith("summon"))
    told = [event.public.args for event in game.narrate(0, game.parse(summon))]
    assert case.gain == sum(e.get("points", 0) for e in told if e.get("card") == case.card)


@checks("role_counts")
def _(case):
    assert case.after.score() == case.view.score()
    assert case.card in case.after.area()
    assert case.family == case.view.card(case.card)["family"]


@checks("then_can", "then_too")
def _(case):
    twin = case.game.clone()
    done = summoned_in(twin.narrate(case.me, twin.parse(case.move)))
    assert can_summon(twin, case.me, {*case.cards} - done)


@checks("then_mostly")
def _(case):
    for card in case.cards:
        assert fmean(has(line.summoned, NUMBERS[card]) for line in case.ours.lines) > 0.5


# Its engine.


def a_round_of(parts, purse, held):
    """Return each (points, gain in stones' worth) of a round that leaves `parts` as they were."""
    spare = [card.id for card in reversed(CARDS) if card.id not in parts][:held]
    in_hand = [card for card in parts if card == "boreas"]
    table = position(
        round=9,
        score=10,
        area=" ".join(card for card in parts if card not in in_hand),
        hand=" ".join(in_hand + spare),
        stones=" ".join(purse),
        rival=seat(score=50),
        deck="",
    )
    area, means, found, seen = {*table.view.area()}, table.worth, set(), set()

    def search(game):
        view = game.view(0)
        while game.to_move == [1]:
            game.play(1, game.legal_moves(1)[0])
        question = game.state.question
        asked = question and (question.effect, question.source, game.state.unused)
        key = (view.round, view.score(), stones(view), *sorted(view.area()), asked)
        if key in seen or view.result is not None or view.score() > 70 or view.discard:
            return
        seen.add(key)
        acting = view.round == 10 and view.choice is None
        if acting and {*view.area()} == area:
            found.add((view.score() - 10, view.worth() - means))
        for move in map(str, view.legal_moves()):
            if not acting or (move.startswith("summon") and move.split()[1] in parts):
                search(played(game, move))

    search(table.play("end").game)
    return found


@checks("engine_points", "engine_stones", "engine_both")
def _(case):
    purse, held = getattr(case, "purse", []), getattr(case, "held", 0)
    assert (case.income, case.surplus) in a_round_of(case.parts, purse, held)
    assert (case.income > 0) == (case.name != "engine_stones")
    assert (case.surplus > 0) == (case.name != "engine_points")
    there = {*case.view.area(), *case.move.split()[1:2] * case.move.startswith("summon")}
    assert {*case.parts} - there == {*getattr(case, "missing", [])}
    assert ("goblin_soldier" in case.parts) == hasattr(case, "trailing")


@checks("needs_leader")
def _(case):
    scores = [[player.score for player in line.state.players] for line in case.ours.lines]
    assert fmean(max(end) > end[case.me] for end in scores) > 0.5


@checks("needs_feeding", "needs_stock")
def _(case):
    assert (case.surplus < 0) == (case.name == "needs_feeding")
    with_less = a_round_of(case.parts, case.purse[1:], getattr(case, "held", 0))
    assert (case.income, case.surplus) not in with_less


@checks("needs_hand")
def _(case):
    assert case.held > 0


@checks("needs_summons")
def _(case):
    for card in map(NUMBERS.get, case.missing):
        owned = [has(end.area, card) or has(end.hand, card) for end in ends(case.ours, case.me)]
        assert fmean(owned) > 0.5


@checks("engine_late", "engine_none")
def _(case):
    going_on = fmean(line.state.round > case.view.round for line in case.ours.lines)
    assert (going_on < 0.5) == (case.name == "engine_late")


# Why this move and not the other.


@checks("by_chance", "by_margin", "close")
def _(case):
    assert (case.chance, case.second) == (percent(case.ours), percent(case.theirs))
    sign = 1 if case.ours is case.ranked[0] else -1
    assert sign == 1 or case.theirs is case.ranked[0]
    if case.name == "by_chance":
        assert sign * (case.chance - case.second) > 0
        return
    assert abs(case.chance - case.second) <= 2


@checks("margin_better", "margin_worse")
def _(case):
    better = case.name == "margin_better"
    assert better == (case.ours is case.ranked[0])
    ours, theirs = (
        fmean(line.value for line in c.lines) / POINT - 2 * WIN * c.chance()
        for c in (case.ours, case.theirs)
    )
    assert float(case.lead) >= 0.5
    assert abs(float(case.lead) - (ours - theirs if better else theirs - ours)) < 0.051


@checks("same")
def _(case):
    assert case.ours.chances == case.theirs.chances


@checks("all_same")
def _(case):
    assert len(case.view.legal_moves()) > 1
    assert all(other.chances == case.ours.chances for other in case.ranked)
    assert case.chance == percent(case.ours)
    assert case.points == about(end.score for end in ends(case.ours, case.me))


@checks("only")
def _(case):
    assert case.view.legal_moves() == [case.move]


@checks("few_trials")
def _(case):
    assert case.trials == len(case.ours.lines) > 1


@checks("hurried")
def _(case):
    assert len(case.ours.lines) == 1


@checks(*(key.removeprefix(PREFIX) for key in catalogue() if "tamer.instead_" in key))
def _(case):
    assert move_for(case.theirs.move) in case.view.legal_moves()


def about(figures):
    return pytest.approx(fmean(figures), abs=0.5001)


@checks("edge_points", "edge_rival_points", "edge_stones", "edge_hand")
def _(case):
    name = case.name[5:]
    owner = case.rival if name == "rival_points" else case.me
    read = {"stones": lambda end: worth(end.stones, end.values), "hand": lambda end: size(end.hand)}
    said = [getattr(case, f"{whose}_{name}") for whose in ("our", "their")]
    for figure, candidate in zip(said, (case.ours, case.theirs), strict=True):
        assert figure == about(map(read.get(name, lambda end: end.score), ends(candidate, owner)))
    favours_ours = (said[0] > said[1]) == (owner == case.me)
    assert said[0] != said[1]
    assert favours_ours == (case.ours is case.ranked[0])


@checks(*(f"edge_{name}{side}" for name in ("play", "keep", "deny") for side in ("", "_other")))
def _(case):
    name, _, other = case.name[5:].partition("_")
    cards = getattr(case, {"play": "in_play", "keep": "in_hand", "deny": "denied"}[name])
    owner = case.victim if name == "deny" else case.me
    holder, lacker = (case.ours, case.theirs)[:: -1 if bool(other) != (name == "deny") else 1]

    def share(candidate, card):
        found = ends(candidate, owner)
        return fmean(has(e.area, card) or (name == "keep" and has(e.hand, card)) for e in found)

    assert cards
    assert all(share(holder, NUMBERS[c]) > 0.5 > share(lacker, NUMBERS[c]) for c in cards)


@checks("edge_colours")
def _(case):
    assert case.our_colours != case.their_colours
    for said, candidate in (case.our_colours, case.ours), (case.their_colours, case.theirs):
        found = [stone_names(end.stones) for end in ends(candidate, case.me)]
        assert found.count(said) == max(map(found.count, found))
