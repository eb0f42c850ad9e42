"""Expert's parts without its search, to measure it against.

emptychair arena tamna expert tuning/tamna_baselines.py:Greedy ...
"""

from emptychair.core.chance import seeded
from emptychair.tamna.bots.expert.budget import Budget
from emptychair.tamna.bots.expert.evaluator import Evaluator
from emptychair.tamna.bots.expert.planner import Planner
from emptychair.tamna.bots.expert.script import Script
from emptychair.tamna.bots.expert.weights import STYLE
from emptychair.tamna.engine import moves as codes
from emptychair.tamna.engine.cards import NONE
from emptychair.tamna.engine.notation import TamnaMove, move_of
from emptychair.tamna.engine.state import (
    ANSWERING,
    FREE_ROAD,
    MAIN,
    MOVING_DOKKAEBI,
    ROLLING,
    State,
)
from emptychair.tamna.view import TamnaView

DRAWS = 6  # outcomes averaged for a move that involves chance


class Scripted:
    """The policy of Expert's playouts."""

    def __init__(self, seed: int) -> None:
        self.chance = seeded(seed)
        self.script = Script(STYLE)

    def decide(self, view: TamnaView) -> TamnaMove:
        moves = view.legal_moves()
        if len(moves) == 1:
            return moves[0]
        world = view.sampler().blank()
        view.sampler().deal(world, self.chance)
        return move_of(self.choose(world, view.seat, [move.code for move in moves]))

    def choose(self, world: State, seat: int, legal: list[int]) -> int:
        return self.script.choose(world, world.players[seat])


class Greedy(Scripted):
    """Makes the move after which Expert's evaluator likes its position best.

    The script plays what one move's look cannot judge: the opening, the moment before the roll,
    answers, and the rest of a card's effect.
    """

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.evaluator = Evaluator()

    def choose(self, world: State, seat: int, legal: list[int]) -> int:
        if world.turn == 0 or world.phase in (ROLLING, ANSWERING):
            return super().choose(world, seat, legal)
        state = world.copy()
        return max(legal, key=lambda code: self.value(world, state, seat, code))

    def value(self, world: State, state: State, seat: int, code: int) -> float:
        if code == codes.END:
            return self.evaluator.chance(world, seat)
        draws = 1 if codes.draw_outcome(world, code, self.chance) == NONE else DRAWS
        total = 0.0
        for _ in range(draws):
            state.copy_from(world)
            self.play(state, seat, code)
            while code in (codes.GENERAL, codes.ROADS) and state.phase in (
                MOVING_DOKKAEBI,
                FREE_ROAD,
            ):
                self.play(state, seat, self.script.choose(state, state.active))
            total += self.evaluator.chance(state, seat)
        return total / draws

    def play(self, state: State, seat: int, code: int) -> None:
        codes.apply(state, seat, code, codes.draw_outcome(state, code, self.chance))


class Planned(Scripted):
    """Expert without its playouts: it follows the whole turn that the evaluator likes best."""

    def choose(self, world: State, seat: int, legal: list[int]) -> int:
        if world.phase not in (MAIN, FREE_ROAD):
            return super().choose(world, seat, legal)
        return Planner(seat, self.script, Evaluator(), Budget(1)).plans(world)[0].steps[0]
