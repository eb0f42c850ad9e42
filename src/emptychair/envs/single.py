"""One seat against bots, as a Gymnasium environment."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from emptychair.core.encoding import NOBODY
from emptychair.core.engine import GameEngine
from emptychair.core.errors import IllegalMoveError
from emptychair.core.options import excerpt
from emptychair.core.registry import GAMES, read_seed
from emptychair.envs.games import (
    RENDER_MODES,
    Games,
    Reward,
    check_reward,
    read_action,
    slices,
    standing,
)
from emptychair.envs.lineup import Lineup, Opponents

MOST_FORBIDDEN = 1000
"""An episode is truncated after this many forbidden actions in a row."""


def gym_env(
    game: str,
    opponents: Opponents = "random",
    *,
    seats: int | None = None,
    seat: int | None = None,
    reward: Reward = "win",
    render_mode: str | None = None,
    **options: object,
) -> "GymEnv":
    """Return an environment for one seat, with the game's options by name."""
    lineup = Lineup(game, seats, options, () if opponents is None else opponents, seat)
    return GymEnv(lineup, reward, render_mode)


class GymEnv(gymnasium.Env[NDArray[np.float32], Any]):
    """The opponents move inside `reset` and `step`. Build one with `gym_env`."""

    metadata = {"render_modes": list(RENDER_MODES), "render_fps": 4}  # noqa: RUF012

    def __init__(self, lineup: Lineup, reward: Reward, render_mode: str | None) -> None:
        self._games = Games(lineup, 1, render_mode)
        self._reward = check_reward(reward)
        self._standing = 0.0
        self._forbidden = 0
        self.metadata = self.metadata | {"name": f"{lineup.spec.name}_v0"}
        self.render_mode = render_mode
        self.actions = lineup.encoding.actions
        """What each action's number stands for."""
        self.layout = slices(lineup.encoding, lineup.seats)
        """Where each named part lies in an observation."""
        self.seat = lineup.open_seats[0]
        """The agent's seat in this game."""
        self.action_space = spaces.Discrete(len(self.actions))
        self.observation_space = self._games.observation_space()

    @property
    def game(self) -> GameEngine:
        """The whole game since the last `reset`, secrets included."""
        if self._games.seeds[0] is None:
            raise ResetNeeded("The environment has no game until reset() is called.")
        return self._games.each[0].game

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.float32], dict[str, Any]]:
        """Start the game that `new_game` gives for `seed`. Later resets follow from that seed.

        `options` may hold the game's options, a `seat` and a `setup`, for this game only.
        """
        lineup = self._games.lineup.varied(options)
        super().reset(seed=None if seed is None else read_seed(seed))
        self._games.start(0, seed, lineup)
        self.seat = self._games.each[0].bots.index(None)
        self._standing, self._forbidden = standing(self._reward, self.game, self.seat), 0
        return self._observe(), {"seat": self.seat}

    def action_masks(self) -> NDArray[np.bool_]:
        """Return whether each action may be taken now."""
        mask: NDArray[np.bool_] = self._games.masks[0].copy()
        return mask

    def step(self, action: Any) -> tuple[NDArray[np.float32], float, bool, bool, dict[str, Any]]:
        """Take an action. One that the mask forbids changes nothing, and sets `info["illegal"]`."""
        episode = self._games.each[0]
        if episode.speller.seat == NOBODY:
            raise ResetNeeded("No game is in progress: call reset().")
        number = read_action(action)
        if not 0 <= number < len(self.actions):
            last = len(self.actions) - 1
            raise IllegalMoveError(f"The actions are 0 to {last}, not {excerpt(number)}.")
        if not episode.speller.allows(number):  # Gymnasium's checker steps with no mask
            self._forbidden += 1
            return self._observe(), 0.0, False, self._forbidden >= MOST_FORBIDDEN, {"illegal": True}
        self._forbidden = 0
        episode.act(number)
        game, before = episode.game, self._standing
        self._standing = standing(self._reward, game, self.seat)
        result, info = game.result, {}
        if result is not None:
            info = {"score": result.scores[self.seat], "is_success": self.seat in result.winners}
        return self._observe(), self._standing - before, result is not None, False, info

    def _observe(self) -> NDArray[np.float32]:
        if self.render_mode == "human":
            self.render()
        self._games.each[0].observe(self.seat)
        observation: NDArray[np.float32] = self._games.observations[0].copy()
        return observation

    def render(self) -> Any:
        """Return or print what a spectator saw since the last rendering."""
        return self._games.render()


for _game in GAMES:
    gymnasium.register(f"emptychair/{_game}-v0", f"{__name__}:gym_env", kwargs={"game": _game})
