"""A quick bot: a small network, one move ahead."""

from typing import Final

from emptychair.core.bot import Decision, wrong_view
from emptychair.core.chance import Chance, seeded
from emptychair.core.errors import IllegalMoveError
from emptychair.core.reason import Recipe, StatedReason
from emptychair.core.words import Message
from emptychair.vale.bots.network import network_of
from emptychair.vale.bots.planner import Planner
from emptychair.vale.engine.notation import move_for
from emptychair.vale.view import ValeView

_WHY: Final = StatedReason(Message("vale.why.greedy"))


class Greedy:
    def __init__(self, seed: int = 0) -> None:
        self._chance = seeded(seed, stream=1)
        self._planner = Planner(network_of("greedy"))

    def decide(self, view: object) -> Decision:
        if not isinstance(view, ValeView):
            raise wrong_view(view, "a view of Vale")
        if not view.legal_moves():
            raise IllegalMoveError(Message("error.nothing_to_decide"))
        state = view.determinize(seeded(self._chance.below(1 << 30)))
        return Decision(move_for(self._planner.best_move(state).move), _WHY)

    def __reduce__(self) -> Recipe:
        return _resumed, (self._chance,)


def _resumed(chance: Chance) -> Greedy:
    bot = Greedy()
    bot._chance = chance  # noqa: SLF001
    return bot
