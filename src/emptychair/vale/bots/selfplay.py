"""Self-play games, written down as examples from which the network is tuned."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from emptychair.core.chance import Chance, seeded
from emptychair.vale.bots.features import lead, rival_of, rows_for
from emptychair.vale.bots.network import POINT, Network, final_value
from emptychair.vale.bots.planner import Planner, worth_trying
from emptychair.vale.cards import vocabulary as v
from emptychair.vale.engine import rounds as rules
from emptychair.vale.engine.automa import DEFAULT_ZONES
from emptychair.vale.engine.player import Player
from emptychair.vale.engine.state import OVER, Settings, Table, new_table

WIDTH: Final = 64  # rows kept of each example, padded with -1
_TRACE: Final = 80  # per cent: how much of a target comes from beyond the next position


@final
class Practice:
    """Plays greedily, but at random for `exploring` moves in 1,000.

    Each example is WIDTH of `rows`, a round, and a target for the network's part of the value.
    """

    def __init__(self, network: Network, seed: int, exploring: i64) -> None:
        self._planner = Planner(network)
        self._chance = seeded(seed)
        self._exploring = exploring
        self.rows = vec[i64]()
        self.rounds = vec[i64]()
        self.targets = vec[i64]()

    def play(self, seats: i64, solo: bool, change: bool, bonus: i64) -> Table:
        """Play one game, and return its last position."""
        chance = self._chance
        table = new_table(Settings(seats, 0, solo, change, bonus, list(DEFAULT_ZONES)), chance)
        rules.begin_round(table)
        trails: list[list[_Visit]] = [[] for _ in range(seats)]
        while table.phase != OVER:
            mover, turn = table.mover(), table.turn
            options = worth_trying(table)
            move = options[0]
            if len(options) > 1 and chance.below(1000) < self._exploring:
                move = options[chance.below(len(options))]
                if trails[mover.seat]:
                    trails[mover.seat][-1].strayed = True
            elif len(options) > 1:
                # A generator of its own keeps the trial from foreseeing the real draws.
                move = self._planner.best_move(table.copy(Chance(chance.below(1 << 30), 1))).move
            rules.apply(table, move)
            question = table.question
            if table.phase != OVER and (question is None or question.step.does != v.KEEP):
                for player in table.players:
                    watching = table.turn != turn and chance.below(seats) == 0
                    if not player.automa and (player is mover or watching):
                        trails[player.seat].append(self._visit(table, player))
        for player in table.players:
            self._look_back(trails[player.seat], final_value(table, player))
        return table

    def _visit(self, table: Table, player: Player) -> "_Visit":
        rival = rival_of(table, player)
        rows = rows_for(table, player, rival)
        for index in range(i64(WIDTH)):
            self.rows = append(self.rows, rows[index] if index < len(rows) else -1)
        self.rounds = append(self.rounds, table.round)
        self.targets = append(self.targets, -lead(table, player, rival) * POINT)
        return _Visit(len(self.targets) - 1, self._planner.network.value(table, player))

    def _look_back(self, trail: list["_Visit"], final: i64) -> None:
        """Give each visit its TD(lambda) target. None is blamed for a random move that followed."""
        target = final
        for visit in reversed(trail):
            if visit.strayed:
                target = visit.value
            self.targets[visit.example] += target
            target = (_TRACE * target + (100 - _TRACE) * visit.value) // 100


@final
class _Visit:
    def __init__(self, example: i64, value: i64) -> None:
        self.example = example
        self.value = value
        self.strayed = False
