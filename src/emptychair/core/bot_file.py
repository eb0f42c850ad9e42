"""Users' bots, named as `path/to/file.py:Class`."""

import codecs
import hashlib
import importlib.util
import inspect
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from importlib.machinery import PathFinder, SourceFileLoader
from pathlib import Path
from types import ModuleType
from typing import Any

from emptychair.core.bot_parameters import Parameters, read_parameters, without_parameters
from emptychair.core.errors import OptionError
from emptychair.core.options import excerpt, tidy
from emptychair.core.paths import user_path

PROGRAM_PREFIX = "exec:"

# The top-level modules that bots have imported from their own folders, each with its folder.
_homes: dict[str, str] = {}


def names_a_program(text: str) -> bool:
    return text.strip().lower().startswith(PROGRAM_PREFIX)


def names_a_file(text: str) -> bool:
    """Tell whether a bot's name is meant as `file.py:Class` rather than as a built-in's."""
    return any(mark in without_parameters(text) for mark in ":./\\")


@dataclass(frozen=True)
class BotFile:
    """A class in a user's file. It pickles, so a worker process can `load` it too."""

    path: Path
    name: str
    parameters: Parameters = ()

    @staticmethod
    def parse(text: str) -> "BotFile":
        """Read `file.py:Class:name=value` without running the file, or raise `OptionError`."""
        if names_a_program(text):
            raise OptionError("A program can play only in the arena, a tournament or a comparison.")
        file, _, name = (part.strip() for part in without_parameters(text).rpartition(":"))
        if not file or not name.isidentifier() or ".py:" in file.lower():
            forms = "a bot of your own as file.py:Class, and parameters as BOT:name=value"
            raise OptionError(f"Name {forms}, not '{excerpt(text)}'.")
        path = user_path(file)
        if not path.is_file():
            raise OptionError(f"There is no bot file '{file}'.")
        return BotFile(path.resolve(), name, read_parameters(text))

    def __reduce__(self) -> tuple[Any, ...]:
        # As text, since one operating system cannot unpickle another's paths.
        return _from_text, (self.path.as_posix(), self.name, self.parameters)

    def load(self) -> Any:
        """Run the file, once in a process, and return the class with its parameters bound.

        Raises `OptionError` if it cannot be built from a seed and those parameters.
        """
        found = vars(_module(self.path))
        classes = [name for name, value in found.items() if _is_bot(value)]
        alike = [name for name in classes if tidy(name) == tidy(self.name)]
        if self.name in classes or len(alike) == 1:
            bot = found[self.name if self.name in classes else alike[0]]
            _check_signature(bot, dict(self.parameters))
            return partial(bot, **dict(self.parameters)) if self.parameters else bot
        if self.name in found:
            raise OptionError(f"{self.name} in {self.path.name} is no class with a decide method.")
        choices = f" Its bots are: {', '.join(classes)}." if classes else ""
        raise OptionError(f"{self.path.name} has no bot class called '{self.name}'.{choices}")


def _from_text(path: str, name: str, parameters: Parameters) -> BotFile:
    return BotFile(Path(path), name, parameters)


def _is_bot(value: object) -> bool:
    return isinstance(value, type) and callable(getattr(value, "decide", None))


def _check_signature(bot: type, parameters: dict[str, Any]) -> None:
    name = bot.__name__
    try:
        signature = inspect.signature(bot)
    except ValueError:  # a compiled class may not tell its signature
        return
    try:
        signature.bind_partial(seed=0)
    except TypeError:
        cause = f"{name} is built as {name}(seed=n): give it `def __init__(self, seed)`."
        raise OptionError(cause) from None
    try:
        signature.bind(seed=0, **parameters)
    except TypeError as error:
        cause = f"The parameters given do not fit {name}{signature}: {error}."
        raise OptionError(cause) from None


def _module(path: Path) -> ModuleType:
    # Named by its whole path, so that two `bot.py` files, or a `random.py`, do not collide.
    name = f"_bot_{hashlib.sha256(bytes(path)).hexdigest()[:12]}"
    if name in sys.modules:
        return sys.modules[name]
    loader = SourceFileLoader(name, str(path))
    spec = importlib.util.spec_from_file_location(name, path, loader=loader)
    if spec is None or path.suffix.lower() != ".py":
        raise OptionError(f"{path.name} is not a Python file: its name must end in .py.")
    source = path.read_bytes()
    if source.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise OptionError(f"{path.name} is in UTF-16, which Python cannot run. Save it as UTF-8.")
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    try:
        with _importing_from(str(path.parent)):
            # Never from cached bytecode, which misses an edit made within the same second.
            exec(compile(source, path, "exec", dont_inherit=True), vars(module))
    except (Exception, SystemExit) as error:
        del sys.modules[name]
        raise OptionError(f"{path.name} could not be loaded{_cause(error, path)}") from error
    return module


@contextmanager
def _importing_from(folder: str) -> Iterator[None]:
    """Let a file import the modules beside it, as a script does.

    Two versions of a bot may have helpers of the same name, and each must get its own.
    """
    others = [name for name, home in _homes.items() if home != folder]
    namesakes = {name for name in others if PathFinder.find_spec(name, [folder])}
    for name in [name for name in sys.modules if name.partition(".")[0] in namesakes]:
        del sys.modules[name]
    before = set(sys.modules)
    sys.path.insert(0, folder)
    try:
        yield
    finally:
        if folder in sys.path:
            sys.path.remove(folder)
        if folder not in sys.path:
            sys.path.append(folder)  # for later imports, and last so that it hides none of ours
    for name in set(sys.modules) - before:
        spec = None if "." in name else PathFinder.find_spec(name, [folder])
        if spec and spec.origin == getattr(sys.modules[name], "__file__", None):
            _homes[name] = folder


def _cause(error: BaseException, path: Path) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == str(path)]
    place = f" at line {lines[-1]}" if lines else ""
    return f"{place}: {type(error).__name__}: {error}"
