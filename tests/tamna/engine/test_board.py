import copy
import json
from collections import Counter
from itertools import combinations

import numpy
import pytest

import emptychair
from tests.tamna.positions import SETUP
from tests.tamna.recount import Recount


def board(seed):
    return Recount(emptychair.new_game("tamna", seed=seed).view(None))


@pytest.fixture(scope="module")
def boards():
    return [board(seed) for seed in range(60)]


def test_the_defaults_are_four_seats_and_eight_points():
    game = emptychair.new_game("tamna")
    assert game.seats == 4
    assert game.options == {
        "target": 8,
        "dokkaebi": True,
        "unlimited_pieces": False,
        "hidden_points": True,
        "dice": "fair",
        "offers": True,
        "discard_limit": 7,
        "friendly_dokkaebi": False,
    }


@pytest.mark.parametrize(
    "bad", [{"seats": 1}, {"seats": 5}, {"target": 4}, {"dice": "loaded"}, {"offers": "maybe"}]
)
def test_an_option_out_of_range_is_refused_by_its_value(bad):
    with pytest.raises(emptychair.OptionError, match=str(*bad.values())):
        emptychair.new_game("tamna", **bad)


def test_every_island_has_the_same_tiles_numbers_and_naru(boards):
    for island in boards:
        tiles = Counter(tile["resource"] for tile in island.tiles)
        assert tiles == {
            "lumber": 4,
            "horsehair": 4,
            "tangerine": 4,
            "clay": 3,
            "basalt": 3,
            None: 1,
        }
        numbers = sorted(tile["number"] for tile in island.tiles if tile["resource"])
        assert numbers == [2, 3, 3, 4, 4, 5, 5, 6, 6, 8, 8, 9, 9, 10, 10, 11, 11, 12]
        naru = Counter(naru["resource"] for naru in island.naru)
        assert naru == {
            None: 4,
            "clay": 1,
            "lumber": 1,
            "horsehair": 1,
            "tangerine": 1,
            "basalt": 1,
        }


def test_no_six_or_eight_touches_another(boards):
    for island in boards:
        hot = [set(tile["corners"]) for tile in island.tiles if tile["number"] in (6, 8)]
        assert all(first.isdisjoint(second) for first, second in combinations(hot, 2))


def test_tiles_numbers_and_naru_are_all_shuffled(boards):
    assert len({island.tiles[0]["resource"] for island in boards}) >= 5
    assert len({island.tiles[0]["number"] for island in boards}) >= 9
    assert len({island.naru[0]["resource"] for island in boards}) == 6


def test_the_dokkaebi_starts_on_the_barren_tile(boards):
    for island in boards:
        assert island.tiles[island.view.dokkaebi]["number"] is None


def test_tiles_and_corners_are_numbered_from_the_top_left():
    island = board(0)
    assert island.tiles[0]["corners"] == [0, 4, 8, 12, 7, 3]
    assert island.tiles[9]["corners"] == [18, 24, 30, 35, 29, 23]
    assert island.tiles[18]["corners"] == [41, 46, 50, 53, 49, 45]
    assert len(island.edges) == 72
    assert {corner for edge in island.edges for corner in edge} == set(range(54))


def test_the_naru_are_three_or_four_edges_apart_round_the_coast():
    island = board(0)
    shore = [3, 0]
    while len(shore) < 31:
        shore += [
            corner
            for corner in island.around[shore[-1]]
            if corner != shore[-2]
            and sum(corner in tile["corners"] for tile in island.tiles_at[shore[-1]]) == 1
        ]
    edges = [sorted(shore[step : step + 2]) for step in range(30)]
    steps = [edges.index(naru["corners"]) for naru in island.naru]
    gaps = [later - step for step, later in zip(steps, [*steps[1:], 30], strict=True)]
    assert gaps == [3, 4, 3, 3, 4, 3, 3, 4, 3]


def test_the_bank_starts_with_nineteen_of_each_and_the_deck_with_25():
    view = board(0).view
    assert set(view.bank.values()) == {19}
    assert view.deck_size == 25


def test_a_records_setup_gives_the_same_island():
    setup = board(3).view.setup
    assert emptychair.new_game("tamna", seed=4, setup=setup).view(None).setup == setup


@pytest.mark.parametrize(
    ("part", "field", "value", "cause"),
    [
        ("tiles", "resource", "gold", "names the resource 'gold'"),
        ("tiles", "resource", "basalt", "3 each of clay and basalt"),
        ("tiles", "number", 7, "Tile 0 of the setup cannot have the number 7"),
        ("tiles", "number", "6", "Tile 0 of the setup cannot have the number 6"),
        ("tiles", "number", 2, "one 2, one 12"),
        ("tiles", "corners", [1, 2, 3], "must have the corners 0, 4, 8, 12, 7, 3"),
        ("naru", "corners", [12, 17], "Naru 0 of the setup must stand on the two corners"),
        ("naru", "corners", [1, 4], "share a corner"),
        ("naru", "resource", None, "one for each resource"),
    ],
)
def test_a_faulty_setup_is_refused_with_the_cause(part, field, value, cause):
    setup = copy.deepcopy(SETUP)
    setup[part][0][field] = value
    with pytest.raises(emptychair.OptionError, match=cause):
        emptychair.new_game("tamna", setup=setup)


@pytest.mark.parametrize("kind", [float, numpy.int64])
def test_a_setups_numbers_may_be_of_any_type_if_they_are_whole(kind):
    setup = board(3).view.setup
    given = json.loads(json.dumps(setup), parse_int=kind)
    assert json.dumps(emptychair.new_game("tamna", setup=given).record().setup) == json.dumps(setup)


@pytest.mark.parametrize("setup", [{}, [], {"tiles": [1] * 19}, {"tiles": SETUP["tiles"][1:]}])
def test_a_setup_needs_nineteen_tiles(setup):
    with pytest.raises(emptychair.OptionError, match="'tiles' must be a list of 19"):
        emptychair.new_game("tamna", setup=setup)
