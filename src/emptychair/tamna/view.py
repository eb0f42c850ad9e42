"""What one seat, or a spectator, may know of a game of TAMNA."""

from dataclasses import dataclass
from typing import Any, Final, SupportsIndex, cast, final

from mypy_extensions import i64, mypyc_attr

from emptychair.core.base import BaseView
from emptychair.core.errors import OptionError
from emptychair.core.options import excerpt, whole_number
from emptychair.tamna.display.position import position, seen_points
from emptychair.tamna.engine.bits import listed
from emptychair.tamna.engine.cards import CARDS, KINDS, NONE, RESOURCES, counts, or_null, size
from emptychair.tamna.engine.geometry import CORNERS, EDGE_CORNERS, NEIGHBOURS, listed_edges
from emptychair.tamna.engine.notation import TamnaMove
from emptychair.tamna.engine.player import Player
from emptychair.tamna.engine.state import PHASES
from emptychair.tamna.knowledge.sampling import Sampler
from emptychair.tamna.knowledge.snapshot import write_view
from emptychair.tamna.knowledge.summary import Summary
from emptychair.tamna.knowledge.tracked import TrackedGame


@dataclass(frozen=True)
class CardCount:
    """How many of one resource a hand can hold. Where public events decide it, all three agree."""

    least: int
    most: int
    expected: float


@final
@mypyc_attr(free_list_len=1)
class TamnaView(BaseView):
    """A method that takes a `seat` tells of the viewer's own when given none.

    Amounts come as a dict with every resource's name, and an edge as its two corners.
    """

    def __init__(self, game: TrackedGame, seat: int | None) -> None:
        super().__init__(game, seat)
        self._tamna: Final = game
        self._viewer: Final[i64] = NONE if seat is None else seat

    def legal_moves(self) -> list[TamnaMove]:
        """List what this seat may do now, but for offers, which are checked when played."""
        return [] if self._viewer == NONE else self._tamna.legal_moves(self._viewer)

    def _snapshot(self) -> dict[str, Any]:
        return write_view(self._tamna, self._viewer)

    # The game.

    @property
    def phase(self) -> str:
        """What the game waits for, such as `roll`, `main` or `discard`."""
        return "over" if self._tamna.result is not None else PHASES[self._tamna.state.phase]

    @property
    def turn(self) -> int:
        """The number of this turn, from 1. It is 0 during the opening."""
        return self._tamna.state.turn

    @property
    def current(self) -> int:
        """The seat whose turn it is."""
        return self._tamna.state.active.seat

    @property
    def setup(self) -> dict[str, Any]:
        """The `tiles` and the `naru`, as in a record."""
        return self._tamna.setup()

    @property
    def dokkaebi(self) -> int | None:
        """The Dokkaebi's tile, or `None` in a game without it."""
        return or_null(self._tamna.state.dokkaebi)

    @property
    def bank(self) -> dict[str, int]:
        return counts(self._tamna.state.bank)

    @property
    def deck_size(self) -> int:
        """How many development cards are left to buy."""
        return size(self._tamna.state.deck)

    @property
    def longest_route(self) -> int | None:
        """The seat that holds Longest Route, if any does."""
        return or_null(self._tamna.state.route_holder)

    @property
    def greatest_force(self) -> int | None:
        """The seat that holds Greatest Force, if any does."""
        return or_null(self._tamna.state.force_holder)

    @property
    def offer(self) -> dict[str, Any] | None:
        """The standing offer: its `proposer` would hand over `give` and receive `take`."""
        return self._tamna.standing_offer()

    def corner_production(self, corner: SupportsIndex) -> dict[str, int]:
        """Return the pips of each resource that a settlement at a corner would have."""
        return counts(self._tamna.state.board.corner_pips[_checked(corner)])

    def neighbours(self, corner: SupportsIndex) -> list[int]:
        """Return the corners one edge away."""
        return listed(NEIGHBOURS[_checked(corner)])

    def open_corners(self) -> list[int]:
        """Return the free corners with no building one edge away, whoever could reach them."""
        return listed(self._tamna.state.open_corners)

    # The viewer's secrets.

    @property
    def hand(self) -> dict[str, int]:
        """This seat's resource cards. A spectator has none."""
        return counts(0 if self._viewer == NONE else self._player(None).hand)

    @property
    def cards(self) -> dict[str, int]:
        """This seat's unplayed development cards."""
        return counts(0 if self._viewer == NONE else self._player(None).cards, CARDS)

    # Any seat.

    def points(self, seat: SupportsIndex | None = None) -> int:
        """Return a seat's score, without the point cards that the viewer cannot see."""
        return seen_points(self._tamna, self._player(seat), self._viewer)

    def hand_size(self, seat: SupportsIndex | None = None) -> int:
        return size(self._player(seat).hand)

    def unplayed_cards(self, seat: SupportsIndex | None = None) -> int:
        """Return how many development cards a seat holds, point cards included."""
        return size(self._player(seat).cards)

    def card_count(self, seat: SupportsIndex | None = None) -> dict[str, CardCount]:
        """Return what the viewer can work out about a seat's hand, from all that it has seen."""
        holder, sampler = self._player(seat).seat, self.sampler()
        return {
            RESOURCES[kind]: CardCount(*sampler.estimate(holder, kind)) for kind in range(KINDS)
        }

    def production(self, seat: SupportsIndex | None = None) -> dict[str, int]:
        """Return a seat's pips of each resource: its cards in 36 rolls, Dokkaebi aside."""
        return counts(self._player(seat).production)

    def rates(self, seat: SupportsIndex | None = None) -> dict[str, int]:
        """Return how many of each resource the bank asks of a seat for one card."""
        return counts(self._player(seat).rates)

    def sites(self, seat: SupportsIndex | None = None) -> list[int]:
        """Return the corners at which a seat could settle now, cost aside."""
        return listed(self._tamna.state.settlement_sites(self._player(seat)))

    def settlements(self, seat: SupportsIndex | None = None) -> list[int]:
        return listed(self._player(seat).settlements)

    def cities(self, seat: SupportsIndex | None = None) -> list[int]:
        return listed(self._player(seat).cities)

    def roads(self, seat: SupportsIndex | None = None) -> list[tuple[int, int]]:
        return [EDGE_CORNERS[edge] for edge in listed_edges(self._player(seat).roads)]

    def route_length(self, seat: SupportsIndex | None = None) -> int:
        return self._player(seat).route

    def generals(self, seat: SupportsIndex | None = None) -> int:
        """Return how many Generals a seat has played."""
        return self._player(seat).generals

    def _player(self, seat: SupportsIndex | None) -> Player:
        return self._tamna.state.players[self._seat_or_own(seat)]

    def sampler(self) -> Sampler:
        """Return what Expert determinizes with. Unlike `sample`, it may change in any release."""
        return self._tamna.known_to(self._viewer).sampler

    def summary(self) -> Summary:
        """Return public figures from the history, for Expert. They may change in any release."""
        return self._tamna.summary()

    def position(self) -> dict[str, Any]:
        over = self._tamna.result is not None
        return cast(dict[str, Any], position(self._tamna, self._viewer, all_open=over))


def _checked(corner: object) -> i64:
    number = corner if isinstance(corner, int) else whole_number(corner)
    if number is None or not 0 <= number < int(CORNERS):
        raise OptionError(f"There is no corner {excerpt(repr(corner))}: the corners are 0 to 53.")
    return number
