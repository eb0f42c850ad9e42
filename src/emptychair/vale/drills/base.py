"""What Vale's drills share. They are posed in solo games, where only the deck's order is hidden."""

# Not compiled: a drill's time goes into the engine.

from emptychair.core.engine import GameEngine
from emptychair.core.words import Figure, Message
from emptychair.vale.engine.state import State
from emptychair.vale.game import ValeGame


def say(key: str, **figures: Figure) -> Message:
    return Message(f"vale.drill.say.{key}", **figures)


def ask(key: str, **figures: Figure) -> Message:
    return Message(f"vale.drill.ask.{key}", **figures)


def state_of(game: GameEngine) -> State:
    assert isinstance(game, ValeGame)
    return game.state


def is_turn_of(state: State, seat: int, phase: int) -> bool:
    """Tell whether a solo game waits for a seat's own move in a phase."""
    waits = state.phase == phase and state.turn == seat and state.question is None
    return waits and state.options.solo
