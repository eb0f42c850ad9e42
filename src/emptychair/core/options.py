"""A game's options, read alike from Python, a record, a form and the command line."""

import operator
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

from emptychair.core.errors import OptionError
from emptychair.core.words import Message

OptionValue: TypeAlias = bool | int | str

_SWITCH_WORDS = {"true": True, "on": True, "yes": True, "false": False, "off": False, "no": False}


def tidy(text: str) -> str:
    """Return `text` in lower case with single spaces, as names and notation are compared."""
    return " ".join(text.lower().split())


def excerpt(value: object) -> str:
    """Return the start of some bad input, printable and short enough for an error."""
    text = value if isinstance(value, str) and value.isprintable() else ascii(value)
    return text if len(text) <= 60 else text[:59] + "\u2026"


def whole_number(value: Any) -> int | None:
    """Return any kind of integer, NumPy's included, as a plain one, and `None` for all else."""
    try:
        return int(operator.index(value))
    except TypeError:
        return None


@dataclass(frozen=True)
class Option:
    """One setting: among `choices`, or whatever `reader` makes of it without an `OptionError`."""

    name: str
    default: OptionValue
    choices: tuple[OptionValue, ...] = (True, False)
    reader: Callable[[object], OptionValue] | None = None

    def read(self, value: object) -> OptionValue:
        if isinstance(value, float) and value.is_integer():  # JSON has one kind of number
            value = int(value)
        if self.reader is not None:
            return self.reader(value)
        text = tidy(str(value))
        for choice in self.choices:
            if text == str(choice) or _SWITCH_WORDS.get(text) is choice:
                return choice
        choices = [str(choice).lower() for choice in self.choices]
        raise OptionError(
            Message("error.option_value", name=self.name, value=excerpt(value), choices=choices)
        )


def read_options(known: Iterable[Option], given: Mapping[str, object]) -> dict[str, OptionValue]:
    """Return every option's value: the given ones checked, and the rest at their defaults."""
    options = {option.name: option for option in known}
    values = {name: option.default for name, option in options.items()}
    for name, value in given.items():
        option = options.get(tidy(name).replace("-", "_"))
        if option is None:
            raise OptionError(Message("error.option", name=excerpt(name), choices=list(options)))
        values[option.name] = option.read(value)
    return values
