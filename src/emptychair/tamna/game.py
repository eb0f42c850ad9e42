"""A whole game of TAMNA: each move is checked, logged and then made."""

from typing import Any, SupportsIndex, final

from mypy_extensions import i64, mypyc_attr

from emptychair.core.chance import Chance
from emptychair.core.errors import IllegalMoveError
from emptychair.core.game import Forced, MoveLike, Why
from emptychair.core.history import Move, Result
from emptychair.core.reason import Reason
from emptychair.core.words import Event
from emptychair.tamna.display.narration import narrate
from emptychair.tamna.display.position import position
from emptychair.tamna.engine.cards import NONE
from emptychair.tamna.engine.history import MoveLog, TamnaEntry, make_move
from emptychair.tamna.engine.legal import play_at_random
from emptychair.tamna.engine.moves import draw_outcome
from emptychair.tamna.engine.notation import TamnaMove, parse
from emptychair.tamna.engine.refusals import forced_outcome, refusal
from emptychair.tamna.engine.state import OVER
from emptychair.tamna.knowledge.tracked import TrackedGame
from emptychair.tamna.view import TamnaView


@final
@mypyc_attr(free_list_len=1)
class TamnaGame(TrackedGame):
    """Adds playing, copying and showing to `TrackedGame`."""

    # These four add nothing. CPython's quickest calls are to a member of the object's own class.

    @property
    def result(self) -> Result | None:
        return self._result

    @property
    def to_move(self) -> list[int]:
        return self._movers()

    def legal_moves(self, seat: SupportsIndex) -> list[TamnaMove]:
        return super().legal_moves(seat)

    def play(
        self, seat: SupportsIndex, move: MoveLike, outcome: Forced = None, why: Why = None
    ) -> None:
        if isinstance(move, TamnaMove) and outcome is None and why is None and self._result is None:
            self._play_move(self.check_seat(seat), move, None, None)  # nothing else to read
        else:
            super().play(seat, move, outcome, why)

    def view(self, seat: SupportsIndex | None) -> TamnaView:
        if seat is None:
            return TamnaView(self, None)
        return TamnaView(self, self.check_seat(seat))

    def clone(self) -> "TamnaGame":
        twin = TamnaGame(self.seating, self.chance.copy(), self.playing, self.state.copy())
        twin._inherit(self)
        twin._summary = self._summary
        twin._knowledge = self._knowledge
        return twin

    def playout(self) -> int:
        if self._result is not None:
            return 0
        played = play_at_random(self.state, self.chance)
        self._recorded = False
        self._conclude()
        return played

    def _parse(self, text: str) -> TamnaMove:
        return parse(text)

    def _play_move(
        self, seat: i64, move: Move, outcome: str | None, why: Reason | str | None
    ) -> None:
        own = move if isinstance(move, TamnaMove) else parse(str(move))
        state = self.state
        if not self._move_list().allows(state, seat, own):
            raise IllegalMoveError(refusal(state, state.players[seat], own))
        if outcome is None:
            drawn = draw_outcome(state, own.code, self.chance)
        else:
            drawn = forced_outcome(state, own, outcome)
        self.make(seat, own.code, drawn, own)
        if why is not None and self._log is not None:
            self._log.explain(why)

    def make(self, seat: i64, code: i64, drawn: i64, offer: TamnaMove | None) -> None:
        """Log and make a move that is known to be legal. Only an offer needs more than its code."""
        state, log, legal = self.state, self._log, self._legal
        if log is None:
            log = self._log = MoveLog(state)
        if legal is not None:
            legal.seat = NONE
        log.add(state, seat, code, drawn, offer)
        make_move(state, seat, code, drawn, offer)
        if state.phase == OVER:
            self._conclude()

    def _conclude(self) -> None:
        standing = self.scores()
        winner = self.state.winner
        if winner != NONE:
            # A rival may have as many points, gained out of turn.
            standing[winner] = max(standing) + 1
        self._finish("stalemate" if winner == NONE else "target", standing)

    def _apply_and_tell(self, seat: int, move: Move, outcome: str | None) -> list[Event]:
        before = self.state.copy()
        self.play(seat, move, outcome)
        assert isinstance(self.last_entry, TamnaEntry)
        return narrate(before, self.state, self.last_entry, self._result)

    def can_undo(self, seat: int) -> bool:
        last = self.last_entry
        if self._result is not None or last is None or last.seat != seat:
            return False
        move = last.move
        return isinstance(move, TamnaMove) and move.kind in ("road", "settle", "city", "bank")

    def open_position(self) -> dict[str, Any]:
        return dict(position(self, NONE, all_open=True))

    def _determinize(self, seat: int | None, chance: Chance) -> "TamnaGame":
        viewer: i64 = NONE if seat is None else seat
        known = self.known_to(viewer)
        state = known.sampler.blank()
        known.sampler.deal(state, chance)
        sample = TamnaGame(self.seating, chance, self.playing, state)
        sample._remember(viewer, known.in_samples())
        return sample
