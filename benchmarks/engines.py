"""Our engines and environments beside their peers: four random players, no offers, target 10.

Run `python -m benchmarks.engines` from the checkout. The workloads take turns, a sample each,
so that a change in the machine's speed falls on all of them alike.
"""

import argparse
import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from benchmarks import learning, library, peer_environment, peers
from benchmarks.report import figure, machine, table

OURS = library.WORKLOADS | learning.WORKLOADS
# Our workload, what it is set beside, and their unit.
ENGINES = (
    (library.PLAYOUT, "Catanatron: random games", "moves"),
    (library.PLAYOUT, "fastcatan: native batch", "moves"),
    (library.STEPS, "fastcatan: stepped from Python", "moves"),
    (library.STEPS_READ, "fastcatan: stepped from Python", "moves"),
    (library.CLONE, "Catanatron: `copy()`", "copies"),
    (library.HARD, "Catanatron: random games, with set-up", "games"),
    (library.VALE, "Catanatron: random games", "moves"),
)
ENVIRONMENTS = (
    (learning.CYCLE, library.STEPS, "steps"),
    (learning.SINGLE, "catanatron-gym: three random opponents", "steps"),
    (learning.MASKS, "fastcatan: native batch", "steps"),
    (learning.OBSERVED, "fastcatan: native batch", "steps"),
    (learning.COPIED, "fastcatan: native batch", "steps"),
    (learning.AGAINST_HARD, "catanatron-gym: three random opponents", "steps"),
)
OTHER = "other: "  # before the name of a workload that another version runs
FIRST_RELEASE = "eb35c09"


def measure(names: list[str], rounds: int, other: Path | None) -> dict[str, float]:
    """Return each workload's median rate, after a round of warming up."""
    with ExitStack() as stack:
        processes: dict[tuple[str, str], subprocess.Popen[str]] = {}

        def sample(name: str) -> float:
            runner = _runner(name, other)
            if runner not in processes:
                processes[runner] = stack.enter_context(_start(*runner))
            return _ask(processes[runner], name.removeprefix(OTHER))

        samples = [{name: sample(name) for name in names} for _ in range(rounds + 1)]
    return {name: median(sample[name] for sample in samples[1:]) for name in names}


def _runner(name: str, other: Path | None) -> tuple[str, str]:
    """Return a workload's Python and module. Each pair has a process, and so a heap, to itself."""
    if other is not None and name.startswith(OTHER):
        return str(other), "benchmarks.library"
    if name in peers.WORKLOADS:
        return str(peer_environment.PYTHON), "benchmarks.peers"
    return sys.executable, "benchmarks." + ("library" if name in library.WORKLOADS else "learning")


def _start(python: str, module: str) -> "subprocess.Popen[str]":
    own_path = {} if python == sys.executable else {"PYTHONPATH": ""}
    return subprocess.Popen(
        [python, "-m", module],
        cwd=peer_environment.ROOT,
        env=os.environ | own_path | {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def _ask(process: "subprocess.Popen[str]", name: str) -> float:
    assert process.stdin is not None
    assert process.stdout is not None
    print(name, file=process.stdin, flush=True)
    return float(process.stdout.readline() or sys.exit(f"The process failed on {name}."))


def _compared(rates: dict[str, float], ours: str, theirs: str, unit: str) -> list[str]:
    row = [ours, f"{figure(rates[ours])} {unit}", theirs]
    if theirs not in rates:
        return [*row, "skipped", ""]
    return [*row, f"{figure(rates[theirs])} {unit}", figure(rates[ours] / rates[theirs])]


def _observed(name: str) -> str:
    """Return how many numbers a workload observes at each step."""
    if name.startswith("catanatron-gym"):
        return f"{peers.CATANATRON_GYM_SIZE:,}"
    observes = name in learning.WORKLOADS and name != learning.MASKS
    return f"{learning.observation_size():,}" if observes else "none"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="*", help="run our workloads that hold one of these words")
    parser.add_argument("--alone", action="store_true", help="leave the peers out")
    parser.add_argument("--rounds", type=int, default=9, help="samples of each workload")
    parser.add_argument(
        "--against",
        metavar="VERSION",
        help="also run the engines' rows in another version: a Python that has it installed, "
        f"or a commit. The first release is {FIRST_RELEASE}",
    )
    asked = parser.parse_args()
    words = [word.lower() for word in asked.only] or [""]
    pairs = [row for row in ENGINES + ENVIRONMENTS if any(word in row[0].lower() for word in words)]
    if not pairs or asked.rounds < 1:
        parser.error(f"ask for at least one round of one of: {'; '.join(OURS)}")

    other = None if asked.against is None else peer_environment.python_with(asked.against)
    skipped = {} if asked.alone else peer_environment.prepare()
    names: list[str] = []
    for ours, theirs, _ in pairs:
        names.append(ours)
        if other is not None and ours in library.WORKLOADS:
            names.append(OTHER + ours)
        if not asked.alone and theirs.split(":")[0] not in skipped:
            names.append(theirs)
    rates = measure(list(dict.fromkeys(names)), asked.rounds, other)

    print(machine())
    if asked.alone:
        table(("Work", "A second"), ((name, figure(rates[name])) for name in OURS if name in rates))
    else:
        _print_comparisons(pairs, rates, skipped)
    if both := [name for name in OURS if OTHER + name in rates]:
        figures = ((name, rates[name], rates[OTHER + name]) for name in both)
        rows = ((name, figure(new), figure(old), figure(new / old)) for name, new, old in figures)
        table(("Work", "This checkout", "The other", "Ratio"), rows)


def _print_comparisons(
    pairs: list[tuple[str, str, str]], rates: dict[str, float], skipped: dict[str, str]
) -> None:
    versions = ", ".join(f"{peer} {v}" for peer, v in peer_environment.VERSIONS.items())
    print(f"{versions} on Python {peer_environment.python_version()}.")
    for peer, cause in skipped.items():
        print(f"SKIPPED {peer}: {cause}.")
    header = ("Ours", "A second", "Peer", "A second", "Ratio")
    if rows := [_compared(rates, *pair) for pair in pairs if pair in ENGINES]:
        table(header, rows)
    if rows := [_compared(rates, *pair) for pair in pairs if pair in ENVIRONMENTS]:
        sized = ([*row, _observed(row[0]), _observed(row[2])] for row in rows)
        table((*header, "Our observation", "The peer's"), sized)


if __name__ == "__main__":
    main()
