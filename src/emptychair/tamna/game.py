"""A whole game of TAMNA: the bare position, with checks and a history round it."""

from typing import Any, Final, final

from mypy_extensions import i64, mypyc_attr

from emptychair.core.base import BaseGame
from emptychair.core.chance import Chance
from emptychair.core.errors import IllegalMoveError
from emptychair.core.game import Forced, MoveLike
from emptychair.core.history import Entry, Move
from emptychair.core.reason import Reason
from emptychair.core.seating import Seating
from emptychair.core.words import Event
from emptychair.tamna.display.narration import narrate
from emptychair.tamna.display.position import position
from emptychair.tamna.display.summary import NO_TALLY_YET, Tally
from emptychair.tamna.engine import moves as codes
from emptychair.tamna.engine.bits import listed
from emptychair.tamna.engine.cards import NONE, or_null
from emptychair.tamna.engine.history import Backlog, TamnaEntry, enact
from emptychair.tamna.engine.legal import MoveList, play_at_random
from emptychair.tamna.engine.moves import apply, draw_outcome
from emptychair.tamna.engine.notation import TamnaMove, move_of, parse
from emptychair.tamna.engine.refusals import forced_outcome, refusal
from emptychair.tamna.engine.setup import write_setup
from emptychair.tamna.engine.state import OVER, State
from emptychair.tamna.knowledge.counting import NO_CARDS_YET
from emptychair.tamna.knowledge.sampling import NO_KNOWLEDGE_YET, Knowledge, Sampler
from emptychair.tamna.view import TamnaView


@final
@mypyc_attr(free_list_len=1)
class TamnaGame(BaseGame):
    def __init__(self, seating: Seating, chance: Chance, playing: i64, state: State) -> None:
        super().__init__(seating, state.seats, chance, playing)
        self.state: Final = state
        self._moves: MoveList | None = None
        self._backlog: Backlog | None = None  # the moves since the last entry
        # Both lag behind the history until someone asks.
        self._tally = NO_TALLY_YET
        self._knowledge = NO_KNOWLEDGE_YET  # for each seat, and last for a spectator

    @property
    def to_move(self) -> list[int]:
        if self._result is not None:
            return []
        state = self.state
        return listed(state.waiting) if state.waiting else [state.active.seat]

    def legal_moves(self, seat: int) -> list[TamnaMove]:
        """List what `seat` may do now, but for offers, which are checked when played."""
        self.check_seat(seat)
        if self._result is not None:
            return []
        moves = self._moves
        if moves is None:
            moves = self._moves = MoveList()
        moves.fill(self.state, seat)
        if moves.length == 1:
            return [move_of(moves.codes[0])]
        return [move_of(code) for code in moves.codes[: moves.length]]

    def play(
        self, seat: int, move: MoveLike, outcome: Forced = None, why: Reason | str | None = None
    ) -> None:
        """Make a move, or raise a `MoveError` and change nothing. `outcome` forces its chance."""
        bare = outcome is None and why is None
        if not bare or not isinstance(move, TamnaMove) or move.code == codes.OFFER:
            super().play(seat, move, outcome, why)
            return
        self._check_playing(seat)
        state, drawn = self.state, self._allow(seat, move, None)
        backlog = self._backlog
        if backlog is None:
            backlog = self._backlog = Backlog(state)
        backlog.add(seat, move.code, drawn)
        apply(state, seat, move.code, drawn)
        if state.phase == OVER:
            self._conclude()

    def view(self, seat: int | None) -> TamnaView:
        if seat is not None:
            self.check_seat(seat)
        return TamnaView(self, seat)

    def clone(self) -> "TamnaGame":
        twin = TamnaGame(self.seating, self.chance.copy(), self.playing, self.state.copy())
        twin._inherit(self)
        twin._tally = self._tally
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

    def _apply(self, seat: i64, move: Move, outcome: str | None) -> Entry:
        own = move if isinstance(move, TamnaMove) else parse(str(move))
        entry = enact(self.state, seat, own, self._allow(seat, own, outcome))
        if self.state.phase == OVER:
            self._conclude()
        return entry

    def _allow(self, seat: i64, move: TamnaMove, outcome: str | None) -> i64:
        """Raise an `IllegalMoveError`, or return the move's outcome."""
        state = self.state
        cause = refusal(state, state.players[seat], move)
        if cause is not None:
            raise IllegalMoveError(cause)
        if outcome is None:
            return draw_outcome(state, move.code, self.chance)
        return forced_outcome(state, move, outcome)

    def _catch_up(self) -> None:
        backlog = self._backlog
        if backlog is not None:
            self._backlog = None
            for entry in backlog.entries():
                self._append(entry)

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

    def setup(self) -> dict[str, Any]:
        return write_setup(self.state.board)

    def scores(self) -> list[int]:
        return [player.points() for player in self.state.players]

    def turns(self) -> int:
        return self.state.turn

    def can_undo(self, seat: int) -> bool:
        last = self.last_entry
        if self._result is not None or last is None or last.seat != seat:
            return False
        move = last.move
        return isinstance(move, TamnaMove) and move.kind in ("road", "settle", "city", "bank")

    def open_position(self) -> dict[str, Any]:
        return dict(position(self, NONE, all_open=True))

    def proposer(self) -> int | None:
        return or_null(self.state.proposer) if self._result is None else None

    def current_tally(self) -> Tally:
        if self._tally.source is not self.last_entry:
            self._tally = self._tally.as_of(self.last_entry)
        return self._tally

    def known_to(self, viewer: i64) -> Knowledge:
        """Return what a seat knows now, or a spectator for `NONE`."""
        known = self._knowledge[viewer]
        all_open = self._result is not None
        if (
            known is None
            or known.count.source is not self.last_entry
            or known.sampler.all_open != all_open
        ):
            count = NO_CARDS_YET if known is None else known.count
            count = count.as_of(self.last_entry, or_null(viewer))
            known = Knowledge(count, Sampler(self.state, viewer, count.worlds, all_open))
            self._remember(viewer, known)
        return known

    def _determinize(self, seat: int | None, chance: Chance) -> "TamnaGame":
        viewer: i64 = NONE if seat is None else seat
        known = self.known_to(viewer)
        state = known.sampler.blank()
        known.sampler.deal(state, chance)
        sample = TamnaGame(self.seating, chance, self.playing, state)
        sample._remember(viewer, known.in_samples())
        return sample

    def _history_seen_by(self, seat: int | None) -> Entry | None:
        return self.known_to(NONE if seat is None else seat).count.seen

    def _remember(self, viewer: i64, known: Knowledge) -> None:
        self._knowledge = self._knowledge.copy()  # clones share the list
        self._knowledge[viewer] = known
