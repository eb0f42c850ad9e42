"""Making offers, and answering them."""

from typing import Final

from mypy_extensions import i64

from emptychair.tamna.bots.expert.choices import Choice
from emptychair.tamna.bots.expert.offer_history import OfferHistory
from emptychair.tamna.bots.expert.paying import can_pay
from emptychair.tamna.bots.expert.planner import paid_for
from emptychair.tamna.bots.expert.plans import Plan, Trade, odds_of, spread_of
from emptychair.tamna.bots.expert.policy import QUICK_BEAM
from emptychair.tamna.bots.expert.rivals import could_pave_the_lead, is_near_the_win
from emptychair.tamna.bots.expert.rollout import willing_seat
from emptychair.tamna.bots.expert.search import BEAM, Search
from emptychair.tamna.engine import moves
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
    nth_card,
    one,
    only,
    share_a_kind,
    size,
)
from emptychair.tamna.engine.options import OFFER_LIMIT
from emptychair.tamna.engine.player import Player
from emptychair.tamna.engine.state import State

# Gains in the odds of winning, as shares of them. A card is worth about 0.08.
_WORTH_OFFERING: Final = 0.04  # leaves room for what the partner gains
_WORTH_ACCEPTING: Final = 0.01  # the proposer knows its hand, and Expert only guesses it
_WORTH_COUNTERING: Final = 0.01

_DETERMINIZATIONS: Final = 16  # determinizations from which to judge who holds a card
_SHARE: Final = 0.4  # of the budget, for each race about a trade
_LEAST_ROLLOUTS: Final[i64] = 4
_COSTS: Final = (
    CITY_COST,
    SETTLEMENT_COST,
    SETTLEMENT_COST + ROAD_COST,
    CARD_COST,
    ROAD_COST,
)


def offer_instead(search: Search, choice: Choice) -> Choice:
    """Return an offer to make before the chosen plan, if rollouts show a gain, or else the plan."""
    offer = best_offer(search, choice.plan)
    if offer is None:
        return choice
    if offer.wins:
        return Choice(offer, [])
    raced = _race_against(search, Plan(choice.plan.steps), [offer], 0.0)
    return raced if raced.plan is offer else choice


def best_offer(search: Search, otherwise: Plan) -> Plan | None:
    """Return an offer that pays for something this turn, and is within the limits on offers."""
    state = search.state
    if otherwise.wins or not _may_offer(search):
        return None
    wanted = [one(kind) for kind in range(KINDS) if _completes(state, one(kind))]
    if not wanted:
        return None
    history = OfferHistory(search.view.history, search.seat, state.seats)
    recipients = history.recipients()
    if not recipients:
        return None
    determinizations = [search.determinize() for _ in range(_DETERMINIZATIONS)]
    best: Plan | None = None
    most = 0.0
    for take in wanted:
        holders = _likely_holders(determinizations, take) & recipients
        for give in _payments(state.active.hand, take, history):
            if not holders or search.budget.is_late():
                break
            plan = _offer(search, Trade(give, take, holders))
            if plan is not None and plan.trade is not None:
                gain = odds_of(plan.value) / odds_of(otherwise.value) - 1.0 - _WORTH_OFFERING
                expected = gain * _acceptance_chance(search, determinizations, plan.trade)
                if expected > most:
                    best, most = plan, expected
    if best is not None:
        best.otherwise = otherwise.steps
    return best


def plan_after(search: Search, trade: Trade) -> Plan:
    """Return the best way to finish the turn if an offer is taken."""
    plan = search.policy.planner.plans(after_trade(search.state, trade), QUICK_BEAM)[0]
    plan.trade = trade
    return plan


def after_trade(state: State, trade: Trade) -> State:
    """Return the position once the active player's offer is taken, by whoever.

    What it gives goes to nobody, so no plan counts on a Monopoly to take that back.
    """
    after = state.copy()
    owed = trade.take
    for player in after.players:
        if player is not after.active:
            unpaid = missing(player.hand, owed)
            player.hand -= owed - unpaid
            owed = unpaid
    after.active.hand += trade.take - trade.give
    return after


def answer(search: Search) -> Choice:
    """Return the answer to the standing offer: an acceptance, a refusal or a counter."""
    state = search.state
    refusal = Choice(Plan([moves.DECLINE]), [])
    if covers(state.players[search.seat].hand, state.offer_take):
        accept = Plan([moves.ACCEPT])
        if _wins_by_accepting(search):
            accept.wins = True
            return Choice(accept, [])
        if not _feeds(state, state.players[state.proposer], state.offer_take):
            refusal = _race_against(search, refusal.plan, [accept], _WORTH_ACCEPTING)
            if refusal.plan is accept:
                return refusal
    counter = _race_against(search, Plan([moves.DECLINE]), counters(search), _WORTH_COUNTERING)
    return refusal if counter.plan.trade is None else counter


def _feeds(state: State, rival: Player, cards: Pile) -> bool:
    return is_near_the_win(state, rival) or could_pave_the_lead(state, rival, cards)


def counters(search: Search) -> list[Plan]:
    """Return counters that change one card of the offer, and suit the seat better than it does."""
    state = search.state
    # A counter would take the offer away from anyone who has yet to answer.
    if state.countered or rest(state.waiting) or not _may_offer(search):
        return []
    history = OfferHistory(search.view.history, search.seat, state.seats)
    if not history.may_counter():
        return []
    asked, offered = state.offer_take, state.offer_give
    terms: list[tuple[Pile, Pile]] = []
    for kind in range(KINDS):
        if only(asked, kind) and size(asked) > 1:
            terms.append((asked - one(kind), offered))
        elif not only(asked, kind):
            terms.append((asked, offered + one(kind)))
            if not only(offered, kind):
                terms.append((asked, offered - one(nth_card(offered, 0)) + one(kind)))
    hand = state.players[search.seat].hand
    to_beat = _odds_with(search, hand)
    if covers(hand, asked):
        to_beat = max(to_beat, _odds_with(search, hand - asked + offered))
    plans: list[Plan] = []
    for give, take in terms:
        fair = size(take) <= size(give) + 1 and not history.was_refused(give, take)
        if fair and covers(hand, give) and not _feeds(state, state.players[state.proposer], give):
            plan = Plan([], _odds_with(search, hand - give + take))
            plan.trade = Trade(give, take, bit(state.proposer))
            if plan.value > to_beat * (1.0 + _WORTH_COUNTERING):
                plans.append(plan)
    return plans


def _odds_with(search: Search, hand: Pile) -> float:
    state = search.state.copy()
    state.players[search.seat].hand = hand
    return search.evaluator.odds(state, state.players[search.seat])


def _may_offer(search: Search) -> bool:
    state = search.state
    return state.options.offers and state.players[search.seat].offers < OFFER_LIMIT


def _race_against(search: Search, default: Plan, rivals: list[Plan], margin: float) -> Choice:
    """Choose the best rival if it beats the default by the margin and beyond the noise."""
    plans = [default, *rivals]
    best = search.race(plans, _SHARE, _LEAST_ROLLOUTS) if rivals else default
    gap, error = default.behind(best)
    return Choice(best if gap > 0.5 * error + margin * spread_of(best.mean()) else default, plans)


def _wins_by_accepting(search: Search) -> bool:
    if search.state.active.seat != search.seat:
        return False
    state = search.state.copy()
    state.accept(state.active)
    return search.policy.planner.plans(state, BEAM)[0].wins


def _completes(state: State, card: Pile) -> bool:
    """Tell whether a card is the only one that some purchase lacks."""
    player = state.active
    for cost in _COSTS:
        lacking = missing(player.hand, cost)
        if lacking == card or (share_a_kind(lacking, card) and can_pay(state, player, cost - card)):
            return True
    return False


def _payments(hand: Pile, take: Pile, history: OfferHistory) -> list[Pile]:
    """Return single cards to offer, and pairs as well for a card that one did not get."""
    cards = [one(kind) for kind in range(KINDS) if only(hand, kind) and one(kind) != take]
    piles = cards.copy()
    if any(history.was_refused(one(kind), take) for kind in range(KINDS)):
        piles += [first + second for first in cards for second in cards if first <= second]
    return [pile for pile in piles if covers(hand, pile) and not history.was_refused(pile, take)]


def _likely_holders(determinizations: list[State], card: Pile) -> i64:
    """Return the set of seats that hold a card in at least a quarter of the determinizations."""
    holders: i64 = 0
    for seat in range(determinizations[0].seats):
        held = [state for state in determinizations if covers(state.players[seat].hand, card)]
        if 4 * len(held) >= len(determinizations):
            holders |= bit(seat)
    return holders


def _offer(search: Search, trade: Trade) -> Plan | None:
    """Return an offer's plan if it buys something. Unless it wins, it feeds no leader."""
    plan = plan_after(search, trade)
    for player in search.state.players:
        if not plan.wins and _feeds(search.state, player, trade.give):
            trade.to &= ~bit(player.seat)
    purchase = paid_for(after_trade(search.state, trade), trade.take, plan.steps)
    return plan if trade.to and purchase != NONE else None


def _acceptance_chance(search: Search, determinizations: list[State], trade: Trade) -> float:
    """Return a rough chance that a trade is taken. Even a seat that would lose sometimes does."""
    takers = [willing_seat(search.evaluator, state, trade, trade.to) for state in determinizations]
    return 1 - 0.8 * takers.count(NONE) / len(determinizations)
