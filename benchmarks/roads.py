"""Searches for the road networks that are slowest to measure, and sets them beside Hard's games.

The search climbs from random networks, changing a few roads or opposing buildings at a time. It
also tries networks that no game could build, so its worst is at least as bad as any near it.
"""

import argparse
import random
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from benchmarks.library import hard_games
from benchmarks.records import MAZE_ROAD, maze
from benchmarks.report import figure, machine, table
from benchmarks.timing import rate
from emptychair import new_bot
from emptychair.tamna.engine import route
from emptychair.tamna.engine.bits import set_of
from emptychair.tamna.engine.geometry import EDGE_CORNERS, in_either, one_edge
from emptychair.tamna.engine.player import Player

_STEPS_A_CLIMB = 300


@dataclass(frozen=True)
class Network:
    roads: frozenset[int]
    blocked: frozenset[int]
    site: int  # the edge of the next road

    def player(self) -> Player:
        player = Player(0, True)
        for edge in self.roads - {self.site}:
            player.roads = in_either(player.roads, one_edge(edge))
            player.road_ends |= set_of(EDGE_CORNERS[edge])
        return player

    def changed(self, chance: random.Random) -> "Network":
        blocked = self.blocked
        if chance.random() < 0.2:
            blocked ^= {chance.choice([*blocked, chance.randrange(54)])}
        site = chance.randrange(72) if chance.random() < 0.3 else self.site
        roads = self.roads ^ set(chance.sample(range(72), chance.randint(0, 2)))
        return Network(roads, blocked, site)


def seconds(work: Callable[[], object]) -> float:
    """Return the least CPU time of three tries, each with no maze remembered."""
    times = []
    for _ in range(3):
        route.MEASURED_MAZES.clear()
        began = time.process_time()
        work()
        times.append(time.process_time() - began)
    return min(times)


def road_cost(network: Network) -> float:
    player, blocked = network.player(), set_of(network.blocked)
    player.route = route.swept_length(player.roads, player.road_ends & ~blocked, 0)
    return seconds(lambda: route.route_with(player, network.site, blocked))


def cut_cost(network: Network) -> float:
    player, blocked = network.player(), set_of(network.blocked)
    player.route = route.swept_length(player.roads, player.road_ends, 0)
    return seconds(lambda: route.route_length(player, blocked))


def worst(cost: Callable[[Network], float], limit: float) -> tuple[float, Network]:
    """Climb for `limit` seconds of CPU time, and return the costliest network with its cost."""
    chance, end = random.Random(0), time.process_time() + limit
    peaks = []
    while not peaks or time.process_time() < end:
        roads = frozenset(chance.sample(range(72), chance.choice([30, 45, 60, 70])))
        network = Network(roads, frozenset(), chance.randrange(72))
        most = cost(network)
        for _ in range(_STEPS_A_CLIMB):
            if (spent := cost(other := network.changed(chance))) > most:
                most, network = spent, other
        peaks.append((cost(network), network))
    return max(peaks, key=lambda peak: peak[0])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=10, help="for each of the two searches")
    limit = parser.parse_args().seconds
    game = maze().replay()
    costs = {"The road in `road-maze.json`": seconds(lambda: game.clone().play(0, MAZE_ROAD))}
    for name, cost in ("road", road_cost), ("settlement that cuts a route", cut_cost):
        spent, network = worst(cost, limit)
        costs[f"The slowest {name}, among {len(network.roads)} roads"] = spent
    for bot in "hard", "veteran", "expert":
        decide = partial(new_bot("tamna", bot, 0).decide, game.view(0))
        costs[f"A decision of `{bot}` in that maze"] = seconds(decide)
    games = hard_games()
    a_second = sorted(rate(games) for _ in range(5))[2]
    print(machine())
    rows = [(name, figure(1000 * spent), figure(spent * a_second)) for name, spent in costs.items()]
    table(("Move", "Milliseconds", "In whole games between four Hard bots"), rows)


if __name__ == "__main__":
    main()
