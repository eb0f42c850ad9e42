"""Measure Expert's wins and thinking time: python tuning/tamna_strength.py hard [--games N]

One seat, which rotates, plays against copies of one opponent. A real decision is one with more
than one listed move, and its time is processor time.
"""

import argparse
import time
from typing import Any

from tamna_baselines import Greedy, Planned, Policy

import emptychair
from emptychair.arena.report import interval
from emptychair.arena.statistics import Statistics
from emptychair.core.bot import as_decision
from emptychair.core.history import Result
from emptychair.tamna.bots.expert.bot import Expert

HELD_OUT = 7_000_000  # no seed from here on was used to choose anything


def make_bot(name: str, seed: int, effort: float = 1.0) -> Any:
    if name == "expert":
        return Expert(seed=seed, effort=effort)
    baseline = {"greedy": Greedy, "planned": Planned, "policy": Policy}.get(name)
    return baseline(seed) if baseline else emptychair.new_bot("tamna", name, seed=seed)


def play(game: emptychair.Game, bots: list[Any], timed: int, times: list[float]) -> Result:
    """Play to the end, adding one seat's real decisions to `times`, and return the result."""
    while game.result is None:
        seat = game.to_move[0]
        start = time.process_time() if seat == timed else 0.0
        answer = bots[seat].decide(game.view(seat))
        if seat == timed and len(game.legal_moves(seat)) > 1:
            times.append(time.process_time() - start)
        game.play(seat, as_decision(answer).move)
    return game.result


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("opponent", help="a built-in bot, greedy, planned or policy")
    parser.add_argument("--bot", default="expert")
    parser.add_argument("--games", type=int, default=600)
    parser.add_argument("--seed", type=int, default=HELD_OUT, help="of the first game")
    parser.add_argument("--seats", type=int, default=4)
    parser.add_argument("--target", type=int, default=10)
    parser.add_argument("--offers", action="store_true")
    parser.add_argument("--effort", type=float, default=1.0)
    given = parser.parse_args()
    stats = Statistics()
    times: list[float] = []
    for seed in range(given.seed, given.seed + given.games):
        game = emptychair.new_game(
            "tamna", given.seats, seed, target=given.target, offers=given.offers
        )
        seat = seed % given.seats
        seating = [0 if n == seat else 1 for n in range(given.seats)]
        names = [(given.bot, given.opponent)[entrant] for entrant in seating]
        bots = [make_bot(name, 4 * seed + n, given.effort) for n, name in enumerate(names)]
        stats.count_result(seating, play(game, bots, seat, times))
    standing = stats.standing(entrant=0)
    print(
        f"{given.bot} won {standing.win_rate:.1%} ({interval(standing)}) of "
        f"{given.games} games against {given.seats - 1} {given.opponent}. {len(times)} real "
        f"decisions: mean {1000 * sum(times) / len(times):.1f} ms, most {1000 * max(times):.0f} ms."
    )


if __name__ == "__main__":
    main()
