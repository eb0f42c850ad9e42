"""How often `emptychair compare` and a tournament's intervals are wrong, where the truth is known.

Games are simulated, and go through the commands' own seating, test and fit.

    python -m benchmarks.error_rates [--runs N] [compare] [ratings]
"""

import argparse
import math
import random
import statistics
from collections import Counter

from emptychair.arena.batch import GameRow
from emptychair.arena.comparison import PAIRS_PER_LOOK, SequentialTest
from emptychair.arena.match import read_tournament
from emptychair.arena.ratings import MEAN_RATING, Ratings
from emptychair.cli.compare import MARGIN, MOST_GAMES
from emptychair.core.history import Result

# The share of pairs whose two games end differently, and the true difference in points.
CHANGES = [
    (0.30, 0),
    (0.30, 0.5),
    (0.30, 2),
    (0.30, -2),
    (0.30, 5),
    (0.30, 10),
    (0.50, 0),
    (0.50, 2),
    (0.05, 0),
    (0.05, 2),
]
FIELDS = {
    "5 close": [-40, -20, 0, 20, 40],
    "5 far apart": [-600, -300, 0, 250, 650],
}


def compare_once(split, difference, margin, chance):
    """Return a comparison's verdict, its games, and whether its last interval holds the truth."""
    weights = [(split + difference) / 2, (split - difference) / 2, 1 - split]
    test, verdict, pairs = SequentialTest(margin), None, 0
    while verdict is None and 2 * pairs < MOST_GAMES:
        test.differences.update(chance.choices([1.0, -1.0, 0.0], weights, k=PAIRS_PER_LOOK))
        pairs += PAIRS_PER_LOOK
        verdict = test.verdict()
    low, high = test.interval()
    return verdict, 2 * pairs, low <= difference <= high


def is_wrong(verdict, difference, margin):
    claims = {"better": difference > 0, "worse": difference < 0, "same": abs(difference) < margin}
    return not claims.get(verdict, True)


def rate_once(truths, games, chance):
    """Return each bot's rating from games whose finishing orders follow the model exactly."""
    match = read_tournament("tamna", ["random"] * len(truths), {}, None)
    ratings = Ratings(len(truths))
    for number in range(games):
        seating = match.seating(number)
        times = [chance.expovariate(10 ** (truths[bot] / 400)) for bot in seating]
        scores = [sum(other > own for other in times) for own in times]
        result = Result("target", [times.index(min(times))], scores, 1)
        ratings.count(GameRow(number, seating, result))
    return ratings.fit()


def holds(rating, truth):
    return rating.interval[0] <= MEAN_RATING + truth <= rating.interval[1]


def print_comparisons(runs):
    print(
        "| Pairs that differ | True difference | Better | Worse | Same | Undecided | Wrong "
        "| Interval holds | Median games |\n|" + "--:|" * 9
    )
    chance, margin = random.Random(1), MARGIN / 100
    for split, points in CHANGES:
        done = [compare_once(split, points / 100, margin, chance) for _ in range(runs)]
        verdicts = Counter(verdict for verdict, _, _ in done)
        counts = [verdicts[name] for name in ("better", "worse", "same", None)]
        counts.append(sum(is_wrong(verdict, points / 100, margin) for verdict, _, _ in done))
        counts.append(sum(held for _, _, held in done))
        shares = " | ".join(f"{count / runs:.1%}" for count in counts)
        games = statistics.median_low(games for _, games, _ in done)
        print(f"| {split:.0%} | {points:g} | {shares} | {games:,} |", flush=True)


def print_ratings(runs):
    print("| Bots | Games | Interval holds | Half its width | Error |\n|---|" + "--:|" * 4)
    for name, truths in FIELDS.items():
        for games in (240, 2000):
            chance = random.Random(1)
            fits = [
                pair
                for _ in range(runs)
                for pair in zip(rate_once(truths, games, chance), truths, strict=True)
            ]
            held = statistics.fmean(holds(*pair) for pair in fits)
            reach = statistics.fmean(rating.interval[1] - rating.value for rating, _ in fits)
            squares = [(rating.value - MEAN_RATING - truth) ** 2 for rating, truth in fits]
            error = math.sqrt(statistics.fmean(squares))
            print(f"| {name} | {games:,} | {held:.0%} | {reach:.0f} | {error:.0f} |", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("tables", nargs="*", default=["compare", "ratings"])
    parser.add_argument("--runs", type=int, help="for each row; by default 400 and 20")
    arguments = parser.parse_args()
    if "compare" in arguments.tables:
        print_comparisons(arguments.runs or 400)
    if "ratings" in arguments.tables:
        print_ratings(arguments.runs or 20)
