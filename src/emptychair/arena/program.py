"""A bot in any language: a program that reads a view as a line of JSON, and writes a move."""

import re
import shlex
import shutil
import subprocess
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import orjson

from emptychair.arena import processes
from emptychair.arena.batch import BrokenRule
from emptychair.core.bot import Decision
from emptychair.core.bot_file import PROGRAM_PREFIX
from emptychair.core.errors import OptionError
from emptychair.core.game import View
from emptychair.core.options import excerpt
from emptychair.core.paths import user_path
from emptychair.core.registry import game_spec, load

VERSION = 1
"""Of the request's form. Fields may be added within a version, and none removed or changed."""

_IN_A_HOME = re.compile(r"~[\w.-]*[/\\]")
_LONGEST_ANSWER = 1 << 16
_ENDING_SECONDS = 1


@dataclass(frozen=True)
class Program:
    """A command, and the folder that it was given in."""

    words: tuple[str, ...]
    folder: str  # as text, since one operating system cannot unpickle another's paths

    @staticmethod
    def parse(text: str) -> "Program":
        """Read `exec:COMMAND`, or raise `OptionError`. No shell sees it."""
        reader = shlex.shlex(text.strip()[len(PROGRAM_PREFIX) :], posix=True)
        # A backslash is part of a path on Windows.
        reader.whitespace_split, reader.commenters, reader.escape = True, "", ""
        try:
            words = tuple(reader)
        except ValueError:
            raise OptionError(f"A quote is not closed in '{excerpt(text)}'.") from None
        if not words:
            raise OptionError(f'Name a program with its command, as "{PROGRAM_PREFIX}node bot.js".')
        return Program(words, Path.cwd().as_posix())

    def load(self, game: str) -> Any:
        """Return what starts the program from a `seed`, or raise `OptionError`."""
        if (describe := game_spec(game).program_view) is None:
            raise OptionError(f"{game} cannot be played by a program.")
        # A cluster's machine may lack the folder.
        folder = Path(self.folder) if Path(self.folder).is_dir() else Path.cwd()
        first, *arguments = (str(user_path(w)) if _IN_A_HOME.match(w) else w for w in self.words)
        found = shutil.which(first if Path(first).name == first else str(folder / first))
        if found is None:
            hint = ""
            if (folder / first).is_file():
                hint = " Name its interpreter first, or make it executable and give its path."
            raise OptionError(f"There is no program '{excerpt(first)}' to run.{hint}")
        return partial(ProgramBot, [found, *arguments], folder, game, load(describe))


class ProgramBot:
    """One process, which plays one seat of one game. Its owner must `close` it.

    It has no clock: the supervisor ends a worker that waits too long, with all that it started.
    """

    def __init__(
        self, command: list[str], folder: Path, game: str, describe: Any, seed: int
    ) -> None:
        self._constants = {"version": VERSION, "game": game, "seed": seed}
        self._describe = describe
        self._entries_sent = 0
        try:
            self._process = subprocess.Popen(
                command,
                cwd=folder,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                **processes.TIED,
            )
        except OSError as error:
            raise BrokenRule(f"could not be started: {error.strerror}.") from None
        assert self._process.stdin is not None
        assert self._process.stdout is not None
        self._input, self._output = self._process.stdin, self._process.stdout

    def decide(self, view: View) -> Decision:
        with suppress(OSError):  # reading finds out that it is gone, and why
            self._input.write(orjson.dumps(self._request(view)) + b"\n")
            self._input.flush()
        line = self._output.readline(_LONGEST_ANSWER)
        if len(line) == _LONGEST_ANSWER:
            raise BrokenRule(f"wrote a line of {_LONGEST_ANSWER:,} bytes or more.")
        if not line:
            try:
                raise BrokenRule(processes.ending(self._process.wait(_ENDING_SECONDS)))
            except subprocess.TimeoutExpired:
                raise BrokenRule("closed its output.") from None
        return _read_answer(line.decode("utf-8-sig", "replace").strip())

    def _request(self, view: View) -> dict[str, Any]:
        news = view.history[self._entries_sent :]
        self._entries_sent += len(news)
        return {
            **self._constants,
            "seat": view.seat,
            "options": view.options,
            "legal_moves": [str(move) for move in view.legal_moves()],
            "new_history": [
                {"seat": entry.seat, "move": str(entry.move), "outcome": entry.outcome}
                for entry in news
            ],
            "view": self._describe(view),
        }

    def close(self) -> None:
        """End the program's input, and then the program if it lingers."""
        with suppress(OSError):
            self._input.close()
        try:
            self._process.wait(_ENDING_SECONDS)
        except subprocess.TimeoutExpired:
            processes.kill_tied(self._process)
        self._output.close()


def _read_answer(line: str) -> Decision:
    """Read a move's notation, bare or as JSON. The game checks the move itself."""
    if not line.startswith(("{", '"')):
        return Decision(line)
    with suppress(orjson.JSONDecodeError):
        answer = orjson.loads(line)
        if isinstance(answer, str):
            return Decision(answer)
        if isinstance(answer.get("move"), str) and isinstance(answer.get("why"), str | None):
            return Decision(answer["move"], answer.get("why"))
    raise BrokenRule(f"wrote '{excerpt(line)}', which is no move and no {{\"move\": ...}}.")
