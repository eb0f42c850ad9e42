"""The options, the form in which the engine reads them, and the figures that no option changes."""

from collections.abc import Mapping
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from emptychair.core.options import Option, OptionValue

OPTIONS: Final = (
    Option("target", 8, tuple(range(5, 21))),
    Option("dokkaebi", True),
    Option("unlimited_pieces", False),
    Option("hidden_points", True),
    Option("dice", "fair", ("fair", "deck")),
    Option("offers", True),
    Option("discard_limit", 7, tuple(range(7, 21))),
    Option("friendly_dokkaebi", False),
)

SPARED_POINTS: Final[i64] = 2  # a friendly Dokkaebi spares whoever shows no more
SHORTEST_ROUTE: Final[i64] = 5
SMALLEST_FORCE: Final[i64] = 3
AWARD_POINTS: Final[i64] = 2
OFFER_LIMIT: Final[i64] = 20  # offers and counters of one seat in one turn
STALEMATE_TURNS: Final[i64] = 100


@final
@mypyc_attr(acyclic=True)
class Options:
    def __init__(self, options: Mapping[str, OptionValue]) -> None:
        self.target: Final[i64] = int(options["target"])
        self.dokkaebi: Final = bool(options["dokkaebi"])
        self.unlimited_pieces: Final = bool(options["unlimited_pieces"])
        self.hidden_points: Final = bool(options["hidden_points"])
        self.dice_deck: Final = options["dice"] == "deck"
        self.offers: Final = bool(options["offers"])
        self.discard_limit: Final[i64] = int(options["discard_limit"])  # a 7 halves a larger hand
        self.friendly_dokkaebi: Final = bool(options["friendly_dokkaebi"])
