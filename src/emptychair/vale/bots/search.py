"""Weighing a seat's moves: each is played to the end of the round, on the same sampled deals."""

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
from emptychair.vale.engine import rounds as rules
from emptychair.vale.engine.state import HUNT, Table
from emptychair.vale.view import ValeView

# Positions evaluated at an effort of 1. A hunt has more chance in it, so it needs more deals.
_HUNT_WORK: Final = 8000
_OTHER_WORK: Final = 1500
_MOST_CANDIDATES: Final = 8
_POINT_WORTH: Final = 0.002  # in chance of winning, so that a decided game is still played well
_FIRST_STREAM: Final = 16


@final
class Candidate:
    """A move, with where it led on each deal and the chance of winning there."""

    def __init__(self, move: i64) -> None:
        self.move = move
        self.lines: list[Line] = []
        self.chances: list[float] = []
        self.merit = 0.0  # summed over the deals

    def add(self, line: Line, seat: i64) -> None:
        chance = chance_of(line.table, line.table.players[seat], line.value)
        self.lines.append(line)
        self.chances.append(chance)
        self.merit += chance + _POINT_WORTH * int(line.value) / POINT

    def chance(self) -> float:
        return math.fsum(self.chances) / len(self.chances)

    def is_certain(self) -> bool:
        """Tell whether the deals made no difference."""
        return all(line.value == self.lines[0].value for line in self.lines)


@final
class Search:
    """It reads a view only through `_deal`, so what the seat cannot know cannot sway it."""

    def __init__(self, view: ValeView, seed: int, effort: float, seconds: float | None) -> None:
        if not view.legal_moves():
            raise IllegalMoveError(Message("error.nothing_to_decide"))
        if not 0 < effort < math.inf:
            raise ValueError(f"effort must be a positive number, not {effort}")
        self._deadline = math.inf if seconds is None else time.monotonic() + seconds
        self._view = view
        last = view._vale.last_entry
        self._chance = seeded(seed, _FIRST_STREAM + (0 if last is None else last.number))
        self._planner = Planner(tuned_network())
        self.table: Table = view._deal(self._chance)
        self.seat: i64 = self.table.mover().seat
        self._budget = effort * (_HUNT_WORK if self.table.phase == HUNT else _OTHER_WORK)

    def race(self, finalists: int, include: list[int]) -> list[Candidate]:
        """Return the best moves and those in `include`, best first, all tried on the same deals.

        The field narrows as the work is spent. Only time running out leaves under `finalists`.
        """
        field = [Candidate(move) for move in self._shortlist(include)]
        entered, deals = len(field), 0
        # One repeat shows that a turn has no chance in it. A walk can repeat by luck.
        enough = 6 if self.table.phase == HUNT else 2
        while True:
            if not self._try_deal(field):
                return _ranked([candidate for candidate in field if candidate.lines])
            field = _ranked(field)
            deals += 1
            left = 1 - int(self._planner.work) / self._budget
            if deals >= 2 and (left <= 0 or len(field) == 1):
                return field
            if deals >= enough and all(candidate.is_certain() for candidate in field):
                return field
            places = max(finalists, math.ceil(entered * left * left) if left > 0 else 0)
            field = [c for place, c in enumerate(field) if place < places or c.move in include]

    def _shortlist(self, include: list[int]) -> list[int]:
        """Return the moves that look best one step ahead. `resolve` is first, to win ties."""
        table = self.table
        options = worth_trying(table) if table.question is None else rules.legal(table)
        values = {int(move): int(self._planner.after(table, move).value) for move in options}
        best = sorted(values, key=lambda move: -values[move])[:_MOST_CANDIDATES]
        best.sort(key=lambda move: move != moves.RESOLVE)
        return list(dict.fromkeys(best + include))

    def _try_deal(self, field: list[Candidate]) -> bool:
        """Try every candidate on a new deal, and tell whether there was time for them all."""
        # A generator of its own, since lines draw from copies and leave this one where it is.
        table = self._view._deal(seeded(self._chance.below(1 << 30)))
        planner, seat = self._planner, self.seat
        lines: list[Line] = []
        for candidate in field:
            if (lines or candidate.lines) and time.monotonic() >= self._deadline:
                break
            start = planner.after(table, candidate.move)
            lines.append(planner.finish_round(start, seat, table.round))
        if len(lines) == len(field) or not field[0].lines:
            for candidate, line in zip(field, lines, strict=False):
                candidate.add(line, seat)
        return len(lines) == len(field)


def _ranked(field: list[Candidate]) -> list[Candidate]:
    return sorted(field, key=lambda candidate: -candidate.merit)
