"""Expert without its rollouts: the plans that the evaluator likes best, in any phase."""

from typing import Final, final

from mypy_extensions import i64

from emptychair.tamna.bots.expert.budget import Budget
from emptychair.tamna.bots.expert.evaluator import Evaluator
from emptychair.tamna.bots.expert.planner import Planner
from emptychair.tamna.bots.expert.plans import Plan, by_value
from emptychair.tamna.bots.expert.prospects import blocked_pips, force_gap, site_worth
from emptychair.tamna.bots.expert.sevens import discard_plans, dokkaebi_plans
from emptychair.tamna.engine import moves
from emptychair.tamna.engine.bits import listed
from emptychair.tamna.engine.cards import GENERAL_CARD, NONE
from emptychair.tamna.engine.moves import apply, code_of
from emptychair.tamna.engine.state import (
    DISCARDING,
    FREE_ROAD,
    MAIN,
    MOVING_DOKKAEBI,
    OPENING_ROAD,
    OPENING_SETTLEMENT,
    ROLLING,
    State,
)

QUICK_BEAM: Final[i64] = 2  # in rollouts and self-play


@final
class Policy:
    def __init__(self, evaluator: Evaluator, budget: Budget) -> None:
        self.evaluator: Final = evaluator
        self.planner: Final = Planner(evaluator, budget)

    def plans(self, state: State, seat: i64, beam: i64) -> list[Plan]:
        """Return a seat's plans, best first. A wider `beam` finds more. Offers are left out."""
        phase = state.phase
        if phase == ROLLING:
            return _before_the_roll(state)
        if phase == MOVING_DOKKAEBI:
            return dokkaebi_plans(self.evaluator, state)
        if phase == DISCARDING:
            return discard_plans(self.evaluator, state, state.players[seat], beam)
        if phase == OPENING_SETTLEMENT:
            return self._opening(state, beam)
        if phase == OPENING_ROAD:
            return self._opening_roads(state, [])
        legal = self.planner.legal(state, seat)
        if phase == FREE_ROAD or (phase == MAIN and len(legal) > 1):
            return self.planner.plans(state, beam)
        return [Plan([code]) for code in reversed(legal)]

    def _opening(self, state: State, beam: i64) -> list[Plan]:
        """Sift the corners by their pips, then by the seat's odds, and give the last few a road."""
        seat = state.active.seat
        corners = by_value(
            [
                Plan(
                    [code_of(moves.SETTLE, corner)], float(site_worth(state, state.active, corner))
                )
                for corner in listed(state.open_corners)
            ]
        )[: 8 + 2 * beam]
        after = state.copy()
        for plan in corners:
            after.copy_from(state)
            apply(after, seat, plan.steps[0], NONE)
            plan.value = self.evaluator.odds(after, after.active)
        plans: list[Plan] = []
        for plan in by_value(corners)[: 2 + beam]:
            after.copy_from(state)
            apply(after, seat, plan.steps[0], NONE)
            plans.append(self._opening_roads(after, plan.steps)[0])
        return by_value(plans)

    def _opening_roads(self, state: State, before: list[int]) -> list[Plan]:
        seat = state.active.seat
        after = state.copy()
        plans: list[Plan] = []
        for code in self.planner.legal(state, seat):
            after.copy_from(state)
            apply(after, seat, code, NONE)
            plans.append(Plan([*before, code], self.evaluator.chance(after, seat)))
        return by_value(plans)


def _before_the_roll(state: State) -> list[Plan]:
    """Only a General can change what the roll pays: other cards gain by waiting for it."""
    player = state.active
    roll = Plan([moves.ROLL])
    if not player.cards or not state.can_play(GENERAL_CARD):
        return [roll]
    general = Plan([moves.GENERAL])
    if force_gap(state, player) == 1 and player.points() + 2 >= state.options.target:
        general.wins = True
        return [general]
    return [general, roll] if blocked_pips(state, player) else [roll, general]
