"""Fits the curves that turn the margins of Tamer's network into chances of winning Vale.

    python -m tuning.vale_curves

It needs PyTorch and the compiled build, and rewrites the curves in the source tree.
"""

import argparse
import json
import multiprocessing
from collections.abc import Callable, Iterator
from itertools import chain

import torch

import emptychair
from emptychair.core.chance import seeded
from emptychair.vale.bots.chances import CERTAIN, TERMS, UNIT, chance_of, terms
from emptychair.vale.bots.network import Evaluator, network_of
from emptychair.vale.bots.planner import worth_trying
from emptychair.vale.bots.selfplay import QuickPlayer, opening
from emptychair.vale.engine import rounds
from emptychair.vale.engine.state import OVER, State
from tuning.vale_network import FOLDER
from tuning.vale_strength import PRESETS, turns

SEEDS = 5_000_000
# The harder presets more often, as Tamer seldom loses to the others.
SOLO = [PRESETS[name] for name in (*PRESETS, "harder", "hardest", "hardest")]
BY_ROUNDS_LEFT = torch.tensor([0, 0, 0, 1.0, -1, 0], dtype=torch.float64)  # the terms 1 and done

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


def fit(rows: list[Example], size: int, curve_of: Callable = lambda free: free) -> torch.Tensor:
    """Return the likeliest curve, sharing out the seats' chances as `chances` does."""
    inputs = torch.tensor([row[0] for row in rows], dtype=torch.float64) / UNIT
    shares = torch.tensor([row[1] for row in rows], dtype=torch.float64)
    free = torch.zeros(size, dtype=torch.float64, requires_grad=True)
    optimiser = torch.optim.LBFGS([free], max_iter=200, line_search_fn="strong_wolfe")

    def loss() -> torch.Tensor:
        optimiser.zero_grad()
        log_odds = inputs @ curve_of(free)
        # The search reads one seat's curve alone, so that has to fit as well.
        found = torch.nn.functional.binary_cross_entropy_with_logits(log_odds, shares)
        if shares.shape[1] > 1:
            logs = torch.nn.functional.logsigmoid(log_odds)
            found = found / 4 + torch.nn.functional.cross_entropy(logs, shares)
        found.backward()
        return found

    optimiser.step(loss)
    return curve_of(free).detach()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1500, help="of each quick kind")
    parser.add_argument("--solo", type=int, default=420, help="games of Tamer itself")
    given = parser.parse_args()
    with multiprocessing.Pool() as pool:

        def play(bot: str, seats: int, games: int) -> list[Example]:
            tasks = [(bot, seats, SEEDS + game) for game in range(games)]
            return list(chain(*pool.starmap(examples, tasks, 1 + games // 200)))

        # Among equals the search cancels out, so quick players stand in for Tamer.
        curves = [
            fit(play("quick", seats, given.games) + play("greedy", seats, given.games), TERMS)
            for seats in (2, 3, 4)
        ]
        # Alone, quick games give the shape, and Tamer's own its steepness and its edge.
        shape = fit(play("quick", 1, 4 * given.games), TERMS)
        solo = play("tamer", 1, given.solo)
        curves.append(fit(solo, 2, lambda free: (1 + free[0]) * shape + free[1] * BY_ROUNDS_LEFT))
    rows = [json.dumps((UNIT * curve).round().long().tolist()) for curve in curves]
    print(*rows, sep="\n")
    (FOLDER / "curves.json").write_text("[\n" + ",\n".join(rows) + "\n]\n")


if __name__ == "__main__":
    main()
