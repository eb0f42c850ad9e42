"""Our engines beside Catanatron and fastcatan: four random players, no offers, target 10.

Run `python -m benchmarks.engines` from the checkout. The workloads take turns, a sample each,
so that a change in the machine's speed falls on all of them alike.
"""

import argparse
import os
import random
import subprocess
import sys
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from itertools import count
from statistics import median

import emptychair
from benchmarks import peer_environment, peers
from benchmarks.report import figure, machine, table
from benchmarks.timing import MIDGAME_MOVES, Workload, copies, rate
from emptychair import Game

GAMES_A_STEP = 20  # so that reading the clock costs nothing beside the work


def _tamna(seed: int) -> Game:
    return emptychair.new_game("tamna", seats=4, seed=seed, target=10, offers=False)


def _vale(seed: int) -> Game:
    return emptychair.new_game("vale", seats=4, seed=seed)


def playouts(start: Callable[[int], Game]) -> Workload:
    def play(games: list[Game]) -> int:
        return sum([game.playout() for game in games])

    for first in count(1, GAMES_A_STEP):
        yield partial(play, [start(first + n) for n in range(GAMES_A_STEP)])


def steps(read_history: bool) -> Workload:
    def play(game: Game, draw: Callable[[], float]) -> int:
        made = 0
        while game.result is None:
            seat = game.to_move[0]
            moves = game.legal_moves(seat)
            game.play(seat, moves[int(draw() * len(moves))])
            made += 1
        return len(game.view(None).history) if read_history else made

    for seed in count(1):
        yield partial(play, _tamna(seed), random.Random(seed).random)


def clones() -> Workload:
    game, generator = _tamna(1), random.Random(1)
    for _ in range(MIDGAME_MOVES):
        seat = game.to_move[0]
        game.play(seat, generator.choice(game.legal_moves(seat)))
    return copies(game.clone)


def hard_games() -> Workload:
    def play(first: int) -> int:
        for seed in range(first, first + GAMES_A_STEP):
            game = _tamna(seed)
            bots = [emptychair.new_bot("tamna", "hard", seed=4 * seed + n) for n in range(4)]
            while game.result is None:
                seat = game.to_move[0]
                game.play(seat, bots[seat].decide(game.view(seat)).move)
        return GAMES_A_STEP

    for first in count(1, GAMES_A_STEP):
        yield partial(play, first)


PLAYOUT = "TAMNA: `playout()`"
STEPS = "TAMNA: `legal_moves` and `play` from Python, history unread"
STEPS_READ = "TAMNA: `legal_moves` and `play` from Python, history read"
CLONE = "TAMNA: `clone()`"
HARD = "TAMNA: four Hard bots, with set-up"
VALE = "Vale: `playout()`"
OURS: dict[str, Callable[[], Workload]] = {
    PLAYOUT: partial(playouts, _tamna),
    STEPS: partial(steps, read_history=False),
    STEPS_READ: partial(steps, read_history=True),
    CLONE: clones,
    HARD: hard_games,
    VALE: partial(playouts, _vale),
}
# Our workload, the peer's, and their unit.
COMPARISONS = (
    (PLAYOUT, "Catanatron: random games", "moves"),
    (PLAYOUT, "fastcatan: native batch", "moves"),
    (STEPS, "fastcatan: stepped from Python", "moves"),
    (STEPS_READ, "fastcatan: stepped from Python", "moves"),
    (CLONE, "Catanatron: `copy()`", "copies"),
    (HARD, "Catanatron: random games, with set-up", "games"),
    (VALE, "Catanatron: random games", "moves"),
)


def measure(names: list[str], rounds: int) -> dict[str, float]:
    """Return each workload's median rate, after a round of warming up."""
    samplers = {name: partial(rate, OURS[name]()) for name in names if name in OURS}
    with ExitStack() as stack:
        if theirs := [name for name in names if name in peers.WORKLOADS]:
            process = subprocess.Popen(
                [peer_environment.PYTHON, "-m", "benchmarks.peers"],
                cwd=peer_environment.ROOT,
                env=os.environ | {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"},
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                text=True,
            )
            stack.enter_context(process)
            samplers |= {name: partial(_ask, process, name) for name in theirs}
        samples = [{name: samplers[name]() for name in names} for _ in range(rounds + 1)]
    return {name: median(sample[name] for sample in samples[1:]) for name in names}


def _ask(process: "subprocess.Popen[str]", name: str) -> float:
    assert process.stdin is not None
    assert process.stdout is not None
    print(name, file=process.stdin, flush=True)
    return float(process.stdout.readline() or sys.exit(f"The peers' process failed on {name}."))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="*", help="run our workloads that hold one of these words")
    parser.add_argument("--alone", action="store_true", help="leave the peers out")
    parser.add_argument("--rounds", type=int, default=9, help="samples of each workload")
    asked = parser.parse_args()
    words = [word.lower() for word in asked.only] or [""]
    pairs = [row for row in COMPARISONS if any(word in row[0].lower() for word in words)]
    if not pairs or asked.rounds < 1:
        parser.error(f"ask for at least one round of one of: {'; '.join(OURS)}")

    skipped = {} if asked.alone else peer_environment.prepare()
    names = dict.fromkeys(name for row in pairs for name in row[: 1 if asked.alone else 2])
    rates = measure([name for name in names if name.split(":")[0] not in skipped], asked.rounds)

    print(machine())
    if asked.alone:
        table(("Work", "A second"), ((name, figure(value)) for name, value in rates.items()))
        return
    versions = " and ".join(f"{peer} {v}" for peer, v in peer_environment.VERSIONS.items())
    print(f"{versions} on Python {peer_environment.python_version()}.")
    for peer, cause in skipped.items():
        print(f"SKIPPED {peer}: {cause}.")
    rows = []
    for ours, theirs, unit in pairs:
        compared = ["skipped", ""]
        if theirs in rates:
            compared = [f"{figure(rates[theirs])} {unit}", figure(rates[ours] / rates[theirs])]
        rows.append((ours, f"{figure(rates[ours])} {unit}", theirs, *compared))
    table(("Ours", "A second", "Peer", "A second", "Ratio"), rows)


if __name__ == "__main__":
    main()
