"""Stored games open for ever, and a seed gives the same game on every build."""

import hmac
import json
import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

import emptychair
from emptychair.vale.cards.deck import CARDS
from tests.vale.golden import digests, quick_bots, thinking
from tests.vale.positions import KINDS_OF_GAME

RECORDS = Path(__file__).with_name("records")
PINNED = {
    "two": "290607a8c9eb780d",
    "three": "7f7fbdaf98b483b9",
    "four": "e57bf74743b15b3d",
    "solo": "0fe2fb8f5746664b",
}


def test_seeded_games_are_as_they_have_always_been():
    assert digests() == PINNED


@pytest.mark.parametrize(
    ("kind", "pinned"),
    [
        ("two", "87f4f2fccea8faf1"),
        ("three", "31fc5aac48ba7dc5"),
        ("four", "d68314bf80d8460e"),
        ("solo", "99ffd2e22c82f631"),
    ],
)
def test_greedy_and_the_automa_play_as_in_the_first_release(kind, pinned):
    assert quick_bots(KINDS_OF_GAME[kind]) == pinned


@pytest.mark.parametrize(
    ("name", "scores"),
    [("solo", [65, 67]), ("three", [60, 47, 78]), ("live", [72, 56, 69, 68])],
)
def test_a_stored_game_replays_to_its_result(name, scores):
    record = emptychair.load_record(RECORDS / f"{name}.json")
    game = record.replay()
    assert game.result.scores == scores
    assert game.record().moves == record.moves


def test_a_live_games_cards_follow_from_its_secret_as_the_manual_says():
    record = emptychair.load_record(RECORDS / "live.json")
    drawn = " ".join(entry.outcome for entry in record.moves if entry.outcome).split()
    deck = [card.id for card in CARDS]
    for draw in range(len(CARDS)):
        while drawn[0] == "tengu" and "tengu" not in deck:  # put back on top, so no draw is made
            drawn.pop(0)
        word = hmac.digest(bytes.fromhex(record.secret), str(draw).encode(), "sha256")
        assert drawn.pop(0) == deck.pop(int.from_bytes(word, "big") % len(deck))
    assert drawn, "the game goes on past a shuffle"


def test_a_live_game_whose_cards_were_changed_is_refused():
    record = emptychair.load_record(RECORDS / "live.json")
    hunt, *rest = record.moves
    swapped = replace(hunt, outcome=" ".join(reversed(hunt.outcome.split())))
    with pytest.raises(emptychair.RecordError):
        replace(record, moves=(swapped, *rest)).replay()


@pytest.mark.skipif(
    not emptychair.COMPILED and not os.environ.get("CI"), reason="there is no compiled build"
)
def test_plain_python_plays_the_same_games_and_moves_as_the_compiled_build():
    plain = subprocess.run(
        [sys.executable, "-m", "tests.vale.golden"],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"EMPTYCHAIR_PLAIN": "1"},
        capture_output=True,
        check=True,
    )
    assert emptychair.COMPILED
    assert json.loads(plain.stdout) == {"compiled": False, "games": PINNED, "bots": thinking()}
