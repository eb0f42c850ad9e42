"""What a game declares about itself, so that nothing above it needs to know it by name."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import Any

from emptychair.core.chance import Chance
from emptychair.core.engine import EngineView, GameEngine
from emptychair.core.options import Option, OptionValue
from emptychair.core.seating import Seating
from emptychair.core.words import Message


@dataclass(frozen=True)
class BotSpec:
    """A built-in bot, named as `module:Class` so that it loads only when seated."""

    path: str
    # It takes real time, so the server runs it in a worker, as `Class(seed=n, seconds=limit)`.
    # It also takes `effort`, and a command line may set that and `seconds`.
    searches: bool = False
    # A bot with rules of its own plays only this `seat`, and exactly when these options hold.
    needs: Mapping[str, OptionValue] = field(default_factory=dict)
    seat: int | None = None
    # It takes no time limit, but can think for longer than a server may keep its tables waiting.
    slow: bool = False

    @property
    def in_worker(self) -> bool:
        return self.searches or self.slow


@dataclass(frozen=True)
class Levels:
    """How a game's default bot rises once an account has won often enough."""

    first: str
    raised: str
    wins_needed: int
    turns_needed: int  # a win in fewer turns does not count
    least: Mapping[str, int] = field(default_factory=dict)  # nor does one with an option below this


@dataclass(frozen=True)
class Practice:
    """The game that a newcomer is taught with."""

    bots: tuple[str, ...] = ()  # none where the options seat a bot
    options: Mapping[str, OptionValue] = field(default_factory=dict)


@dataclass(frozen=True)
class Offers:
    """The moves that end a standing offer when time runs out."""

    refusal: str  # by a seat that was asked
    withdrawal: str  # by the seat that made it


@dataclass(frozen=True)
class GameSpec:
    """A game's entry in the registry."""

    name: str
    seat_counts: tuple[int, ...]
    default_seats: int
    options: tuple[Option, ...]
    # From the seating, the game's chance, a generator for laying out the set-up, and the
    # record's `setup` if there is one. Raises `OptionError` for what does not fit.
    create: Callable[[Seating, Chance, Chance, Mapping[str, Any] | None], GameEngine]
    load_view: Callable[[Mapping[str, Any]], EngineView]
    bots: Mapping[str, BotSpec]
    stand_in: str  # the bot that takes over from a person who leaves
    fallback: str  # a bot that answers at once, for when a timer runs out or another bot fails
    levels: Levels | None = None  # with none, the default bot is `stand_in`
    presets: Mapping[str, Mapping[str, OptionValue]] = field(default_factory=dict)
    # The keys that a room's `setup` may have, each with those of the objects that it lists.
    setup_keys: Mapping[str, Collection[str]] | None = None
    # The keys of a position that are the same all game for all viewers, and so are encoded once.
    fixed_keys: tuple[str, ...] = ()
    # From the options and the number of seats, a warning if they make a poor game.
    caution: Callable[[Mapping[str, OptionValue], int], Message | None] = lambda *_: None
    practice: Practice | None = None
    offers: Offers | None = None
    turn_name: str = "turn"  # what `Result.turns` counts
    # These are named as `module:name`, so that they load only when used.
    advisor: str | None = None  # the `Advisor` class, for the coach
    luck: str | None = None  # a function from a record to each seat's luck, for reviews
    drills: str | None = None  # its `DrillKind`s, in the order of the course
    drawing: str | None = None  # the `Drawing` class, for `print(view)` and notebooks
    encoding: str | None = None  # the `Encoding` class, for the environments
    program_view: str | None = None  # a function from a view to plain data, for programs
    score_parts: str | None = None  # a function from a game to the parts of each seat's score
    companion: str | None = None  # the class that follows a game at a real table
