"""Moves as text, and the `ValeMove` objects that the library hands out."""

from typing import Final

from mypy_extensions import i64

from emptychair.core.errors import UnreadableMoveError
from emptychair.core.history import Move
from emptychair.core.options import excerpt
from emptychair.core.reason import Recipe
from emptychair.core.words import Message
from emptychair.vale.cards.deck import CARDS, NUMBERS
from emptychair.vale.cards.stones import (
    COLOURS,
    stone_names,
    stones_named,
)
from emptychair.vale.cards.vocabulary import REWARDS
from emptychair.vale.engine import moves
from emptychair.vale.engine.moves import encode, stones_of, subject_of, verb_of

# In the order of the verbs' numbers in `moves`.
VERBS: Final = [
    *("mark", "sell", "tame", "use", "choose", "summon", "remove", "keep", "name", "take"),
    *("end", "done", "resolve", "walk", "hunt"),
]

_MOST_STONES: Final = 12  # the automa can pay for Eternity in red
_SEATS: Final = ["0", "1", "2", "3"]


def reward_names(rewards: i64) -> list[str]:
    return [name for index, name in enumerate(REWARDS) if int(rewards) >> index & 1]


def notation(move: i64) -> str:
    verb, subject = verb_of(move), subject_of(move)
    words = [VERBS[verb]]
    if verb <= moves.REMOVE:
        words.append(CARDS[subject].id)
    elif verb == moves.NAME:
        words.append(str(subject))
    elif verb == moves.TAKE:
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
        return CARDS[subject_of(self.code)].id if verb_of(self.code) <= moves.REMOVE else None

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
    while moves.SUMMON <= verb <= moves.KEEP and words and words[-1] in COLOURS:
        colours.append(words.pop())
    if len(colours) > _MOST_STONES:
        raise UnreadableMoveError(unreadable)
    subject = 0
    if verb <= moves.REMOVE and words:
        subject = card_named(" ".join(words))
    elif verb == moves.NAME and tail in _SEATS:
        subject = int(tail)
    elif verb == moves.TAKE and words and len(set(words) & set(REWARDS)) == len(words):
        subject = sum([1 << REWARDS.index(word) for word in words])
    elif words or (verb < moves.END and not (verb == moves.KEEP and colours)):
        raise UnreadableMoveError(unreadable)
    return move_for(encode(verb, subject, stones_named(colours)))


def card_named(name: str) -> int:
    number = NUMBERS.get(name.replace(" ", "_").replace("-", "_"))
    if number is None:
        raise UnreadableMoveError(Message("vale.error.card", name=excerpt(name)))
    return number
