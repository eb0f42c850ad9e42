"""Listing the legal moves, and playing them at random."""

from typing import final

from librt.vecs import extend, vec
from mypy_extensions import i64

from emptychair.core.chance import Chance
from emptychair.tamna.engine import moves as codes
from emptychair.tamna.engine.bits import has, lowest, rest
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
    size,
)
from emptychair.tamna.engine.geometry import TILES, Edges, any_edge, first_edge, later_edges
from emptychair.tamna.engine.moves import apply, code_of, draw_outcome, pair_code, plenty_code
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


@final
class MoveList:
    """A reusable buffer: after `fill`, the first `length` of `codes` are the legal moves."""

    def __init__(self) -> None:
        self.codes = vec[i64]([0] * 64)
        self.length: i64 = 0

    def fill(self, state: State, seat: i64) -> None:
        self.length = 0
        player = state.players[seat]
        phase = state.phase
        if not has(state.movers(), seat):
            if phase == ANSWERING and seat == state.proposer:
                self._add(codes.WITHDRAW)
        elif phase == MAIN:
            self._add_builds(state, player)
            self._add_bank_trades(state, player)
            self._add_cards(state, player)
            self._add(codes.END)
        elif phase == ROLLING:
            self._add(codes.ROLL)
            self._add_cards(state, player)
        elif phase == MOVING_DOKKAEBI:
            self._add_dokkaebi_moves(state, player)
        elif phase == DISCARDING:
            self._add_discards(0, player.owed, player.hand, 0)
        elif phase == ANSWERING:
            if covers(player.hand, state.offer_take):
                self._add(codes.ACCEPT)
            self._add(codes.DECLINE)
        elif phase == OPENING_SETTLEMENT:
            self._add_each(codes.SETTLE, state.open_corners)
        else:
            self._add_roads(state.road_sites(player))

    def _add(self, code: i64) -> None:
        length = self.length
        if length == len(self.codes):
            self._grow()
        self.codes[length] = code
        self.length = length + 1

    def _grow(self) -> None:
        self.codes = extend(self.codes[:], self.codes)

    def _add_each(self, kind: i64, details: i64) -> None:
        while details:
            self._add(code_of(kind, lowest(details)))
            details = rest(details)

    def _add_roads(self, edges: Edges) -> None:
        while any_edge(edges):
            self._add(code_of(codes.ROAD, first_edge(edges)))
            edges = later_edges(edges)

    def _add_builds(self, state: State, player: Player) -> None:
        hand = player.hand
        if covers(hand, ROAD_COST):
            self._add_roads(state.road_sites(player))
        if covers(hand, SETTLEMENT_COST):
            self._add_each(codes.SETTLE, state.settlement_sites(player))
        if covers(hand, CITY_COST):
            self._add_each(codes.CITY, state.city_sites(player))
        if state.deck and covers(hand, CARD_COST):
            self._add(codes.BUY)

    def _add_bank_trades(self, state: State, player: Player) -> None:
        if not covers_any(player.hand, player.rates):
            return
        for give in range(KINDS):
            if count(player.hand, give) >= count(player.rates, give):
                for take in range(KINDS):
                    if take != give and count(state.bank, take):
                        self._add(pair_code(codes.BANK, give, take))

    def _add_cards(self, state: State, player: Player) -> None:
        if not player.cards:
            return
        if state.can_play(GENERAL_CARD):
            self._add(codes.GENERAL)
        if state.can_play(PLENTY_CARD):
            self._add_plenty(state.bank)
        if state.can_play(MONOPOLY_CARD):
            for resource in range(KINDS):
                self._add(code_of(codes.MONOPOLY, resource))
        if state.can_play(ROADS_CARD):
            self._add(codes.ROADS)

    def _add_plenty(self, bank: Pile) -> None:
        if size(bank) == 1:
            self._add(plenty_code(bank))
        for first in range(KINDS):
            for second in range(first, KINDS):
                if covers(bank, one(first) + one(second)):
                    self._add(pair_code(codes.PLENTY, first, second))

    def _add_dokkaebi_moves(self, state: State, thief: Player) -> None:
        worth_robbing = state.worth_robbing(thief)
        for tile in range(TILES):
            if tile != state.dokkaebi:
                victims = state.residents(tile) & worth_robbing
                if not victims:
                    self._add(pair_code(codes.DOKKAEBI, tile, NONE))
                while victims:
                    self._add(pair_code(codes.DOKKAEBI, tile, lowest(victims)))
                    victims = rest(victims)

    def _add_discards(self, chosen: Pile, owed: i64, hand: Pile, kind: i64) -> None:
        """Add every way to give up `owed` more cards of a hand that has none before `kind`."""
        if owed == 0 or kind == KINDS - 1:
            self._add(code_of(codes.DISCARD, chosen + owed * one(kind)))
            return
        held = count(hand, kind)
        later = hand - held * one(kind)
        for taken in range(max(owed - size(later), 0), min(held, owed) + 1):
            self._add_discards(chosen + taken * one(kind), owed - taken, later, kind + 1)


def play_at_random(state: State, chance: Chance) -> i64:
    """Play uniformly random listed moves to the end, and return how many."""
    moves = MoveList()
    played: i64 = 0
    while state.phase != OVER:
        seat = lowest(state.waiting) if state.waiting else state.active.seat
        moves.fill(state, seat)
        code = moves.codes[chance.below(moves.length) if moves.length > 1 else i64(0)]
        apply(state, seat, code, draw_outcome(state, code, chance))
        played += 1
    return played
