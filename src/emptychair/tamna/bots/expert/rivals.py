"""What the table shows of each rival: who leads, and who is close to an award or the win."""

from typing import Final

from mypy_extensions import i64

from emptychair.tamna.bots.expert.prospects import longest_with_a_road, roads_to_route, route_gap
from emptychair.tamna.engine.cards import (
    NONE,
    POINT_CARD,
    ROAD_COST,
    Pile,
    count,
    share_a_kind,
    size,
)
from emptychair.tamna.engine.player import Player
from emptychair.tamna.engine.state import State

_NEAR_THE_WIN: Final[i64] = 2  # points
_NEAR_THE_ROUTE: Final[i64] = 2  # roads, and one more for a seat halfway to the target


def shown_points(state: State, player: Player) -> i64:
    return player.open_points if state.options.hidden_points else player.points()


def clear_leader(state: State, player: Player) -> i64:
    """Return the rival who is halfway to the target and 2 points clear of the others, or `NONE`."""
    leader = NONE
    most: i64 = 0
    second: i64 = 0
    for rival in state.players:
        if rival is not player:
            points = shown_points(state, rival)
            second = max(second, min(points, most))
            if points > most:
                leader, most = rival.seat, points
    return leader if most >= second + 2 and 2 * most >= state.options.target else NONE


def is_near_the_win(state: State, player: Player) -> bool:
    """Judge by public facts, taking every second hidden development card for a point."""
    if state.options.hidden_points:
        cards = min(size(player.cards) // 2, player.point_room)
    else:
        cards = count(player.cards, POINT_CARD)
    return player.open_points + cards >= state.options.target - _NEAR_THE_WIN


def could_pave_the_lead(state: State, rival: Player, cards: Pile) -> bool:
    """Tell whether cards could help a rival whom nobody outscores to take Longest Route."""
    points, gap = shown_points(state, rival), route_gap(state, rival)
    if gap == 0 or any(shown_points(state, player) > points for player in state.players):
        return False
    growth = longest_with_a_road(state, rival)[1] - rival.route  # from the first road
    near = _NEAR_THE_ROUTE + i64(2 * points >= state.options.target)
    if roads_to_route(state, rival, growth) > min(near, rival.roads_left):
        return False
    return share_a_kind(cards, ROAD_COST) or size(cards) > 1
