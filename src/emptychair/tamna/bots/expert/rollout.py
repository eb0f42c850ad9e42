"""A rollout: playing a plan and one more round, then scoring the position without its luck.

Rollouts with the same seed get the same dice and draws (common random numbers).
"""

from typing import Final, final

from mypy_extensions import i64

from emptychair.core.chance import Chance
from emptychair.tamna.bots.expert.budget import Budget
from emptychair.tamna.bots.expert.evaluator import Evaluator
from emptychair.tamna.bots.expert.luck import Luck
from emptychair.tamna.bots.expert.plans import Plan, Trade
from emptychair.tamna.bots.expert.policy import QUICK_BEAM, Policy
from emptychair.tamna.engine import moves
from emptychair.tamna.engine.bits import bit, has, lowest
from emptychair.tamna.engine.cards import NONE, covers, size
from emptychair.tamna.engine.moves import apply, code_of, draw_outcome, kind_of
from emptychair.tamna.engine.state import ANSWERING, OPENING_SETTLEMENT, OVER, State

SEEDS: Final[i64] = 1 << 30
# The weight of the evaluation at the end of this turn, which has more bias but less variance.
_EARLY_WEIGHT: Final = 0.3


@final
class Rollout:
    """Holds a scratch position, which each `start` overwrites."""

    def __init__(self, blank: State, policy: Policy, budget: Budget) -> None:
        self.state: Final = blank
        self._policy: Final = policy
        self._budget: Final = budget
        self._luck: Final = Luck(blank.copy(), policy.evaluator)
        self._seed: i64 = 0

    def start(self, origin: State, seed: i64) -> None:
        self.state.copy_from(origin)
        self._luck.clear()
        self._seed = seed

    def chance(self, seat: i64) -> float:
        """Return a seat's chance less its luck since the start. It may lie beyond 0 or 1."""
        return self._policy.evaluator.chance(self.state, seat) - self._luck.totals[seat]

    def evaluate(self, origin: State, seed: i64, seat: i64, plan: Plan, rounds: i64) -> float:
        """Return a seat's chance with a plan: a mix of evaluations after this turn and later."""
        self.start(origin, seed)
        # Reset the stalemate count, or a losing seat would build spare roads to delay the end.
        self.state.progress_turn = origin.turn
        trade = plan.trade
        self._follow(seat, plan.steps if trade is None else self._resolve_trade(seat, plan, trade))
        opening = origin.turn == 0  # the others' placements take the place of a round
        if not opening:
            self.run_to(origin.turn + 1)
        early = self.chance(seat)
        self.run_to(origin.turn + 1 + (i64(0) if opening else rounds * origin.seats))
        return _EARLY_WEIGHT * early + (1.0 - _EARLY_WEIGHT) * self.chance(seat)

    def run_to(self, turn: i64) -> None:
        """Let the policy play every seat until a turn begins, the game ends or time runs out."""
        state = self.state
        while state.turn < turn and state.phase != OVER and not self._budget.is_late():
            seat = lowest(state.movers())
            plans = self._policy.plans(state, seat, QUICK_BEAM)
            place: i64 = 0
            if state.phase == OPENING_SETTLEMENT:  # where players' tastes differ most
                chance = self._chance(moves.SETTLE, 2 * seat + state.active.open_points)
                place = min(chance.below(len(plans)), chance.below(min(len(plans), 3)))
            self._follow(seat, plans[place].steps)

    def _follow(self, seat: i64, steps: list[int]) -> None:
        """Play steps, as far as the first with an outcome."""
        state = self.state
        for code in steps:
            # A draw is seeded by its kind and its turn or count, so that all plans get the same.
            bought = size(state.active.cards) + state.active.generals
            occasion = 4 * bought + seat if code == moves.BUY else state.turn
            outcome = draw_outcome(state, code, self._chance(kind_of(code), occasion))
            if outcome != NONE:
                self._luck.note(state, code, outcome)
            apply(state, seat, code, outcome)
            if outcome != NONE or state.phase == OVER:
                return

    def _chance(self, kind: i64, occasion: i64) -> Chance:
        return Chance(code_of(kind, occasion), self._seed)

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
        taker = willing_seat(self._policy.evaluator, self.state, trade, to)
        if taker == NONE and has(self._seed, 1) and size(trade.give) >= size(trade.take):
            for player in self.state.players:
                if has(to, player.seat) and covers(player.hand, trade.take):
                    return player.seat
        return taker


def willing_seat(evaluator: Evaluator, state: State, trade: Trade, to: i64) -> i64:
    """Return the first seat of `to` that could pay and would gain by a trade, or `NONE`."""
    for player in state.players:
        if has(to, player.seat) and covers(player.hand, trade.take):
            before = evaluator.odds(state, player)
            player.hand += trade.give - trade.take
            after = evaluator.odds(state, player)
            player.hand -= trade.give - trade.take
            if after > before:
                return player.seat
    return NONE
