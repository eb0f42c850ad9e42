"""A game of Vale, behind the interface that all games share."""

from typing import Any, SupportsIndex

from mypy_extensions import i64

from emptychair.core.chance import Chance
from emptychair.core.errors import IllegalMoveError
from emptychair.core.history import Entry, Move
from emptychair.core.options import tidy
from emptychair.core.seating import Seating
from emptychair.core.words import Event
from emptychair.vale.display.position import build_position
from emptychair.vale.engine import moves, rounds
from emptychair.vale.engine.legal import legal_moves
from emptychair.vale.engine.move_report import MoveReport
from emptychair.vale.engine.notation import ValeMove, move_for, read_move
from emptychair.vale.engine.refusals import refusal
from emptychair.vale.engine.state import AUTOMA_SEAT, OVER, State
from emptychair.vale.knowledge.sampling import NOBODY, determinize
from emptychair.vale.knowledge.tracked import TrackedGame
from emptychair.vale.view import ValeView


class ValeGame(TrackedGame):
    def __init__(self, seating: Seating, state: State, playing: i64) -> None:
        super().__init__(seating, state, playing)
        self._events: list[Event] | None = None  # where the move in progress writes its log

    @property
    def to_move(self) -> list[int]:
        return [] if self._result is not None else [self.state.mover().seat]

    def legal_moves(self, seat: SupportsIndex) -> list[ValeMove]:
        asked = self.check_seat(seat)
        if self._result is not None or asked != self.state.mover().seat:
            return []
        return [move_for(code) for code in legal_moves(self.state)]

    def view(self, seat: SupportsIndex | None) -> ValeView:
        if seat is None:
            return ValeView(self, None)
        return ValeView(self, self.check_seat(seat))

    def clone(self) -> "ValeGame":
        twin = ValeGame(self.seating, self.state.copy(self.chance.copy()), self.playing)
        twin._inherit(self)
        return twin

    def _determinize(self, seat: int | None, chance: Chance) -> "ValeGame":
        state = determinize(self.state, NOBODY if seat is None else seat, chance)
        return ValeGame(self.seating, state, self.playing)

    def playout(self) -> int:
        if self._result is not None:
            return 0
        state = self.state
        chance = state.chance = self.chance
        made: i64 = 0
        while state.phase != OVER:
            legal = legal_moves(state)
            rounds.apply(state, legal[chance.below(len(legal))])
            made += 1
        self._recorded = False
        self._conclude()
        return made

    def _parse(self, text: str) -> Move:
        return read_move(text)

    def open(self, outcome: str | None) -> None:
        state = self.state
        report = state.report = MoveReport(None if outcome is None else _ids(outcome), None)
        rounds.begin_round(state)
        state.report = None
        self._append(report.entry(None, move_for(moves.HUNT)))

    def _apply(self, seat: i64, move: Move, outcome: str | None) -> Entry:
        if not isinstance(move, ValeMove):
            move = read_move(str(move))
        state = self.state
        if seat != state.mover().seat or move.code not in legal_moves(state):
            raise IllegalMoveError(refusal(state, seat, move.code))
        if outcome is not None:
            # A forced outcome can turn out wrong half-way through, so it is tried on a copy.
            state = state.copy(self.chance)
        state.chance = self.chance
        report = state.report = MoveReport(None if outcome is None else _ids(outcome), self._events)
        rounds.apply(state, move.code)
        state.report = None
        entry = report.entry(seat, move)
        self.state = state
        if state.phase == OVER:
            self._conclude()
            bonus = state.options.bonus
            if state.options.solo and bonus != 0:
                total = self.scores()[AUTOMA_SEAT]
                report.say("bonus", seat=AUTOMA_SEAT, points=bonus, total=total)
        return entry

    def _apply_and_tell(self, seat: int, move: Move, outcome: str | None) -> list[Event]:
        events: list[Event] = []
        self._events = events
        try:
            self.play(seat, move, outcome)
        finally:
            self._events = None
        return events

    def _conclude(self) -> None:
        state = self.state
        ending = rounds.ending(rounds.best_score(state))
        self._finish(ending, [rounds.standing(state, player) for player in state.players])

    def setup(self) -> dict[str, Any]:
        return {"first": self.state.options.opener}

    def scores(self) -> list[int]:
        return [rounds.final_score(self.state, player) for player in self.state.players]

    def turns(self) -> int:
        return self.state.round

    def can_undo(self, seat: int) -> bool:
        last = self.last_entry
        if last is None or last.seat != seat or last.outcome is not None:
            return False
        move = last.move
        if not isinstance(move, ValeMove) or move.code == moves.END:
            return False
        return self.to_move == [seat] and self.state.turn == seat

    def open_position(self) -> dict[str, Any]:
        return build_position(self.state, NOBODY, all_open=True, over=self._result is not None)


def _ids(outcome: str) -> list[str]:
    return tidy(outcome).replace("-", "_").split()
