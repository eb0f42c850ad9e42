"""Train Expert's network by rounds of self-play: python tuning/tamna_network.py [--rounds N]

It starts from random weights. In each round the newest network plays the champion, and replaces it
only by beating it. The games of the last few rounds then train the next, on TD(lambda) targets with
the luck taken out. Needs the `tuning` dependency group, and uses a GPU if there is one.
"""

import argparse
import math
import multiprocessing
import os
import time
from concurrent.futures import Future, ProcessPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING

from tamna_selfplay import Positions, play

if TYPE_CHECKING:
    from tamna_learner import Learner

NETWORK = Path(__file__).parent.parent / "src/emptychair/tamna/bots/expert/network.bin"
GAMES_A_JOB = 50
EXPLORE = 6  # decisions in 100
FIRST_GAMES = 200  # rounds grow from this size, as a weak network learns from few games
GROWTH = 1.07


def train(learner: "Learner", pool: ProcessPoolExecutor, given: argparse.Namespace) -> None:
    """Each round's games are played while the last round's are learned from."""

    def start(number: int) -> list[Future[tuple[Positions, float]]]:
        games = min(FIRST_GAMES * GROWTH ** min(number, 99), given.games)
        explore = max(EXPLORE, 100 >> 2 * number)  # random weights would never build
        first = (given.seed * 1000 + number) * 10_000
        return [
            pool.submit(play, challenger, champion, first + job, GAMES_A_JOB, explore)
            for job in range(math.ceil(games / GAMES_A_JOB))
        ]

    began = time.monotonic()
    challenger = champion = learner.network()
    playing = [(challenger, start(learner.rounds))]
    for number in range(learner.rounds, given.rounds):
        progress = max(number / given.rounds, (time.monotonic() - began) / (60 * given.minutes))
        if progress >= 1:
            break
        if number + 1 < given.rounds:
            playing.append((challenger, start(number + 1)))
        tried, jobs = playing.pop(0)
        parts, leads = zip(*(job.result() for job in jobs), strict=True)
        games = len(jobs) * GAMES_A_JOB
        turns = sum(len(part.won) for part in parts) / games
        if sum(leads) > 0:
            champion = tried
            given.out.write_bytes(champion)
        loss = learner.learn(parts, progress)
        challenger = learner.network()
        print(
            f"round {number}: {games} games of {turns:.0f} turns, "
            f"challenger {0.5 + sum(leads) / games:.1%}, "
            f"error {loss:.4f}, {time.monotonic() - began:.0f} s",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=100)
    parser.add_argument("--games", type=int, default=3200, help="in a round")
    parser.add_argument("--minutes", type=float, default=math.inf, help="or stop after this long")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--workers", type=int, default=os.cpu_count())
    parser.add_argument("--checkpoint", type=Path, help="saved every round, and resumed from")
    parser.add_argument("--bfloat16", action="store_true", help="quicker, if the processor has it")
    parser.add_argument("--out", type=Path, default=NETWORK)
    given = parser.parse_args()
    from tamna_learner import Learner  # noqa: PLC0415 - the workers need no PyTorch

    with ProcessPoolExecutor(given.workers, multiprocessing.get_context("spawn")) as pool:
        train(Learner(given.seed, given.checkpoint, given.bfloat16), pool, given)
        pool.shutdown(cancel_futures=True)


if __name__ == "__main__":
    main()
