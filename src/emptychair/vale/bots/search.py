"""Tamer's search: rollouts of each candidate move to the end of the round.

All candidates are rolled out on the same determinizations and draws (common random numbers), so
that luck cancels out when they are compared.
"""

import math
import time
from typing import Final, final

from mypy_extensions import i64

from emptychair.core.chance import seeded
from emptychair.core.errors import IllegalMoveError
from emptychair.core.words import Message
from emptychair.vale.bots.chances import chance_of
from emptychair.vale.bots.network import POINT, tuned_network
from emptychair.vale.bots.planner import Line, Planner, worth_trying
from emptychair.vale.engine import moves
from emptychair.vale.engine.legal import legal_moves
from emptychair.vale.engine.state import HUNT, State
from emptychair.vale.view import ValeView

# Positions evaluated at an effort of 1. A hunt has more chance in it, so it needs more samples.
_HUNT_WORK: Final = 8000
_OTHER_WORK: Final = 1500
_MOST_CANDIDATES: Final = 8
_POINT_WORTH: Final = 0.002  # in chance of winning, so that a decided game is still played well
_FIRST_STREAM: Final = 16


@final
class Candidate:
    """A move, with the end of each of its rollouts and the chance of winning there."""

    def __init__(self, move: i64) -> None:
        self.move = move
        self.lines: list[Line] = []
        self.chances: list[float] = []
        self.merit = 0.0  # summed over the rollouts

    def add(self, line: Line, seat: i64) -> None:
        chance = chance_of(line.state, line.state.players[seat], line.value)
        self.lines.append(line)
        self.chances.append(chance)
        self.merit += chance + _POINT_WORTH * int(line.value) / POINT

    def chance(self) -> float:
        return math.fsum(self.chances) / len(self.chances)

    def is_certain(self) -> bool:
        """Tell whether every rollout had the same value."""
        return all(line.value == self.lines[0].value for line in self.lines)


@final
class Search:
    """One decision's search. It sees only determinizations of the view, so it cannot peek."""

    def __init__(self, view: ValeView, seed: int, effort: float, seconds: float | None) -> None:
        if not view.legal_moves():
            raise IllegalMoveError(Message("error.nothing_to_decide"))
        if not 0 < effort < math.inf:
            raise ValueError(f"effort must be a positive number, not {effort}")
        self._deadline = math.inf if seconds is None else time.monotonic() + seconds
        self._view = view
        self._chance = seeded(seed, _FIRST_STREAM + len(view.history))
        self._planner = Planner(tuned_network())
        self.state: State = view.determinize(self._chance)
        self.seat: i64 = self.state.mover().seat
        self._budget = effort * (_HUNT_WORK if self.state.phase == HUNT else _OTHER_WORK)

    def race(self, finalists: int, include: list[int]) -> list[Candidate]:
        """Return the best moves and those in `include`, best first, all with the same rollouts.

        The worst are dropped as the budget is spent, down to `finalists`. Fewer are returned only
        if time runs out or there are fewer moves.
        """
        candidates = [Candidate(move) for move in self._shortlist(include)]
        entered, samples = len(candidates), 0
        # Two equal rollouts show that a turn has no chance in it. In a hunt they may be luck.
        enough = 6 if self.state.phase == HUNT else 2
        while True:
            if not self._roll_out(candidates):
                return _ranked([candidate for candidate in candidates if candidate.lines])
            candidates = _ranked(candidates)
            samples += 1
            left = 1 - int(self._planner.work) / self._budget
            if samples >= 2 and (left <= 0 or len(candidates) == 1):
                return candidates
            if samples >= enough and all(candidate.is_certain() for candidate in candidates):
                return candidates
            places = max(finalists, math.ceil(entered * left * left) if left > 0 else 0)
            candidates = [
                c for place, c in enumerate(candidates) if place < places or c.move in include
            ]

    def _shortlist(self, include: list[int]) -> list[int]:
        """Return the moves that look best one step ahead. `resolve` is first, to win ties."""
        state = self.state
        options = worth_trying(state) if state.question is None else legal_moves(state)
        values = {int(move): int(self._planner.after(state, move).value) for move in options}
        best = sorted(values, key=lambda move: -values[move])[:_MOST_CANDIDATES]
        best.sort(key=lambda move: move != moves.RESOLVE)
        return list(dict.fromkeys(best + include))

    def _roll_out(self, candidates: list[Candidate]) -> bool:
        """Roll every candidate out on a new determinization. Tell whether all had time."""
        # A new generator each time: rollouts draw from copies, and so never advance this one.
        state = self._view.determinize(seeded(self._chance.below(1 << 30)))
        planner, seat = self._planner, self.seat
        lines: list[Line] = []
        for candidate in candidates:
            if (lines or candidate.lines) and time.monotonic() >= self._deadline:
                break
            start = planner.after(state, candidate.move)
            lines.append(planner.finish_round(start, seat, state.round))
        if len(lines) == len(candidates) or not candidates[0].lines:
            for candidate, line in zip(candidates, lines, strict=False):
                candidate.add(line, seat)
        return len(lines) == len(candidates)


def _ranked(candidates: list[Candidate]) -> list[Candidate]:
    return sorted(candidates, key=lambda candidate: -candidate.merit)
