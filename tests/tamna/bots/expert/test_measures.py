"""The commands in tuning/ run, and show Expert's strength. EMPTYCHAIR_FULL=1 runs them in full."""

import importlib
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import emptychair
from emptychair.tamna.bots.expert.evaluator import Evaluator
from emptychair.tamna.bots.expert.luck import Luck
from emptychair.tamna.bots.expert.network import Network
from emptychair.tamna.bots.expert.weights import NETWORK
from emptychair.tamna.engine import moves
from tests.tamna.bots.expert.tables import moments

ROOT = Path(__file__).parents[4]
FULL = os.environ.get("EMPTYCHAIR_FULL") == "1"
needs_speed = pytest.mark.skipif(not emptychair.COMPILED, reason="takes too long uncompiled")


def run(command):
    script, *arguments = command.split()
    done = subprocess.run(
        [sys.executable, ROOT / "tuning" / script, *arguments],
        capture_output=True,
        text=True,
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def wins(command):
    return float(re.search(r"won ([\d.]+)%", run(f"tamna_strength.py {command}"))[1])


@needs_speed
def test_expert_beats_three_hard():
    assert wins("hard --games 600" if FULL else "hard --games 30 --effort 0.02") >= 70


@needs_speed
def test_veteran_beats_three_hard():
    assert wins(f"hard --bot veteran --games {600 if FULL else 100}") >= 55


@needs_speed
@pytest.mark.skipif(not FULL, reason="needs EMPTYCHAIR_FULL=1: fewer games cannot tell them apart")
def test_expert_beats_three_veterans():
    assert wins("veteran --games 200") >= 31  # a fair share, and two standard errors


@needs_speed
def test_the_chances_of_winning_are_calibrated():
    run("tamna_calibration.py" if FULL else "tamna_calibration.py mid mid mid mid --games 1500")


@needs_speed
@pytest.mark.skipif(not FULL, reason="needs EMPTYCHAIR_FULL=1")
def test_training_writes_a_network_that_scores_as_pytorch_does(tmp_path, monkeypatch):
    torch = pytest.importorskip("torch", reason="needs the tuning dependency group")
    saved = tmp_path / "checkpoint"
    run(f"tamna_network.py --rounds 2 --games 50 --out {tmp_path / 'net'} --checkpoint {saved}")
    monkeypatch.syspath_prepend(ROOT / "tuning")
    model = importlib.import_module("tamna_model").Model(torch.float32)
    model.load_state_dict(torch.load(saved)[1])
    for game, _, _ in moments()[::50]:
        state, evaluator = game.state, Evaluator(Network(model.to_bytes()))
        features = torch.tensor([[list(evaluator.features(state, p)) for p in state.players]])
        expected = model(features, torch.ones(1, game.seats, dtype=bool)).softmax(1)[0].tolist()
        assert list(evaluator.chances(state))[: game.seats] == pytest.approx(expected, abs=0.005)


def test_an_evaluator_scores_a_position_alike_whatever_it_scored_before():
    used = {}
    for game, _, _ in moments()[::3]:
        evaluator = used.setdefault(game.state.board.fingerprint, Evaluator(NETWORK))
        for player in game.state.players:
            assert evaluator.odds(game.state, player) == Evaluator(NETWORK).odds(game.state, player)


def test_a_seats_odds_depend_on_no_other_seats_secrets():
    for number, (game, seat, _) in enumerate(moments()[::20]):
        states = game.state, game.view(seat).sample(number).state
        assert len({Evaluator(NETWORK).odds(state, state.players[seat]) for state in states}) == 1


def test_luck_averages_to_nothing_over_all_rolls():
    rolling = [game.state for game, _, decision in moments() if decision.move.kind == "roll"]
    for state in rolling[::40]:
        luck = Luck(state.copy(), Evaluator(NETWORK))
        luck.note(state, moves.ROLL, 5)  # a 7
        assert any(luck.totals)
        for roll in set(range(36)) - {5}:
            luck.note(state, moves.ROLL, roll)
        assert list(luck.totals) == pytest.approx([0] * 4, abs=1e-9)


def test_the_network_is_under_a_megabyte_and_a_wrong_one_is_refused():
    data = (ROOT / "src/emptychair/tamna/bots/expert/network.bin").read_bytes()
    assert len(data) < 1_000_000
    with pytest.raises(ValueError, match="other features"):
        Network(data + bytes(8))
