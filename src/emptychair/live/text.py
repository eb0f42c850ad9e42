"""What a name or a line of chat may hold."""

import re
import unicodedata

from emptychair.core.words import Message
from emptychair.live.refusal import RefusalError

LONGEST_NAME = 32

# Control characters, line breaks, and the marks that would reverse the text around a name.
UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
# Characters that draw nothing, though Unicode does not class them as spaces, marks or formats.
_BLANK = re.compile(
    "[\u115f\u1160\u2065\u2800\u3164\uffa0\ufff0-\ufffc\U0001d159\U000e0000-\U000e0fff]"
)


def is_visible(text: str) -> bool:
    kinds = {unicodedata.category(character) for character in _BLANK.sub("", text)}
    return not kinds <= {"Zs", "Cf", "Mn", "Me"}


def checked_name(text: str) -> str:
    """Return a player's name without the spaces around it, or refuse it."""
    name = text.strip()
    if len(name) > LONGEST_NAME:
        raise RefusalError(400, "malformed", Message("refusal.long.name", length=LONGEST_NAME))
    if UNPRINTABLE.search(name):
        raise RefusalError(400, "malformed", Message("refusal.unprintable"))
    if not is_visible(name):
        raise RefusalError(400, "malformed", Message("refusal.blank.name"))
    return name
