"""Seeded games whose every move is pinned. `python -m tests.vale.golden` prints their digests."""

import hashlib
import json

import emptychair
from emptychair.vale.bots.advisor import TamerAdvisor
from emptychair.vale.bots.tamer import Tamer
from tests.bots import decisions
from tests.vale.positions import KINDS_OF_GAME, random_game


def digest(data):
    return hashlib.sha256(json.dumps(data).encode()).hexdigest()[:16]


def games(options):
    found = []
    for seed in range(5):
        entries = random_game(seed, **options).record().moves
        played_out = emptychair.new_game("vale", seed=seed, **options)
        found += [[(e.seat, e.move, e.outcome) for e in entries], played_out.playout()]
        found.append(played_out.result.to_json())
    return digest(found)


def quick_bots(options):
    """Return a digest of a game that `greedy` plays, with the automa if it is a solo game."""
    game = emptychair.new_game("vale", seed=2, **options)
    names = ["greedy", "automa"] if options.get("solo") else ["greedy"] * game.seats
    bots = [emptychair.new_bot("vale", name, seat) for seat, name in enumerate(names)]
    return digest([(str(made.move), str(made.why)) for _, made in decisions(game, bots)])


def thinking():
    """Return a digest of what the bots make of one game's first rounds."""
    game = emptychair.new_game("vale", seed=1)
    bots = [Tamer(seed=1, effort=0.01), emptychair.new_bot("vale", "greedy", seed=1)]
    found = []
    for _, decision in decisions(game, bots):
        if game.view(0).round >= 4:
            break
        found.append(repr(decision))
    return digest([found, [round(chance, 9) for chance in TamerAdvisor().win_chances(game, 1)]])


def digests():
    return {kind: games(options) for kind, options in KINDS_OF_GAME.items()}


if __name__ == "__main__":
    print(json.dumps({"compiled": emptychair.COMPILED, "games": digests(), "bots": thinking()}))
