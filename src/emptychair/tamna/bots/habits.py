"""The goal and the discard, which the playbooks choose in the same way at every level."""

from emptychair.tamna.engine.bits import EMPTY
from emptychair.tamna.engine.cards import (
    CITY_COST,
    ROAD_COST,
    SETTLEMENT_COST,
    Pile,
    missing,
    most_plentiful,
    one,
    size,
)
from emptychair.tamna.engine.geometry import any_edge
from emptychair.tamna.engine.player import Player
from emptychair.tamna.engine.state import State


def cheapest_goal(state: State, me: Player) -> Pile:
    """Return the cost of the placeable build that lacks the fewest cards, or 0 if none is."""
    goal: Pile = CITY_COST if state.city_sites(me) else EMPTY
    if state.settlement_sites(me) and _is_nearer(me.hand, SETTLEMENT_COST, goal):
        goal = SETTLEMENT_COST
    if any_edge(state.road_sites(me)) and _is_nearer(me.hand, ROAD_COST, goal):
        goal = ROAD_COST
    return goal


def _is_nearer(hand: Pile, cost: Pile, goal: Pile) -> bool:
    return goal == 0 or size(missing(hand, cost)) < size(missing(hand, goal))


def plentiful_discard(me: Player) -> Pile:
    kept = me.hand
    for _ in range(me.owed):
        kept -= one(most_plentiful(kept))
    return me.hand - kept
