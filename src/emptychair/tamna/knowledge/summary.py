"""The count of each roll and each seat's last offer, updated from the newest entries only."""

from typing import Final, final

from emptychair.core.history import Entry
from emptychair.tamna.engine import moves
from emptychair.tamna.engine.history import entries_since
from emptychair.tamna.engine.notation import ROLL_NAMES, TamnaMove
from emptychair.tamna.engine.state import ROLL_TOTALS


@final
class Summary:
    """The figures after the entry `source`. It never changes once returned, so clones share it."""

    def __init__(self, source: Entry | None) -> None:
        self.source: Final = source
        self.turn = 1
        self.rolls = [0] * 11  # of 2 to 12
        self.offers: dict[int, tuple[TamnaMove, int]] = {}  # until the seat builds, with its turn

    def as_of(self, last: Entry | None) -> "Summary":
        entries = entries_since(self.source, last)
        if entries is None:
            return Summary(None).as_of(last)
        summary = Summary(last)
        summary.turn, summary.rolls, summary.offers = (
            self.turn,
            self.rolls.copy(),
            self.offers.copy(),
        )
        for entry in entries:
            summary._see(entry)
        return summary

    def _see(self, entry: Entry) -> None:
        move, seat = entry.move, entry.seat
        if seat is None:
            return
        if not isinstance(move, TamnaMove):
            # The seat changed hands, and a person's offer tells nothing.
            self.offers.pop(seat, None)
        elif move.code == moves.OFFER:
            self.offers[seat] = move, self.turn
        elif move.kind in ("road", "settle", "city"):
            self.offers.pop(seat, None)
        elif move.code == moves.END:
            self.turn += 1
        elif move.code == moves.ROLL and entry.outcome is not None:
            self.rolls[ROLL_TOTALS[ROLL_NAMES.index(entry.outcome)] - 2] += 1


NO_SUMMARY_YET: Final = Summary(None)
