"""One decision: comparing plans by rollouts from determinizations of a view.

A determinization is a whole state that agrees with the view, with its hidden cards dealt at random.
"""

from typing import Final, final

from mypy_extensions import i64

from emptychair.core.chance import seeded
from emptychair.core.errors import IllegalMoveError
from emptychair.core.game import View
from emptychair.core.words import Message
from emptychair.tamna.bots.expert.budget import Budget
from emptychair.tamna.bots.expert.evaluator import Evaluator
from emptychair.tamna.bots.expert.planner import SHORTLIST, Planner
from emptychair.tamna.bots.expert.plans import Plan, by_value
from emptychair.tamna.bots.expert.rivals import clear_leader
from emptychair.tamna.bots.expert.rollout import SEEDS, Rollout
from emptychair.tamna.bots.expert.rollout_policy import RolloutPolicy
from emptychair.tamna.bots.expert.weights import POLICY_WEIGHTS
from emptychair.tamna.engine.cards import NONE
from emptychair.tamna.engine.moves import first_of, second_of
from emptychair.tamna.engine.state import MOVING_DOKKAEBI, State
from emptychair.tamna.view import TamnaView

_STREAM: Final[i64] = 7
_BATCH_DIVISOR: Final[i64] = 48  # a batch has the budget over this many determinizations
_OPENING_FACTOR: Final[i64] = 3  # the opening has few decisions, and they matter most
_DROPPED_AT: Final = 2.5  # standard errors behind the leader


@final
class Search:
    """Holds what one decision needs. It sees the game only through the view."""

    def __init__(self, view: View, seed: int, budget: Budget) -> None:
        seat = view.seat
        if not isinstance(view, TamnaView) or seat is None or not view.legal_moves():
            raise IllegalMoveError(Message("error.nothing_to_decide"))
        self.view: Final = view
        self.seat: Final[i64] = seat
        self.evaluator: Final = Evaluator()
        self.budget: Final = budget
        self._sampler: Final = view.sampler()
        self._chance: Final = seeded(seed, _STREAM)
        # Read for what is public or the seat's own, and used for planning.
        self.state: Final = self.determinize()
        policy = RolloutPolicy(POLICY_WEIGHTS)
        self.planner: Final = Planner(seat, policy, self.evaluator, budget)
        self._rollout: Final = Rollout(self._sampler.blank(), policy, self.evaluator)

    def determinize(self) -> State:
        """Return a new determinization."""
        state = self._sampler.blank()
        self._sampler.deal(state, self._chance)
        return state

    def candidates(self) -> list[Plan]:
        """Return the plans worth rolling out. The Dokkaebi goes to a clear leader, if it can."""
        state = self.state
        plans = self.planner.candidates(state)
        leader = clear_leader(state, state.active) if state.phase == MOVING_DOKKAEBI else NONE
        if leader == NONE:
            return plans
        # Rollouts rate the Dokkaebi's moves so closely that their noise would often spare a leader.
        hits = [plan for plan in plans if _harm(state, leader, plan.steps[0])]
        if not hits:
            codes = [move.code for move in self.view.legal_moves()]
            every = by_value([Plan([code], float(_harm(state, leader, code))) for code in codes])
            hits = [plan for plan in every[:SHORTLIST] if plan.value]
        return hits or plans

    def race(self, plans: list[Plan], least_rollouts: i64 = 0) -> Plan:
        """Roll the plans out in batches, dropping those clearly behind, and return the best.

        Every plan gets the same determinizations and dice (common random numbers), which makes
        their differences less noisy. Even a lone plan gets `least_rollouts`, if time allows.
        """
        determinization = self._sampler.blank()
        rollouts = self.budget.rollouts * (_OPENING_FACTOR if self.state.turn == 0 else 1)
        batch = max(rollouts // _BATCH_DIVISOR, 2)
        running = plans
        spent: i64 = 0
        while (len(running) > 1 and spent < rollouts) or len(running[0].results) < least_rollouts:
            for _ in range(batch):
                self._sampler.deal(determinization, self._chance)
                seed = self._chance.below(SEEDS)
                for plan in running:
                    plan.add_result(self._rollout.evaluate(determinization, seed, self.seat, plan))
                spent += len(running)
                if self.budget.is_late():
                    return running[0]  # keep the order of the last whole batch
            running = _contenders(running)
        return running[0]


def _harm(state: State, seat: i64, code: i64) -> i64:
    """Return the pips that a move of the Dokkaebi keeps from a seat, and 1 more for a theft."""
    tile = first_of(code)
    return state.players[seat].claim(tile) * state.board.pips[tile] + i64(second_of(code) == seat)


def _leader(plans: list[Plan]) -> Plan:
    best = plans[0]
    for plan in plans:
        if plan.mean() > best.mean():
            best = plan
    return best


def _contenders(plans: list[Plan]) -> list[Plan]:
    """Return the leader, then the plans that could still pass it."""
    leader = _leader(plans)
    kept = [leader]
    for plan in plans:
        gap, error = plan.behind(leader)
        if gap < _DROPPED_AT * error:
            kept.append(plan)
    return kept
