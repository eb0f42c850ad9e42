"""Looking ahead on a table whose hidden cards have been dealt: one move, a turn, or a round."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from emptychair.vale.bots.network import Network
from emptychair.vale.cards import vocabulary as v
from emptychair.vale.cards.cardset import Cards, either, empty, plus, size
from emptychair.vale.engine import moves
from emptychair.vale.engine import rounds as rules
from emptychair.vale.engine.moves import subject_of, verb_of
from emptychair.vale.engine.state import ACTION, LAST_ROUND, OVER, TARGET, Table

_FOLLOW_UPS: Final = 2  # how many of its own questions a move is followed through
_LONGEST_TURN: Final = 14  # moves
_BEAM: Final = 3  # lines kept at each step of a turn
_NEAR_TARGET: Final = TARGET - 8


@final
class Line:
    """Where a move leads, and the cards that its player summoned and sold on the way."""

    def __init__(self, table: Table, move: i64, value: i64) -> None:
        self.table = table
        self.move = move
        self.value = value
        self.summoned: Cards = (0, 0)
        self.sold: Cards = (0, 0)

    def following(self, earlier: "Line") -> "Line":
        self.summoned = either(self.summoned, earlier.summoned)
        self.sold = either(self.sold, earlier.sold)
        return self


@final
class Planner:
    """`work` counts the positions that it has evaluated."""

    def __init__(self, network: Network) -> None:
        self.network = network
        self.work: i64 = 0

    def after(self, table: Table, move: i64, follow_ups: i64 = _FOLLOW_UPS) -> Line:
        """Try a move on a copy, with the best answers to whatever it asks of its player."""
        seat = table.mover().seat
        twin = table.copy(table.chance.copy())
        rules.apply(twin, move)
        question = twin.question
        does = v.ORDER if question is None or question.seat != seat else question.step.does
        if does == v.KEEP or (does != v.ORDER and follow_ups > 0):
            line = self.best_move(twin, follow_ups - 1)
            line.move = move
        else:
            line = self._judge(twin, move, seat)
        if verb_of(move) == moves.SELL:
            line.sold = plus(line.sold, subject_of(move))
        elif verb_of(move) == moves.SUMMON or _is_free_summon(table):
            line.summoned = plus(line.summoned, subject_of(move))
        return line

    def best_move(self, table: Table, follow_ups: i64 = _FOLLOW_UPS) -> Line:
        """Return the best that the seat to move can do in one move."""
        best: Line | None = None
        for move in worth_trying(table):
            line = self.after(table, move, follow_ups)
            if best is None or line.value > best.value:
                best = line
        assert best is not None
        return best

    def best_turn(self, start: Line, seat: i64) -> Line:
        """Search the rest of `seat`'s action turn, keeping the best few lines at each step."""
        beam = [start]
        best: Line | None = None
        for _ in range(_LONGEST_TURN):
            longer: list[Line] = []
            for parent in beam:
                table = parent.table
                while table.mover().seat != seat:  # another seat was named
                    table = self.best_move(table).table
                for move in worth_trying(table):
                    line = self.after(table, move).following(parent)
                    if move != moves.END:
                        _keep_best(longer, line)
                        continue
                    if _may_end(line.table):  # the true result is near, and better than a guess
                        line = self.finish_round(line, seat, table.round)
                    if best is None or line.value > best.value:
                        best = line
            if not longer:
                break
            beam = longer
        return beam[0] if best is None else best

    def finish_round(self, line: Line, seat: i64, round_number: i64) -> Line:
        """Play to the end of a round: `seat` searches its action turn, and all else is greedy."""
        while line.table.round == round_number and line.table.phase != OVER:
            table = line.table
            if table.phase == ACTION and table.turn == seat:
                line = self.best_turn(line, seat)
            elif table.mover().seat == seat:
                line = self.best_move(table).following(line)
            else:
                line.table = self.step(table)
        return self._judge(line.table, line.move, seat).following(line)

    def step(self, table: Table) -> Table:
        """Make one greedy move, perhaps on `table` itself, and return the position after it."""
        options = worth_trying(table)
        if len(options) > 1:
            return self.best_move(table).table
        rules.apply(table, options[0])
        return table

    def _judge(self, table: Table, move: i64, seat: i64) -> Line:
        self.work += 1
        return Line(table, move, self.network.value(table, table.players[seat]))


def worth_trying(table: Table) -> vec[i64]:
    """List the legal moves, less other orders than the standard one and needless removals."""
    legal = rules.legal(table)
    if table.question is not None:
        return vec[i64]([moves.RESOLVE]) if legal[len(legal) - 1] == moves.RESOLVE else legal
    player = table.mover()
    if table.phase != ACTION or (size(player.area) >= table.round and not empty(player.hand)):
        return legal
    found = vec[i64](capacity=len(legal))
    for move in legal:
        if verb_of(move) != moves.REMOVE:
            found = append(found, move)
    return found


def _may_end(table: Table) -> bool:
    return table.round == LAST_ROUND or rules.best_score(table) >= _NEAR_TARGET


def _is_free_summon(table: Table) -> bool:
    question = table.question
    return question is not None and question.step.does == v.SUMMON_FREE


def _keep_best(beam: list[Line], line: Line) -> None:
    """Insert a line by value. One of exactly equal value is taken for the same position."""
    place: i64 = 0
    for kept in beam:
        if kept.value == line.value:
            return
        if kept.value > line.value:
            place += 1
    if place < _BEAM:
        beam.insert(place, line)
        if len(beam) > _BEAM:
            beam.pop()
