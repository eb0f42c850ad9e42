"""A game of Vale, behind the interface that all games share."""

from typing import Any

from mypy_extensions import i64

from emptychair.core.base import BaseGame
from emptychair.core.chance import Chance
from emptychair.core.errors import IllegalMoveError
from emptychair.core.history import Entry, Move
from emptychair.core.options import tidy
from emptychair.core.seating import Seating
from emptychair.core.words import Event
from emptychair.vale.display import position as display
from emptychair.vale.engine import moves
from emptychair.vale.engine import rounds as rules
from emptychair.vale.engine.history import Journal
from emptychair.vale.engine.moves import ValeMove, move_for, read_move
from emptychair.vale.engine.refusals import refusal
from emptychair.vale.engine.state import AUTOMA_SEAT, OVER, TARGET, Table
from emptychair.vale.knowledge.sampling import NOBODY, deal
from emptychair.vale.view import ValeView


class ValeGame(BaseGame):
    def __init__(self, seating: Seating, table: Table, playing: i64) -> None:
        super().__init__(seating, len(table.players), table.chance, playing)
        self.state = table
        self._events: list[Event] | None = None  # where the move in progress writes its log

    @property
    def to_move(self) -> list[int]:
        return [] if self._result is not None else [self.state.mover().seat]

    def legal_moves(self, seat: int) -> list[ValeMove]:
        self.check_seat(seat)
        if self._result is not None or seat != self.state.mover().seat:
            return []
        return [move_for(code) for code in rules.legal(self.state)]

    def view(self, seat: int | None) -> ValeView:
        if seat is not None:
            self.check_seat(seat)
        return ValeView(self, seat)

    def clone(self) -> "ValeGame":
        return self._with(self.state.copy(self.chance.copy()))

    def _with(self, table: Table) -> "ValeGame":
        twin = ValeGame(self.seating, table, self.playing)
        twin._inherit(self)
        return twin

    def _determinize(self, seat: int | None, chance: Chance) -> "ValeGame":
        table = deal(self.state, NOBODY if seat is None else seat, chance)
        return ValeGame(self.seating, table, self.playing)

    def playout(self) -> int:
        if self._result is not None:
            return 0
        table = self.state
        chance = table.chance = self.chance
        made: i64 = 0
        while table.phase != OVER:
            legal = rules.legal(table)
            rules.apply(table, legal[chance.below(len(legal))])
            made += 1
        self._recorded = False
        self._conclude()
        return made

    def _parse(self, text: str) -> Move:
        return read_move(text)

    def open(self, outcome: str | None) -> None:
        table = self.state
        journal = table.journal = Journal(None if outcome is None else _ids(outcome), None)
        rules.begin_round(table)
        table.journal = None
        self._append(journal.entry(None, move_for(moves.HUNT)))

    def _apply(self, seat: i64, move: Move, outcome: str | None) -> Entry:
        if not isinstance(move, ValeMove):
            move = read_move(str(move))
        table = self.state
        if seat != table.mover().seat or move.code not in rules.legal(table):
            raise IllegalMoveError(refusal(table, seat, move.code))
        if outcome is not None:
            # A forced outcome can turn out wrong half-way through, so it is tried on a copy.
            table = table.copy(self.chance)
        table.chance = self.chance
        journal = table.journal = Journal(None if outcome is None else _ids(outcome), self._events)
        rules.apply(table, move.code)
        table.journal = None
        entry = journal.entry(seat, move)
        self.state = table
        if table.phase == OVER:
            self._conclude()
            bonus = table.settings.bonus
            if table.settings.solo and bonus != 0:
                total = self.scores()[AUTOMA_SEAT]
                journal.say("bonus", seat=AUTOMA_SEAT, points=bonus, total=total)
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
        table = self.state
        ending = "target" if rules.best_score(table) >= TARGET else "rounds"
        self._finish(ending, [rules.standing(table, player) for player in table.players])

    def setup(self) -> dict[str, Any]:
        return {"first": self.state.settings.opener}

    def scores(self) -> list[int]:
        return [rules.final_score(self.state, player) for player in self.state.players]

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
        return display.position(self.state, NOBODY, all_open=True, over=self._result is not None)


def _ids(outcome: str) -> list[str]:
    return tidy(outcome).replace("-", "_").split()
