"""Many games stepped by one call, as a Gymnasium vector environment."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from librt.vecs import vec
from mypy_extensions import i64
from numpy.typing import NDArray

from emptychair.core.engine import GameEngine
from emptychair.core.errors import IllegalMoveError, OptionError
from emptychair.core.options import excerpt, whole_number
from emptychair.core.registry import read_seed
from emptychair.envs.games import Games, Reward, array_of, check_reward, slices, standing
from emptychair.envs.lineup import Lineup, Opponents


def batch_env(
    game: str,
    num_envs: int,
    opponents: Opponents | None = None,
    *,
    seats: int | None = None,
    seat: int | None = None,
    reward: Reward = "win",
    observations: bool = True,
    copy: bool = True,
    **options: object,
) -> "BatchEnv":
    """Return `num_envs` games. With no `opponents`, the caller acts for whichever seat is to move.

    With `observations=False`, only masks are written. With `copy=False`, observations, masks and
    seats are read-only arrays that the next step overwrites.
    """
    count = whole_number(num_envs)
    if count is None or count < 1:
        raise OptionError(f"num_envs is a whole number from 1, not {excerpt(repr(num_envs))}.")
    lineup = Lineup(game, seats, options, opponents, seat)
    return BatchEnv(lineup, count, reward, bool(observations), bool(copy))


class BatchEnv(VectorEnv[Any, Any, NDArray[Any]]):
    """A game that ends is replaced by the next in the same step. Build one with `batch_env`."""

    def __init__(
        self, lineup: Lineup, count: int, reward: Reward, observations: bool, copy: bool
    ) -> None:
        self._games = Games(lineup, count)
        self._lineup: Lineup | None = None  # with the options of the last `reset`
        self._reward = check_reward(reward)
        self._observed, self._copy = observations, copy
        self._standings = np.zeros((count, 1 if lineup.has_opponents else lineup.seats))
        self.metadata = {
            "name": f"{lineup.spec.name}_v0",
            "autoreset_mode": AutoresetMode.SAME_STEP,
        }
        self.num_envs = count
        self.actions = lineup.encoding.actions
        """What each action's number stands for."""
        self.layout = slices(lineup.encoding, lineup.seats)
        """Where each named part lies in an observation."""
        self.single_action_space = spaces.Discrete(len(self.actions))
        self.single_observation_space = self._games.observation_space()
        self.action_space = batch_space(self.single_action_space, count)
        self.observation_space = batch_space(self.single_observation_space, count)

    @property
    def games(self) -> list[GameEngine]:
        """A copy of each game in progress, secrets included."""
        self._started()
        return [episode.game.clone() for episode in self._games.each]

    def reset(
        self, *, seed: int | Iterable[int] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        """Start the games of `seed`, `seed + 1` and so on, or of a list of seeds.

        `options` may hold the game's options, a `seat` and a `setup`, until the next `reset`.
        """
        lineup, seeds = self._games.lineup.varied(options), self._read_seeds(seed)
        self._lineup = None
        for slot, number in enumerate(seeds):
            self._start(slot, number, lineup)
        self._lineup = lineup
        return self._observations(), {"seat": self._handed(self._games.seats)}

    def action_masks(self) -> NDArray[np.bool_]:
        """Return whether each action may be taken now, with a row for each game."""
        return self._handed(self._games.masks)

    def step(
        self, actions: Any
    ) -> tuple[Any, NDArray[Any], NDArray[np.bool_], NDArray[np.bool_], dict[str, Any]]:
        """Take an action in each game, or raise `IllegalMoveError` and change none."""
        lineup, games, numbers = self._started(), self._games, self._read_actions(actions)
        self._lineup = None  # if a bot raises, only some of the games will have moved
        ended = games.episodes.step(numbers, self._observed)
        rewards = np.zeros(self._standings.shape, np.float32)
        terminated, truncated = np.zeros(self.num_envs, np.bool_), np.zeros(self.num_envs, np.bool_)
        if self._reward != "win":
            now = self._stand_all()
            rewards[:], self._standings = now - self._standings, now
        infos = self._endings(ended, terminated) if ended else {}
        for slot in ended:
            if self._reward == "win":
                rewards[slot] = self._stand(slot)
            self._start(slot, None, lineup)
        self._lineup = lineup
        infos["seat"] = self._handed(games.seats)
        earned = rewards[:, 0] if lineup.has_opponents else rewards
        return self._observations(), earned, terminated, truncated, infos

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        if self._lineup is not None:
            for slot in range(self.num_envs):
                self._games.episodes.refresh(slot, self._observed)

    def _started(self) -> Lineup:
        if self._lineup is None:
            raise ResetNeeded("No games are in progress: call reset().")
        return self._lineup

    def _start(self, slot: int, seed: int | None, lineup: Lineup) -> None:
        self._games.start(slot, seed, lineup)
        self._games.episodes.refresh(slot, self._observed)
        if self._reward != "win":
            self._standings[slot] = self._stand(slot)

    def _rewarded(self, slot: int) -> Iterable[int]:
        lineup = self._games.lineup
        return [self._games.episodes.seats[slot]] if lineup.has_opponents else range(lineup.seats)

    def _stand(self, slot: int) -> list[float]:
        game = self._games.each[slot].game
        return [standing(self._reward, game, seat) for seat in self._rewarded(slot)]

    def _stand_all(self) -> NDArray[Any]:
        games = self._games
        if self._reward != "score":
            return np.array([self._stand(slot) for slot in range(self.num_envs)])
        seats = games.lineup.seats
        scores = array_of(games.episodes.scores(seats), np.int64).reshape(-1, seats).astype(float)
        if games.lineup.has_opponents:
            return np.take_along_axis(scores, games.seats[:, None], axis=1)
        return scores

    def _endings(self, ended: list[int], terminated: NDArray[np.bool_]) -> dict[str, Any]:
        """Mark the games that have ended, and describe them as Gymnasium does."""
        games = self._games
        scores = np.zeros(self._standings.shape, np.int64)
        finished, last_seen = np.empty(self.num_envs, object), np.empty(self.num_envs, object)
        for slot in ended:
            terminated[slot] = True
            game = finished[slot] = games.each[slot].game
            every = game.scores()
            scores[slot] = [every[seat] for seat in self._rewarded(slot)]
            last_seen[slot] = games.observations[slot].copy() if self._observed else None
        score = scores[:, 0] if games.lineup.has_opponents else scores
        which = terminated.copy()
        final = {"score": score, "_score": which, "game": finished, "_game": which}
        return {
            "final_obs": last_seen,
            "_final_obs": which,
            "final_info": final,
            "_final_info": which,
        }

    def _observations(self) -> NDArray[np.float32] | None:
        return self._handed(self._games.observations) if self._observed else None

    def _handed(self, array: NDArray[Any]) -> NDArray[Any]:
        return array.copy() if self._copy else array

    def _read_seeds(self, seed: Any) -> list[int] | list[None]:
        if seed is None:
            return [None] * self.num_envs
        if np.ndim(seed) == 0:
            return [read_seed(seed) + slot for slot in range(self.num_envs)]
        if len(seed) != self.num_envs:
            raise OptionError(f"Give one seed, or {self.num_envs}, not {len(seed)}.")
        return [read_seed(each) for each in seed]

    def _read_actions(self, actions: Any) -> vec[i64]:
        given = np.asarray(actions)
        if given.shape != (self.num_envs,) or given.dtype.kind not in "iu":
            raise IllegalMoveError(
                f"Give a whole number for each of the {self.num_envs} games, "
                f"not an array of {given.dtype} with the shape {given.shape}."
            )
        numbers = vec[i64](np.ascontiguousarray(given, np.int64))
        if (slot := self._games.episodes.first_forbidden(numbers)) >= 0:
            raise IllegalMoveError(f"The action mask of game {slot} forbids action {given[slot]}.")
        return numbers
