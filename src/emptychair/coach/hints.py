"""The best few moves, from one seat's view alone, and each seat's chance of winning."""

from numbers import Real
from statistics import fmean

from emptychair import COMPILED
from emptychair.core.advice import Advice, Advisor, final_chances
from emptychair.core.engine import GameEngine
from emptychair.core.errors import IllegalMoveError, OptionError
from emptychair.core.game import Game, View
from emptychair.core.options import excerpt
from emptychair.core.registry import game_spec, load
from emptychair.core.words import Message

SHOWN = 3
# Of every effort: plain Python is tens of times slower, and someone is waiting.
SCALE = 1.0 if COMPILED else 0.05
EFFORT = 3 * SCALE
MOST_EFFORT = 1000
SAMPLES = 8  # of a view, for its win chances


def advisor_of(game: str) -> Advisor:
    path = game_spec(game).advisor
    if path is None:
        raise IllegalMoveError(Message("coach.error.no_advisor"))
    advisor: Advisor = load(path)()
    return advisor


def hints(view: View, effort: float = EFFORT) -> list[Advice]:
    """Return the best few moves, best first. The same view always gets the same hints.

    An `effort` of 1 is the work of one decision by the game's strongest bot.
    """
    if not isinstance(view, View):
        raise OptionError(f"hints takes a view, such as game.view(0), not {type(view).__name__}.")
    # The size comes first, since a huge integer overflows a float.
    if not (isinstance(effort, Real) and abs(effort) <= MOST_EFFORT and float(effort) > 0):
        given = excerpt(repr(effort))
        raise OptionError(f"effort is above 0 and at most {MOST_EFFORT}, not {given}.")
    if not view.legal_moves():
        raise IllegalMoveError(Message("coach.error.not_your_move"))
    return advisor_of(view.to_json()["game"]).advise(view, len(view.history), float(effort))[:SHOWN]


def win_chances(game: Game | View) -> list[float]:
    """Return each seat's chance of winning: in a game with all hands open, or as a view sees it."""
    if not isinstance(game, GameEngine | View):
        raise OptionError(f"win_chances takes a game or a view, not {type(game).__name__}.")
    if game.result is not None:
        return final_chances(game.result, game.seats)
    if isinstance(game, View):
        samples = [_open_chances(game.sample(seed), seed) for seed in range(SAMPLES)]
        return [fmean(of_seat) for of_seat in zip(*samples, strict=True)]
    return _open_chances(game, 0)


def _open_chances(game: Game, seed: int) -> list[float]:
    assert isinstance(game, GameEngine)
    return advisor_of(game.seating.game).win_chances(game, seed)
