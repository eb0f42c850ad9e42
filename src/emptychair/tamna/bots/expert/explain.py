"""Why a move is good, in words that suit both a bot's reason and a hint."""

# Not compiled: it runs once for each move that is shown.

from emptychair.core.reason import StatedReason
from emptychair.core.words import Figure, Message
from emptychair.tamna.bots.expert import prospects
from emptychair.tamna.bots.expert.offer_history import is_near_the_win
from emptychair.tamna.bots.expert.paying import shortfall
from emptychair.tamna.bots.expert.planner import apply_without_chance, paid_for
from emptychair.tamna.bots.expert.plans import Plan, Trade
from emptychair.tamna.bots.expert.rollout_policy import blocked_pips
from emptychair.tamna.bots.expert.trading import after_trade
from emptychair.tamna.bots.expert.weights import POLICY_WEIGHTS
from emptychair.tamna.engine import moves
from emptychair.tamna.engine.bits import bit, listed
from emptychair.tamna.engine.board import ANY_RESOURCE
from emptychair.tamna.engine.cards import (
    CARD_COST,
    CITY_COST,
    FULL_BANK,
    GENERAL_CARD,
    NONE,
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
from emptychair.tamna.engine.geometry import CORNER_TILES, any_edge
from emptychair.tamna.engine.moves import WORDS, detail_of, first_of, kind_of, second_of
from emptychair.tamna.engine.player import Player
from emptychair.tamna.engine.route import route_with
from emptychair.tamna.engine.state import State

_GOALS = {moves.CITY: "city", moves.SETTLE: "settlement", moves.BUY: "card", moves.ROAD: "road"}
_FAIR_PIPS = 6  # below this, a road in the race for Longest Route is explained by that race
# A decline or an end of turn reads as a playbook's does.
_SHARED = {moves.DECLINE: "tamna.why.decline", moves.END: "tamna.why.end"}


def reason(state: State, seat: int, plan: Plan) -> StatedReason:
    """Return a public part that depends on the move and on public facts alone, and the rest."""
    code = plan.move().code
    public = _from_the_board(state, state.players[seat], code) or Message(
        _SHARED.get(code, f"expert.public.{WORDS[kind_of(code)]}")
    )
    return StatedReason(public, advice(state, seat, plan))


def advice(state: State, seat: int, plan: Plan) -> Message:
    """Return the whole reason for a plan's first move, from what its seat knows."""
    player = state.players[seat]
    if plan.trade is not None:
        return _offer(state, player, plan, plan.trade)
    code = plan.steps[0]
    if plan.wins:
        return _say("wins" if plan.steps == [code] and code != moves.ACCEPT else "wins_this_turn")
    return _from_the_board(state, player, code) or _from_the_hand(state, player, plan, code)


def _say(key: str, **figures: Figure) -> Message:
    return Message(f"expert.why.{key}", **figures)


# Reasons that anyone at the table could work out.


def _from_the_board(state: State, player: Player, code: int) -> Message | None:
    match kind_of(code):
        case moves.SETTLE:
            return _settlement(state, player, detail_of(code))
        case moves.CITY:
            figures = _yield(state, detail_of(code))
            return _say("city", **figures) if figures["pips"] else _say("point")
        case moves.ROAD:
            return _road(state, player, detail_of(code))
        case moves.DOKKAEBI:
            return _dokkaebi(state, player, first_of(code), second_of(code))
        case moves.GENERAL:
            return _general(state, player)
    return None


def _yield(state: State, corner: int) -> dict[str, Figure]:
    board = state.board
    tiles = [tile for tile in listed(CORNER_TILES[corner]) if board.pips[tile]]
    tiles.sort(key=lambda tile: (board.resources[tile], board.numbers[tile]))
    return {
        "resources": [RESOURCES[board.resources[tile]] for tile in tiles],
        "numbers": [board.numbers[tile] for tile in tiles],
        "pips": size(board.corner_pips[corner]),
    }


def _settlement(state: State, player: Player, corner: int) -> Message:
    figures = _yield(state, corner)
    naru = state.board.naru_at[corner]
    if naru == ANY_RESOURCE:
        return _say("settle.any_naru", **figures)
    if naru != NONE:
        return _say("settle.naru", naru=RESOURCES[naru], **figures)
    if not figures["pips"]:
        return _say("point")
    made = set(names(player.production))
    new = [
        name for name in dict.fromkeys(names(state.board.corner_pips[corner])) if name not in made
    ]
    return _say("settle.new", new=new, **figures) if new and made else _say("settle", **figures)


def _road(state: State, player: Player, edge: int) -> Message:
    length = route_with(player, edge, state.occupied & ~player.buildings())
    gap = prospects.route_gap(state, player)
    if 0 < gap <= length - player.route:
        return _say("road.takes", length=length)
    key, corner = _corner_ahead(state, player, edge)
    lengthens = length > player.route and state.turn > 0
    if corner != NONE:
        figures = _yield(state, corner)
        poor = key == "toward" or size(state.board.corner_pips[corner]) < _FAIR_PIPS
        if not (lengthens and gap <= 2 and poor):
            return _say(f"road.{key}", **figures)
    if not lengthens:
        return _say("road.room")
    if gap == 0:
        return _say("road.defends", length=length, rival=prospects.rival_route(state, player))
    return _say("road.lengthens", length=length, needed=player.route + gap)


def _corner_ahead(state: State, player: Player, edge: int) -> tuple[str, int]:
    """Return the open corner that a road `opens` or leads `toward`, or `NONE`."""
    end = prospects.far_end(player, edge)
    if end == NONE:
        return "toward", NONE
    if state.open_corners & bit(end):
        return "opens", end
    beyond = prospects.one_road_beyond(state, bit(end)) & state.open_corners & ~player.road_ends
    return "toward", prospects.best_corner(POLICY_WEIGHTS, state, player, beyond)[0]


def _dokkaebi(state: State, thief: Player, tile: int, victim: int) -> Message:
    rivals = [player for player in state.players if player is not thief and player.claim(tile)]
    pips = state.board.pips[tile] * sum(player.claim(tile) for player in rivals)
    theft: dict[str, Figure] = {}
    if victim != NONE:
        robbed = state.players[victim]
        theft = {"victim": victim, "points": robbed.open_points, "cards": size(robbed.hand)}
    if not pips:
        return _say("dokkaebi.robs" if theft else "dokkaebi.idle", **theft)
    return _say(
        "dokkaebi" if theft else "dokkaebi.blocks",
        pips=pips,
        number=state.board.numbers[tile],
        resource=RESOURCES[state.board.resources[tile]],
        seats=[player.seat for player in rivals],
        **theft,
    )


def _general(state: State, player: Player) -> Message:
    gap = prospects.force_gap(state, player)
    if gap == 1:
        return _say("general.takes")
    if pips := blocked_pips(state, player):
        return _say("general.frees", pips=pips)
    return _say("general.counts", more=gap - 1) if gap else _say("general.defends")


# Reasons that would give a hand away.


def _from_the_hand(state: State, player: Player, plan: Plan, code: int) -> Message:
    hand = player.hand
    match kind_of(code):
        case moves.ROLL:
            return _say("roll.keeps" if state.can_play(GENERAL_CARD) else "roll")
        case moves.END:
            return _end(state, player)
        case moves.BUY:
            return _buy(state, player)
        case moves.BANK:
            give = one(first_of(code)) * count(player.rates, first_of(code))
            return _planned("bank", state, plan, give, one(second_of(code)))
        case moves.PLENTY:
            return _planned("plenty", state, plan, 0, moves.plenty_cards(code))
        case moves.MONOPOLY:
            cards = count(FULL_BANK - state.bank - hand, detail_of(code))
            return _say("monopoly", count=cards, resource=RESOURCES[detail_of(code)])
        case moves.ROADS:
            settles = any(kind_of(step) == moves.SETTLE for step in plan.steps)
            return _say("roads.settles" if settles else "roads")
        case moves.DISCARD:
            return _discard(state, player, hand - detail_of(code))
        case moves.ACCEPT:
            return _exchange("trade", state, player, state.offer_take, state.offer_give)
        case moves.DECLINE:
            return _decline(state, player)
    return _say("withdraw")


def _goals(state: State, player: Player, hand: int) -> list[tuple[str, int]]:
    """Return what has a place and its cost, nearest first. A point counts two cards nearer."""
    goals = [
        ("city", CITY_COST, 2, bool(state.city_sites(player))),
        ("settlement", SETTLEMENT_COST, 2, bool(state.settlement_sites(player))),
        ("card", CARD_COST, 0, bool(state.deck)),
        ("road", ROAD_COST, 0, any_edge(state.road_sites(player))),
    ]
    goals.sort(key=lambda goal: shortfall(hand, player.rates, goal[1]) - goal[2])
    return [(name, cost) for name, cost, _, placeable in goals if placeable]


def _end(state: State, player: Player) -> Message:
    hand = player.hand
    goals = _goals(state, player, hand)
    payable = [goal for goal, cost in goals if covers(hand, cost)]
    for goal, cost in goals:
        if lacking := names(missing(hand, cost)):
            if size(hand) > state.options.discard_limit:
                return _say("end.risks", goal=goal, cards=lacking, count=size(hand))
            if payable:
                return _say("end.passes", goal=goal, cards=lacking, passed=payable[0])
            return _say("end.saves", goal=goal, cards=lacking)
    return _say("end")


def _discard(state: State, player: Player, kept: int) -> Message:
    for goal, cost in _goals(state, player, kept):
        if missing(kept, cost) != cost:
            key = "discard.covers" if covers(kept, cost) else "discard.toward"
            return _say(key, kept=names(kept), goal=goal)
    return _say("discard", kept=names(kept))


def _buy(state: State, player: Player) -> Message:
    if prospects.points_needed(state, player) == 1:
        return _say("buy.point")
    more = prospects.force_gap(state, player) - count(player.cards, GENERAL_CARD)
    if 0 < more <= 2:
        return _say("buy.force", more=more)
    return _say("buy.spends" if size(player.hand) > state.options.discard_limit else "buy")


def _planned(key: str, state: State, plan: Plan, give: int, take: int) -> Message:
    """Explain a plan's first move, which gets `take` for `give`."""
    after = state.copy()
    apply_without_chance(after, plan.steps[0])
    return _exchange(key, state, state.active, give, take, paid_for(after, take, plan.steps[1:]))


def _offer(state: State, player: Player, plan: Plan, trade: Trade) -> Message:
    if plan.wins:
        return _say("trade.wins", give=names(trade.give), take=names(trade.take))
    purchase = paid_for(after_trade(state, trade), trade.take, plan.steps) if plan.steps else NONE
    return _exchange("trade", state, player, trade.give, trade.take, purchase)


def _exchange(
    key: str, state: State, player: Player, give: int, take: int, purchase: int = NONE
) -> Message:
    """Explain getting `take` for `give` by what it pays for, now or later."""
    figures: dict[str, Figure] = {"give": names(give), "take": names(take)}
    if purchase != NONE:
        return _say(f"{key}.pays", goal=_GOALS[purchase], **figures)
    before, after = player.hand, player.hand - give + take
    if key == "bank" and size(after) <= state.options.discard_limit < size(before):
        return _say("bank.trims", count=size(after), **figures)
    for goal, cost in _goals(state, player, after)[:2]:
        if size(missing(after, cost)) < size(missing(before, cost)):
            how = "completes" if covers(after, cost) else "nears"
            return _say(f"{key}.{how}", goal=goal, **figures)
    return _say(key, **figures)


def _decline(state: State, player: Player) -> Message:
    proposer = state.players[state.proposer]
    if lacking := missing(player.hand, state.offer_take):
        return _say("decline.lacks", cards=names(lacking))
    if is_near_the_win(state, proposer):
        return _say("decline.feeds", seat=proposer.seat, points=proposer.open_points)
    after = player.hand - state.offer_take + state.offer_give
    for goal, cost in _goals(state, player, player.hand)[:1]:
        if size(missing(after, cost)) > size(missing(player.hand, cost)):
            return _say("decline.needs", goal=goal, cards=names(state.offer_take))
    return _say("decline", seat=proposer.seat)
