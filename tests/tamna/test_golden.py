"""Games that must not change.

After a deliberate change to seeded play, write `golden/games.json` anew with
`python -m tests.tamna.games`. The records beside it are stored games, and never change.
"""

import hmac
import json
import os
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from itertools import count, product
from pathlib import Path

import pytest

import emptychair
from tests.tamna.games import golden_games

GOLDEN = Path(__file__).parent / "golden"
EXPECTED = json.loads((GOLDEN / "games.json").read_text())["games"]
STORED = ["live_fair_dice.json", "live_dice_deck.json"]


def test_seeded_games_go_as_they_always_have():
    assert golden_games() == EXPECTED


def test_the_plain_build_plays_the_same_games():
    run = subprocess.run(
        [sys.executable, "-m", "tests.tamna.games"],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"EMPTYCHAIR_PLAIN": "1"},
        capture_output=True,
        check=True,
    )
    assert json.loads(run.stdout) == {"compiled": False, "games": EXPECTED}


@pytest.mark.parametrize("name", STORED)
def test_a_stored_live_game_still_verifies_against_its_secret(name):
    record = emptychair.load_record(GOLDEN / name)
    assert record.secret is not None
    assert record.replay().result.ending == "target"


@pytest.mark.parametrize("name", STORED)
def test_outcomes_derive_from_the_secret_as_the_manual_says(name):
    record = emptychair.load_record(GOLDEN / name)
    draws = count()

    def pick(items):
        digest = hmac.digest(bytes.fromhex(record.secret), str(next(draws)).encode(), "sha256")
        return items[int.from_bytes(digest, "big") % len(items)]

    game, rolls, checked = record.replay(upto=0), [], Counter()
    deck = ["general"] * 14 + ["point"] * 5 + ["plenty"] * 2 + ["monopoly"] * 2 + ["roads"] * 2
    for entry in record.moves:
        word, *rest = entry.move.split()
        outcome = None
        if word == "roll":
            if record.options["dice"] == "fair" or not rolls:
                rolls = [f"{first} {second}" for first, second in product(range(1, 7), repeat=2)]
            rolls.remove(outcome := pick(rolls))
        elif word == "buy":
            deck.remove(outcome := pick(deck))
        elif word == "dokkaebi" and len(rest) == 2:
            hand = game.view(int(rest[1])).hand
            outcome = pick([name for name, amount in hand.items() for _ in range(amount)])
        assert entry.outcome == outcome
        checked[word] += outcome is not None
        game.play(entry.seat, entry.move, outcome)
    assert checked["roll"] > 36
    assert min(checked["buy"], checked["dokkaebi"]) > 3


def test_a_stored_game_with_swapped_dice_is_refused_at_that_move():
    record = emptychair.load_record(GOLDEN / STORED[0])
    moves = list(record.moves)
    at = next(n for n, m in enumerate(moves) if m.move == "roll" and m.outcome != m.outcome[::-1])
    moves[at] = replace(moves[at], outcome=moves[at].outcome[::-1])
    with pytest.raises(emptychair.RecordError, match=rf"\b{at + 1}\b.*secret"):
        replace(record, moves=tuple(moves)).replay()
