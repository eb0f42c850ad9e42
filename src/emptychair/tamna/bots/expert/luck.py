"""How lucky each seat was: its chance after a roll or a draw, less the mean over all outcomes.

Luck averages to zero, so taking it off a result removes much of the noise and adds no bias.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.tamna.bots.expert.evaluator import Evaluator
from emptychair.tamna.engine import moves
from emptychair.tamna.engine.bits import how_many, set_of
from emptychair.tamna.engine.cards import KINDS, NONE, count, most_plentiful, one, size
from emptychair.tamna.engine.moves import apply, second_of
from emptychair.tamna.engine.state import OVER, ROLL_TOTALS, ROLLING, State

# For each total, the set of rolls that show it.
_ROLLS_WITH: Final = vec[i64](
    [set_of([roll for roll in range(36) if ROLL_TOTALS[roll] == total]) for total in range(13)]
)
# Roughly what the Dokkaebi does to the odds of whoever rolls a 7, and of its strongest rival.
_THIEF: Final = 1.08
_VICTIM: Final = 0.85


@final
class Luck:
    def __init__(self, blank: State, evaluator: Evaluator) -> None:
        self.totals: Final = vec[float]([0.0] * 4)  # for each seat, since `clear`
        self._after: Final = blank
        self._evaluator: Final = evaluator
        self._before: Final = vec[float]([0.0] * 4)  # each seat's odds
        self._odds: Final = vec[float]([0.0] * 4)

    def clear(self) -> None:
        for seat in range(len(self.totals)):
            self.totals[seat] = 0.0

    def note(self, state: State, code: i64, outcome: i64) -> None:
        """Add the luck of a roll, a purchase or a theft that is about to be made."""
        after = self._after
        if code == moves.ROLL:
            self._start(state)
            rolls = float(how_many(state.rolls_left))
            for total in range(i64(2), i64(13)):
                share = float(how_many(state.rolls_left & _ROLLS_WITH[total])) / rolls
                after.copy_from(state)
                after.roll_total(total)
                self._add(state, float(total == ROLL_TOTALS[outcome]) - share, total == 7)
            return
        pile = state.deck if code == moves.BUY else state.players[second_of(code)].hand
        self._start(state)
        for kind in range(KINDS):
            if count(pile, kind):
                after.copy_from(state)
                apply(after, state.active.seat, code, kind)
                share = float(count(pile, kind)) / float(size(pile))
                self._add(state, float(kind == outcome) - share, False)

    def _start(self, state: State) -> None:
        for seat in range(state.seats):
            self._before[seat] = self._evaluator.odds(state, state.players[seat])

    def _add(self, state: State, weight: float, seven: bool) -> None:
        """Add the chances in `_after`, scoring again only the seats that the outcome touched."""
        after, odds = self._after, self._odds
        if state.phase == ROLLING:
            after.phase = ROLLING  # the roller has its turn still to come
        if seven:
            after.dokkaebi = NONE
        strongest = NONE
        for seat in range(state.seats):
            was, now = state.players[seat], after.players[seat]
            while now.owed:
                now.hand -= one(most_plentiful(now.hand))
                now.owed -= 1
            touched = seven or after.phase == OVER or now.hand != was.hand or now.cards != was.cards
            odds[seat] = self._evaluator.odds(after, now) if touched else self._before[seat]
            if was is not state.active and (strongest == NONE or odds[seat] > odds[strongest]):
                strongest = seat
        if seven and state.options.dokkaebi:
            odds[state.active.seat] *= _THIEF
            odds[strongest] *= _VICTIM
        total = 0.0
        for seat in range(state.seats):
            total += odds[seat]
        for seat in range(state.seats):
            self.totals[seat] += weight * odds[seat] / total
