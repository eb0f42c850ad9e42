"""The examples in the manual run as they are printed, but for fewer games."""

import re
import shlex
import shutil
from pathlib import Path

import pytest

import emptychair
from emptychair.cli import run
from emptychair.core.engine import GameEngine
from tests.needs import lacking

ROOT = Path(__file__).parent.parent
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```$", re.DOTALL | re.MULTILINE)
FILE_NAME = re.compile(r"(?:#|//) (\w+\.(?:py|js))\n")
COMMAND = re.compile(
    r"^(?:\$ )?(?:\S*/)?emptychair ((?:arena|tournament|compare|replay) .*)$", re.MULTILINE
)
LINK = re.compile(r"\]\((?!\w+:)([^)#]*)(?:#([^)]*))?\)")
PAGES = ["README.md", *sorted(f"docs/{page.name}" for page in ROOT.glob("docs/*.md"))]
NEEDS_A_SERVER = "docs/protocol.md"  # its client runs in server/test_commands.py


def has_examples(page):
    blocks = BLOCK.findall((ROOT / page).read_text("utf-8"))
    return any(language == "python" or COMMAND.search(code) for language, code in blocks)


def prose(path):
    return BLOCK.sub("", path.read_text("utf-8"))


def run_command(line, capfd):
    words = shlex.split(line, comments=True)
    if "exec:node " in line and not shutil.which("node"):
        lacking("Node.js")
    fewest = {"arena": "1", "tournament": "2", "compare": "2"}.get(words[0])
    status = run([*words, "--games", fewest] if fewest else words)
    printed = capfd.readouterr()
    assert status == 0, f"{line}\n{printed.err}"
    assert "Play it again" not in printed.err, f"{line}\n{printed.err}"
    assert printed.out


@pytest.mark.parametrize("page", [p for p in PAGES if has_examples(p) and p != NEEDS_A_SERVER])
def test_a_pages_examples_run(page, tmp_path, monkeypatch, capfd):
    """A page's blocks run in order. One that starts with a file's name is saved as that file."""
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    text = (ROOT / page).read_text("utf-8")
    namespace, ran = {"__name__": "__main__"}, 0
    for block in BLOCK.finditer(text):
        language, code = block.groups()
        if named := FILE_NAME.match(code):
            Path(named[1]).write_text(code, "utf-8")
        if language == "python":
            # Padded, so that a traceback gives the line of the page.
            exec(
                compile("\n" * text.count("\n", 0, block.start(2)) + code, page, "exec"), namespace
            )
            ran += 1
        elif language in ("sh", "console"):
            for line in COMMAND.findall(code.replace("\\\n", "")):
                run_command(line, capfd)
                ran += 1
    assert ran


@pytest.mark.parametrize("page", PAGES)
def test_a_pages_links_lead_somewhere(page):
    for file, anchor in LINK.findall(prose(ROOT / page)):
        target = (ROOT / page).parent / file if file else ROOT / page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)$", prose(target), re.MULTILINE)
            anchors = [re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings]
            assert anchor in anchors, f"{file}#{anchor}"


@pytest.mark.parametrize("name", ["tamna", "vale"])
def test_every_public_name_is_in_the_guide_or_the_engine_interface(name):
    game = emptychair.new_game(name, seed=1)
    things = emptychair.Game, GameEngine, game.view(0), game.legal_moves(0)[0], game.record()
    public = {*emptychair.__all__, *(n for thing in things for n in dir(thing) if n[0] != "_")}
    internal = prose(ROOT / "docs/architecture.md").split("| The engine interface")[1]
    pages = prose(ROOT / "docs/bots.md") + internal.split("\n\n")[0]
    listed = re.findall(r"`(?:\w+\.)?(\w+)", pages)
    assert public - set(listed) == set()


@pytest.mark.parametrize(
    "match",
    [
        "tamna examples/searcher.py:Searcher hard",
        "vale examples/searcher.py:Searcher automa",
    ],
)
def test_the_searching_example_plays_both_games(match, monkeypatch, capfd):
    monkeypatch.chdir(ROOT)
    run_command(f"arena {match}", capfd)
