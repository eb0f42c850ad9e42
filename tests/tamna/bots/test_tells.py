"""The advice that players are given, against what the playbooks do."""

import json
import re
from importlib.resources import files
from math import sqrt
from pathlib import Path

import pytest

from emptychair import COMPILED
from emptychair.core.words import catalogue
from emptychair.tamna.bots.tells import percents
from tests.tamna.games import FULL
from tuning.tamna_tells import GAMES, measure

STORED = json.loads(files("emptychair.tamna.bots").joinpath("tells.json").read_bytes())


def test_the_stored_figures_are_what_the_playbooks_do():
    if FULL:
        assert measure(GAMES) == STORED
        return
    counts = measure(30 if COMPILED else 6)
    assert len(counts) > 30
    for name, (held, applied) in counts.items():
        share = STORED[name][0] / STORED[name][1]
        # One game gives many cases that are alike, hence the wide margin.
        margin = 0 if share == 1 else 0.06 + 4 * sqrt(share * (1 - share) / applied)
        assert held / applied == pytest.approx(share, abs=margin), name


def test_only_a_claim_that_never_failed_is_called_certain():
    assert STORED["spares_own_tiles"][0] / STORED["spares_own_tiles"][1] > 0.999
    assert (percents()["spares_own_tiles"], percents()["robs_largest_hand"]) == (99, 100)


def test_each_figure_in_the_help_pages_was_measured():
    pages = [words["en"] for key, words in catalogue().items() if key.startswith("tamna.help.")]
    quoted = set(re.findall(r"\{(\w+)\}%", " ".join(pages)))
    assert quoted
    assert quoted <= STORED.keys()


def test_the_manual_gives_the_stored_counts():
    manual = (Path(__file__).parents[3] / "docs/tamna-bots.md").read_text("utf-8")
    given = set(re.findall(r"\| ([\d,]+ of [\d,]+) \|", manual))
    assert len(given) > 15
    assert given <= {f"{held:,} of {applied:,}" for held, applied in STORED.values()}
