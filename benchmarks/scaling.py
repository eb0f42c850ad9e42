"""How the arena scales with its jobs and with its games, in wall-clock time and peak memory.

Run `python -m benchmarks.scaling` from the checkout, on an idle machine with two cores or more.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from dataclasses import dataclass
from statistics import median

from benchmarks.report import figure, machine, table
from emptychair import COMPILED
from emptychair.arena.pool import cores

MATCH = ("tamna", "hard", "hard", "hard", "hard", "--option=target=10", "--option=offers=false")
_RSS_PER_MB = 2**20 if sys.platform == "darwin" else 2**10


@dataclass(frozen=True)
class Run:
    seconds: float  # of the whole command, with its start
    megabytes: float  # the peak of its largest process
    wins: list[float]


def run(games: int, jobs: int) -> Run:
    flags = f"--games={games}", f"--jobs={jobs}", "--json"
    command = [sys.executable, "-m", "emptychair", "arena", *MATCH, *flags]
    started = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout is not None
        results = json.load(process.stdout)
        _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - started
    assert (status, results["games"], results["unfinished"]) == (0, games, 0)
    return Run(seconds, usage.ru_maxrss / _RSS_PER_MB, [bot["wins"] for bot in results["entrants"]])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    games = 5000 if COMPILED else 150  # a second or two
    parser.add_argument("--games", type=int, default=games, help="in the short run")
    parser.add_argument("--rounds", type=int, default=3, help="times that each run is made")
    asked = parser.parse_args()
    if asked.games < 100 or asked.rounds < 1:
        parser.error("ask for at least one round of 100 games")
    plans = [(1, 1), (asked.games, 1), (10 * asked.games, 1), (10 * asked.games, 2)]
    rounds = [[run(*plan) for plan in plans] for _ in range(asked.rounds)]
    assert all(one.wins == two.wins for *_, one, two in rounds), "the jobs changed the results"
    start, short, long, shared = runs = [
        Run(median(r.seconds for r in made), median(r.megabytes for r in made), made[0].wins)
        for made in zip(*rounds, strict=True)
    ]

    print(machine())
    table(
        ("Games", "Jobs", "Seconds", "Games a second", "Peak memory, MB"),
        (
            (f"{games:,}", str(jobs), *map(figure, (r.seconds, games / r.seconds, r.megabytes)))
            for (games, jobs), r in zip(plans, runs, strict=True)
        ),
    )
    speed = long.seconds / shared.seconds
    length = (long.seconds - start.seconds) / (short.seconds - start.seconds)
    memory = long.megabytes / short.megabytes
    ratios = (
        ("Speed, two jobs to one", speed),
        ("Time beyond start-up, ten times the games", length),
        ("Memory, ten times the games", memory),
    )
    table(("Comparison", "Ratio"), ((name, figure(ratio)) for name, ratio in ratios))
    if cores() < 2:
        print("\nThis process may use only one core, so a second job cannot help.")


if __name__ == "__main__":
    main()
