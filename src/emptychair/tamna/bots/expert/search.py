"""One decision: comparing plans by rollouts from determinizations of a view.

A determinization is a whole state that agrees with the view, with its hidden cards dealt at random.
"""

from typing import Final, final

from mypy_extensions import i64

from emptychair.core.bot import wrong_view
from emptychair.core.chance import seeded
from emptychair.core.errors import IllegalMoveError
from emptychair.core.words import Message
from emptychair.tamna.bots.expert.budget import Budget
from emptychair.tamna.bots.expert.choices import next_best
from emptychair.tamna.bots.expert.dealer import Dealer
from emptychair.tamna.bots.expert.evaluator import Evaluator
from emptychair.tamna.bots.expert.plans import Plan, by_value, odds_of
from emptychair.tamna.bots.expert.policy import Policy
from emptychair.tamna.bots.expert.rivals import clear_leader
from emptychair.tamna.bots.expert.rollout import SEEDS, Rollout
from emptychair.tamna.bots.expert.weights import NETWORK
from emptychair.tamna.engine.bits import has
from emptychair.tamna.engine.cards import NONE
from emptychair.tamna.engine.moves import BUY, first_of, second_of
from emptychair.tamna.engine.state import MAIN, MOVING_DOKKAEBI, OPENING_SETTLEMENT, State
from emptychair.tamna.view import TamnaView

BEAM: Final[i64] = 8
_STREAM: Final[i64] = 7
_SHORTLIST: Final = 6
_WORTH_A_ROLLOUT: Final = 0.88  # a plan's odds, as a share of the best plan's
# The opening has few decisions, they matter most, and the evaluator is least sure of them.
_WORTH_AN_OPENING_ROLLOUT: Final = 0.75
_OPENING_FACTOR: Final = 2.5
_DEALS: Final = 6  # determinizations from which to judge whom to rob
_BATCH: Final[i64] = 4  # rollouts of each plan between two cuts
_DROPPED_AT: Final = 2.2  # standard errors behind the leader


@final
class Search:
    """Holds what one decision needs. It sees the game only through the view.

    Rollouts go `rounds` beyond the end of this turn.
    """

    def __init__(self, view: object, seed: int, budget: Budget, rounds: i64 = 1) -> None:
        if not isinstance(view, TamnaView):
            raise wrong_view(view, "a view of TAMNA")
        seat = view.seat
        if seat is None or not view.legal_moves():
            raise IllegalMoveError(Message("error.nothing_to_decide"))
        self.view: Final = view
        self.seat: Final[i64] = seat
        self.evaluator: Final = Evaluator(NETWORK)
        self.budget: Final = budget
        self._rounds: Final = rounds
        self._chance: Final = seeded(seed, _STREAM)
        self._dealer: Final = Dealer(view, self._chance)
        # Read for what is public or the seat's own, and used for planning.
        self.state: Final = self.determinize()
        self.policy: Final = Policy(self.evaluator, budget)
        self._rollout: Final = Rollout(self._dealer.blank(), self.policy, budget)

    def determinize(self) -> State:
        """Return a new determinization."""
        state = self._dealer.blank()
        self._dealer.deal(state)
        return state

    def plans(self, beam: i64 = BEAM) -> list[Plan]:
        """Return the seat's plans, best first by the evaluator alone. Offers are left out."""
        if self.state.phase == MAIN:  # even a lone `end` needs a value, for an offer to beat
            plans = self.policy.planner.plans(self.state, beam)
            return [
                plan for place, plan in enumerate(plans) if not _buys_early(plan, plans[:place])
            ]
        plans = self.policy.plans(self.state, self.seat, beam)
        if self.state.phase != MOVING_DOKKAEBI:
            return plans
        # Who leads depends on the hidden point cards, so one determinization would mislead.
        by_move = {plan.steps[0]: plan for plan in plans}
        for _ in range(_DEALS - 1):
            for plan in self.policy.plans(self.determinize(), self.seat, beam):
                by_move[plan.steps[0]].value += plan.value
        for plan in plans:
            plan.value /= _DEALS
        return by_value([plan for plan in plans if self._hits_the_leader(plan.steps[0])] or plans)

    def _hits_the_leader(self, code: i64) -> bool:
        """Tell whether the Dokkaebi blocks or robs a clear leader, or else there is none."""
        state, tile = self.state, first_of(code)
        leader = clear_leader(state, state.active)
        if leader == NONE or second_of(code) == leader:
            return True
        return has(state.residents(tile), leader) and state.board.pips[tile] > 0

    def shortlist(self, plans: list[Plan]) -> list[Plan]:
        """Return the plans near the best, and the best that leaves out each one's first move."""
        share = _WORTH_AN_OPENING_ROLLOUT if self.state.turn == 0 else _WORTH_A_ROLLOUT
        least = odds_of(plans[0].value) * share
        chosen: dict[object, Plan] = {}
        for plan in plans:
            if odds_of(plan.value) >= least and len(chosen) < _SHORTLIST:
                chosen.setdefault(plan.key(), plan)
        for plan in list(chosen.values()):
            other = next_best(plans, plan)
            if other is not None:
                chosen.setdefault(other.key(), other)
        return list(chosen.values())

    def race(self, plans: list[Plan], share: float = 1.0, least_rollouts: i64 = 0) -> Plan:
        """Roll the plans out in batches, dropping those clearly behind, and return the best.

        Every plan gets the same determinizations and dice (common random numbers), which makes
        their differences less noisy. It spends `share` of the budget at most, but that the best
        plan gets `least_rollouts`. When time runs out, the leader so far is the best.
        """
        determinization = self._dealer.blank()
        if self.state.phase == OPENING_SETTLEMENT:
            share *= _OPENING_FACTOR
        last = self.evaluator.work + i64(share * float(self.budget.work))
        running = plans
        done: i64 = 0
        while done < least_rollouts or (len(running) > 1 and self.evaluator.work < last):
            self._dealer.deal(determinization)
            # The low bits decide who takes an offer, so every batch meets each case once.
            seed = self._chance.below(SEEDS) & -_BATCH | done % _BATCH
            results = [
                self._rollout.evaluate(determinization, seed, self.seat, plan, self._rounds)
                for plan in running
            ]
            if self.budget.is_late():
                break
            for place, plan in enumerate(running):
                plan.add_result(results[place])
            done += 1
            if done % _BATCH == 0:
                running = _contenders(running)
        return _leader(running) if done else running[0]


def _buys_early(plan: Plan, better: list[Plan]) -> bool:
    """Tell whether a plan would turn into a better one when the turn is planned after its draw."""
    steps = set(plan.steps)
    return BUY in steps and any(steps < set(other.steps) for other in better)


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
        if plan is not leader and gap < _DROPPED_AT * error:
            kept.append(plan)
    return kept
