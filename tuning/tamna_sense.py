"""Counting the moves that a person at the table would call foolish."""

from collections import Counter

import emptychair
from emptychair.tamna.bots.expert.evaluator import Evaluator
from emptychair.tamna.bots.expert.weights import NETWORK
from emptychair.tamna.engine.cards import ROAD_COST, covers, share_a_kind

# Each lapse, and the occasions that it is counted among.
LAPSES = {
    "paved": ("trades", "gave the leader clay or lumber, and it took Longest Route within a turn"),
    "spared": ("clear leads", "left a clear leader alone with the Dokkaebi"),
    "worse": ("counters", "countered with terms that the network rates below the offer's"),
}


class Sense:
    """Watches one game. `counts` is by seat and by lapse or occasion."""

    def __init__(self, game: emptychair.Game) -> None:
        self.counts: Counter[tuple[int, str]] = Counter()
        self._game = game
        self._paved: dict[int, int] = {}  # who helped each seat, until that seat ends a turn

    def see(self, seat: int, move: emptychair.Move) -> None:
        """Judge a move that is about to be made."""
        state = self._game.state
        self.finish()
        if move.kind == "end":
            self._paved.pop(seat, None)
        elif move.kind == "accept":
            self._trade(seat, state.proposer, state.offer_take)
            self._trade(state.proposer, seat, state.offer_give)
        elif move.kind == "dokkaebi":
            self._dokkaebi(seat, move)
        elif move.kind == "offer" and state.proposer >= 0:
            self._counter(seat, move)

    def finish(self) -> None:
        """Judge what the last move led to."""
        holder = self._game.state.route_holder
        if holder in self._paved:
            self.counts[self._paved.pop(holder), "paved"] += 1

    def _trade(self, giver: int, taker: int, cards: int) -> None:
        state = self._game.state
        self.counts[giver, "trades"] += 1
        leads = state.players[taker].open_points == max(p.open_points for p in state.players)
        if leads and state.route_holder != taker and share_a_kind(cards, ROAD_COST):
            self._paved[taker] = giver

    def _dokkaebi(self, seat: int, move: emptychair.Move) -> None:
        """A clear leader is halfway to the target, and 2 points ahead of the other rivals."""
        state = self._game.state
        rivals = [(p.open_points, p.seat) for p in state.players if p.seat != seat]
        (second, _), (most, leader) = sorted([(0, seat), *rivals])[-2:]
        if most >= second + 2 and 2 * most >= state.options.target:
            blocked = state.players[leader].claim(move.tile) * state.board.pips[move.tile]
            self.counts[seat, "clear leads"] += 1
            self.counts[seat, "spared"] += not blocked and move.victim != leader

    def _counter(self, seat: int, move: emptychair.Move) -> None:
        state, evaluator = self._game.state.copy(), Evaluator(NETWORK)
        player = state.players[seat]
        hand = player.hand
        self.counts[seat, "counters"] += 1
        if covers(hand, state.offer_take):
            player.hand = hand - state.offer_take + state.offer_give
            offered = evaluator.odds(state, player)
            player.hand = hand - move.offer_give + move.offer_take
            self.counts[seat, "worse"] += evaluator.odds(state, player) < offered
