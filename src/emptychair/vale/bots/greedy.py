"""A quick bot that looks one move ahead."""

from mypy_extensions import i64

from emptychair.core.bot import Decision
from emptychair.core.chance import seeded
from emptychair.core.errors import IllegalMoveError
from emptychair.core.reason import StatedReason
from emptychair.core.words import Message
from emptychair.vale import rules
from emptychair.vale.cards import ACTIVES, CARDS
from emptychair.vale.cardset import both, members, size
from emptychair.vale.moves import move_for
from emptychair.vale.stones import worth
from emptychair.vale.table import LAST_ROUND, Table
from emptychair.vale.view import ValeView


class Greedy:
    def __init__(self, seed: int = 0) -> None:
        self._chance = seeded(seed, stream=1)

    def decide(self, view: ValeView) -> Decision:
        if not view.legal_moves():
            raise IllegalMoveError(Message("error.nothing_to_decide"))
        table = view._deal(self._chance)
        seat = table.mover().seat
        best, best_value = 0, -1
        for move in rules.legal(table):
            after = table.copy(self._chance.copy())
            rules.apply(after, move)
            value = _value(after, seat)
            if value > best_value:
                best, best_value = move, value
        return Decision(move_for(best), StatedReason(Message("vale.why.greedy")))


def _value(table: Table, seat: i64) -> i64:
    player = table.players[seat]
    means = worth(player.stones, player.values)
    actives = size(both(player.area, ACTIVES.cards))
    value = 4 * player.score + means + 12 * size(player.area)
    value += 2 * actives * (LAST_ROUND - table.round)
    for card in members(player.hand):
        value += 5 if CARDS[card].cost <= means else 2
    return value
