"""TAMNA's history: a compact log of moves, and the entries that are built from it."""

from typing import Final, TypeAlias, final

from librt.vecs import extend, vec
from mypy_extensions import i64

from emptychair.core.history import Entry, Move
from emptychair.core.reason import Reason
from emptychair.tamna.engine import moves
from emptychair.tamna.engine.bits import EMPTY, bit, has
from emptychair.tamna.engine.cards import KINDS, NONE, POINT_CARD, RESOURCES, Pile, signed_count
from emptychair.tamna.engine.moves import apply, kind_of, second_of
from emptychair.tamna.engine.notation import UNSEEN, TamnaMove, move_of, outcome_name
from emptychair.tamna.engine.options import Options
from emptychair.tamna.engine.state import State

EVERYONE: Final[i64] = -1
_SEAT_BITS: Final = 2
_SEAT_MASK: Final = (1 << _SEAT_BITS) - 1
_OUTCOME_BITS: Final = 6
_OUTCOME_MASK: Final = (1 << _OUTCOME_BITS) - 1

# A pile for each of four seats. As a change, each is the later hand minus the earlier.
Hands: TypeAlias = tuple[Pile, Pile, Pile, Pile]


@final
class TamnaEntry(Entry):
    """An entry that also tells who saw its outcome, and which cards moved in public."""

    def __init__(
        self, seat: int | None, move: Move, outcome: str | None, witnesses: i64, changes: Hands
    ) -> None:
        super().__init__(seat, move, outcome)
        self.witnesses: Final = witnesses  # the set of seats that saw the outcome
        self.changes: Final = changes  # leaving out a stolen card

    def seen_by(self, seat: int | None) -> Entry:
        saw = self.witnesses == EVERYONE or (seat is not None and has(self.witnesses, seat))
        outcome = self.outcome if saw else UNSEEN
        return TamnaEntry(self.seat, self.move, outcome, self.witnesses, self.changes)

    def to_json(self) -> dict[str, object]:
        data: dict[str, object] = {"seat": self.seat, "move": str(self.move)}
        if self.outcome is not None:
            data["outcome"] = self.outcome
        changes = {str(seat): signed_counts(pile) for seat, pile in enumerate(self.changes) if pile}
        return data | {"changes": changes} if changes else data

    def change_of(self, seat: i64) -> Pile:
        first, second, third, fourth = self.changes
        return first if seat == 0 else second if seat == 1 else third if seat == 2 else fourth


def make_move(state: State, seat: i64, code: i64, drawn: i64, offer: TamnaMove | None) -> None:
    """Make a legal move. `drawn` is its outcome or `NONE`, and an offer needs its move too."""
    if code == moves.OFFER and offer is not None:
        state.offer(state.players[seat], offer.offer_give, offer.offer_take, offer.offer_to)
    else:
        apply(state, seat, code, drawn)


def _replay(state: State, seat: i64, move: TamnaMove, drawn: i64) -> TamnaEntry:
    """Make a logged move again, and return its entry."""
    code, old = move.code, _hands(state)
    make_move(state, seat, code, drawn, move)
    new = old if kind_of(code) == moves.DOKKAEBI else _hands(state)
    changes = new[0] - old[0], new[1] - old[1], new[2] - old[2], new[3] - old[3]
    outcome = None if drawn == NONE else outcome_name(code, drawn)
    return TamnaEntry(seat, move, outcome, witnesses(state.options, seat, code, drawn), changes)


def _hands(state: State) -> Hands:
    players = state.players
    third = players[2].hand if state.seats > 2 else EMPTY
    return players[0].hand, players[1].hand, third, players[3].hand if state.seats > 3 else EMPTY


@final
class MoveLog:
    """Every move is noted here. An entry costs more than its move, so it is built when read."""

    def __init__(self, state: State) -> None:
        self._start: Final = state.copy()  # before the first move in the log
        self._moves = vec[i64]([0] * 8)  # each a code, above its outcome plus one, above its seat
        self._length: i64 = 0  # how many of them are in use
        # What does not fit in an integer, by place in the log.
        self._offers: Final[dict[int, TamnaMove]] = {}
        self._reasons: Final[dict[int, Reason | str]] = {}

    def add(self, before: State, seat: i64, code: i64, drawn: i64, offer: TamnaMove | None) -> None:
        """Note a move that is about to be made."""
        place = self._length
        if place == 0:
            self._start.copy_from(before)
        elif place == len(self._moves):
            self._moves = extend(self._moves[:], self._moves)
        if code == moves.OFFER and offer is not None:
            self._offers[place] = offer
        self._moves[place] = (code << _OUTCOME_BITS | drawn + 1) << _SEAT_BITS | seat
        self._length = place + 1

    def explain(self, why: Reason | str) -> None:
        """Give the newest move its reason."""
        self._reasons[self._length - 1] = why

    def drain(self, last: Entry | None) -> Entry | None:
        """Turn the log into entries that follow `last`, empty it, and return the last entry."""
        if self._length == 0:
            return last
        logged, length = self._moves, self._length
        self._length = 0
        has_reasons = len(self._reasons) != 0
        for place in range(length):
            seat, rest = logged[place] & _SEAT_MASK, logged[place] >> _SEAT_BITS
            code, drawn = rest >> _OUTCOME_BITS, (rest & _OUTCOME_MASK) - 1
            move = self._offers.pop(place) if code == moves.OFFER else move_of(code)
            entry = _replay(self._start, seat, move, drawn)
            if has_reasons:
                entry.why = self._reasons.pop(place, None)
            last = entry.after(last)
        return last


def witnesses(options: Options, seat: i64, code: i64, outcome: i64) -> i64:
    """Return the set of seats that see a move's outcome."""
    if code == moves.BUY and (options.hidden_points or outcome != POINT_CARD):
        return bit(seat)
    if kind_of(code) == moves.DOKKAEBI and second_of(code) != NONE:
        return bit(seat) | bit(second_of(code))
    return EVERYONE


def signed_counts(change: Pile) -> dict[str, int]:
    """Return how many of each resource came or went, leaving out the zeros."""
    amounts = [signed_count(change, kind) for kind in range(KINDS)]
    return {RESOURCES[kind]: amount for kind, amount in enumerate(amounts) if amount}


def entries_since(known: Entry | None, last: Entry | None) -> list[Entry] | None:
    """Return the entries after `known` up to `last`, or `None` if it is not among those before."""
    entries: list[Entry] = []
    while last is not known:
        if last is None:
            return None
        entries.append(last)
        last = last.previous
    entries.reverse()
    return entries
