"""The fast heuristic that plays every seat in a rollout. It reads no hand but the mover's."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.tamna.bots.expert.paying import (
    can_pay,
    least_needed,
    shortfall,
    spare,
    trade_income,
    trade_toward,
)
from emptychair.tamna.bots.expert.prospects import (
    army,
    best_corner,
    corner_value,
    far_end,
    force_gap,
    longest_with_a_road,
    one_road_beyond,
    points_needed,
    richest_corner,
    rival_generals,
    rival_route,
    route_gap,
)
from emptychair.tamna.bots.expert.weights import PolicyWeights
from emptychair.tamna.engine import moves
from emptychair.tamna.engine.bits import bit, has, lowest, rest
from emptychair.tamna.engine.cards import (
    CARD_COST,
    CITY_COST,
    FULL_BANK,
    GENERAL_CARD,
    KINDS,
    MONOPOLY_CARD,
    NONE,
    PLENTY_CARD,
    ROAD_COST,
    ROADS_CARD,
    SETTLEMENT_COST,
    Pile,
    count,
    covers,
    missing,
    most_plentiful,
    one,
    size,
)
from emptychair.tamna.engine.geometry import TILES, any_edge, first_edge, later_edges
from emptychair.tamna.engine.moves import code_of, pair_code
from emptychair.tamna.engine.options import AWARD_POINTS
from emptychair.tamna.engine.player import Player
from emptychair.tamna.engine.state import (
    ANSWERING,
    DISCARDING,
    MAIN,
    MOVING_DOKKAEBI,
    OPENING_SETTLEMENT,
    ROLLING,
    State,
)

# The four goals, as indexes.
_CITY: Final[i64] = 0
_SETTLEMENT: Final[i64] = 1
_CARD: Final[i64] = 2
_ROAD: Final[i64] = 3
_GOALS: Final[i64] = 4
_COSTS: Final = vec[i64]([CITY_COST, SETTLEMENT_COST, CARD_COST, ROAD_COST])

_WINS: Final[i64] = 100_000  # the worth of a goal that ends the game
_OWN_TILE: Final[i64] = -400  # blocking itself, against 100 for a rival with no points


@final
class RolloutPolicy:
    """Saves for the purchase with the best value for its wait, and spends only spare cards."""

    def __init__(self, weights: PolicyWeights) -> None:
        self.weights: Final = weights
        # For each goal, as `_rank_goals` last left them.
        self._moves: Final = vec[i64]([0] * 4)
        self._scores: Final = vec[i64]([0] * 4)

    def choose(self, state: State, player: Player) -> i64:
        """Return the code of a legal move."""
        phase = state.phase
        if phase == MAIN:
            card = self._play_card(state, player) if player.cards else NONE
            return card if card != NONE else self._spend(state, player)
        if phase == ROLLING:
            urgent = player.cards != 0 and self._needs_general(state, player)
            return moves.GENERAL if urgent else moves.ROLL
        if phase == MOVING_DOKKAEBI:
            return self.place_dokkaebi(state, player)
        if phase == DISCARDING:
            return self._discard(state, player)
        if phase == ANSWERING:
            return moves.DECLINE
        if phase == OPENING_SETTLEMENT:
            corner, _ = best_corner(self.weights, state, player, state.open_corners)
            return code_of(moves.SETTLE, corner)
        edge, _ = self._best_road(state, player)
        return code_of(moves.ROAD, edge)

    # Building.

    def _spend(self, state: State, player: Player) -> i64:
        full = size(player.hand) > state.options.discard_limit
        payable: i64 = 0
        for goal in range(_GOALS):
            if can_pay(state, player, _COSTS[goal]):
                payable |= bit(goal)
        if not payable and not full:
            return moves.END
        chosen = main = self._rank_goals(state, player)
        if not has(payable, main):
            chosen = self._side_goal(player, main, payable, full)
        if self._scores[chosen] == 0 or not (full or has(payable, chosen)):
            return moves.END
        if covers(player.hand, _COSTS[chosen]):
            return self._moves[chosen]
        trade = trade_toward(state, player, _COSTS[chosen])
        return moves.END if trade == NONE else trade

    def _side_goal(self, player: Player, main: i64, payable: i64, full: bool) -> i64:
        """Return what is worth buying while the main goal is out of reach, or else that goal."""
        chosen, best = main, 100 * self._scores[main]
        unused = spare(player.hand, _COSTS[main])
        while payable:
            goal = lowest(payable)
            payable = rest(payable)
            factor = 100 + (self.weights.full_hand if full else i64(0))
            if covers(unused, _COSTS[goal]):
                factor += self.weights.spare_cards
            if factor * self._scores[goal] > best:
                chosen, best = goal, factor * self._scores[goal]
        return chosen

    def _rank_goals(self, state: State, player: Player) -> i64:
        """Score each goal, 0 if it is impossible, and return the best."""
        weights = self.weights
        needed = points_needed(state, player)
        point = _WINS if needed == 1 else weights.point_late // needed
        corner, pips = richest_corner(state, state.city_sites(player))
        worth = i64(0) if corner == NONE else weights.city + weights.city_pip * pips + point
        self._score(player, _CITY, code_of(moves.CITY, corner), worth)
        corner, value = best_corner(weights, state, player, state.settlement_sites(player))
        worth = i64(0) if corner == NONE else weights.settlement + value + point
        self._score(player, _SETTLEMENT, code_of(moves.SETTLE, corner), worth)
        self._score(
            player, _CARD, moves.BUY, self._card_worth(state, player) if state.deck else i64(0)
        )
        edge, worth = self._best_road(state, player)
        self._score(player, _ROAD, code_of(moves.ROAD, edge), worth)
        best: i64 = 0
        for goal in range(1, _GOALS):
            if self._scores[goal] > self._scores[best]:
                best = goal
        return best

    def _score(self, player: Player, goal: i64, move: i64, worth: i64) -> None:
        """Note a goal's move, and its worth less the wait and the trades that it would take."""
        delay: i64 = 100
        lacking = missing(player.hand, _COSTS[goal])
        if lacking and worth:
            short = shortfall(player.hand, player.rates, _COSTS[goal])
            delay += self.weights.trade * (size(lacking) - short)
            if short:
                delay += self.weights.wait * _wait(player, lacking) * short // (100 * size(lacking))
        self._moves[goal] = move
        self._scores[goal] = worth * 1000 // delay

    def _card_worth(self, state: State, player: Player) -> i64:
        worth = self.weights.card + self.weights.card_late // points_needed(state, player)
        lead = army(player) - max(rival_generals(state, player), 2)
        return worth + self.weights.force if -1 <= lead <= 1 else worth

    def _best_road(self, state: State, player: Player) -> tuple[i64, i64]:
        """Return the best edge and its worth, toward a settlement or for Longest Route."""
        edge, worth = self._road_to_settle(state, player)
        if edge == NONE or state.turn == 0:
            return edge, worth
        gap = route_gap(state, player)
        needed = points_needed(state, player)
        if gap == 0:
            threatened = rival_route(state, player) + 1 >= player.route
            for_route = self.weights.route_defence // needed if threatened else i64(0)
        elif gap <= min(3, player.roads_left):
            for_route = self.weights.route // (gap * needed)
            if gap == 1 and needed <= AWARD_POINTS:
                for_route = _WINS
        else:
            for_route = 0
        if for_route > worth:
            longer, _ = longest_with_a_road(state, player)
            if longer != NONE:
                return longer, for_route
        return edge, worth

    def _road_to_settle(self, state: State, player: Player) -> tuple[i64, i64]:
        weights = self.weights
        unreached = state.open_corners & ~player.road_ends
        best = NONE
        most: i64 = 0
        sites = state.road_sites(player)
        while any_edge(sites):
            edge = first_edge(sites)
            sites = later_edges(sites)
            corner = far_end(player, edge)
            worth: i64 = 0
            if corner != NONE and has(unreached, corner):
                value = corner_value(weights, state, player, corner)
                worth = weights.one_road_away * (weights.settlement + value)
            elif corner != NONE:
                beyond = one_road_beyond(state, bit(corner)) & unreached
                if beyond:
                    _, value = best_corner(weights, state, player, beyond)
                    worth = weights.two_roads_away * (weights.settlement + value)
            if best == NONE or worth > most:
                best, most = edge, worth
        if player.road_ends & state.open_corners or not player.settlements_left:
            most = most * weights.second_site // 100
        return best, most // 100

    # Development cards.

    def _needs_general(self, state: State, player: Player) -> bool:
        if not state.can_play(GENERAL_CARD):
            return False
        return blocked_pips(state, player) > 0 or force_gap(state, player) == 1

    def _play_card(self, state: State, player: Player) -> i64:
        if state.card_played:
            return NONE
        if self._needs_general(state, player):
            return moves.GENERAL
        if state.can_play(MONOPOLY_CARD):
            held = FULL_BANK - state.bank - player.hand
            resource = most_plentiful(held)
            if 100 * count(held, resource) >= self.weights.monopoly * (state.seats - 1):
                return code_of(moves.MONOPOLY, resource)
        if state.can_play(PLENTY_CARD) and size(state.bank) > 1:
            return self._plenty(state, player)
        if state.can_play(ROADS_CARD) and self._best_road(state, player)[1] > 0:
            return moves.ROADS
        # A lone General is kept against the Dokkaebi, as are those that no race needs.
        racing = army(player) > 1 and player.generals < max(rival_generals(state, player), 2) + 2
        return moves.GENERAL if racing and state.can_play(GENERAL_CARD) else NONE

    def _plenty(self, state: State, player: Player) -> i64:
        lacking = missing(player.hand, _COSTS[self._rank_goals(state, player)])
        if size(lacking) < 2:
            lacking = missing(player.hand, CITY_COST) | lacking
        if size(lacking) != 2 or not covers(state.bank, lacking):
            return NONE
        return moves.plenty_code(lacking)

    # The 7.

    def _discard(self, state: State, player: Player) -> i64:
        self._rank_goals(state, player)
        goal = _CITY if self._scores[_CITY] >= self._scores[_SETTLEMENT] else _SETTLEMENT
        kept = player.hand
        for _ in range(player.owed):
            kept -= one(least_needed(kept, _COSTS[goal]))
        return code_of(moves.DISCARD, player.hand - kept)

    def place_dokkaebi(self, state: State, thief: Player) -> i64:
        """Return the move that blocks and robs the leaders most, and spares the thief."""
        best = NONE
        most: i64 = 0
        sites, worth_robbing = state.dokkaebi_sites(thief), state.worth_robbing(thief)
        for tile in range(TILES):
            if not has(sites, tile):
                continue
            victim = NONE
            harm: i64 = 0
            loot: i64 = 0
            for seat in range(state.seats):
                player = state.players[seat]
                if player.claim(tile):
                    threat = _OWN_TILE if player is thief else self._threat(state, player)
                    harm += player.claim(tile) * threat
                    if has(worth_robbing, seat) and threat > loot:
                        victim, loot = seat, threat
            score = harm * state.board.pips[tile] + loot * self.weights.theft // 100
            if best == NONE or score > most:
                best, most = pair_code(moves.DOKKAEBI, tile, victim), score
        return best

    def _threat(self, state: State, rival: Player) -> i64:
        needed = 2 * (state.options.target - rival.open_points) - size(rival.cards)
        return 100 + self.weights.leader // max(needed, 2)


def blocked_pips(state: State, player: Player) -> i64:
    """Return the pips that the Dokkaebi keeps from a player, cities double."""
    tile = state.dokkaebi
    return i64(0) if tile == NONE else player.claim(tile) * state.board.pips[tile]


def _wait(player: Player, lacking: Pile) -> i64:
    """Return a measure of how long the cards take to come: 100 for one card at five pips."""
    traded = trade_income(player) // 2
    wait: i64 = 0
    for kind in range(KINDS):
        if count(lacking, kind):
            income = 12 * count(player.production, kind) + traded + 1
            wait += 6000 * count(lacking, kind) // income
    return wait
