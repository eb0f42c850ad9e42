"""What a bot answers, and the baseline that every game has."""

from typing import Final

from mypy_extensions import mypyc_attr

from emptychair.core.chance import seeded
from emptychair.core.errors import IllegalMoveError, OptionError
from emptychair.core.game import MoveLike, View, Why
from emptychair.core.history import Move
from emptychair.core.options import excerpt
from emptychair.core.reason import Recipe, StatedReason, checked_reason
from emptychair.core.words import Message


@mypyc_attr(free_list_len=1)
class Decision:
    """A move, or its notation, and why it was chosen."""

    def __init__(self, move: MoveLike, why: Why = None) -> None:
        if not isinstance(move, (Move, str)):
            raise IllegalMoveError(Message("error.not_a_move", value=excerpt(move)))
        self.move: Move | str = move
        self.why = checked_reason(why)

    def __repr__(self) -> str:
        return f"<Decision {self.move}: {self.why}>"

    def __reduce__(self) -> Recipe:
        return Decision, (self.move, self.why)


def as_decision(answer: object) -> Decision:
    """Return what a bot's `decide` gave as a `Decision`."""
    if isinstance(answer, Decision):
        return answer
    if isinstance(answer, (Move, str)):
        return Decision(answer)
    raise IllegalMoveError(Message("error.not_a_decision", kind=type(answer).__name__))


def wrong_view(given: object, wanted: str = "a view") -> OptionError:
    """Return the error for a bot that was handed something else to decide from."""
    kind = type(given).__name__
    return OptionError(f"This bot takes {wanted}, such as game.view(0), not {kind}.")


_BY_CHANCE: Final = StatedReason(Message("why.random"))


class RandomBot:
    """Picks uniformly among the listed legal moves."""

    def __init__(self, seed: int = 0) -> None:
        self._chance = seeded(seed, stream=1)

    def decide(self, view: object) -> Decision:
        if not isinstance(view, View):
            raise wrong_view(view)
        moves = view.legal_moves()
        if not moves:
            raise IllegalMoveError(Message("error.nothing_to_decide"))
        return Decision(moves[self._chance.below(len(moves))], _BY_CHANCE)
