"""The best few moves, from one seat's view alone."""

from emptychair import COMPILED
from emptychair.core.advice import Advice, Advisor
from emptychair.core.errors import IllegalMoveError
from emptychair.core.game import View
from emptychair.core.registry import game_spec, load
from emptychair.core.words import Message

SHOWN = 3
EFFORT = 3.0 if COMPILED else 0.2  # plain Python is tens of times slower, and someone is waiting


def advisor_of(game: str) -> Advisor:
    path = game_spec(game).advisor
    if path is None:
        raise IllegalMoveError(Message("coach.error.no_advisor"))
    advisor: Advisor = load(path)()
    return advisor


def hints(game: str, view: View, effort: float = EFFORT) -> list[Advice]:
    """Return the best few moves, best first. The same view always gets the same hints."""
    if not view.legal_moves():
        raise IllegalMoveError(Message("coach.error.not_your_move"))
    return advisor_of(game).advise(view, len(view.history), effort)[:SHOWN]
