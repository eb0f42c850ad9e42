"""A bot as the command line names it: built in, a class in a file, or a program."""

from dataclasses import dataclass
from typing import Any

from emptychair.arena.program import Program
from emptychair.core.bot_file import BotFile, names_a_file, names_a_program
from emptychair.core.bot_parameters import (
    Parameters,
    built_in_class,
    read_built_in,
    with_parameters,
)
from emptychair.core.errors import OptionError
from emptychair.core.registry import bot_spec


@dataclass(frozen=True)
class Entrant:
    """It has one of `built_in`, `file` and `program`."""

    label: str
    built_in: str | None = None
    parameters: Parameters = ()  # a built-in bot's
    seat: int | None = None  # the only seat that it can play
    file: BotFile | None = None
    program: Program | None = None

    @property
    def name(self) -> str:
        """Its name in records."""
        if self.file is not None:
            return with_parameters(self.file.name, self.file.parameters)
        return self.label

    def load(self, game: str) -> Any:
        """Return what builds the bot from a `seed`. It runs users' code, so only workers ask."""
        if self.file is not None:
            return self.file.load()
        if self.program is not None:
            return self.program.load(game)
        return built_in_class(game, str(self.built_in), self.parameters)


def read_entrant(game: str, text: str) -> Entrant:
    """Return the bot that `text` names, or raise `OptionError`."""
    if names_a_program(text):
        return Entrant(text.strip(), program=Program.parse(text))
    if names_a_file(text):
        try:
            return Entrant(text.strip(), file=BotFile.parse(text))
        except OptionError as error:
            if ":" in text:
                raise
            raise OptionError(f'{error} Name a program as "exec:COMMAND".') from None
    name, parameters = read_built_in(game, text)
    return Entrant(with_parameters(name, parameters), name, parameters, bot_spec(game, name).seat)
