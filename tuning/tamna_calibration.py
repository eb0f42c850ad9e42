"""Compare the chances of winning with what happened: python tuning/tamna_calibration.py

It fails if any tenth of predicted chance with enough positions is more than 7 points off.
With --fit, it fits the forecast's weights instead, to other games. Needs numpy.
"""

import argparse
import random
from collections.abc import Iterator

import numpy as np
import tamna_weights
from tamna_strength import HELD_OUT

import emptychair
from emptychair.core.bot import as_decision
from emptychair.tamna.bots.expert.advisor import ExpertAdvisor
from emptychair.tamna.bots.expert.forecast import standings

MIX = {"random": 1, "easy": 3, "mid": 6, "hard": 12, "expert": 1}  # how often each is seated
EVERY = 20  # one position in this many is judged
ENOUGH = 300  # positions in a tenth
TOLERANCE = 0.07
MOST_SEATS = 4


def some_table(picks: random.Random) -> list[str]:
    """Return the levels of 2 to 4 seats, which are all the same at a third of the tables."""
    levels = picks.choices(list(MIX), list(MIX.values()), k=picks.choice((2, 3, 4, 4, 4, 4)))
    return levels if picks.randrange(3) else levels[:1] * len(levels)


def positions(seed: int, levels: list[str] | None) -> Iterator[emptychair.Game]:
    """Play a game, yielding it at some random moments and last when it is over."""
    picks = random.Random(seed)
    levels = levels or some_table(picks)
    target = picks.choice((8, 8, 10, 10, 12))
    game = emptychair.new_game("tamna", seed=seed, bots=levels, target=target)
    bots = [emptychair.new_bot("tamna", name, seed=4 * seed + n) for n, name in enumerate(levels)]
    judged = 0
    while game.result is None:
        # Thinning out keeps the few very long games from outweighing the rest.
        if picks.randrange(EVERY * (1 + judged // 20)) == 0:
            judged += 1
            yield game
        seat = game.to_move[0]
        game.play(seat, as_decision(bots[seat].decide(game.view(seat))).move)
    yield game


def measure(seeds: range, levels: list[str] | None) -> bool:
    """Print the real rate in each tenth of predicted chance, and tell whether all are close."""
    advisor = ExpertAdvisor()
    predictions, outcomes = [], []
    for seed in seeds:
        *chances, shares = [advisor.win_chances(game, seed) for game in positions(seed, levels)]
        predictions += [chance for row in chances for chance in row]
        outcomes += shares * len(chances)
    predicted, real = np.array(predictions), np.array(outcomes)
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
    print(f"The widest gap in {len(seeds)} games is {100 * worst:.1f} points.")
    return 0 < worst <= TOLERANCE


def fit(seeds: range) -> None:
    """Fit each level's weights by maximum likelihood, with Newton's method."""
    inputs, outcomes = [], []
    for seed in seeds:
        *rows, game = [game if game.result else terms(game, seed) for game in positions(seed, None)]
        shares = ExpertAdvisor().win_chances(game, seed)
        inputs += rows
        outcomes += [np.pad(shares, (0, MOST_SEATS - len(shares)))] * len(rows)
    x, won = np.array(inputs), np.array(outcomes)
    weights = np.zeros(x.shape[2])
    for _ in range(20):
        odds = np.exp(x @ weights) * x.any(2)
        chances = odds / odds.sum(1, keepdims=True)
        spread = x - np.einsum("ps,psw->pw", chances, x)[:, None]
        curvature = np.einsum("ps,psv,psw->vw", chances, spread, spread)
        slope = np.einsum("ps,psw->w", won - chances, x)
        # Adding the same to every level's constant changes nothing, so the curvature is singular.
        weights += np.linalg.lstsq(curvature, slope, rcond=1e-10)[0]
    fitted = dict(zip(MIX, weights.reshape(len(MIX), -1).round(3).tolist(), strict=True))
    print(fitted)
    tamna_weights.write("forecast", fitted)


def terms(game: emptychair.Game, seed: int) -> np.ndarray:
    """Return for each seat what the forecast's weights multiply, with zeros for absent seats."""
    rows = np.zeros((MOST_SEATS, len(MIX), 3))
    for seat, (score, needed, level) in enumerate(standings(game, seed)):
        rows[seat, list(MIX).index(level)] = score, needed, 1
    return rows.reshape(MOST_SEATS, -1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bots", nargs="*", help="one for each seat; by default, mixed tables")
    parser.add_argument("--games", type=int, help="500, or 3000 to fit")
    parser.add_argument("--seed", type=int, default=HELD_OUT, help="of the first game measured")
    parser.add_argument("--fit", action="store_true")
    given = parser.parse_args()
    if given.fit:
        fit(range(given.games or 3000))
    elif not measure(range(given.seed, given.seed + (given.games or 500)), given.bots or None):
        raise SystemExit("The chances are not calibrated, or there were too few positions to tell.")


if __name__ == "__main__":
    main()
