"""The first release's Expert as an opponent, installed from git history into build/.

It runs in a process of its own, which is this file, and follows each game move by move.
"""

import json
import os
import subprocess
import sys
import time
from functools import cache
from pathlib import Path
from typing import Any

import emptychair

COMMIT = "eb35c09"
ROOT = Path(__file__).resolve().parent.parent
INSTALLED = ROOT / "build" / f"release-{COMMIT}-{sys.implementation.cache_tag}"


def install() -> None:
    """Install it unless that is done. Compiling takes a few minutes."""
    if not INSTALLED.exists():
        source = f"git+{ROOT.as_uri()}@{COMMIT}"
        command = [
            sys.executable,
            "-m",
            "pip",
            "install",
            "--no-deps",
            "--target",
            INSTALLED,
            source,
        ]
        subprocess.run(command, check=True)


@cache
def process(script: str) -> subprocess.Popen[str]:
    """Start a script in this folder with the release on its path, once."""
    return subprocess.Popen(
        [sys.executable, ROOT / "tuning" / script],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        env=os.environ | {"PYTHONPATH": str(INSTALLED)},
    )


class Release:
    """Every seat that the release plays in one game."""

    def __init__(self, seats: int, seed: int, options: dict[str, Any]) -> None:
        self._news: dict[str, Any] = {"game": [seats, seed, options], "moves": []}

    def tell(self, seat: int, move: str, outcome: str | None) -> None:
        self._news["moves"].append([seat, move, outcome])

    def decide(self, seat: int) -> tuple[str, float]:
        """Return a seat's move, and the processor time that it took."""
        opponent = process(Path(__file__).name)
        print(json.dumps(self._news | {"seat": seat}), file=opponent.stdin, flush=True)
        self._news = {"moves": []}
        return tuple(json.loads(opponent.stdout.readline()))


def serve() -> None:
    if not Path(emptychair.__file__).is_relative_to(INSTALLED):
        raise SystemExit(f"The release is not in {INSTALLED}. Remove that folder and run again.")
    for line in sys.stdin:
        news = json.loads(line)
        if "game" in news:
            seats, seed, options = news["game"]
            game = emptychair.new_game("tamna", seats, seed, **options)
            bots = [emptychair.new_bot("tamna", "expert", 4 * seed + n) for n in range(seats)]
        for seat, move, outcome in news["moves"]:
            game.play(seat, move, outcome)
        start = time.process_time()
        move = bots[news["seat"]].decide(game.view(news["seat"])).move
        print(json.dumps([str(move), time.process_time() - start]), flush=True)


if __name__ == "__main__":
    serve()
