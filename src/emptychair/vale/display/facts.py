"""What is printed on the cards and the board, which the client is built with."""

import json

from emptychair.vale.cards import stones, vocabulary
from emptychair.vale.display.types import card_facts
from emptychair.vale.engine import automa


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
