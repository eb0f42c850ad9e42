"""When Expert keeps from offering, read from the history, as it remembers nothing itself."""

from typing import Final, final

from mypy_extensions import i64

from emptychair.core.history import Entry
from emptychair.tamna import codes
from emptychair.tamna.cards import POINT_CARD, Pile, count, size
from emptychair.tamna.notation import TamnaMove
from emptychair.tamna.player import Player
from emptychair.tamna.state import State

OFFERS_A_TURN: Final = 2
LONGEST_PAUSE: Final = 3  # rounds
MEMORY: Final = 8  # rounds before refused terms may come up again
NEAR_THE_WIN: Final[i64] = 2  # points


@final
class Manners:
    def __init__(self, history: list[Entry], seat: int, seats: int) -> None:
        self._seats: Final = seats
        self._turn = 0
        self._asked: list[int] = []  # the turn of each offer and counter
        self._refused: list[tuple[int, TamnaMove]] = []
        self._in_a_row = 0  # refusals since the last trade
        standing = False
        for entry in history:
            move = entry.move
            if not isinstance(move, TamnaMove):
                continue
            if move._code == codes.OFFER and entry.seat == seat:
                self._asked.append(self._turn)
                self._refused.append((self._turn, move))
                self._in_a_row += 1
                standing = True
            elif move._code == codes.ACCEPT and (standing or entry.seat == seat):
                if standing:
                    self._refused.pop()
                self._in_a_row = 0
                standing = False
            elif move._code != codes.DECLINE:
                standing = False
                self._turn += move._code == codes.END

    def may_offer(self) -> bool:
        """A refusal ends a turn's offers, and each further one in a row adds a round's pause."""
        if self._asked.count(self._turn) >= OFFERS_A_TURN:
            return False
        if not self._in_a_row:
            return True
        pause = min(self._in_a_row - 1, LONGEST_PAUSE) * self._seats
        return self._turn - self._asked[-1] > pause

    def may_counter(self) -> bool:
        return self._turn not in self._asked

    def was_refused(self, give: Pile, take: Pile) -> bool:
        since = self._turn - MEMORY * self._seats
        return any(
            turn > since and move._give == give and move._take == take
            for turn, move in self._refused
        )


def is_near_the_win(state: State, player: Player) -> bool:
    """Judge by public facts, taking every second hidden development card for a point."""
    if state.rules.hidden_points:
        cards = min(size(player.cards) // 2, player.point_room)
    else:
        cards = count(player.cards, POINT_CARD)
    return player.open_points + cards >= state.rules.target - NEAR_THE_WIN
