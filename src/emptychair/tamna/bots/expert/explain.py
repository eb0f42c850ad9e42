"""Why a move is good, in words that suit both a bot's reason and a hint."""

# Not compiled: it runs once for each move that is shown.

from emptychair.core.reason import StatedReason
from emptychair.core.words import Figure, Message
from emptychair.tamna.bots.expert import prospects
from emptychair.tamna.bots.expert.lines import Deal, Line
from emptychair.tamna.bots.expert.manners import is_near_the_win
from emptychair.tamna.bots.expert.paying import shortfall
from emptychair.tamna.bots.expert.planner import imagine, paid_for
from emptychair.tamna.bots.expert.script import blocked_pips
from emptychair.tamna.bots.expert.trading import after_deal
from emptychair.tamna.bots.expert.weights import STYLE
from emptychair.tamna.engine import moves as codes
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
from emptychair.tamna.engine.options import HAND_LIMIT
from emptychair.tamna.engine.player import Player
from emptychair.tamna.engine.route import route_with
from emptychair.tamna.engine.state import State

_GOALS = {codes.CITY: "city", codes.SETTLE: "settlement", codes.BUY: "card", codes.ROAD: "road"}
_FAIR_PIPS = 6  # below this, a road in the race for Longest Route is told of as such
# A decline or an end of turn reads as a playbook's does.
_SHARED = {codes.DECLINE: "tamna.why.decline", codes.END: "tamna.why.end"}


def reason(world: State, seat: int, line: Line) -> StatedReason:
    """Return a public part that depends on the move and on public facts alone, and the rest."""
    code = line.move().code
    public = _from_the_board(world, world.players[seat], code) or Message(
        _SHARED.get(code, f"expert.public.{WORDS[kind_of(code)]}")
    )
    return StatedReason(public, advice(world, seat, line))


def advice(world: State, seat: int, line: Line) -> Message:
    """Return the whole reason for a line's first move, from what its seat knows."""
    player = world.players[seat]
    if line.deal is not None:
        return _offer(world, player, line, line.deal)
    code = line.steps[0]
    if line.wins:
        return _say("wins" if line.steps == [code] and code != codes.ACCEPT else "wins_this_turn")
    return _from_the_board(world, player, code) or _from_the_hand(world, player, line, code)


def _say(key: str, **figures: Figure) -> Message:
    return Message(f"expert.why.{key}", **figures)


# Reasons that anyone at the table could work out.


def _from_the_board(world: State, player: Player, code: int) -> Message | None:
    match kind_of(code):
        case codes.SETTLE:
            return _settlement(world, player, detail_of(code))
        case codes.CITY:
            figures = _yield(world, detail_of(code))
            return _say("city", **figures) if figures["pips"] else _say("point")
        case codes.ROAD:
            return _road(world, player, detail_of(code))
        case codes.DOKKAEBI:
            return _dokkaebi(world, player, first_of(code), second_of(code))
        case codes.GENERAL:
            return _general(world, player)
    return None


def _yield(world: State, corner: int) -> dict[str, Figure]:
    board = world.board
    tiles = [tile for tile in listed(CORNER_TILES[corner]) if board.pips[tile]]
    tiles.sort(key=lambda tile: (board.resources[tile], board.numbers[tile]))
    return {
        "resources": [RESOURCES[board.resources[tile]] for tile in tiles],
        "numbers": [board.numbers[tile] for tile in tiles],
        "pips": size(board.corner_pips[corner]),
    }


def _settlement(world: State, player: Player, corner: int) -> Message:
    figures = _yield(world, corner)
    naru = world.board.naru_at[corner]
    if naru == ANY_RESOURCE:
        return _say("settle.any_naru", **figures)
    if naru != NONE:
        return _say("settle.naru", naru=RESOURCES[naru], **figures)
    if not figures["pips"]:
        return _say("point")
    made = set(names(player.production))
    new = [
        name for name in dict.fromkeys(names(world.board.corner_pips[corner])) if name not in made
    ]
    return _say("settle.new", new=new, **figures) if new and made else _say("settle", **figures)


def _road(world: State, player: Player, edge: int) -> Message:
    length = route_with(player, edge, world.occupied & ~player.buildings())
    gap = prospects.route_gap(world, player)
    if 0 < gap <= length - player.route:
        return _say("road.takes", length=length)
    key, corner = _corner_ahead(world, player, edge)
    lengthens = length > player.route and world.turn > 0
    if corner != NONE:
        figures = _yield(world, corner)
        poor = key == "toward" or size(world.board.corner_pips[corner]) < _FAIR_PIPS
        if not (lengthens and gap <= 2 and poor):
            return _say(f"road.{key}", **figures)
    if not lengthens:
        return _say("road.room")
    if gap == 0:
        return _say("road.defends", length=length, rival=prospects.rival_route(world, player))
    return _say("road.lengthens", length=length, needed=player.route + gap)


def _corner_ahead(world: State, player: Player, edge: int) -> tuple[str, int]:
    """Return the open corner that a road `opens` or leads `toward`, or `NONE`."""
    end = prospects.far_end(player, edge)
    if end == NONE:
        return "toward", NONE
    if world.open_corners & bit(end):
        return "opens", end
    beyond = prospects.one_road_beyond(world, bit(end)) & world.open_corners & ~player.road_ends
    return "toward", prospects.best_corner(STYLE, world, player, beyond)[0]


def _dokkaebi(world: State, thief: Player, tile: int, victim: int) -> Message:
    rivals = [player for player in world.players if player is not thief and player.claim(tile)]
    pips = world.board.pips[tile] * sum(player.claim(tile) for player in rivals)
    theft: dict[str, Figure] = {}
    if victim != NONE:
        robbed = world.players[victim]
        theft = {"victim": victim, "points": robbed.open_points, "cards": size(robbed.hand)}
    if not pips:
        return _say("dokkaebi.robs" if theft else "dokkaebi.idle", **theft)
    return _say(
        "dokkaebi" if theft else "dokkaebi.blocks",
        pips=pips,
        number=world.board.numbers[tile],
        resource=RESOURCES[world.board.resources[tile]],
        seats=[player.seat for player in rivals],
        **theft,
    )


def _general(world: State, player: Player) -> Message:
    gap = prospects.force_gap(world, player)
    if gap == 1:
        return _say("general.takes")
    if pips := blocked_pips(world, player):
        return _say("general.frees", pips=pips)
    return _say("general.counts", more=gap - 1) if gap else _say("general.defends")


# Reasons that would give a hand away.


def _from_the_hand(world: State, player: Player, line: Line, code: int) -> Message:
    hand = player.hand
    match kind_of(code):
        case codes.ROLL:
            return _say("roll.keeps" if world.can_play(GENERAL_CARD) else "roll")
        case codes.END:
            return _end(world, player)
        case codes.BUY:
            return _buy(world, player)
        case codes.BANK:
            give = one(first_of(code)) * count(player.rates, first_of(code))
            return _planned("bank", world, line, give, one(second_of(code)))
        case codes.PLENTY:
            return _planned("plenty", world, line, 0, codes.plenty_cards(code))
        case codes.MONOPOLY:
            cards = count(FULL_BANK - world.bank - hand, detail_of(code))
            return _say("monopoly", count=cards, resource=RESOURCES[detail_of(code)])
        case codes.ROADS:
            settles = any(kind_of(step) == codes.SETTLE for step in line.steps)
            return _say("roads.settles" if settles else "roads")
        case codes.DISCARD:
            return _discard(world, player, hand - detail_of(code))
        case codes.ACCEPT:
            return _exchange("trade", world, player, world.offer_take, world.offer_give)
        case codes.DECLINE:
            return _decline(world, player)
    return _say("withdraw")


def _goals(world: State, player: Player, hand: int) -> list[tuple[str, int]]:
    """Return what has a place and its cost, nearest first. A point counts two cards nearer."""
    goals = [
        ("city", CITY_COST, 2, bool(world.city_sites(player))),
        ("settlement", SETTLEMENT_COST, 2, bool(world.settlement_sites(player))),
        ("card", CARD_COST, 0, bool(world.deck)),
        ("road", ROAD_COST, 0, any_edge(world.road_sites(player))),
    ]
    goals.sort(key=lambda goal: shortfall(hand, player.rates, goal[1]) - goal[2])
    return [(name, cost) for name, cost, _, placeable in goals if placeable]


def _end(world: State, player: Player) -> Message:
    hand = player.hand
    goals = _goals(world, player, hand)
    payable = [goal for goal, cost in goals if covers(hand, cost)]
    for goal, cost in goals:
        if lacking := names(missing(hand, cost)):
            if size(hand) > HAND_LIMIT:
                return _say("end.risks", goal=goal, cards=lacking, count=size(hand))
            if payable:
                return _say("end.passes", goal=goal, cards=lacking, passed=payable[0])
            return _say("end.saves", goal=goal, cards=lacking)
    return _say("end")


def _discard(world: State, player: Player, kept: int) -> Message:
    for goal, cost in _goals(world, player, kept):
        if missing(kept, cost) != cost:
            key = "discard.covers" if covers(kept, cost) else "discard.toward"
            return _say(key, kept=names(kept), goal=goal)
    return _say("discard", kept=names(kept))


def _buy(world: State, player: Player) -> Message:
    if prospects.points_needed(world, player) == 1:
        return _say("buy.point")
    more = prospects.force_gap(world, player) - count(player.cards, GENERAL_CARD)
    if 0 < more <= 2:
        return _say("buy.force", more=more)
    return _say("buy.spends" if size(player.hand) > HAND_LIMIT else "buy")


def _planned(key: str, world: State, line: Line, give: int, take: int) -> Message:
    """Explain a line's first move, which gets `take` for `give`."""
    state = world.copy()
    imagine(state, line.steps[0])
    return _exchange(key, world, world.active, give, take, paid_for(state, take, line.steps[1:]))


def _offer(world: State, player: Player, line: Line, deal: Deal) -> Message:
    if line.wins:
        return _say("trade.wins", give=names(deal.give), take=names(deal.take))
    purchase = paid_for(after_deal(world, deal), deal.take, line.steps) if line.steps else NONE
    return _exchange("trade", world, player, deal.give, deal.take, purchase)


def _exchange(
    key: str, world: State, player: Player, give: int, take: int, purchase: int = NONE
) -> Message:
    """Explain getting `take` for `give` by what it pays for, now or later."""
    figures: dict[str, Figure] = {"give": names(give), "take": names(take)}
    if purchase != NONE:
        return _say(f"{key}.pays", goal=_GOALS[purchase], **figures)
    before, after = player.hand, player.hand - give + take
    if key == "bank" and size(after) <= HAND_LIMIT < size(before):
        return _say("bank.trims", count=size(after), **figures)
    for goal, cost in _goals(world, player, after)[:2]:
        if size(missing(after, cost)) < size(missing(before, cost)):
            how = "completes" if covers(after, cost) else "nears"
            return _say(f"{key}.{how}", goal=goal, **figures)
    return _say(key, **figures)


def _decline(world: State, player: Player) -> Message:
    proposer = world.players[world.proposer]
    if lacking := missing(player.hand, world.offer_take):
        return _say("decline.lacks", cards=names(lacking))
    if is_near_the_win(world, proposer):
        return _say("decline.feeds", seat=proposer.seat, points=proposer.open_points)
    after = player.hand - world.offer_take + world.offer_give
    for goal, cost in _goals(world, player, player.hand)[:1]:
        if size(missing(after, cost)) > size(missing(player.hand, cost)):
            return _say("decline.needs", goal=goal, cards=names(world.offer_take))
    return _say("decline", seat=proposer.seat)
