"""Rolls, last offers and how long cards were held, updated from the newest entries only."""

from typing import Final, final

from emptychair.core.history import Entry
from emptychair.tamna.engine import moves
from emptychair.tamna.engine.history import entries_since
from emptychair.tamna.engine.notation import ROLL_NAMES, TamnaMove
from emptychair.tamna.engine.state import ROLL_TOTALS

_CARD_PLAYS: Final = ("general", "plenty", "monopoly", "roads")
_FRESH: Final = -1  # in `Summary.unplayed`, for a card bought this turn


@final
class Summary:
    """The figures after the entry `source`. It never changes once returned, so clones share it."""

    def __init__(self, source: Entry | None) -> None:
        self.source: Final = source
        self.turn = 1
        self.rolls = [0] * 11  # of 2 to 12
        self.offers: dict[int, tuple[TamnaMove, int]] = {}  # until the seat builds, with its turn
        # For each seat's development cards, oldest first: the turns in which it could have played
        # that card and played none. A card that is played is taken to be the newest that could be.
        self.unplayed: dict[int, list[int]] = {}
        self._card_played = False

    def as_of(self, last: Entry | None) -> "Summary":
        entries = entries_since(self.source, last)
        if entries is None:
            return Summary(None).as_of(last)
        summary = Summary(last)
        summary.turn, summary._card_played = self.turn, self._card_played
        summary.rolls, summary.offers = self.rolls.copy(), self.offers.copy()
        summary.unplayed = self.unplayed.copy()  # its lists are replaced, never changed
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
        elif move.code == moves.BUY:
            self.unplayed[seat] = [*self.unplayed.get(seat, []), _FRESH]
        elif move.kind in _CARD_PLAYS:
            held = self.unplayed.get(seat, [])
            fresh = held.count(_FRESH)
            self.unplayed[seat] = held[: -fresh - 1] + [_FRESH] * fresh
            self._card_played = True
        elif move.code == moves.END:
            self.unplayed[seat] = [
                max(turns, 0) if self._card_played else turns + 1
                for turns in self.unplayed.get(seat, [])
            ]
            self._card_played = False
            self.turn += 1
        elif move.code == moves.ROLL and entry.outcome is not None:
            self.rolls[ROLL_TOTALS[ROLL_NAMES.index(entry.outcome)] - 2] += 1


NO_SUMMARY_YET: Final = Summary(None)
