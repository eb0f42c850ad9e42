"""What a table shows of the history, kept up to date without reading it all again."""

from typing import Final, final

from emptychair.core.history import Entry
from emptychair.tamna.engine import moves as codes
from emptychair.tamna.engine.history import entries_since
from emptychair.tamna.engine.notation import ROLL_NAMES, TamnaMove
from emptychair.tamna.engine.state import ROLL_TOTALS


@final
class Tally:
    """The figures as of `source`. It never changes once returned, so clones share it."""

    def __init__(self, source: Entry | None) -> None:
        self.source: Final = source
        self.turn = 1
        self.rolls = [0] * 11  # of 2 to 12
        self.offers: dict[int, tuple[TamnaMove, int]] = {}  # each seat's last, and its turn

    def as_of(self, last: Entry | None) -> "Tally":
        entries = entries_since(self.source, last)
        if entries is None:
            return Tally(None).as_of(last)
        tally = Tally(last)
        tally.turn, tally.rolls, tally.offers = self.turn, self.rolls.copy(), self.offers.copy()
        for entry in entries:
            tally._see(entry)
        return tally

    def _see(self, entry: Entry) -> None:
        move, seat = entry.move, entry.seat
        if seat is None:
            return
        if not isinstance(move, TamnaMove):
            # The seat changed hands, and a person's offer tells nothing.
            self.offers.pop(seat, None)
        elif move.code == codes.OFFER:
            self.offers[seat] = move, self.turn
        elif move.code == codes.END:
            self.turn += 1
        elif move.code == codes.ROLL and entry.outcome is not None:
            self.rolls[ROLL_TOTALS[ROLL_NAMES.index(entry.outcome)] - 2] += 1


NO_TALLY_YET: Final = Tally(None)
