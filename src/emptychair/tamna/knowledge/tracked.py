"""`TamnaGame`'s base class, with all that views read, so that `view` need not import `game`."""

from typing import Any, Final, SupportsIndex

from mypy_extensions import i64

from emptychair.core.base import BaseGame
from emptychair.core.chance import Chance
from emptychair.core.history import Entry
from emptychair.core.seating import Seating
from emptychair.tamna.engine.bits import listed
from emptychair.tamna.engine.cards import NONE, counts, or_null
from emptychair.tamna.engine.history import MoveLog
from emptychair.tamna.engine.legal import MoveList
from emptychair.tamna.engine.notation import TamnaMove, move_of
from emptychair.tamna.engine.setup import write_setup
from emptychair.tamna.engine.state import State
from emptychair.tamna.knowledge.counting import NO_CARDS_YET
from emptychair.tamna.knowledge.sampling import NO_KNOWLEDGE_YET, Knowledge, Sampler
from emptychair.tamna.knowledge.summary import NO_SUMMARY_YET, Summary


class TrackedGame(BaseGame):
    """What views, snapshots and positions read. `TamnaGame` adds the playing of moves."""

    def __init__(self, seating: Seating, chance: Chance, playing: i64, state: State) -> None:
        super().__init__(seating, state.seats, chance, playing)
        self.state: Final = state
        # These two are made on first use, so that a clone is cheap.
        self._legal: MoveList | None = None
        self._log: MoveLog | None = None
        # These two are brought up to date when they are asked for.
        self._summary = NO_SUMMARY_YET
        self._knowledge = NO_KNOWLEDGE_YET  # for each seat, and last for a spectator

    @property
    def last_entry(self) -> Entry | None:
        log = self._log
        if log is not None:
            self._newest = log.drain(self._newest)
        return self._newest

    @property
    def to_move(self) -> list[int]:
        return self._movers()

    def _movers(self) -> list[int]:
        if self._result is not None:
            return []
        state = self.state
        return listed(state.waiting) if state.waiting else [state.active.seat]

    def legal_moves(self, seat: SupportsIndex) -> list[TamnaMove]:
        """List what `seat` may do now, but for offers, which are checked when played."""
        asked = self.check_seat(seat)
        if self._result is not None:
            return []
        legal = self._move_list()
        legal.fill(self.state, asked)
        codes = legal.codes
        if legal.length == 1:
            return [move_of(codes[0])]
        if legal.length == 2:
            return [move_of(codes[0]), move_of(codes[1])]
        return [move_of(code) for code in codes[: legal.length]]

    def setup(self) -> dict[str, Any]:
        return write_setup(self.state.board)

    def scores(self) -> list[int]:
        return [player.points() for player in self.state.players]

    def turns(self) -> int:
        return self.state.turn

    def proposer(self) -> int | None:
        return or_null(self.state.proposer) if self._result is None else None

    def standing_offer(self) -> dict[str, Any] | None:
        state = self.state
        if self.proposer() is None:
            return None
        return {
            "proposer": state.proposer,
            "give": counts(state.offer_give),
            "take": counts(state.offer_take),
            "to": listed(state.offer_to),
            "waiting": listed(state.waiting),
            "counter": state.countered,
        }

    def summary(self) -> Summary:
        if self._summary.source is not self.last_entry:
            self._summary = self._summary.as_of(self.last_entry)
        return self._summary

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

    def _history_seen_by(self, seat: int | None) -> Entry | None:
        return self.known_to(NONE if seat is None else seat).count.seen

    def _remember(self, viewer: i64, known: Knowledge) -> None:
        self._knowledge = self._knowledge.copy()  # clones share the list
        self._knowledge[viewer] = known

    def _move_list(self) -> MoveList:
        legal = self._legal
        if legal is None:
            legal = self._legal = MoveList()
        return legal
