"""Expert's parts without its search, to measure it against.

emptychair arena tamna expert tuning/tamna_baselines.py:Greedy ...
"""

from emptychair.core.chance import seeded
from emptychair.tamna.bots.expert.budget import Budget
from emptychair.tamna.bots.expert.evaluator import Evaluator
from emptychair.tamna.bots.expert.planner import Planner
from emptychair.tamna.bots.expert.rollout_policy import RolloutPolicy
from emptychair.tamna.bots.expert.weights import POLICY_WEIGHTS
from emptychair.tamna.engine import moves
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


class Policy:
    """The policy of Expert's rollouts."""

    def __init__(self, seed: int) -> None:
        self.chance = seeded(seed)
        self.policy = RolloutPolicy(POLICY_WEIGHTS)

    def decide(self, view: TamnaView) -> TamnaMove:
        legal = view.legal_moves()
        if len(legal) == 1:
            return legal[0]
        state = view.sampler().blank()
        view.sampler().deal(state, self.chance)
        return move_of(self.choose(state, view.seat, [move.code for move in legal]))

    def choose(self, state: State, seat: int, legal: list[int]) -> int:
        return self.policy.choose(state, state.players[seat])


class Greedy(Policy):
    """Makes the move after which Expert's evaluator likes its position best.

    The policy plays what a one-move search cannot judge: the opening, the moment before the roll,
    answers, and the rest of a card's effect.
    """

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.evaluator = Evaluator()

    def choose(self, state: State, seat: int, legal: list[int]) -> int:
        if state.turn == 0 or state.phase in (ROLLING, ANSWERING):
            return super().choose(state, seat, legal)
        scratch = state.copy()
        return max(legal, key=lambda code: self.value(state, scratch, seat, code))

    def value(self, state: State, scratch: State, seat: int, code: int) -> float:
        if code == moves.END:
            return self.evaluator.chance(state, seat)
        draws = 1 if moves.draw_outcome(state, code, self.chance) == NONE else DRAWS
        total = 0.0
        for _ in range(draws):
            scratch.copy_from(state)
            self.play(scratch, seat, code)
            while code in (moves.GENERAL, moves.ROADS) and scratch.phase in (
                MOVING_DOKKAEBI,
                FREE_ROAD,
            ):
                self.play(scratch, seat, self.policy.choose(scratch, scratch.active))
            total += self.evaluator.chance(scratch, seat)
        return total / draws

    def play(self, state: State, seat: int, code: int) -> None:
        moves.apply(state, seat, code, moves.draw_outcome(state, code, self.chance))


class Planned(Policy):
    """Expert without its rollouts: it follows the whole turn that the evaluator likes best."""

    def choose(self, state: State, seat: int, legal: list[int]) -> int:
        if state.phase not in (MAIN, FREE_ROAD):
            return super().choose(state, seat, legal)
        return Planner(seat, self.policy, Evaluator(), Budget(1)).plans(state)[0].steps[0]
