"""Cards as a person enters them: by name, or by family and cost, which is all that the bot reads.

A named card is its `Card`. One whose family and cost fit several cards is a bare `Face`.
"""

# Not compiled: a person enters a step every few seconds.

import re
import unicodedata
from collections.abc import Iterable

from emptychair.core.errors import UnreadableMoveError
from emptychair.core.options import excerpt
from emptychair.core.words import Figure, Message
from emptychair.vale.cards.deck import CARDS
from emptychair.vale.cards.vocabulary import FAMILIES, Card, Face


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", text).lower())


_BY_NAME = {_letters(card.name): card for card in CARDS}


def alike(face: Face, among: Iterable[Face]) -> list[Face]:
    return [other for other in among if (other.family, other.cost) == (face.family, face.cost)]


def read_face(text: str) -> Face:
    """Read `hae-tae` or `water 3`, in any letter case, spacing or hyphens."""
    letters = _letters(text)
    if letters in _BY_NAME:
        return _BY_NAME[letters]
    match = re.fullmatch(rf"({'|'.join(FAMILIES)})([0-9]{{1,2}})", letters)
    if match is None:
        raise UnreadableMoveError(Message("companion.error.card", text=excerpt(text)))
    face = Face(FAMILIES.index(match[1]), int(match[2]))
    printed = alike(face, CARDS)
    if not printed:
        raise UnreadableMoveError(Message("companion.error.face", **figures(face)))
    return printed[0] if len(printed) == 1 else face


def written(face: Face) -> str:
    return face.id if isinstance(face, Card) else f"{FAMILIES[face.family]} {face.cost}"


def figures(face: Face) -> dict[str, Figure]:
    """Return what a message needs to speak of a card."""
    card = face.id if isinstance(face, Card) else "unnamed"
    return {"card": card, "family": FAMILIES[face.family], "cost": face.cost}


def is_taken(face: Face, in_sight: Iterable[Face]) -> bool:
    """Tell whether the cards in sight leave no such card to be turned up."""
    twins = alike(face, in_sight)
    return face in twins or len(twins) >= len(alike(face, CARDS))
