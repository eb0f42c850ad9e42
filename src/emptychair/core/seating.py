"""What is settled before a game starts, and is shared by all its clones."""

from collections.abc import Mapping
from dataclasses import dataclass

from emptychair.core.options import OptionValue


@dataclass(frozen=True)
class Seat:
    """Who sat down. `bot` is `None` for a person."""

    name: str
    bot: str | None


@dataclass(frozen=True)
class Seating:
    """The game's name, every option's value, and the seats in turn order."""

    game: str
    options: Mapping[str, OptionValue]
    seats: tuple[Seat, ...]
