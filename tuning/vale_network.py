"""Trains a Vale bot's network by temporal-difference learning, in rounds of self-play.

    python -m tuning.vale_network [--rounds N] [--resume] [--seed N] [--device cuda]

Tamer's network starts from greedy's, or with `--resume` from its own. A round's network is written
to the source tree only if it beats the last one kept. `--bot greedy` starts from nothing, and
changes greedy's games. It needs PyTorch and the compiled build. Run `tuning.vale_curves` after it.
"""

import argparse
import multiprocessing
import time
from collections import deque
from functools import lru_cache
from pathlib import Path
from statistics import fmean

import numpy as np
import torch
from torch.nn.functional import embedding_bag, mse_loss

from emptychair.core.chance import seeded
from emptychair.vale.bots.features import FEATURES, IN_HAND, MARKED
from emptychair.vale.bots.network import (
    PLAIN_UNITS,
    POINT,
    SCALE,
    SHAPES,
    WIN,
    Network,
    final_value,
)
from emptychair.vale.bots.selfplay import WIDTH, SelfPlay, opening, quick_game
from emptychair.vale.engine.state import LAST_ROUND

FOLDER = Path(__file__).parent.parent / "src/emptychair/vale/bots"

# Seats, solo, change and bonus. A task plays this list several times over.
HARDEST, DUEL = (2, True, True, 20), (2, False, True, 0)
GAMES = [
    *[HARDEST] * 7,
    (2, True, True, 10),
    *[(2, True, True, 0)] * 2,
    (2, True, False, 0),
    *[DUEL] * 2,
    (3, False, True, 0),
    (4, False, True, 0),
]
TASKS = 15  # in a step
WINDOW = 12  # steps whose games are learned from
REUSE = 3  # how often an example is drawn, on average
LARGEST_BATCH = 4096
LEAST_UPDATES = 100  # in a step, so that a small one is not wasted
EXPLORING = 25  # moves in 1,000
AVERAGING = 0.01  # the weight of each update in the moving average that plays
OUTPUT_GAIN = 4.0  # points for an output of 1, to keep the weights near 1
STEP_SIZE = 0.25  # of an ordered feature's differences, against a card's weights
MATCH_SEEDS = 3_000_000

network = lru_cache(2)(Network)


def read(bot: str) -> torch.Tensor:
    weights = np.frombuffer((FOLDER / f"{bot}.bin").read_bytes(), "<i2")
    return torch.tensor(weights.reshape(-1, SHAPES[bot][1]) / SCALE, dtype=torch.float32)


def first_weights(bot: str) -> torch.Tensor:
    """Return random weights. Tamer's hold greedy's network, and at first give the same values."""
    rows, units, outputs = SHAPES[bot]
    weights = 0.05 * torch.randn(rows + outputs, units)
    weights[:rows] = sharing(bot)[:rows, :rows] @ weights[:rows]
    weights[rows:] = 0
    if bot == "tamer":
        greedy = read("greedy")
        weights[:rows, :PLAIN_UNITS] = 0
        weights[: len(greedy) - LAST_ROUND, :PLAIN_UNITS] = greedy[:-LAST_ROUND]
        weights[rows:, :PLAIN_UNITS] = greedy[-LAST_ROUND:].repeat(2, 1)
    return weights


def sharing(bot: str) -> torch.Tensor:
    """Return the matrix from parameters to weights, by which rare rows learn from their like."""
    rows, _, outputs = SHAPES[bot]
    matrix = torch.eye(rows + outputs, rows + outputs + 1)
    for feature in FEATURES:
        run = slice(feature.first, feature.first + feature.rows)
        if run.stop <= rows and feature.ordered:  # running sums
            matrix[run, run] = STEP_SIZE * torch.ones(feature.rows, feature.rows).tril()
        elif feature is MARKED:
            matrix[run, IN_HAND.first : IN_HAND.first + IN_HAND.rows] = 0.7 * matrix[run, run]
    for output in range(outputs):
        for other in range(outputs):
            distance = abs(output % LAST_ROUND - other % LAST_ROUND) + 2 * (
                output // LAST_ROUND != other // LAST_ROUND
            )
            matrix[rows + output, rows + other] = OUTPUT_GAIN * 0.2 * 0.5**distance
    matrix[rows:, -1] = OUTPUT_GAIN * 0.4
    return matrix


def sums(table: torch.Tensor, picked: torch.Tensor, counts: torch.Tensor) -> torch.Tensor:
    return embedding_bag(picked.long(), table.detach(), counts.cumsum(0) - counts, mode="sum")


class SumOfRows(torch.autograd.Function):
    """`embedding_bag` for rows padded with -1, with a gradient that is quicker on a processor."""

    @staticmethod
    def forward(context, weights: torch.Tensor, padded: torch.Tensor) -> torch.Tensor:
        used = padded >= 0
        counts = used.sum(1)
        context.rows, context.counts, context.size = padded[used], counts, len(weights)
        return sums(weights, context.rows, counts)

    @staticmethod
    def backward(context, gradient: torch.Tensor) -> tuple[torch.Tensor, None]:
        examples = torch.repeat_interleave(context.counts)[context.rows.argsort(stable=True)]
        uses = torch.bincount(context.rows, minlength=context.size)
        return sums(gradient.contiguous(), examples, uses), None


class Learner:
    """The network in floating point: its first weights, and a change that Adam learns."""

    def __init__(self, bot: str, start: torch.Tensor, device: str) -> None:
        self.rows = SHAPES[bot][0]
        self.start, self.sharing = start.to(device), sharing(bot).to(device)
        self.change = torch.zeros(len(start) + 1, start.shape[1], device=device, requires_grad=True)
        self.average = torch.zeros_like(self.change)
        self.adam = torch.optim.Adam([self.change], betas=(0.9, 0.995), eps=1e-7, fused=True)
        self.window: deque[list[torch.Tensor]] = deque(maxlen=WINDOW)
        self.updates = 0

    def data(self) -> bytes:
        weights = SCALE * (self.start + self.sharing @ self.average)
        return weights.round().cpu().numpy().astype("<i2").tobytes()

    def learn(self, played: list[tuple[np.ndarray, ...]], rate: float) -> float:
        """Add a step's games to the window, and learn from it. Return the error in points."""
        device = self.start.device
        parts = zip(*played, strict=True)
        self.window.append([torch.from_numpy(np.concatenate(part)).to(device) for part in parts])
        rows, outputs, targets = (torch.cat(part) for part in zip(*self.window, strict=True))
        drawn = REUSE * len(self.window[-1][0])
        size = min(LARGEST_BATCH, 1 + drawn // LEAST_UPDATES)
        errors = []
        for batch in torch.randint(len(rows), (drawn // size, size)).to(device):
            weights = self.start + self.sharing @ self.change
            active = SumOfRows.apply(weights, rows[batch]).relu()
            active = torch.cat([active[:, :PLAIN_UNITS], active[:, PLAIN_UNITS:].square()], 1)
            values = (active @ weights[self.rows :].T).gather(1, outputs[batch, None])[:, 0]
            loss = mse_loss(values, targets[batch])
            self.updates += 1
            self.adam.param_groups[0]["lr"] = rate * min(1, self.updates / 300)
            self.adam.zero_grad()
            loss.backward()
            self.adam.step()
            self.average.lerp_(self.change.detach(), AVERAGING)
            errors.append(loss.detach())
        return float(torch.stack(errors).mean().sqrt())


def self_play(bot: str, data: bytes, seed: int, repeats: int) -> tuple[np.ndarray, ...]:
    games = SelfPlay(network(bot, data), seed, EXPLORING)
    for kind in GAMES * repeats:
        games.play(*kind)
    return (
        np.frombuffer(games.rows, np.int16).reshape(-1, WIDTH),
        np.frombuffer(games.outputs, np.int64),
        (np.frombuffer(games.targets, np.int64) / POINT).astype(np.float32),
    )


def match(bot: str, new: bytes, old: bytes, seeds: range) -> list[tuple[float, ...]]:
    """Return for each seed both networks' results against Hardest, and the new one's in a duel."""

    def result(kind: tuple, seed: int, seated: list[bytes], seat: int) -> float:
        networks = [network(bot, data) for data in seated]
        end = quick_game(opening(seeded(seed), *kind), networks, seed)
        return final_value(end, end.players[seat]) / POINT

    return [
        (
            result(HARDEST, seed, [new, new], 0),
            result(HARDEST, seed, [old, old], 0),
            result(DUEL, seed, [old, new] if seed % 2 else [new, old], seed % 2),
        )
        for seed in seeds
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bot", choices=list(SHAPES), default="tamer")
    parser.add_argument("--rounds", type=int, default=20)
    parser.add_argument("--steps", type=int, default=12, help="in a round")
    parser.add_argument("--repeats", type=int, default=12, help="of the list of games, in a task")
    parser.add_argument("--match", type=int, default=60, help="seeds in each task of a match")
    parser.add_argument("--rate", type=float, default=0.002, help="of learning, at the start")
    parser.add_argument("--resume", action="store_true")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--device", default="cpu")
    given = parser.parse_args()
    bot, steps, began = given.bot, given.rounds * given.steps, time.monotonic()
    with multiprocessing.Pool(max(2, multiprocessing.cpu_count() - 1)) as pool:
        torch.manual_seed(given.seed)
        torch.set_num_threads(1)  # so that the sums do not depend on the number of cores
        learner = Learner(bot, read(bot) if given.resume else first_weights(bot), given.device)
        kept = learner.data()

        def start_playing(step: int):
            data, first = learner.data(), (given.seed * 10_000 + step) * TASKS
            tasks = [(bot, data, first + task, given.repeats) for task in range(TASKS)]
            return pool.starmap_async(self_play, tasks, 1)

        # The games are two steps ahead of the learner, so that neither waits for the other.
        playing = deque(start_playing(step) for step in range(min(2, steps)))
        for step in range(steps):
            played = playing.popleft().get()
            if step + 2 < steps:
                playing.append(start_playing(step + 2))
            error = learner.learn(played, given.rate * (1.03 - step / steps))
            if (step + 1) % given.steps:
                continue
            data, first = learner.data(), MATCH_SEEDS + step * TASKS * given.match
            seeds = range(first, first + TASKS * given.match)
            tasks = [(bot, data, kept, seeds[task::TASKS]) for task in range(TASKS)]
            new, old, duel = np.concatenate(pool.starmap(match, tasks, 1)).T
            better = fmean(new) - fmean(old) + fmean(duel) > 0
            print(
                f"round {(step + 1) // given.steps}: error {error:.2f}. Against Hardest it wins "
                f"{fmean(new > 0):.1%} by {fmean(new - WIN * np.sign(new)):+.1f}, and the last "
                f"kept {fmean(old > 0):.1%}. Against that one it wins {fmean(duel > 0):.1%}: "
                f"{'kept' if better else 'not kept'}, at {time.monotonic() - began:.0f} s",
                flush=True,
            )
            if better:
                kept = data
                (FOLDER / f"{bot}.bin").write_bytes(data)


if __name__ == "__main__":
    main()
