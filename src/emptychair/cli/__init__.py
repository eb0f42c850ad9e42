"""The `emptychair` command. A command refuses bad input by raising `EmptyChairError`."""

import io
import sys
from collections.abc import Sequence
from typing import Annotated, NoReturn

import typer

import emptychair
from emptychair.cli.terminal import tell
from emptychair.core.errors import EmptyChairError
from emptychair.core.options import tidy
from emptychair.core.registry import load

# The command `some-name` is the function `some_name` of the module `some_name` in this package.
COMMANDS = {
    "serve": "Open a table in the browser.",
    "arena": "Play many games between bots, and report who wins.",
    "tournament": "Rate any number of bots.",
    "compare": "Tell whether a change made a bot better.",
    "replay": "Check a record move by move, and print the game.",
    "backup": "Copy the database safely, even while it is in use.",
    "reset-password": "Give an account a new password.",
}
BAD_INPUT = 2


def _show_version(asked: bool) -> None:
    if asked:
        build = "compiled" if emptychair.COMPILED else "plain Python"
        print(f"emptychair {emptychair.__version__} ({build})")
        raise typer.Exit


def _frame(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Board-game opponents for whoever is short of players."""


def _app(chosen: str) -> typer.Typer:
    """Return the program. Only the chosen command's module is imported, so it starts quickly."""
    app = typer.Typer(
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"], "token_normalize_func": tidy},
    )
    app.callback()(_frame)
    for name, summary in COMMANDS.items():
        module = name.replace("-", "_")
        command = load(f"{__name__}.{module}:{module}") if name == chosen else lambda: None
        app.command(name, short_help=summary)(command)
    return app


def run(arguments: Sequence[str]) -> int:
    """Run a command line, and return its exit status."""
    chosen = next((tidy(word) for word in arguments if not word.startswith("-")), "")
    try:
        status = _app(chosen)(list(arguments) or ["--help"], "emptychair", standalone_mode=False)
    except typer.TyperException as error:
        command = f"emptychair {chosen}" if chosen in COMMANDS else "emptychair"
        cause = f"{error.format_message().rstrip('.')}. See `{command} --help`."
    except EmptyChairError as error:
        cause = str(error)
    except OSError as error:
        cause = f"{error.filename}: {error.strerror}." if error.filename else str(error)
    except typer.Abort:
        return 1
    except KeyboardInterrupt:
        return 130
    else:
        return status if isinstance(status, int) else 0
    tell(f"Error: {cause}")
    return BAD_INPUT


def main() -> NoReturn:
    """Run the command line of this process, and exit."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A name in Hangul must not end a run whose output has a narrower encoding.
        sys.stdout.reconfigure(errors="backslashreplace")
    sys.exit(run(sys.argv[1:]))
