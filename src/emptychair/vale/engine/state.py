"""The whole state of a game, and the ways in which cards, stones and points move within it."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.core.chance import Chance
from emptychair.vale.cards.cardset import (
    CARD_BITS,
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
from emptychair.vale.cards.vocabulary import ANY_CARD, Card, Effect
from emptychair.vale.engine.move_report import EVERYONE, MoveReport
from emptychair.vale.engine.options import Options
from emptychair.vale.engine.player import Player

TARGET: Final = 60
LAST_ROUND: Final = 10
AUTOMA_SEAT: Final = 1
MARKERS: Final = 2  # each player's, and so their picks in a hunt

HUNT: Final = 0
ACTION: Final = 1
RESOLUTION: Final = 2
OVER: Final = 3
PHASES: Final = ["hunt", "action", "resolution", "over"]


@final
class Question:
    """An effect of the card `source` that awaits `seat`'s answer. Immutable, so copies share it."""

    def __init__(self, effect: Effect, seat: i64, source: i64, below: "Question | None") -> None:
        self.effect = effect
        self.seat = seat
        self.source = source
        self.below = below  # questions form a stack: this one resumes afterwards


@final
class State:
    def __init__(
        self, options: Options, chance: Chance, players: vec[Player], arrivals: vec[i64]
    ) -> None:
        self.options = options
        self.chance = chance
        self.players = players
        self.round: i64 = 1
        self.phase: i64 = HUNT
        self.first = options.opener
        self.turn = options.opener
        self.picks: i64 = 0  # made in this hunt
        self.stolen = False  # the player must place a displaced marker
        self.first_pick: i64 = NO_CARD  # the automa's, in this hunt
        self.deck: Cards = ANY_CARD.cards  # a set: the next card is drawn when it is needed
        self.top: i64 = NO_CARD  # put back on the deck in plain sight, and not among `deck`
        self.discard: Cards = (0, 0)
        self.ring: Cards = (0, 0)  # marked or not
        self.secret: Cards = (0, 0)  # in a hand, and seen only by its holder
        self.shuffles: list[Cards] = (
            _NO_SHUFFLES  # what each new deck held; replaced, never changed
        )
        self.unused: Cards = (0, 0)  # active effects, while they are being used
        self.question: Question | None = None
        self.arrivals = arrivals  # by card: when it came to where everyone sees it
        self.clock: i64 = 0
        self.report: MoveReport | None = None

    def copy(self, chance: Chance) -> "State":
        players = self.players[:]
        for seat in range(len(players)):
            players[seat] = players[seat].copy()
        twin = State(self.options, chance, players, self.arrivals[:])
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
        """Return the next seat clockwise."""
        return seat + 1 if seat + 1 < len(self.players) else 0

    def unmarked(self) -> Cards:
        cards = self.ring
        for player in self.players:
            cards = but(cards, player.marks)
        return cards

    def deck_size(self) -> i64:
        return size(self.deck) + (0 if self.top == NO_CARD else 1)

    def oldest_first(self, cards: Cards) -> list[Card]:
        stamped = sorted([int(self.arrivals[card] << CARD_BITS | card) for card in members(cards)])
        return [CARDS[stamp % (1 << CARD_BITS)] for stamp in stamped]

    def arrive(self, card: i64) -> None:
        """Note that a card has just been put in plain sight, for `oldest_first`."""
        self.clock += 1
        self.arrivals[card] = self.clock

    def ask(self, effect: Effect, seat: i64, source: i64) -> None:
        self.question = Question(effect, seat, source, self.question)

    def draw(self, witness: i64 = EVERYONE) -> i64:
        """Take the next card off the deck for `witness` to see, or return NO_CARD."""
        report = self.report
        card = self.top
        if card != NO_CARD:
            self.top = NO_CARD
            if report is not None:
                report.check_top(card)
            witness = EVERYONE
        else:
            if empty(self.deck):
                if empty(self.discard):
                    return NO_CARD
                self._reshuffle()
            card = NO_CARD if report is None else report.forced_draw(self.deck)
            if card == NO_CARD:
                card = nth(self.deck, self.chance.below(size(self.deck)))
            self.deck = minus(self.deck, card)
            if witness != EVERYONE:
                self.secret = plus(self.secret, card)
        if report is not None:
            report.drew(card, witness)
        return card

    def _reshuffle(self) -> None:
        self.deck = self.discard
        self.discard = no_cards()
        self.shuffles = [*self.shuffles, self.deck]
        if self.report is not None:
            self.report.reshuffled(size(self.deck))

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
        if self.report is not None and points != 0:
            self.report.points(event, player, source, points)

    def lose(self, player: Player, points: i64, source: i64) -> None:
        lost = points if points < player.score else player.score
        player.score -= lost
        if self.report is not None and lost != 0:
            self.report.points("lose", player, source, lost)

    def gain(self, player: Player, stones: i64, source: i64, event: str = "gain") -> None:
        player.stones += stones
        if self.report is not None and stones != 0:
            self.report.stones(event, player, source, stones)

    def spend(self, player: Player, stones: i64, source: i64, event: str = "spend") -> None:
        player.stones -= stones
        if self.report is not None and (stones != 0 or event != "spend"):
            self.report.stones(event, player, source, stones)

    def tell(self, event: str, player: Player, card: i64 = NO_CARD, target: i64 = NO_CARD) -> None:
        if self.report is not None:
            self.report.cards(event, player, card, target)


_NO_SHUFFLES: Final[list[Cards]] = []


def opening_score(seat: int, opener: int, seats: int) -> int:
    """Return 1 for the first player, 2 for the next, and so on."""
    return 1 + (seat - opener) % seats


def new_state(options: Options, chance: Chance) -> State:
    """Return the state before the first hunt."""
    seats = int(options.seats)
    players = [
        Player(
            seat, options.solo and seat == AUTOMA_SEAT, opening_score(seat, options.opener, seats)
        )
        for seat in range(seats)
    ]
    return State(options, chance, vec[Player](players), vec[i64]([0] * len(CARDS)))
