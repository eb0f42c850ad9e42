"""The list of games, and the functions that start games and bots by name."""

import secrets
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from importlib import import_module
from numbers import Integral
from typing import Any

from emptychair.core.chance import Chance, seeded
from emptychair.core.engine import GameEngine
from emptychair.core.errors import OptionError, RecordError, SeatError
from emptychair.core.game import View
from emptychair.core.options import OptionValue, excerpt, read_options, tidy, whole_number
from emptychair.core.seating import Seat, Seating
from emptychair.core.spec import BotSpec, GameSpec
from emptychair.core.words import Message

GAMES = {
    "tamna": "emptychair.tamna.spec:SPEC",
    "vale": "emptychair.vale.spec:SPEC",
}

_LAYOUT_STREAM = 2


def register(game: str, path: str) -> None:
    """Add a game whose `GameSpec` is at `module:name`, for this process."""
    GAMES[game] = path


@cache
def load(path: str) -> Any:
    """Return the object at `module:name`."""
    module, _, name = path.partition(":")
    return getattr(import_module(module), name)


def game_spec(game: str) -> GameSpec:
    path = GAMES.get(str(game)) or GAMES.get(tidy(str(game)))
    if path is None:
        raise OptionError(Message("error.game", name=excerpt(game), choices=list(GAMES)))
    spec: GameSpec = load(path)
    return spec


def bot_spec(game: str, bot: str) -> BotSpec:
    bots = game_spec(game).bots
    spec = bots.get(tidy(str(bot)))
    if spec is None:
        raise OptionError(Message("error.bot", name=excerpt(bot), choices=list(bots)))
    return spec


def new_bot(game: str, bot: str, seed: int | None = None) -> Any:
    """Return a game's built-in bot. The same seed makes the same choices."""
    return load(bot_spec(game, bot).path)(seed=_seed_or_new(seed))


def new_game(
    game: str,
    seats: int | None = None,
    seed: int | None = None,
    *,
    humans: Iterable[int] | None = None,
    bots: Sequence[str | None] | None = None,
    setup: Mapping[str, Any] | None = None,
    **options: object,
) -> GameEngine:
    """Start a game, with its options by name. The same seed gives the same board and chance.

    `humans` are the seats that people play. `bots` are the names for the record, one for each
    seat or one for each seat that no person plays. As in a record, `None` among them is a person.
    `setup` is as in a record too.
    """
    spec = game_spec(game)
    values = read_options(spec.options, options)
    people = None if humans is None else _listed("humans", humans)
    bots = None if bots is None else _listed("bots", bots)
    if seats is None:
        seats = len(bots) if bots and (None in bots or not people) else spec.default_seats
    seating = Seating(spec.name, values, _seat(spec, values, seats, people, bots))
    number = _seed_or_new(seed)
    return start(seating, seeded(number), setup, layout_seed=number)


def start(
    seating: Seating,
    chance: Chance,
    setup: Mapping[str, Any] | None = None,
    *,
    layout_seed: int = 0,
    opening: str | None = None,
) -> GameEngine:
    """Start a game whose options are checked. `opening` forces any chance before the first move."""
    spec = game_spec(seating.game)
    _check_count(spec, len(seating.seats))
    game = spec.create(seating, chance, seeded(layout_seed, _LAYOUT_STREAM), setup)
    game.open(opening)
    return game


def load_view(data: Mapping[str, Any]) -> View:
    """Rebuild a view from what its `to_json` gave."""
    try:
        return game_spec(data["game"]).load_view(data)
    except (LookupError, TypeError, ValueError, AttributeError, OverflowError) as error:
        raise RecordError(Message("error.view", cause=excerpt(repr(error)))) from error


def score_parts(game: GameEngine) -> list[dict[str, int]]:
    """Return the parts that add up to each seat's score, if the game tells them."""
    path = game_spec(game.seating.game).score_parts
    return [{} for _ in range(game.seats)] if path is None else list(load(path)(game))


def read_seed(seed: object) -> int:
    number = whole_number(seed)
    if number is None:
        raise OptionError(Message("error.seed", value=excerpt(seed)))
    return number


def _seed_or_new(seed: object) -> int:
    return secrets.randbits(64) if seed is None else read_seed(seed)


def _check_count(spec: GameSpec, seats: object) -> None:
    if not isinstance(seats, Integral) or int(seats) not in spec.seat_counts:
        raise OptionError(Message("error.seats", value=excerpt(seats), choices=spec.seat_counts))


def _listed(name: str, items: object) -> list[Any]:
    if not isinstance(items, Iterable) or isinstance(items, str):
        raise OptionError(Message("error.list", name=name, value=excerpt(repr(items))))
    return list(items)


def _names_a_seat(bot: object) -> bool:
    return bot is None or (isinstance(bot, str) and bot != "")


def _seat(
    spec: GameSpec,
    options: Mapping[str, OptionValue],
    count: int,
    humans: list[int] | None,
    bots: Sequence[str | None] | None,
) -> tuple[Seat, ...]:
    _check_count(spec, count)
    people = humans or []
    for seat in people:
        if seat not in range(count):
            raise SeatError(Message("error.seat", seat=excerpt(seat), last=count - 1))
    free = [seat for seat in range(count) if seat not in people]
    names: dict[int, str | None] = {}
    if bots is not None:
        if not all(map(_names_a_seat, bots)) or len(bots) not in (count, len(free)):
            raise OptionError(Message("error.bot_names", seats=count))
        names = dict(zip(range(count) if len(bots) == count else free, bots, strict=True))
    for name, bot in spec.bots.items():
        if bot.seat is not None and bot.needs.items() <= options.items():
            if bot.seat in people:
                raise OptionError(Message("error.bot_seat", seat=bot.seat, name=name))
            names[bot.seat] = names.get(bot.seat) or name
    for seat in free:
        if humans is not None and names.get(seat, "") is None:
            raise OptionError(Message("error.bot_missing", seat=seat))
    played = [None if seat in people else names.get(seat, "custom") for seat in range(count)]
    return tuple(Seat(bot[0].upper() + bot[1:] if bot else "Guest", bot) for bot in played)
