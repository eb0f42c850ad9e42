"""The strong bot."""

import math
import time
from typing import Final

from emptychair.core.bot import Decision, wrong_view
from emptychair.core.reason import StatedReason
from emptychair.core.words import Message
from emptychair.vale.bots.automa import Automa
from emptychair.vale.bots.explain import explain
from emptychair.vale.bots.search import Search
from emptychair.vale.engine.notation import move_for
from emptychair.vale.view import ValeView

# One sentence for every move: even "it had no choice" would tell of a hand.
_PUBLIC: Final = Message("vale.why.tamer")


class Tamer:
    """Its move depends on its seed and its view alone, unless a decision runs out of `seconds`.

    `effort` scales the work of each decision.
    """

    def __init__(self, seed: int = 0, seconds: float | None = None, effort: float = 1.0) -> None:
        self._seed = seed
        self._seconds = seconds
        self._effort = effort

    def decide(self, view: object) -> Decision:
        if not isinstance(view, ValeView):
            raise wrong_view(view, "a view of Vale")
        deadline = math.inf if self._seconds is None else time.monotonic() + self._seconds
        search = Search(view, self._seed, self._effort)
        if search.state.mover().automa:
            return Automa().decide(view)
        ranked = search.decide(deadline)
        why = explain(search.state, ranked[0], ranked, time.monotonic() < deadline)
        return Decision(move_for(ranked[0].move), StatedReason(_PUBLIC, why))
