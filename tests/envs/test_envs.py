import hashlib
import json
import random
import subprocess
import sys

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import emptychair
from emptychair import IllegalMoveError, OptionError
from emptychair.envs import env

TABLES = [
    ("tamna", {}),
    ("tamna", {"seats": 2, "dokkaebi": False, "unlimited_pieces": True}),
    ("tamna", {"seats": 3, "target": 5, "discard_limit": 9, "friendly_dokkaebi": True}),
    ("vale", {"seats": 4}),
    ("vale", {"solo": True}),
]
tables = pytest.mark.parametrize(("game", "options"), TABLES)
games = pytest.mark.parametrize("game", ["tamna", "vale"])


def allowed(table):
    return [int(action) for action in np.flatnonzero(table.last()[0]["action_mask"])]


def random_steps(table, seed):
    """Play a game at random, pausing before each action."""
    table.reset(seed)
    generator = random.Random(seed)
    while table.game.result is None:
        yield
        table.step(generator.choice(allowed(table)))


@tables
# PettingZoo warns of these in every environment with a mask but those on its own list.
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent probably)")
def test_pettingzoos_own_checks_pass(game, options):
    api_test(env(game, **options), num_cycles=1000)
    seed_test(lambda: env(game, **options), num_cycles=50)


@tables
def test_an_episode_is_a_game_with_its_rewards_at_the_end(game, options):
    table = env(game, **options)
    for _ in random_steps(table, seed=1):
        assert not any(table.rewards.values())
    result, seats = table.game.record().replay().result, table.game.seats
    assert table.possible_agents == [
        f"player_{n}" for n in range(1 if "solo" in options else seats)
    ]
    for agent in table.agent_iter():
        seat = int(agent.removeprefix("player_"))
        observation, reward, terminated, _, info = table.last()
        assert terminated
        assert not observation["action_mask"].any()
        assert (reward > 0, info) == (seat in result.winners, {"score": result.scores[seat]})
        assert reward == (seat in result.winners) / len(result.winners) - 1 / seats
        table.step(None)
    assert not table.agents


def moves_reached(table, position):
    """Return the move at the end of each path that the masks allow from a position."""
    moves, paths = [], [[]]
    while paths:
        path = paths.pop()
        table.game = position.clone()
        for action in path:
            table.step(action)
        if (last := table.game.last_entry) is position.last_entry:
            paths += [[*path, action] for action in allowed(table)]
        else:
            moves.append(str(last.move))
    return moves


@pytest.mark.parametrize(
    ("game", "verbs"),
    [("tamna", {"discard", "dokkaebi", "bank", "road"}), ("vale", {"summon", "keep", "remove"})],
)
def test_the_masks_lead_to_each_legal_move_in_one_way(game, verbs):
    table, probe, seen = env(game, seats=3), env(game, seats=3), set()
    probe.reset(0)
    for number, _ in enumerate(random_steps(table, seed=2)):
        legal = [str(move) for move in table.game.legal_moves(table.game.to_move[0])]
        here = {move.split()[0] for move in legal}
        if number % 20 == 0 or here - seen:
            assert sorted(moves_reached(probe, table.game)) == sorted(legal)
            seen |= here
    assert seen >= verbs


@games
def test_only_the_agent_to_move_has_actions_and_a_masked_one_changes_nothing(game):
    table = env(game, seats=2)
    table.reset(4)
    before = table.last()
    assert not table.observe("player_1")["action_mask"].any()
    for action in (table.actions.index("end"), len(table.actions), None):
        with pytest.raises(IllegalMoveError, match="action mask"):
            table.step(action)
    np.testing.assert_equal(table.last(), before)


def test_a_seed_gives_the_librarys_game_and_then_a_series():
    def boards(table):
        for seed in (7, None, None):
            table.reset(seed)
            yield table.game.record().setup

    first, second, third = series = list(boards(env("tamna")))
    assert first == emptychair.new_game("tamna", seed=7).record().setup
    assert first != second != third
    assert list(boards(env("tamna"))) == series


def test_the_layout_names_the_parts_of_an_observation_from_each_agents_seat():
    table = env("tamna", seats=3, render_mode="ansi")
    table.reset(1)
    table.step(table.actions.index("settle 12"))
    for agent, part in (("player_0", "+0 settlements"), ("player_1", "+2 settlements")):
        features = table.observe(agent)["observation"]
        assert list(np.flatnonzero(features[table.layout[part]])) == [12]
    assert table.render() == "seat 0 built a settlement."


@pytest.mark.parametrize("options", [{"target": 99}, {"seats": 9}, {"render_mode": "rgb_array"}])
def test_bad_options_are_refused_at_once(options):
    with pytest.raises(OptionError):
        env("tamna", **options)


@pytest.mark.parametrize(
    ("game", "fingerprint"), [("tamna", "a88d81d31a29"), ("vale", "061dcea168d0")]
)
def test_the_actions_and_the_layout_change_only_with_the_version(game, fingerprint):
    table = env(game, seats=4)
    spaces = table.actions, [(name, part.start, part.stop) for name, part in table.layout.items()]
    digest = hashlib.sha256(json.dumps(spaces).encode()).hexdigest()[:12]
    assert (table.metadata["name"], digest) == (f"{game}_v0", fingerprint)


@pytest.mark.parametrize(
    ("game", "fingerprint"), [("tamna", "894572274669"), ("vale", "dab864f80b84")]
)
def test_a_seed_gives_the_first_releases_observations_and_masks(game, fingerprint):
    table, digest = env(game, seats=3), hashlib.sha256()
    for _ in random_steps(table, seed=5):
        for agent in table.agents:
            seen = table.observe(agent)
            digest.update(seen["observation"].astype("<f4").tobytes())
            digest.update(seen["action_mask"].tobytes())
    table.reset()
    digest.update(table.last()[0]["observation"].astype("<f4").tobytes())
    assert digest.hexdigest()[:12] == fingerprint


def test_stepping_before_a_reset_says_so():
    with pytest.raises(AttributeError, match=r"until reset\(\) is called"):
        env("vale").step(0)


def test_without_the_extra_the_import_gives_an_install_hint():
    code = "import sys; sys.modules['gymnasium'] = None; import emptychair.envs"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert 'pip install ".[pettingzoo]"' in done.stderr.splitlines()[-1]
