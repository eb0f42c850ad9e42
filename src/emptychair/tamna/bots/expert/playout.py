"""One short playout of a line, with luck that is the same for every line in a world."""

from typing import Final, final

from mypy_extensions import i64

from emptychair.core.chance import Chance
from emptychair.tamna.bots.expert.evaluator import Evaluator
from emptychair.tamna.bots.expert.lines import Deal, Line
from emptychair.tamna.bots.expert.prospects import best_corner
from emptychair.tamna.bots.expert.script import Script
from emptychair.tamna.engine import moves as codes
from emptychair.tamna.engine.bits import bit, has, lowest
from emptychair.tamna.engine.cards import NONE, covers, size
from emptychair.tamna.engine.moves import apply, code_of, draw_outcome, kind_of
from emptychair.tamna.engine.state import ANSWERING, OPENING_SETTLEMENT, OVER, State

LUCKS: Final[i64] = 1 << 30
_ROUNDS: Final[i64] = 2  # played after the turn in hand
# The share of a verdict that is given as this turn ends, which is blunter but has little noise.
_EARLY_SHARE: Final = 0.3


@final
class Playout:
    """Holds a scratch position, which each `start` overwrites."""

    def __init__(self, blank: State, script: Script, evaluator: Evaluator) -> None:
        self.state: Final = blank
        self._script: Final = script
        self._evaluator: Final = evaluator
        self._luck: i64 = 0

    def start(self, world: State, luck: i64) -> None:
        self.state.copy_from(world)
        self._luck = luck

    def weigh(self, world: State, luck: i64, seat: i64, line: Line) -> float:
        """Return a seat's chance with a line, as judged when this turn ends and some rounds on."""
        self.start(world, luck)
        # Blind to a coming stalemate, a losing seat never drags a stuck game out with spare roads.
        self.state.progress_turn = world.turn
        for code in line.steps if line.deal is None else self._haggle(seat, line, line.deal):
            if self.state.phase != OVER:
                self._play(seat, code)
        self.run_to(world.turn + 1)
        early = self._evaluator.chance(self.state, seat)
        self.run_to(world.turn + 1 + _ROUNDS * world.seats)
        late = self._evaluator.chance(self.state, seat)
        return late + _EARLY_SHARE * (early - late)

    def run_to(self, turn: i64) -> None:
        """Let the script play every seat until a turn begins, or the game ends."""
        state = self.state
        while state.turn < turn and state.phase != OVER:
            player = state.players[lowest(state.waiting)] if state.waiting else state.active
            if state.phase == OPENING_SETTLEMENT:
                self._play(player.seat, self._unpredictable_opening())
            else:
                self._play(player.seat, self._script.choose(state, player))

    def _play(self, seat: i64, code: i64) -> None:
        state = self.state
        outcome = NONE
        # A draw depends on its occasion, not on how many came before, so lines stay in step.
        if code == codes.BUY:
            bought = size(state.active.cards) + state.active.generals
            outcome = draw_outcome(state, code, self._chance(code, 4 * bought + seat))
        elif code == codes.ROLL or kind_of(code) == codes.DOKKAEBI:
            outcome = draw_outcome(state, code, self._chance(kind_of(code), state.turn))
        apply(state, seat, code, outcome)

    def _chance(self, kind: i64, occasion: i64) -> Chance:
        return Chance(code_of(kind, occasion), self._luck)

    def _unpredictable_opening(self) -> i64:
        """Return the script's corner, with a quarter of them overlooked, as tastes differ."""
        state = self.state
        chance = self._chance(codes.SETTLE, 2 * state.active.seat + state.active.open_points)
        overlooked = chance.below(LUCKS) & chance.below(LUCKS)
        overlooked = overlooked << 27 ^ chance.below(1 << 27) & chance.below(1 << 27)
        corners = state.open_corners & ~overlooked or state.open_corners
        corner, _ = best_corner(self._script.style, state, state.active, corners)
        return code_of(codes.SETTLE, corner)

    def _haggle(self, seat: i64, line: Line, deal: Deal) -> list[int]:
        """Settle a line's deal, and return the steps that follow."""
        state = self.state
        to = deal.to or ~bit(seat)
        if state.phase == ANSWERING:
            to = bit(state.proposer)
            state.withdraw()
        taker = self._taker(deal, to)
        if taker == NONE:
            return line.otherwise
        state.players[seat].hand += deal.take - deal.give
        state.players[taker].hand += deal.give - deal.take
        return line.steps

    def _taker(self, deal: Deal, to: i64) -> i64:
        """Half the time all refuse. In a quarter, an even trade suits even one who would lose."""
        if has(self._luck, 0):
            return NONE
        taker = willing_seat(self._evaluator, self.state, deal, to)
        if taker == NONE and has(self._luck, 1) and size(deal.give) >= size(deal.take):
            for player in self.state.players:
                if has(to, player.seat) and covers(player.hand, deal.take):
                    return player.seat
        return taker


def willing_seat(evaluator: Evaluator, world: State, deal: Deal, to: i64) -> i64:
    """Return the first seat of `to` that could pay and would gain by a deal, or `NONE`."""
    for player in world.players:
        if has(to, player.seat) and covers(player.hand, deal.take):
            before = evaluator.score(world, player)
            player.hand += deal.give - deal.take
            after = evaluator.score(world, player)
            player.hand -= deal.give - deal.take
            if after > before:
                return player.seat
    return NONE
