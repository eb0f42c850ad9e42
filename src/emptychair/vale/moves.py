"""Vale's moves: one number each inside the engine, and their notation."""

from typing import Final

from mypy_extensions import i64

from emptychair.core.errors import UnreadableMoveError
from emptychair.core.history import Move
from emptychair.core.options import excerpt
from emptychair.core.words import Message
from emptychair.vale.cards import CARDS, NUMBERS
from emptychair.vale.stones import COLOURS, stone_names, stones_named
from emptychair.vale.vocabulary import REWARDS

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
        self._code = code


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
