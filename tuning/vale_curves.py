"""Fits the curves that turn the margins of Tamer's network into chances of winning Vale.

    python -m tuning.vale_curves

It needs NumPy and the compiled build, and rewrites the curves in the source tree.
"""

import argparse
import json
import multiprocessing
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

import numpy as np

import emptychair
from emptychair.core.chance import seeded
from emptychair.vale.bots.chances import CERTAIN, TERMS, UNIT, chance_of, terms
from emptychair.vale.bots.network import Evaluator, network_of
from emptychair.vale.bots.planner import worth_trying
from emptychair.vale.bots.selfplay import QuickPlayer, opening
from emptychair.vale.engine import rounds
from emptychair.vale.engine.state import OVER, State
from tuning.vale_strength import PRESETS, turns

PATH = Path(__file__).parent.parent / "src/emptychair/vale/bots/curves.json"
SEEDS = 5_000_000
ALONE = 0.1  # the weight of each seat's own curve, beside the chances as they are shared out
# The harder presets more often, as Tamer seldom loses to the others.
SOLO = [PRESETS[name] for name in (*PRESETS, "harder", "hardest", "hardest")]
BY_ROUNDS_LEFT = np.array([0, 0, 0, 1, -1, 0])  # the terms 1 and done
ANY_CURVE = np.zeros(TERMS), np.eye(TERMS)

Example = tuple[list[list[int]], list[float]]


def positions(bot: str, seats: int, seed: int) -> Iterator[State]:
    """Play a game among `bot`s, or alone with the automa. Yield its one state as it changes."""
    options = SOLO[seed % len(SOLO)] if seats == 1 else {"solo": False, "change": True, "bonus": 0}
    if bot == "quick":
        state = opening(seeded(seed), max(2, seats), *options.values())
        player = QuickPlayer(network_of("tamer"), seeded(seed, 1))
        while state.phase != OVER:
            yield state
            rounds.apply(state, player.choose(state, worth_trying(state)))
    else:
        game = emptychair.new_game("vale", max(2, seats), seed, **options)
        state = game.state
        yield from (state for _ in turns(game, [bot] * game.seats, seed))
    yield state


def examples(bot: str, seats: int, seed: int) -> list[Example]:
    """Return the seats' terms at each round's start, with their shares of the win."""
    evaluator, seen = Evaluator(network_of("tamer")), {}
    for state in positions(bot, seats, seed):
        people = list(state.players)[:seats]
        if state.round > 1 and state.round not in seen:
            seen[state.round] = [terms(state, evaluator.value(state, one)) for one in people]
    shares = [chance_of(state, one, 0) / CERTAIN for one in people]
    return [(inputs, shares) for inputs in seen.values()]


def fit(rows: list[Example], start: np.ndarray, basis: np.ndarray) -> np.ndarray:
    """Return the likeliest curve of the form `start + basis @ free`, by Fisher scoring."""
    inputs = np.array([row[0] for row in rows]) / UNIT  # position, seat, term
    shares = np.array([row[1] for row in rows])
    curve, slopes = start, inputs @ basis
    for _ in range(30):
        alone = 1 / (1 + np.exp(-np.clip(inputs @ curve, -30, 30)))
        # The search reads one seat's curve alone, so that has to fit as well.
        parts = [(slopes, ALONE * (shares - alone), ALONE * alone * (1 - alone))]
        if shares.shape[1] > 1:  # the seats' chances, shared out as `chances` does
            shared = alone / alone.sum(1, keepdims=True)
            own = slopes * (1 - alone)[..., None]
            parts.append((own - (shared[..., None] * own).sum(1, keepdims=True), shares, shared))
        gradient = sum(np.einsum("psf,ps->f", slope, miss) for slope, miss, _ in parts)
        information = sum(np.einsum("psf,psg,ps->fg", slope, slope, w) for slope, _, w in parts)
        curve = curve + basis @ np.linalg.lstsq(information, gradient)[0] / 2
    return curve


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seats", type=int, nargs="+", default=[1, 2, 3, 4], help="1 is solo")
    parser.add_argument("--games", type=int, default=1000, help="of each quick kind")
    parser.add_argument("--solo", type=int, default=800, help="games of Tamer itself")
    given = parser.parse_args()
    curves = json.loads(PATH.read_bytes())
    with multiprocessing.Pool() as pool:

        def play(bot: str, seats: int, games: int) -> list[Example]:
            tasks = [(bot, seats, SEEDS + game) for game in range(games)]
            return list(chain(*pool.starmap(examples, tasks, 1 + games // 200)))

        for seats in given.seats:
            if seats == 1:  # quick games give the shape, and Tamer's own its steepness and its edge
                shape = fit(play("quick", 1, 4 * given.games), *ANY_CURVE)
                basis = np.stack([shape, BY_ROUNDS_LEFT], 1)
                curve = fit(play("tamer", 1, given.solo), shape, basis)
            else:  # among equals the search cancels out, so quick players stand in for Tamer
                rows = play("quick", seats, given.games) + play("greedy", seats, given.games)
                curve = fit(rows, *ANY_CURVE)
            curves[seats - 2] = [round(UNIT * weight) for weight in curve]  # solo is the last
            print(seats, curves[seats - 2], flush=True)
    PATH.write_text("[\n" + ",\n".join(map(json.dumps, curves)) + "\n]\n")


if __name__ == "__main__":
    main()
