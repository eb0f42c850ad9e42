"""Vale's moves: one number each inside the engine, and their notation."""

from typing import Final

from mypy_extensions import i64

from emptychair.core.errors import UnreadableMoveError
from emptychair.core.history import Move
from emptychair.core.options import excerpt
from emptychair.core.reason import Recipe
from emptychair.core.words import Message
from emptychair.vale.cards.deck import CARDS, NUMBERS
from emptychair.vale.cards.stones import (
    BASE_VALUES,
    BLUE,
    COLOURS,
    PURPLE,
    RED,
    how_many,
    payments,
    selections,
    stone_names,
    stones_named,
)
from emptychair.vale.cards.vocabulary import REWARDS

# These verbs take a card. SUMMON and REMOVE take a payment too.
MARK: Final = 0
SELL: Final = 1
TAME: Final = 2
USE: Final = 3
CHOOSE: Final = 4
SUMMON: Final = 5
REMOVE: Final = 6
# These take stones, a seat, and a bit for each reward.
KEEP: Final = 7
NAME: Final = 8
TAKE: Final = 9
# These take nothing.
END: Final = 10
DONE: Final = 11
RESOLVE: Final = 12
WALK: Final = 13
HUNT: Final = 14

VERBS: Final = [
    *("mark", "sell", "tame", "use", "choose", "summon", "remove", "keep", "name", "take"),
    *("end", "done", "resolve", "walk", "hunt"),
]

_MOST_STONES: Final = 12  # the automa can pay for Eternity in red
_SEATS: Final = ["0", "1", "2", "3"]
_VALUES: Final = [
    red * RED + blue * BLUE + purple * PURPLE
    for red in (1, 2)
    for blue, purple in ((3, 6), (4, 7), (6, 3), (7, 4))
]


def encode(verb: i64, subject: i64 = 0, stones: i64 = 0) -> i64:
    return verb | subject << 4 | stones << 12


def verb_of(move: i64) -> i64:
    return move & 15


def subject_of(move: i64) -> i64:
    return move >> 4 & 255


def stones_of(move: i64) -> i64:
    return move >> 12


def reward_names(rewards: i64) -> list[str]:
    return [name for index, name in enumerate(REWARDS) if int(rewards) >> index & 1]


def notation(move: i64) -> str:
    verb, subject = verb_of(move), subject_of(move)
    words = [VERBS[verb]]
    if verb <= REMOVE:
        words.append(CARDS[subject].id)
    elif verb == NAME:
        words.append(str(subject))
    elif verb == TAKE:
        words += reward_names(subject)
    return " ".join(words + stone_names(stones_of(move)))


class ValeMove(Move):
    def __init__(self, code: i64) -> None:
        super().__init__(notation(code))
        self.code = code

    @property
    def kind(self) -> str:
        """The notation's first word, such as `summon`."""
        return VERBS[verb_of(self.code)]

    @property
    def card(self) -> str | None:
        """The id of the card that the move names, if it names one."""
        return CARDS[subject_of(self.code)].id if verb_of(self.code) <= REMOVE else None

    def __reduce__(self) -> Recipe:
        return read_move, (self._notation,)


_BUILT: Final[dict[int, ValeMove]] = {}


def move_for(code: i64) -> ValeMove:
    """Return the one object that stands for a move."""
    move = _BUILT.get(code)
    if move is None:
        move = _BUILT[code] = ValeMove(code)
    return move


def read_move(text: str) -> ValeMove:
    """Read tidied notation. A card's words may be joined by spaces, hyphens or underscores."""
    unreadable = Message("error.unreadable", text=excerpt(text))
    first, _, tail = text.partition(" ")
    if first not in VERBS:
        raise UnreadableMoveError(unreadable)
    verb: i64 = VERBS.index(first)
    words = tail.split()
    colours: list[str] = []
    while SUMMON <= verb <= KEEP and words and words[-1] in COLOURS:
        colours.append(words.pop())
    if len(colours) > _MOST_STONES:
        raise UnreadableMoveError(unreadable)
    subject = 0
    if verb <= REMOVE and words:
        subject = card_named(" ".join(words))
    elif verb == NAME and tail in _SEATS:
        subject = int(tail)
    elif verb == TAKE and words and len(set(words) & set(REWARDS)) == len(words):
        subject = sum([1 << REWARDS.index(word) for word in words])
    elif words or (verb < END and not (verb == KEEP and colours)):
        raise UnreadableMoveError(unreadable)
    return move_for(encode(verb, subject, stones_named(colours)))


def card_named(name: str) -> int:
    number = NUMBERS.get(name.replace(" ", "_").replace("-", "_"))
    if number is None:
        raise UnreadableMoveError(Message("vale.error.card", name=excerpt(name)))
    return number


def every_move() -> list[Move]:
    """List, in a fixed order, moves that include all that can ever be legal."""
    plenty = _MOST_STONES * (RED + BLUE + PURPLE)
    # A player holds at most six stones, and the automa pays at the base values.
    ways = [
        {
            paid
            for values in _VALUES
            for paid in payments(plenty, price, values)
            if how_many(paid) <= 6 or values == BASE_VALUES
        }
        for price in range(max([card.cost for card in CARDS]) + 1)
    ]
    removals = sorted({paid for way in ways[1:11] for paid in way if how_many(paid) <= 6})
    codes = [END, DONE, RESOLVE, WALK, *[encode(NAME, int(seat)) for seat in _SEATS]]
    codes += [encode(TAKE, rewards) for rewards in range(1, 1 << len(REWARDS))]
    codes += [encode(KEEP, 0, kept) for limit in (4, 6) for kept in selections(plenty, limit)]
    for card in CARDS:
        prices = ways[max(0, int(card.cost) - 3) : int(card.cost) + 1]  # at any discount
        summons = sorted({paid for way in prices for paid in way})
        codes += [encode(verb, card.number) for verb in (MARK, SELL, TAME, USE, CHOOSE)]
        codes += [encode(SUMMON, card.number, paid) for paid in summons]
        codes += [encode(REMOVE, card.number, paid) for paid in removals]
    return [move_for(code) for code in codes]
