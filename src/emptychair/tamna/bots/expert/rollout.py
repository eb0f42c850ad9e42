"""A rollout: playing a plan and a few more rounds, then scoring the position.

Rollouts with the same seed get the same dice and draws (common random numbers).
"""

from typing import Final, final

from mypy_extensions import i64

from emptychair.core.chance import Chance
from emptychair.tamna.bots.expert.evaluator import Evaluator
from emptychair.tamna.bots.expert.plans import Plan, Trade
from emptychair.tamna.bots.expert.prospects import best_corner
from emptychair.tamna.bots.expert.rollout_policy import RolloutPolicy
from emptychair.tamna.engine import moves
from emptychair.tamna.engine.bits import bit, has, lowest
from emptychair.tamna.engine.cards import NONE, covers, size
from emptychair.tamna.engine.moves import apply, code_of, draw_outcome, kind_of
from emptychair.tamna.engine.state import ANSWERING, OPENING_SETTLEMENT, OVER, State

SEEDS: Final[i64] = 1 << 30
_ROUNDS: Final[i64] = 2  # played after the current turn
# The weight of the evaluation at the end of this turn, which has more bias but less variance.
_EARLY_WEIGHT: Final = 0.3


@final
class Rollout:
    """Holds a scratch position, which each `start` overwrites."""

    def __init__(self, blank: State, policy: RolloutPolicy, evaluator: Evaluator) -> None:
        self.state: Final = blank
        self._policy: Final = policy
        self._evaluator: Final = evaluator
        self._seed: i64 = 0

    def start(self, origin: State, seed: i64) -> None:
        self.state.copy_from(origin)
        self._seed = seed

    def evaluate(self, origin: State, seed: i64, seat: i64, plan: Plan) -> float:
        """Return a seat's chance with a plan: a mix of evaluations after this turn and later."""
        self.start(origin, seed)
        # Reset the stalemate count, or a losing seat would build spare roads to delay the end.
        self.state.progress_turn = origin.turn
        for code in (
            plan.steps if plan.trade is None else self._resolve_trade(seat, plan, plan.trade)
        ):
            if self.state.phase != OVER:
                self._play(seat, code)
        self.run_to(origin.turn + 1)
        early = self._evaluator.chance(self.state, seat)
        self.run_to(origin.turn + 1 + _ROUNDS * origin.seats)
        late = self._evaluator.chance(self.state, seat)
        return late + _EARLY_WEIGHT * (early - late)

    def run_to(self, turn: i64) -> None:
        """Let the policy play every seat until a turn begins, or the game ends."""
        state = self.state
        while state.turn < turn and state.phase != OVER:
            player = state.players[lowest(state.waiting)] if state.waiting else state.active
            if state.phase == OPENING_SETTLEMENT:
                self._play(player.seat, self._noisy_opening())
            else:
                self._play(player.seat, self._policy.choose(state, player))

    def _play(self, seat: i64, code: i64) -> None:
        state = self.state
        outcome = NONE
        # A draw is seeded by its kind and its turn or count, so that all plans get the same one.
        if code == moves.BUY:
            bought = size(state.active.cards) + state.active.generals
            outcome = draw_outcome(state, code, self._chance(code, 4 * bought + seat))
        elif code == moves.ROLL or kind_of(code) == moves.DOKKAEBI:
            outcome = draw_outcome(state, code, self._chance(kind_of(code), state.turn))
        apply(state, seat, code, outcome)

    def _chance(self, kind: i64, occasion: i64) -> Chance:
        return Chance(code_of(kind, occasion), self._seed)

    def _noisy_opening(self) -> i64:
        """Return the policy's corner, ignoring a random quarter, as opponents' choices vary."""
        state = self.state
        chance = self._chance(moves.SETTLE, 2 * state.active.seat + state.active.open_points)
        overlooked = chance.below(SEEDS) & chance.below(SEEDS)
        overlooked = overlooked << 27 ^ chance.below(1 << 27) & chance.below(1 << 27)
        corners = state.open_corners & ~overlooked or state.open_corners
        corner, _ = best_corner(self._policy.weights, state, state.active, corners)
        return code_of(moves.SETTLE, corner)

    def _resolve_trade(self, seat: i64, plan: Plan, trade: Trade) -> list[int]:
        """Settle a plan's trade, and return the steps that follow."""
        state = self.state
        to = trade.to or ~bit(seat)
        if state.phase == ANSWERING:
            to = bit(state.proposer)
            state.withdraw()
        taker = self._taker(trade, to)
        if taker == NONE:
            return plan.otherwise
        state.players[seat].hand += trade.take - trade.give
        state.players[taker].hand += trade.give - trade.take
        return plan.steps

    def _taker(self, trade: Trade, to: i64) -> i64:
        """Return who accepts, or `NONE`.

        In half of the rollouts all refuse. In a quarter, a seat that would lose by the trade still
        accepts, if it gets as many cards as it gives.
        """
        if has(self._seed, 0):
            return NONE
        taker = willing_seat(self._evaluator, self.state, trade, to)
        if taker == NONE and has(self._seed, 1) and size(trade.give) >= size(trade.take):
            for player in self.state.players:
                if has(to, player.seat) and covers(player.hand, trade.take):
                    return player.seat
        return taker


def willing_seat(evaluator: Evaluator, state: State, trade: Trade, to: i64) -> i64:
    """Return the first seat of `to` that could pay and would gain by a trade, or `NONE`."""
    for player in state.players:
        if has(to, player.seat) and covers(player.hand, trade.take):
            before = evaluator.score(state, player)
            player.hand += trade.give - trade.take
            after = evaluator.score(state, player)
            player.hand -= trade.give - trade.take
            if after > before:
                return player.seat
    return NONE
