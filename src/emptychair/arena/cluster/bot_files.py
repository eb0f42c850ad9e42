"""Copying users' bot files to a cluster's workers."""

from contextlib import suppress
from dataclasses import replace
from modulefinder import ModuleFinder
from pathlib import Path
from typing import TypeAlias

from emptychair.arena.match import Match

# For each bot's file, by its path as text: the files that it needs, by their paths from its folder.
BotSources: TypeAlias = dict[str, dict[str, bytes]]


def pack(match: Match) -> BotSources:
    """Return each bot's file, and the modules that it imports from its own folder."""
    scripts = [bot.file.path for bot in match.entrants if bot.file]
    return {script.as_posix(): _needed(script) for script in scripts}


def _needed(script: Path) -> dict[str, bytes]:
    finder = ModuleFinder([str(script.parent)])
    # Loading the file names the cause better. A folder with no `__init__.py` trips the finder.
    with suppress(SyntaxError, ValueError, ImportError, AttributeError):
        finder.run_script(str(script))
    files = {getattr(module, "__file__", None) for module in finder.modules.values()}
    paths = {script, *(Path(file) for file in files if file)}
    return {path.relative_to(script.parent).as_posix(): path.read_bytes() for path in paths}


def unpack(match: Match, sources: BotSources, folder: Path) -> Match:
    """Return the match with its bots' files written into `folder`.

    A machine that already has the very same files uses them in place, beside their data.
    """
    homes: dict[Path, Path] = {}
    entrants = []
    for bot in match.entrants:
        if bot.file is not None:
            origin, files = bot.file.path.parent, sources[bot.file.path.as_posix()]
            if not all(_holds(origin / name, content) for name, content in files.items()):
                home = homes.setdefault(origin, folder / str(len(homes)))
                for name, content in files.items():
                    (home / name).parent.mkdir(parents=True, exist_ok=True)
                    (home / name).write_bytes(content)
                bot = replace(bot, file=replace(bot.file, path=home / bot.file.path.name))
        entrants.append(bot)
    return replace(match, entrants=tuple(entrants))


def _holds(path: Path, content: bytes) -> bool:
    try:
        return path.read_bytes() == content
    except OSError:
        return False
