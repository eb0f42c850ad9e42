"""A run's game, bots and options, and each game's seed and seating."""

import hashlib
import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import permutations
from typing import Any

from emptychair.core.bot_file import BotFile, names_a_file
from emptychair.core.engine import GameEngine
from emptychair.core.errors import OptionError
from emptychair.core.options import OptionValue, read_options, tidy
from emptychair.core.registry import GAMES, bot_spec, game_spec, load, new_game, register

SEED_STRIDE = 10**9
"""The gap between the seeds of a run's games, so that runs with nearby seeds share no game."""


@dataclass(frozen=True)
class Entrant:
    """A built-in bot, or a user's if it has a `file`."""

    label: str
    file: BotFile | None = None
    seat: int | None = None  # the only seat that it can play

    @property
    def name(self) -> str:
        """Its name in records."""
        return self.label if self.file is None else self.file.name


@dataclass(frozen=True)
class Match:
    """A run's games. Each depends on its own seed alone, so they can be played anywhere."""

    game: str
    spec_path: str  # as in the registry
    entrants: tuple[Entrant, ...]
    options: Mapping[str, OptionValue]
    seed: int = 0
    time_limit: float = 10.0  # seconds for a user's bot to be built, or to make one decision
    keeps_records: bool = False

    def register_game(self) -> None:
        """Make the game known in another process, whose registry has only the built-in ones."""
        register(self.game, self.spec_path)

    def game_seed(self, number: int) -> int:
        return self.seed + number * SEED_STRIDE

    def seating(self, number: int) -> list[int]:
        """Return which entrant has each seat in a game.

        Everyone moves on a seat each game. After a full circle they change neighbours too, since
        it can matter whom one follows.
        """
        count = len(self.entrants)
        fixed = {bot.seat: n for n, bot in enumerate(self.entrants) if bot.seat is not None}
        first, *others = [n for n in range(count) if n not in fixed.values()]
        circles, shift = divmod(self.game_seed(number) // SEED_STRIDE, 1 + len(others))
        rings = list(permutations(others))
        ring = [first, *rings[circles % len(rings)]]
        order = iter(ring[-shift:] + ring[:-shift])
        return [fixed[seat] if seat in fixed else next(order) for seat in range(count)]

    def start(self, number: int, seating: Sequence[int]) -> GameEngine:
        names = [self.entrants[entrant].name for entrant in seating]
        options: Mapping[str, Any] = self.options
        return new_game(self.game, len(names), self.game_seed(number), bots=names, **options)

    def bot_seeds(self, number: int) -> list[int]:
        """Return a 32-bit seed for each seat. They are hashed, so they do not foretell the dice."""
        digest = hashlib.shake_128(b"%d" % self.game_seed(number)).digest(4 * len(self.entrants))
        return [int.from_bytes(digest[at : at + 4]) for at in range(0, len(digest), 4)]

    def bot_classes(self) -> list[Any]:
        """Return each entrant's class. This runs users' files, so only a worker calls it."""
        return [
            bot.file.load() if bot.file else load(bot_spec(self.game, bot.label).path)
            for bot in self.entrants
        ]

    @property
    def is_quick(self) -> bool:
        """Whether every bot is built in and does not search."""
        return not any(bot.file or bot_spec(self.game, bot.label).searches for bot in self.entrants)


def settings(options: Mapping[str, OptionValue]) -> str:
    """Return options as the command line takes them."""
    return " ".join(f"{name}={shlex.quote(str(value).lower())}" for name, value in options.items())


def read_match(game: str, bots: Sequence[str], options: Mapping[str, object]) -> Match:
    """Return the match that these names describe, or raise `OptionError`."""
    spec = game_spec(game)
    entrants = tuple(_read_entrant(spec.name, text) for text in bots)
    if len(entrants) not in spec.seat_counts:
        least, most = min(spec.seat_counts), max(spec.seat_counts)
        raise OptionError(f"Name {least} to {most} bots, one for each seat, not {len(entrants)}.")
    seated = [bot.label for bot in entrants if bot.file is None]
    needed = {k: v for name in seated for k, v in spec.bots[name].needs.items()}
    values = read_options(spec.options, {**needed, **options})
    for name, bot in spec.bots.items():
        if bot.seat is not None and seated.count(name) > 1:
            raise OptionError(f"Only one seat can be played by {name}.")
        if bot.needs and (name in seated) != (bot.needs.items() <= values.items()):
            needs = settings(bot.needs)
            raise OptionError(f"The bot {name} and the option {needs} go only with each other.")
    match = Match(spec.name, GAMES[spec.name], entrants, values)
    match.start(0, match.seating(0))  # the game itself refuses what does not fit together
    return match


def _read_entrant(game: str, text: str) -> Entrant:
    if names_a_file(text):
        return Entrant(text.strip(), BotFile.parse(text))
    return Entrant(tidy(text), seat=bot_spec(game, text).seat)
