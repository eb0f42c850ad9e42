"""Moves, the entries that record them, and how a game ended."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from emptychair.core.reason import Reason, Recipe


class Move:
    """Something that a seat does. `str(move)` is its notation, by which moves compare."""

    def __init__(self, notation: str) -> None:
        self._notation = notation

    def __str__(self) -> str:
        return self._notation

    def __repr__(self) -> str:
        return f"<Move {self._notation}>"

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Move):
            return self._notation == other._notation
        return isinstance(other, str) and self._notation == other

    def __hash__(self) -> int:
        return hash(self._notation)

    def __reduce__(self) -> Recipe:
        return Move, (self._notation,)


class SeatChange(Move):
    """A change in who plays a seat. It is the same in every game, and is never listed as legal."""

    def __reduce__(self) -> Recipe:
        return _seat_change, (self._notation,)


RESIGN: Final = SeatChange("resign")
AWAY: Final = SeatChange("away")
RETURN: Final = SeatChange("return")
SEAT_CHANGES: Final = {str(change): change for change in (RESIGN, AWAY, RETURN)}


def _seat_change(notation: str) -> SeatChange:
    return SEAT_CHANGES[notation]


@mypyc_attr(allow_interpreted_subclasses=True)
class Entry:
    """One line of a game's history.

    Entries link backwards and never change once linked, so clones share them.
    """

    def __init__(self, seat: int | None, move: Move, outcome: str | None) -> None:
        self.seat = seat
        self.move = move
        self.outcome = outcome
        self.why: Reason | str | None = None
        self.previous: Entry | None = None
        self.number: i64 = 1

    def seen_by(self, seat: int | None) -> "Entry":
        """Return an unlinked copy, with no reason and `?` for each word that `seat` did not see.

        A game with secret outcomes subclasses `Entry` to say who saw what.
        """
        return Entry(self.seat, self.move, self.outcome)

    def after(self, previous: "Entry | None") -> "Entry":
        """Link this entry to the one before it, and return it."""
        if previous is not None:
            self.previous = previous
            self.number = previous.number + 1
        return self

    def to_json(self) -> dict[str, object]:
        """Return the entry as a view's JSON has it."""
        return {"seat": self.seat, "move": str(self.move), "outcome": self.outcome}

    def __repr__(self) -> str:
        return f"<Entry seat={self.seat} move={str(self.move)!r} outcome={self.outcome!r}>"

    def __reduce__(self) -> Recipe:
        return Entry, (self.seat, self.move, self.outcome)


class Result:
    """How a game ended: `target`, `stalemate`, `rounds` or `abandoned`.

    It never changes, so clones share it. Its lists are copies.
    """

    def __init__(self, ending: str, winners: list[int], scores: list[int], turns: int) -> None:
        self._ending: Final = ending
        self._winners: Final = winners.copy()
        self._scores: Final = scores.copy()
        self._turns: Final = turns

    @property
    def ending(self) -> str:
        return self._ending

    @property
    def winners(self) -> list[int]:
        return self._winners.copy()

    @property
    def scores(self) -> list[int]:
        return self._scores.copy()

    @property
    def turns(self) -> int:
        return self._turns

    def to_json(self) -> dict[str, object]:
        return {
            "ending": self.ending,
            "winners": self.winners,
            "scores": self.scores,
            "turns": self.turns,
        }

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Result) and self.to_json() == other.to_json()

    def __hash__(self) -> int:
        return hash((self.ending, self.turns))

    def __reduce__(self) -> Recipe:
        return Result, (self.ending, self.winners, self.scores, self.turns)

    def __repr__(self) -> str:
        return (
            f"Result(ending={self.ending!r}, winners={self.winners}, "
            f"scores={self.scores}, turns={self.turns})"
        )
