"""Counting cards: every way that the hands can stand after the entries that a seat saw.

All cards move in public but the stolen ones. An unseen steal splits each possibility by the card
taken, and whatever is spent, offered or handed over later rules some out again.
"""

from typing import Final, TypeAlias, final

from mypy_extensions import i64

from emptychair.core.history import Entry
from emptychair.tamna.engine import moves
from emptychair.tamna.engine.cards import (
    KINDS,
    NONE,
    PILE_BITS,
    RESOURCES,
    TOP_BITS,
    Pile,
    count,
    one,
)
from emptychair.tamna.engine.history import TamnaEntry, entries_since
from emptychair.tamna.engine.moves import detail_of, kind_of, second_of
from emptychair.tamna.engine.notation import UNSEEN, TamnaMove

# All four hands in one number, `PILE_BITS` each. A count that falls below zero sets its top bit.
World: TypeAlias = int
# For each possible world, a weight in proportion to its chance. It is empty once the count is lost.
Worlds: TypeAlias = dict[World, int]

MOST_WORLDS: Final = 100_000  # a bound on time and memory, far above what play reaches
_HAND: Final = (1 << PILE_BITS) - 1
_MOST_WEIGHT: Final = 1 << 28


def in_world(seat: i64, cards: Pile) -> World:
    return int(cards) << PILE_BITS * int(seat)


def hand_in(world: World, seat: i64) -> Pile:
    return world >> PILE_BITS * int(seat) & _HAND


_OVERDRAWN: Final = sum([in_world(seat, TOP_BITS) for seat in range(4)])


@final
class HandCount:
    """The possible hands, as one viewer knows them after the entry `source`. It is immutable."""

    def __init__(self, source: Entry | None, seen: Entry | None, worlds: Worlds) -> None:
        self.source: Final = source
        self.seen: Final = seen  # the same history, linked, with the viewer's `?`
        self.worlds: Final = worlds

    def as_of(self, last: Entry | None, viewer: int | None) -> "HandCount":
        entries = entries_since(self.source, last)
        if entries is None:
            return NO_CARDS_YET.as_of(last, viewer)
        counter = _Counter(self.worlds)
        seen = self.seen
        for entry in entries:
            redacted = entry.seen_by(viewer)
            redacted.previous, redacted.number = seen, entry.number
            seen = redacted
            if isinstance(redacted, TamnaEntry):
                counter.see(redacted)
        return HandCount(last, seen, counter.settled())


NO_CARDS_YET: Final[HandCount] = HandCount(None, None, {0: 1})


@final
class _Counter:
    def __init__(self, worlds: Worlds) -> None:
        self._worlds = worlds
        self._gains: World = 0  # not yet added to each world, as gains rule nothing out

    def settled(self) -> Worlds:
        if self._gains:
            self._move(0)
        return self._worlds

    def see(self, entry: TamnaEntry) -> None:
        move, seat = entry.move, entry.seat
        assert isinstance(move, TamnaMove)
        assert seat is not None
        kind = kind_of(move.code)
        change = sum([in_world(other, entry.change_of(other)) for other in range(4)])
        if change & _OVERDRAWN:
            self._move(change)
        else:
            self._gains += change
        if kind == moves.OFFER:
            self._move(-in_world(seat, move.offer_give))
            self._gains = in_world(seat, move.offer_give)
        elif kind == moves.MONOPOLY:
            self._none_left(seat, detail_of(move.code))
        elif kind == moves.DOKKAEBI and entry.outcome is not None:
            stolen = NONE if entry.outcome == UNSEEN else RESOURCES.index(entry.outcome)
            self._steal(seat, second_of(move.code), stolen)

    def _move(self, change: World) -> None:
        change += self._gains
        self._gains = 0
        worlds: Worlds = {}
        for world, weight in self._worlds.items():
            world += change
            if not world & _OVERDRAWN:
                worlds[world] = weight
        self._worlds = worlds

    def _none_left(self, taker: i64, resource: i64) -> None:
        cards = sum([in_world(seat, 0xFF * one(resource)) for seat in range(4) if seat != taker])
        self._worlds = {world: n for world, n in self.settled().items() if not world & cards}

    def _steal(self, thief: i64, victim: i64, stolen: i64) -> None:
        worlds: Worlds = {}
        for kind in range(KINDS):
            if stolen in (NONE, kind):
                change = in_world(thief, one(kind)) - in_world(victim, one(kind))
                for world, weight in self.settled().items():
                    held = int(count(hand_in(world, victim), kind))
                    if held:
                        world += change
                        worlds[world] = worlds.get(world, 0) + weight * held
        self._worlds = scaled_down(worlds, _MOST_WEIGHT) if len(worlds) <= MOST_WORLDS else {}


def scaled_down(worlds: Worlds, most: int) -> Worlds:
    """Scale the weights down to add up to about `most` or less, keeping each at least 1."""
    total = sum(worlds.values())
    if total <= most:
        return worlds
    return {world: max(weight * most // total, 1) for world, weight in worlds.items()}
