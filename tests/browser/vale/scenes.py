"""Tables in the middle of a game, found by seeded play until a position fits."""

import random

import emptychair
from tests.browser.harness import cookie
from tests.browser.vale.player import ValePlayer

SEEDS = 200
_EAGERNESS = {"summon": 30, "tame": 2, "remove": 0.02, "resolve": 0.1}


def position(game, seat=0):
    return game.view(seat).position()


def verb_of(move):
    return str(move).partition(" ")[0]


def legal(game, *verbs):
    return [str(move) for move in game.legal_moves(0) if verb_of(move) in verbs]


def find(fits, seats=2, **options):
    """Return the first game in which seat 0 is to move and `fits(game)`. No bot's taste counts."""
    rivals = ["automa"] if options.get("solo") else ["random"] * (seats - 1)
    for seed in range(SEEDS):
        game = emptychair.new_game("vale", seats, seed, humans=[0], bots=rivals, **options)
        luck = random.Random(seed)
        while game.result is None:
            seat = game.to_move[0]
            if seat == 0 and fits(game):
                return game
            moves = sorted(game.legal_moves(seat), key=str)
            weights = [_EAGERNESS.get(verb_of(move), 1) for move in moves]
            game.play(seat, *luck.choices(moves, weights))
    raise AssertionError("no game reaches such a position")


def asked(kind):
    """Fit a position in which seat 0 has a real choice of this kind."""

    def fits(game):
        if legal(game, "mark", "sell", "end"):
            return False
        choice = position(game)["choice"]
        return choice["kind"] == kind and len(choice["answers"]) > 1

    return fits


def seat_at(page, server, game, secret=bytes(32), **room):
    """Open `game` as a live table, with the page's visitor in seat 0, and return their player."""
    room = server.stage(game.record(), {0: cookie(page)}, secret, **room)
    page.goto(f"/r/{room}")
    player = ValePlayer(page, touch=page.viewport_size["width"] < 600)
    player.wait()
    return player
