import pickle
from functools import partial

import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, SyncVectorEnv
from gymnasium.wrappers.vector import RecordEpisodeStatistics

from emptychair import IllegalMoveError, OptionError
from emptychair.envs import batch_env, env, gym_env
from tests.envs.playing import pick


def picks(masks, number):
    return np.array([pick(mask, number + slot) for slot, mask in enumerate(masks)])


@pytest.mark.parametrize(
    ("game", "settings"),
    [
        ("tamna", {"opponents": ["hard", "random"], "target": 5, "friendly_dokkaebi": True}),
        ("tamna", {"opponents": "hard", "target": 6, "reward": "score"}),
        ("vale", {"opponents": "random", "seats": 3, "reward": lambda view: view.worth()}),
        ("vale", {"opponents": "automa"}),
    ],
)
def test_a_batch_gives_the_games_of_single_environments(game, settings):
    games = batch_env(game, 3, **settings)
    makers = [partial(gym_env, game, **settings)] * 3
    singles = SyncVectorEnv(makers, autoreset_mode=AutoresetMode.SAME_STEP)
    np.testing.assert_equal(games.reset(seed=7)[0], singles.reset(seed=7)[0])
    ended, number = np.zeros(3), 0
    while ended.min() < 2:
        np.testing.assert_array_equal(games.action_masks(), singles.call("action_masks"))
        actions = picks(games.action_masks(), number := number + 1)
        (*ours, infos), (*theirs, expected) = games.step(actions), singles.step(actions)
        for one, other in zip(ours, theirs, strict=True):
            assert np.array_equal(one, other.astype(one.dtype))
        assert list(infos["seat"]) == list(singles.get_attr("seat"))
        if ours[2].any():
            np.testing.assert_equal(list(infos["final_obs"]), list(expected["final_obs"]))
            np.testing.assert_equal(infos["final_info"]["score"], expected["final_info"]["score"])
        ended += ours[2]
    assert [game.record() for game in games.games] == [g.record() for g in singles.get_attr("game")]


@pytest.mark.parametrize(("game", "options"), [("tamna", {"target": 5}), ("vale", {})])
def test_with_no_opponents_a_batch_gives_the_games_of_the_cycle(game, options):
    games = batch_env(game, 2, seats=3, copy=False, **options)
    tables = [env(game, 3, **options) for _ in range(2)]
    observations, infos = games.reset(seed=[4, 40])
    for table, seed in zip(tables, (4, 40), strict=True):
        table.reset(seed)
    ended, number = np.zeros(2), 0
    while ended.min() < 2:
        for slot, table in enumerate(tables):
            assert table.agent_selection == f"player_{infos['seat'][slot]}"
            seen = table.last()[0]
            assert np.array_equal(seen["observation"], observations[slot])
            assert np.array_equal(seen["action_mask"], games.action_masks()[slot])
        actions = picks(games.action_masks(), number := number + 1)
        observations, rewards, terminated, _, infos = games.step(actions)
        for slot, table in enumerate(tables):
            table.step(actions[slot])
            assert np.array_equal(rewards[slot], np.float32(list(table.rewards.values())))
            assert terminated[slot] == (table.game.result is not None)
            if terminated[slot]:
                assert infos["final_info"]["game"][slot].record() == table.game.record()
                table.reset()
        ended += terminated


def test_in_self_play_each_seat_is_rewarded_for_its_own_score():
    games = batch_env("vale", 2, seats=3, reward="score")
    games.reset(seed=1)
    start = earned = np.array([game.scores() for game in games.games])
    for number in range(60):
        earned = earned + games.step(picks(games.action_masks(), number))[1]
    assert earned.tolist() == [game.scores() for game in games.games] != start.tolist()


def test_arrays_are_copies_unless_asked_and_are_then_read_only():
    for copy in (True, False):
        games = batch_env("tamna", 2, copy=copy)
        first = games.reset(seed=1)[0]
        second = games.step(picks(games.action_masks(), 1))[0]
        assert np.array_equal(first, second) != copy
        assert first.flags.writeable == games.action_masks().flags.writeable == copy
        assert second in games.observation_space


def test_masks_alone_are_the_same_masks():
    full, bare = (batch_env("vale", 2, observations=wanted) for wanted in (True, False))
    full.reset(seed=1)
    assert bare.reset(seed=1)[0] is None
    for number in range(200):
        assert np.array_equal(full.action_masks(), bare.action_masks())
        actions = picks(full.action_masks(), number)
        np.testing.assert_equal(full.step(actions)[1:3], bare.step(actions)[1:3])


def test_one_bad_action_moves_no_game():
    games = batch_env("tamna", 3)
    with pytest.raises(ResetNeeded):
        games.step([0, 0, 0])
    games.reset(seed=1)
    for actions, cause in [
        ([0, 0, games.actions.index("end")], "game 2 forbids action 295"),
        ([0, 296, 0], "game 1 forbids"),
        ([0, -1, 0], "game 1 forbids"),
        ([0, 0], r"shape \(2,\)"),
        ([0.0, 0.0, 0.0], "float64"),
        (None, "whole number"),
    ]:
        with pytest.raises(IllegalMoveError, match=cause):
            games.step(actions)
    assert [game.length for game in games.games] == [0, 0, 0]
    games.step(np.arange(6, dtype=np.uint8)[::2])
    assert [game.last_entry.move for game in games.games] == ["settle 0", "settle 2", "settle 4"]


def test_bad_sizes_and_seeds_are_refused():
    for count in (0, 2.5, "hard"):
        with pytest.raises(OptionError, match="num_envs"):
            batch_env("tamna", count)
    for seed in ([1], 0.5, [1, "x"]):
        with pytest.raises(OptionError, match="seed"):
            batch_env("tamna", 2).reset(seed=seed)


def test_a_batch_pickles_and_takes_gymnasiums_wrappers():
    games = batch_env("vale", 2, "random", reward="score")
    games.reset(seed=1)
    twin = RecordEpisodeStatistics(pickle.loads(pickle.dumps(games)))
    np.testing.assert_equal(games.reset(), twin.reset())
    for number in range(100):
        if number == 20:
            games = pickle.loads(pickle.dumps(games))
        actions = picks(games.action_masks(), number)
        np.testing.assert_equal(games.step(actions)[:4], twin.step(actions)[:4])
    assert twin.episode_count > 0
