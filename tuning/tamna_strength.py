"""Measure Expert's wins and thinking time: python tuning/tamna_strength.py hard [--games N]

One seat, which rotates, plays against copies of one opponent. A real decision is one with more
than one listed move, and its time is processor time.
"""

import argparse
import math
import time
from typing import Any

from tamna_baselines import Greedy, Planned, Scripted

import emptychair
from emptychair.core.bot import as_decision
from emptychair.tamna.bots.expert.bot import Expert

HELD_OUT = 7_000_000  # no seed from here on was used to choose anything


def make_bot(name: str, seed: int, effort: float = 1.0) -> Any:
    if name == "expert":
        return Expert(seed=seed, effort=effort)
    baseline = {"greedy": Greedy, "planned": Planned, "script": Scripted}.get(name)
    return baseline(seed) if baseline else emptychair.new_bot("tamna", name, seed=seed)


def play(game: emptychair.Game, bots: list[Any], timed: int, times: list[float]) -> float:
    """Play to the end, adding one seat's real decisions to `times`; return its share of the win."""
    while game.result is None:
        seat = game.to_move[0]
        start = time.process_time() if seat == timed else 0.0
        answer = bots[seat].decide(game.view(seat))
        if seat == timed and len(game.legal_moves(seat)) > 1:
            times.append(time.process_time() - start)
        game.play(seat, as_decision(answer).move)
    return (timed in game.result.winners) / len(game.result.winners)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("opponent", help="a built-in bot, greedy, planned or script")
    parser.add_argument("--bot", default="expert")
    parser.add_argument("--games", type=int, default=600)
    parser.add_argument("--seed", type=int, default=HELD_OUT, help="of the first game")
    parser.add_argument("--seats", type=int, default=4)
    parser.add_argument("--target", type=int, default=10)
    parser.add_argument("--offers", action="store_true")
    parser.add_argument("--effort", type=float, default=1.0)
    given = parser.parse_args()
    wins = 0.0
    times: list[float] = []
    for seed in range(given.seed, given.seed + given.games):
        game = emptychair.new_game(
            "tamna", given.seats, seed, target=given.target, offers=given.offers
        )
        names = [given.opponent] * given.seats
        names[seed % given.seats] = given.bot
        bots = [make_bot(name, 4 * seed + n, given.effort) for n, name in enumerate(names)]
        wins += play(game, bots, seed % given.seats, times)
    rate = wins / given.games
    print(
        f"{given.bot} won {rate:.1%} ± {1.96 * math.sqrt(rate * (1 - rate) / given.games):.1%} of "
        f"{given.games} games against {given.seats - 1} {given.opponent}. {len(times)} real "
        f"decisions: mean {1000 * sum(times) / len(times):.1f} ms, most {1000 * max(times):.0f} ms."
    )


if __name__ == "__main__":
    main()
