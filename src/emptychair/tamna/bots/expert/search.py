"""One decision: worlds that agree with a view, and a race of playouts between its lines."""

from typing import Final, final

from mypy_extensions import i64

from emptychair.core.chance import seeded
from emptychair.core.errors import IllegalMoveError
from emptychair.core.game import View
from emptychair.core.words import Message
from emptychair.tamna.bots.expert.budget import Budget
from emptychair.tamna.bots.expert.evaluator import Evaluator
from emptychair.tamna.bots.expert.lines import Line
from emptychair.tamna.bots.expert.planner import Planner
from emptychair.tamna.bots.expert.playout import LUCKS, Playout
from emptychair.tamna.bots.expert.script import Script
from emptychair.tamna.bots.expert.weights import STYLE
from emptychair.tamna.engine.state import State
from emptychair.tamna.view import TamnaView

_STREAM: Final[i64] = 7
_LOOKS: Final[i64] = 48  # a budget is this many playouts for each world of a heat
_OPENING_FACTOR: Final[i64] = 3  # the opening has few decisions, and they weigh most
_DROPPED_AT: Final = 2.5  # standard errors behind the leader


@final
class Search:
    """All that it knows of the game comes from the view's sampler."""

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
        self.world: Final = self.new_world()  # for what is public or the seat's own, and for plans
        script = Script(STYLE)
        self.planner: Final = Planner(seat, script, self.evaluator, budget)
        self._playout: Final = Playout(self._sampler.blank(), script, self.evaluator)

    def new_world(self) -> State:
        world = self._sampler.blank()
        self._sampler.deal(world, self._chance)
        return world

    def race(self, lines: list[Line], least_worlds: i64 = 0) -> Line:
        """Play the lines out in heats, dropping those clearly behind, and return the best.

        Every line meets the same worlds and the same dice, so their gaps show quickly. With
        `least_worlds`, even a line with no rival meets that many, time allowing.
        """
        world = self._sampler.blank()
        playouts = self.budget.playouts * (_OPENING_FACTOR if self.world.turn == 0 else 1)
        heat = max(playouts // _LOOKS, 2)
        running = lines
        spent: i64 = 0
        while (len(running) > 1 and spent < playouts) or len(running[0].samples) < least_worlds:
            for _ in range(heat):
                self._sampler.deal(world, self._chance)
                luck = self._chance.below(LUCKS)
                for line in running:
                    line.add_sample(self._playout.weigh(world, luck, self.seat, line))
                spent += len(running)
                if self.budget.is_late():
                    return running[0]  # half a heat says less than the order before it
            running = _contenders(running)
        return running[0]


def _leader(lines: list[Line]) -> Line:
    best = lines[0]
    for line in lines:
        if line.mean() > best.mean():
            best = line
    return best


def _contenders(lines: list[Line]) -> list[Line]:
    """Return the leader, then the lines that could still pass it."""
    leader = _leader(lines)
    kept = [leader]
    for line in lines:
        gap, error = line.behind(leader)
        if gap < _DROPPED_AT * error:
            kept.append(line)
    return kept
