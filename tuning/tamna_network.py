"""Train the evaluator on rollout games: python tuning/tamna_network.py [--games N]

A softmax over the seats' scores learns TD(lambda) targets, with Adam. Every game is played once,
learned from and thrown away, so there is nothing to overfit. Needs numpy.
"""

import argparse
import random

import numpy as np
import tamna_weights

from emptychair.core.chance import Chance, seeded
from emptychair.tamna.bots.expert.evaluator import LANE_ZERO, UNIT
from emptychair.tamna.bots.expert.features import FEATURES
from emptychair.tamna.bots.expert.rollout_policy import RolloutPolicy
from emptychair.tamna.bots.expert.selfplay import observe_game
from emptychair.tamna.bots.expert.weights import PolicyWeights

HIDDEN = 30
RANDOM_EVERY = 40  # one move in this many is random
EVERY = 3  # one turn in this many is learned from
LAMBDA = 0.65
GAMES_A_BATCH = 48
STEPS_A_BATCH = 4
STREAM = 102


def play_batch(
    policy: RolloutPolicy, picks: random.Random, chance: Chance, games: int
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return features by position and seat, the games' lengths in positions, and their winners."""
    seats = picks.choice((2, 3, 4, 4, 4, 4))
    seen, lengths, winners = [], [], []
    while len(winners) < games:
        rules = tamna_weights.rules(
            target=picks.choice((8, 8, 8, 10, 10, 10, 10, 10, 12, 15)),
            dokkaebi=picks.random() > 0.1,
            unlimited_pieces=picks.random() < 0.1,
        )
        winner, features = observe_game(policy, rules, seats, chance, RANDOM_EVERY, EVERY)
        if winner >= 0 and len(features):
            seen.append(np.frombuffer(features, np.int64).reshape(-1, seats, FEATURES))
            lengths.append(len(seen[-1]))
            winners.append(winner)
    return np.concatenate(seen, dtype=np.float32), np.array(lengths), np.array(winners)


class Learner:
    def __init__(self, sample: np.ndarray, seed: int) -> None:
        generator = np.random.default_rng(seed)
        self.mean, self.spread = sample.mean(0), np.maximum(sample.std(0), 0.3)
        self.parameters = [
            generator.normal(0, 0.08, (FEATURES, HIDDEN)).astype(np.float32),
            np.full(HIDDEN, 0.2, np.float32),
            generator.normal(0, 0.1, HIDDEN).astype(np.float32),
        ]
        self.momenta = [np.zeros_like(part) for part in self.parameters]
        self.energies = [np.full_like(part, 1e-4) for part in self.parameters]

    def predict(self, inputs: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return the chances by position and seat, and the hidden units behind them."""
        weights, biases, outputs = self.parameters
        hidden = np.maximum(inputs.reshape(-1, FEATURES) @ weights + biases, 0)
        odds = np.exp((hidden @ outputs).reshape(len(inputs), -1))
        return odds / odds.sum(1, keepdims=True), hidden

    def learn(self, inputs: np.ndarray, targets: np.ndarray, rate: float) -> None:
        chances, hidden = self.predict(inputs)
        errors = (chances - targets).reshape(-1) / len(inputs)
        inner = errors[:, None] * self.parameters[2] * (hidden > 0)
        slopes = [inputs.reshape(-1, FEATURES).T @ inner, inner.sum(0), errors @ hidden]
        for part, momentum, energy, slope in zip(
            self.parameters, self.momenta, self.energies, slopes, strict=True
        ):
            momentum += 0.1 * (slope - momentum)
            energy += 0.005 * (slope * slope - energy)
            part -= rate * (momentum / (np.sqrt(energy) + 1e-7) + 0.005 * part)

    def in_whole_numbers(self, largest: np.ndarray) -> dict[str, object]:
        weights, biases, outputs = self.parameters
        rows = np.round(UNIT * weights.T / self.spread)
        offsets = np.round(UNIT * biases - rows @ self.mean)
        if (np.abs(rows) @ largest + np.abs(offsets)).max() >= LANE_ZERO / 2:
            raise SystemExit("These weights could overflow a lane of the evaluator.")
        parts = {"hidden": rows, "biases": offsets, "outputs": np.round(UNIT * outputs)}
        return {name: part.astype(int).tolist() for name, part in parts.items()}


def td_targets(chances: np.ndarray, lengths: np.ndarray, winners: np.ndarray) -> np.ndarray:
    """Return what each position should have predicted, working back from every game's end."""
    targets = np.empty_like(chances)
    last = np.cumsum(lengths) - 1
    targets[last] = np.eye(chances.shape[1])[winners]
    for back in range(1, lengths.max()):
        at = last[lengths > back] - back
        targets[at] = LAMBDA * targets[at + 1] + (1 - LAMBDA) * chances[at + 1]
    return targets


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300_000)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    policy = RolloutPolicy(PolicyWeights(tamna_weights.read()["rollout_policy"]))
    picks, chance = random.Random(arguments.seed), seeded(arguments.seed, STREAM)
    sample = np.concatenate(
        [play_batch(policy, picks, chance, 20)[0].reshape(-1, FEATURES) for _ in range(40)]
    )
    learner = Learner(sample, arguments.seed)
    batches = arguments.games // GAMES_A_BATCH
    losses = []
    for batch in range(batches):
        features, lengths, winners = play_batch(policy, picks, chance, GAMES_A_BATCH)
        inputs = (features - learner.mean) / learner.spread
        chances, _ = learner.predict(inputs)
        targets = td_targets(chances, lengths, winners)
        for start in range(STEPS_A_BATCH):
            share = slice(start, None, STEPS_A_BATCH)
            learner.learn(inputs[share], targets[share], 0.004 * (1 - batch / batches))
        if chances.shape[1] == 4:
            losses.append(-np.log(chances[range(len(chances)), winners.repeat(lengths)]).mean())
        if (batch + 1) % max(batches // 10, 1) == 0 and losses:
            print(f"{(batch + 1) * GAMES_A_BATCH} games: log loss {np.mean(losses):.4f} at 4 seats")
            losses.clear()
    tamna_weights.write("network", learner.in_whole_numbers(sample.max(0)))


if __name__ == "__main__":
    main()
