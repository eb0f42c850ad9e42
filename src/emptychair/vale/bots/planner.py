"""Lookahead on a determinized state: a greedy move, a beam search of a turn, or a rollout."""

import math
import time
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from emptychair.vale.bots.network import Evaluator, Network
from emptychair.vale.cards import vocabulary as v
from emptychair.vale.cards.cardset import Cards, either, empty, plus, size
from emptychair.vale.engine import moves, rounds
from emptychair.vale.engine.legal import legal_moves
from emptychair.vale.engine.moves import subject_of, verb_of
from emptychair.vale.engine.state import ACTION, LAST_ROUND, OVER, TARGET, State

_FOLLOW_UPS: Final = 2  # how many of its own questions a move is followed through
_LONGEST_TURN: Final = 14  # moves
_NEAR_TARGET: Final = TARGET - 8
_CLOCK_EVERY: Final = 32  # positions
NO_LIMIT: Final = 1 << 60


class ExhaustedError(Exception):
    """A planner has reached its deadline, or its limit of positions."""


@final
class Line:
    """A line of play: its last state and value, and the cards that its player summoned and sold."""

    def __init__(self, state: State, move: i64, value: i64) -> None:
        self.state = state
        self.move = move
        self.value = value
        self.summoned: Cards = (0, 0)
        self.sold: Cards = (0, 0)
        self.earlier: Line | None = None

    def following(self, earlier: "Line") -> "Line":
        self.summoned = either(self.summoned, earlier.summoned)
        self.sold = either(self.sold, earlier.sold)
        self.earlier = earlier
        return self

    def actions(self) -> list[int]:
        """Return the line's moves that answer no question, last first."""
        found: list[int] = []
        line: Line | None = self
        while line is not None:
            verb = verb_of(line.move)
            if verb in (moves.SELL, moves.TAME, moves.SUMMON, moves.REMOVE, moves.END):
                found.append(line.move)
            line = line.earlier
        return found


@final
class Planner:
    """Looks ahead with a network. `work` counts the positions that it has evaluated.

    In a turn it keeps `width` lines at each step, and plays the round out after the best `endings`.
    Past `limit` positions or its `deadline` it raises `ExhaustedError`, wherever it is.
    """

    def __init__(self, network: Network, width: i64 = 1, endings: i64 = 1) -> None:
        self.evaluator = Evaluator(network)
        self._width = width
        self._endings = endings
        self.work: i64 = 0
        self.limit: i64 = NO_LIMIT
        self.deadline = math.inf

    def after(self, state: State, move: i64, follow_ups: i64 = _FOLLOW_UPS) -> Line:
        """Try a move on a copy, with the best answers to whatever it asks of its player."""
        seat = state.mover().seat
        twin = state.copy(state.chance.copy())
        rounds.apply(twin, move)
        question = twin.question
        does = v.ORDER if question is None or question.seat != seat else question.effect.does
        if does == v.KEEP or (does != v.ORDER and follow_ups > 0):
            line = self.best_move(twin, follow_ups - 1)
            line.move = move
        else:
            line = Line(twin, move, self._evaluate(twin, seat))
        if verb_of(move) == moves.SELL:
            line.sold = plus(line.sold, subject_of(move))
        elif verb_of(move) == moves.SUMMON or _is_free_summon(state):
            line.summoned = plus(line.summoned, subject_of(move))
        return line

    def best_move(self, state: State, follow_ups: i64 = _FOLLOW_UPS) -> Line:
        """Return the best that the seat to move can do in one move."""
        best: Line | None = None
        for move in worth_trying(state):
            line = self.after(state, move, follow_ups)
            if best is None or line.value > best.value:
                best = line
        assert best is not None
        return best

    def best_turn(self, start: Line, seat: i64) -> Line:
        """Search the rest of `seat`'s action turn, keeping the best few lines at each step."""
        beam = [start]
        ended: list[Line] = []
        round_number = start.state.round
        for _ in range(_LONGEST_TURN):
            longer: list[Line] = []
            for parent in beam:
                state = parent.state
                while state.mover().seat != seat:  # another seat was named
                    state = self.best_move(state).state
                for move in worth_trying(state):
                    line = self.after(state, move).following(parent)
                    if move != moves.END:
                        _keep_best(longer, line, self._width)
                        continue
                    if _may_end(line.state):  # the true result is near, and better than a guess
                        line = self.finish_round(line, seat, round_number)
                    _keep_best(ended, line, self._endings)
            if not longer:
                break
            beam = longer
        if len(ended) < 2:
            return ended[0] if ended else beam[0]
        best: list[Line] = []
        for line in ended:
            _keep_best(best, self.finish_round(line, seat, round_number), 1)
        return best[0]

    def finish_round(self, line: Line, seat: i64, round_number: i64) -> Line:
        """Roll out the rest of a round: `seat` searches its action turn, and all else is greedy."""
        while line.state.round == round_number and line.state.phase != OVER:
            state = line.state
            if state.phase == ACTION and state.turn == seat:
                line = self.best_turn(line, seat)
            elif state.mover().seat == seat:
                line = self.best_move(state).following(line)
            else:
                line.state = self.play_greedily(state)
        line.value = self._evaluate(line.state, seat)
        return line

    def play_greedily(self, state: State) -> State:
        """Make one greedy move, perhaps on `state` itself, and return the position after it."""
        options = worth_trying(state)
        if len(options) > 1:
            return self.best_move(state).state
        rounds.apply(state, options[0])
        return state

    def _evaluate(self, state: State, seat: i64) -> i64:
        self.work += 1
        if self.work % _CLOCK_EVERY == 0 and (
            self.work > self.limit
            or (self.deadline < math.inf and time.monotonic() >= self.deadline)
        ):
            raise ExhaustedError
        return self.evaluator.value(state, state.players[seat])


def worth_trying(state: State) -> vec[i64]:
    """List the legal moves, pruning non-standard orders of effects and needless removals."""
    legal = legal_moves(state)
    if state.question is not None:
        return vec[i64]([moves.RESOLVE]) if legal[len(legal) - 1] == moves.RESOLVE else legal
    player = state.mover()
    if state.phase != ACTION or (size(player.area) >= state.round and not empty(player.hand)):
        return legal
    found = vec[i64](capacity=len(legal))
    for move in legal:
        if verb_of(move) != moves.REMOVE:
            found = append(found, move)
    return found


def _may_end(state: State) -> bool:
    return state.round == LAST_ROUND or rounds.best_score(state) >= _NEAR_TARGET


def _is_free_summon(state: State) -> bool:
    question = state.question
    return question is not None and question.effect.does == v.SUMMON_FREE


def _keep_best(beam: list[Line], line: Line, width: i64) -> None:
    """Insert a line by value. One of exactly equal value is dropped as a transposition."""
    place: i64 = 0
    for kept in beam:
        if kept.value == line.value:
            return
        if kept.value > line.value:
            place += 1
    if place < width:
        beam.insert(place, line)
        if len(beam) > width:
            beam.pop()
