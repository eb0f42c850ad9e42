"""The commands in tuning/ run, and show Expert's strength. EMPTYCHAIR_FULL=1 runs them in full."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import emptychair
from emptychair.tamna.bots.expert.evaluator import NETWORK, UNIT
from emptychair.tamna.bots.expert.features import Features
from emptychair.tamna.bots.expert.weights import WEIGHTS
from tests.tamna.bots.expert.tables import moments

ROOT = Path(__file__).parents[4]
FULL = os.environ.get("EMPTYCHAIR_FULL") == "1"
needs_speed = pytest.mark.skipif(not emptychair.COMPILED, reason="takes too long uncompiled")


def run(command, root=ROOT):
    script, *arguments = command.split()
    done = subprocess.run(
        [sys.executable, root / "tuning" / script, *arguments],
        capture_output=True,
        text=True,
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def wins(command):
    return float(re.search(r"won ([\d.]+)%", run(f"tamna_strength.py {command}"))[1])


@needs_speed
@pytest.mark.parametrize(("opponent", "least"), [("hard", 65), ("greedy", 40)])
def test_it_beats_three_copies_of(opponent, least):
    assert wins(f"{opponent} --games " + ("600" if FULL else "40 --effort 0.2")) >= least


@needs_speed
@pytest.mark.skipif(not FULL, reason="needs EMPTYCHAIR_FULL=1")
def test_it_takes_more_than_its_share_from_three_veterans():
    assert wins("veteran --games 600") >= 30


@needs_speed
def test_veteran_beats_three_hard():
    assert wins(f"hard --bot veteran --games {600 if FULL else 60}") >= (55 if FULL else 45)


@needs_speed
def test_the_chances_of_winning_are_calibrated():
    run("tamna_calibration.py" if FULL else "tamna_calibration.py mid mid mid mid --games 1000")


@needs_speed
@pytest.mark.parametrize(
    "command", ["tamna_rollout_policy.py --rounds 20", "tamna_network.py --games 200"]
)
def test_a_tuning_command_rewrites_the_weights(command, tmp_path):
    weights = Path("src/emptychair/tamna/bots/expert/weights.json")
    shutil.copytree(ROOT / "tuning", tmp_path / "tuning")
    (tmp_path / weights).parent.mkdir(parents=True)
    shutil.copy(ROOT / weights, tmp_path / weights)
    run(command, tmp_path)
    assert (tmp_path / weights).read_text() != (ROOT / weights).read_text()


def test_the_packed_network_agrees_with_plain_arithmetic():
    network, features = WEIGHTS["network"], Features()
    for game, seat, _ in moments()[::20]:
        features.fill(game.state, game.state.players[seat], 0)
        hidden = [
            max(bias + sum(w * x for w, x in zip(row, features.values, strict=True)), 0)
            for row, bias in zip(network["hidden"], network["biases"], strict=True)
        ]
        score = sum(h * w for h, w in zip(hidden, network["outputs"], strict=True)) / UNIT**2
        assert NETWORK.score(features.values) == score
