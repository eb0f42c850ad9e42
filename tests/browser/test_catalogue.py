"""The one catalogue of messages, as both languages, the client and the package use it."""

import json
import re
from collections import Counter
from functools import cache
from importlib.resources import files
from pathlib import Path

from emptychair.core.words import catalogue

ROOT = Path(__file__).parents[2]
PLACEHOLDER = re.compile(r"\{(\w+)(?::([\w.]+)|(\|[^|}]*\|[^}]*))?\}")
AREAS = "|".join(sorted({key.split(".")[0] for key in catalogue() if "." in key}))


def figures(template):
    """Return what a template shows, and the counts that only choose its words."""
    found = PLACEHOLDER.findall(template)
    shown = {(name, kind) for name, kind, plural in found if not plural}
    return shown, {(name, "") for name, _, plural in found if plural}


@cache
def source():
    """Return the client's and the package's code, less the names of stored preferences."""
    paths = [
        *ROOT.glob("web/src/**/*.ts*"),
        *ROOT.glob("web/tools/*.ts"),
        *ROOT.glob("src/emptychair/**/*.py"),
    ]
    text = "\n".join(path.read_text(encoding="utf-8") for path in paths)
    return re.sub(r'\bstored(<.*?>)?\("[\w.]+"', "", text)


@cache
def named_keys():
    """Return each whole key that the code names, or family to which it adds a last part."""
    whole = re.findall(rf'"((?:{AREAS})\.[\w.]*\w)"', source())
    whole = [key for key in whole if not key.endswith("_")]  # those are starts
    return {*whole, *re.findall(r'\b(?:t|Message)\(\s*"([^"]*\w)"', source())}


@cache
def starts():
    """Return the start of each key that the code or a placeholder puts together."""
    built = re.findall(rf'["`]((?:{AREAS})\.(?:[\w.]*[._])?)(?:\$?\{{|")', source())
    kinds = {kind for words in catalogue().values() for _, kind in figures(words["en"])[0]}
    families = (kinds - {"", "seat", "sentence"}) | (named_keys() - catalogue().keys())
    return {*built, *(f"{family}." for family in families)}


def test_every_message_is_in_english_and_korean():
    lacking = [
        key
        for key, words in catalogue().items()
        if set(words) != {"en", "ko"} or not all(words.values())
    ]
    assert not lacking


def test_both_languages_show_the_same_figures():
    def alike(words):
        # Korean has no plurals, so it may show a count that English only inflects by.
        (english, counts), (korean, own_counts) = figures(words["en"]), figures(words["ko"])
        return english <= korean and korean | own_counts <= english | counts

    assert not [key for key, words in catalogue().items() if not alike(words)]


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


def test_every_key_that_is_used_exists():
    assert len(named_keys()) > 100
    assert not [
        start for start in sorted(starts()) if not any(key.startswith(start) for key in catalogue())
    ]


def test_no_key_is_unused():
    """A key that is put together counts as used if the code also spells out how it ends."""
    words = set(re.findall(r"[a-z0-9]+", source().lower()))
    pieces = set(re.findall(r'(?<=["`}])[\w.]+(?=["`{]|\$\{)', source()))

    def is_spelt(rest):
        head, dot, last = rest.rpartition(".")
        if not dot:
            return rest.isdigit() or set(re.split("[_-]", rest)) <= words
        return (
            rest in pieces
            or (f"{head}." in pieces and is_spelt(last))
            or (bool({last, f".{last}"} & pieces) and is_spelt(head))
        )

    def is_built(key):
        # A start that is only an area, such as "tamna.", would vouch for too much.
        fitting = [start for start in starts() if key.startswith(start)]
        return any(
            is_spelt(key.removeprefix(start))
            for start in fitting
            if start.count(".") > 1 or key.count(".") == 1
        )

    # No code writes a retired sentence any more, but stored games still hold it.
    retired = {
        key
        for part in ROOT.glob("src/emptychair/messages/*-retired.json")
        for key in json.loads(part.read_bytes())
    }
    unnamed = catalogue().keys() - named_keys() - retired
    assert not [key for key in sorted(unnamed) if not is_built(key)]


def test_a_label_has_one_korean_name_wherever_it_appears():
    for english in ("Undo", "End turn", "Offline", "Expected"):
        korean = {w["ko"] for w in catalogue().values() if w["en"].lower() == english.lower()}
        assert len(korean) == 1, english


def test_korean_has_one_term_for_active_effects():
    korean = {key: words["ko"] for key, words in catalogue().items()}
    active = [key for key, words in catalogue().items() if "active effect" in words["en"]]
    term = korean["vale.table.icon.active"]
    assert active
    assert not [key for key in active if f"{term} 효과" not in korean[key]]
