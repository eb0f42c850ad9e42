"""The peers' side of the comparison, run in their own environment by `benchmarks.engines`."""

import random
from bisect import bisect_left
from functools import partial
from itertools import count
from typing import Any

from benchmarks.timing import BATCH_GAMES, BATCH_STEPS, MIDGAME_MOVES, Workload, copies, serve

CATANATRON_GYM_SIZE = 1002
"""The numbers in catanatron-gym's observation of four seats."""


def _catanatron_game(seed: int) -> Any:
    from catanatron import Color, Game, RandomPlayer  # noqa: PLC0415 - either peer may be absent

    return Game([RandomPlayer(colour) for colour in Color], seed=seed, vps_to_win=10)


def catanatron_moves() -> Workload:
    def play(game: Any) -> int:
        game.play()
        return len(game.state.actions)

    for seed in count(1):
        yield partial(play, _catanatron_game(seed))


def catanatron_games() -> Workload:
    def play(seed: int) -> int:
        _catanatron_game(seed).play()
        return 1

    for seed in count(1):
        yield partial(play, seed)


def catanatron_copies() -> Workload:
    game = _catanatron_game(1)
    for _ in range(MIDGAME_MOVES):
        game.play_tick()
    return copies(game.copy)


def catanatron_gym() -> Workload:
    from catanatron import Color, RandomPlayer  # noqa: PLC0415
    from catanatron_gym.envs.catanatron_env import CatanatronEnv  # noqa: PLC0415

    def play(seed: int, draw: Any) -> int:
        observation, info = table.reset(seed=seed)
        assert observation.shape == (CATANATRON_GYM_SIZE,)
        made, terminated, truncated = 0, False, False
        while not (terminated or truncated):
            actions = info["valid_actions"]
            _, _, terminated, truncated, info = table.step(actions[int(draw() * len(actions))])
            made += 1
        return made

    enemies = [RandomPlayer(colour) for colour in Color if colour != Color.BLUE]
    table = CatanatronEnv({"enemies": enemies, "vps_to_win": 10})
    for seed in count(1):
        yield partial(play, seed, random.Random(seed).random)


def fastcatan_steps() -> Workload:
    """Step whole games from Python.

    fastcatan cannot turn offers off, and lists their actions last. So that it does not pay for
    passing over them, an untimed first pass counts the other actions at each step.
    """
    import fastcatan  # noqa: PLC0415

    def play(game: Any, choices: list[int], draw: Any) -> int:
        for choice_count in choices:
            game.step(game.legal_actions()[int(draw() * choice_count)])
        assert game.done
        return len(choices)

    game = fastcatan.Env()
    for seed in count(1):
        game.reset(seed)
        draw, choices = random.Random(seed).random, []
        while not game.done:
            actions = game.legal_actions()
            choices.append(bisect_left(actions, fastcatan.action.TRADE_ADD_GIVE_BASE))
            game.step(actions[int(draw() * choices[-1])])
        game.reset(seed)
        yield partial(play, game, choices, random.Random(seed).random)


def fastcatan_batch() -> Workload:
    """List and play moves natively. The random choices come from an untimed first pass."""
    import fastcatan  # noqa: PLC0415
    import numpy as np  # noqa: PLC0415

    masks = np.zeros((BATCH_GAMES, fastcatan.MASK_WORDS), dtype=np.uint64)
    ended = np.zeros(BATCH_GAMES, dtype=np.uint8)

    def new_batch() -> Any:
        games = fastcatan.BatchedEnv(BATCH_GAMES, 1)
        games.reset()
        return games

    games, generator, recorded = new_batch(), np.random.default_rng(1), []
    for _ in range(BATCH_STEPS):
        games.write_masks(masks)
        legal = np.unpackbits(masks.view(np.uint8), axis=1, bitorder="little")
        so_far = legal[:, : fastcatan.action.TRADE_ADD_GIVE_BASE].cumsum(axis=1, dtype=np.int16)
        chosen = generator.integers(so_far[:, -1:], dtype=np.int16)
        recorded.append((so_far > chosen).argmax(axis=1).astype(np.uint32))
        games.step_autoreset(recorded[-1], ended)
    expected = games.snapshot(0)

    def play(games: Any) -> int:
        for actions in recorded:
            games.write_masks(masks)
            games.step_autoreset(actions, ended)
        assert games.snapshot(0) == expected
        return BATCH_GAMES * BATCH_STEPS

    while True:
        yield partial(play, new_batch())


WORKLOADS = {
    "Catanatron: random games": catanatron_moves,
    "Catanatron: random games, with set-up": catanatron_games,
    "Catanatron: `copy()`": catanatron_copies,
    "catanatron-gym: three random opponents": catanatron_gym,
    "fastcatan: stepped from Python": fastcatan_steps,
    "fastcatan: native batch": fastcatan_batch,
}


if __name__ == "__main__":
    serve(WORKLOADS)
