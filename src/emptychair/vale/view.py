"""What one seat may know of a Vale game. Cards are named by id."""

from typing import Any, SupportsIndex

from mypy_extensions import i64

from emptychair.core.base import BaseView
from emptychair.core.chance import Chance
from emptychair.core.options import tidy
from emptychair.vale.cards.cardset import but, either, has, size
from emptychair.vale.cards.deck import CARDS
from emptychair.vale.cards.stones import blues, purples, reds, worth
from emptychair.vale.cards.vocabulary import QUESTION_KINDS
from emptychair.vale.display.facts import card_text
from emptychair.vale.display.position import build_position
from emptychair.vale.display.types import facts_of
from emptychair.vale.engine import rounds, solo
from emptychair.vale.engine.notation import card_named
from emptychair.vale.engine.player import Player
from emptychair.vale.engine.state import PHASES, State
from emptychair.vale.knowledge import snapshot
from emptychair.vale.knowledge.sampling import NOBODY, determinize, hidden_from
from emptychair.vale.knowledge.tracked import TrackedGame


class ValeView(BaseView):
    """Methods that take a `seat` describe this view's own when it is left out."""

    def __init__(self, game: TrackedGame, seat: int | None) -> None:
        super().__init__(game, seat)
        self._vale = game
        self._viewer: i64 = NOBODY if seat is None else seat

    @property
    def round(self) -> int:
        """The round, from 1 to 10, which is also the number of slots in an area."""
        return self._vale.state.round

    @property
    def phase(self) -> str:
        """One of `hunt`, `action`, `resolution` and `over`."""
        return "over" if self.result is not None else PHASES[self._vale.state.phase]

    @property
    def first(self) -> int:
        """This round's first player."""
        return self._vale.state.first

    @property
    def choice(self) -> str | None:
        """The kind of choice that the seat to move faces, such as `keep` or `order`, if any."""
        question = self._vale.state.question
        return None if question is None else QUESTION_KINDS[question.effect.does]

    @property
    def ring(self) -> dict[str, int | None]:
        """The hunted cards in clockwise order, each with the seat that marked it."""
        state = self._vale.state
        ring: dict[str, int | None] = {}
        for card in solo.ring_of(state):
            seats = [player.seat for player in state.players if has(player.marks, card.number)]
            ring[card.id] = seats[0] if seats else None
        return ring

    @property
    def discard(self) -> list[str]:
        """The discard pile, oldest first."""
        state = self._vale.state
        return snapshot.ids(state.oldest_first(state.discard))

    @property
    def deck_size(self) -> int:
        """How many cards the draw pile holds."""
        return self._vale.state.deck_size()

    @property
    def unseen(self) -> list[str]:
        """The cards that are somewhere in the draw pile or face down in other hands."""
        state = self._vale.state
        return snapshot.ids(either(state.deck, hidden_from(state, self._viewer)))

    def score(self, seat: SupportsIndex | None = None) -> int:
        """Return a seat's points."""
        return rounds.final_score(self._vale.state, self._player(seat))

    def stones(self, seat: SupportsIndex | None = None) -> dict[str, int]:
        """Return how many `red`, `blue` and `purple` stones a seat holds."""
        stones = self._player(seat).stones
        return {"red": reds(stones), "blue": blues(stones), "purple": purples(stones)}

    def worth(self, seat: SupportsIndex | None = None) -> int:
        """Return what a seat's stones would pay, with its permanent effects."""
        player = self._player(seat)
        return worth(player.stones, player.values)

    def area(self, seat: SupportsIndex | None = None) -> list[str]:
        """Return a seat's summoned cards, oldest first."""
        return snapshot.ids(self._vale.state.oldest_first(self._player(seat).area))

    def hand(self, seat: SupportsIndex | None = None) -> list[str]:
        """Return the cards known to be in a hand: all of one's own, and those taken in the open."""
        hidden = hidden_from(self._vale.state, self._viewer)
        return snapshot.ids(but(self._player(seat).hand, hidden))

    def hand_size(self, seat: SupportsIndex | None = None) -> int:
        """Return how many cards a seat holds, known or not."""
        return size(self._player(seat).hand)

    def price(self, card: object, seat: SupportsIndex | None = None) -> int:
        """Return what a seat would pay to summon a card, after its discounts."""
        return self._player(seat).price(card_named(tidy(str(card))))

    def card(self, card: object) -> dict[str, Any]:
        """Return a card's `id`, `name`, `family`, `cost` and `timings`."""
        return dict(facts_of(CARDS[card_named(tidy(str(card)))]))

    def card_text(self, card: object) -> str:
        """Return a card's effects in English, such as `Instant: Draw a card.`"""
        return card_text(CARDS[card_named(tidy(str(card)))])

    def _snapshot(self) -> dict[str, Any]:
        return {"seats": self.seats, "table": snapshot.dump_state(self._vale.state, self._viewer)}

    def position(self) -> dict[str, Any]:
        state, over = self._vale.state, self.result is not None
        return build_position(state, self._viewer, all_open=over, over=over)

    def determinize(self, chance: Chance) -> State:
        """Return `sample`'s state without the cost of its history. For the built-in bots only."""
        return determinize(self._vale.state, self._viewer, chance)

    def _player(self, seat: SupportsIndex | None) -> Player:
        return self._vale.state.players[self._seat_or_own(seat)]
