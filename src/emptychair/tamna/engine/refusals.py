"""Why a move or a forced outcome is against the rules. No answer tells another seat's secret."""

from typing import Final

from mypy_extensions import i64

from emptychair.core.errors import IllegalMoveError
from emptychair.core.options import excerpt
from emptychair.core.words import Message
from emptychair.tamna.engine import moves as codes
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
from emptychair.tamna.engine.geometry import EDGE_ENDS, EDGE_NAMES, has_edge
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


def refusal(state: State, player: Player, move: TamnaMove) -> Message | None:
    """Return why a player cannot make a move in a game that goes on, or `None` if they can."""
    code = move.code
    kind = kind_of(code)
    untimely = why_not_now(state, player, kind)
    if untimely is not None or kind in (codes.ROLL, codes.END):
        return untimely
    if kind == codes.ROAD:
        return _road(state, player, detail_of(code))
    if kind == codes.SETTLE:
        return _settlement(state, player, detail_of(code))
    if kind == codes.CITY:
        return _city(state, player, detail_of(code))
    if kind == codes.BUY:
        return _lack(player, CARD_COST) if state.deck else _no("deck_empty")
    if kind == codes.BANK:
        price = only(player.rates, first_of(code))
        return _lack(player, price) or _bank_lack(state, one(second_of(code)))
    if kind == codes.DOKKAEBI:
        return _dokkaebi(state, player, first_of(code), second_of(code))
    if kind == codes.DISCARD:
        if size(detail_of(code)) != player.owed:
            return Message(_PREFIX + "discard_size", count=player.owed)
        return _lack(player, detail_of(code))
    if kind == codes.GENERAL:
        return why_not_card(state, player, GENERAL_CARD)
    if kind == codes.PLENTY:
        return why_not_card(state, player, PLENTY_CARD) or _plenty(state, plenty_cards(code))
    if kind == codes.MONOPOLY:
        return why_not_card(state, player, MONOPOLY_CARD)
    if kind == codes.ROADS:
        return why_not_card(state, player, ROADS_CARD)
    if kind == codes.OFFER:
        return why_not_offer(state, player) or _offer(state, player, move)
    return _lack(player, state.offer_take) if kind == codes.ACCEPT else None


def why_not_now(state: State, player: Player, kind: i64) -> Message | None:
    """Return why this is not the player's moment for a kind of move."""
    if kind == codes.WITHDRAW:
        return None if player.seat == state.proposer else _no("no_own_offer")
    if not has(state.movers(), player.seat):
        return Message(_PREFIX + "not_to_move", seats=listed(state.movers()))
    if _fits(kind, state.phase):
        return None
    if state.phase == MAIN:
        return _no("main." + codes.WORDS[kind])
    return _no("phase." + PHASES[state.phase])


def _fits(kind: i64, phase: i64) -> bool:
    if kind == codes.ROLL:
        return phase == ROLLING
    if kind in (codes.END, codes.CITY, codes.BUY, codes.BANK):
        return phase == MAIN
    if kind == codes.ROAD:
        return phase in (MAIN, OPENING_ROAD, FREE_ROAD)
    if kind == codes.SETTLE:
        return phase in (MAIN, OPENING_SETTLEMENT)
    if kind == codes.DOKKAEBI:
        return phase == MOVING_DOKKAEBI
    if kind == codes.DISCARD:
        return phase == DISCARDING
    if kind == codes.OFFER:
        return phase in (MAIN, ANSWERING)
    if kind in (codes.ACCEPT, codes.DECLINE):
        return phase == ANSWERING
    return phase in (MAIN, ROLLING)


def why_not_card(state: State, player: Player, card: i64) -> Message | None:
    """Return why the active player cannot play a card at a moment for cards."""
    if state.can_play(card):
        return None
    if count(player.cards, card) == 0:
        return Message(_PREFIX + "no_card", card=CARDS[card])
    if card == POINT_CARD:
        return _no("point_card")
    if state.card_played:
        return _no("second_card")
    if count(player.cards - player.fresh, card) == 0:
        return _no("fresh_card")
    return _no("bank_empty" if card == PLENTY_CARD else "no_free_road")


def why_not_offer(state: State, player: Player) -> Message | None:
    if not state.options.offers:
        return _no("offers_off")
    if player.offers >= OFFER_LIMIT:
        return Message(_PREFIX + "offer_limit", limit=OFFER_LIMIT)
    return None


def _no(cause: str) -> Message:
    return Message(_PREFIX + cause)


def _lack(player: Player, cards: Pile) -> Message | None:
    if covers(player.hand, cards):
        return None
    return Message(_PREFIX + "missing", cards=names(missing(player.hand, cards)))


def _bank_lack(state: State, cards: Pile) -> Message | None:
    if covers(state.bank, cards):
        return None
    return Message(_PREFIX + "bank_lacks", cards=names(missing(state.bank, cards)))


def _road(state: State, player: Player, edge: i64) -> Message | None:
    if has_edge(state.road_sites(player), edge):
        return _lack(player, ROAD_COST) if state.phase == MAIN else None
    if not has_edge(state.free_edges, edge):
        cause = "edge_taken"
    elif state.phase == OPENING_ROAD:
        cause = "opening_road"
    elif player.roads_left == 0:
        cause = "no_piece.road"
    else:
        cause = "road_blocked" if player.road_ends & EDGE_ENDS[edge] else "road_apart"
    return Message(_PREFIX + cause, edge=EDGE_NAMES[edge])


def _settlement(state: State, player: Player, corner: i64) -> Message | None:
    if has(state.settlement_sites(player), corner):
        return _lack(player, SETTLEMENT_COST) if state.phase == MAIN else None
    if has(state.occupied, corner):
        cause = "corner_taken"
    elif not has(state.open_corners, corner):
        cause = "too_close"
    else:
        cause = "settlement_apart" if player.settlements_left else "no_piece.settlement"
    return Message(_PREFIX + cause, corner=corner)


def _city(state: State, player: Player, corner: i64) -> Message | None:
    if has(state.city_sites(player), corner):
        return _lack(player, CITY_COST)
    cause = "no_settlement" if player.cities_left else "no_piece.city"
    return Message(_PREFIX + cause, corner=corner)


def _dokkaebi(state: State, player: Player, tile: i64, victim: i64) -> Message | None:
    if tile == state.dokkaebi:
        return _no("same_tile")
    victims = state.victims(player, tile)
    if victim == NONE:
        return Message(_PREFIX + "name_victim", seats=listed(victims)) if victims else None
    return None if has(victims, victim) else Message(_PREFIX + "victim", seat=victim)


def _plenty(state: State, cards: Pile) -> Message | None:
    return (
        _no("plenty_size") if size(cards) < min(size(state.bank), 2) else _bank_lack(state, cards)
    )


def _offer(state: State, player: Player, move: TamnaMove) -> Message | None:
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
    if kind == codes.ROLL:
        if text not in ROLL_NAMES:
            raise IllegalMoveError(Message(_PREFIX + "dice", outcome=excerpt(text)))
        if not has(state.rolls_left, ROLL_NAMES.index(text)):
            raise IllegalMoveError(Message(_PREFIX + "dice_drawn", outcome=text))
        return ROLL_NAMES.index(text)
    if kind == codes.BUY:
        return _forced_card(state.deck, CARDS, text, "not_in_deck")
    victim = move.victim
    if victim is None:
        raise IllegalMoveError(Message("error.no_chance", move=str(move)))
    return _forced_card(state.players[victim].hand, RESOURCES, text, "not_in_hand")


def _forced_card(pile: Pile, kinds: tuple[str, ...], text: str, cause: str) -> i64:
    if text not in kinds or count(pile, kinds.index(text)) == 0:
        raise IllegalMoveError(Message(_PREFIX + cause, outcome=excerpt(text)))
    return kinds.index(text)
