"""Compiles the engines with mypyc. With no C compiler the package installs as plain Python."""

import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

PACKAGE = Path("src/emptychair")
CORE = (
    "base",
    "bits",
    "bot",
    "chance",
    "encoding",
    "engine",
    "episode",
    "game",
    "history",
    "reason",
)
# Every module of a game is compiled, but for packages' `__init__` and those with this line.
PLAIN_MARK = "# Not compiled:"
SLOWER = "emptychair: could not compile, so the engines will be slower."


def compiled_modules() -> list[str]:
    games = sorted(spec.parent for spec in PACKAGE.glob("*/spec.py") if spec.parent.name != "core")
    modules = [PACKAGE / "core" / f"{name}.py" for name in CORE]
    for game in games:
        for module in sorted(game.rglob("*.py")):
            if module.stem != "__init__" and PLAIN_MARK not in module.read_text("utf-8"):
                modules.append(module)
    return [str(module) for module in modules]


def has_compiler(command: list[str]) -> bool:
    if sys.platform == "win32":
        from distutils.ccompiler import new_compiler  # noqa: PLC0415 - setuptools provides it

        try:
            new_compiler().initialize()
        except Exception:  # its class differs between versions of setuptools
            return False
        return True
    if sys.platform == "darwin" and "CC" not in os.environ:
        # A Mac with no developer tools has a `clang` that only offers to install them.
        return subprocess.run(["xcode-select", "-p"], capture_output=True).returncode == 0
    return not command or shutil.which(command[0]) is not None


def extensions() -> list[Extension]:
    if os.environ.get("EMPTYCHAIR_PLAIN", "0") not in ("", "0"):
        return []
    # An installer first runs this file for the metadata alone, and generating C is slow.
    if {"egg_info", "dist_info", "sdist"} & set(sys.argv[1:2]):
        return []
    # Empty on Windows, where setuptools finds the compiler.
    compiler = shlex.split(os.environ.get("CC") or sysconfig.get_config_var("CC") or "")
    if not has_compiler(compiler):
        print(SLOWER, file=sys.stderr)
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
    if (
        sys.platform == "linux"
        and compiler
        and compiler[0].endswith("gcc")
        and shutil.which("make")
    ):
        # The engines are one large C file, and this has gcc optimise it on every core.
        engines = next(extension for extension in found if extension.name.endswith("__mypyc"))
        engines.extra_compile_args = [*engines.extra_compile_args, "-flto=auto"]
        engines.extra_link_args = [*engines.extra_link_args, "-flto=auto"]
    return found


class AllOrNothing(build_ext):
    """Keeps no extension unless every one was built, as they only work together."""

    def build_extensions(self) -> None:
        outputs = [Path(self.get_ext_fullpath(extension.name)) for extension in self.extensions]
        for output in outputs:
            output.unlink(missing_ok=True)
        self.parallel = self.parallel or os.cpu_count()
        super().build_extensions()
        if not all(output.exists() for output in outputs):
            for output in outputs:
                output.unlink(missing_ok=True)
            print(SLOWER, file=sys.stderr)

    def copy_extensions_to_source(self) -> None:
        # A server may be running from this checkout. The shared library marks the build as ready,
        # so it arrives last, and whole.
        self.extensions.sort(key=lambda extension: extension.name.endswith("__mypyc"))
        super().copy_extensions_to_source()

    def copy_file(self, source, target, *arguments, **options):
        os.replace(shutil.copy2(source, f"{target}.partial"), target)
        return target, True


if __name__ == "__main__":
    setup(ext_modules=extensions(), cmdclass={"build_ext": AllOrNothing})
