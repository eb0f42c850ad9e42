"""A line of TAMNA's history, with who saw its outcome and the cards that moved in public."""

from typing import Final, TypeAlias, final

from librt.vecs import append, vec
from mypy_extensions import i64

from emptychair.core.history import Entry, Move
from emptychair.tamna.engine import moves as codes
from emptychair.tamna.engine.bits import EMPTY, bit, has
from emptychair.tamna.engine.cards import KINDS, NONE, POINT_CARD, RESOURCES, TOP_BITS, Pile, count
from emptychair.tamna.engine.moves import apply, kind_of, second_of
from emptychair.tamna.engine.notation import UNSEEN, TamnaMove, move_of, outcome_name
from emptychair.tamna.engine.options import Options
from emptychair.tamna.engine.state import State

EVERYONE: Final[i64] = -1

# A pile for each of four seats. As a change, each is the later hand minus the earlier.
Hands: TypeAlias = tuple[Pile, Pile, Pile, Pile]


@final
class TamnaEntry(Entry):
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

    def _change(self, seat: i64) -> Pile:
        first, second, third, fourth = self.changes
        return first if seat == 0 else second if seat == 1 else third if seat == 2 else fourth


def enact(state: State, seat: i64, move: TamnaMove, drawn: i64) -> TamnaEntry:
    """Make a legal move with a possible outcome, and return its entry."""
    code, old = move.code, _hands(state)
    if code == codes.OFFER:
        state.offer(state.players[seat], move.offer_give, move.offer_take, move.offer_to)
    else:
        apply(state, seat, code, drawn)
    new = old if kind_of(code) == codes.DOKKAEBI else _hands(state)
    changes = new[0] - old[0], new[1] - old[1], new[2] - old[2], new[3] - old[3]
    outcome = None if drawn == NONE else outcome_name(code, drawn)
    return TamnaEntry(seat, move, outcome, witnesses(state.options, seat, code, drawn), changes)


def _hands(state: State) -> Hands:
    players = state.players
    third = players[2].hand if state.seats > 2 else EMPTY
    return players[0].hand, players[1].hand, third, players[3].hand if state.seats > 3 else EMPTY


@final
class Backlog:
    """Moves that have no entries yet. An entry costs more than its move, and few are ever read."""

    def __init__(self, start: State) -> None:
        self._start: Final = start.copy()
        self._moves = vec[i64]()  # each a code, above a byte for its outcome and one for its seat

    def add(self, seat: i64, code: i64, drawn: i64) -> None:
        self._moves = append(self._moves, code << 16 | drawn + 1 << 8 | seat)

    def entries(self) -> list[TamnaEntry]:
        """Make the moves again, which can be done only once."""
        return [
            enact(self._start, move & 0xFF, move_of(move >> 16), (move >> 8 & 0xFF) - 1)
            for move in self._moves
        ]


def witnesses(options: Options, seat: i64, code: i64, outcome: i64) -> i64:
    """Return the set of seats that see a move's outcome."""
    if code == codes.BUY and (options.hidden_points or outcome != POINT_CARD):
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
        last = last.previous
    entries.reverse()
    return entries
