"""What is settled before a game starts, and is shared by all its clones."""

from collections.abc import Container, Mapping
from dataclasses import dataclass
from functools import cached_property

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

    @cached_property
    def anonymous(self) -> "Seating":
        """This seating with no more than a view tells: which seats are people's."""
        people = [number for number, seat in enumerate(self.seats) if seat.bot is None]
        return anonymous(self.game, self.options, len(self.seats), people)


def anonymous(
    game: str, options: Mapping[str, OptionValue], seats: int, people: Container[int]
) -> Seating:
    """Return a seating that names no person and no bot."""
    person, bot = Seat("Guest", None), Seat("Custom", "custom")
    return Seating(game, options, tuple(person if n in people else bot for n in range(seats)))
