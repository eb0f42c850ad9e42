"""Self-play games, recorded as training examples for the network."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from emptychair.core.chance import Chance, seeded
from emptychair.vale.bots.features import lead, rival_of, rows_for
from emptychair.vale.bots.network import POINT, Network, final_value
from emptychair.vale.bots.planner import Planner, worth_trying
from emptychair.vale.cards import vocabulary as v
from emptychair.vale.engine import rounds
from emptychair.vale.engine.automa import DEFAULT_ZONES
from emptychair.vale.engine.options import Options
from emptychair.vale.engine.player import Player
from emptychair.vale.engine.state import OVER, State, new_state

WIDTH: Final = 64  # rows kept of each example, padded with -1
_LAMBDA: Final = 80  # the lambda of TD(lambda), in per cent


@final
class SelfPlay:
    """Plays greedily, but at random for `exploring` moves in 1,000.

    Each example is WIDTH of `rows`, a round, and a target for the network's part of the value.
    """

    def __init__(self, network: Network, seed: int, exploring: i64) -> None:
        self._planner = Planner(network)
        self._chance = seeded(seed)
        self._exploring = exploring
        self.rows = vec[i64]()
        self.rounds = vec[i64]()
        self.targets = vec[i64]()

    def play(self, seats: i64, solo: bool, change: bool, bonus: i64) -> State:
        """Play one game, and return its last position."""
        chance = self._chance
        state = new_state(Options(seats, 0, solo, change, bonus, list(DEFAULT_ZONES)), chance)
        rounds.begin_round(state)
        trails: list[list[_Visit]] = [[] for _ in range(seats)]
        while state.phase != OVER:
            mover, turn = state.mover(), state.turn
            options = worth_trying(state)
            move = options[0]
            if len(options) > 1 and chance.below(1000) < self._exploring:
                move = options[chance.below(len(options))]
                if trails[mover.seat]:
                    trails[mover.seat][-1].explored = True
            elif len(options) > 1:
                # A separate generator keeps the lookahead from foreseeing the real draws.
                move = self._planner.best_move(state.copy(Chance(chance.below(1 << 30), 1))).move
            rounds.apply(state, move)
            question = state.question
            if state.phase != OVER and (question is None or question.effect.does != v.KEEP):
                for player in state.players:
                    watching = state.turn != turn and chance.below(seats) == 0
                    if not player.automa and (player is mover or watching):
                        trails[player.seat].append(self._visit(state, player))
        for player in state.players:
            self._set_targets(trails[player.seat], final_value(state, player))
        return state

    def _visit(self, state: State, player: Player) -> "_Visit":
        rival = rival_of(state, player)
        rows = rows_for(state, player, rival)
        for index in range(i64(WIDTH)):
            self.rows = append(self.rows, rows[index] if index < len(rows) else -1)
        self.rounds = append(self.rounds, state.round)
        self.targets = append(self.targets, -lead(state, player, rival) * POINT)
        return _Visit(len(self.targets) - 1, self._planner.network.value(state, player))

    def _set_targets(self, trail: list["_Visit"], final: i64) -> None:
        """Give each visit its TD(lambda) target. The trace is cut at each exploring move."""
        target = final
        for visit in reversed(trail):
            if visit.explored:
                target = visit.value
            self.targets[visit.example] += target
            target = (_LAMBDA * target + (100 - _LAMBDA) * visit.value) // 100


@final
class _Visit:
    def __init__(self, example: i64, value: i64) -> None:
        self.example = example
        self.value = value
        self.explored = False
