"""The figures that the client is built with."""

# Not compiled: it runs before a game, or when the client is built.

import json
from collections.abc import Mapping

from emptychair.core.options import OptionValue
from emptychair.core.words import Message

# By the number of seats, the highest target that limited pieces suit. Buildings give 13 points at
# most, and of two players one nearly always holds an award.
_REACH = {2: 15, 3: 13, 4: 13}


def caution(options: Mapping[str, OptionValue], seats: int) -> Message | None:
    if options["unlimited_pieces"] or int(options["target"]) <= _REACH[seats]:
        return None
    return Message("tamna.caution.pieces", target=options["target"])


def facts_json() -> str:
    return json.dumps({"reach": _REACH}) + "\n"
