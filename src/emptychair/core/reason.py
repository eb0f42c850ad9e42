"""Why a bot moved."""

from collections.abc import Callable
from typing import TypeAlias

from emptychair.core.errors import IllegalMoveError
from emptychair.core.options import excerpt
from emptychair.core.words import Message

# What `__reduce__` returns. A compiled object needs one to be pickled or copied.
Recipe: TypeAlias = tuple[Callable[..., object], tuple[object, ...]]


class Reason:
    """The rule that fired and the figures behind it. `str(reason)` is the whole of it in English.

    A bot subclasses this to hold bare figures, so that an unread reason costs next to nothing.
    """

    def public(self) -> Message:
        """Return what anyone may read during play, which must give away nothing secret."""
        raise NotImplementedError

    def full(self) -> Message:
        """Return the whole reason, for after the game."""
        raise NotImplementedError

    def __str__(self) -> str:
        return str(self.full())

    def __repr__(self) -> str:
        return f"<Reason {self.full()}>"

    def __reduce__(self) -> Recipe:
        return StatedReason, (self.public(), self.full())


class StatedReason(Reason):
    """A reason whose messages are already built. With no `full`, all of it is public."""

    def __init__(self, public: Message, full: Message | None = None) -> None:
        self._public = public
        self._full = public if full is None else full

    def public(self) -> Message:
        return self._public

    def full(self) -> Message:
        return self._full


def checked_reason(why: object) -> Reason | str | None:
    """Return the `why` that a caller gave, or raise `IllegalMoveError`."""
    if why is None or isinstance(why, (Reason, str)):
        return why
    raise IllegalMoveError(Message("error.not_a_reason", value=excerpt(why)))


def as_reason(why: Reason | str) -> Reason:
    """Return `why` as a reason. Plain text could hold anything, so all of it is private."""
    if isinstance(why, Reason):
        return why
    return StatedReason(Message("why.private"), Message("text", text=why))
