"""Compiles the engines with mypyc. With no C compiler the package installs as plain Python."""

import os
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

PACKAGE = Path("src/emptychair")
CORE = ("bot", "chance", "game", "history", "reason")
# Every module of a game is compiled, but for packages' `__init__` and those with this line.
PLAIN_MARK = "# Not compiled:"


def compiled_modules() -> list[str]:
    games = sorted(spec.parent for spec in PACKAGE.glob("*/spec.py") if spec.parent.name != "core")
    modules = [PACKAGE / "core" / f"{name}.py" for name in CORE]
    for game in games:
        for module in sorted(game.rglob("*.py")):
            if module.stem != "__init__" and PLAIN_MARK not in module.read_text("utf-8"):
                modules.append(module)
    return [str(module) for module in modules]


def extensions() -> list[Extension]:
    if os.environ.get("EMPTYCHAIR_PLAIN", "0") not in ("", "0"):
        return []
    from mypyc.build import mypycify  # noqa: PLC0415 - a plain build does without it

    found = mypycify(
        ["--follow-imports=silent", *compiled_modules()],
        opt_level="3",
        debug_level="0",
        group_name="emptychair._engines",
    )
    for extension in found:
        extension.optional = True
    return found


class AllOrNothing(build_ext):
    """Keeps no extension unless every one was built, as they only work together."""

    def build_extensions(self) -> None:
        outputs = [Path(self.get_ext_fullpath(extension.name)) for extension in self.extensions]
        for output in outputs:
            output.unlink(missing_ok=True)
        super().build_extensions()
        if not all(output.exists() for output in outputs):
            for output in outputs:
                output.unlink(missing_ok=True)
            print("emptychair: could not compile, so the engines will be slower.", file=sys.stderr)


setup(ext_modules=extensions(), cmdclass={"build_ext": AllOrNothing})
