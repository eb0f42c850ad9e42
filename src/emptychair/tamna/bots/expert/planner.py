"""A beam search over the whole turn, which picks the few plans that get rollouts."""

from typing import Final, final

from mypy_extensions import i64

from emptychair.tamna.bots.expert.budget import Budget
from emptychair.tamna.bots.expert.evaluator import Evaluator
from emptychair.tamna.bots.expert.paying import can_pay, trade_toward
from emptychair.tamna.bots.expert.plans import Plan, Transposition, by_value
from emptychair.tamna.bots.expert.prospects import corner_value
from emptychair.tamna.bots.expert.rollout_policy import RolloutPolicy
from emptychair.tamna.engine import moves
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
_PURCHASES: Final = set_of([moves.ROAD, moves.SETTLE, moves.CITY, moves.BUY])
_CHANCE_KINDS: Final = set_of([moves.BUY, moves.GENERAL])  # whose draws only rollouts can judge


@final
class _Node:
    def __init__(self, state: State, steps: list[int]) -> None:
        self.state: Final = state
        self.plan: Final = Plan(steps)

    def branch(self) -> "_Node":
        return _Node(self.state.copy(), self.plan.steps.copy())

    def play(self, code: i64) -> None:
        self.plan.steps.append(code)
        apply_without_chance(self.state, code)


def apply_without_chance(state: State, code: i64) -> None:
    """Make a move with fixed outcomes: a card bought is a General, and a theft takes nothing."""
    if code == moves.BUY:
        state.deck += one(GENERAL_CARD) - one(nth_card(state.deck, 0))
        state.buy(GENERAL_CARD)
    elif kind_of(code) == moves.DOKKAEBI:
        state.move_dokkaebi(first_of(code), NONE, NONE)
    else:
        apply(state, state.active.seat, code, NONE)


def paid_for(state: State, cards: Pile, steps: list[int]) -> i64:
    """Play steps, and return the kind of the first purchase that needs `cards`, or `NONE`."""
    needed = False
    for code in steps:
        if code == moves.END:
            break
        free = state.phase == FREE_ROAD
        apply_without_chance(state, code)
        needed = needed or not covers(state.active.hand, cards)
        if needed and not free and has(_PURCHASES, kind_of(code)):
            return kind_of(code)
    return NONE


def _node_value(node: _Node) -> float:
    return node.plan.value


@final
class Planner:
    """Lists one seat's plans, ranked by the evaluator alone."""

    def __init__(
        self, seat: i64, policy: RolloutPolicy, evaluator: Evaluator, budget: Budget
    ) -> None:
        self._seat: Final = seat
        self._policy: Final = policy
        self._evaluator: Final = evaluator
        self._budget: Final = budget
        self._moves: Final = MoveList()
        self._seen: set[Transposition] = set()

    def candidates(self, state: State) -> list[Plan]:
        """Return the plans worth rolling out, the most promising first. Offers are left out."""
        phase = state.phase
        if phase in (MAIN, FREE_ROAD):
            return shortlist(self.plans(state), SHORTLIST)
        legal = self._legal(state)
        if phase == ROLLING:
            # Only a General can change what the roll pays: other cards gain by waiting for it.
            return [Plan([code]) for code in [moves.GENERAL, moves.ROLL] if code in legal]
        if phase == OPENING_SETTLEMENT:
            return by_value([self._opening(state, code) for code in legal])[:_OPENING_SHORTLIST]
        if phase in (MOVING_DOKKAEBI, DISCARDING):
            by_policy = self._policy.choose(state, state.players[self._seat])
            others = by_value([self._judge(state, code) for code in legal if code != by_policy])
            return [Plan([by_policy]), *others[: SHORTLIST - 1]]
        return [Plan([code]) for code in reversed(legal)]

    def plans(self, state: State, first: i64 = NONE, beam: int = _BEAM) -> list[Plan]:
        """Return ways to finish the turn, best first, or a win alone. All start with `first`."""
        self._seen = set()
        root = _Node(state.copy(), [])
        if first == moves.END:
            self._add_node(root, [])
            root.plan.steps.append(first)
            return [root.plan]
        if first != NONE:
            root.play(first)
        level: list[_Node] = []
        self._add_node(root, level)
        if root.state.phase == MAIN:
            self._play_cards(root, level)
        plans: list[Plan] = []
        for depth in range(_LONGEST_PLAN):
            level.sort(key=_node_value, reverse=True)
            if level and level[0].plan.wins:
                return [level[0].plan]
            plans += [node.plan for node in level]
            if not level or (depth > 0 and self._budget.is_late()):
                break
            # The root is never cut, so that a card in hand cannot crowd out the plans without it.
            kept = [node for rank, node in enumerate(level) if rank < beam or node is root]
            level = []
            for node in kept:
                if node.state.phase == MAIN:
                    self._extend(node, level)
        if state.rolled:
            for plan in plans:
                plan.steps.append(moves.END)
        return by_value(plans)

    def _legal(self, state: State) -> list[int]:
        self._moves.fill(state, self._seat)
        return [self._moves.codes[index] for index in range(self._moves.length)]

    def _opening(self, state: State, code: i64) -> Plan:
        value = corner_value(self._policy.weights, state, state.active, detail_of(code))
        return Plan([code], float(value))

    def _judge(self, state: State, code: i64) -> Plan:
        """Value a discard or a Dokkaebi move. A victim loses the first card of its hand."""
        after = state.copy()
        if kind_of(code) == moves.DOKKAEBI:
            victim = moves.second_of(code)
            stolen = NONE if victim == NONE else nth_card(after.players[victim].hand, 0)
            apply(after, self._seat, code, stolen)
        else:
            apply(after, self._seat, code, NONE)
        return Plan([code], self._evaluator.chance(after, self._seat))

    def _add_node(self, node: _Node, level: list[_Node]) -> None:
        """Add a node to the level, after finishing the effect of any card that it played."""
        state = node.state
        if state.phase == MOVING_DOKKAEBI:
            node.play(self._policy.place_dokkaebi(state, state.active))
        player = state.active
        low, high = player.roads
        transposition = (player.hand, player.cards, player.settlements, player.cities, low, high)
        if transposition in self._seen:
            return
        self._seen.add(transposition)
        if state.phase == FREE_ROAD:
            for code in self._legal(state):
                self._try(node, code, 0, level)
            return
        node.plan.transposition = transposition
        node.plan.wins = state.phase == OVER
        node.plan.value = self._evaluator.chance(state, self._seat) + float(node.plan.wins)
        level.append(node)

    def _try(self, parent: _Node, code: i64, cost: Pile, level: list[_Node]) -> None:
        """Branch with a move, after the bank trades that its cost needs."""
        node = parent.branch()
        while not covers(node.state.active.hand, cost):
            node.play(trade_toward(node.state, node.state.active, cost))
        node.play(code)
        self._add_node(node, level)

    def _play_cards(self, root: _Node, level: list[_Node]) -> None:
        for code in self._legal(root.state):
            if kind_of(code) in (moves.GENERAL, moves.PLENTY, moves.MONOPOLY, moves.ROADS):
                self._try(root, code, 0, level)

    def _extend(self, node: _Node, level: list[_Node]) -> None:
        state = node.state
        player = state.active
        self._build_each(node, moves.CITY, state.city_sites(player), CITY_COST, level)
        self._build_each(node, moves.SETTLE, state.settlement_sites(player), SETTLEMENT_COST, level)
        if state.deck and can_pay(state, player, CARD_COST):
            self._try(node, moves.BUY, CARD_COST, level)
        if can_pay(state, player, ROAD_COST):
            edges = state.road_sites(player)
            while any_edge(edges):
                self._try(node, code_of(moves.ROAD, first_edge(edges)), ROAD_COST, level)
                edges = later_edges(edges)
        for code in self._legal(state):
            if kind_of(code) == moves.BANK:
                self._try(node, code, 0, level)

    def _build_each(
        self, node: _Node, kind: i64, corners: i64, cost: Pile, level: list[_Node]
    ) -> None:
        if corners and can_pay(node.state, node.state.active, cost):
            while corners:
                self._try(node, code_of(kind, lowest(corners)), cost, level)
                corners = rest(corners)


def shortlist(plans: list[Plan], length: int) -> list[Plan]:
    """Return the first plans, with few that differ only in where they build.

    The best that buys a card and the best that plays a General always get in.
    """
    chosen: list[Plan] = []
    shapes: dict[int, int] = {}
    kinds_chosen: i64 = 0
    for plan in plans:
        shape: i64 = 0
        kinds: i64 = 0
        for code in plan.steps:
            kinds |= bit(kind_of(code))
            shape += 0 if kind_of(code) == moves.BANK else bit(4 * kind_of(code))
        alike = shapes.get(shape, 0)
        if kinds & _CHANCE_KINDS & ~kinds_chosen or (
            len(chosen) < length and alike < _OF_ONE_SHAPE
        ):
            chosen.append(plan)
            shapes[shape] = alike + 1
            kinds_chosen |= kinds
    return chosen
