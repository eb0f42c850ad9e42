"""What a move does for a seat's hand. These reasons would give the hand away.

They state what is so, or what can be done, and never what the bot will do next.
"""

# Not compiled: it runs once for each move that is shown.

from emptychair.core.words import Figure, Message
from emptychair.tamna.bots.expert import prospects
from emptychair.tamna.bots.expert.board_reasons import corner_ahead, say, yield_of
from emptychair.tamna.bots.expert.paying import shortfall
from emptychair.tamna.bots.expert.planner import apply_without_chance
from emptychair.tamna.bots.expert.plans import Plan
from emptychair.tamna.bots.expert.rivals import could_pave_the_lead, is_near_the_win, shown_points
from emptychair.tamna.engine import moves
from emptychair.tamna.engine.bits import listed
from emptychair.tamna.engine.cards import (
    CARD_COST,
    CITY_COST,
    FULL_BANK,
    GENERAL_CARD,
    KINDS,
    NONE,
    POINT_CARD,
    RESOURCES,
    ROAD_COST,
    SETTLEMENT_COST,
    count,
    covers,
    missing,
    names,
    one,
    size,
)
from emptychair.tamna.engine.geometry import any_edge, listed_edges
from emptychair.tamna.engine.moves import detail_of, first_of, kind_of, second_of
from emptychair.tamna.engine.player import Player
from emptychair.tamna.engine.state import FREE_ROAD, ROLL_TOTALS, State

_GOALS = {moves.CITY: "city", moves.SETTLE: "settlement", moves.BUY: "card", moves.ROAD: "road"}
_COSTS = {"city": CITY_COST, "settlement": SETTLEMENT_COST, "card": CARD_COST, "road": ROAD_COST}


def from_the_hand(state: State, player: Player, plan: Plan) -> Message:
    hand, trade = player.hand, plan.trade
    if trade is not None:
        if plan.wins:
            return say("trade.wins", give=names(trade.give), take=names(trade.take))
        return _exchange("trade", state, player, trade.give, trade.take, plan)
    code = plan.steps[0]
    if plan.wins:
        at_once = plan.steps == [code] and code != moves.ACCEPT
        return say("wins" if at_once else "wins_this_turn")
    match kind_of(code):
        case moves.ROLL:
            return say("roll.keeps") if state.can_play(GENERAL_CARD) else _roll(state)
        case moves.END:
            return _end(state, player)
        case moves.BUY:
            return _buy(state, player)
        case moves.BANK:
            give = one(first_of(code)) * count(player.rates, first_of(code))
            return _exchange("bank", state, player, give, one(second_of(code)), plan)
        case moves.PLENTY:
            return _exchange("plenty", state, player, 0, moves.plenty_cards(code), plan)
        case moves.MONOPOLY:
            cards = count(FULL_BANK - state.bank - hand, detail_of(code))
            return say("monopoly", count=cards, resource=RESOURCES[detail_of(code)])
        case moves.ROADS:
            return _road_building(state, player, plan)
        case moves.DISCARD:
            return _discard(state, player, hand - detail_of(code))
        case moves.ACCEPT:
            return _exchange("trade", state, player, state.offer_take, state.offer_give, plan)
        case moves.DECLINE:
            return _decline(state, player)
    return say("withdraw")


def _goals(state: State, player: Player, hand: int) -> list[str]:
    """Return what has a place, nearest first. A point counts two cards nearer."""
    goals = [
        ("city", 2, bool(state.city_sites(player))),
        ("settlement", 2, bool(state.settlement_sites(player))),
        ("card", 0, bool(state.deck)),
        ("road", 0, any_edge(state.road_sites(player))),
    ]
    goals.sort(key=lambda goal: shortfall(hand, player.rates, _COSTS[goal[0]]) - goal[1])
    return [name for name, _, placeable in goals if placeable]


def _lacks(hand: int, goal: str) -> int:
    return size(missing(hand, _COSTS[goal]))


def _roll(state: State) -> Message:
    after = state.copy()
    paying = set()
    for total in range(2, 13):
        after.copy_from(state)
        after.roll_total(total)
        if after.active.hand != state.active.hand:
            paying.add(total)
    rolls = [ROLL_TOTALS[roll] for roll in listed(state.rolls_left)]
    return say("roll.pays", ways=sum(total in paying for total in rolls), rolls=len(rolls))


def _end(state: State, player: Player) -> Message:
    hand = player.hand
    goals = _goals(state, player, hand)
    payable = [goal for goal in goals if not _lacks(hand, goal)]
    unblocked = state.options.dokkaebi and not prospects.blocked_pips(state, player)
    if unblocked and state.can_play(GENERAL_CARD) and size(hand) < 2:
        return say("end.general")
    for goal in goals:
        lacking = missing(hand, _COSTS[goal])
        # Nobody passes up a purchase for the sake of one that is three cards away.
        if lacking and lacking != _COSTS[goal] and not (payable and size(lacking) > 2):
            figures: dict[str, Figure] = {"goal": goal, "cards": names(lacking)}
            if size(hand) > state.options.discard_limit:
                return say("end.risks", count=size(hand), **figures)
            if not payable:
                return say("end.saves", **figures)
            for passed in payable:
                if _lacks(hand - _COSTS[passed], goal) > size(lacking):
                    return say("end.passes", passed=passed, **figures)
    if not payable:
        return say("end.keeps", kept=names(hand)) if hand else say("end.empty")
    ahead = [corner_ahead(state, player, edge) for edge in listed_edges(state.road_sites(player))]
    if payable == ["road"] and all(how != "opens" for how, _ in ahead):
        return say("end.no_road", kept=names(hand))
    return say("end.holds", passed=payable[0], kept=names(hand))


def _discard(state: State, player: Player, kept: int) -> Message:
    for goal in _goals(state, player, kept):
        if missing(kept, _COSTS[goal]) != _COSTS[goal]:
            key = "discard.toward" if _lacks(kept, goal) else "discard.covers"
            return say(key, kept=names(kept), goal=goal)
    return say("discard", kept=names(kept))


def _buy(state: State, player: Player) -> Message:
    unseen = prospects.unseen_cards(state, player)
    generals, points = count(unseen, GENERAL_CARD), count(unseen, POINT_CARD)
    held = count(player.cards, GENERAL_CARD)
    odds: dict[str, Figure] = {"unseen": size(unseen), "generals": generals, "points": points}
    needed = prospects.points_needed(state, player)
    if needed == 1 and points:
        return say("buy.last_point", **odds)
    pips = prospects.blocked_pips(state, player)
    if pips > 2 and generals and not held:
        return say("buy.frees", pips=pips, **odds)
    more = prospects.force_gap(state, player) - held
    if 0 < more <= min(generals, 2):
        return say("buy.toward_force", more=more, **odds)
    rival = prospects.rival_generals(state, player)
    if state.force_holder == player.seat and generals and rival + 1 >= player.generals + held:
        return say("buy.defends", own=player.generals, rival=rival, **odds)
    left = size(player.hand - CARD_COST)
    if left <= state.options.discard_limit < size(player.hand):
        return say("buy.trims", count=left, **odds)
    for goal in _goals(state, player, player.hand):
        if goal in ("city", "settlement") and _lacks(player.hand, goal) > 1:
            lacking = names(missing(player.hand, _COSTS[goal]))
            return say("buy.meanwhile", goal=goal, cards=lacking, **odds)
    return say("buy.odds", needed=needed, **odds)


def _road_building(state: State, player: Player, plan: Plan) -> Message:
    after = state.copy()
    for place, code in enumerate(plan.steps):
        if place == 0 or after.phase == FREE_ROAD:
            apply_without_chance(after, code)
    if after.route_holder == player.seat != state.route_holder:
        return say("roads.takes", length=after.active.route)
    reached = after.active.road_ends & ~player.road_ends & state.open_corners
    corner, pips = prospects.richest_corner(state, reached)
    if corner != NONE and pips:
        return say("roads.reaches", **yield_of(state, corner))
    if after.active.route > player.route:
        return say("roads.lengthens", was=player.route, length=after.active.route)
    return say("roads")


def _exchange(key: str, state: State, player: Player, give: int, take: int, plan: Plan) -> Message:
    """Explain getting `take` for `give` by the cost that it helps with: the plan's, if it can."""
    figures: dict[str, Figure] = {"give": names(give), "take": names(take)}
    before, after = player.hand, player.hand - give + take
    planned = [_GOALS[kind_of(code)] for code in plan.steps if kind_of(code) in _GOALS]
    for goal in planned:
        if _lacks(after, goal) < _lacks(before, goal):
            return _nearer(key, after, goal, figures)
    if len(planned) > 1:
        cost = sum(_COSTS[goal] for goal in planned)
        if size(missing(after, cost)) < size(missing(before, cost)):
            return say(f"{key}.several", goals=planned, **figures)
    if key == "bank" and size(after) <= state.options.discard_limit < size(before):
        return say("bank.trims", count=size(after), **figures)
    goals = _goals(state, player, after)
    goals += ["settlement"] if "road" in goals and player.settlements_left else []
    for goal in goals:
        if _lacks(after, goal) < _lacks(before, goal):
            return _nearer(key, after, goal, figures)
    if key == "trade" and size(take) > size(give):
        return say("trade.gains", was=size(before), count=size(after), **figures)
    for kind in range(KINDS if key == "trade" else 0):
        rate = count(player.rates, kind)
        if count(after, kind) // rate > count(before, kind) // rate:
            return say("trade.bankable", resource=RESOURCES[kind], rate=rate, **figures)
    taken, given = _pips(player, take), _pips(player, give)
    if taken + 1 < given:
        return say(f"{key}.scarcer", pips=taken, given=given, **figures)
    return say(f"{key}.makes", kept=names(after), **figures)


def _pips(player: Player, cards: int) -> int:
    """Return the player's pips of the resources in a pile."""
    return sum(count(player.production, kind) for kind in range(KINDS) if count(cards, kind))


def _nearer(key: str, hand: int, goal: str, figures: dict[str, Figure]) -> Message:
    if covers(hand, _COSTS[goal]):
        return say(f"{key}.completes", goal=goal, **figures)
    return say(f"{key}.leaves", goal=goal, cards=names(missing(hand, _COSTS[goal])), **figures)


def _decline(state: State, player: Player) -> Message:
    proposer, asked = state.players[state.proposer], state.offer_take
    if lacking := missing(player.hand, asked):
        return say("decline.lacks", cards=names(lacking))
    if is_near_the_win(state, proposer):
        points = shown_points(state, proposer)
        return say("decline.feeds", seat=proposer.seat, points=points)
    if could_pave_the_lead(state, proposer, asked):
        needed = proposer.route + prospects.route_gap(state, proposer)
        return say("decline.route", seat=proposer.seat, length=proposer.route, needed=needed)
    after = player.hand - asked + state.offer_give
    for goal in _goals(state, player, player.hand)[:2]:
        if _lacks(after, goal) > _lacks(player.hand, goal):
            return say("decline.needs", goal=goal, cards=names(asked))
    return say("decline", seat=proposer.seat)
