"""Fits the curves that turn the network's margins into chances of winning Vale.

    python -m tuning.vale_curves

It needs NumPy and the compiled build, and rewrites the curves in the source tree.
"""

import argparse

import numpy as np

import emptychair
from emptychair.core.advice import final_chances
from emptychair.vale.bots.chances import terms
from emptychair.vale.bots.network import tuned_network
from tuning.vale_network import save
from tuning.vale_strength import PRESETS, turns


def examples(game: emptychair.Game, bot: str, seed: int) -> list[tuple[list[float], float]]:
    """Play a game. Return each seat's terms at each round's start, with its share of the win."""
    seen = []
    round_number = 1
    for _ in turns(game, [bot] * game.seats, seed):
        state = game.state
        if state.round > round_number:
            round_number = state.round
            for player in state.players:
                if not player.automa:
                    seen.append((terms(state, tuned_network().value(state, player)), player.seat))
    shares = final_chances(game.result, game.seats)
    return [(inputs, shares[seat]) for inputs, seat in seen]


def fit(rows: list[tuple[list[float], float]]) -> list[float]:
    """Return a logistic regression's weights, by Newton's method."""
    inputs, won = np.array([row[0] for row in rows]), np.array([row[1] for row in rows])
    curve = np.zeros(inputs.shape[1])
    for _ in range(25):
        chance = (1 + np.tanh(inputs @ curve / 2)) / 2
        curvature = inputs.T @ (inputs * (chance * (1 - chance))[:, None])
        curve += np.linalg.solve(curvature, inputs.T @ (won - chance))
    return curve.round(4).tolist()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300, help="solo; four times as many of others")
    games = parser.parse_args().games
    curves = []
    # Among equals the bot's strength cancels out, so the quick one will do.
    for seats in (2, 3, 4):
        played = (
            examples(emptychair.new_game("vale", seats, seed), "greedy", seed)
            for seed in range(4 * games)
        )
        curves.append(fit([row for rows in played for row in rows]))
    # The harder presets twice over, as Tamer seldom loses to the others.
    presets = [*PRESETS.values(), PRESETS["harder"], PRESETS["hardest"]]
    played = (
        examples(
            emptychair.new_game("vale", 2, seed, **presets[seed % len(presets)]), "tamer", seed
        )
        for seed in range(games)
    )
    curves.append(fit([row for rows in played for row in rows]))
    print(*curves, sep="\n")
    save({"curves": curves})


if __name__ == "__main__":
    main()
