"""A beam search over the rest of a turn: a development card, bank trades and purchases."""

from typing import Final, final

from mypy_extensions import i64

from emptychair.tamna.bots.expert.budget import Budget
from emptychair.tamna.bots.expert.evaluator import Evaluator
from emptychair.tamna.bots.expert.paying import can_pay, trade_toward
from emptychair.tamna.bots.expert.plans import Plan, by_value, odds_of
from emptychair.tamna.bots.expert.prospects import unseen_cards
from emptychair.tamna.bots.expert.sevens import dokkaebi_plans
from emptychair.tamna.engine import moves
from emptychair.tamna.engine.bits import has, lowest, rest, set_of
from emptychair.tamna.engine.cards import (
    CARD_COST,
    CITY_COST,
    GENERAL_CARD,
    KINDS,
    NONE,
    ROAD_COST,
    SETTLEMENT_COST,
    Pile,
    count,
    covers,
    nth_card,
    one,
    size,
)
from emptychair.tamna.engine.geometry import any_edge, first_edge, later_edges
from emptychair.tamna.engine.legal import MoveList
from emptychair.tamna.engine.moves import apply, code_of, first_of, kind_of
from emptychair.tamna.engine.state import FREE_ROAD, MAIN, MOVING_DOKKAEBI, OVER, State

_LONGEST_PLAN: Final = 9  # purchases and spare trades
_PURCHASES: Final = set_of([moves.ROAD, moves.SETTLE, moves.CITY, moves.BUY])


@final
class _Node:
    def __init__(self, state: State, steps: list[int]) -> None:
        self.state: Final = state
        self.plan: Final = Plan(steps)
        self.bought = False  # its last purchase is a card of unknown kind
        self.theft = 1.0  # the factor on its odds for a card to be stolen, which it cannot spend
        self.rivals = 0.0  # their odds, or 0 until they are worked out

    def branch(self) -> "_Node":
        child = _Node(self.state.copy(), self.plan.steps.copy())
        child.bought, child.theft, child.rivals = self.bought, self.theft, self.rivals
        return child

    def play(self, code: i64) -> None:
        self.plan.steps.append(code)
        apply_without_chance(self.state, code)
        self.bought = self.bought or code == moves.BUY
        if kind_of(code) not in (moves.BANK, moves.PLENTY):
            self.rivals = 0.0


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
    """Lists the active player's plans, ranked by the evaluator alone."""

    def __init__(self, evaluator: Evaluator, budget: Budget) -> None:
        self._evaluator: Final = evaluator
        self._budget: Final = budget
        self._moves: Final = MoveList()
        # For the search in progress.
        self._seen: set[object] = set()
        self._unseen: Pile = 0
        self._beam: i64 = 0

    def plans(self, state: State, beam: i64, first: i64 = NONE) -> list[Plan]:
        """Return ways to finish the turn, best first, or a win alone. All start with `first`.

        `beam` positions are kept after each purchase.
        """
        self._seen = set()
        self._unseen = unseen_cards(state, state.active)
        self._beam = beam
        root = _Node(state.copy(), [])
        if first == moves.END:
            self._add_node(root, [])
            root.plan.steps.append(first)
            return [root.plan]
        if first != NONE:
            root.play(first)
        level: list[_Node] = []
        self._add_node(root, level)
        if root.state.phase == MAIN and root.state.active.cards:
            self._play_cards(root, level)
        plans: list[Plan] = []
        for depth in range(_LONGEST_PLAN):
            level.sort(key=_node_value, reverse=True)
            if level and level[0].plan.wins:
                return [level[0].plan]
            plans += [node.plan for node in level]
            if not level or (depth > 0 and self._budget.is_late()):
                break
            level = self._next_level(level, root)
        if state.rolled:
            for plan in plans:
                plan.steps.append(moves.END)
        return by_value(plans)

    def legal(self, state: State, seat: i64) -> list[int]:
        self._moves.fill(state, seat)
        return [self._moves.codes[index] for index in range(self._moves.length)]

    def _next_level(self, level: list[_Node], root: _Node) -> list[_Node]:
        """Extend the best nodes. Cards are bought last, as what follows depends on the draw."""
        children: list[_Node] = []
        room = self._beam
        for node in level:
            # The root is never cut, so that a card in hand cannot crowd out the plans without it.
            if node.state.phase == MAIN and (room > 0 or node is root):
                state = node.state
                if state.deck and can_pay(state, state.active, CARD_COST):
                    self._try(node, moves.BUY, CARD_COST, children)
                if not node.bought or node is root:
                    self._extend(node, children)
                    room -= 1
        return children

    def _add_node(self, node: _Node, level: list[_Node]) -> None:
        """Add a node to the level, after finishing the effect of any card that it played."""
        state = node.state
        if state.phase == MOVING_DOKKAEBI:
            best = dokkaebi_plans(self._evaluator, state)[0]
            node.play(best.steps[0])
            blocking = self._evaluator.chance(state, state.active.seat)
            node.theft = odds_of(best.value) / odds_of(blocking)
        player = state.active
        low, high = player.roads
        transposition = (player.hand, player.cards, player.settlements, player.cities, low, high)
        known = len(self._seen)
        self._seen.add(transposition)
        if len(self._seen) == known:
            return
        if state.phase == FREE_ROAD:
            self._lay_free_roads(node, level)
            return
        node.plan.wins = state.phase == OVER
        node.plan.value = 2.0 if node.plan.wins else self._value(node)
        level.append(node)

    def _value(self, node: _Node) -> float:
        state, player = node.state, node.state.active
        if node.rivals == 0.0:
            node.rivals = self._evaluator.rivals_odds(state, player)
        if not node.bought:
            odds = self._evaluator.odds(state, player) * node.theft
            return odds / (odds + node.rivals)
        total = 0.0
        for kind in range(KINDS):
            if count(self._unseen, kind):
                player.cards += one(kind) - one(GENERAL_CARD)
                chance = 1.0
                if player.points() < state.options.target:
                    odds = self._evaluator.odds(state, player) * node.theft
                    chance = odds / (odds + node.rivals)
                player.cards -= one(kind) - one(GENERAL_CARD)
                total += chance * float(count(self._unseen, kind))
        return total / float(size(self._unseen))

    def _lay_free_roads(self, node: _Node, level: list[_Node]) -> None:
        """Try every last road, after each of the first roads that look best."""
        children: list[_Node] = []
        for code in self.legal(node.state, node.state.active.seat):
            child = node.branch()
            child.play(code)
            if child.state.phase == FREE_ROAD:
                child.plan.value = self._value(child)
                children.append(child)
            else:
                self._add_node(child, level)
        children.sort(key=_node_value, reverse=True)
        for child in children[: self._beam + 1]:
            self._add_node(child, level)

    def _try(self, parent: _Node, code: i64, cost: Pile, level: list[_Node]) -> None:
        """Branch with a move, after the bank trades that its cost needs."""
        if parent.plan.steps and self._budget.is_late():
            return
        node = parent.branch()
        while not covers(node.state.active.hand, cost):
            node.play(trade_toward(node.state, node.state.active, cost))
        node.play(code)
        self._add_node(node, level)

    def _play_cards(self, root: _Node, level: list[_Node]) -> None:
        for code in self.legal(root.state, root.state.active.seat):
            if kind_of(code) in (moves.GENERAL, moves.PLENTY, moves.MONOPOLY, moves.ROADS):
                self._try(root, code, 0, level)

    def _extend(self, node: _Node, level: list[_Node]) -> None:
        state = node.state
        player = state.active
        for code in self.legal(state, player.seat):
            if kind_of(code) == moves.BANK:
                self._try(node, code, 0, level)
        self._build_each(node, moves.CITY, state.city_sites(player), CITY_COST, level)
        self._build_each(node, moves.SETTLE, state.settlement_sites(player), SETTLEMENT_COST, level)
        if can_pay(state, player, ROAD_COST):
            edges = state.road_sites(player)
            while any_edge(edges):
                self._try(node, code_of(moves.ROAD, first_edge(edges)), ROAD_COST, level)
                edges = later_edges(edges)

    def _build_each(
        self, node: _Node, kind: i64, corners: i64, cost: Pile, level: list[_Node]
    ) -> None:
        if corners and can_pay(node.state, node.state.active, cost):
            while corners:
                self._try(node, code_of(kind, lowest(corners)), cost, level)
                corners = rest(corners)
