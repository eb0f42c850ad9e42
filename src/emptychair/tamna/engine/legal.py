"""What is legal. Only this module decides, and `refusals.py` explains what it refuses."""

from typing import Final, final

from librt.vecs import extend, vec
from mypy_extensions import i64, mypyc_attr

from emptychair.core.chance import Chance
from emptychair.tamna.engine import moves
from emptychair.tamna.engine.bits import bit, has, lowest, rest, set_of
from emptychair.tamna.engine.cards import (
    CARD_COST,
    CITY_COST,
    GENERAL_CARD,
    KINDS,
    MONOPOLY_CARD,
    NONE,
    PLENTY_CARD,
    ROAD_COST,
    ROADS_CARD,
    SETTLEMENT_COST,
    Pile,
    count,
    covers,
    covers_any,
    one,
    share_a_kind,
    size,
)
from emptychair.tamna.engine.geometry import TILES, Edges, any_edge, first_edge, later_edges
from emptychair.tamna.engine.moves import (
    apply,
    code_of,
    detail_of,
    draw_outcome,
    first_of,
    kind_of,
    pair_code,
    plenty_code,
)
from emptychair.tamna.engine.notation import TamnaMove
from emptychair.tamna.engine.options import OFFER_LIMIT
from emptychair.tamna.engine.player import Player
from emptychair.tamna.engine.state import (
    ANSWERING,
    DISCARDING,
    MAIN,
    MOVING_DOKKAEBI,
    OPENING_SETTLEMENT,
    OVER,
    ROLLING,
    State,
)

_ROOM: Final[i64] = 192  # more than a position can have, but for discards

_EVERY: Final[i64] = -1  # the set of all kinds of move, or of all tiles
_NO_CODES: Final = vec[i64]([0] * _ROOM)

# Sets of kinds of move.
_BUILDS: Final[i64] = set_of([moves.ROAD, moves.SETTLE, moves.CITY, moves.BUY])
_CARD_PLAYS: Final[i64] = set_of([moves.GENERAL, moves.PLENTY, moves.MONOPOLY, moves.ROADS])


@final
@mypyc_attr(acyclic=True)
class MoveList:
    """A reusable buffer: after `fill`, the first `length` of `codes` are the legal moves."""

    def __init__(self) -> None:
        self.codes = _NO_CODES[:]
        self.length: i64 = 0
        self.seat: i64 = NONE  # whose moves these are. Whoever then makes a move sets it to `NONE`

    def fill(self, state: State, seat: i64) -> None:
        """List every legal move but the offers."""
        self._list(state, seat, _EVERY, _EVERY)
        self.seat = seat

    def allows(self, state: State, seat: i64, move: TamnaMove) -> bool:
        """Tell whether a move is legal. Most kinds are listed, and the move is looked up."""
        code = move.code
        if code in (moves.ROLL, moves.END):  # most moves are one of these, so skip the list
            phase = ROLLING if code == moves.ROLL else MAIN
            return state.phase == phase and seat == state.active.seat
        if code == moves.OFFER:
            player = state.players[seat]
            return may_offer(state, player) and _terms_are_legal(state, player, move)
        if kind_of(code) == moves.DISCARD:  # a large hand has thousands, too many to list
            player, cards = state.players[seat], detail_of(code)
            owes = state.phase == DISCARDING and has(state.waiting, seat)
            return owes and size(cards) == player.owed and covers(player.hand, cards)
        if self.seat == seat and self._holds(code):
            return True
        self.seat = NONE  # the list is about to lose that seat's moves
        tiles = bit(first_of(code)) if kind_of(code) == moves.DOKKAEBI else _EVERY
        self._list(state, seat, bit(kind_of(code)), tiles)
        return self._holds(code)

    def _holds(self, code: i64) -> bool:
        for place in range(self.length):  # noqa: SIM110 - a generator compiles to slower code
            if self.codes[place] == code:
                return True
        return False

    def _list(self, state: State, seat: i64, kinds: i64, tiles: i64) -> None:
        """List the legal moves of some `kinds`, and maybe others. The Dokkaebi keeps to `tiles`."""
        self.length = 0
        player = state.players[seat]
        phase = state.phase
        if not has(state.movers(), seat):
            if phase == ANSWERING and seat == state.proposer:
                self._add(moves.WITHDRAW)
        elif phase == MAIN:
            if kinds & _BUILDS:
                self._add_builds(state, player, kinds)
            if has(kinds, moves.BANK):
                self._add_bank_trades(state, player)
            if kinds & _CARD_PLAYS:
                self._add_cards(state, player)
            self._add(moves.END)
        elif phase == ROLLING:
            self._add(moves.ROLL)
            if kinds & _CARD_PLAYS:
                self._add_cards(state, player)
        elif phase == MOVING_DOKKAEBI:
            self._add_dokkaebi_moves(state, player, tiles)
        elif phase == DISCARDING:
            self._add_discards(0, player.owed, player.hand, 0)
        elif phase == ANSWERING:
            if covers(player.hand, state.offer_take):
                self._add(moves.ACCEPT)
            self._add(moves.DECLINE)
        elif phase == OPENING_SETTLEMENT:
            self._add_each(moves.SETTLE, state.open_corners)
        else:
            self._add_roads(state.road_sites(player))

    def _add(self, code: i64) -> None:
        self.codes[self.length] = code
        self.length += 1

    def _add_each(self, kind: i64, details: i64) -> None:
        while details:
            self._add(code_of(kind, lowest(details)))
            details = rest(details)

    def _add_roads(self, edges: Edges) -> None:
        while any_edge(edges):
            self._add(code_of(moves.ROAD, first_edge(edges)))
            edges = later_edges(edges)

    def _add_builds(self, state: State, player: Player, kinds: i64) -> None:
        hand = player.hand
        if has(kinds, moves.ROAD) and covers(hand, ROAD_COST):
            self._add_roads(state.road_sites(player))
        if covers(hand, SETTLEMENT_COST):
            self._add_each(moves.SETTLE, state.settlement_sites(player))
        if covers(hand, CITY_COST):
            self._add_each(moves.CITY, state.city_sites(player))
        if state.deck and covers(hand, CARD_COST):
            self._add(moves.BUY)

    def _add_bank_trades(self, state: State, player: Player) -> None:
        if not covers_any(player.hand, player.rates):
            return
        for give in range(KINDS):
            if count(player.hand, give) >= count(player.rates, give):
                for take in range(KINDS):
                    if take != give and count(state.bank, take):
                        self._add(pair_code(moves.BANK, give, take))

    def _add_cards(self, state: State, player: Player) -> None:
        if not player.cards:
            return
        if state.can_play(GENERAL_CARD):
            self._add(moves.GENERAL)
        if state.can_play(PLENTY_CARD):
            self._add_plenty(state.bank)
        if state.can_play(MONOPOLY_CARD):
            for resource in range(KINDS):
                self._add(code_of(moves.MONOPOLY, resource))
        if state.can_play(ROADS_CARD):
            self._add(moves.ROADS)

    def _add_plenty(self, bank: Pile) -> None:
        if size(bank) == 1:
            self._add(plenty_code(bank))
        for first in range(KINDS):
            for second in range(first, KINDS):
                if covers(bank, one(first) + one(second)):
                    self._add(pair_code(moves.PLENTY, first, second))

    def _add_dokkaebi_moves(self, state: State, thief: Player, tiles: i64) -> None:
        worth_robbing = state.worth_robbing(thief)
        sites = state.dokkaebi_sites(thief) & tiles
        for tile in range(TILES):
            if has(sites, tile):
                victims = state.residents(tile) & worth_robbing
                if not victims:
                    self._add(pair_code(moves.DOKKAEBI, tile, NONE))
                while victims:
                    self._add(pair_code(moves.DOKKAEBI, tile, lowest(victims)))
                    victims = rest(victims)

    def _add_discards(self, chosen: Pile, owed: i64, hand: Pile, kind: i64) -> None:
        """Add every way to give up `owed` more cards of a hand that has none before `kind`."""
        if owed == 0 or kind == KINDS - 1:
            if self.length == len(self.codes):
                self.codes = extend(self.codes[:], self.codes)
            self._add(code_of(moves.DISCARD, chosen + owed * one(kind)))
            return
        held = count(hand, kind)
        later = hand - held * one(kind)
        for taken in range(max(owed - size(later), 0), min(held, owed) + 1):
            self._add_discards(chosen + taken * one(kind), owed - taken, later, kind + 1)


def may_offer(state: State, player: Player) -> bool:
    """Tell whether a player could make an offer or a counter now, given legal terms."""
    return (
        state.options.offers
        and state.phase in (MAIN, ANSWERING)
        and has(state.movers(), player.seat)
        and player.offers < OFFER_LIMIT
    )


def _terms_are_legal(state: State, player: Player, offer: TamnaMove) -> bool:
    give, take = offer.offer_give, offer.offer_take
    others = bit(state.seats) - 1 - bit(player.seat)
    partners = bit(state.proposer) if state.phase == ANSWERING else others
    return (
        give != 0
        and take != 0
        and not share_a_kind(give, take)
        and offer.offer_to & ~partners == 0
        and covers(player.hand, give)
    )


def play_at_random(state: State, chance: Chance) -> i64:
    """Play uniformly random listed moves to the end, and return how many."""
    legal = MoveList()
    played: i64 = 0
    while state.phase != OVER:
        seat = lowest(state.waiting) if state.waiting else state.active.seat
        legal.fill(state, seat)
        code = legal.codes[chance.below(legal.length) if legal.length > 1 else i64(0)]
        apply(state, seat, code, draw_outcome(state, code, chance))
        played += 1
    return played
