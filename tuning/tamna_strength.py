"""Measure a bot's wins, time and sense: python tuning/tamna_strength.py release [--games N]

One seat, which rotates, plays against copies of one opponent. A real decision is one with more
than one listed move, and its time is processor time.
"""

import argparse
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial

import tamna_release
from tamna_sense import LAPSES, Sense
from tamna_tables import BOTS, HELD_OUT, Table

from emptychair.arena.statistics import Statistics
from emptychair.core.history import Result


@dataclass
class Side:
    times: list[float] = field(default_factory=list)  # of its real decisions
    counts: Counter[str] = field(default_factory=Counter)

    def mean_ms(self) -> float:
        return 1000 * sum(self.times) / len(self.times)

    def describe(self, name: str) -> None:
        longest = 1000 * max(self.times)
        print(f"{name}: {self.mean_ms():.1f} ms a real decision, and {longest:.0f} ms at most")
        for lapse, (occasions, words) in LAPSES.items():
            if self.counts[occasions]:
                print(f"  {self.counts[lapse]} of {self.counts[occasions]} {occasions}: {words}")


def play(given: argparse.Namespace, seed: int) -> tuple[list[int], Result, list[Side]]:
    """Return which side sat where, the result, and what each side did."""
    seating = [int(seat != seed % given.seats) for seat in range(given.seats)]
    names = [(given.bot, given.opponent)[side] for side in seating]
    table = Table(names, seed, given.effort, target=given.target, offers=given.offers)
    sides, sense = [Side(), Side()], Sense(table.game)
    for seat, move, seconds in table.moves():
        sense.see(seat, move)
        if len(table.game.legal_moves(seat)) > 1:
            sides[seating[seat]].times.append(seconds)
    sense.finish()
    for (seat, name), count in sense.counts.items():
        sides[seating[seat]].counts[name] += count
    return seating, table.game.result, sides


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("opponent", help=BOTS)
    parser.add_argument("--bot", default="expert")
    parser.add_argument("--games", type=int, default=600)
    parser.add_argument("--seed", type=int, default=HELD_OUT, help="of the first game")
    parser.add_argument("--seats", type=int, default=4)
    parser.add_argument("--target", type=int, default=10)
    parser.add_argument("--offers", action="store_true")
    parser.add_argument("--effort", type=float, default=1.0)
    parser.add_argument("--workers", type=int, help="by default, one for each core")
    given = parser.parse_args()
    if "release" in (given.bot, given.opponent):
        tamna_release.install()
    stats, own, others = Statistics(), Side(), Side()
    with ProcessPoolExecutor(given.workers) as pool:
        seeds = range(given.seed, given.seed + given.games)
        for done, (seating, result, sides) in enumerate(pool.map(partial(play, given), seeds), 1):
            stats.count_result(seating, result)
            for total, side in zip((own, others), sides, strict=True):
                total.times += side.times
                total.counts += side.counts
            if done % 20 == 0:
                print(f"{done} games: {stats.standing(entrant=0).win_rate:.1%}", file=sys.stderr)
    standing = stats.standing(entrant=0)
    low, high = standing.interval
    print(
        f"{given.bot} won {standing.win_rate:.1%} ({low:.1%} to {high:.1%}) of {given.games} games "
        f"against {given.seats - 1} {given.opponent}, "
        f"thinking {own.mean_ms() / others.mean_ms():.1f} times as long."
    )
    own.describe(given.bot)
    others.describe(given.opponent)


if __name__ == "__main__":
    main()
