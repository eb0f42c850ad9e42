"""Limits on Expert's offers, so that it does not pester anyone."""

from typing import Final, final

from mypy_extensions import i64

from emptychair.core.history import Entry
from emptychair.tamna.engine import moves
from emptychair.tamna.engine.bits import has, set_of
from emptychair.tamna.engine.cards import Pile
from emptychair.tamna.engine.notation import TamnaMove

_OFFERS_A_TURN: Final = 2
_LONGEST_PAUSE: Final = 3  # rounds
_MEMORY: Final = 8  # rounds before refused terms may come up again


@final
class OfferHistory:
    """One seat's past offers, read from the game's history, since Expert keeps no state."""

    def __init__(self, history: list[Entry], seat: int, seats: int) -> None:
        self._seat: Final = seat
        self._seats: Final = seats
        self._turn = 0
        self._asked: list[int] = []  # the turn of each offer and counter
        self._refused: list[tuple[int, TamnaMove]] = []
        # For each seat: the offers that it has passed up since the two last traded, and when.
        self._passes: Final = [0] * seats
        self._last_pass: Final = [0] * seats
        proposer = seat
        for entry in history:
            move, mover = entry.move, entry.seat
            if not isinstance(move, TamnaMove) or mover is None:
                continue
            if move.code == moves.END:
                self._turn += 1
            elif move.code == moves.OFFER:
                proposer = mover
                if mover == seat:
                    self._note_offer(move)
            elif move.code == moves.ACCEPT and proposer == seat:
                self._refused.pop()
                self._passes[mover] = 0
            elif move.code == moves.ACCEPT and mover == seat:
                self._passes[proposer] = 0

    def _note_offer(self, offer: TamnaMove) -> None:
        """Count an offer as refused by all, until an acceptance says otherwise."""
        self._asked.append(self._turn)
        self._refused.append((self._turn, offer))
        for seat in range(self._seats):
            if not offer.offer_to or has(offer.offer_to, seat):
                self._passes[seat] += 1
                self._last_pass[seat] = self._turn

    def recipients(self) -> i64:
        """Return the set of seats that may be made an offer now. A refusal ends a turn's offers."""
        just_refused = bool(self._refused) and self._refused[-1][0] == self._turn
        if just_refused or self._asked.count(self._turn) >= _OFFERS_A_TURN:
            return 0
        return set_of([n for n in range(self._seats) if n != self._seat and self._pause_is_over(n)])

    def _pause_is_over(self, seat: int) -> bool:
        """A seat that passes is not asked again that turn, and each further pass adds a round."""
        pause = min(self._passes[seat] - 1, _LONGEST_PAUSE) * self._seats
        return self._turn - self._last_pass[seat] > pause

    def may_counter(self) -> bool:
        return self._turn not in self._asked

    def was_refused(self, give: Pile, take: Pile) -> bool:
        since = self._turn - _MEMORY * self._seats
        return any(
            turn > since and move.offer_give == give and move.offer_take == take
            for turn, move in self._refused
        )
