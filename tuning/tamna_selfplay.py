"""Batches of self-play games as arrays, for the workers of tamna_network.py. No PyTorch here."""

import random
from typing import NamedTuple

import numpy as np

from emptychair.core.chance import seeded
from emptychair.core.options import OptionValue, read_options
from emptychair.tamna.bots.expert.features import FEATURES
from emptychair.tamna.bots.expert.network import Network
from emptychair.tamna.bots.expert.selfplay import SelfPlay
from emptychair.tamna.engine.options import OPTIONS, Options

MOST_SEATS = 4
SEAT_COUNTS = (2, 2, 3, 4, 4, 4, 4, 4)  # as often as each is played
STREAM = 102  # no game started by seed draws from it


class Positions(NamedTuple):
    """Arrays by position, in the order of play, and then by seat."""

    features: np.ndarray
    seated: np.ndarray
    luck: np.ndarray  # until the next position
    won: np.ndarray  # shares of the win, at a game's last position alone
    explored: np.ndarray


def some_options(picks: random.Random) -> dict[str, OptionValue]:
    options = {
        "target": picks.choice((8, 8, 10, 10, 10, 10, 10, 10, 12, picks.randint(5, 20))),
        "dokkaebi": picks.random() > 0.05,
        "unlimited_pieces": picks.random() < 0.05,
        "discard_limit": picks.choice((8, 9, 9, 11, 15)) if picks.random() < 0.08 else 7,
        "friendly_dokkaebi": picks.random() < 0.08,
    }
    return dict(read_options(OPTIONS, options))


def play(
    challenger: bytes, champion: bytes, seed: int, games: int, explore: int
) -> tuple[Positions, float]:
    """Seat the two networks alternately. Return the positions, and the challenger's lead."""
    picks, chance = random.Random(seed), seeded(seed, STREAM)
    networks = Network(challenger), Network(champion)
    parts, lead = [], 0.0
    for number in range(games):
        seats = picks.choice(SEAT_COUNTS)
        sides = [(number + seat) % 2 for seat in range(seats)]
        rules = Options(some_options(picks))
        game = SelfPlay([networks[side] for side in sides], rules, chance, explore)
        shares = game.play()
        length = len(game.explored)
        part = Positions(
            np.zeros((length, MOST_SEATS, FEATURES), np.uint8),
            np.tile(np.arange(MOST_SEATS) < seats, (length, 1)),
            np.zeros((length, MOST_SEATS), np.float32),
            np.zeros((length, MOST_SEATS), np.float32),
            np.frombuffer(game.explored, np.int64) > 0,
        )
        part.features[:, :seats] = np.frombuffer(game.features, np.int64).reshape(length, seats, -1)
        part.luck[:, :seats] = np.frombuffer(game.luck).reshape(length, seats)
        part.won[-1, :seats] = shares
        parts.append(part)
        earned = part.won[-1] - part.luck.sum(0)
        lead += sum(earned[seat] - 1 / seats for seat in range(seats) if sides[seat] == 0)
    return Positions(*map(np.concatenate, zip(*parts, strict=True))), float(lead)
