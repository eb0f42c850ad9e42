"""A playbook's inputs for one decision: the state, its own player and random numbers."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from emptychair.core.chance import scramble
from emptychair.tamna.engine.player import Player
from emptychair.tamna.engine.state import State


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Sight:
    """The state, the bot's own player, and its random numbers. Read no opponent's secret here.

    Each random number is a hash of the bot's seed and of public facts, so a bot that is rebuilt,
    or asked again in the middle of a turn, draws the same.
    """

    def __init__(self, state: State, me: Player, humans: i64, key: i64) -> None:
        self.state: Final = state
        self.me: Final = me
        self.humans: Final = humans  # the set of other seats that people are playing
        self._key: Final = key

    def turn_draw(self, bound: i64) -> i64:
        """Return a uniform number below `bound` that holds from the roll to the turn's end."""
        return self._turn_digest() * bound >> 32

    def draw(self, bound: i64, purpose: i64) -> i64:
        """Return a uniform number below `bound`, afresh for each piece placed and each purpose."""
        state, me = self.state, self.me
        pieces = me.roads_left + (me.settlements_left << 8) + (me.cities_left << 16)
        digest = scramble(self._turn_digest() + pieces)
        digest = scramble(digest ^ state.occupied) + (state.occupied >> 32)
        return scramble(scramble(digest) + (state.dokkaebi + 1 << 8) + purpose) * bound >> 32

    def _turn_digest(self) -> i64:
        state = self.state
        digest = scramble(self._key ^ state.board.fingerprint)
        return scramble(scramble(digest + state.roll_trace) + (state.turn << 2) + self.me.seat)
