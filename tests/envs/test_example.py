import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from emptychair.cli import run

EXAMPLE = Path(__file__).parents[2] / "examples/ppo.py"


@pytest.mark.skipif(find_spec("sb3_contrib") is None, reason="sb3-contrib is not installed")
def test_the_ppo_example_trains_and_enters_the_arena(tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    subprocess.run([sys.executable, EXAMPLE, "--steps", "1"], check=True)
    assert run(["arena", "tamna", f"{EXAMPLE}:Trained", *["random"] * 3, "--games", "1"]) == 0
    assert "Play it again" not in capfd.readouterr().err
