"""Our engines' workloads. They use only what the first release had, so any release can run them."""

import random
import sys
from collections.abc import Callable
from functools import partial
from itertools import count

import emptychair
from benchmarks.timing import MIDGAME_MOVES, Workload, copies, serve
from emptychair import Game

GAMES_A_STEP = 20  # so that reading the clock costs nothing beside the work


def _tamna(seed: int) -> Game:
    return emptychair.new_game("tamna", seats=4, seed=seed, target=10, offers=False)


def _vale(seed: int) -> Game:
    return emptychair.new_game("vale", seats=4, seed=seed)


def playouts(start: Callable[[int], Game]) -> Workload:
    def play(games: list[Game]) -> int:
        return sum([game.playout() for game in games])

    for first in count(1, GAMES_A_STEP):
        yield partial(play, [start(first + n) for n in range(GAMES_A_STEP)])


def steps(read_history: bool) -> Workload:
    def play(game: Game, draw: Callable[[], float]) -> int:
        made = 0
        while game.result is None:
            seat = game.to_move[0]
            moves = game.legal_moves(seat)
            game.play(seat, moves[int(draw() * len(moves))])
            made += 1
        return len(game.view(None).history) if read_history else made

    for seed in count(1):
        yield partial(play, _tamna(seed), random.Random(seed).random)


def clones() -> Workload:
    game, generator = _tamna(1), random.Random(1)
    for _ in range(MIDGAME_MOVES):
        seat = game.to_move[0]
        game.play(seat, generator.choice(game.legal_moves(seat)))
    return copies(game.clone)


def hard_games() -> Workload:
    def play(first: int) -> int:
        for seed in range(first, first + GAMES_A_STEP):
            game = _tamna(seed)
            bots = [emptychair.new_bot("tamna", "hard", seed=4 * seed + n) for n in range(4)]
            while game.result is None:
                seat = game.to_move[0]
                game.play(seat, bots[seat].decide(game.view(seat)).move)
        return GAMES_A_STEP

    for first in count(1, GAMES_A_STEP):
        yield partial(play, first)


PLAYOUT = "TAMNA: `playout()`"
STEPS = "TAMNA: `legal_moves` and `play` from Python, history unread"
STEPS_READ = "TAMNA: `legal_moves` and `play` from Python, history read"
CLONE = "TAMNA: `clone()`"
HARD = "TAMNA: four Hard bots, with set-up"
VALE = "Vale: `playout()`"
WORKLOADS: dict[str, Callable[[], Workload]] = {
    PLAYOUT: partial(playouts, _tamna),
    STEPS: partial(steps, read_history=False),
    STEPS_READ: partial(steps, read_history=True),
    CLONE: clones,
    HARD: hard_games,
    VALE: partial(playouts, _vale),
}

if __name__ == "__main__":
    if not emptychair.COMPILED:
        print(f"The engines in {emptychair.__path__[0]} are NOT COMPILED.", file=sys.stderr)
    serve(WORKLOADS)
