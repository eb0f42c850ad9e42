"""Moves and outcomes as objects and as text."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.core.errors import UnreadableMoveError
from emptychair.core.history import Move
from emptychair.core.options import excerpt
from emptychair.core.reason import Recipe
from emptychair.core.words import Message
from emptychair.tamna.engine import moves
from emptychair.tamna.engine.bits import listed, set_of
from emptychair.tamna.engine.cards import (
    ALL_CARDS,
    CARDS,
    KINDS,
    NONE,
    ONE_OF_EACH,
    RESOURCES,
    Pile,
    count,
    covers_any,
    names,
    pile_of,
)
from emptychair.tamna.engine.geometry import CORNERS, EDGE_CORNERS, EDGE_NAMES, EDGES, TILES
from emptychair.tamna.engine.moves import (
    WORDS,
    code_of,
    detail_of,
    first_of,
    kind_of,
    pair_code,
    plenty_cards,
    plenty_code,
    second_of,
)

ROLL_NAMES: Final = [f"{first} {second}" for first in range(1, 7) for second in range(1, 7)]
UNSEEN: Final = "?"

_SEAT_WORDS: Final = ("0", "1", "2", "3")


@final
class TamnaMove(Move):
    """A move of TAMNA. A part that it does not have is `None`."""

    def __init__(self, notation: str, code: i64, give: Pile, take: Pile, to: i64) -> None:
        super().__init__(notation)
        self.code: Final = code
        self.offer_give: Final = give  # these three belong to an offer
        self.offer_take: Final = take
        self.offer_to: Final = to

    @property
    def kind(self) -> str:
        """The first word of its notation, such as `settle`."""
        return WORDS[kind_of(self.code)]

    @property
    def corner(self) -> int | None:
        """Where a settlement or city goes."""
        building = kind_of(self.code) in (moves.SETTLE, moves.CITY)
        return int(detail_of(self.code)) if building else None

    @property
    def edge(self) -> tuple[int, int] | None:
        """Where a road goes, as its two corners."""
        return EDGE_CORNERS[detail_of(self.code)] if kind_of(self.code) == moves.ROAD else None

    @property
    def tile(self) -> int | None:
        """Where the Dokkaebi goes."""
        return int(first_of(self.code)) if kind_of(self.code) == moves.DOKKAEBI else None

    @property
    def victim(self) -> int | None:
        """Whom the Dokkaebi robs."""
        robs = kind_of(self.code) == moves.DOKKAEBI and second_of(self.code) != NONE
        return int(second_of(self.code)) if robs else None

    def __reduce__(self) -> Recipe:
        return parse, (self._notation,)


def _arguments(code: i64) -> list[str]:
    kind = kind_of(code)
    if kind == moves.ROAD:
        return [EDGE_NAMES[detail_of(code)]]
    if kind in (moves.SETTLE, moves.CITY):
        return [str(detail_of(code))]
    if kind == moves.BANK:
        return [RESOURCES[first_of(code)], RESOURCES[second_of(code)]]
    if kind == moves.DOKKAEBI:
        return [str(part) for part in [first_of(code), second_of(code)] if part != NONE]
    if kind == moves.DISCARD:
        return names(detail_of(code))
    if kind == moves.PLENTY:
        return names(plenty_cards(code))
    return [RESOURCES[detail_of(code)]] if kind == moves.MONOPOLY else []


def _build(code: i64) -> TamnaMove:
    return TamnaMove(" ".join([WORDS[kind_of(code)], *_arguments(code)]), code, 0, 0, 0)


def _fixed_codes() -> list[i64]:
    found = [moves.ROLL, moves.END, moves.BUY, moves.GENERAL, moves.ROADS]
    found += [moves.ACCEPT, moves.DECLINE, moves.WITHDRAW]
    found += [code_of(moves.ROAD, edge) for edge in range(EDGES)]
    found += [code_of(moves.SETTLE, corner) for corner in range(CORNERS)]
    found += [code_of(moves.CITY, corner) for corner in range(CORNERS)]
    for tile in range(TILES):
        found += [pair_code(moves.DOKKAEBI, tile, victim) for victim in range(NONE, 4)]
    for first in range(KINDS):
        found += [pair_code(moves.BANK, first, take) for take in range(KINDS) if take != first]
        found += [pair_code(moves.PLENTY, first, second) for second in range(first, KINDS)]
        found += [pair_code(moves.PLENTY, first, NONE), code_of(moves.MONOPOLY, first)]
    return found


# Every move but the discards and the offers.
_FIXED_MOVES: Final = tuple([_build(code) for code in _fixed_codes()])
_BY_NOTATION: Final = {str(move): move for move in _FIXED_MOVES}


def _index_by_code() -> vec[TamnaMove]:
    by_code = vec[TamnaMove]([_FIXED_MOVES[0]] * (max(_fixed_codes()) + 1))
    for move in _FIXED_MOVES:
        by_code[move.code] = move
    return by_code


_BY_CODE: Final = _index_by_code()
# Each discard of at most seven cards of a kind, once it has been built, at three bits a kind.
_DISCARDS: Final = vec[TamnaMove | None]([None] * (1 << 15))


def move_of(code: i64) -> TamnaMove:
    return _discard(code) if kind_of(code) == moves.DISCARD else _BY_CODE[code]


def _discard(code: i64) -> TamnaMove:
    cards = detail_of(code)
    if covers_any(cards, 8 * ONE_OF_EACH):
        return _build(code)
    index: i64 = 0
    for kind in range(KINDS):
        index = index << 3 | count(cards, kind)
    move = _DISCARDS[index]
    if move is None:
        move = _DISCARDS[index] = _build(code)
    return move


def offer_move(give: Pile, take: Pile, to: i64) -> TamnaMove:
    """Return an offer to a set of seats, which is open if the set is empty."""
    words = ["offer", *names(give), "for", *names(take)]
    if to:
        words += ["to", *[str(seat) for seat in listed(to)]]
    return TamnaMove(" ".join(words), moves.OFFER, give, take, to)


def outcome_name(code: i64, outcome: i64) -> str:
    kind = kind_of(code)
    if kind == moves.ROLL:
        return ROLL_NAMES[outcome]
    return CARDS[outcome] if kind == moves.BUY else RESOURCES[outcome]


def parse(text: str) -> TamnaMove:
    """Read tidied notation. Cards, seats and an edge's corners may come in any order."""
    move = _BY_NOTATION.get(text)
    if move is not None:
        return move
    word, _, tail = text.partition(" ")
    if word not in WORDS:
        cause = Message("tamna.unreadable.word", text=excerpt(text), choices=sorted(WORDS))
        raise UnreadableMoveError(cause)
    try:
        return _parse_arguments(word, tail.split())
    except (ValueError, KeyError):
        plain = word in _BY_NOTATION
        cause = Message("tamna.unreadable", text=excerpt(text), form="plain" if plain else word)
        raise UnreadableMoveError(cause) from None


def _parse_arguments(word: str, words: list[str]) -> TamnaMove:
    if word == "road":
        ends = " ".join(words).split("-")
        return _BY_NOTATION[
            "road " + "-".join([str(n) for n in sorted([_number(e) for e in ends])])
        ]
    if word == "discard" and words:
        return move_of(code_of(moves.DISCARD, _pile(words)))
    if word == "plenty" and len(words) == 2:
        return move_of(plenty_code(_pile(words)))
    if word == "offer":
        middle = words.index("for")
        last = words.index("to") if "to" in words[middle:-1] else len(words)
        to = set_of([_SEAT_WORDS.index(seat) for seat in words[last + 1 :]])
        return offer_move(_pile(words[:middle]), _pile(words[middle + 1 : last]), to)
    raise ValueError(word)


def _number(word: str) -> int:
    if not word.strip().isdecimal():
        raise ValueError(word)
    return int(word)


def _pile(words: list[str]) -> Pile:
    if len(words) > ALL_CARDS:
        raise ValueError(len(words))
    return pile_of(words)
