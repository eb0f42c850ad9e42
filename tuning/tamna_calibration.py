"""Compare the chances of winning with what happened: python tuning/tamna_calibration.py [BOT ...]

It fails if any tenth of predicted chance with enough positions is more than 5 points off.
With --fit, it fits the forecast's weights instead, to other games, for the kinds of seat in them.
Needs numpy.
"""

import argparse
import json
import random
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np
from tamna_tables import HELD_OUT, Table

import emptychair
from emptychair.core.advice import final_chances
from emptychair.tamna.bots.expert.forecast import forecast, on_the_curve, standings

WEIGHTS = Path(__file__).parent.parent / "src/emptychair/tamna/bots/expert/forecast.json"
# How often each level is seated. The searching bots are rare because they are slow.
MIX = {"random": 2, "easy": 10, "mid": 16, "hard": 16, "veteran": 1, "expert": 1}
EFFORT = 0.001  # Expert plays with next to no rollouts here, which is many times quicker
JUDGED = 6  # positions in a game of the usual length
ENOUGH = 300  # positions in a tenth
TOLERANCE = 0.05
MOST_SEATS = 4
SLOW = ("veteran", "expert")  # the mix has too few games to fit a table of only one of these
RIDGE = 5.0  # holds the rarer kinds of seat near the evaluator's own opinion


def some_table(picks: random.Random) -> list[str]:
    """Return the levels of 2 to 4 seats, which are all the same at about half of the tables."""
    levels = picks.choices(list(MIX), list(MIX.values()), k=picks.choice((2, 2, 3, 4, 4, 4)))
    alike = picks.randrange(2) and levels[0] not in SLOW
    return levels[:1] * len(levels) if alike else levels


def judge_game(
    judge: Callable[[emptychair.Game, int], list], levels: list[str] | None, seed: int
) -> tuple[list[list], list[float]]:
    """Play a game. Return what `judge` makes of some random moments, and the shares of the win."""
    picks = random.Random(seed)
    levels = levels or some_table(picks)
    table = Table(levels, seed, EFFORT, target=picks.choice((8, 8, 10, 10, 12)))
    judged = []
    for _ in table.moves():
        # Thinning out keeps the few very long games from outweighing the rest.
        if picks.randrange(300 // JUDGED * (1 + len(judged) // JUDGED)) == 0:
            judged.append(judge(table.game, seed))
    return judged, final_chances(table.game.result, len(levels))


def judge_games(judge: Callable, given: argparse.Namespace, seeds: range) -> list[tuple]:
    """Return each judged moment, with the shares of its game's win."""
    with ProcessPoolExecutor(given.workers) as pool:
        games = pool.map(partial(judge_game, judge, given.bots), seeds, chunksize=10)
        return [(moment, shares) for moments, shares in games for moment in moments]


def measure(given: argparse.Namespace) -> bool:
    """Print the real rate in each tenth of predicted chance, and tell whether all are close."""
    moments = judge_games(forecast, given, range(given.seed, given.seed + given.games))
    predicted, real = map(np.concatenate, zip(*moments, strict=True))
    tenths = np.minimum(predicted * 10, 9).astype(int)
    worst = 0.0
    print("tenth     positions  predicted   real")
    for tenth in np.unique(tenths):
        inside = tenths == tenth
        said, was = predicted[inside].mean(), real[inside].mean()
        enough = inside.sum() >= ENOUGH
        worst = max(worst, abs(said - was) * enough)
        print(
            f"{10 * tenth:2}-{10 * tenth + 10:<3}%  {inside.sum():10} {said:10.1%} {was:6.1%}"
            + ("" if enough else "  too few")
        )
    print(f"The widest gap in {given.games} games is {100 * worst:.1f} points.")
    return 0 < worst <= TOLERANCE


def likeliest(moments: list[tuple]) -> dict[str, list[float]]:
    """Fit each kind of seat's weights by maximum likelihood, with Newton's method."""
    kinds = sorted({kind for seats, _ in moments for kind, _ in seats})
    terms = len(moments[0][0][0][1])
    inputs = np.zeros((len(moments), MOST_SEATS, len(kinds), terms), np.float32)
    won = np.zeros((len(moments), MOST_SEATS))
    for number, (seats, shares) in enumerate(moments):
        won[number, : len(shares)] = shares
        for seat, (kind, values) in enumerate(seats):
            inputs[number, seat, kinds.index(kind)] = values
    x = inputs.reshape(len(moments), MOST_SEATS, -1)
    prior = np.tile(np.eye(terms)[0], len(kinds))  # the first term's own opinion
    weights = 0.3 * prior
    for _ in range(10):
        odds = np.exp(x @ weights.astype(np.float32)) * x.any(2)
        chances = odds / odds.sum(1, keepdims=True)
        spread = (x - (chances[..., None] * x).sum(1, keepdims=True)).reshape(-1, len(weights))
        curvature = (spread.T * chances.ravel()) @ spread + RIDGE * np.eye(len(weights))
        slope = (won - chances).ravel().astype(np.float32) @ spread - RIDGE * (weights - prior)
        weights += np.linalg.solve(curvature, slope)
    return dict(zip(kinds, weights.reshape(len(kinds), -1).round(3).tolist(), strict=True))


def fit(given: argparse.Namespace) -> None:
    moments = judge_games(standings, given, range(given.games))
    if not given.bots:
        by_chance = tuple(f"{level} alike" for level in SLOW)
        moments = [moment for moment in moments if not moment[0][0][0].startswith(by_chance)]
    weights = likeliest(moments)
    curve = likeliest([(on_the_curve(weights, seats), shares) for seats, shares in moments])
    old = json.loads(WEIGHTS.read_bytes())
    text = json.dumps({"standings": old["standings"] | weights, "curve": old["curve"] | curve})
    given.out.write_text(text.replace("], ", "],\n ").replace("}, ", "},\n") + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bots", nargs="*", help="one for each seat; by default, mixed tables")
    parser.add_argument("--games", type=int, help="4000, or 20000 to fit")
    parser.add_argument("--seed", type=int, default=HELD_OUT, help="of the first game measured")
    parser.add_argument("--workers", type=int, help="by default, one for each core")
    parser.add_argument("--fit", action="store_true")
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    given = parser.parse_args()
    given.games = given.games or (20_000 if given.fit else 4000)
    if given.fit:
        fit(given)
    elif not measure(given):
        raise SystemExit("The chances are not calibrated, or there were too few positions to tell.")


if __name__ == "__main__":
    main()
