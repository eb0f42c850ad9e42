"""The longest path through a network of roads, by one sweep over the island, corner by corner.

The roads that join swept corners to the others are the frontier, and there are seven at most. Of
the pieces of path behind it, all that matters is which frontier roads they connect. So the sweep
keeps the best count for each such pattern, and its work is bounded whatever the number of loops.

Each frontier road has a slot, and a pattern has four bits for each: 0 if the path does not use the
road, or else the slot at the piece's other end, or `_END` where that is an end of the whole path.
The lowest four bits count those ends.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from emptychair.tamna.engine.bits import bit, has, how_many, lowest, rest
from emptychair.tamna.engine.geometry import (
    EDGE_CORNERS,
    TILE_RINGS,
    Edges,
    any_edge,
    edges_at,
    first_edge,
    in_both,
    later_edges,
    other_end,
)

_END: Final[i64] = 8
_SLOT_MASK: Final[i64] = 15


def _order() -> list[int]:
    """Return the corners along each zigzag row in turn, from the top left."""
    tops = [ring[side] for ring in TILE_RINGS[:12] for side in (5, 0, 1)]
    bottoms = [ring[side] for ring in TILE_RINGS[7:] for side in (4, 3, 2)]
    return list(dict.fromkeys(tops + bottoms))


def _slots() -> list[int]:
    """Give each edge a slot that no other has while it is on the frontier."""
    slots: dict[int, int] = {}
    free = set(range(1, int(_END)))
    for corner in _order():
        edges = [edge for edge, (a, b) in enumerate(EDGE_CORNERS) if corner in (a, b)]
        free |= {slots[edge] for edge in edges if edge in slots}
        for edge in edges:
            if edge not in slots:
                slots[edge] = min(free)
                free.remove(slots[edge])
    return [slots[edge] for edge in sorted(slots)]


_ORDER: Final = vec[i64](_order())
_SLOTS: Final = vec[i64](_slots())


class Sweep:
    """Finds the most of `corners` that one path along `roads` visits, if that beats `best`."""

    def __init__(self, roads: Edges, corners: i64, best: i64) -> None:
        self.best = best
        self.steps: i64 = 0  # patterns looked at: the measure of its work
        self._ahead = how_many(corners)
        self._patterns: dict[int, int] = {0: 0}  # the most corners visited, for each pattern
        swept: i64 = 0
        for corner in _ORDER:
            if has(corners, corner):
                behind = _slots_to(corner, roads, swept)
                swept |= bit(corner)
                self._pass(behind, _slots_to(corner, roads, corners & ~swept))

    def _pass(self, behind: i64, onward: i64) -> None:
        """Move the frontier past a corner, whose roads have these two sets of slots."""
        patterns = self._patterns
        self._patterns = {}
        self._ahead -= 1
        for key, value in patterns.items():
            pattern, visited = i64(key), i64(value)
            self.steps += 1
            first: i64 = 0  # the far ends of the pieces that arrive here
            second: i64 = 0
            slots = behind
            while slots:
                shift = 4 * lowest(slots)
                slots = rest(slots)
                if pattern >> shift & _SLOT_MASK:
                    first, second = pattern >> shift & _SLOT_MASK, first
                    pattern &= ~(_SLOT_MASK << shift)
            if second:
                if not has(behind, first):  # or it is one piece, which would close into a ring
                    self._join(pattern, first, second, visited + 1)
            elif first:
                self._go_on(pattern, first, onward, visited + 1)
            else:
                self._keep(pattern, visited)
                if onward:
                    self._go_on(pattern, lowest(onward), rest(onward), visited + 1)
                if rest(onward):
                    self._go_on(pattern, lowest(rest(onward)), 0, visited + 1)

    def _go_on(self, pattern: i64, start: i64, onward: i64, visited: i64) -> None:
        """End the piece from `start` at this corner, or lead it along each road onward."""
        if pattern & _SLOT_MASK < 2:
            self._join(pattern + 1, start, _END, visited)
        while onward:
            self._join(pattern, start, lowest(onward), visited)
            onward = rest(onward)

    def _join(self, pattern: i64, first: i64, second: i64, visited: i64) -> None:
        if first != _END or second != _END:
            self._keep(_pointing(_pointing(pattern, first, second), second, first), visited)
        elif pattern <= _SLOT_MASK:  # the path is whole, with no other piece left over
            self.best = max(self.best, visited)

    def _keep(self, pattern: i64, visited: i64) -> None:
        if visited + self._ahead > self.best and visited > i64(self._patterns.get(pattern, -1)):
            self._patterns[pattern] = visited


def _pointing(pattern: i64, slot: i64, far_end: i64) -> i64:
    if slot == _END:
        return pattern
    return pattern & ~(_SLOT_MASK << 4 * slot) | far_end << 4 * slot


def _slots_to(corner: i64, roads: Edges, others: i64) -> i64:
    """Return the slots of the roads from `corner` to any of `others`."""
    slots: i64 = 0
    ways = in_both(roads, edges_at(corner))
    while any_edge(ways):
        edge = first_edge(ways)
        ways = later_edges(ways)
        if has(others, other_end(edge, corner)):
            slots |= bit(_SLOTS[edge])
    return slots
