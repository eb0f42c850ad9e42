"""The whole state of a game, and what each move does to it. Nothing here is checked or recorded.

A move's method acts for the `active` player unless it is given one, and is told its outcome.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from emptychair.tamna.engine.bits import EMPTY, bit, lowest, rest
from emptychair.tamna.engine.board import Board
from emptychair.tamna.engine.cards import (
    CARD_COST,
    CITY_COST,
    FULL_BANK,
    FULL_DECK,
    GENERAL_CARD,
    KINDS,
    MONOPOLY_CARD,
    NONE,
    PLENTY_CARD,
    POINT_CARD,
    ROAD_COST,
    ROADS_CARD,
    SETTLEMENT_COST,
    Pile,
    count,
    covers,
    missing,
    one,
    only,
    size,
)
from emptychair.tamna.engine.geometry import (
    CORNER_TILES,
    TILES,
    Edges,
    any_edge,
    edges_at,
    in_both,
    no_edges,
)
from emptychair.tamna.engine.names import TamnaPhase
from emptychair.tamna.engine.options import SMALLEST_FORCE, SPARED_POINTS, STALEMATE_TURNS, Options
from emptychair.tamna.engine.pieces import Pieces
from emptychair.tamna.engine.player import Player

PHASES: Final[tuple[TamnaPhase, ...]] = (
    "opening_settlement",
    "opening_road",
    "roll",
    "discard",
    "dokkaebi",
    "main",
    "free_road",
    "offer",
    "over",
)
OPENING_SETTLEMENT: Final[i64] = 0
OPENING_ROAD: Final[i64] = 1
ROLLING: Final[i64] = 2
DISCARDING: Final[i64] = 3
MOVING_DOKKAEBI: Final[i64] = 4
MAIN: Final[i64] = 5
FREE_ROAD: Final[i64] = 6
ANSWERING: Final[i64] = 7
OVER: Final[i64] = 8

# A roll is a number from 0 to 35: six times the first die, plus the second, both less one.
ROLLS: Final[i64] = 36
ALL_ROLLS: Final[i64] = 0xF_FFFF_FFFF


def dice_of(roll: int) -> list[int]:
    return [roll // 6 + 1, roll % 6 + 1]


ROLL_TOTALS: Final = vec[i64]([sum(dice_of(roll)) for roll in range(36)])


@final
@mypyc_attr(acyclic=True)
class State(Pieces):
    def __init__(self, board: Board, options: Options, seats: i64) -> None:
        super().__init__(board, options, seats)
        self.bank: Pile = FULL_BANK
        self.deck: Pile = FULL_DECK  # its kinds are secret
        self.dokkaebi: i64 = board.barren if options.dokkaebi else NONE
        self.winner: i64 = NONE  # whoever reached the target

        self.phase: i64 = OPENING_SETTLEMENT
        self.active = self.players[0]  # whose turn it is
        self.turn: i64 = 0  # 0 during the opening
        self.progress_turn: i64 = 0  # the last turn in which something was built or bought
        self.rolled = False
        self.card_played = False
        self.acted = False  # has built, bought, traded or offered in this turn
        self.free_roads: i64 = 0
        self.last_roll: i64 = NONE
        self.rolls_left: i64 = ALL_ROLLS  # the set that a dice deck still holds
        self.roll_trace: i64 = 0  # a digest of every roll so far

        self.waiting: i64 = 0  # the set of seats yet to discard or to answer
        self.proposer: i64 = NONE
        self.offer_give: Pile = 0  # from the proposer
        self.offer_take: Pile = 0
        self.offer_to: i64 = 0
        self.countered = False

    def copy(self) -> "State":
        twin = State(self.board, self.options, self.seats)
        twin.copy_from(self)
        return twin

    def copy_from(self, other: "State") -> None:
        """Become `other`, which has the same board, options and number of seats."""
        self._copy_pieces(other)
        self.bank = other.bank
        self.deck = other.deck
        self.dokkaebi = other.dokkaebi
        self.winner = other.winner
        self.phase = other.phase
        self.active = self.players[other.active.seat]
        self.turn = other.turn
        self.progress_turn = other.progress_turn
        self.rolled = other.rolled
        self.card_played = other.card_played
        self.acted = other.acted
        self.free_roads = other.free_roads
        self.last_roll = other.last_roll
        self.rolls_left = other.rolls_left
        self.roll_trace = other.roll_trace
        self.waiting = other.waiting
        self.proposer = other.proposer
        self.offer_give = other.offer_give
        self.offer_take = other.offer_take
        self.offer_to = other.offer_to
        self.countered = other.countered

    # What may be done.

    def movers(self) -> i64:
        """Return the set of seats that the game waits for."""
        if self.phase == OVER:
            return 0
        return self.waiting or bit(self.active.seat)

    def road_sites(self, player: Player) -> Edges:
        """Return where a player with a piece left could put a road, cost aside."""
        if self.phase == OPENING_ROAD and player is self.active:
            newest = lowest(player.settlements & ~player.road_ends)
            return in_both(edges_at(newest), self.free_edges)
        return in_both(player.reach, self.free_edges) if player.roads_left else no_edges()

    def settlement_sites(self, player: Player) -> i64:
        if self.turn == 0:
            return self.open_corners
        return player.road_ends & self.open_corners if player.settlements_left else EMPTY

    def city_sites(self, player: Player) -> i64:
        return player.settlements if player.cities_left else EMPTY

    def victims(self, thief: Player, tile: i64) -> i64:
        """Return the set of seats that could be robbed at a tile."""
        return self.residents(tile) & self.worth_robbing(thief)

    def worth_robbing(self, thief: Player) -> i64:
        """Return the set of a player's opponents who hold a card and are not spared."""
        found: i64 = 0
        for seat in range(self.seats):
            found |= bit(seat) if self.players[seat].hand else EMPTY
        return found & ~bit(thief.seat) & ~self.spared(thief)

    def spared(self, thief: Player) -> i64:
        """Return the set of a player's opponents whom a friendly Dokkaebi leaves alone."""
        found: i64 = 0
        if self.options.friendly_dokkaebi:
            for player in self.players:
                shown = player.open_points
                if not self.options.hidden_points:
                    shown += count(player.cards, POINT_CARD)
                if shown <= SPARED_POINTS and player is not thief:
                    found |= bit(player.seat)
        return found

    def dokkaebi_sites(self, thief: Player) -> i64:
        """Return the set of tiles that a player may move the Dokkaebi to."""
        sites = others = bit(TILES) - 1 - bit(self.dokkaebi)
        spared = self.spared(thief)
        if spared:
            for tile in range(TILES):
                if self.residents(tile) & spared:
                    sites &= ~bit(tile)
        return sites or others

    def can_play(self, card: i64) -> bool:
        """Tell whether the active player could play a card, if the phase allows cards."""
        player = self.active
        if self.card_played or count(player.cards - player.fresh, card) == 0:
            return False
        if card == PLENTY_CARD:
            return self.bank != 0
        if card == ROADS_CARD:
            return any_edge(self.road_sites(player))
        return card in (GENERAL_CARD, MONOPOLY_CARD)

    # Moves: building.

    def road(self, edge: i64) -> None:
        self.put_road(self.active, edge)
        if self.phase == OPENING_ROAD:
            self._pass_opening()
            return
        if self.phase == FREE_ROAD:
            self.free_roads -= 1
            if self.free_roads == 0 or not any_edge(self.road_sites(self.active)):
                self.free_roads = 0
                self._resume()
            self._progress(0)
        else:
            self._progress(ROAD_COST)

    def settle(self, corner: i64) -> None:
        self.put_settlement(self.active, corner)
        if self.phase != OPENING_SETTLEMENT:
            self._progress(SETTLEMENT_COST)
            return
        self.phase = OPENING_ROAD
        tiles = CORNER_TILES[corner] if rest(self.active.settlements) else EMPTY
        while tiles:
            self._draw(self.active, self.board.card(lowest(tiles)))
            tiles = rest(tiles)

    def city(self, corner: i64) -> None:
        self.put_city(self.active, corner)
        self._progress(CITY_COST)

    def buy(self, card: i64) -> None:
        self.deck -= one(card)
        self.active.cards += one(card)
        self.active.fresh += one(card)
        self.active.point_room += 1
        self._progress(CARD_COST)

    def _progress(self, cost: Pile) -> None:
        self._draw(self.active, -cost)
        self.progress_turn = self.turn
        self.acted = True
        self._check_win()

    def _draw(self, player: Player, cards: Pile) -> None:
        """Move cards from the bank to a hand, or back if they are negative."""
        player.hand += cards
        self.bank -= cards

    # Moves: the course of a turn.

    def _pass_opening(self) -> None:
        seat = self.active.seat
        self.phase = OPENING_SETTLEMENT
        if not rest(self.active.settlements):
            self.active = self.players[min(seat + 1, self.seats - 1)]
        elif seat > 0:
            self.active = self.players[seat - 1]
        else:
            self.turn = 1
            self.phase = ROLLING

    def roll(self, roll: i64) -> None:
        self.last_roll = roll
        self.roll_trace = (self.roll_trace * 37 + roll + 1) & 0xFFFF_FFFF
        if self.options.dice_deck:
            self.rolls_left = self.rolls_left & ~bit(roll) or ALL_ROLLS
        self.roll_total(ROLL_TOTALS[roll])

    def roll_total(self, total: i64) -> None:
        """Do what a roll does, without noting which dice showed it."""
        self.rolled = True
        if total != 7:
            self.phase = MAIN
            self._produce(self.paying_tiles(total))
            return
        for player in self.players:
            if size(player.hand) > self.options.discard_limit:
                player.owed = size(player.hand) >> 1
                self.waiting |= bit(player.seat)
        self._await_discards()

    def paying_tiles(self, total: i64) -> i64:
        tiles = self.board.tiles_with[total]
        return tiles if self.dokkaebi == NONE else tiles & ~bit(self.dokkaebi)

    def due(self, player: Player, tiles: i64) -> Pile:
        """Return what a set of tiles owes a player."""
        cards: Pile = 0
        while tiles:
            cards += player.claim(lowest(tiles)) * self.board.card(lowest(tiles))
            tiles = rest(tiles)
        return cards

    def _produce(self, tiles: i64) -> None:
        demand: Pile = 0
        unpaid = tiles
        while unpaid:
            tile = lowest(unpaid)
            unpaid = rest(unpaid)
            card = self.board.card(tile)
            residents = self.residents(tile)
            while residents:
                player = self.players[lowest(residents)]
                residents = rest(residents)
                player.hand += player.claim(tile) * card
                demand += player.claim(tile) * card
        if covers(self.bank, demand):
            self.bank -= demand
        else:
            self._ration(tiles, demand)

    def _ration(self, tiles: i64, demand: Pile) -> None:
        """Undo the payment of each resource that ran short. A lone claimant gets what is left."""
        short = missing(self.bank, demand)
        for player in self.players:
            due = self.due(player, tiles)
            paid = due
            for kind in range(KINDS):
                if only(short, kind):
                    alone = only(due, kind) == only(demand, kind)
                    paid -= only(short if alone else due, kind)
            player.hand -= due
            self._draw(player, paid)

    def discard(self, player: Player, cards: Pile) -> None:
        self._draw(player, -cards)
        player.owed = 0
        self.waiting &= ~bit(player.seat)
        self._await_discards()

    def _await_discards(self) -> None:
        if self.waiting:
            self.phase = DISCARDING
        else:
            self.phase = MOVING_DOKKAEBI if self.options.dokkaebi else MAIN

    def move_dokkaebi(self, tile: i64, victim: i64, stolen: i64) -> None:
        """`stolen` is ignored if the victim is `NONE`."""
        self.dokkaebi = tile
        if victim != NONE:
            self.players[victim].hand -= one(stolen)
            self.active.hand += one(stolen)
        self._resume()

    def _resume(self) -> None:
        self.phase = MAIN if self.rolled else ROLLING

    def end(self) -> None:
        self.active.fresh = 0
        if self.turn - self.progress_turn >= STALEMATE_TURNS:
            self.phase = OVER
            return
        if self.active.offers:
            for player in self.players:
                player.offers = 0
        following = self.active.seat + 1
        self.active = self.players[following if following < self.seats else i64(0)]
        self.turn += 1
        self.phase = ROLLING
        self.rolled = self.card_played = self.acted = False
        self._check_win()

    def _check_win(self) -> None:
        player = self.active
        player.point_room = min(player.point_room, self.options.target - 1 - player.open_points)
        if player.points() >= self.options.target:
            self.winner = player.seat
            self.phase = OVER

    # Moves: development cards.

    def _spend(self, card: i64) -> None:
        self.active.cards -= one(card)
        self.card_played = True

    def general(self) -> None:
        self._spend(GENERAL_CARD)
        self.active.generals += 1
        if self.options.dokkaebi:
            self.phase = MOVING_DOKKAEBI
        holder = self.force_holder
        to_beat = SMALLEST_FORCE - 1 if holder == NONE else self.players[holder].generals
        if self.active.generals > to_beat:
            self.give_force(self.active.seat)
            self._check_win()

    def plenty(self, cards: Pile) -> None:
        self._spend(PLENTY_CARD)
        self._draw(self.active, cards)

    def monopoly(self, resource: i64) -> None:
        self._spend(MONOPOLY_CARD)
        for player in self.players:
            cards = only(player.hand, resource)
            player.hand -= cards
            self.active.hand += cards

    def road_building(self) -> None:
        self._spend(ROADS_CARD)
        self.free_roads = 2
        self.phase = FREE_ROAD

    # Moves: trade.

    def bank_trade(self, give: i64, take: i64) -> None:
        self._draw(self.active, one(take) - only(self.active.rates, give))
        self.acted = True

    def offer(self, player: Player, give: Pile, take: Pile, to: i64) -> None:
        """Make an offer or a counter. With an empty `to`, it goes to everyone that it can."""
        self.countered = self.phase == ANSWERING
        if self.countered:
            to = bit(self.proposer)
        self.waiting = self.offer_to = to or bit(self.seats) - 1 - bit(player.seat)
        self.proposer = player.seat
        self.offer_give = give
        self.offer_take = take
        self.phase = ANSWERING
        self.acted = True
        player.offers += 1

    def accept(self, player: Player) -> None:
        player.hand += self.offer_give - self.offer_take
        self.players[self.proposer].hand += self.offer_take - self.offer_give
        self.withdraw()

    def decline(self, player: Player) -> None:
        self.waiting &= ~bit(player.seat)
        if not self.waiting:
            self.withdraw()

    def withdraw(self) -> None:
        self.waiting = self.offer_to = self.offer_give = self.offer_take = 0
        self.proposer = NONE
        self.countered = False
        self.phase = MAIN
