"""Hand-made positions, all on one island.

The tiles by number, with their corners clockwise from the top:

     0 clay 6        0  4  8 12  7  3      10 basalt 3      19 25 31 36 30 24
     1 lumber 3      1  5  9 13  8  4      11 tangerine 8   20 26 32 37 31 25
     2 horsehair 8   2  6 10 14  9  5      12 lumber 6      28 34 39 43 38 33
     3 tangerine 4   7 12 17 22 16 11      13 horsehair 4   29 35 40 44 39 34
     4 basalt 5      8 13 18 23 17 12      14 clay 5        30 36 41 45 40 35
     5 clay 10       9 14 19 24 18 13      15 horsehair 10  31 37 42 46 41 36
     6 lumber 9     10 15 20 25 19 14      16 basalt 2      39 44 48 51 47 43
     7 horsehair 11 16 22 28 33 27 21      17 lumber 11     40 45 49 52 48 44
     8 tangerine 9  17 23 29 34 28 22      18 tangerine 12  41 46 50 53 49 45
     9 barren       18 24 30 35 29 23
"""

from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

import pytest

import emptychair
from emptychair.tamna.engine.cards import CARDS, RESOURCES, counts, pile_of
from emptychair.tamna.engine.geometry import EDGE_CORNERS
from emptychair.tamna.engine.state import PHASES

TILES = [
    *[("clay", 6), ("lumber", 3), ("horsehair", 8)],
    *[("tangerine", 4), ("basalt", 5), ("clay", 10), ("lumber", 9)],
    *[("horsehair", 11), ("tangerine", 9), (None, None), ("basalt", 3), ("tangerine", 8)],
    *[("lumber", 6), ("horsehair", 4), ("clay", 5), ("horsehair", 10)],
    *[("basalt", 2), ("lumber", 11), ("tangerine", 12)],
]
NARU = {
    (0, 3): "clay",
    (1, 5): None,
    (10, 15): "horsehair",
    (26, 32): None,
    (42, 46): "tangerine",
    (49, 52): "lumber",
    (47, 51): "basalt",
    (33, 38): None,
    (11, 16): None,
}
SETUP = {
    "tiles": [{"resource": resource, "number": number} for resource, number in TILES],
    "naru": [{"resource": kind, "corners": list(corners)} for corners, kind in NARU.items()],
}
# Two stretches of the coast, which do not touch: 14 roads and 13.
NORTH_COAST = "21-16-11-7-3-0-4-1-5-2-6-10-15-20-26"
SOUTH_COAST = "32-37-42-46-50-53-49-52-48-51-47-43-38-33"


@dataclass
class Seat:
    """Cards are written as "2 clay, basalt", and roads as trails: "12-17-22, 0-4"."""

    settlements: tuple = ()
    cities: tuple = ()
    roads: str = ""
    hand: str = ""
    cards: str = ""
    generals: int = 0
    human: bool = False


def coast(stretch, roads):
    """Return the first roads of a stretch."""
    return "-".join(stretch.split("-")[: roads + 1])


def _cards(text):
    groups = [group.split() for group in text.split(",") if group]
    return [group[-1] for group in groups for _ in range(int(group[0]) if group[1:] else 1)]


def _text(amounts):
    return ", ".join(name if n == 1 else f"{n} {name}" for name, n in amounts.items() if n)


def opening(seats=4, **options):
    """Return a table at its first move."""
    return Table(emptychair.new_game("tamna", seats, seed=1, setup=SETUP, **options))


def position(*seats, phase="main", dokkaebi_at=None, **options):
    """Return a table in seat 0's turn. There are at least two seats, the missing one bare."""
    seats = [*seats, Seat(), Seat()][: max(len(seats), 2)]
    table = opening(len(seats), humans=[n for n, seat in enumerate(seats) if seat.human], **options)
    state = table.game.state
    state.turn, state.phase, state.rolled = 1, PHASES.index(phase), phase != "roll"
    if dokkaebi_at is not None:
        state.dokkaebi = dokkaebi_at
    for player, seat in zip(state.players, seats, strict=True):
        for corner in [*seat.settlements, *seat.cities]:
            state.put_settlement(player, corner)
        for corner in seat.cities:
            state.put_city(player, corner)
    for player, seat in zip(state.players, seats, strict=True):
        for trail in filter(None, seat.roads.split(",")):
            for ends in pairwise(map(int, trail.split("-"))):
                state.put_road(player, EDGE_CORNERS.index(tuple(sorted(ends))))
        player.hand = pile_of(_cards(seat.hand))
        player.cards = pile_of(_cards(seat.cards), CARDS)
        player.point_room = len(_cards(seat.cards))
        player.generals = seat.generals
        state.bank -= player.hand
        state.deck -= player.cards + pile_of(["general"] * seat.generals, CARDS)
        if seat.generals >= 3 and state.force_holder < 0:
            state.give_force(player.seat)
    return table


def everything(game):
    """Return all that can be seen of a game from any seat, and the next draw of its chance."""
    views = [game.view(seat).to_json() for seat in range(game.seats)]
    return views, counts(game.state.deck, CARDS), game.chance.copy().below(2**30)


class Table:
    """A game, with shorthand. A move is by the first seat to move unless a seat is named."""

    def __init__(self, game):
        self.game = game
        self.view = game.view(None)

    def _mover(self, seat):
        return (self.game.to_move or [0])[0] if seat is None else seat

    def play(self, *moves, seat=None):
        """Make moves, each with any forced outcome after an equals sign."""
        for text in moves:
            move, _, outcome = text.partition("=")
            self.game.play(self._mover(seat), move, outcome or None)
        return self

    def pass_turns(self, turns=1):
        """End turns, each next player rolling a 2."""
        return self.play(*["end", "roll = 1 1"] * turns)

    def refusal(self, text, seat=None):
        """Return why a move is illegal, having checked that the attempt changed nothing."""
        before = everything(self.game)
        with pytest.raises(emptychair.IllegalMoveError) as caught:
            self.play(text, seat=seat)
        assert everything(self.game) == before
        return str(caught.value)

    def legal(self, kind=None, seat=None):
        moves = self.game.legal_moves(self._mover(seat))
        return [str(move) for move in moves if kind in (None, move.kind)]

    def hand(self, seat=0):
        return _text(self.game.view(seat).hand)

    def cards(self, seat=0):
        return _text(self.game.view(seat).cards)

    def points(self, seat=0):
        return self.game.view(seat).points()

    def log(self, text, reader=None):
        """Make a move, and return its lines of the log as one seat or a spectator reads them."""
        move, _, outcome = text.partition("=")
        events = self.game.narrate(self._mover(None), move, outcome or None)
        return [event.seen_by(reader).words(["Ana", "Bo", "Cy", "Di"]) for event in events]

    def decision(self, level, seed=0):
        return emptychair.new_bot("tamna", level, seed).decide(self.game.view(self._mover(None)))

    def choice(self, level):
        """Return the move of a bot that does not idle in this turn."""
        decisions = (self.decision(level, seed) for seed in range(100))
        return str(next(d.move for d in decisions if "idled" not in str(d.why)))

    def choices(self, level, bots):
        """Count the moves of many bots, each with its own seed."""
        return Counter(str(self.decision(level, seed).move) for seed in range(bots))

    def turn_of(self, level):
        """Have a bot play until its turn ends or waits for others, and return its moves."""
        seat, moves = self.view.current, []
        while self.game.to_move == [seat] and "end" not in moves:
            moves.append(self.choice(level))
            self.play(moves[-1])
        return moves


def all_but(text):
    """Return a hand of every resource card but these, which leaves them to the bank."""
    left = Counter(_cards(text))
    return _text({name: 19 - left[name] for name in RESOURCES})
