"""Seeded games among random players and playbooks. Run it to print the golden games' digests."""

import hashlib
import json
import os
import random
from itertools import product

import emptychair
from emptychair.tamna.engine.cards import RESOURCES
from tests.bots import decisions, new_bots

FULL = os.environ.get("EMPTYCHAIR_FULL") == "1"

_CHOICES = {
    "seats": (2, 3, 4),
    "target": (8, 10, 12, 15),
    "dokkaebi": (True, False),
    "unlimited_pieces": (False, True),
    "hidden_points": (True, False),
    "dice": ("fair", "deck"),
    "offers": (True, False),
}
SETTINGS = [dict(zip(_CHOICES, values, strict=True)) for values in product(*_CHOICES.values())]


def settings_of(number):
    """Return seats and options. Any 384 numbers in a row give them all, and a few give a spread."""
    return SETTINGS[number * 157 % len(SETTINGS)]


def with_house_rules(number):
    """Return `settings_of(number)`, with house rules on two games in three."""
    if number % 3 == 0:
        return settings_of(number)
    return settings_of(number) | {
        "target": 5 + number * 7 % 16,
        "discard_limit": 7 + number * 5 % 14,
        "friendly_dokkaebi": number % 4 != 0,
    }


def _pick(items, draw):
    # Of `random`'s methods, only this one is promised to stay the same between versions of Python.
    return items[int(draw() * len(items))]


def _random_offer(game, seat, draw):
    """Return a legal offer or counter, or `None`."""
    view = game.view(seat)
    held = [name for name, amount in view.hand.items() for _ in range(amount)]
    if not held or game.state.players[seat].offers == 20:
        return None
    give = [held.pop(int(draw() * len(held))) for _ in range(min(len(held), _pick((1, 2), draw)))]
    take = [_pick([name for name in RESOURCES if name not in give], draw)] * _pick((1, 1, 2), draw)
    others = [other for other in range(view.seats) if other != seat and view.phase == "main"]
    to = [str(other) for other in others if draw() < 0.4]
    return " ".join(["offer", *give, "for", *take, *(["to", *to] if to else [])])


def random_moves(game, seed):
    """Play at random, with offers, counters and withdrawals, and yield after each move."""
    draw, spectator, offers = random.Random(seed).random, game.view(None), game.options["offers"]
    while game.result is None:
        seat, move = _pick(game.to_move, draw), None
        if offers and spectator.phase in ("main", "offer") and draw() < 0.1:
            if spectator.offer and draw() < 0.3:
                seat, move = spectator.offer["proposer"], "withdraw"
            else:
                move = _random_offer(game, seat, draw)
        game.play(seat, move or _pick(game.legal_moves(seat), draw))
        yield


def random_game(number, settings=settings_of):
    """Return a new game with the settings of a number, and its `random_moves`."""
    game = emptychair.new_game("tamna", seed=number, **settings(number))
    return game, random_moves(game, number)


def bot_moves(game, levels, seed):
    """Yield each seat to move and its bot's decision, and then play it."""
    return decisions(game, new_bots(game, levels, 4 * seed), silent=range(game.seats))


def finished(game, moves):
    for _ in moves:
        pass
    return game


def digest(game):
    """Return a finished game's result, and a hash of its board, moves and outcomes."""
    data = game.record().to_json()
    text = json.dumps([data["setup"], data["moves"]], sort_keys=True)
    return f"{game.result}, {hashlib.sha256(text.encode()).hexdigest()[:16]}"


def golden_games():
    games = {f"random {n}": digest(finished(*random_game(n))) for n in range(8)}
    for seed, line_up in enumerate(
        ["easy easy", "mid mid mid", "hard mid easy random", "hard " * 4]
    ):
        levels = line_up.split()
        game = emptychair.new_game("tamna", len(levels), seed, humans=[1], target=10)
        games[" ".join(levels)] = digest(finished(game, bot_moves(game, levels, seed)))
    for seed in (0, -1, 2**70):
        game = emptychair.new_game("tamna", seed=seed)
        games[f"playout {seed}"] = f"{game.playout()} moves, {game.result}"
    game = emptychair.new_game("tamna", seed=5)
    for _ in zip(range(300), bot_moves(game, ["hard"] * 4, 5), strict=False):
        pass
    sample = game.view(0).sample(5)
    games["sample"] = f"{sample.playout()} moves, {sample.result}"
    return games


if __name__ == "__main__":
    print(json.dumps({"compiled": emptychair.COMPILED, "games": golden_games()}, indent=1))
