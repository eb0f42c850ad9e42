"""What the evaluator sees of one seat: small whole numbers, for a position between two turns."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.tamna.bots.expert.paying import shortfall, trade_income
from emptychair.tamna.bots.expert.prospects import (
    army,
    ends_of,
    force_gap,
    longest_with_a_road,
    one_road_beyond,
    richest_corner,
    rival_route,
    route_gap,
)
from emptychair.tamna.bots.expert.rollout_policy import blocked_pips
from emptychair.tamna.engine.bits import how_many, lowest, rest
from emptychair.tamna.engine.cards import (
    BASALT,
    CARD_COST,
    CITY_COST,
    CLAY,
    GENERAL_CARD,
    HORSEHAIR,
    KINDS,
    LUMBER,
    MONOPOLY_CARD,
    NONE,
    ONE_OF_EACH,
    PLENTY_CARD,
    ROAD_COST,
    ROADS_CARD,
    SETTLEMENT_COST,
    TANGERINE,
    count,
    missing,
    share_a_kind,
    size,
)
from emptychair.tamna.engine.player import Player
from emptychair.tamna.engine.state import State

FEATURES: Final[i64] = 64
LARGEST_FEATURE: Final[i64] = 63

_OUT_OF_REACH: Final[i64] = 6  # the shortfall of something that has no place to go


@final
class Features:
    """A reusable buffer, which `fill` overwrites."""

    def __init__(self) -> None:
        self.values: Final = vec[i64]([0] * FEATURES)
        self._length: i64 = 0

    def fill(self, state: State, player: Player, next_to_roll: i64) -> None:
        self._length = 0
        self._add_standing(state, player, next_to_roll)
        self._add_production(state, player)
        roads_to_settle = self._add_room(state, player)
        self._add_hand(state, player, roads_to_settle)
        self._add_cards(state, player)
        self._add_route(state, player)

    def _add(self, value: i64, most: i64) -> None:
        self.values[self._length] = max(0, min(value, most))
        self._length += 1

    def _add_flag(self, flag: bool) -> None:
        self._add(1 if flag else 0, 1)

    def _add_standing(self, state: State, player: Player, next_to_roll: i64) -> None:
        needed = state.options.target - player.points()
        best_points: i64 = 0
        best_pips: i64 = 0
        for anyone in state.players:
            best_points = max(best_points, anyone.points())
            best_pips = max(best_pips, size(anyone.production))
        self._add(needed, 15)
        self._add(needed, 5)
        self._add_flag(needed <= 1)
        self._add_flag(needed <= 2)
        self._add(state.options.target - best_points, 15)
        self._add(best_pips, LARGEST_FEATURE)
        wait = player.seat - next_to_roll
        self._add(wait if wait >= 0 else wait + state.seats, 3)
        self._add(state.seats, 4)
        self._add_flag(state.options.dokkaebi)

    def _add_production(self, state: State, player: Player) -> None:
        pips = player.production
        for kind in range(KINDS):
            self._add(count(pips, kind), 30)
            self._add(count(pips, kind), 3)
        for_roads = min(count(pips, CLAY), count(pips, LUMBER))
        for_both = min(count(pips, HORSEHAIR), count(pips, TANGERINE))
        self._add(for_roads, 15)
        self._add(min(for_roads, for_both), 15)
        self._add(min(for_both, count(pips, BASALT)), 15)
        self._add(min(3 * count(pips, TANGERINE), 2 * count(pips, BASALT)), 40)
        self._add(trade_income(player) - 3 * size(pips), LARGEST_FEATURE)  # what its Naru add
        self._add(blocked_pips(state, player), 20)

    def _add_room(self, state: State, player: Player) -> i64:
        """Add where it could build, and return how many roads lead to the nearest open corner."""
        self._add(min(how_many(state.city_sites(player)), player.cities_left), 4)
        self._add(richest_corner(state, state.city_sites(player))[1], 15)
        self._add(player.settlements_left, 5)
        self._add(player.cities_left, 5)
        near = ends_of(state.road_sites(player)) & ~player.road_ends
        far = one_road_beyond(state, near) & ~player.road_ends
        self._add_sites(state, player, player.road_ends)
        self._add_sites(state, player, near)
        self._add_sites(state, player, far)
        contested: i64 = 0
        for rival in state.players:
            if rival is not player:
                contested |= rival.road_ends
        self._add(how_many((player.road_ends | near) & state.open_corners & ~contested), 2)
        if player.road_ends & state.open_corners:
            return 0
        return 1 if near & state.open_corners else 2 if far & state.open_corners else 3

    def _add_sites(self, state: State, player: Player, corners: i64) -> None:
        """Add how many of the corners are open, and the pips of the best, with its extras."""
        corners &= state.open_corners
        self._add(how_many(corners), 3)
        unproduced = missing(player.production, ONE_OF_EACH)
        best: i64 = 0
        while corners:
            pips = state.board.corner_pips[lowest(corners)]
            naru = state.board.naru_at[lowest(corners)]
            worth = size(pips) + (2 if share_a_kind(pips, unproduced) else 0)
            if naru != NONE:
                worth += i64(3) if naru >= KINDS else count(player.production + pips, naru) >> 1
            best = max(best, worth)
            corners = rest(corners)
        self._add(best, 20)

    def _add_hand(self, state: State, player: Player, roads_to_settle: i64) -> None:
        hand, rates = player.hand, player.rates
        scarce: i64 = 0
        for kind in range(KINDS):
            self._add(count(hand, kind), 3)
            scarce += min(count(hand, kind), 2) * max(4 - count(player.production, kind), 0)
        self._add(scarce, 16)
        self._add(size(hand), 20)
        self._add_flag(size(hand) > state.options.discard_limit)
        for_city = shortfall(hand, rates, CITY_COST) if state.city_sites(player) else _OUT_OF_REACH
        for_settlement = shortfall(hand, rates, SETTLEMENT_COST + roads_to_settle * ROAD_COST)
        if not player.settlements_left:
            for_settlement = _OUT_OF_REACH
        self._add(for_city, _OUT_OF_REACH)
        self._add(for_settlement, _OUT_OF_REACH)
        self._add(min(for_city, for_settlement), 3)
        self._add(shortfall(hand, rates, CARD_COST) if state.deck else i64(3), 3)

    def _add_cards(self, state: State, player: Player) -> None:
        best_rival: i64 = 0
        for rival in state.players:
            if rival is not player:
                best_rival = max(best_rival, army(rival))
        held = count(player.cards, GENERAL_CARD)
        self._add(held, 3)
        self._add(count(player.cards, PLENTY_CARD), 2)
        self._add(count(player.cards, MONOPOLY_CARD), 2)
        self._add(count(player.cards, ROADS_CARD), 2)
        self._add(size(state.deck), 10)
        self._add_flag(state.force_holder == player.seat)
        self._add(army(player) - best_rival + 3, 6)
        self._add(force_gap(state, player) - held, 4)
        self._add(force_gap(state, player), 4)

    def _add_route(self, state: State, player: Player) -> None:
        gap = route_gap(state, player)
        self._add_flag(state.route_holder == player.seat)
        self._add(player.route - rival_route(state, player) + 4, 8)
        self._add(gap, 6)
        self._add(player.roads_left, 6)
        self._add(shortfall(player.hand, player.rates, min(gap, 4) * ROAD_COST), 6)
        # Measuring the route is slow, and a short one or one far behind can be taken as open.
        in_the_race = player.route >= 4 and gap <= 2
        self._add(
            longest_with_a_road(state, player)[1] - player.route if in_the_race else i64(1), 3
        )
        self._add(player.route, 10)
