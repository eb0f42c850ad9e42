"""The part of a game that views read, so that `view` need not import `game`."""

from mypy_extensions import i64

from emptychair.core.base import BaseGame
from emptychair.core.seating import Seating
from emptychair.vale.engine.state import State


class TrackedGame(BaseGame):
    """A game with its whole state, which also tracks the cards that only their holder has seen."""

    def __init__(self, seating: Seating, state: State, playing: i64) -> None:
        super().__init__(seating, len(state.players), state.chance, playing)
        self.state = state
