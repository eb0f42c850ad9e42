import subprocess
import sys

import pytest

import emptychair
from emptychair.cli import COMMANDS, run
from emptychair.cli.terminal import safe
from tests.arena.runs import refusal


def test_the_version_loads_no_command_and_no_engine():
    command = [sys.executable, "-X", "importtime", "-m", "emptychair", "--version"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert done.stdout.startswith(f"emptychair {emptychair.__version__} (")
    imported = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert "typer" in imported
    assert not imported & {
        "fastapi",
        "sqlalchemy",
        "rich.console",
        "emptychair.tamna.engine.options",
    }


def test_with_no_command_it_lists_them(capfd):
    assert run([]) == 0
    listing = capfd.readouterr().out
    assert all(name in listing for name in COMMANDS)


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_has_help_under_any_letter_case(capfd, name):
    assert run([f" {name.upper()} ", "--help"]) == 0
    assert f"Usage: emptychair {name}" in capfd.readouterr().out


@pytest.mark.parametrize(
    ("command", "cause"),
    [("arean", "No such command 'arean'"), ("replay", "Missing argument"), ("--loud", "--loud")],
)
def test_a_wrong_command_line_is_refused_in_one_line(capfd, command, cause):
    assert cause in refusal(capfd, command)


def test_text_is_shown_and_never_obeyed():
    assert safe("돌하르방 🍊 [bold]") == "돌하르방 🍊 [bold]"
    assert safe("a\x1b[2J\r\nb\u202e\x9b\ud800") == r"a\x1b[2J\r\nb\u202e\x9b\ud800"
