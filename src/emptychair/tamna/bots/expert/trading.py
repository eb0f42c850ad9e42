"""Making offers, and answering them."""

import math
from typing import Final

from mypy_extensions import i64

from emptychair.tamna.bots.expert.lines import Deal, Line
from emptychair.tamna.bots.expert.manners import Manners, is_near_the_win
from emptychair.tamna.bots.expert.paying import can_pay
from emptychair.tamna.bots.expert.planner import paid_for
from emptychair.tamna.bots.expert.playout import willing_seat
from emptychair.tamna.bots.expert.search import Search
from emptychair.tamna.engine import moves as codes
from emptychair.tamna.engine.bits import bit, rest
from emptychair.tamna.engine.cards import (
    CARD_COST,
    CITY_COST,
    KINDS,
    NONE,
    ROAD_COST,
    SETTLEMENT_COST,
    Pile,
    covers,
    missing,
    one,
    only,
    share_a_kind,
    size,
)
from emptychair.tamna.engine.options import OFFER_LIMIT
from emptychair.tamna.engine.state import State

# Gains in the log of the odds of winning. A card is worth about 0.1.
_WORTH_OFFERING: Final = 0.1  # leaves room for what the partner gains
_WORTH_ACCEPTING: Final = 0.015  # the proposer knows its hand, and Expert only guesses it
_WORTH_COUNTERING: Final = 0.02

_GUESSES: Final = 16  # worlds from which to judge who holds a card
_QUICK_BEAM: Final = 2
_COSTS: Final = (
    CITY_COST,
    SETTLEMENT_COST,
    SETTLEMENT_COST + ROAD_COST,
    CARD_COST,
    ROAD_COST,
)


def offer_instead(search: Search, plan: Line) -> Line:
    """Return an offer to make before the plan, if playouts bear it out, or else the plan."""
    offer = best_offer(search, plan)
    if offer is None:
        return plan
    if offer.wins:
        return offer
    return offer if _race_against(search, Line(plan.steps), [offer], 0.0) is offer else plan


def best_offer(search: Search, otherwise: Line) -> Line | None:
    """Return an offer that pays for something this turn and could be taken, if manners allow."""
    world = search.world
    if otherwise.wins or not _may_speak(search):
        return None
    wanted = [one(kind) for kind in range(KINDS) if _completes(world, one(kind))]
    if not wanted:
        return None
    manners = Manners(search.view.history, search.seat, world.seats)
    audience = manners.audience()
    if not audience:
        return None
    worlds = [search.new_world() for _ in range(_GUESSES)]
    best: Line | None = None
    most = 0.0
    for take in wanted:
        holders = _likely_holders(worlds, take) & audience
        for give in _payments(world.active.hand, take, manners):
            if not holders or search.budget.is_late():
                break
            line = _offer(search, Deal(give, take, holders))
            if line is not None and line.deal is not None:
                gain = _log_odds(line.value) - _log_odds(otherwise.value) - _WORTH_OFFERING
                hope = gain * _appeal(search, worlds, line.deal)
                if hope > most:
                    best, most = line, hope
    if best is not None:
        best.otherwise = otherwise.steps
    return best


def line_after(search: Search, deal: Deal) -> Line:
    """Return the best way to finish the turn if an offer is taken."""
    line = search.planner.plans(after_deal(search.world, deal), beam=_QUICK_BEAM)[0]
    line.deal = deal
    line.footprint = None
    return line


def after_deal(world: State, deal: Deal) -> State:
    """Return the position once the active player's offer is taken, by whoever.

    What it gives goes to nobody, so no plan counts on a Monopoly to take that back.
    """
    state = world.copy()
    owed = deal.take
    for player in state.players:
        if player is not state.active:
            unpaid = missing(player.hand, owed)
            player.hand -= owed - unpaid
            owed = unpaid
    state.active.hand += deal.take - deal.give
    return state


def answer(search: Search) -> Line:
    """Return the answer to the standing offer: an acceptance, a refusal or a counter."""
    world = search.world
    me = world.players[search.seat]
    if covers(me.hand, world.offer_take):
        accept = Line([codes.ACCEPT])
        if _wins_by_accepting(search):
            accept.wins = True
            return accept
        if not _feeds(world) and _or_decline(search, [accept], _WORTH_ACCEPTING) is accept:
            return accept
    return _or_decline(search, counters(search), _WORTH_COUNTERING)


def _or_decline(search: Search, rivals: list[Line], margin: float) -> Line:
    return _race_against(search, Line([codes.DECLINE]), rivals, margin)


def _feeds(world: State) -> bool:
    return is_near_the_win(world, world.players[world.proposer])


def counters(search: Search) -> list[Line]:
    """Return counters that stay close to the offer: pay less, or ask for more or for another."""
    world = search.world
    # A counter would take the offer away from anyone who has yet to answer.
    if _feeds(world) or world.countered or rest(world.waiting) or not _may_speak(search):
        return []
    manners = Manners(search.view.history, search.seat, world.seats)
    if not manners.may_counter():
        return []
    asked, offered = world.offer_take, world.offer_give
    terms: list[tuple[Pile, Pile]] = []
    for kind in range(KINDS):
        if only(asked, kind) and size(asked) > 1:
            terms.append((asked - one(kind), offered))
        elif not only(asked, kind):
            terms.append((asked, offered + one(kind)))
            if not only(offered, kind):
                terms.append((asked, one(kind)))
    lines: list[Line] = []
    for give, take in terms:
        fair = size(take) <= size(give) + 1 and not manners.was_refused(give, take)
        if fair and covers(world.players[search.seat].hand, give):
            line = Line([])
            line.deal = Deal(give, take, bit(world.proposer))
            lines.append(line)
    return lines


def _may_speak(search: Search) -> bool:
    world = search.world
    return world.options.offers and world.players[search.seat].offers < OFFER_LIMIT


def _race_against(search: Search, default: Line, rivals: list[Line], margin: float) -> Line:
    """Return the best rival if it beats the default by the margin and beyond the noise."""
    best = search.race([default, *rivals])
    if best is default:
        return default
    gap, error = default.behind(best)
    return best if gap > error + margin * best.mean() * (1 - best.mean()) else default


def _wins_by_accepting(search: Search) -> bool:
    if search.world.active.seat != search.seat:
        return False
    state = search.world.copy()
    state.accept(state.active)
    return search.planner.plans(state)[0].wins


def _completes(world: State, card: Pile) -> bool:
    """Tell whether a card is the only one that some purchase lacks."""
    player = world.active
    for cost in _COSTS:
        lacking = missing(player.hand, cost)
        if lacking == card or (share_a_kind(lacking, card) and can_pay(world, player, cost - card)):
            return True
    return False


def _payments(hand: Pile, take: Pile, manners: Manners) -> list[Pile]:
    """Return single cards to offer, and pairs as well for a card that one did not get."""
    cards = [one(kind) for kind in range(KINDS) if only(hand, kind) and one(kind) != take]
    piles = cards.copy()
    if any(manners.was_refused(one(kind), take) for kind in range(KINDS)):
        piles += [first + second for first in cards for second in cards if first <= second]
    return [pile for pile in piles if covers(hand, pile) and not manners.was_refused(pile, take)]


def _likely_holders(worlds: list[State], card: Pile) -> i64:
    """Return the set of seats that hold a card in at least a quarter of the worlds."""
    holders: i64 = 0
    for seat in range(worlds[0].seats):
        held = [world for world in worlds if covers(world.players[seat].hand, card)]
        if 4 * len(held) >= len(worlds):
            holders |= bit(seat)
    return holders


def _offer(search: Search, deal: Deal) -> Line | None:
    """Return an offer's line if it buys something. Short of a win, it leaves out the leaders."""
    line = line_after(search, deal)
    for player in search.world.players:
        if not line.wins and is_near_the_win(search.world, player):
            deal.to &= ~bit(player.seat)
    purchase = paid_for(after_deal(search.world, deal), deal.take, line.steps)
    return line if deal.to and purchase != NONE else None


def _appeal(search: Search, worlds: list[State], deal: Deal) -> float:
    """Return a rough chance that a deal is taken. Even a seat that would lose sometimes does."""
    takers = [willing_seat(search.evaluator, world, deal, deal.to) for world in worlds]
    return 1 - 0.8 * takers.count(NONE) / len(worlds)


def _log_odds(chance: float) -> float:
    bounded = min(max(chance, 1e-9), 1 - 1e-9)
    return math.log(bounded / (1 - bounded))
