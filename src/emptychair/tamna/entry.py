"""A line of TAMNA's history, with who saw its outcome and the cards that moved in public."""

from typing import Final, TypeAlias, final

from librt.vecs import append, vec
from mypy_extensions import i64

from emptychair.core.history import Entry, Move
from emptychair.tamna import codes
from emptychair.tamna.bits import bit, has
from emptychair.tamna.cards import KINDS, NONE, POINT_CARD, RESOURCES, TOP_BITS, Pile, count
from emptychair.tamna.codes import kind_of, second_of
from emptychair.tamna.notation import UNSEEN, TamnaMove, move_of, outcome_name
from emptychair.tamna.rules import Rules

EVERYONE: Final[i64] = -1

# A pile for each of four seats. As a change, each is the later hand minus the earlier.
Hands: TypeAlias = tuple[Pile, Pile, Pile, Pile]


@final
class TamnaEntry(Entry):
    def __init__(
        self, seat: int | None, move: Move, outcome: str | None, witnesses: i64, changes: Hands
    ) -> None:
        super().__init__(seat, move, outcome)
        self._witnesses: Final = witnesses  # the set of seats that saw the outcome
        self._changes: Final = changes  # leaving out a stolen card

    def _seen_by(self, seat: int | None) -> Entry:
        saw = self._witnesses == EVERYONE or (seat is not None and has(self._witnesses, seat))
        outcome = self.outcome if saw else UNSEEN
        return TamnaEntry(self.seat, self.move, outcome, self._witnesses, self._changes)

    def _change(self, seat: i64) -> Pile:
        first, second, third, fourth = self._changes
        return first if seat == 0 else second if seat == 1 else third if seat == 2 else fourth


def entry_of(rules: Rules, seat: i64, move: TamnaMove, drawn: i64, changes: Hands) -> TamnaEntry:
    outcome = None if drawn == NONE else outcome_name(move._code, drawn)
    return TamnaEntry(seat, move, outcome, witnesses(rules, seat, move._code, drawn), changes)


def with_note(notes: vec[i64], seat: i64, code: i64, drawn: i64, changes: Hands) -> vec[i64]:
    """Add a move as five words. An entry costs more than its move, and most are never read."""
    notes = append(notes, code << 16 | drawn + 1 << 8 | seat)
    return append(append(append(append(notes, changes[0]), changes[1]), changes[2]), changes[3])


def noted_entries(rules: Rules, notes: vec[i64]) -> list[TamnaEntry]:
    entries: list[TamnaEntry] = []
    for at in range(0, len(notes), 5):
        code, drawn, seat = notes[at] >> 16, (notes[at] >> 8 & 0xFF) - 1, notes[at] & 0xFF
        changes = notes[at + 1], notes[at + 2], notes[at + 3], notes[at + 4]
        entries.append(entry_of(rules, seat, move_of(code), drawn, changes))
    return entries


def witnesses(rules: Rules, seat: i64, code: i64, outcome: i64) -> i64:
    """Return the set of seats that see a move's outcome."""
    if code == codes.BUY and (rules.hidden_points or outcome != POINT_CARD):
        return bit(seat)
    if kind_of(code) == codes.DOKKAEBI and second_of(code) != NONE:
        return bit(seat) | bit(second_of(code))
    return EVERYONE


def signed_counts(change: Pile) -> dict[str, int]:
    """Return how many of each resource came or went, leaving out the zeros."""
    amounts = [count(change + TOP_BITS, kind) - 128 for kind in range(KINDS)]
    return {RESOURCES[kind]: amount for kind, amount in enumerate(amounts) if amount}


def entries_since(known: Entry | None, last: Entry | None) -> list[Entry] | None:
    """Return the entries after `known` up to `last`, or `None` if it is not among those before."""
    entries: list[Entry] = []
    while last is not known:
        if last is None:
            return None
        entries.append(last)
        last = last._previous
    entries.reverse()
    return entries
