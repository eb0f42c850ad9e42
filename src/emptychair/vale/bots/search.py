"""Tamer's search: rollouts of each candidate move to the end of the round.

All candidates are rolled out on the same determinizations and draws (common random numbers), so
that luck cancels out when they are compared.
"""

import math
from typing import Final, final

from mypy_extensions import i64

from emptychair.core.chance import seeded
from emptychair.core.errors import IllegalMoveError
from emptychair.core.words import Message
from emptychair.vale.bots.chances import CERTAIN, chance_of
from emptychair.vale.bots.network import POINT, network_of
from emptychair.vale.bots.planner import ExhaustedError, Line, Planner
from emptychair.vale.engine import moves
from emptychair.vale.engine.legal import legal_moves
from emptychair.vale.engine.state import HUNT, State
from emptychair.vale.view import ValeView

# Positions evaluated at an effort of 1. A hunt has more chance in it, so it needs more samples.
_HUNT_WORK: Final = 20_000
_OTHER_WORK: Final = 6000
_MOST_WORK: Final = 30_000  # cuts a long turn's rollout short, to bound a decision's time
_MOST_CANDIDATES: Final = 8
_MOST_ADVICE_SAMPLES: Final = 40  # at an effort of 1: by then the evaluator's error is the larger
_POINT_WORTH: Final = CERTAIN // 500  # so that a decided game is still played well
_CLEAR_GAP: Final = 3  # standard errors
_FIRST_STREAM: Final = 16


@final
class Candidate:
    """A move, with the end of each of its rollouts and the chance of winning there."""

    def __init__(self, move: i64) -> None:
        self.move = move
        self.lines: list[Line] = []
        self.chances: list[float] = []
        self.merits: list[int] = []
        self.merit = 0  # their sum

    def add(self, line: Line, seat: i64) -> None:
        chance = chance_of(line.state, line.state.players[seat], line.value)
        self.lines.append(line)
        self.chances.append(int(chance) / CERTAIN)
        self.merits.append(chance + _POINT_WORTH * line.value // POINT)
        self.merit += self.merits[-1]

    def chance(self) -> float:
        return math.fsum(self.chances) / len(self.chances)

    def is_certain(self) -> bool:
        """Tell whether every rollout had the same value."""
        return all(merit == self.merits[0] for merit in self.merits)

    def clearly_beats(self, other: "Candidate") -> bool:
        """Tell whether the gap is too wide to be luck, by a paired t-test."""
        samples, gap = len(self.merits), self.merit - other.merit
        squares = 0
        for sample in range(samples):
            squares += (self.merits[sample] - other.merits[sample]) ** 2
        return gap > 0 and gap**2 * (samples - 1) > _CLEAR_GAP**2 * (samples * squares - gap**2)


@final
class Search:
    """One decision's search. It sees only determinizations of the view, so it cannot peek."""

    def __init__(self, view: ValeView, seed: int, effort: float) -> None:
        if not view.legal_moves():
            raise IllegalMoveError(Message("error.nothing_to_decide"))
        if not 0 < effort < math.inf:
            raise ValueError(f"effort must be a positive number, not {effort}")
        self._view = view
        self._effort = effort
        self._chance = seeded(seed, _FIRST_STREAM + len(view.history))
        self.state: State = view.determinize(self._chance)
        self.seat: i64 = self.state.mover().seat
        hunting = self.state.phase == HUNT
        self._budget = math.ceil(effort * (_HUNT_WORK if hunting else _OTHER_WORK))
        # A turn that is about to be played deserves a wider beam than one of a hunt's many.
        width, endings = (2, 1) if hunting or effort < 0.25 else (6, 3)
        self._planner = Planner(network_of("tamer"), width, endings)
        # Two equal rollouts show that a turn has no chance in it. In a hunt they may be luck.
        self._enough = 8 if hunting else 2
        self._most_advice_samples = max(8, math.ceil(effort * _MOST_ADVICE_SAMPLES))

    def decide(self, deadline: float) -> list[Candidate]:
        """Return the best move, and then the best of those that lead somewhere else.

        If time runs out first, the only one returned may have no rollouts.
        """
        candidates = self._shortlist([])
        self._planner.deadline = deadline
        self._planner.limit = math.ceil(_MOST_WORK * min(max(1.0, self._effort), 1e6))
        return self._race(candidates, 2, [], False)

    def weigh(self, finalists: int, include: list[int]) -> list[Candidate]:
        """Return the best moves and those in `include`, best first, with at least two rollouts."""
        return self._race(self._shortlist(include), finalists, include, True)

    def _race(
        self, candidates: list[Candidate], finalists: int, include: list[int], weighing: bool
    ) -> list[Candidate]:
        """Give all the same rollouts, and drop the worst as the budget is spent."""
        entered, samples, budget = len(candidates), 0, self._budget
        while True:
            if not self._roll_out(candidates):
                return _ranked([c for c in candidates if c.lines]) or candidates[:1]
            candidates = _ranked(candidates)
            samples += 1
            left = max(0, budget - int(self._planner.work))
            if samples >= 2 and (left == 0 or len(candidates) == 1):
                return candidates
            sure = samples >= self._enough
            if sure and all(candidate.is_certain() for candidate in candidates):
                return candidates
            if weighing and samples >= self._most_advice_samples:
                return candidates
            best, kept, place = candidates[0], candidates[:1], 0
            places = -(-entered * left * left // (budget * budget))
            settled = sure and samples >= 4 and not weighing
            for candidate in candidates[1:]:
                # Moves of equal merit are one plan, begun in different orders.
                same = candidate.merits == kept[-1].merits
                if same and sure and not weighing:
                    continue
                place += 0 if same else 1
                beaten = sure and samples >= 4 and best.clearly_beats(candidate)
                settled = settled and beaten
                if (
                    place < finalists
                    or candidate.move in include
                    or (place < places and not beaten)
                ):
                    kept.append(candidate)
            if settled:
                return kept
            candidates = kept

    def _shortlist(self, include: list[int]) -> list[Candidate]:
        """Return the moves that look best one step ahead. `resolve` is first, to win ties."""
        state = self.state
        values = {int(m): int(self._planner.after(state, m).value) for m in legal_moves(state)}
        best = sorted(values, key=lambda move: -values[move])[:_MOST_CANDIDATES]
        best.sort(key=lambda move: move != moves.RESOLVE)
        return [Candidate(move) for move in dict.fromkeys(best + include)]

    def _roll_out(self, candidates: list[Candidate]) -> bool:
        """Roll every candidate out on a new determinization. Tell whether all had time."""
        # A new generator each time: rollouts draw from copies, and so never advance this one.
        state = self._view.determinize(seeded(self._chance.below(1 << 30)))
        planner, seat = self._planner, self.seat
        lines: list[Line] = []
        try:
            for candidate in candidates:
                start = planner.after(state, candidate.move)
                lines.append(planner.finish_round(start, seat, state.round))
        except ExhaustedError:
            if candidates[0].lines:  # a part of a sample would favour some
                return False
        for candidate, line in zip(candidates, lines, strict=False):
            candidate.add(line, seat)
        return len(lines) == len(candidates)


def _ranked(candidates: list[Candidate]) -> list[Candidate]:
    return sorted(candidates, key=lambda candidate: -candidate.merit)
