"""Expert and Veteran, which turn a search into a decision."""

from typing import Final

from mypy_extensions import i64

from emptychair.core.bot import Decision
from emptychair.core.chance import scramble, seeded
from emptychair.core.reason import Recipe
from emptychair.tamna.bots.expert.budget import Budget
from emptychair.tamna.bots.expert.choices import PRIOR_ROLLOUTS, Choice
from emptychair.tamna.bots.expert.explain import reason
from emptychair.tamna.bots.expert.plans import Plan, odds_of
from emptychair.tamna.bots.expert.policy import QUICK_BEAM
from emptychair.tamna.bots.expert.search import BEAM, Search
from emptychair.tamna.bots.expert.trading import answer, offer_instead
from emptychair.tamna.engine.state import ANSWERING, MAIN, OPENING_ROAD, ROLLING

# The most by which Veteran overrates a plan's odds, as a share of them.
_MISJUDGING: Final = 0.15
_OPENING_MISJUDGING: Final = 0.9
_VETERAN_EFFORT: Final = 0.01  # for offers and answers, which a few determinizations decide
_STREAM: Final[i64] = 9


class Expert:
    """Its move depends on its seed and its view alone, unless a decision runs out of `seconds`.

    `effort` scales the work of its rollouts.
    """

    def __init__(self, seed: int = 0, seconds: float | None = None, effort: float = 1.0) -> None:
        self._seed: Final = seed
        self._seconds: Final = seconds
        self._effort: Final = effort

    def decide(self, view: object) -> Decision:
        search = Search(view, self._seed, Budget(self._effort, self._seconds))
        choice = _choose(search)
        return Decision(choice.plan.move(), reason(search.state, search.seat, choice))

    def __reduce__(self) -> Recipe:
        return Expert, (self._seed, self._seconds, self._effort)


def _choose(search: Search) -> Choice:
    state = search.state
    if state.phase == ANSWERING and state.proposer != search.seat:
        return answer(search)
    plans = search.shortlist(search.plans())
    rollouts = float(len(search.race(plans).results))
    finishers = [plan for plan in plans if float(len(plan.results)) == rollouts]
    best = max(finishers, key=lambda plan: rollouts * plan.mean() + PRIOR_ROLLOUTS * plan.value)
    choice = Choice(best, plans)
    return offer_instead(search, choice) if state.phase == MAIN else choice


class Veteran:
    """Expert's evaluator with no look beyond the turn, and a seeded error in every judgement."""

    def __init__(self, seed: int = 0) -> None:
        self._seed: Final = seed

    def decide(self, view: object) -> Decision:
        search = Search(view, self._seed, Budget(_VETERAN_EFFORT), rounds=0)
        state = search.state
        if state.phase == ANSWERING and state.proposer != search.seat:
            plan = answer(search).plan
        else:
            plan = self._misjudged_best(search)
        if state.phase == MAIN:
            plan = offer_instead(search, Choice(plan, [])).plan
        return Decision(plan.move(), reason(state, search.seat, Choice(plan, [])))

    def _misjudged_best(self, search: Search) -> Plan:
        """A plan's error depends on its last step and lasts all turn, so a plan is seen through."""
        state = search.state
        plans = search.plans(BEAM if state.turn == 0 else QUICK_BEAM)
        if state.phase in (ROLLING, OPENING_ROAD):  # an error would swamp what a road is worth
            return plans[0]
        salt = seeded(self._seed, _STREAM).below(1 << 30) + state.roll_trace + state.occupied
        most = _OPENING_MISJUDGING if state.turn == 0 else _MISJUDGING
        best, highest = plans[0], 0.0
        for plan in plans:
            error = float(scramble(salt + scramble(plan.aim())) & 0xFF) / 256.0
            odds = odds_of(plan.value) * (1.0 + most * error)
            if odds > highest:
                best, highest = plan, odds
        return best

    def __reduce__(self) -> Recipe:
        return Veteran, (self._seed,)
