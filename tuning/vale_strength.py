"""Measures a Vale bot's wins and thinking time, and how well the win chances are calibrated.

    python -m tuning.vale_strength standard hardest=100 greedy,greedy=50 [--calibration]

Each argument is a match: a solo preset or the opponents with commas between, and its number of
games if not 400. The measured seat rotates. A real decision has more than one legal move, and its
time is processor time.
"""

import argparse
import math
import multiprocessing
import time
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import fmean

import emptychair
from emptychair.arena.statistics import Statistics
from emptychair.core.advice import final_chances
from emptychair.core.history import Result
from emptychair.vale.bots.advisor import TamerAdvisor
from emptychair.vale.engine.state import AUTOMA_SEAT
from emptychair.vale.spec import SPEC

HELD_OUT = 9_000_000  # no seed from here on was used to choose anything
PRESETS = SPEC.presets
ENOUGH = 200  # positions, for a tenth to count


def turns(game: emptychair.Game, names: list[str], seed: int) -> Iterator[tuple[int, float]]:
    """Play to the end. Before each move, yield its seat and the seconds of a real decision."""
    bots = [emptychair.new_bot("vale", name, 4 * seed + n) for n, name in enumerate(names)]
    if game.options["solo"]:
        bots[AUTOMA_SEAT] = emptychair.new_bot("vale", "automa")
    while game.result is None:
        [seat] = game.to_move
        start = time.process_time()
        move = bots[seat].decide(game.view(seat)).move
        yield seat, time.process_time() - start if len(game.legal_moves(seat)) > 1 else 0.0
        game.play(seat, move)


@dataclass
class Played:
    mine: int  # the measured seat
    result: Result
    rounds: int
    seconds: list[float]  # of each real decision
    outcomes: list[tuple[float, float]]  # each predicted chance, with the real share of the win


def play(match: str, bot: str, seed: int, every: int) -> Played:
    others = ["automa"] if match in PRESETS else match.split(",")
    game = emptychair.new_game("vale", len(others) + 1, seed, **PRESETS.get(match, {}))
    mine = 0 if match in PRESETS else seed % game.seats
    times, predicted = [], []
    names = [*others[:mine], bot, *others[mine:]]
    for made, (seat, seconds) in enumerate(turns(game, names, seed), seed):
        if seat == mine and seconds:
            times.append(seconds)
        if every and made % every == 0:
            predicted += enumerate(TamerAdvisor().win_chances(game, seed))
    shares = final_chances(game.result, game.seats)
    outcomes = [(chance, shares[seat]) for seat, chance in predicted]
    return Played(mine, game.result, game.state.round, times, outcomes)


def print_strength(match: str, bot: str, games: list[Played]) -> None:
    statistics = Statistics()  # entrant 0 is the measured bot, and 1 is all its opponents
    margins = []
    for game in games:
        scores = list(game.result.scores)
        statistics.count_result(
            [int(seat != game.mine) for seat in range(len(scores))], game.result
        )
        margins.append(scores.pop(game.mine) - max(scores))
    standing = statistics.standing(entrant=0)
    low, high = standing.interval
    times = [seconds for game in games for seconds in game.seconds]
    print(
        f"{bot} against {match}: {standing.win_rate:.1%} ({low:.1%} to {high:.1%})"
        f" of {standing.games} games, margin {fmean(margins):+.1f} after"
        f" {fmean(game.rounds for game in games):.1f} rounds; a real decision takes"
        f" {1000 * fmean(times):.2f} ms, and at most {1000 * max(times):.0f} ms",
        flush=True,
    )


def print_calibration(kind: str, games: list[Played]) -> None:
    """Print each tenth. A game's positions share one result, so the error is taken over games."""
    print(f"Win chances at {kind} tables, over {len(games)} games:")
    worst = 0.0
    for tenth in range(10):
        by_game = [[row for row in g.outcomes if min(9, int(10 * row[0])) == tenth] for g in games]
        if rows := [row for found in by_game for row in found]:
            predicted, real = (fmean(column) for column in zip(*rows, strict=True))
            misses = [
                sum(won - said - real + predicted for said, won in found) for found in by_game
            ]
            print(
                f"predicted {predicted:5.1%}, won {real:5.1%}, in {len(rows)} positions;"
                f" standard error {100 * math.hypot(*misses) / len(rows):.1f}"
            )
            if len(rows) >= ENOUGH:
                worst = max(worst, abs(predicted - real))
    print(f"The widest gap in a tenth with {ENOUGH} positions is {100 * worst:.1f} points.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("matches", nargs="+")
    parser.add_argument("--bot", default="tamer")
    parser.add_argument("--seed", type=int, default=HELD_OUT, help="of the first game")
    parser.add_argument("--calibration", action="store_true", help="for each kind of table")
    parser.add_argument("--every", type=int, default=20, help="moves between checked positions")
    given = parser.parse_args()
    by_kind = defaultdict(list)
    first = given.seed
    with multiprocessing.Pool() as pool:
        for argument in given.matches:
            match, _, count = argument.partition("=")
            seeds = range(first, first + int(count or 400))
            tasks = [(match, given.bot, seed, given.every * given.calibration) for seed in seeds]
            games = pool.starmap(play, tasks, 1)
            print_strength(match, given.bot, games)
            by_kind["solo" if match in PRESETS else f"{given.bot},{match}"] += games
            first = seeds.stop
    if given.calibration:
        for kind, games in by_kind.items():
            print_calibration(kind, games)


if __name__ == "__main__":
    main()
