import os
import random
from pathlib import Path

import pytest

import emptychair
from emptychair.tamna.engine import route
from emptychair.tamna.engine.bits import set_of
from emptychair.tamna.engine.geometry import ALL_CORNERS, EDGE_CORNERS, TILE_RINGS, all_edges
from emptychair.tamna.engine.sweep import Sweep
from tests.tamna.positions import Seat, position

FULL = os.environ.get("EMPTYCHAIR_FULL")
MAZE = Path(__file__).parents[1] / "road-maze.json"


def exhaustive(edges, blocked):
    """Try every trail from every corner."""
    ways = {corner: [] for corner in range(54)}
    for edge in edges:
        a, b = EDGE_CORNERS[edge]
        ways[a].append((1 << edge, b))
        ways[b].append((1 << edge, a))

    def longest(corner, used):
        best = 0
        for road, onward in ways[corner]:
            if not used & road:
                best = max(best, 1 if onward in blocked else 1 + longest(onward, used | road))
        return best

    return max(longest(corner, 0) for corner in ways)


def network(chance, most_tiles):
    """Return the rings of some tiles, with a few roads added and a few taken away."""
    rings = [set(ring) for ring in chance.sample(TILE_RINGS, chance.randint(1, most_tiles))]
    edges = {n for n, ends in enumerate(EDGE_CORNERS) if any(r >= set(ends) for r in rings)}
    return sorted(edges ^ set(chance.sample(range(72), chance.choice([0, 3, 10, 25]))))


def as_edges(edges):
    return set_of(n for n in edges if n < 36), set_of(n - 36 for n in edges if n >= 36)


@pytest.mark.parametrize("seed", range(100 if FULL else 4))
def test_the_sweep_agrees_with_an_exhaustive_search(seed):
    chance = random.Random(seed)
    for _ in range(40):
        edges, blocked = network(chance, 8), chance.sample(range(54), chance.randint(0, 5))
        true = exhaustive(edges, blocked)
        for known in (0, chance.randint(0, true), true - 1, true):
            measured = route.swept_length(as_edges(edges), ALL_CORNERS & ~set_of(blocked), known)
            assert measured == true, (edges, blocked, known)


@pytest.mark.parametrize("seed", range(60 if FULL else 3))
def test_a_growing_maze_measures_as_an_exhaustive_search_after_each_road_and_cut(seed):
    chance = random.Random(seed)
    state = position(Seat(), Seat(), unlimited_pieces=True).game.state
    player, rival = state.players[0], state.players[1]
    first = chance.randrange(24)
    edges, blocked = chance.sample(range(first, first + 48), 45), []
    route.MEASURED_MAZES.clear()
    for built, edge in enumerate(edges, 1):
        state.put_road(player, edge)
        if built > 43:
            blocked.append(chance.choice([c for c in EDGE_CORNERS[edge] if c not in blocked]))
            state.put_settlement(rival, blocked[-1])
        assert player.route == exhaustive(edges[:built], blocked)
    assert route.MEASURED_MAZES


def test_the_road_maze_is_swept_and_replays_to_the_first_releases_lengths():
    route.MEASURED_MAZES.clear()
    game = emptychair.load_record(MAZE).replay(upto=435)
    seat = game.to_move[0]
    game.play(seat, "road 49-52")
    assert game.view(seat).route_length() == 50
    assert route.MEASURED_MAZES


def test_the_sweep_of_every_road_on_the_island_is_short():
    """No network has a pattern that the whole island lacks."""
    sweep = Sweep(all_edges(), ALL_CORNERS, 0)
    assert sweep.best == 54
    assert sweep.steps < 12_000
