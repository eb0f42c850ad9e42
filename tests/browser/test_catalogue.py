"""The one catalogue of messages, as both languages and the client use it."""

import json
import re
from collections import Counter
from importlib.resources import files
from pathlib import Path

from emptychair.core.words import catalogue

CLIENT = Path(__file__).parents[2] / "web/src"
PLACEHOLDER = re.compile(r"\{(\w+)(?::([\w.]+)|(\|[^|}]*\|[^}]*))?\}")


def figures(template):
    """Return what a template shows. Korean needs no plurals, so those are left out."""
    return {(name, kind) for name, kind, plural in PLACEHOLDER.findall(template) if not plural}


def client_source():
    return "\n".join(file.read_text(encoding="utf-8") for file in CLIENT.rglob("*.ts*"))


def test_every_message_is_in_english_and_korean():
    lacking = [
        key
        for key, words in catalogue().items()
        if set(words) != {"en", "ko"} or not all(words.values())
    ]
    assert not lacking


def test_both_languages_show_the_same_figures():
    unlike = [
        key for key, words in catalogue().items() if figures(words["en"]) != figures(words["ko"])
    ]
    assert not unlike


def test_every_brace_belongs_to_a_placeholder():
    broken = [
        key
        for key, words in catalogue().items()
        if re.search(r"[{}]", PLACEHOLDER.sub("", words["en"] + words["ko"]))
    ]
    assert not broken


def test_no_key_is_given_twice():
    keys = Counter(
        key
        for part in files("emptychair").joinpath("messages").iterdir()
        for key, _ in json.loads(part.read_bytes(), object_pairs_hook=list)
    )
    assert not [key for key, count in keys.items() if count > 1]


def test_a_placeholder_that_looks_words_up_has_words_to_find():
    kinds = {kind for words in catalogue().values() for _, kind in figures(words["en"])}
    families = {key[: dot.start()] for key in catalogue() for dot in re.finditer(r"\.", key)}
    assert not kinds - families - {"", "seat"}


def test_every_key_that_the_client_names_exists():
    areas = "|".join({key.split(".")[0] for key in catalogue() if "." in key})
    source = client_source()
    whole = set(re.findall(rf'"((?:{areas})\.[\w.]*\w)"', source))
    whole |= set(re.findall(r'\bt\(\s*"([^"]+)"', source))
    starts = set(re.findall(rf"`((?:{areas})\.[\w.]*)\$\{{", source))
    assert len(whole) > 100
    # A name may also stand for a family of keys, to which the client adds the last part.
    assert not [
        name
        for name in sorted(starts | {f"{key}." for key in whole - catalogue().keys()})
        if not any(key.startswith(name) for key in catalogue())
    ]


def test_the_shell_has_no_message_that_it_never_shows():
    source = client_source()
    starts = tuple(re.findall(r"`(shell\.[\w.]+)\$\{", source))
    unused = [
        key
        for key in catalogue()
        if key.startswith("shell.") and f'"{key}"' not in source and not key.startswith(starts)
    ]
    assert not unused
