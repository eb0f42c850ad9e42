"""The search over a whole turn, and the few lines of any decision that deserve playouts."""

from typing import Final, final

from mypy_extensions import i64

from emptychair.tamna.bots.expert.budget import Budget
from emptychair.tamna.bots.expert.evaluator import Evaluator
from emptychair.tamna.bots.expert.lines import Footprint, Line, by_value
from emptychair.tamna.bots.expert.paying import can_pay, trade_toward
from emptychair.tamna.bots.expert.prospects import corner_value
from emptychair.tamna.bots.expert.script import Script
from emptychair.tamna.engine import moves as codes
from emptychair.tamna.engine.bits import bit, has, lowest, rest, set_of
from emptychair.tamna.engine.cards import (
    CARD_COST,
    CITY_COST,
    GENERAL_CARD,
    NONE,
    ROAD_COST,
    SETTLEMENT_COST,
    Pile,
    covers,
    nth_card,
    one,
)
from emptychair.tamna.engine.geometry import any_edge, first_edge, later_edges
from emptychair.tamna.engine.legal import MoveList
from emptychair.tamna.engine.moves import apply, code_of, detail_of, first_of, kind_of
from emptychair.tamna.engine.state import (
    DISCARDING,
    FREE_ROAD,
    MAIN,
    MOVING_DOKKAEBI,
    OPENING_SETTLEMENT,
    OVER,
    ROLLING,
    State,
)

_BEAM: Final = 10  # positions kept after each purchase
SHORTLIST: Final = 8
_LONGEST_PLAN: Final = 9  # purchases and spare trades
_OPENING_SHORTLIST: Final = 14
_OF_ONE_SHAPE: Final = 3
# Sets of kinds of move.
_PURCHASES: Final = set_of([codes.ROAD, codes.SETTLE, codes.CITY, codes.BUY])
_LUCKY: Final = set_of([codes.BUY, codes.GENERAL])  # whose draws only playouts can judge


@final
class _Node:
    def __init__(self, state: State, steps: list[int]) -> None:
        self.state: Final = state
        self.line: Final = Line(steps)

    def branch(self) -> "_Node":
        return _Node(self.state.copy(), self.line.steps.copy())

    def play(self, code: i64) -> None:
        self.line.steps.append(code)
        imagine(self.state, code)


def imagine(state: State, code: i64) -> None:
    """Make a move, counting on no luck: a card bought is a General, and a theft is nothing."""
    if code == codes.BUY:
        state.deck += one(GENERAL_CARD) - one(nth_card(state.deck, 0))
        state.buy(GENERAL_CARD)
    elif kind_of(code) == codes.DOKKAEBI:
        state.move_dokkaebi(first_of(code), NONE, NONE)
    else:
        apply(state, state.active.seat, code, NONE)


def paid_for(state: State, cards: Pile, steps: list[int]) -> i64:
    """Play steps, and return the kind of the first purchase that needs `cards`, or `NONE`."""
    needed = False
    for code in steps:
        if code == codes.END:
            break
        free = state.phase == FREE_ROAD
        imagine(state, code)
        needed = needed or not covers(state.active.hand, cards)
        if needed and not free and has(_PURCHASES, kind_of(code)):
            return kind_of(code)
    return NONE


def _node_value(node: _Node) -> float:
    return node.line.value


@final
class Planner:
    def __init__(self, seat: i64, script: Script, evaluator: Evaluator, budget: Budget) -> None:
        self._seat: Final = seat
        self._script: Final = script
        self._evaluator: Final = evaluator
        self._budget: Final = budget
        self._moves: Final = MoveList()
        self._seen: set[Footprint] = set()

    def candidates(self, world: State) -> list[Line]:
        """Return the lines worth playing out, the most promising first. None is an offer."""
        phase = world.phase
        if phase in (MAIN, FREE_ROAD):
            return shortlist(self.plans(world), SHORTLIST)
        legal = self._legal(world)
        if phase == ROLLING:
            # Only a General can change what the roll pays: other cards gain by waiting for it.
            return [Line([code]) for code in [codes.GENERAL, codes.ROLL] if code in legal]
        if phase == OPENING_SETTLEMENT:
            return by_value([self._opening(world, code) for code in legal])[:_OPENING_SHORTLIST]
        if phase in (MOVING_DOKKAEBI, DISCARDING):
            scripted = self._script.choose(world, world.players[self._seat])
            others = by_value([self._judge(world, code) for code in legal if code != scripted])
            return [Line([scripted]), *others[: SHORTLIST - 1]]
        return [Line([code]) for code in reversed(legal)]

    def plans(self, world: State, first: i64 = NONE, beam: int = _BEAM) -> list[Line]:
        """Return ways to finish the turn, best first, or a win alone. `first` starts them all."""
        self._seen = set()
        root = _Node(world.copy(), [])
        if first == codes.END:
            self._reach(root, [])
            root.line.steps.append(first)
            return [root.line]
        if first != NONE:
            root.play(first)
        level: list[_Node] = []
        self._reach(root, level)
        if root.state.phase == MAIN:
            self._play_cards(root, level)
        lines: list[Line] = []
        for depth in range(_LONGEST_PLAN):
            level.sort(key=_node_value, reverse=True)
            if level and level[0].line.wins:
                return [level[0].line]
            lines += [node.line for node in level]
            if not level or (depth > 0 and self._budget.is_late()):
                break
            # The root is never cut, so that a card in hand cannot crowd out the plans without it.
            kept = [node for rank, node in enumerate(level) if rank < beam or node is root]
            level = []
            for node in kept:
                if node.state.phase == MAIN:
                    self._extend(node, level)
        if world.rolled:
            for line in lines:
                line.steps.append(codes.END)
        return by_value(lines)

    def _legal(self, state: State) -> list[int]:
        self._moves.fill(state, self._seat)
        return [self._moves.codes[index] for index in range(self._moves.length)]

    def _opening(self, world: State, code: i64) -> Line:
        value = corner_value(self._script.style, world, world.active, detail_of(code))
        return Line([code], float(value))

    def _judge(self, world: State, code: i64) -> Line:
        """Value a discard or a Dokkaebi move. A victim loses the first card of its hand."""
        state = world.copy()
        if kind_of(code) == codes.DOKKAEBI:
            victim = codes.second_of(code)
            stolen = NONE if victim == NONE else nth_card(state.players[victim].hand, 0)
            apply(state, self._seat, code, stolen)
        else:
            apply(state, self._seat, code, NONE)
        return Line([code], self._evaluator.chance(state, self._seat))

    def _reach(self, node: _Node, level: list[_Node]) -> None:
        """Add a node to the level, once any card that it played is seen through."""
        state = node.state
        if state.phase == MOVING_DOKKAEBI:
            node.play(self._script.place_dokkaebi(state, state.active))
        player = state.active
        low, high = player.roads
        footprint = (player.hand, player.cards, player.settlements, player.cities, low, high)
        if footprint in self._seen:
            return
        self._seen.add(footprint)
        if state.phase == FREE_ROAD:
            for code in self._legal(state):
                self._try(node, code, 0, level)
            return
        node.line.footprint = footprint
        node.line.wins = state.phase == OVER
        node.line.value = self._evaluator.chance(state, self._seat) + float(node.line.wins)
        level.append(node)

    def _try(self, parent: _Node, code: i64, cost: Pile, level: list[_Node]) -> None:
        """Branch with a move, after the bank trades that its cost needs."""
        node = parent.branch()
        while not covers(node.state.active.hand, cost):
            node.play(trade_toward(node.state, node.state.active, cost))
        node.play(code)
        self._reach(node, level)

    def _play_cards(self, root: _Node, level: list[_Node]) -> None:
        for code in self._legal(root.state):
            if kind_of(code) in (codes.GENERAL, codes.PLENTY, codes.MONOPOLY, codes.ROADS):
                self._try(root, code, 0, level)

    def _extend(self, node: _Node, level: list[_Node]) -> None:
        state = node.state
        player = state.active
        self._build_each(node, codes.CITY, state.city_sites(player), CITY_COST, level)
        self._build_each(node, codes.SETTLE, state.settlement_sites(player), SETTLEMENT_COST, level)
        if state.deck and can_pay(state, player, CARD_COST):
            self._try(node, codes.BUY, CARD_COST, level)
        if can_pay(state, player, ROAD_COST):
            edges = state.road_sites(player)
            while any_edge(edges):
                self._try(node, code_of(codes.ROAD, first_edge(edges)), ROAD_COST, level)
                edges = later_edges(edges)
        for code in self._legal(state):
            if kind_of(code) == codes.BANK:
                self._try(node, code, 0, level)

    def _build_each(
        self, node: _Node, kind: i64, corners: i64, cost: Pile, level: list[_Node]
    ) -> None:
        if corners and can_pay(node.state, node.state.active, cost):
            while corners:
                self._try(node, code_of(kind, lowest(corners)), cost, level)
                corners = rest(corners)


def shortlist(plans: list[Line], length: int) -> list[Line]:
    """Return the first plans, with few that differ only in where they build.

    The best that buys a card and the best that plays a General always get in.
    """
    chosen: list[Line] = []
    shapes: dict[int, int] = {}
    luck_tried: i64 = 0
    for line in plans:
        shape: i64 = 0
        kinds: i64 = 0
        for code in line.steps:
            kinds |= bit(kind_of(code))
            shape += 0 if kind_of(code) == codes.BANK else bit(4 * kind_of(code))
        alike = shapes.get(shape, 0)
        if kinds & _LUCKY & ~luck_tried or (len(chosen) < length and alike < _OF_ONE_SHAPE):
            chosen.append(line)
            shapes[shape] = alike + 1
            luck_tried |= kinds
    return chosen
