"""The whole state of a game, and the ways in which cards, stones and points move about it."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.core.chance import Chance
from emptychair.vale.cards.cardset import (
    NO_CARD,
    Cards,
    but,
    empty,
    members,
    minus,
    no_cards,
    nth,
    plus,
    size,
)
from emptychair.vale.cards.deck import CARDS
from emptychair.vale.cards.vocabulary import ANY_CARD, Card, Step
from emptychair.vale.engine.history import EVERYONE, Journal
from emptychair.vale.engine.player import Player

TARGET: Final = 60
LAST_ROUND: Final = 10
AUTOMA_SEAT: Final = 1

HUNT: Final = 0
ACTION: Final = 1
RESOLUTION: Final = 2
OVER: Final = 3
PHASES: Final = ["hunt", "action", "resolution", "over"]


@final
class Settings:
    """What is fixed for a whole game. `opener` is the first player of round 1."""

    def __init__(
        self, seats: i64, opener: i64, solo: bool, change: bool, bonus: i64, zones: list[int]
    ) -> None:
        self.seats = seats
        self.opener = opener
        self.solo = solo
        self.change = change
        self.bonus = bonus
        self.zones = zones


@final
class Question:
    """A step of `source`'s effect that waits for `seat`. It never changes, so copies share it."""

    def __init__(self, step: Step, seat: i64, source: i64, below: "Question | None") -> None:
        self.step = step
        self.seat = seat
        self.source = source
        self.below = below  # what to go back to afterwards


@final
class Table:
    def __init__(
        self, settings: Settings, chance: Chance, players: vec[Player], arrivals: vec[i64]
    ) -> None:
        self.settings = settings
        self.chance = chance
        self.players = players
        self.round: i64 = 1
        self.phase: i64 = HUNT
        self.first = settings.opener
        self.turn = settings.opener
        self.picks: i64 = 0  # made in this hunt
        self.stolen = False  # the player must place a displaced marker
        self.first_pick: i64 = NO_CARD  # the automa's, in this hunt
        self.deck: Cards = ANY_CARD.cards  # a set: the next card is drawn when it is needed
        self.top: i64 = NO_CARD  # put back on the deck in plain sight, and not among `deck`
        self.discard: Cards = (0, 0)
        self.ring: Cards = (0, 0)  # marked or not
        self.secret: Cards = (0, 0)  # in a hand, and seen only by its holder
        self.shuffles: list[Cards] = _NEVER  # what each new deck held; replaced, never changed
        self.unused: Cards = (0, 0)  # active effects, while they are being used
        self.question: Question | None = None
        self.arrivals = arrivals  # by card: when it came to where everyone sees it
        self.clock: i64 = 0
        self.journal: Journal | None = None

    def copy(self, chance: Chance) -> "Table":
        players = self.players[:]
        for seat in range(len(players)):
            players[seat] = players[seat].copy()
        twin = Table(self.settings, chance, players, self.arrivals[:])
        twin.round = self.round
        twin.phase = self.phase
        twin.first = self.first
        twin.turn = self.turn
        twin.picks = self.picks
        twin.stolen = self.stolen
        twin.first_pick = self.first_pick
        twin.deck = self.deck
        twin.top = self.top
        twin.discard = self.discard
        twin.ring = self.ring
        twin.secret = self.secret
        twin.shuffles = self.shuffles
        twin.unused = self.unused
        twin.question = self.question
        twin.clock = self.clock
        return twin

    def mover(self) -> Player:
        """Return the player that the game waits for."""
        question = self.question
        return self.players[self.turn if question is None else question.seat]

    def after(self, seat: i64) -> i64:
        return seat + 1 if seat + 1 < len(self.players) else 0

    def unmarked(self) -> Cards:
        cards = self.ring
        for player in self.players:
            cards = but(cards, player.marks)
        return cards

    def deck_size(self) -> i64:
        return size(self.deck) + (0 if self.top == NO_CARD else 1)

    def oldest_first(self, cards: Cards) -> list[Card]:
        stamped = sorted([int(self.arrivals[card] << 7 | card) for card in members(cards)])
        return [CARDS[stamp & 127] for stamp in stamped]

    def arrive(self, card: i64) -> None:
        self.clock += 1
        self.arrivals[card] = self.clock

    def ask(self, step: Step, seat: i64, source: i64) -> None:
        self.question = Question(step, seat, source, self.question)

    def draw(self, witness: i64 = EVERYONE) -> i64:
        """Take the next card off the deck for `witness` to see, or return NO_CARD."""
        journal = self.journal
        card = self.top
        if card != NO_CARD:
            self.top = NO_CARD
            if journal is not None:
                journal.check_top(card)
            witness = EVERYONE
        else:
            if empty(self.deck):
                if empty(self.discard):
                    return NO_CARD
                self._reshuffle()
            card = NO_CARD if journal is None else journal.forced_draw(self.deck)
            if card == NO_CARD:
                card = nth(self.deck, self.chance.below(size(self.deck)))
            self.deck = minus(self.deck, card)
            if witness != EVERYONE:
                self.secret = plus(self.secret, card)
        if journal is not None:
            journal.drew(card, witness)
        return card

    def _reshuffle(self) -> None:
        self.deck = self.discard
        self.discard = no_cards()
        self.shuffles = [*self.shuffles, self.deck]
        if self.journal is not None:
            self.journal.reshuffled(size(self.deck))

    def to_discard(self, card: i64) -> None:
        self.discard = plus(self.discard, card)
        self.arrive(card)

    def to_hand(self, player: Player, card: i64) -> None:
        player.hand = plus(player.hand, card)
        if player.automa:
            self.arrive(card)

    def to_area(self, player: Player, card: i64) -> None:
        player.enter(card)
        self.arrive(card)

    def from_hand(self, player: Player, card: i64) -> None:
        player.hand = minus(player.hand, card)
        self.secret = minus(self.secret, card)

    def from_area(self, player: Player, card: i64) -> None:
        player.leave(card)
        self.unused = minus(self.unused, card)

    def from_ring(self, player: Player, card: i64) -> None:
        player.marks = minus(player.marks, card)
        self.ring = minus(self.ring, card)

    def score(self, player: Player, points: i64, source: i64, event: str = "score") -> None:
        player.score += points
        if self.journal is not None and points != 0:
            self.journal.points(event, player, source, points)

    def lose(self, player: Player, points: i64, source: i64) -> None:
        lost = points if points < player.score else player.score
        player.score -= lost
        if self.journal is not None and lost != 0:
            self.journal.points("lose", player, source, lost)

    def gain(self, player: Player, stones: i64, source: i64, event: str = "gain") -> None:
        player.stones += stones
        if self.journal is not None and stones != 0:
            self.journal.stones(event, player, source, stones)

    def spend(self, player: Player, stones: i64, source: i64, event: str = "spend") -> None:
        player.stones -= stones
        if self.journal is not None and (stones != 0 or event != "spend"):
            self.journal.stones(event, player, source, stones)

    def tell(self, event: str, player: Player, card: i64 = NO_CARD, target: i64 = NO_CARD) -> None:
        if self.journal is not None:
            self.journal.cards(event, player, card, target)


_NEVER: Final[list[Cards]] = []


def new_table(settings: Settings, chance: Chance) -> Table:
    """Return the table before the first hunt."""
    seats = int(settings.seats)
    players = [
        Player(seat, settings.solo and seat == AUTOMA_SEAT, 1 + (seat - settings.opener) % seats)
        for seat in range(seats)
    ]
    return Table(settings, chance, vec[Player](players), vec[i64]([0] * len(CARDS)))
