"""Tables in the middle of a game, found by letting bots play until a position fits."""

from collections import Counter
from itertools import islice

import emptychair
from tests.bots import decisions, new_bots
from tests.browser.harness import cookie
from tests.browser.tamna.player import TamnaPlayer

SEEDS = 60
EARLY_MOVES = 80


def position(game, seat=0):
    return game.view(seat).position()


def hand(game, seat=0):
    return +Counter(position(game, seat)["players"][seat]["hand"])


def legal(game, verb):
    """Return seat 0's moves that begin with `verb`."""
    return [str(move) for move in game.legal_moves(0) if move.kind == verb]


def find(fits, humans=(0,), bots="hard", stand_in="hard", within=10_000, **options):
    """Return the first game in which seat 0 is to move and `fits(game)`, `within` so many moves."""
    for seed in range(SEEDS):
        names = [bots] * (4 - len(humans))
        game = emptychair.new_game("tamna", seed=seed, humans=list(humans), bots=names, **options)
        players = new_bots(game, [stand_in if seat in humans else bots for seat in range(4)], seed)
        for seat, _ in islice(decisions(game, players, silent=humans), within):
            if seat == 0 and fits(game):
                return game
    raise AssertionError("no game reaches such a position")


def can(*verbs):
    """Fit a position after the roll in which seat 0 has a move of each kind."""
    return lambda game: all(legal(game, verb) for verb in ("end", *verbs))


def find_early(fits, **options):
    """Like `find`, while the log is short: a long one slows the page's loading and axe-core."""
    return find(fits, within=EARLY_MOVES, **options)


def at(phase):
    return lambda game: position(game)["phase"] == phase


def can_rob_either(game):
    tiles = Counter(move.split()[1] for move in legal(game, "dokkaebi"))
    return any(count > 1 for count in tiles.values())


def contested_robbery(game):
    """Return a move of the Dokkaebi to a tile where there is a choice of victim."""
    moves = legal(game, "dokkaebi")
    [(tile, _)] = Counter(move.split()[1] for move in moves).most_common(1)
    return [move for move in moves if move.split()[1] == tile][-1]


def move_to(player, server, game, **room):
    """Take a seated player on to another table, which costs less than a new browser context."""
    player.page.goto(f"/r/{server.stage(game.record(), {0: cookie(player.page)}, **room)}")
    player.wait()


def sit(visit, server, game, seats=(0,), secret=None, kind="standard", **device):
    """Open `game` as a live table, and return a player for each of `seats`."""
    pages = [visit(server, None, **device) for _ in seats]
    cookies = {seat: cookie(page) for seat, page in zip(seats, pages, strict=True)}
    room = server.stage(game.record(), cookies, secret=secret, kind=kind)
    for page in pages:
        page.goto(f"/r/{room}")
        page.locator('.tamna[data-busy="false"]').wait_for()
    return [TamnaPlayer(page, touch=device.get("phone", False)) for page in pages]
