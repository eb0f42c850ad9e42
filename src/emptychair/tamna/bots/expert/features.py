"""What the network sees of one seat: small whole numbers, for a position between two turns.

They hold the seat's own secrets and nobody else's. A change here needs a newly trained network.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.core.chance import seeded
from emptychair.core.options import read_options
from emptychair.tamna.bots.expert.paying import shortfall, trade_income
from emptychair.tamna.bots.expert.prospects import (
    blocked_pips,
    force_gap,
    richest_corner,
    rival_generals,
    rival_route,
    roads_to_route,
    route_gap,
    site_worth,
)
from emptychair.tamna.bots.expert.reach import FAR, Survey
from emptychair.tamna.engine.bits import EMPTY, bit, how_many, lowest, rest
from emptychair.tamna.engine.board import ANY_RESOURCE, random_board
from emptychair.tamna.engine.cards import (
    BASALT,
    CARD_COST,
    CITY_COST,
    CLAY,
    GENERAL_CARD,
    HORSEHAIR,
    KINDS,
    LUMBER,
    NONE,
    ONE_OF_EACH,
    ROAD_COST,
    ROADS_CARD,
    SETTLEMENT_COST,
    TANGERINE,
    Pile,
    count,
    missing,
    size,
)
from emptychair.tamna.engine.geometry import NEIGHBOURS, TILES
from emptychair.tamna.engine.options import AWARD_POINTS, OPTIONS, Options
from emptychair.tamna.engine.player import Player
from emptychair.tamna.engine.state import ROLLING, State

FEATURES: Final[i64] = 149
# They come in four groups, from the least often changed: economy, room, standing and hand.
_ROOM_START: Final[i64] = 30
_STANDING_START: Final[i64] = 85
_HAND_START: Final[i64] = 118
_OUT_OF_REACH: Final[i64] = 7  # the shortfall of something that has no place to go
_LONGEST_WAIT: Final[i64] = 15
_ROAD_PIPS: Final[i64] = 3  # what a corner is worth less for each road that it takes


@final
class Features:
    """One seat's buffer for one board. `fill` overwrites whatever may have changed."""

    def __init__(self, survey: Survey, describing: bool = False) -> None:
        self.values: Final = vec[i64]([0] * FEATURES)
        self.limits: Final[list[int]] = []  # each feature's largest value, if `describing`
        self._describing: Final = describing
        self._survey: Final = survey
        self._length: i64 = 0
        # What the groups were last filled for.
        self._settlements: i64 = NONE
        self._cities: i64 = NONE
        self._version: i64 = NONE
        self._table: tuple[i64, i64, i64] = (NONE, NONE, NONE)
        self._hand: Pile = NONE
        # Worked out with them, for the hand's features.
        self._traded: i64 = 0
        self._roads_to_settle: i64 = 0

    def fill(self, state: State, player: Player) -> i64:
        """Return how many of the features, from the first, needed no refilling."""
        self._survey.update(state)
        unchanged = FEATURES
        if player.settlements != self._settlements or player.cities != self._cities:
            self._settlements, self._cities = player.settlements, player.cities
            self._length = unchanged = 0
            self._add_economy(state, player)
        if self._survey.version != self._version:
            self._version = self._survey.version
            self._length, unchanged = _ROOM_START, min(unchanged, _ROOM_START)
            self._add_sites(state, player)
            self._add_route(state, player)
        table = (_scores(state), _turn_and_awards(state), player.cards)
        if unchanged < FEATURES or table != self._table:
            self._table = table
            self._length, unchanged = _STANDING_START, min(unchanged, _STANDING_START)
            self._add_standing(state, player)
            self._add_cards(state, player)
        if unchanged < FEATURES or player.hand != self._hand:
            self._hand = player.hand
            self._length, unchanged = _HAND_START, min(unchanged, _HAND_START)
            self._add_hand(state, player)
        return unchanged

    def _add(self, value: i64, most: i64) -> None:
        place = self._length
        self.values[place] = max(0, min(value, most))
        self._length = place + 1
        if self._describing:
            self.limits.append(most)

    def _add_flag(self, flag: bool) -> None:
        self._add(i64(flag), 1)

    def _add_pile(self, pile: Pile, most: i64) -> None:
        for kind in range(KINDS):
            self._add(count(pile, kind), most)

    def _add_economy(self, state: State, player: Player) -> None:
        board, pips = state.board, player.production
        self._add_pile(pips, 22)
        self._add_pile(4 * ONE_OF_EACH - player.rates, 2)
        self._add(size(pips), 60)
        for_roads = min(count(pips, CLAY), count(pips, LUMBER))
        for_both = min(count(pips, HORSEHAIR), count(pips, TANGERINE))
        self._add(for_roads, 12)
        self._add(min(for_roads, for_both), 10)
        self._add(min(for_both, count(pips, BASALT)), 12)
        self._add(min(3 * count(pips, TANGERINE), 2 * count(pips, BASALT)) >> 1, 20)
        self._traded = trade_income(player)
        self._add(self._traded - 3 * size(pips) >> 2, 20)  # what its Naru add
        exposed: i64 = 0  # the most that the Dokkaebi could block
        numbers: i64 = 0
        paying_rolls: i64 = 0
        for tile in range(TILES):
            if player.claim(tile):
                exposed = max(exposed, player.claim(tile) * board.pips[tile])
                if not numbers & bit(board.numbers[tile]):
                    numbers |= bit(board.numbers[tile])
                    paying_rolls += board.pips[tile]
        self._add(exposed, 20)
        self._add(paying_rolls >> 1, 15)
        self._add(how_many(player.settlements), 5)
        self._add(how_many(player.cities), 5)
        self._add(player.settlements_left, 5)
        self._add(player.cities_left, 5)
        sites = state.city_sites(player)
        corner, richest = richest_corner(state, sites)
        self._add(richest, 13)
        self._add_pile(EMPTY if corner == NONE else board.corner_pips[corner], 8)
        sites = EMPTY if corner == NONE else sites & ~bit(corner)
        self._add(richest_corner(state, sites)[1], 12)
        self._add(size(missing(pips, ONE_OF_EACH)), 4)

    def _add_sites(self, state: State, player: Player) -> None:
        """Add the open corners at each distance, and the best three that could all be settled."""
        reach = self._survey.reaches[player.seat]
        nearer: i64 = 0
        self._roads_to_settle = FAR
        for roads in range(FAR):
            corners = reach.within[roads] & ~nearer & state.open_corners
            nearer = reach.within[roads]
            if corners:
                self._roads_to_settle = min(self._roads_to_settle, roads)
            self._add(how_many(corners), 4)
            self._add(how_many(corners & ~self._rivals_within(state, player, roads)), 3)
            self._add(richest_corner(state, corners)[1], 12)
        self._add(self._roads_to_settle, FAR)
        corners = nearer & state.open_corners
        for rank in range(i64(3)):
            best = NONE
            most: i64 = 0
            left = corners
            while left:
                corner = lowest(left)
                left = rest(left)
                worth = site_worth(state, player, corner)
                worth += _ROAD_PIPS * (FAR - reach.distance(corner))
                if worth > most:
                    best, most = corner, worth
            self._add(most, 26)
            self._add_site(state, player, best, rank < 2)
            if best != NONE:
                corners &= ~(bit(best) | NEIGHBOURS[best])

    def _rivals_within(self, state: State, player: Player, roads: i64) -> i64:
        corners: i64 = 0
        for seat in range(state.seats):
            if seat != player.seat:
                corners |= self._survey.reaches[seat].within[roads]
        return corners

    def _add_site(self, state: State, player: Player, corner: i64, in_full: bool) -> None:
        mine = theirs = spoilt = FAR
        pips = EMPTY
        naru = NONE
        if corner != NONE:
            mine = self._survey.reaches[player.seat].distance(corner)
            pips, naru = state.board.corner_pips[corner], state.board.naru_at[corner]
            beside = NEIGHBOURS[corner] & state.open_corners
            for roads in range(FAR):
                corners = self._rivals_within(state, player, roads)
                theirs -= corners >> corner & 1
                spoilt -= i64(corners & beside != 0)
        self._add(mine, FAR)
        self._add(min(theirs, spoilt) - mine + 2, 5)
        if in_full:
            self._add(theirs, FAR)
            self._add(spoilt, FAR)  # a rival's roads to a corner that would close this one
            self._add_pile(pips, 6)
            self._add_flag(naru == ANY_RESOURCE)
            single = naru not in (NONE, ANY_RESOURCE)
            self._add(1 + (count(player.production + pips, naru) >> 1) if single else EMPTY, 9)
            unmade = missing(player.production, ONE_OF_EACH)
            self._add(size(unmade - missing(pips, unmade)), 2)

    def _add_route(self, state: State, player: Player) -> None:
        reach = self._survey.reaches[player.seat]
        threat: i64 = 0
        richest: i64 = 0
        for rival in state.players:
            if rival is not player:
                threat = max(threat, rival.route + self._survey.reaches[rival.seat].growth)
                richest = max(richest, size(rival.production))
        roads = how_many(player.roads[0]) + how_many(player.roads[1])
        self._add(richest >> 1, 25)
        self._add(player.route, 14)
        self._add(player.route - rival_route(state, player) + 5, 10)
        self._add(player.route - threat + 5, 9)
        self._add(roads - player.route, 6)
        self._add(player.roads_left, 10)
        self._add(reach.growth, 5)
        self._add(reach.ways_on, 2)
        self._add(how_many(reach.bridges), 2)
        self._add(how_many(reach.within[FAR - 1] & ~reach.within[0]) >> 1, 12)
        self._add(how_many(state.open_corners) >> 1, 12)
        self._add(how_many(reach.within[1] & ~reach.within[0] & ~state.occupied), 8)
        self._add(rival_route(state, player), 13)

    def _add_standing(self, state: State, player: Player) -> None:
        options = state.options
        first = next_to_roll(state)
        wait = player.seat - first if player.seat >= first else player.seat - first + state.seats
        leading: i64 = 0  # the most points that a rival shows, with a third for each card
        ahead: i64 = 0
        unplaced: i64 = 0
        for rival in state.players:
            if state.turn == 0:
                unplaced += 2 - rival.open_points
            if rival is not player:
                leading = max(leading, 3 * rival.open_points + size(rival.cards))
                ahead += i64(rival.open_points > player.open_points)
        self._add(options.target - player.points(), 18)
        self._add(options.target - (leading + 1) // 3, 18)
        self._add(3 * player.open_points + size(player.cards) - leading + 12 >> 1, 12)
        self._add(ahead, 3)
        self._add(player.points(), 16)
        self._add(wait, 3)
        self._add(state.seats - 2, 2)
        self._add(unplaced, 8)
        self._add_flag(options.dokkaebi)
        self._add_flag(options.friendly_dokkaebi)
        self._add_flag(options.friendly_dokkaebi and player.open_points <= 2)
        self._add(options.discard_limit - 7, 6)
        self._add_flag(state.route_holder == player.seat)
        self._add(route_gap(state, player), 7)
        blocked = blocked_pips(state, player)
        self._add(blocked, 16)
        self._add_pile(blocked * state.board.card(state.dokkaebi) if blocked else EMPTY, 10)
        self._add(how_many(state.residents(state.dokkaebi)) if blocked else EMPTY, 3)

    def _add_cards(self, state: State, player: Player) -> None:
        held = count(player.cards, GENERAL_CARD)
        threat: i64 = 0  # in half Generals, with a half for each card of unknown kind
        for rival in state.players:
            if rival is not player:
                threat = max(threat, 2 * rival.generals + size(rival.cards))
        gap = force_gap(state, player)
        self._add_pile(player.cards, 4)
        self._add(size(state.deck) + 1 >> 1, 13)
        self._add_flag(state.force_holder == player.seat)
        self._add(player.generals, 7)
        self._add(rival_generals(state, player), 7)
        self._add(2 * (player.generals + held) - threat + 8, 14)
        self._add(gap, 5)
        self._add(gap - held, 5)

    def _add_hand(self, state: State, player: Player) -> None:
        hand, rates = player.hand, player.rates
        trades: i64 = 0
        scarce: i64 = 0
        for kind in range(KINDS):
            held = count(hand, kind)
            if held >= count(rates, kind):
                trades += held // count(rates, kind)
            scarce += min(held, 2) * max(4 - count(player.production, kind), 0)
        self._add_pile(hand, 8)
        self._add(size(hand), 16)
        self._add(size(hand) - state.options.discard_limit + 5, 10)
        self._add(trades, 4)
        self._add(scarce, 12)
        free = 2 * min(count(player.cards, ROADS_CARD), 1)
        roads = self._roads_to_settle
        to_settle = SETTLEMENT_COST + max(roads - free, 0) * ROAD_COST
        gap = route_gap(state, player)
        growth = self._survey.reaches[player.seat].growth
        to_route = max(min(roads_to_route(state, player, growth), 5) - free, 0) * ROAD_COST
        city = self._add_goal(player, CITY_COST, state.city_sites(player) != 0)
        settlement = self._add_goal(player, to_settle, player.settlements_left > 0 and roads < FAR)
        self._add_goal(player, CARD_COST, state.deck != 0)
        route = self._add_goal(player, to_route, gap > 0 and growth > 0)
        self._add(shortfall(hand, rates, ROAD_COST), 2)
        self._add(min(count(hand, CLAY), count(hand, LUMBER)), 3)
        self._add(shortfall(hand, rates, 2 * CITY_COST), 6)
        self._add(shortfall(hand, rates, CITY_COST + to_settle), 6)
        self._add(shortfall(hand, rates, 2 * CARD_COST), 4)
        # The points still needed after what it could do at once, and with one or two more cards.
        needed = state.options.target - player.points()
        if force_gap(state, player) == 1 and count(player.cards, GENERAL_CARD):
            needed -= AWARD_POINTS
        for more in range(i64(3)):
            built = i64(city <= more) + i64(settlement <= more)
            self._add(needed - built - AWARD_POINTS * i64(route <= more), 6)
        self._add(min(city, settlement), 5)
        self._add(needed, 6)

    def _add_goal(self, player: Player, cost: Pile, possible: bool) -> i64:
        """Add how far off a purchase is, in cards and in time, and return the cards."""
        short = lacks = _OUT_OF_REACH
        wait = _LONGEST_WAIT
        if possible:
            lacking = missing(player.hand, cost)
            short, lacks = shortfall(player.hand, player.rates, cost), size(lacking)
            wait = self._wait(player, lacking) * short // (40 * lacks) if short else EMPTY
        self._add(short, _OUT_OF_REACH)
        self._add(lacks, _OUT_OF_REACH)
        self._add(wait, _LONGEST_WAIT)
        return short

    def _wait(self, player: Player, lacking: Pile) -> i64:
        """Return a measure of how long the cards take to come: 100 for one card at five pips."""
        wait: i64 = 0
        for kind in range(KINDS):
            if count(lacking, kind):
                income = 12 * count(player.production, kind) + (self._traded >> 1) + 1
                wait += count(lacking, kind) * _WAITS[min(income, len(_WAITS) - 1)]
        return wait


_WAITS: Final = vec[i64]([6000 // max(income, 1) for income in range(600)])


def next_to_roll(state: State) -> i64:
    if state.turn == 0:
        return 0
    following = state.active.seat + i64(state.phase != ROLLING)
    return following if following < state.seats else i64(0)


def _scores(state: State) -> i64:
    """Pack every seat's open points, Generals and number of cards into one number."""
    packed: i64 = 0
    for seat in range(state.seats):
        player = state.players[seat]
        packed = (packed << 6 | player.open_points) << 9 | player.generals << 5 | size(player.cards)
    return packed


def _turn_and_awards(state: State) -> i64:
    awards = state.route_holder + 1 << 3 | state.force_holder + 1
    turn = next_to_roll(state) << 1 | i64(state.turn == 0)
    return ((awards << 3 | turn) << 5 | state.dokkaebi + 1) << 5 | size(state.deck)


def _limits() -> list[int]:
    state = State(random_board(seeded(0)), Options(read_options(OPTIONS, {})), 2)
    features = Features(Survey(), describing=True)
    features.fill(state, state.active)
    assert len(features.limits) == FEATURES
    return features.limits


LIMITS: Final = _limits()
