"""Measures a Vale bot's wins and thinking time, and how well the win chances are calibrated.

    python -m tuning.vale_strength standard hardest=100 greedy,greedy=50 [--calibration]

Each argument is a match: a solo preset or the opponents with commas between, and its number of
games if not 400. The measured seat rotates. A real decision has more than one legal move, and its
time is processor time.
"""

import argparse
import time
from collections.abc import Iterator
from statistics import fmean

import emptychair
from emptychair.arena.statistics import Statistics
from emptychair.core.advice import final_chances
from emptychair.vale.bots.advisor import TamerAdvisor
from emptychair.vale.engine.state import AUTOMA_SEAT
from emptychair.vale.spec import SPEC

HELD_OUT = 7_000_000  # no seed from here on was used to choose anything
PRESETS = SPEC.presets
EVERY = 20  # moves, between the positions whose win chances are checked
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


def measure(match: str, bot: str, seeds: range, calibrating: bool) -> list[tuple[float, float]]:
    """Print a match's results, and return each predicted chance with the real share of the win."""
    others = ["automa"] if match in PRESETS else match.split(",")
    statistics = Statistics()  # entrant 0 is the measured bot, and 1 is all its opponents
    margins, times, outcomes = [], [], []
    for seed in seeds:
        game = emptychair.new_game("vale", len(others) + 1, seed, **PRESETS.get(match, {}))
        mine = 0 if match in PRESETS else seed % game.seats
        predicted = []
        names = [*others[:mine], bot, *others[mine:]]
        for made, (seat, seconds) in enumerate(turns(game, names, seed), seed):
            if seat == mine and seconds:
                times.append(seconds)
            if calibrating and made % EVERY == 0:
                predicted += enumerate(TamerAdvisor().win_chances(game, seed))
        shares = final_chances(game.result, game.seats)
        outcomes += [(chance, shares[seat]) for seat, chance in predicted]
        scores = list(game.result.scores)
        statistics.count_result([int(seat != mine) for seat in range(game.seats)], game.result)
        margins.append(scores.pop(mine) - max(scores))
    standing = statistics.standing(entrant=0)
    low, high = standing.interval
    print(
        f"{bot} against {match}: {standing.win_rate:.1%} ({low:.1%} to {high:.1%})"
        f" of {standing.games} games, margin {fmean(margins):+.1f}; a real decision takes"
        f" {1000 * fmean(times):.2f} ms, and at most {1000 * max(times):.0f} ms",
        flush=True,
    )
    return outcomes


def print_calibration(outcomes: list[tuple[float, float]]) -> None:
    worst = 0.0
    for tenth in range(10):
        if rows := [row for row in outcomes if min(9, int(10 * row[0])) == tenth]:
            predicted, real = (fmean(column) for column in zip(*rows, strict=True))
            print(f"predicted {predicted:5.1%}, won {real:5.1%}, in {len(rows)} positions")
            if len(rows) >= ENOUGH:
                worst = max(worst, abs(predicted - real))
    print(f"The widest gap in a tenth with {ENOUGH} positions is {100 * worst:.1f} points.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("matches", nargs="+")
    parser.add_argument("--bot", default="tamer")
    parser.add_argument("--seed", type=int, default=HELD_OUT, help="of the first game")
    parser.add_argument("--calibration", action="store_true", help="over all the matches")
    given = parser.parse_args()
    outcomes = []
    first = given.seed
    for argument in given.matches:
        match, _, games = argument.partition("=")
        seeds = range(first, first + int(games or 400))
        outcomes += measure(match, given.bot, seeds, given.calibration)
        first = seeds.stop
    if given.calibration:
        print_calibration(outcomes)


if __name__ == "__main__":
    main()
