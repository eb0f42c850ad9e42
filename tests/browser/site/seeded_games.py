"""Runs both natively and in the browser, so it imports nothing but the package."""

import emptychair

TABLES = [
    ("tamna", ["expert", "hard", "mid", "easy"]),
    ("tamna", ["veteran", "random"]),
    ("vale", ["tamer", "greedy", "random"]),
    ("vale", ["greedy", "automa"]),
]


def played(name, names, seed):
    """Return the record of a whole game, with every reason and its figures."""
    options = {"solo": True} if "automa" in names else {}
    game = emptychair.new_game(name, seed=seed, bots=names, **options)
    bots = [emptychair.new_bot(name, bot, seed + seat) for seat, bot in enumerate(names)]
    while game.result is None:
        seat = game.to_move[0]
        decision = bots[seat].decide(game.view(seat))
        game.play(seat, decision.move, why=decision.why)
    return game.record().to_text()
