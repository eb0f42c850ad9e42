"""What follows a 7: discards and the Dokkaebi, ranked by the evaluator alone."""

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.tamna.bots.expert.evaluator import Evaluator
from emptychair.tamna.bots.expert.plans import Plan, by_value
from emptychair.tamna.engine import moves
from emptychair.tamna.engine.bits import has, lowest, rest
from emptychair.tamna.engine.cards import KINDS, NONE, count, one, size
from emptychair.tamna.engine.moves import code_of, pair_code
from emptychair.tamna.engine.player import Player
from emptychair.tamna.engine.state import State


def dokkaebi_plans(evaluator: Evaluator, state: State) -> list[Plan]:
    """Return every move of the Dokkaebi, best first. A block and a theft are judged apart."""
    thief, before = state.active, state.dokkaebi
    sites, worth_robbing = state.dokkaebi_sites(thief), state.worth_robbing(thief)
    state.dokkaebi = NONE
    free = vec[float]([evaluator.odds(state, player) for player in state.players])
    # For each victim, the mean factors on the thief's odds and on its own.
    gains = vec[float]([1.0] * state.seats)
    losses = vec[float]([1.0] * state.seats)
    loot = vec[float]([0.0] * KINDS)
    for kind in range(KINDS):
        thief.hand += one(kind)
        loot[kind] = evaluator.odds(state, thief) / free[thief.seat]
        thief.hand -= one(kind)
    for victim in state.players:
        if has(worth_robbing, victim.seat):
            gain = loss = 0.0
            for kind in range(KINDS):
                share = float(count(victim.hand, kind)) / float(size(victim.hand))
                if share:
                    victim.hand -= one(kind)
                    gain += share * loot[kind]
                    loss += share * evaluator.odds(state, victim) / free[victim.seat]
                    victim.hand += one(kind)
            gains[victim.seat], losses[victim.seat] = gain, loss
    plans: list[Plan] = []
    odds = free[:]
    while sites:
        tile = state.dokkaebi = lowest(sites)
        sites = rest(sites)
        rivals = 0.0
        for seat in range(state.seats):
            blocked = has(state.residents(tile), seat)
            odds[seat] = evaluator.odds(state, state.players[seat]) if blocked else free[seat]
            rivals += 0.0 if seat == thief.seat else odds[seat]
        victims = state.residents(tile) & worth_robbing
        if not victims:
            chance = odds[thief.seat] / (odds[thief.seat] + rivals)
            plans.append(Plan([pair_code(moves.DOKKAEBI, tile, NONE)], chance))
        while victims:
            seat = lowest(victims)
            victims = rest(victims)
            mine = odds[thief.seat] * gains[seat]
            chance = mine / (mine + rivals - odds[seat] * (1.0 - losses[seat]))
            plans.append(Plan([pair_code(moves.DOKKAEBI, tile, seat)], chance))
    state.dokkaebi = before
    return by_value(plans)


def discard_plans(evaluator: Evaluator, state: State, player: Player, beam: i64) -> list[Plan]:
    """Return discards, best first, found a card at a time from the best `beam` so far."""
    hand = player.hand
    rivals = evaluator.rivals_odds(state, player)
    plans = [Plan([moves.DISCARD])]
    for _ in range(player.owed):
        found: dict[int, Plan] = {}
        for plan in plans[:beam]:
            gone = moves.detail_of(plan.steps[0])
            for kind in range(KINDS):
                code = code_of(moves.DISCARD, gone + one(kind))
                if count(hand - gone, kind) and code not in found:
                    player.hand = hand - gone - one(kind)
                    odds = evaluator.odds(state, player)
                    found[code] = Plan([code], odds / (odds + rivals))
        plans = by_value(list(found.values()))
    player.hand = hand
    return plans
