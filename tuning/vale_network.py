"""Tunes the network of Vale's bots by temporal-difference learning from self-play.

    python -m tuning.vale_network [--steps N]

It needs NumPy and the compiled build, and rewrites the weights in the source tree.
Run `tuning.vale_curves` afterwards.
"""

import argparse
import json
import time
from pathlib import Path

import numpy as np

from emptychair.vale.bots.features import FEATURES, ROWS
from emptychair.vale.bots.network import POINT, SCALE, UNITS, Network
from emptychair.vale.bots.selfplay import WIDTH, SelfPlay
from emptychair.vale.engine.state import LAST_ROUND

WEIGHTS = Path(__file__).parent.parent / "src/emptychair/vale/bots/weights.json"

# Seats, solo, change and bonus: the games of one step are this list, several times over.
GAMES = [
    *[(2, True, True, 0)] * 4,
    (2, True, False, 0),
    (2, True, True, 10),
    (2, True, True, 20),
    *[(2, False, True, 0)] * 3,
    (3, False, True, 0),
    (4, False, True, 0),
]
REPEATS = 25
BATCH = 512
SHARE_USED = 0.6  # of a step's examples, as neighbours in a game say much the same
OUTPUT_GAIN = 4.0  # points for an output of 1, to keep the weights near 1

ORDERED = [slice(f.first, f.first + f.rows) for f in FEATURES if f.ordered]
STEP_SIZE = 0.35  # of an ordered feature's differences, against a card's weights


class Model:
    """The network in floating point, trained by Adam.

    An ordered feature's rows are running sums of its parameters, and each round's output weights
    are shared ones plus its own, so that rare values learn from their neighbours.
    """

    def __init__(self, random: np.random.Generator) -> None:
        self.hidden = random.normal(0, 0.08, (ROWS, UNITS)).astype(np.float32)
        self.shared = random.normal(0, 0.05, UNITS).astype(np.float32)
        self.by_round = np.zeros((LAST_ROUND, UNITS), np.float32)
        self.parameters = [self.hidden, self.shared, self.by_round]
        self.moments = [(np.zeros_like(p), np.zeros_like(p)) for p in self.parameters]
        self.updates = 0

    def rows(self) -> np.ndarray:
        rows = self.hidden.copy()
        for run in ORDERED:
            rows[run] = STEP_SIZE * np.cumsum(rows[run], axis=0)
        return rows

    def whole_numbers(self) -> dict[str, list[list[int]]]:
        layers = {"hidden": self.rows(), "output": OUTPUT_GAIN * (self.shared + self.by_round)}
        return {name: np.rint(SCALE * w).astype(int).tolist() for name, w in layers.items()}

    def learn(
        self, rows: np.ndarray, rounds: np.ndarray, targets: np.ndarray, rate: float
    ) -> float:
        inputs = np.zeros((len(rows), ROWS + 1), np.float32)
        inputs[np.arange(len(rows))[:, None], rows] = 1  # padding lands in the spare column
        inputs = inputs[:, :ROWS]
        active = np.maximum(inputs @ self.rows(), 0)
        output = (self.shared + self.by_round)[rounds]
        error = (active * output).sum(axis=1) - targets / OUTPUT_GAIN
        slope = (error / len(rows))[:, None]
        hidden = inputs.T @ (slope * output * (active > 0))
        for run in ORDERED:
            hidden[run] = np.cumsum(hidden[run][::-1], axis=0)[::-1]
        by_round = np.eye(LAST_ROUND, dtype=np.float32)[rounds].T @ (slope * active)
        self._step([hidden, by_round.sum(axis=0), by_round], rate)
        return OUTPUT_GAIN * float(np.sqrt(np.mean(error**2)))

    def _step(self, gradients: list[np.ndarray], rate: float) -> None:
        self.updates += 1
        warm_up = min(1, self.updates / 200)
        for weights, gradient, (mean, square) in zip(
            self.parameters, gradients, self.moments, strict=True
        ):
            mean += 0.1 * (gradient - mean)
            square += 0.005 * (gradient * gradient - square)
            weights -= rate * warm_up * (mean / (np.sqrt(square) + 1e-6) + 0.01 * weights)


def save(changes: dict[str, list]) -> None:
    """Rewrite some parts of the weights file, a row on each line."""
    parts = (json.loads(WEIGHTS.read_text()) if WEIGHTS.exists() else {}) | changes
    lines = [
        f'"{name}": [\n' + ",\n".join(json.dumps(row, separators=(",", ":")) for row in rows) + "]"
        for name, rows in parts.items()
    ]
    WEIGHTS.write_text("{" + ",\n".join(lines) + "}\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=700)
    steps = parser.parse_args().steps
    random = np.random.default_rng(0)
    model = Model(random)
    solo_margins: list[int] = []
    for step in range(steps):
        left = 1 - step / steps
        self_play = SelfPlay(Network(**model.whole_numbers()), step, round(10 + 40 * left))
        for kind in GAMES * REPEATS:
            state = self_play.play(*kind)
            if kind == GAMES[0]:
                solo_margins.append(state.players[0].score - state.players[1].score)
        rows = np.frombuffer(self_play.rows, np.int64).reshape(-1, WIDTH)
        rounds = np.frombuffer(self_play.rounds, np.int64) - 1
        targets = (np.frombuffer(self_play.targets, np.int64) / POINT).astype(np.float32)
        used = random.permutation(len(rows))[: int(SHARE_USED * len(rows)) // BATCH * BATCH]
        rate = 0.0001 + 0.003 * left**1.5
        errors = [
            model.learn(rows[b], rounds[b], targets[b], rate) for b in used.reshape(-1, BATCH)
        ]
        if step % 20 == 19:
            print(
                f"step {step + 1}: error {np.mean(errors):.2f}; against Standard, margin "
                f"{np.mean(solo_margins):.1f} and {np.mean(np.array(solo_margins) > 0):.0%} won; "
                f"{time.process_time():.0f} s",
                flush=True,
            )
            solo_margins.clear()
    save(model.whole_numbers())


if __name__ == "__main__":
    main()
