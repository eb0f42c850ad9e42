"""Letting bots play a game: the one loop that the tests share."""

import emptychair


def new_bots(game, names, seed=0):
    """Return the named built-in bots for `game`. Each one's seed is `seed` plus its seat."""
    return [emptychair.new_bot(game.seating.game, name, seed + n) for n, name in enumerate(names)]


def decisions(game, bots, silent=()):
    """Yield each seat to move and its bot's decision, and then play it, until the game ends.

    Leaving the loop leaves the last decision unplayed. The seats in `silent` record no reasons.
    """
    while game.result is None:
        seat = game.to_move[0]
        decision = bots[seat].decide(game.view(seat))
        yield seat, decision
        game.play(seat, decision.move, why=None if seat in silent else decision.why)


def play_on(game, names, entries=None):
    """Let the named bots play to the end, or until the history has this many entries."""
    for _ in decisions(game, new_bots(game, names)):
        if entries is not None and len(game.entries()) >= entries:
            break
    return game
