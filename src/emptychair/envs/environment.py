"""Any of the games as a PettingZoo agent-environment cycle."""

from typing import Any, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from emptychair.core.encoding import NOBODY
from emptychair.core.engine import GameEngine
from emptychair.core.errors import IllegalMoveError
from emptychair.core.options import excerpt, whole_number
from emptychair.envs.games import RENDER_MODES, Games, slices, standing
from emptychair.envs.lineup import Lineup

Observation: TypeAlias = dict[str, NDArray[Any]]

_SET_BY_RESET = ("agents", "agent_selection", "game", "rewards", "terminations", "truncations")
_API_TESTS_OPTIONS = {"options": 1}  # PettingZoo's `api_test` fails unless `reset` takes these


def env(
    game: str, seats: int | None = None, render_mode: str | None = None, **options: object
) -> "GameEnv":
    """Return a game's environment, with the game's options by name."""
    return GameEnv(game, seats, render_mode, options)


class GameEnv(AECEnv):  # type: ignore[misc]
    """The agent `player_n` plays seat n. Build one with `env`.

    A move with many forms, such as a discard or a payment, is made of several actions in a row.
    """

    agent_selection: str

    def __init__(
        self, game: str, seats: int | None, render_mode: str | None, options: dict[str, object]
    ) -> None:
        lineup = Lineup(game, seats, options)
        self._games = Games(lineup, 1, render_mode)
        self.metadata = {
            "name": f"{lineup.spec.name}_v0",
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": False,
        }
        self.render_mode = render_mode
        self._seats = {f"player_{seat}": seat for seat in lineup.open_seats}
        self._names = {seat: agent for agent, seat in self._seats.items()}
        self.possible_agents = list(self._seats)
        self.actions = lineup.encoding.actions
        """What each action's number stands for."""
        self.layout = slices(lineup.encoding, lineup.seats)
        """Where each named part lies in an observation."""
        self.action_spaces = {agent: spaces.Discrete(len(self.actions)) for agent in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=self._games.observation_space(),
                action_mask=spaces.Box(0, 1, (len(self.actions),), np.int8),
            )
            for agent in self._seats
        }

    def __getattr__(self, name: str) -> Any:
        if name in _SET_BY_RESET:
            raise AttributeError(f"The environment has no {name} until reset() is called.")
        return object.__getattribute__(self, name)

    @property
    def game(self) -> GameEngine:
        """The whole game since the last `reset`, secrets included."""
        if self._games.seeds[0] is None:
            raise AttributeError("game")
        return self._games.each[0].game

    @game.setter
    def game(self, game: GameEngine) -> None:
        episode = self._games.each[0]
        episode.begin(game, episode.bots)
        self._select()

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        """Start the game that `new_game` gives for `seed`. Later resets follow from that seed.

        `options` may hold the game's options and a `setup`, for this game only.
        """
        lineup = self._games.lineup.varied(None if options == _API_TESTS_OPTIONS else options)
        self._games.start(0, seed, lineup)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._select()

    def observe(self, agent: str) -> Observation:
        """Return what the agent's seat may know, and a 1 for each action that it may take now."""
        games, acting = self._games, agent == self.agent_selection
        games.each[0].observe(self._seats[agent])
        mask = games.masks[0].astype(np.int8) if acting else np.zeros(len(self.actions), np.int8)
        return {"observation": games.observations[0].copy(), "action_mask": mask}

    def step(self, action: int | None) -> None:
        """Take an action, or raise `IllegalMoveError` and change nothing."""
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        episode, number = self._games.each[0], whole_number(action)
        if number is None and np.size(action) == 1:  # type: ignore[arg-type]
            number = next((n for n in range(len(self.actions)) if n == action), None)
        if number is None or not episode.speller.allows(number):
            raise IllegalMoveError(f"The action mask of {agent} forbids action {excerpt(action)}.")
        episode.act(number)
        self._select()
        if self.render_mode == "human":
            self.render()

    def _select(self) -> None:
        """Select the next agent, or give out the rewards."""
        episode = self._games.each[0]
        if (seat := episode.speller.seat) != NOBODY:
            self.agent_selection = self._names[seat]
            return
        for agent, seat in self._seats.items():
            self.rewards[agent] = standing("win", episode.game, seat)
            self.terminations[agent] = True
            self.infos[agent] = {"score": episode.game.scores()[seat]}
        self._accumulate_rewards()

    def render(self) -> str | None:
        """Return or print what a spectator saw since the last rendering."""
        return self._games.render()

    def close(self) -> None:
        """Do nothing: there is nothing to release."""
