"""Self-play games, recorded as training examples for the network."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i16, i64

from emptychair.core.chance import Chance, seeded
from emptychair.vale.bots.features import lead, rival_of
from emptychair.vale.bots.network import POINT, Network, final_value
from emptychair.vale.bots.planner import Line, Planner, worth_trying
from emptychair.vale.cards import vocabulary as v
from emptychair.vale.engine import moves, rounds
from emptychair.vale.engine.automa import DEFAULT_ZONES
from emptychair.vale.engine.options import Options
from emptychair.vale.engine.player import Player
from emptychair.vale.engine.state import ACTION, OVER, State, new_state

WIDTH: Final = 96  # rows kept of each example, padded with -1
_LAMBDA: Final = 75  # the lambda of TD(lambda), in per cent
_BEAM: Final = 2


@final
class QuickPlayer:
    """Plans each action turn with a narrow beam search, and makes every other move greedily."""

    def __init__(self, network: Network, chance: Chance) -> None:
        self.planner = Planner(network, _BEAM)
        self._chance = chance
        self._plan: list[int] = []
        self._deck_size: i64 = 0  # when the plan was made: a draw calls for a new one

    def forget(self) -> None:
        self._plan = []

    def choose(self, state: State, options: vec[i64]) -> i64:
        acting = state.phase == ACTION and state.question is None
        if acting and self._plan and self._deck_size == state.deck_size():
            planned: i64 = self._plan.pop()
            if planned in options:
                return planned
        if acting:
            self.forget()
        if len(options) == 1:
            return options[0]
        # A separate generator keeps the lookahead from foreseeing the real draws.
        twin = state.copy(Chance(self._chance.below(1 << 30), 1))
        if not acting:
            return self.planner.best_move(twin).move
        self._plan = self.planner.best_turn(Line(twin, moves.MARK, 0), state.turn).actions()
        self._deck_size = state.deck_size()
        return self._plan.pop()


def opening(chance: Chance, seats: i64, solo: bool, change: bool, bonus: i64) -> State:
    state = new_state(Options(seats, 0, solo, change, bonus, list(DEFAULT_ZONES)), chance)
    rounds.begin_round(state)
    return state


def quick_game(state: State, networks: list[Network], seed: int) -> State:
    """Play `state` to its end, with a network for each seat."""
    players = [QuickPlayer(network, seeded(seed, 1)) for network in networks]
    while state.phase != OVER:
        rounds.apply(state, players[state.mover().seat].choose(state, worth_trying(state)))
    return state


@final
class SelfPlay:
    """Plays as a `QuickPlayer`, but at random for `exploring` moves in 1,000.

    Each example is WIDTH of `rows`, a row of output weights, and a target for the network's part
    of the value.
    """

    def __init__(self, network: Network, seed: int, exploring: i64) -> None:
        self._network = network
        self._chance = seeded(seed)
        self._player = QuickPlayer(network, self._chance)
        self._exploring = exploring
        self.rows = vec[i16]()
        self.outputs = vec[i64]()
        self.targets = vec[i64]()

    def play(self, seats: i64, solo: bool, change: bool, bonus: i64) -> None:
        chance = self._chance
        state = opening(chance, seats, solo, change, bonus)
        trails: list[list[_Visit]] = [[] for _ in range(seats)]
        while state.phase != OVER:
            mover, turn, round_number = state.mover(), state.turn, state.round
            options = worth_trying(state)
            if len(options) > 1 and chance.below(1000) < self._exploring:
                move = options[chance.below(len(options))]
                self._player.forget()
                if trails[mover.seat]:
                    trails[mover.seat][-1].explored = True
            else:
                move = options[0] if mover.automa else self._player.choose(state, options)
            rounds.apply(state, move)
            question = state.question
            if state.phase != OVER and (question is None or question.effect.does != v.KEEP):
                for player in state.players:
                    # A search's rollouts end where a round begins, so every seat learns there.
                    watching = state.round != round_number or (
                        state.turn != turn and chance.below(seats) == 0
                    )
                    if not player.automa and (player is mover or watching):
                        trails[player.seat].append(self._visit(state, player))
        for player in state.players:
            self._set_targets(trails[player.seat], final_value(state, player))

    def _visit(self, state: State, player: Player) -> "_Visit":
        rival = rival_of(state, player)
        rows = self._network.rows(state, player, rival)
        for index in range(i64(WIDTH)):
            self.rows = append(self.rows, i16(rows[index] if index < len(rows) else -1))
        self.outputs = append(self.outputs, self._network.output_row(state))
        self.targets = append(self.targets, -lead(state, player, rival) * POINT)
        return _Visit(len(self.targets) - 1, self._player.planner.evaluator.value(state, player))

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
