"""A bot's parameters, which follow its name: `mybot.py:MyBot:depth=3,bold=true`."""

import re
from contextlib import suppress
from functools import partial
from typing import Any, TypeAlias

from emptychair.core.errors import OptionError
from emptychair.core.options import excerpt, tidy
from emptychair.core.registry import bot_spec, load

ParameterValue: TypeAlias = bool | int | float | str
Parameters: TypeAlias = tuple[tuple[str, ParameterValue], ...]

_SEARCH_PARAMETERS = ("effort", "seconds")
_MOST = 1_000_000  # of either
# A colon or a comma separates only where `name=` follows, so a value may be a path or a list.
_NAME_FOLLOWS = r"(?=\s*[^\W\d]\w*\s*=)"


def without_parameters(text: str) -> str:
    return re.split(f":{_NAME_FOLLOWS}", text, maxsplit=1)[0]


def read_parameters(text: str) -> Parameters:
    """Return the parameters at the end of a bot's name, or raise `OptionError`."""
    listed = text[len(without_parameters(text)) + 1 :]
    values: dict[str, ParameterValue] = {}
    for setting in re.split(f",{_NAME_FOLLOWS}", listed) if listed else ():
        name, _, value = (part.strip() for part in setting.partition("="))
        if name == "seed":
            raise OptionError(f"Each game gives a bot its seed, so '{excerpt(text)}' cannot.")
        if name in values:
            raise OptionError(f"'{excerpt(text)}' sets {name} twice.")
        values[name] = _read_value(value)
    return tuple(values.items())


def _read_value(text: str) -> ParameterValue:
    if text.lower() in ("true", "false"):
        return text.lower() == "true"
    for kind in (int, float):
        with suppress(ValueError):
            return kind(text)
    return text


def with_parameters(name: str, parameters: Parameters) -> str:
    """Return a bot's name with its parameters, as the command line takes them."""
    listed = ",".join(
        f"{key}={str(value).lower() if isinstance(value, bool) else value}"
        for key, value in parameters
    )
    return f"{name}:{listed}" if listed else name


def read_built_in(game: str, text: str) -> tuple[str, Parameters]:
    """Return a built-in bot's name and its checked parameters, or raise `OptionError`."""
    name, parameters = tidy(without_parameters(text)), read_parameters(tidy(text))
    searches = bot_spec(game, name).searches
    for key, value in parameters:
        if not searches:
            raise OptionError(f"The bot {name} takes no parameters.")
        if key not in _SEARCH_PARAMETERS:
            known = " and ".join(_SEARCH_PARAMETERS)
            raise OptionError(f"The bot {name} takes {known}, not '{excerpt(key)}'.")
        if isinstance(value, bool | str) or not 0 < value <= _MOST:
            bounds = f"above 0 and at most {_MOST:,}"
            raise OptionError(f"{name}'s {key} must be a number {bounds}, not '{excerpt(value)}'.")
    return name, parameters


def built_in_class(game: str, name: str, parameters: Parameters) -> Any:
    """Return what builds a built-in bot when it is called with a `seed`."""
    bot = load(bot_spec(game, name).path)
    return partial(bot, **dict(parameters)) if parameters else bot
