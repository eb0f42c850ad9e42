"""The examples in the manual run as they are printed, but for fewer games."""

import re
import shlex
import shutil
from pathlib import Path

import pytest

from emptychair.cli import run

ROOT = Path(__file__).parent.parent
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```$", re.DOTALL | re.MULTILINE)
FILE_NAME = re.compile(r"# (\w+\.py)\n")
COMMAND = re.compile(r"^(?:\$ )?(?:\S*/)?emptychair ((?:arena|replay) .*)$", re.MULTILINE)


def run_command(line, capfd):
    words = shlex.split(line, comments=True)
    status = run([*words, "--games", "1"] if words[0] == "arena" else words)
    printed = capfd.readouterr()
    assert status == 0, f"{line}\n{printed.err}"
    assert "Play it again" not in printed.err, f"{line}\n{printed.err}"
    assert printed.out


@pytest.mark.parametrize("page", ["README.md", "docs/arena.md", "docs/bots.md"])
def test_a_pages_examples_run(page, tmp_path, monkeypatch, capfd):
    """A page's blocks run in order. One that starts with `# name.py` is saved as that file."""
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    text = (ROOT / page).read_text("utf-8")
    namespace, ran = {"__name__": "__main__"}, 0
    for block in BLOCK.finditer(text):
        language, code = block.groups()
        if language == "python":
            if named := FILE_NAME.match(code):
                Path(named[1]).write_text(code, "utf-8")
            # Padded, so that a traceback gives the line of the page.
            exec(
                compile("\n" * text.count("\n", 0, block.start(2)) + code, page, "exec"), namespace
            )
            ran += 1
        elif language in ("sh", "console"):
            for line in COMMAND.findall(code.replace("\\\n", "")):
                run_command(line, capfd)
                ran += 1
    assert ran >= 2
