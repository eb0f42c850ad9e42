"""What a game declares about itself, so that nothing above it needs to know it by name."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from emptychair.core.chance import Chance
from emptychair.core.game import Game, View
from emptychair.core.options import Option, OptionValue
from emptychair.core.seating import Seating


@dataclass(frozen=True)
class BotSpec:
    """A built-in bot, named as `module:Class` so that it loads only when seated."""

    path: str
    # It takes real time, so the server runs it in a worker, as `Class(seed=n, seconds=limit)`.
    searches: bool = False
    # A bot with rules of its own plays only this `seat`, and exactly when these options hold.
    needs: Mapping[str, OptionValue] = field(default_factory=dict)
    seat: int | None = None


@dataclass(frozen=True)
class GameSpec:
    """A game's entry in the registry."""

    name: str
    seat_counts: tuple[int, ...]
    default_seats: int
    options: tuple[Option, ...]
    # From the seating, the game's chance, a generator for laying out the set-up, and the
    # record's `setup` if there is one. Raises `OptionError` for what does not fit.
    create: Callable[[Seating, Chance, Chance, Mapping[str, Any] | None], Game]
    load_view: Callable[[Mapping[str, Any]], View]
    bots: Mapping[str, BotSpec]
    stand_in: str  # the bot that takes over from a person who leaves
    fallback: str  # a bot that answers at once, for when a timer runs out or another bot fails
    advisor: str | None = None  # the `Advisor`, as `module:Class`
    luck: str | None = None  # a function from a record to each seat's luck, for reviews
