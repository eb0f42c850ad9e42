"""A searching bot for either game: it tries each move in games that agree with what it has seen.

emptychair arena tamna examples/searcher.py:Searcher random random random --games 20
emptychair arena vale examples/searcher.py:Searcher random --games 20
"""

import random

from emptychair import COMPILED, Decision

PLAYOUTS = 200 if COMPILED else 4  # for one decision: work, not time, so a seed repeats a game
MOST_CANDIDATES = PLAYOUTS // 2


class Searcher:
    def __init__(self, seed):
        self.random = random.Random(seed)

    def decide(self, view):
        moves = view.legal_moves()
        if len(moves) == 1:
            return Decision(moves[0], "It was the only move.")
        moves = self.random.sample(moves, min(len(moves), MOST_CANDIDATES))
        # Every move meets the same guesses at the hidden cards, so they are compared fairly.
        guesses = [view.sample(self.random.getrandbits(32)) for _ in range(PLAYOUTS // len(moves))]
        leads = {move: sum(lead_after(g, view.seat, move) for g in guesses) for move in moves}
        best = max(moves, key=leads.get)
        return Decision(best, f"It led by {leads[best] / len(guesses):+.1f} in random playouts.")


def lead_after(guess, seat, move):
    """Make the move, play on at random, and return the seat's lead over the best of the rest."""
    game = guess.clone()
    game.play(seat, move)
    game.playout()
    scores = list(game.result.scores)
    own = scores.pop(seat)
    return own - max(scores)
