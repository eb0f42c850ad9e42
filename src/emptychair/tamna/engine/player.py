"""What one seat holds and has built."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from emptychair.tamna.engine.bits import listed
from emptychair.tamna.engine.cards import ONE_OF_EACH, POINT_CARD, Pile, count
from emptychair.tamna.engine.geometry import CORNER_TILES, Edges, no_edges

_UNLIMITED: Final[i64] = 100  # more pieces than the island has room for

_CLAIM_BITS: Final = 3  # for each tile in `Player.claims`: three cities claim 6 cards at most
_CLAIM_MASK: Final = (1 << _CLAIM_BITS) - 1

# What a settlement at each corner adds to `Player.claims`.
CORNER_CLAIMS: Final = vec[i64](
    [sum([1 << _CLAIM_BITS * tile for tile in listed(tiles)]) for tiles in CORNER_TILES]
)


def claim_on(claims: i64, tile: i64) -> i64:
    """Read one tile from a player's `claims`, or from the sum of several players'."""
    return claims >> _CLAIM_BITS * tile & _CLAIM_MASK


@final
@mypyc_attr(acyclic=True)
class Player:
    """Only the kinds of card in `hand`, `cards` and `fresh` are secret."""

    def __init__(self, seat: i64, unlimited_pieces: bool) -> None:
        self.seat: Final = seat
        self.hand: Pile = 0
        self.cards: Pile = 0  # unplayed development cards
        self.fresh: Pile = 0  # those of `cards` that were bought this turn
        self.generals: i64 = 0
        self.owed: i64 = 0  # cards to discard
        self.offers: i64 = 0  # offers and counters made this turn

        self.settlements: i64 = 0  # a set of corners
        self.cities: i64 = 0
        self.roads: Edges = no_edges()
        self.roads_left: i64 = _UNLIMITED if unlimited_pieces else i64(15)
        self.settlements_left: i64 = _UNLIMITED if unlimited_pieces else i64(5)
        self.cities_left: i64 = _UNLIMITED if unlimited_pieces else i64(4)

        # The rest follows from the above, and is kept up to date for speed.
        self.road_ends: i64 = 0  # the corners that its roads touch
        self.reach: Edges = no_edges()  # the edges that it could build on if they were free
        self.claims: i64 = 0  # the cards that each tile pays this player: see `claim`
        self.production: Pile = 0  # pips by resource, cities double, ignoring the Dokkaebi
        self.rates: Pile = 4 * ONE_OF_EACH
        self.route: i64 = 0
        self.open_points: i64 = 0  # from buildings and awards
        # The most point cards that it can hold. This is public: with more, it would have won.
        self.point_room: i64 = 0

    def copy_from(self, other: "Player") -> None:
        self.hand = other.hand
        self.cards = other.cards
        self.fresh = other.fresh
        self.generals = other.generals
        self.owed = other.owed
        self.offers = other.offers
        self.settlements = other.settlements
        self.cities = other.cities
        self.roads = other.roads
        self.roads_left = other.roads_left
        self.settlements_left = other.settlements_left
        self.cities_left = other.cities_left
        self.road_ends = other.road_ends
        self.reach = other.reach
        self.claims = other.claims
        self.production = other.production
        self.rates = other.rates
        self.route = other.route
        self.open_points = other.open_points
        self.point_room = other.point_room

    def buildings(self) -> i64:
        return self.settlements | self.cities

    def claim(self, tile: i64) -> i64:
        """Return how many cards a tile pays: 1 for each settlement on it and 2 for each city."""
        return claim_on(self.claims, tile)

    def points(self) -> i64:
        """Return the true score, point cards included."""
        return self.open_points + count(self.cards, POINT_CARD)
