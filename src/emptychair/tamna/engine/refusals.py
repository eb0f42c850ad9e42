"""Words for why a move or a forced outcome was refused. None tells another seat's secret."""

from typing import Final

from mypy_extensions import i64

from emptychair.core.errors import IllegalMoveError
from emptychair.core.options import excerpt
from emptychair.core.words import Message
from emptychair.tamna.engine import moves
from emptychair.tamna.engine.bits import bit, has, listed, lowest
from emptychair.tamna.engine.cards import (
    CARD_COST,
    CARDS,
    CITY_COST,
    GENERAL_CARD,
    MONOPOLY_CARD,
    NONE,
    PLENTY_CARD,
    POINT_CARD,
    RESOURCES,
    ROAD_COST,
    ROADS_CARD,
    SETTLEMENT_COST,
    Pile,
    count,
    covers,
    missing,
    names,
    one,
    only,
    share_a_kind,
    size,
)
from emptychair.tamna.engine.geometry import EDGE_ENDS, EDGE_NAMES, any_edge, has_edge
from emptychair.tamna.engine.moves import detail_of, first_of, kind_of, plenty_cards, second_of
from emptychair.tamna.engine.notation import ROLL_NAMES, TamnaMove
from emptychair.tamna.engine.options import OFFER_LIMIT
from emptychair.tamna.engine.player import Player
from emptychair.tamna.engine.state import (
    ANSWERING,
    DISCARDING,
    FREE_ROAD,
    MAIN,
    MOVING_DOKKAEBI,
    OPENING_ROAD,
    OPENING_SETTLEMENT,
    PHASES,
    ROLLING,
    State,
)

_PREFIX: Final = "tamna.refused."


def refusal(state: State, player: Player, move: TamnaMove) -> Message:
    """Return the first thing that is wrong with a move that `legal.py` has refused."""
    code = move.code
    kind = kind_of(code)
    untimely = why_not_now(state, player, kind)
    if untimely is not None:
        return untimely
    if kind == moves.ROAD:
        return _road(state, player, detail_of(code))
    if kind == moves.SETTLE:
        return _settlement(state, player, detail_of(code))
    if kind == moves.CITY:
        return _city(state, player, detail_of(code))
    if kind == moves.BUY:
        return why_not_build(state, player, kind)
    if kind == moves.BANK:
        return _bank_trade(state, player, first_of(code), second_of(code))
    if kind == moves.DOKKAEBI:
        return _dokkaebi(state, player, first_of(code), second_of(code))
    if kind == moves.DISCARD:
        if size(detail_of(code)) != player.owed:
            return Message(_PREFIX + "discard_size", count=player.owed)
        return _lack(player, detail_of(code))
    if kind == moves.GENERAL:
        return why_not_card(state, player, GENERAL_CARD)
    if kind == moves.PLENTY:
        return _plenty(state, player, plenty_cards(code))
    if kind == moves.MONOPOLY:
        return why_not_card(state, player, MONOPOLY_CARD)
    if kind == moves.ROADS:
        return why_not_card(state, player, ROADS_CARD)
    if kind == moves.OFFER:
        return _offer(state, player, move)
    return _lack(player, state.offer_take)  # only `accept` is left


def why_not_now(state: State, player: Player, kind: i64) -> Message | None:
    """Return what is wrong with the turn or the phase for a kind of move, if anything is."""
    if kind == moves.WITHDRAW:
        return None if player.seat == state.proposer else _no("no_own_offer")
    if not has(state.movers(), player.seat):
        return Message(_PREFIX + "not_to_move", seats=listed(state.movers()))
    if _fits(kind, state.phase):
        return None
    if state.phase == MAIN:
        return _no("main." + moves.WORDS[kind])
    return _no("phase." + PHASES[state.phase])


def _fits(kind: i64, phase: i64) -> bool:
    if kind == moves.ROLL:
        return phase == ROLLING
    if kind in (moves.END, moves.CITY, moves.BUY, moves.BANK):
        return phase == MAIN
    if kind == moves.ROAD:
        return phase in (MAIN, OPENING_ROAD, FREE_ROAD)
    if kind == moves.SETTLE:
        return phase in (MAIN, OPENING_SETTLEMENT)
    if kind == moves.DOKKAEBI:
        return phase == MOVING_DOKKAEBI
    if kind == moves.DISCARD:
        return phase == DISCARDING
    if kind == moves.OFFER:
        return phase in (MAIN, ANSWERING)
    if kind in (moves.ACCEPT, moves.DECLINE):
        return phase == ANSWERING
    return phase in (MAIN, ROLLING)


def why_not_card(state: State, player: Player, card: i64) -> Message:
    """Return why the active player cannot play a card, in a phase that allows cards."""
    if count(player.cards, card) == 0:
        return Message(_PREFIX + "no_card", card=CARDS[card])
    if card == POINT_CARD:
        return _no("point_card")
    if state.card_played:
        return _no("second_card")
    if count(player.cards - player.fresh, card) == 0:
        return _no("fresh_card")
    return _no("bank_empty" if card == PLENTY_CARD else "no_free_road")


def why_not_build(state: State, player: Player, kind: i64) -> Message:
    """Return why a player has no legal road, settlement, city or purchase, in a phase for it."""
    if kind == moves.BUY:
        return _lack(player, CARD_COST) if state.deck else _no("deck_empty")
    if kind == moves.ROAD:
        piece, cost, left = "road", ROAD_COST, player.roads_left
        has_site = any_edge(state.road_sites(player))
    elif kind == moves.SETTLE:
        piece, cost, left = "settlement", SETTLEMENT_COST, player.settlements_left
        has_site = state.settlement_sites(player) != 0
    else:
        piece, cost, left = "city", CITY_COST, player.cities_left
        has_site = state.city_sites(player) != 0
    if left == 0:
        return _no("no_piece." + piece)
    return _lack(player, cost) if has_site else _no("no_site." + piece)


def _no(cause: str) -> Message:
    return Message(_PREFIX + cause)


def _lack(player: Player, cards: Pile) -> Message:
    return Message(_PREFIX + "missing", cards=names(missing(player.hand, cards)))


def _bank_lack(state: State, cards: Pile) -> Message:
    return Message(_PREFIX + "bank_lacks", cards=names(missing(state.bank, cards)))


def _bank_trade(state: State, player: Player, give: i64, take: i64) -> Message:
    price = only(player.rates, give)
    return _bank_lack(state, one(take)) if covers(player.hand, price) else _lack(player, price)


def _road(state: State, player: Player, edge: i64) -> Message:
    if has_edge(state.road_sites(player), edge):
        return _lack(player, ROAD_COST)
    if not has_edge(state.free_edges, edge):
        cause = "edge_taken"
    elif state.phase == OPENING_ROAD:
        cause = "opening_road"
    elif player.roads_left == 0:
        cause = "no_piece.road"
    else:
        cause = "road_blocked" if player.road_ends & EDGE_ENDS[edge] else "road_apart"
    return Message(_PREFIX + cause, edge=EDGE_NAMES[edge])


def _settlement(state: State, player: Player, corner: i64) -> Message:
    if has(state.settlement_sites(player), corner):
        return _lack(player, SETTLEMENT_COST)
    if has(state.occupied, corner):
        cause = "corner_taken"
    elif not has(state.open_corners, corner):
        cause = "too_close"
    else:
        cause = "settlement_apart" if player.settlements_left else "no_piece.settlement"
    return Message(_PREFIX + cause, corner=corner)


def _city(state: State, player: Player, corner: i64) -> Message:
    if has(state.city_sites(player), corner):
        return _lack(player, CITY_COST)
    cause = "no_settlement" if player.cities_left else "no_piece.city"
    return Message(_PREFIX + cause, corner=corner)


def _dokkaebi(state: State, player: Player, tile: i64, victim: i64) -> Message:
    if tile == state.dokkaebi:
        return _no("same_tile")
    spared = state.spared(player) & state.residents(tile)
    if not has(state.dokkaebi_sites(player), tile):
        return Message(_PREFIX + "spared_tile", seat=lowest(spared))
    if victim != NONE and has(spared, victim):
        return Message(_PREFIX + "spared", seat=victim)
    if victim == NONE:
        return Message(_PREFIX + "name_victim", seats=listed(state.victims(player, tile)))
    return Message(_PREFIX + "victim", seat=victim)


def _plenty(state: State, player: Player, cards: Pile) -> Message:
    if not state.can_play(PLENTY_CARD):
        return why_not_card(state, player, PLENTY_CARD)
    too_few = size(cards) < min(size(state.bank), 2)
    return _no("plenty_size") if too_few else _bank_lack(state, cards)


def _offer(state: State, player: Player, move: TamnaMove) -> Message:
    if not state.options.offers:
        return _no("offers_off")
    if player.offers >= OFFER_LIMIT:
        return Message(_PREFIX + "offer_limit", limit=OFFER_LIMIT)
    if not move.offer_give or not move.offer_take:
        return _no("offer_empty")
    if share_a_kind(move.offer_give, move.offer_take):
        return _no("offer_same")
    if has(move.offer_to, player.seat):
        return _no("offer_self")
    if move.offer_to >> state.seats:
        absent = lowest(move.offer_to >> state.seats) + state.seats
        return Message("error.seat", seat=absent, last=state.seats - 1)
    if state.phase == ANSWERING and move.offer_to & ~bit(state.proposer):
        return Message(_PREFIX + "counter_to", seat=state.proposer)
    return _lack(player, move.offer_give)


def forced_outcome(state: State, move: TamnaMove, text: str) -> i64:
    """Read an outcome that is possible for a legal move, or raise `IllegalMoveError`."""
    kind = kind_of(move.code)
    if kind == moves.ROLL:
        if text not in ROLL_NAMES:
            raise IllegalMoveError(Message(_PREFIX + "dice", outcome=excerpt(text)))
        if not has(state.rolls_left, ROLL_NAMES.index(text)):
            raise IllegalMoveError(Message(_PREFIX + "dice_drawn", outcome=text))
        return ROLL_NAMES.index(text)
    if kind == moves.BUY:
        return _forced_card(state.deck, CARDS, text, "not_in_deck")
    victim = move.victim
    if victim is None:
        raise IllegalMoveError(Message("error.no_chance", move=str(move)))
    return _forced_card(state.players[victim].hand, RESOURCES, text, "not_in_hand")


def _forced_card(pile: Pile, kinds: tuple[str, ...], text: str, cause: str) -> i64:
    if text not in kinds or count(pile, kinds.index(text)) == 0:
        raise IllegalMoveError(Message(_PREFIX + cause, outcome=excerpt(text)))
    return kinds.index(text)
