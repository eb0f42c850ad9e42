import copy
import pickle
from functools import partial

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env

import emptychair
from emptychair import IllegalMoveError, OptionError
from emptychair.core.registry import game_spec
from emptychair.envs import batch_env, env, gym_env
from emptychair.envs.single import MOST_FORBIDDEN
from tests.envs.playing import OFFERING_BOT, finish, pick

tables = pytest.mark.parametrize(
    ("game", "opponents"), [("tamna", ["easy", "hard"]), ("vale", "random"), ("vale", ["automa"])]
)


def seated(table):
    return [seat.bot for seat in table.game.record().seats]


@tables
@pytest.mark.filterwarnings("error")
def test_gymnasiums_checker_passes(game, opponents):
    check_env(gymnasium.make(f"emptychair/{game}-v0", opponents=opponents).unwrapped)


@tables
def test_an_episode_is_a_game_that_is_rewarded_at_its_end(game, opponents):
    table = gym_env(game, opponents)
    seat = table.reset(seed=np.int64(1))[1]["seat"]
    *before, (_, reward, _, truncated, info) = finish(table)
    result = table.game.record().replay().result
    assert not any(step[1] or step[4] for step in before)
    assert reward == (seat in result.winners) / len(result.winners) - 1 / table.game.seats
    assert info == {"score": result.scores[seat], "is_success": seat in result.winners}
    assert not truncated
    assert not table.action_masks().any()
    with pytest.raises(ResetNeeded):
        table.step(0)


def test_other_rewards_add_up_to_the_change_in_their_figure():
    for reward, figure in (("score", "points"), (lambda view: view.route_length(), "route_length")):
        table = gym_env("tamna", "hard", reward=reward)
        table.reset(seed=2)
        rewards = [step[1] for step in finish(table)]
        assert sum(rewards) == getattr(table.game.view(table.seat), figure)() > 0
        assert any(rewards[:-1])


def test_the_agent_gets_every_seat_and_its_opponents_follow_it():
    table, seats = gym_env("tamna", ["easy", "Mid", "hard"]), set()
    for seed in range(20):
        table.reset(seed=seed)
        assert list(np.roll(seated(table), -table.seat)) == ["custom", "easy", "mid", "hard"]
        seats.add(table.seat)
    assert seats == {0, 1, 2, 3}
    assert gym_env("tamna", seat=2).reset()[1] == {"seat": 2}


def test_an_opponent_may_be_a_file_or_a_class_and_its_offers_are_declined(tmp_path):
    (tmp_path / "pest.py").write_text(OFFERING_BOT)
    hard = partial(emptychair.new_bot, "tamna", "hard")
    table = gym_env("tamna", [f"{tmp_path}/pest.py:Pest", hard], seat=0)
    table.reset(seed=1)
    twin = pickle.loads(pickle.dumps(table))
    np.testing.assert_equal(finish(table), finish(twin))
    assert seated(table) == ["custom", "Pest", "custom"]
    assert (0, "decline") in [(move.seat, move.move) for move in table.game.record().moves]


def test_a_bot_that_raises_ends_the_episode():
    class Broken:
        def __init__(self, seed):
            pass

        def decide(self, view):
            raise ZeroDivisionError

    table = gym_env("tamna", Broken, seat=0)
    table.reset(seed=1)
    with pytest.raises(ZeroDivisionError):
        finish(table)
    with pytest.raises(ResetNeeded):
        table.step(0)


def test_a_forbidden_action_changes_nothing_until_there_are_too_many():
    table = gym_env("tamna")
    before, _ = table.reset(seed=1)
    steps = [table.step(table.actions.index("end")) for _ in range(MOST_FORBIDDEN)]
    np.testing.assert_equal(steps[-2], (before, 0.0, False, False, {"illegal": True}))
    assert steps[-1][3]
    for action in (-1, len(table.actions)):
        with pytest.raises(IllegalMoveError, match="actions are 0 to 295"):
            table.step(action)
    for action in (0.5, None, np.array([1, 2])):
        with pytest.raises(IllegalMoveError, match="action is a whole number"):
            table.step(action)


def test_an_action_may_be_an_array_of_one():
    table = gym_env("tamna", seat=0)
    table.reset(seed=1)
    table.step(np.array([12]))
    assert table.game.last_entry.move == "settle 12"


@pytest.mark.parametrize("figure", [None, "1", float("nan")])
def test_a_reward_that_is_no_number_is_refused(figure):
    with pytest.raises(OptionError, match=f"finite number, not {figure!r}"):
        gym_env("tamna", reward=lambda view: figure).reset()


@pytest.mark.parametrize(
    ("game", "arguments", "cause"),
    [
        ("tamna", {"opponents": "hardest"}, "no bot called"),
        ("tamna", {"opponents": ["hard"] * 4}, "cannot have 5 seats"),
        ("tamna", {"opponents": ["hard"], "seats": 4}, "room for 3"),
        ("tamna", {"opponents": [3]}, "name or class"),
        ("tamna", {"opponents": "absent.py:Bot"}, "no bot file"),
        ("tamna", {"seat": 4}, "no seat 4"),
        ("tamna", {"reward": "points"}, "win, score or a function"),
        ("tamna", {"targett": 8}, "no option called"),
        ("vale", {"opponents": ["random"], "solo": True}, "room for 0"),
        ("vale", {"opponents": "automa", "solo": False}, "need the options"),
        ("vale", {"opponents": "automa", "seat": 1}, "belongs to automa"),
    ],
)
def test_what_does_not_fit_is_refused_at_once(game, arguments, cause):
    with pytest.raises(OptionError, match=cause):
        gym_env(game, **arguments)


@pytest.mark.parametrize("build", [env, gym_env, partial(batch_env, num_envs=2)])
def test_the_options_of_a_reset_are_used_or_refused(build):
    def record():
        return (table.games[1] if hasattr(table, "games") else table.game).record()

    table, setup = build("tamna"), emptychair.new_game("tamna", seed=9).record().setup
    table.reset(seed=1, options={"target": 5, "setup": setup})
    assert (record().options["target"], record().setup) == (5, setup)
    for options in ({"targett": 5}, {"seats": 2}, {"seat": 7}, {"setup": {}}, [1], {1: 2}):
        with pytest.raises(OptionError):
            table.reset(options=options)
    assert record().setup == setup
    table.reset(seed=1, options={})
    assert record().options["target"] == 8
    assert record().setup != setup
    with pytest.raises(OptionError, match="who plays"):
        build("vale").reset(options={"solo": True})


@pytest.mark.parametrize(
    ("game", "bot"), [(game, bot) for game in ("tamna", "vale") for bot in game_spec(game).bots]
)
def test_an_environment_pickles_with_any_built_in_opponent(game, bot):
    table = gym_env(game, [bot], seat=0)
    table.reset(seed=3)
    twin = pickle.loads(pickle.dumps(table))
    for number in range(0 if game_spec(game).bots[bot].searches else 6):
        action = pick(table.action_masks(), number)
        np.testing.assert_equal(table.step(action), twin.step(action))
        twin = pickle.loads(pickle.dumps(twin))
    assert twin.game.record() == table.game.record()


@pytest.mark.parametrize("game", ["tamna", "vale"])
def test_the_cycle_pickles_in_the_middle_of_a_move(game):
    table, number = env(game, render_mode="ansi"), 0
    pickle.loads(pickle.dumps(table)).reset(1)
    table.reset(1)
    picking = table.layout["picked" if game == "tamna" else "paying_for"]
    while not table.last()[0]["observation"][picking].any():
        table.step(pick(table.last()[0]["action_mask"], number := number + 1))
    twins = [pickle.loads(pickle.dumps(table)), copy.deepcopy(table)]
    for number in range(50):
        action = pick(table.last()[0]["action_mask"], number)
        expected = table.last(), table.step(action), table.render()
        for twin in twins:
            np.testing.assert_equal((twin.last(), twin.step(action), twin.render()), expected)


def test_it_runs_in_a_subprocess_after_a_reset():
    table = gym_env("tamna", "hard")
    table.reset(seed=1)
    remote = gymnasium.vector.AsyncVectorEnv([partial(copy.deepcopy, table)], context="spawn")
    try:
        np.testing.assert_equal(remote.reset()[0][0], table.reset()[0])
        action = pick(remote.call("action_masks")[0], 1)
        np.testing.assert_equal(remote.step([action])[0][0], table.step(action)[0])
    finally:
        remote.close()
