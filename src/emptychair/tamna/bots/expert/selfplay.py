"""Whole games of the policy, for tuning/tamna_network.py. It is here to be compiled."""

from typing import Final, final

from librt.vecs import append, extend, vec
from mypy_extensions import i64

from emptychair.core.chance import Chance
from emptychair.tamna.bots.expert.budget import Budget
from emptychair.tamna.bots.expert.evaluator import Evaluator
from emptychair.tamna.bots.expert.luck import Luck
from emptychair.tamna.bots.expert.network import Network
from emptychair.tamna.bots.expert.policy import QUICK_BEAM, Policy
from emptychair.tamna.engine.bits import lowest
from emptychair.tamna.engine.board import random_board
from emptychair.tamna.engine.cards import NONE
from emptychair.tamna.engine.moves import apply, draw_outcome
from emptychair.tamna.engine.options import Options
from emptychair.tamna.engine.state import OPENING_SETTLEMENT, OVER, State

_OPENING_CURIOSITY: Final[i64] = 3  # how many times as often it explores in the opening
_WIDE_BEAM: Final[i64] = 12


@final
class SelfPlay:
    """Plays one game with a network in each seat, and notes the position after every turn.

    `explore` decisions in 100 take a random plan, so that training meets what the policy avoids.
    """

    def __init__(
        self, networks: list[Network], rules: Options, chance: Chance, explore: i64
    ) -> None:
        self._state: Final = State(random_board(chance), rules, len(networks))
        self._chance: Final = chance
        self._explore: Final = explore
        policies = {network: Policy(Evaluator(network), Budget(1)) for network in networks}
        self._policies: Final = [policies[network] for network in networks]
        self._luck: Final = Luck(self._state.copy(), self._policies[0].evaluator)
        self._explored = False
        # For each position: every seat's features, its luck until the next, and any exploring.
        self.features = vec[i64]()
        self.luck = vec[float]()
        self.explored = vec[i64]()

    def play(self) -> list[float]:
        """Return each seat's share of the win."""
        state, evaluator = self._state, self._policies[0].evaluator
        while state.phase != OVER:
            for player in state.players:
                self.features = extend(self.features, evaluator.features(state, player))
            self._luck.clear()
            self._explored = False
            turn = state.turn
            self._decide()
            while state.turn == turn and state.phase not in (OVER, OPENING_SETTLEMENT):
                self._decide()
            self.luck = extend(self.luck, self._luck.totals[: state.seats])
            self.explored = append(self.explored, i64(self._explored))
        return list(evaluator.chances(state)[: state.seats])

    def _decide(self) -> None:
        """Follow one plan, as far as its first move with an outcome."""
        state, chance = self._state, self._chance
        seat = lowest(state.movers())
        opening = state.turn == 0
        curious = chance.below(100) < self._explore * (_OPENING_CURIOSITY if opening else i64(1))
        beam = _WIDE_BEAM if curious and opening and not chance.below(3) else QUICK_BEAM
        plans = self._policies[seat].plans(state, seat, beam)
        # Of two random places the better, as near misses teach more than blunders.
        place = min(chance.below(len(plans)), chance.below(len(plans))) if curious else i64(0)
        self._explored = self._explored or place > 0
        for code in plans[place].steps:
            outcome = draw_outcome(state, code, chance)
            if outcome != NONE:
                self._luck.note(state, code, outcome)
            apply(state, seat, code, outcome)
            if outcome != NONE or state.phase == OVER:
                return
