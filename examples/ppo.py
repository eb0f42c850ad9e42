"""Trains a TAMNA bot with sb3-contrib's MaskablePPO, for a table of four.

pip install ".[pettingzoo]" sb3-contrib
python examples/ppo.py
emptychair arena tamna examples/ppo.py:Trained random random random --time-limit 60

The longer limit is for loading PyTorch.
"""

import argparse
from functools import cache

import gymnasium
import numpy as np
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

from emptychair.envs import gym_env, policy_move

MODEL = "tamna-ppo.zip"
torch.set_num_threads(1)  # the network is too small to gain from more


class Choices(gymnasium.Wrapper):
    """Takes forced actions, such as most rolls, unasked, and scales counts down."""

    def reset(self, **arguments):
        observation, info = self.env.reset(**arguments)
        return np.log1p(observation), info

    def step(self, action):
        observation, reward, terminated, truncated, info = self.env.step(action)
        while not terminated and (mask := self.env.action_masks()).sum() == 1:
            observation, more, terminated, truncated, info = self.env.step(mask.argmax())
            reward += more
        return np.log1p(observation), reward, terminated, truncated, info


def standing(view):
    """Wins are rare at first, so reward points, and the income that leads to them."""
    return view.points() + sum(view.production().values()) / 10


def train(steps):
    tables = make_vec_env(lambda: Choices(gym_env("tamna", "random", reward=standing)), 32, seed=1)
    model = MaskablePPO(
        "MlpPolicy", tables, 1e-3, n_steps=128, batch_size=512, n_epochs=3, gamma=0.97, seed=1
    )
    model.verbose = 1
    model.learn(steps, log_interval=10).save(MODEL)


@cache
def trained_model():
    return MaskablePPO.load(MODEL)


def policy(observation, mask):
    if mask.sum() == 1:
        return mask.argmax()
    return trained_model().predict(np.log1p(observation), action_masks=mask, deterministic=True)[0]


class Trained:
    def __init__(self, seed):
        trained_model()

    def decide(self, view):
        return policy_move(view, policy)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Train a bot, and save it in this folder.")
    parser.add_argument("--steps", type=int, default=150_000, help="decisions to train on")
    train(parser.parse_args().steps)
