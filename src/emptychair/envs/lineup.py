"""An environment's game, options and opponents, and the game that each seed gives."""

import random
import secrets
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeAlias

from emptychair.core.bot_file import BotFile, names_a_file
from emptychair.core.bot_parameters import built_in_class, read_built_in, with_parameters
from emptychair.core.chance import seeded
from emptychair.core.encoding import Encoding
from emptychair.core.engine import GameEngine
from emptychair.core.errors import OptionError
from emptychair.core.options import excerpt, read_options
from emptychair.core.registry import game_spec, load, new_game, read_seed, start

# A name as in the arena, or anything that builds a bot when called as `make(seed=n)`.
Opponent: TypeAlias = str | Callable[..., Any]
Opponents: TypeAlias = Opponent | Iterable[Opponent]

_LINEUP_STREAM = 5


def encoding_of(game: str) -> Encoding:
    spec = game_spec(game)
    if spec.encoding is None:
        raise OptionError(f"{spec.name} has no environment.")
    encoding: Encoding = load(spec.encoding)()
    return encoding


def next_seed(seed: int | None) -> int:
    """Return the seed of the game that follows, or any seed if there has been no game."""
    return secrets.randbits(63) if seed is None else random.Random(seed).getrandbits(63)


class Lineup:
    """With no `opponents`, agents play every seat but that of a bot with rules of its own.

    Otherwise one agent has `seat`, or one drawn for each game, and they follow it in turn order.
    One opponent, not in a list, fills every other seat.
    """

    def __init__(
        self,
        game: str,
        seats: int | None,
        options: Mapping[str, object],
        opponents: Opponents | None = None,
        seat: object = None,
        setup: Any = None,
    ) -> None:
        self.spec = spec = game_spec(game)
        self.encoding = encoding_of(game)
        alone = not isinstance(opponents, Iterable) or isinstance(opponents, str)
        named: list[Any] = [] if opponents is None else [opponents] if alone else list(opponents)  # type: ignore[arg-type]
        bots = [_read_opponent(spec.name, opponent) for opponent in named]
        built_in = [spec.bots.get(name) for name, _ in bots]
        needed = {key: value for bot in built_in if bot for key, value in bot.needs.items()}
        values: dict[str, Any] = read_options(spec.options, {**needed, **options})
        if not needed.items() <= values.items():
            raise OptionError(f"These opponents need the options {needed}.")
        self._residents = {
            bot.seat: (name, load(bot.path))
            for name, bot in spec.bots.items()
            if bot.seat is not None and bot.needs.items() <= values.items()
        }
        if seats is None and not alone:
            seats = 1 + len(named)
        self.example = new_game(spec.name, seats, 0, setup=setup, **values)
        self.seats = self.example.seats
        self.open_seats = [n for n in range(self.seats) if n not in self._residents]
        """The seats that an agent may get."""

        self._rivals = [bot for bot in bots if bot not in self._residents.values()]
        if alone:
            self._rivals *= len(self.open_seats) - 1
        if opponents is not None and len(self._rivals) != len(self.open_seats) - 1:
            raise OptionError(
                f"With these seats and options there is room for {len(self.open_seats) - 1} "
                f"such opponents, not {len(self._rivals)}."
            )
        if seat is not None:
            seat = self.example.check_seat(seat)
            if opponents is None:
                raise OptionError("Agents play every seat here, so there is none to choose.")
            if seat in self._residents:
                raise OptionError(f"Seat {seat} belongs to {self._residents[seat][0]}.")
        self.has_opponents = opponents is not None
        self._opponents = opponents if alone else named
        self._options, self._seat, self._setup = values, seat, setup
        self._seatings: dict[int | None, Any] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        """Read it all again, which loads users' files before their bots are unpickled."""
        given = self._options, self._opponents, self._seat, self._setup
        return Lineup, (self.spec.name, self.seats, *given)

    def varied(self, options: object) -> "Lineup":
        """Return this lineup with a `reset`'s options: the game's own, `seat` and `setup`."""
        if options is None:
            return self
        if not isinstance(options, Mapping) or not all(isinstance(key, str) for key in options):
            raise OptionError(f"reset takes its options by name, not as {excerpt(options)}.")
        changes = dict(options)
        seat, setup = changes.pop("seat", self._seat), changes.pop("setup", self._setup)
        values = self._options | changes
        varied = Lineup(self.spec.name, self.seats, values, self._opponents, seat, setup)
        if varied.open_seats != self.open_seats:
            raise OptionError("These options change who plays, so they need a new environment.")
        return varied

    def deal(self, seed: object) -> tuple[GameEngine, list[Any]]:
        """Return the game that `new_game` gives for a seed, and each seat's bot or `None`."""
        number = read_seed(seed)
        chance, seats = seeded(number, _LINEUP_STREAM), self.open_seats
        seated, agent = dict(self._residents), None
        if self.has_opponents:
            drawn = chance.below(len(seats))
            place = drawn if self._seat is None else seats.index(self._seat)
            agent = seats[place]
            seated |= zip(seats[place + 1 :] + seats[:place], self._rivals, strict=True)
        if agent not in self._seatings:  # `new_game` takes as long as a hundred moves
            names = [seated[n][0] if n in seated else "custom" for n in range(self.seats)]
            self._seatings[agent] = new_game(self.spec.name, bots=names, **self._options).seating
        game = start(self._seatings[agent], seeded(number), self._setup, layout_seed=number)
        bots: list[Any] = [None] * self.seats
        for seat in sorted(seated):
            bots[seat] = seated[seat][1](seed=chance.below(0x7FFF_FFFF))
        return game, bots


def _read_opponent(game: str, opponent: object) -> tuple[str, Any]:
    """Return an opponent's name for records, and its class."""
    if callable(opponent):
        return "custom", opponent
    if not isinstance(opponent, str):
        raise OptionError(f"An opponent is a bot's name or class, not {excerpt(opponent)}.")
    if names_a_file(opponent):
        file = BotFile.parse(opponent)
        return file.name, file.load()
    name, parameters = read_built_in(game, opponent)
    return with_parameters(name, parameters), built_in_class(game, name, parameters)
