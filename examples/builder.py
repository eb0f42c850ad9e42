"""A small TAMNA bot: it builds the best thing that it can afford, and trades with the bank.

emptychair arena tamna examples/builder.py:Builder mid mid mid
"""

import random

from emptychair import Decision

PRIORITIES = ("roll", "city", "settle", "general", "road", "bank", "buy", "decline", "end")


class Builder:
    def __init__(self, seed):
        self.random = random.Random(seed)

    def decide(self, view):
        moves = view.legal_moves()
        for kind in PRIORITIES:
            useful = [move for move in moves if move.kind == kind and is_useful(view, move)]
            if useful:
                best = max(useful, key=lambda move: value(view, move))
                return Decision(best, f"The first useful kind of move on my list was {kind}.")
        return Decision(self.random.choice(moves), "I have no rule for this.")


def is_useful(view, move):
    if move.kind == "road":
        return view.phase != "main" or not view.sites()  # or else save for the settlement
    if move.kind == "bank":
        _, _, wanted = str(move).split()
        return view.hand[wanted] == 0
    return True


def value(view, move):
    """Return the pips of the corner that a move builds on, or leads towards."""
    if move.corner is not None:
        return pips(view, move.corner)
    if move.edge is not None:
        near = {*view.neighbours(move.edge[0]), *view.neighbours(move.edge[1])}
        free = near.intersection(view.open_corners())
        return max((pips(view, c) * (2 if c in move.edge else 1) for c in free), default=0)
    return 0


def pips(view, corner):
    return sum(view.corner_production(corner).values())
