"""What is printed on the cards and the board, for the client's build and for bot authors."""

# Not compiled: it only puts words together.

import json
import re

from emptychair.core.words import Message
from emptychair.vale.cards import stones, vocabulary
from emptychair.vale.display.types import card_facts, facts_of
from emptychair.vale.engine import automa

# The catalogue writes icons as `[red]`, and two red stones as `[red][red]`.
_STONES = r"(?P<stones>(?:\[(?:red|blue|purple)\])+)"
_ICONS = rf"(?P<uncounted>\b(?i:and|any|becomes|each|every|per|your) )?{_STONES}|\[(?P<word>\w+)\]"


def card_text(card: vocabulary.Card) -> str:
    """Return each of a card's effects after its timing, with the icons spelled out."""
    effects = (
        f"{timing.title()}: {Message(f'vale.text.{card.id}.{timing}')}"
        for timing in facts_of(card)["timings"]
    )
    return re.sub(_ICONS, _spelled, " ".join(effects))


def _spelled(icons: re.Match[str]) -> str:
    if icons["word"]:
        return icons["word"]
    colours = re.findall(r"\w+", icons["stones"])
    if icons["uncounted"]:
        return f"{icons['uncounted']}{colours[0]}"
    return ", ".join(f"{colours.count(colour)} {colour}" for colour in dict.fromkeys(colours))


def facts_json() -> str:
    """Return the facts as JSON with a line for each card."""
    families = vocabulary.FAMILIES
    board = {
        "sales": {name: stones.stone_names(vocabulary.sale(n)) for n, name in enumerate(families)},
        "values": {name: stones.worth(stone) for name, stone in stones.COLOURS.items()},
        "zones": [families[family] for family in automa.DEFAULT_ZONES],
    }
    cards = ",\n".join(json.dumps(card) for card in card_facts())
    return f'{json.dumps(board)[:-1]}, "cards": [\n{cards}]}}\n'
