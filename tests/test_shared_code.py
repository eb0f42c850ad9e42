"""Shared code names no game and no game's move, so a new game needs no edit to it."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PYTHON = ["core", "live", "coach", "arena", "envs", "server", "site", "cli"]
CLIENT = ["src/shell", "src/coach", "src/site", "tools"]
SHARED = [*(f"src/emptychair/{name}" for name in PYTHON), *(f"web/{name}" for name in CLIENT)]

NAMES = re.compile(r"(?<![a-z])(tamna|vale|automa|tamer|solo|decline|withdraw)(?![a-z])")
# A released field of the protocol, and the lines of the registry's list.
ALLOWED = re.compile(r'decline_offers|"(\w+)": "emptychair\.\1\.spec:SPEC"')


def names_a_game(line):
    words = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", ALLOWED.sub("", line))
    return NAMES.search(words.lower()) is not None


def test_a_name_is_found_in_any_spelling_but_not_inside_a_word():
    assert all(map(names_a_game, ["TAMNA's", "isSolo", "VALE_BOT", 'play("decline")']))
    assert not any(map(names_a_game, ["automatic", "equivalent", "room.decline_offers"]))


@pytest.mark.parametrize("folder", SHARED)
def test_shared_code_names_no_game(folder):
    paths = [
        path
        for path in sorted((ROOT / folder).rglob("*"))
        if path.suffix in {".py", ".ts", ".tsx", ".css"} and "static" not in path.parts
    ]
    assert paths
    found = [
        f"{path.relative_to(ROOT)}:{number}: {line.strip()}"
        for path in paths
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
        if names_a_game(line)
    ]
    assert not found, "\n".join(found)
