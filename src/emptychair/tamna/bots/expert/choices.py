"""A decision's plan, and the next best that a reason sets it against."""

from typing import Final, final

from emptychair.tamna.bots.expert.plans import Plan

# A few rollouts are noisy, so the evaluator's own opinion of a plan counts as this many more.
PRIOR_ROLLOUTS: Final = 6


@final
class Choice:
    """A plan, and those that it was raced against."""

    def __init__(self, plan: Plan, raced: list[Plan]) -> None:
        self.plan: Final = plan
        self.raced: Final = raced


def next_best(plans: list[Plan], chosen: Plan) -> Plan | None:
    """Return the first of the plans that does not make the chosen plan's first move at all."""
    for plan in plans:
        if chosen.trade is not None or plan.trade is not None:
            differs = plan is not chosen
        elif len(chosen.steps) == 1:
            differs = plan.steps[0] != chosen.steps[0]
        else:
            differs = chosen.steps[0] not in plan.certain_steps()
        if differs:
            return plan
    return None
