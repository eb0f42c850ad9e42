"""Any of the games as a PettingZoo agent-environment cycle."""

import random
from collections.abc import Sequence
from itertools import chain
from typing import Any, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from emptychair.core.advice import final_chances
from emptychair.core.bot import as_decision
from emptychair.core.encoding import MOST, Encoding
from emptychair.core.engine import GameEngine
from emptychair.core.errors import IllegalMoveError, OptionError
from emptychair.core.history import Move
from emptychair.core.options import excerpt, read_options
from emptychair.core.registry import game_spec, load, new_bot, new_game

Observation: TypeAlias = dict[str, NDArray[Any]]

_RENDER_MODES = ("ansi", "human")
_SET_BY_RESET = ("agents", "agent_selection", "game", "rewards", "terminations", "truncations")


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
    _begun: Sequence[int]  # the actions taken so far towards a move
    _candidates: dict[tuple[int, ...], Move]  # the legal moves that begin so, by their actions
    game: GameEngine
    """The whole game since the last `reset`, secrets included."""

    def __init__(
        self, game: str, seats: int | None, render_mode: str | None, options: dict[str, object]
    ) -> None:
        if render_mode not in (None, *_RENDER_MODES):
            raise OptionError(f"render_mode is ansi, human or None, not '{excerpt(render_mode)}'.")
        spec = game_spec(game)
        self.metadata = {
            "name": f"{spec.name}_v0",
            "render_modes": list(_RENDER_MODES),
            "is_parallelizable": False,
        }
        self.render_mode = render_mode
        self._unrendered: list[str] = []
        self._name = spec.name
        self._options: dict[str, Any] = read_options(spec.options, options)
        if spec.encoding is None:
            raise OptionError(f"{spec.name} has no environment.")
        self._encoding: Encoding = load(spec.encoding)
        self._numbers = {action: number for number, action in enumerate(self.actions)}
        self._seeds = random.Random()
        # A bot with rules of its own is part of the environment.
        self._residents = {
            bot.seat: name
            for name, bot in spec.bots.items()
            if bot.seat is not None and bot.needs.items() <= self._options.items()
        }
        self._seat_count = seats
        example = self._start(0)
        self._seats = {f"player_{n}": n for n in range(example.seats) if n not in self._residents}
        self.possible_agents = list(self._seats)

        self.layout: dict[str, slice] = {}
        """Where each named part lies in an observation."""
        size = 0
        for name, part in self._encoding.features(example.view(0), ()).items():
            self.layout[name] = slice(size, size := size + len(part))
        self.action_spaces = {agent: spaces.Discrete(len(self.actions)) for agent in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, MOST, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (len(self.actions),), np.int8),
            )
            for agent in self._seats
        }

    def __getattr__(self, name: str) -> Any:
        if name in _SET_BY_RESET:
            raise AttributeError(f"The environment has no {name} until reset() is called.")
        return object.__getattribute__(self, name)

    @property
    def actions(self) -> tuple[str, ...]:
        """What each action's number stands for."""
        return self._encoding.actions

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        """Start the game that `new_game` gives for `seed`. Later resets follow from that seed."""
        if seed is None:
            seed = self._seeds.getrandbits(63)
        self.game = self._start(seed)
        self._seeds.seed(int(seed))
        self._bots = {n: new_bot(self._name, bot, seed) for n, bot in self._residents.items()}
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._unrendered = []
        self._move_on()

    def observe(self, agent: str) -> Observation:
        """Return what the agent's seat may know, and a 1 for each action that it may take now."""
        acting = agent == self.agent_selection
        begun = [self.actions[number] for number in self._begun] if acting else []
        parts = self._encoding.features(self.game.view(self._seats[agent]), begun)
        mask = np.zeros(len(self.actions), np.int8)
        if acting:
            mask[[spelling[len(begun)] for spelling in self._candidates]] = 1
        features = np.fromiter(chain.from_iterable(parts.values()), np.float32)
        return {"observation": np.minimum(features, MOST), "action_mask": mask}

    def step(self, action: int | None) -> None:
        """Take an action, or raise `IllegalMoveError` and change nothing."""
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        at = len(self._begun)
        left = {steps: move for steps, move in self._candidates.items() if steps[at] == action}
        if not left:
            raise IllegalMoveError(f"The action mask of {agent} forbids action {excerpt(action)}.")
        if len(left) > 1:
            self._begun, self._candidates = next(iter(left))[: at + 1], left
            return
        self._play(self._seats[agent], *left.values())
        self._move_on()
        if self.render_mode == "human":
            self.render()

    def _start(self, seed: int) -> GameEngine:
        return new_game(self._name, self._seat_count, seed, **self._options)

    def _play(self, seat: int, move: Move | str) -> None:
        if self.render_mode is None:
            self.game.play(seat, move)
        else:
            self._unrendered += [str(event.public) for event in self.game.narrate(seat, move)]

    def _move_on(self) -> None:
        """Select the next agent and spell its moves, or give out the rewards."""
        game = self.game
        while game.result is None and (seat := game.to_move[0]) in self._bots:
            self._play(seat, as_decision(self._bots[seat].decide(game.view(seat))).move)
        self._begun, self._candidates = (), {}
        if game.result is None:
            self.agent_selection = f"player_{seat}"
            for move in game.legal_moves(seat):
                spelling = self._encoding.spell(str(move), seat, game.seats)
                self._candidates[tuple(self._numbers[action] for action in spelling)] = move
            return
        shares = final_chances(game.result, game.seats)
        for agent, seat in self._seats.items():
            self.rewards[agent] = shares[seat] - 1 / game.seats
            self.terminations[agent] = True
            self.infos[agent] = {"score": game.result.scores[seat]}
        self._accumulate_rewards()

    def render(self) -> str | None:
        """Return or print what a spectator saw since the last rendering."""
        text, self._unrendered = "\n".join(self._unrendered), []
        if self.render_mode == "human" and text:
            print(text)
        return text if self.render_mode == "ansi" else None

    def close(self) -> None:
        """Do nothing: there is nothing to release."""
