"""Our environments' workloads. The agent picks evenly among the actions that the mask allows."""

import random
from collections.abc import Callable
from functools import cache, partial
from itertools import count
from typing import Any

import numpy as np

from benchmarks.timing import BATCH_GAMES, BATCH_STEPS, Workload, serve
from emptychair.envs import BatchEnv, batch_env, env, gym_env

OPTIONS: dict[str, Any] = {"seats": 4, "target": 10, "offers": False}


def observation_size() -> int:
    return len(gym_env("tamna", **OPTIONS).reset()[0])


def cycle() -> Workload:
    def play(seed: int, draw: Callable[[], float]) -> int:
        table.reset(seed)
        made = 0
        for _ in table.agent_iter():
            observation, _, terminated, _, _ = table.last()
            if terminated:
                break
            actions = observation["action_mask"].nonzero()[0]
            table.step(actions[int(draw() * len(actions))])
            made += 1
        return made

    table = env("tamna", **OPTIONS)
    for seed in count(1):
        yield partial(play, seed, random.Random(seed).random)


def single() -> Workload:
    def play(seed: int, draw: Callable[[], float]) -> int:
        table.reset(seed=seed)
        made, terminated = 0, False
        while not terminated:
            actions = table.action_masks().nonzero()[0]
            _, _, terminated, _, _ = table.step(actions[int(draw() * len(actions))])
            made += 1
        return made

    table = gym_env("tamna", "random", **OPTIONS)
    for seed in count(1):
        yield partial(play, seed, random.Random(seed).random)


@cache
def _first_pass(opponents: str | None, steps: int) -> tuple[list[Any], Any]:
    """Return random actions for each step of a batch, and its masks after them."""
    games = batch_env("tamna", BATCH_GAMES, opponents, observations=False, **OPTIONS)
    games.reset(seed=1)
    generator, recorded = np.random.default_rng(1), []
    for _ in range(steps):
        rows, actions = np.divmod(np.flatnonzero(games.action_masks()), len(games.actions))
        counts = np.bincount(rows)
        recorded.append(actions[counts.cumsum() - 1 - generator.integers(counts)])
        games.step(recorded[-1])
    return recorded, games.action_masks()


def batch(opponents: str | None = None, steps: int = BATCH_STEPS, **settings: Any) -> Workload:
    """The random choices come from an untimed first pass, as fastcatan's do."""
    recorded, expected = _first_pass(opponents, steps)

    def play(games: BatchEnv) -> int:
        for actions in recorded:
            games.action_masks()
            games.step(actions)
        assert np.array_equal(games.action_masks(), expected)
        return BATCH_GAMES * steps

    games = batch_env("tamna", BATCH_GAMES, opponents, **settings, **OPTIONS)
    while True:
        games.reset(seed=1)
        yield partial(play, games)


CYCLE = "PettingZoo cycle"
SINGLE = "Gymnasium: three random opponents"
MASKS = "Batch: masks alone"
OBSERVED = "Batch: masks and observations"
COPIED = "Batch: masks and observations, copied"
AGAINST_HARD = "Batch: masks and observations, three Hard opponents"
WORKLOADS: dict[str, Callable[[], Workload]] = {
    CYCLE: cycle,
    SINGLE: single,
    MASKS: partial(batch, observations=False, copy=False),
    OBSERVED: partial(batch, copy=False),
    COPIED: batch,
    AGAINST_HARD: partial(batch, "hard", steps=200, copy=False),
}

if __name__ == "__main__":
    serve(WORKLOADS)
