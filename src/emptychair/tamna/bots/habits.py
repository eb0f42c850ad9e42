"""What the playbooks work out in the same way at every level. None of it reads a secret."""

from typing import Final

from mypy_extensions import i64

from emptychair.tamna.engine.bits import EMPTY, lowest, rest
from emptychair.tamna.engine.cards import (
    CITY_COST,
    NONE,
    ROAD_COST,
    SETTLEMENT_COST,
    Pile,
    missing,
    most_plentiful,
    one,
    size,
)
from emptychair.tamna.engine.geometry import TILES, any_edge
from emptychair.tamna.engine.player import Player
from emptychair.tamna.engine.state import State

MONOPOLY_THRESHOLD: Final[i64] = 3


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


def block_score(state: State, me: Player, tile: i64) -> i64:
    """Return a tile's pips, times the opponents' claims on it less twice the bot's own."""
    own = me.claim(tile)
    theirs = -own
    for seat in range(state.seats):
        theirs += state.players[seat].claim(tile)
    return state.board.pips[tile] * (theirs - 2 * own)


def tile_to_block(state: State, me: Player) -> i64:
    best: i64 = NONE
    best_score: i64 = 0
    for tile in range(TILES):
        score = block_score(state, me, tile)
        if tile != state.dokkaebi and (best == NONE or score > best_score):
            best, best_score = tile, score
    return best


def richest_victim(state: State, me: Player, tile: i64) -> i64:
    best: i64 = NONE
    most: i64 = 0
    victims = state.victims(me, tile)
    while victims:
        cards = size(state.players[lowest(victims)].hand)
        if cards > most:
            best, most = lowest(victims), cards
        victims = rest(victims)
    return best
