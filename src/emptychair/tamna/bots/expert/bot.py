"""The Expert bot, which turns a search into a decision."""

from typing import Final

from emptychair.core.bot import Decision
from emptychair.core.game import View
from emptychair.core.reason import Recipe
from emptychair.tamna.bots.expert.budget import Budget
from emptychair.tamna.bots.expert.explain import reason
from emptychair.tamna.bots.expert.plans import Plan
from emptychair.tamna.bots.expert.search import Search
from emptychair.tamna.bots.expert.trading import answer, offer_instead
from emptychair.tamna.engine.state import ANSWERING, MAIN


class Expert:
    """Its move depends on its seed and its view alone, unless a decision runs out of `seconds`.

    `effort` scales the number of rollouts.
    """

    def __init__(self, seed: int = 0, seconds: float | None = None, effort: float = 1.0) -> None:
        self._seed: Final = seed
        self._seconds: Final = seconds
        self._effort: Final = effort

    def decide(self, view: View) -> Decision:
        search = Search(view, self._seed, Budget(self._effort, self._seconds))
        plan = _choose(search)
        return Decision(plan.move(), reason(search.state, search.seat, plan))

    def __reduce__(self) -> Recipe:
        return Expert, (self._seed, self._seconds, self._effort)


def _choose(search: Search) -> Plan:
    state = search.state
    if state.phase == ANSWERING and state.proposer != search.seat:
        return answer(search)
    plan = search.race(search.planner.candidates(state))
    return offer_instead(search, plan) if state.phase == MAIN else plan


class Veteran:
    """Expert's judgement with hardly any search, so that it answers at once."""

    def __init__(self, seed: int = 0) -> None:
        self._seed: Final = seed
        self._expert: Final = Expert(seed, effort=0.02)

    def decide(self, view: View) -> Decision:
        return self._expert.decide(view)

    def __reduce__(self) -> Recipe:
        return Veteran, (self._seed,)
