"""What the three environments share: games in progress, seen through NumPy arrays."""

from collections.abc import Callable
from math import isfinite
from typing import Any, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from emptychair.core.advice import final_chances
from emptychair.core.encoding import MOST, Encoding
from emptychair.core.engine import GameEngine
from emptychair.core.episode import Episodes
from emptychair.core.errors import IllegalMoveError, OptionError
from emptychair.core.game import View
from emptychair.core.options import excerpt, whole_number
from emptychair.core.registry import read_seed
from emptychair.envs.lineup import Lineup, next_seed

RENDER_MODES = ("ansi", "human")

Reward: TypeAlias = str | Callable[[View], float]


class Games:
    """`count` games, each in a slot. The arrays are read-only, and change as the games go on."""

    def __init__(self, lineup: Lineup, count: int, render_mode: str | None = None) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise OptionError(f"render_mode is ansi, human or None, not '{excerpt(render_mode)}'.")
        self.lineup = lineup
        self.seeds: list[int | None] = [None] * count  # of each slot's game, once it has one
        self._render_mode = render_mode
        offers = lineup.spec.offers
        refusal = None if offers is None else lineup.example.parse(offers.refusal)
        self.episodes = episodes = Episodes(lineup.example, lineup.encoding, refusal, count)
        self.each = list(episodes.each)
        self.observations = array_of(episodes.observations, np.float32).reshape(count, -1)
        self.masks = array_of(episodes.masks, np.bool_).reshape(count, -1)
        self.seats = array_of(episodes.seats, np.int64)

    def observation_space(self) -> spaces.Space[Any]:
        return spaces.Box(0, MOST, self.observations.shape[1:], np.float32)

    def start(self, slot: int, seed: object, lineup: Lineup) -> None:
        """Start the game of `seed`, or with `None`, the one that follows the slot's last."""
        number = next_seed(self.seeds[slot]) if seed is None else read_seed(seed)
        game, bots = lineup.deal(number)
        self.seeds[slot] = number
        self.each[slot].events = None if self._render_mode is None else []
        self.each[slot].begin(game, bots)

    def render(self) -> str | None:
        """Return or print what a spectator saw in the first slot since the last rendering."""
        events = self.each[0].events or []
        text = "\n".join(str(event.public) for event in events)
        events.clear()
        if self._render_mode == "human" and text:
            print(text)
        return text if self._render_mode == "ansi" else None

    def __reduce__(self) -> tuple[Any, ...]:
        """A game does not pickle, so each goes as its record and its source of chance."""
        slots = {
            slot: (e.game.record(), e.game.chance, e.bots, list(e.speller.begun), e.events)
            for slot, e in enumerate(self.each)
            if self.seeds[slot] is not None
        }
        state = self.seeds, self.seats.tolist(), slots
        return Games, (self.lineup, len(self.each), self._render_mode), state

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self.seeds, seats, slots = state
        for slot, (record, chance, bots, begun, events) in slots.items():
            episode, game = self.each[slot], record.replay()
            game.chance = chance
            episode.begin(game, bots)
            for action in begun:
                episode.act(action)
            episode.events = events
            self.episodes.seats[slot] = seats[slot]


def array_of(vector: Any, kind: type[np.generic]) -> NDArray[Any]:
    """Return a read-only array over the memory of one of the engine's vectors."""
    return np.frombuffer(vector, kind)


def slices(encoding: Encoding, seats: int) -> dict[str, slice]:
    """Return where each named part lies in an observation."""
    parts, end = {}, 0
    for name, size in encoding.layout(seats).items():
        parts[name] = slice(end, end := end + size)
    return parts


def read_action(action: Any) -> int:
    """Return an action given as any kind of integer, or as an array of one."""
    number = whole_number(action)
    if number is None and isinstance(action, np.ndarray) and action.size == 1:
        number = whole_number(action.item())
    if number is None:
        raise IllegalMoveError(f"An action is a whole number, not {excerpt(repr(action))}.")
    return number


def check_reward(reward: Reward) -> Reward:
    if not callable(reward) and reward not in ("win", "score"):
        raise OptionError(f"reward is win, score or a function of a view, not '{excerpt(reward)}'.")
    return reward


def standing(reward: Reward, game: GameEngine, seat: int) -> float:
    """Return how a seat stands. A step's reward is the change in this."""
    if callable(reward):
        figure: Any = reward(game.view(seat))
        if not hasattr(figure, "__float__") or not isfinite(figure):
            raise OptionError(f"reward must return a finite number, not {excerpt(repr(figure))}.")
        return float(figure)
    if reward == "score":
        return float(game.scores()[seat])
    if game.result is None:
        return 0.0
    return final_chances(game.result, game.seats)[seat] - 1 / game.seats
