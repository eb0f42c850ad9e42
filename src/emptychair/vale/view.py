"""What one seat may know of a Vale game. Cards are named by id."""

import operator
from typing import TYPE_CHECKING, Any, Final, SupportsIndex

from mypy_extensions import i64

from emptychair.core.chance import Chance, seeded
from emptychair.core.errors import OptionError
from emptychair.core.game import Game, View
from emptychair.core.history import Entry
from emptychair.core.options import excerpt, tidy
from emptychair.core.words import Message
from emptychair.vale import display, rules, snapshot, solo
from emptychair.vale.cards import CARDS
from emptychair.vale.cardset import but, either, has, size
from emptychair.vale.dealing import NOBODY, deal, hidden_from
from emptychair.vale.journal import DrawEntry
from emptychair.vale.moves import card_named
from emptychair.vale.player import Player
from emptychair.vale.position import facts_of
from emptychair.vale.refusals import QUESTION_KINDS
from emptychair.vale.stones import blues, purples, reds, worth
from emptychair.vale.table import PHASES, Table

if TYPE_CHECKING:
    from emptychair.vale.game import ValeGame

_SAMPLE_STREAM: Final = 3


class ValeView(View):
    """Methods that take a `seat` describe this view's own when it is left out."""

    def __init__(self, game: "ValeGame", seat: int | None) -> None:
        super().__init__(game, seat)
        self._vale = game
        self._viewer: i64 = NOBODY if seat is None else seat
        self._redacted_for: Entry | None = None
        self._redacted: Entry | None = None

    @property
    def round(self) -> int:
        """The round, from 1 to 10, which is also the number of slots in an area."""
        return self._vale._table.round

    @property
    def phase(self) -> str:
        """One of `hunt`, `action`, `resolution` and `over`."""
        return "over" if self.result is not None else PHASES[self._vale._table.phase]

    @property
    def first(self) -> int:
        """This round's first player."""
        return self._vale._table.first

    @property
    def choice(self) -> str | None:
        """The kind of choice that the seat to move faces, such as `keep` or `order`, if any."""
        question = self._vale._table.question
        return None if question is None else QUESTION_KINDS[question.step.does]

    @property
    def ring(self) -> dict[str, int | None]:
        """The hunted cards in clockwise order, each with the seat that marked it."""
        table = self._vale._table
        ring: dict[str, int | None] = {}
        for card in solo.ring_of(table):
            seats = [player.seat for player in table.players if has(player.marks, card.number)]
            ring[card.id] = seats[0] if seats else None
        return ring

    @property
    def discard(self) -> list[str]:
        """The discard pile, oldest first."""
        table = self._vale._table
        return snapshot.ids(table.oldest_first(table.discard))

    @property
    def deck_size(self) -> int:
        """How many cards the draw pile holds."""
        return self._vale._table.deck_size()

    @property
    def unseen(self) -> list[str]:
        """The cards that are somewhere in the draw pile or face down in other hands."""
        table = self._vale._table
        return snapshot.ids(either(table.deck, hidden_from(table, self._viewer)))

    def score(self, seat: int | None = None) -> int:
        """Return a seat's points."""
        return rules.final_score(self._vale._table, self._player(seat))

    def stones(self, seat: int | None = None) -> dict[str, int]:
        """Return how many `red`, `blue` and `purple` stones a seat holds."""
        stones = self._player(seat).stones
        return {"red": reds(stones), "blue": blues(stones), "purple": purples(stones)}

    def worth(self, seat: int | None = None) -> int:
        """Return what a seat's stones would pay, with its permanent effects."""
        player = self._player(seat)
        return worth(player.stones, player.values)

    def area(self, seat: int | None = None) -> list[str]:
        """Return a seat's summoned cards, oldest first."""
        return snapshot.ids(self._vale._table.oldest_first(self._player(seat).area))

    def hand(self, seat: int | None = None) -> list[str]:
        """Return the cards known to be in a hand: all of one's own, and those taken in the open."""
        hidden = hidden_from(self._vale._table, self._viewer)
        return snapshot.ids(but(self._player(seat).hand, hidden))

    def hand_size(self, seat: int | None = None) -> int:
        """Return how many cards a seat holds, known or not."""
        return size(self._player(seat).hand)

    def price(self, card: str, seat: int | None = None) -> int:
        """Return what a seat would pay to summon a card, after its discounts."""
        return self._player(seat).price(card_named(tidy(card)))

    def card(self, card: str) -> dict[str, Any]:
        """Return a card's `id`, `name`, `family`, `cost` and `timings`."""
        return dict(facts_of(CARDS[card_named(tidy(card))]))

    def sample(self, seed: SupportsIndex) -> Game:
        game = self._vale._with(self._deal(seeded(operator.index(seed), _SAMPLE_STREAM)))
        game._seating = snapshot.anonymous(self.options, self.seats, game._playing | game._resigned)
        game._recorded = False
        if self._redacted_for is not self._vale._last:
            self._redacted_for = self._vale._last
            self._redacted = _linked(game, self.history)
        game._last = self._redacted
        return game

    def to_json(self) -> dict[str, Any]:
        game, result = self._vale, self.result
        return {
            "game": "vale",
            "seat": self._seat,
            "seats": self.seats,
            "options": self.options,
            "setup": game._setup(),
            "humans": self.humans,
            "resigned": [seat for seat in range(self.seats) if int(game._resigned) >> seat & 1],
            "result": None if result is None else result.to_json(),
            "table": snapshot.dump_table(game._table, self._viewer),
            "history": [_entry_json(entry) for entry in self.history],
        }

    def _position(self) -> dict[str, Any]:
        table, over = self._vale._table, self.result is not None
        return display.position(table, self._viewer, all_open=over, over=over)

    def _deal(self, chance: Chance) -> Table:
        """Return a table that agrees with this view: a sample without the cost of a history."""
        return deal(self._vale._table, self._viewer, chance)

    def _player(self, seat: int | None) -> Player:
        number = self._seat if seat is None else seat
        if number is None or not 0 <= number < self.seats:
            raise OptionError(Message("error.seat", seat=excerpt(number), last=self.seats - 1))
        return self._vale._table.players[number]


def _linked(game: Game, entries: list[Entry]) -> Entry | None:
    """Make `entries` the whole history of `game`, and return the last."""
    game._last = entries[0]
    for entry in entries[1:]:
        game._append(entry)
    return game._last


def _entry_json(entry: Entry) -> dict[str, Any]:
    data: dict[str, Any] = {"seat": entry.seat, "move": str(entry.move), "outcome": entry.outcome}
    if isinstance(entry, DrawEntry):
        data["witnesses"] = list(entry._witnesses)
    return data
