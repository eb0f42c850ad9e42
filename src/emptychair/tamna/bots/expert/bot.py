"""Expert and Veteran, which turn a search into a decision."""

from typing import Final

from emptychair.core.bot import Decision
from emptychair.core.game import View
from emptychair.core.reason import Recipe
from emptychair.tamna.bots.expert.budget import Budget
from emptychair.tamna.bots.expert.choices import Choice
from emptychair.tamna.bots.expert.explain import reason
from emptychair.tamna.bots.expert.search import Search
from emptychair.tamna.bots.expert.trading import answer, offer_instead
from emptychair.tamna.engine.state import ANSWERING, MAIN

_VETERAN_EFFORT: Final = 0.02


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
        choice = _choose(search)
        return Decision(choice.plan.move(), reason(search.state, search.seat, choice))

    def __reduce__(self) -> Recipe:
        return Expert, (self._seed, self._seconds, self._effort)


def _choose(search: Search) -> Choice:
    state = search.state
    if state.phase == ANSWERING and state.proposer != search.seat:
        return answer(search)
    plans = search.candidates()
    choice = Choice(search.race(plans), plans)
    return offer_instead(search, choice) if state.phase == MAIN else choice


class Veteran:
    """Expert's judgement with hardly any search, so that it answers at once."""

    def __init__(self, seed: int = 0) -> None:
        self._seed: Final = seed

    def decide(self, view: View) -> Decision:
        search = Search(view, self._seed, Budget(_VETERAN_EFFORT))
        plan = _choose(search).plan
        # So few rollouts give no chances worth quoting.
        return Decision(plan.move(), reason(search.state, search.seat, Choice(plan, [])))

    def __reduce__(self) -> Recipe:
        return Veteran, (self._seed,)
