"""Looking ahead on a table whose hidden cards have been dealt: one move, a turn, or a round."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from emptychair.vale import moves, rules
from emptychair.vale import vocabulary as v
from emptychair.vale.bots.network import Network
from emptychair.vale.cardset import Cards, either, empty, plus, size
from emptychair.vale.moves import subject_of, verb_of
from emptychair.vale.table import ACTION, HUNT, OVER, Table

_FOLLOW_UPS: Final = 2  # how many of its own questions a move is followed through
_LONGEST_TURN: Final = 14  # moves


@final
class Line:
    """Where some moves lead, the first of them, and the cards that were summoned on the way."""

    def __init__(self, table: Table, move: i64, value: i64, summoned: Cards) -> None:
        self.table = table
        self.move = move
        self.value = value
        self.summoned = summoned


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
        summoned: Cards = (0, 0)
        if verb_of(move) == moves.SUMMON or _is_free_summon(table):
            summoned = plus(summoned, subject_of(move))
        if question is not None and question.seat == seat:
            does = question.step.does
            if does == v.KEEP or (does != v.ORDER and follow_ups > 0):
                line = self.best_move(twin, follow_ups - 1)
                line.move = move
                line.summoned = either(line.summoned, summoned)
                return line
        self.work += 1
        return Line(twin, move, self.network.value(twin, twin.players[seat]), summoned)

    def best_move(self, table: Table, follow_ups: i64 = _FOLLOW_UPS) -> Line:
        """Return the best that the seat to move can do in one move."""
        best: Line | None = None
        for move in worth_trying(table, False):
            line = self.after(table, move, follow_ups)
            if best is None or line.value > best.value:
                best = line
        assert best is not None
        return best

    def best_turn(self, start: Line, seat: i64, width: i64) -> Line:
        """Search the rest of `seat`'s turn, keeping the `width` best lines at each step."""
        phase, round_number = start.table.phase, start.table.round
        beam = [start]
        best: Line | None = None
        for _ in range(_LONGEST_TURN):
            longer: list[Line] = []
            for parent in beam:
                table = parent.table
                while table.mover().seat != seat:  # another seat was named
                    table = self.best_move(table).table
                for move in worth_trying(table, True):
                    line = self.after(table, move)
                    line.summoned = either(line.summoned, parent.summoned)
                    if _same_turn(line.table, seat, phase, round_number):
                        _keep_best(longer, line, width)
                    elif best is None or line.value > best.value:
                        best = line
            if not longer:
                break
            beam = longer
        return beam[0] if best is None else best

    def finish_round(self, start: Line, seat: i64, round_number: i64, width: i64) -> Line:
        """Play to the end of a round: `seat` searches its turns, and all else is greedy."""
        table, summoned = start.table, start.summoned
        while table.round == round_number and table.phase != OVER:
            mover = table.mover()
            if mover.automa:
                rules.apply(table, rules.legal(table)[0])
            elif mover.seat == seat and table.turn == seat and table.phase != HUNT:
                line = self.best_turn(Line(table, start.move, 0, summoned), seat, width)
                table, summoned = line.table, line.summoned
            else:
                table = self.best_move(table).table
        self.work += 1
        return Line(table, start.move, self.network.value(table, table.players[seat]), summoned)


def worth_trying(table: Table, any_order: bool) -> vec[i64]:
    """List the legal moves, less removals that make no room that is needed."""
    legal = rules.legal(table)
    if table.question is not None:
        standard = not any_order and legal[len(legal) - 1] == moves.RESOLVE
        return vec[i64]([moves.RESOLVE]) if standard else legal
    player = table.mover()
    if table.phase != ACTION or (size(player.area) >= table.round and not empty(player.hand)):
        return legal
    found = vec[i64](capacity=len(legal))
    for move in legal:
        if verb_of(move) != moves.REMOVE:
            found = append(found, move)
    return found


def _is_free_summon(table: Table) -> bool:
    question = table.question
    return question is not None and question.step.does == v.SUMMON_FREE


def _same_turn(table: Table, seat: i64, phase: i64, round_number: i64) -> bool:
    return table.turn == seat and table.phase == phase and table.round == round_number


def _keep_best(beam: list[Line], line: Line, width: i64) -> None:
    """Insert a line by value. One of exactly equal value is taken for the same position."""
    place: i64 = 0
    for kept in beam:
        if kept.value == line.value:
            return
        if kept.value > line.value:
            place += 1
    if place < width:
        beam.insert(place, line)
        if len(beam) > width:
            beam.pop()
