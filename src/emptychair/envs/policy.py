"""The environments' encoding for any view, so that a trained policy can be a bot.

These read the game behind a view, as the playbooks do. Tests check that they use no secret.
"""

from collections.abc import Callable, Iterable
from typing import Any, SupportsIndex, cast

import numpy as np
from librt.vecs import vec
from mypy_extensions import i32, u8
from numpy.typing import NDArray

from emptychair.core.encoding import UNFINISHED, Features
from emptychair.core.engine import GameEngine
from emptychair.core.episode import Speller
from emptychair.core.errors import IllegalMoveError, OptionError
from emptychair.core.game import View
from emptychair.core.history import Move
from emptychair.core.options import excerpt
from emptychair.core.registry import game_spec
from emptychair.core.words import Message
from emptychair.envs.games import array_of, read_action
from emptychair.envs.lineup import encoding_of


def encode_view(
    view: View, begun: Iterable[SupportsIndex] = ()
) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
    """Return a view's observation and action mask, after the actions of an unfinished move."""
    turn = _Turn(view)
    if (move := turn.take_all(begun)) is not None:
        raise IllegalMoveError(f"These actions already make the move '{move}'.")
    return turn.observe()


def decode_move(view: View, actions: Iterable[SupportsIndex]) -> Move | None:
    """Return the move that some actions in a row make, or `None` if it needs more."""
    return _Turn(view).take_all(actions)


def encode_move(view: View, move: Move | str) -> list[int]:
    """Return the actions that make a legal move."""
    turn = _Turn(view)
    wanted, speller = turn.game.parse(str(move)), turn.speller
    codes = map(speller.choices.code, range(speller.choices.length))
    code = next((code for code in codes if turn.encoding.move(code) == wanted), None)
    if code is None:
        raise IllegalMoveError(f"No actions make the move '{wanted}' here.")
    actions: list[int] = []
    while not actions or speller.take(actions[-1]) == UNFINISHED:
        actions.append(turn.encoding.action(code, len(actions), turn.seat, view.seats))
    return actions


def policy_move(
    view: View, policy: Callable[[NDArray[np.float32], NDArray[np.bool_]], Any]
) -> Move:
    """Return the move that `policy(observation, mask)` makes, asking it for each action.

    As in the environments, an offer is turned down without asking.
    """
    turn = _Turn(view)
    if turn.speller.choices.length == 0:
        offers = game_spec(turn.game.seating.game).offers
        if offers is None or turn.seat not in view.to_move:
            raise IllegalMoveError(Message("error.nothing_to_decide"))
        return turn.game.parse(offers.refusal)
    move = None
    while move is None:
        move = turn.take_all([policy(*turn.observe())])
    return move


class _Turn:
    """One seat's way through the actions of a move. The game does not change."""

    def __init__(self, view: View) -> None:
        if not isinstance(view, View) or view.seat is None:
            raise OptionError("Only a seat's view has an observation and actions.")
        self.seat = view.seat
        self.game = cast(GameEngine, view._game)  # noqa: SLF001
        self.encoding = encoding_of(self.game.seating.game)
        self._mask = vec[u8](bytes(len(self.encoding.actions)))
        self.speller = Speller(self.encoding, view.seats, self._mask, 0)
        if self.seat in view.to_move:
            self.speller.ask(self.game, self.seat)

    def take_all(self, actions: Iterable[SupportsIndex]) -> Move | None:
        code = UNFINISHED
        if not isinstance(actions, Iterable):
            raise IllegalMoveError(f"Give the actions in a list, not as {excerpt(repr(actions))}.")
        for number in map(read_action, actions):
            if not self.speller.allows(number):
                raise IllegalMoveError(f"The action mask forbids action {excerpt(number)}.")
            code = self.speller.take(number)
        return None if code == UNFINISHED else self.encoding.move(code)

    def observe(self) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
        size = sum(self.encoding.layout(self.game.seats).values())
        values = vec[i32](np.zeros(size, np.int32))
        features = Features(values, 0, 2 * size)
        self.encoding.write(self.game, self.seat, self.speller.begun, features)
        return array_of(values, np.float32).copy(), array_of(self._mask, np.bool_).copy()
