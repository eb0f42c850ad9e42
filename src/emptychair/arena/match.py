"""A run's game, bots and options, and each game's seed and seating."""

import hashlib
import shlex
import zlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import permutations
from typing import Any, Self

from emptychair.arena.entrant import Entrant, read_entrant
from emptychair.core.chance import Chance, seeded
from emptychair.core.engine import GameEngine
from emptychair.core.errors import OptionError
from emptychair.core.history import Move
from emptychair.core.options import OptionValue, read_options
from emptychair.core.registry import GAMES, bot_spec, game_spec, new_game, register

SEED_STRIDE = 10**9
"""The gap between the seeds of a run's games, so that runs with nearby seeds share no game."""


@dataclass(frozen=True)
class Match:
    """Games in which every entrant has a seat.

    Each game depends on its own seed alone, so it can be played anywhere.
    """

    game: str
    spec_path: str  # as in the registry
    entrants: tuple[Entrant, ...]
    options: Mapping[str, OptionValue]
    seats: int
    seed: int = 0
    time_limit: float = 10.0  # seconds for a user's bot to be built, or to make one decision
    keeps_records: bool = False
    keeps_rows: bool = False  # whether each game is reported by itself, besides the sums
    keeps_parts: bool = False  # whether those rows have the scores' parts

    games_per_seed = 1

    @classmethod
    def read(
        cls, game: str, bots: Sequence[str], options: Mapping[str, object], seats: int
    ) -> Self:
        """Return the match that these names describe, or raise `OptionError`."""
        spec = game_spec(game)
        entrants = tuple(read_entrant(spec.name, text) for text in bots)
        seated = [bot.built_in for bot in entrants if bot.built_in]
        needed = {k: v for name in seated for k, v in spec.bots[name].needs.items()}
        values = read_options(spec.options, {**needed, **options})
        for name, bot in spec.bots.items():
            if bot.seat is not None and seated.count(name) > 1:
                raise OptionError(f"Only one seat can be played by {name}.")
            if bot.needs and (name in seated) != (bot.needs.items() <= values.items()):
                needs = settings(bot.needs)
                raise OptionError(f"The bot {name} and the option {needs} go only with each other.")
        given: Mapping[str, Any] = values
        new_game(spec.name, seats, 0, **given)  # the game itself refuses what does not fit together
        return cls(spec.name, GAMES[spec.name], entrants, values, seats)

    def register_game(self) -> None:
        """Make the game known in another process, whose registry has only the built-in ones."""
        register(self.game, self.spec_path)

    def game_seed(self, number: int) -> int:
        return self.seed + number // self.games_per_seed * SEED_STRIDE

    def seating(self, number: int) -> list[int]:
        """Return which entrant has each seat in a game."""
        return self._seat(range(len(self.entrants)), number)

    def _seat(self, entrants: Sequence[int], number: int) -> list[int]:
        fixed = {self.entrants[n].seat: n for n in entrants if self.entrants[n].seat is not None}
        free = [n for n in entrants if n not in fixed.values()]
        step = self.game_seed(number) // SEED_STRIDE
        order = iter(self._order(free, self.seats - len(fixed), step))
        return [fixed[seat] if seat in fixed else next(order) for seat in range(self.seats)]

    def _order(self, entrants: list[int], seats: int, step: int) -> list[int]:
        """Return who takes the seats that are not fixed, at this step of the schedule.

        Everyone moves on a seat each step. After a full circle they change neighbours too, since
        it can matter whom one follows.
        """
        first, *others = entrants
        circles, shift = divmod(step, seats)
        rings = list(permutations(others))
        ring = [first, *rings[circles % len(rings)]]
        return ring[-shift:] + ring[:-shift]

    def start(self, number: int, seating: Sequence[int]) -> GameEngine:
        names = [self.entrants[entrant].name for entrant in seating]
        options: Mapping[str, Any] = self.options
        return new_game(self.game, self.seats, self.game_seed(number), bots=names, **options)

    def mover(self, number: int, game: GameEngine) -> Callable[..., None]:
        """Return the `play` by which all of a started game's moves must be made."""
        return game.play

    def bot_seeds(self, number: int) -> list[int]:
        """Return a 32-bit seed for each seat. They are hashed, so they do not foretell the dice."""
        digest = hashlib.shake_128(b"%d" % self.game_seed(number)).digest(4 * self.seats)
        return [int.from_bytes(digest[at : at + 4]) for at in range(0, len(digest), 4)]

    @property
    def is_quick(self) -> bool:
        """Whether every bot is built in and does not search."""
        return all(
            bot.built_in and not bot_spec(self.game, bot.built_in).searches for bot in self.entrants
        )


class Tournament(Match):
    """Games among any number of entrants, who take turns to sit out."""

    def _order(self, entrants: list[int], seats: int, step: int) -> list[int]:
        """Pick each seat's entrant by one digit of the step, counting on round the ring.

        The first digit turns the whole table, so each `len(entrants)` steps give everyone each
        seat once. The others set the gaps between neighbours, and reach every order in the end.
        Each gap adds the one before it, so that opponents are well mixed long before then.
        """
        step, turn = divmod(step, len(entrants))
        first, *ring = entrants[turn:] + entrants[:turn]
        order, gap = [first], 0
        while len(order) < seats:
            step, digit = divmod(step, len(ring))
            gap = (gap + digit) % len(ring)
            order.append(ring[gap])
            ring = ring[gap + 1 :] + ring[:gap]
        return order


class PairedMatch(Match):
    """Each seed is played twice: entrants 0 and 1, two versions of a bot, take the same seat.

    The other entrants are their opponents. With none, the versions face each other.
    """

    games_per_seed = 2

    def seating(self, number: int) -> list[int]:
        version = number % 2
        opponents = range(2, len(self.entrants)) or [1 - version]
        return self._seat([version, *opponents], number)

    def mover(self, number: int, game: GameEngine) -> Callable[..., None]:
        """Give each kind of move, as its first word tells it, a generator of its own.

        With one generator, a card that only one version drew would shift all the later dice.
        """
        seed = self.game_seed(number)
        streams: dict[str, Chance] = {}

        def play(seat: int, given: Move | str, outcome: None = None, why: object = None) -> None:
            move = given if isinstance(given, Move) else game.parse(given)
            kind = str(move).partition(" ")[0]
            if kind not in streams:
                streams[kind] = seeded(seed, zlib.crc32(kind.encode()))
            game.chance = streams[kind]
            game.play(seat, move, outcome, why)

        return play


def settings(options: Mapping[str, OptionValue]) -> str:
    """Return options as the command line takes them."""
    return " ".join(f"{name}={shlex.quote(str(value).lower())}" for name, value in options.items())


def read_match(game: str, bots: Sequence[str], options: Mapping[str, object]) -> Match:
    """Return a match with a seat for each bot, or raise `OptionError`."""
    counts = game_spec(game).seat_counts
    if len(bots) not in counts:
        more = " `emptychair tournament` takes more." if len(bots) > max(counts) else ""
        cause = f"Name {min(counts)} to {max(counts)} bots, one for each seat, not {len(bots)}."
        raise OptionError(cause + more)
    return Match.read(game, bots, options, len(bots))


def read_tournament(
    game: str, bots: Sequence[str], options: Mapping[str, object], seats: int | None
) -> Tournament:
    """Return a tournament at tables of `seats`, or raise `OptionError`."""
    spec = game_spec(game)
    least = seats or min(spec.seat_counts)
    if len(bots) < least:
        raise OptionError(f"Name at least {least} bots to fill a table, not {len(bots)}.")
    return Tournament.read(game, bots, options, seats or min(spec.default_seats, len(bots)))


def read_paired(game: str, bots: Sequence[str], options: Mapping[str, object]) -> PairedMatch:
    """Return a match of two versions and then their opponents, or raise `OptionError`."""
    most = max(game_spec(game).seat_counts) - 1
    if len(bots) - 2 > most:
        raise OptionError(f"Name at most {most} opponents, not {len(bots) - 2}.")
    match = PairedMatch.read(game, bots, options, max(2, len(bots) - 1))
    for version in match.entrants[:2]:
        if version.seat is not None:
            raise OptionError(f"{version.label} has rules of its own: name it as an opponent.")
    return match
