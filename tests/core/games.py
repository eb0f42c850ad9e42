"""Seeded games among the built-in bots."""

import json
from functools import cache

import emptychair
from emptychair.core.chance import SecretChance
from emptychair.core.record import read_record
from emptychair.core.registry import game_spec, start
from tests.bots import play_on

GAMES = ("tamna", "vale")
SECRET = bytes(range(32))


def quick_bots(name):
    """Return a random player for seat 0, and a capable, quick one for seat 1."""
    return ["random", game_spec(name).fallback]


@cache
def finished(name, seed=1):
    """Return the record of a two-seat game in which a person, in seat 0, moved at random."""
    bots = quick_bots(name)
    game = emptychair.new_game(name, 2, seed, humans=[0], bots=bots[1:])
    return play_on(game, bots).record()


@cache
def live(name, entries=None):
    """Return the record of a game whose chance comes from `SECRET`, as on a server."""
    model = emptychair.new_game(name, 2, 1, humans=[0])
    game = start(model.seating, SecretChance(SECRET), model.record().setup)
    return play_on(game, quick_bots(name), entries).record()


def reread(data):
    """Read plain data as if it came from a file."""
    return read_record(json.dumps(data).encode())
