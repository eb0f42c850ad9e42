"""What one move did: the cards drawn, checked against any forced outcome, and its log lines."""

from typing import Final, final

from mypy_extensions import i64

from emptychair.core.errors import IllegalMoveError
from emptychair.core.history import Entry, Move
from emptychair.core.options import excerpt
from emptychair.core.words import Event, Figure, Message
from emptychair.vale.cards.cardset import NO_CARD, Cards, has
from emptychair.vale.cards.deck import CARDS, NUMBERS
from emptychair.vale.cards.stones import stone_names
from emptychair.vale.engine.player import Player

EVERYONE: Final = -1


class DrawEntry(Entry):
    """An entry whose outcome has a secret. `witnesses` holds a seat, or EVERYONE, for each card."""

    def __init__(self, seat: int | None, move: Move, outcome: str, witnesses: list[int]) -> None:
        super().__init__(seat, move, outcome)
        self.witnesses = witnesses

    def seen_by(self, seat: int | None) -> Entry:
        cards = zip((self.outcome or "").split(), self.witnesses, strict=True)
        seen = [card if witness in (EVERYONE, seat) else "?" for card, witness in cards]
        return DrawEntry(self.seat, self.move, " ".join(seen), self.witnesses)

    def to_json(self) -> dict[str, object]:
        return super().to_json() | {"witnesses": list(self.witnesses)}


@final
class MoveReport:
    """Collects what one move draws and does. Rollouts run without one, for speed.

    `forced` are the ids of the cards to be drawn. With no `events` list, no lines are written.
    """

    def __init__(self, forced: list[str] | None, events: list[Event] | None) -> None:
        self._forced = forced
        self._events = events
        self._drawn: list[str] = []
        self.witnesses: list[int] = []

    def forced_draw(self, deck: Cards) -> i64:
        """Return the card that must come next, or NO_CARD to leave it to chance."""
        if self._forced is None:
            return NO_CARD
        card = self._next_forced(self._forced)
        if not has(deck, card):
            raise IllegalMoveError(Message("vale.error.not_in_deck", card=CARDS[card].id))
        return card

    def check_top(self, card: i64) -> None:
        if self._forced is not None and self._next_forced(self._forced) != card:
            raise IllegalMoveError(Message("vale.error.on_top", card=CARDS[card].id))

    def _next_forced(self, forced: list[str]) -> i64:
        if len(self._drawn) == len(forced):
            raise IllegalMoveError(Message("vale.error.outcome_short", count=len(forced)))
        name = forced[len(self._drawn)]
        if name not in NUMBERS:
            raise IllegalMoveError(Message("vale.error.card", name=excerpt(name)))
        return NUMBERS[name]

    def drew(self, card: i64, witness: i64) -> None:
        self._drawn.append(CARDS[card].id)
        self.witnesses.append(witness)

    def entry(self, seat: int | None, move: Move) -> Entry:
        """Return the finished move's entry, or refuse a forced outcome that was not used up."""
        drawn = len(self._drawn)
        if self._forced is not None and len(self._forced) > drawn:
            if drawn == 0:
                raise IllegalMoveError(Message("error.no_chance", move=str(move)))
            raise IllegalMoveError(Message("vale.error.outcome_long", count=drawn))
        if drawn == 0:
            return Entry(seat, move, None)
        if max(self.witnesses) == EVERYONE:
            return Entry(seat, move, " ".join(self._drawn))
        return DrawEntry(seat, move, " ".join(self._drawn), self.witnesses)

    def say(self, event: str, **figures: Figure) -> None:
        if self._events is not None:
            self._events.append(Event(Message("vale.log." + event, **figures)))

    def reshuffled(self, count: i64) -> None:
        self.say("reshuffle", count=count)

    def cards(self, event: str, player: Player, card: i64, target: i64) -> None:
        if self._events is not None:
            self.say(event, **_about(player, card, target))

    def points(self, event: str, player: Player, card: i64, points: i64) -> None:
        if self._events is not None:
            self.say(event, **_about(player, card, NO_CARD), points=points, total=player.score)

    def stones(self, event: str, player: Player, card: i64, stones: i64) -> None:
        if self._events is not None:
            self.say(event, **_about(player, card, NO_CARD), stones=stone_names(stones))

    def drew_into_hand(self, player: Player, source: i64, card: i64) -> None:
        if self._events is not None:
            seen = Message("vale.log.drew", **_about(player, source, card))
            unseen = Message("vale.log.draw", **_about(player, source, NO_CARD))
            public = seen if self.witnesses[-1] == EVERYONE else unseen
            self._events.append(Event(public, seen, (player.seat,)))


def _about(player: Player, card: i64, target: i64) -> dict[str, Figure]:
    figures: dict[str, Figure] = {"seat": player.seat}
    if card != NO_CARD:
        figures["card"] = CARDS[card].id
    if target != NO_CARD:
        figures["target"] = CARDS[target].id
    return figures
