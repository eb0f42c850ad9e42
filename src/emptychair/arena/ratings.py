"""A tournament's ratings: a Plackett-Luce model of the finishing orders, fitted by OpenSkill."""

import math
import random
import statistics
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations
from typing import TypeAlias

from openskill.models import PlackettLuce

from emptychair.arena.batch import GameRow

MEAN_RATING = 1500
LEAST_GAMES = 20
"""A bot with fewer games gets no interval."""

_POINTS_PER_LOGIT = 400 / math.log(10)  # as in Elo's scale
_PASS_SIGMA = 60.0  # how far one pass is expected to move a rating
_WARM_UP_GAMES, _WARM_UP_UPDATES = 60, 180  # for each entrant
_SUBSAMPLES = 20
_T_95 = 2.093  # Student's t for that many subsamples

# Some entrants, and the place of each. A game has one, unless a bot failed in it.
_Ranking: TypeAlias = tuple[tuple[int, ...], tuple[int, ...]]
_Game: TypeAlias = tuple[_Ranking, ...]


@dataclass(frozen=True)
class Rating:
    value: float
    interval: tuple[float, float] | None
    # No lower bot ever finished level with or ahead of this one or a higher one.
    gap_unknown: bool


class Ratings:
    """Collects games, which must come in order for the result to be repeatable."""

    def __init__(self, entrants: int) -> None:
        self._entrants = entrants
        self._games: list[_Game] = []
        self._distinct: dict[_Game, _Game] = {}  # so that a game costs only a pointer

    def count(self, row: GameRow) -> None:
        """Count a game. A bot that failed in it loses to each of the others."""
        game: _Game
        if row.result is not None:
            game = ((tuple(row.seating), tuple(row.places())),)
        elif row.failed_seat is not None:
            culprit = row.seating[row.failed_seat]
            game = tuple(((other, culprit), (1, 2)) for other in row.seating if other != culprit)
        else:
            return
        self._games.append(self._distinct.setdefault(game, game))

    def fit(self) -> list[Rating | None]:
        """Return each entrant's rating, or `None` for one that has no game."""
        played: Counter[int] = Counter()
        for game, times in Counter(self._games).items():
            played.update(dict.fromkeys((n for table, _ in game for n in table), times))
        if not played:
            return [None] * self._entrants
        values = _fit(self._games, sorted(played))
        reaches = self._reaches(sorted(played)) if len(self._games) >= LEAST_GAMES else {}
        apart = self._above_a_gap(values)
        ratings: list[Rating | None] = [None] * self._entrants
        for n, value in values.items():
            interval = None
            if played[n] >= LEAST_GAMES:
                interval = value - reaches[n], value + reaches[n]
            ratings[n] = Rating(value, interval, n in apart)
        return ratings

    def _reaches(self, entrants: list[int]) -> dict[int, float]:
        """Return half of each interval, from how the ratings vary over subsamples of the games.

        OpenSkill's own sigma takes the other ratings as exact, so it is too small.
        """
        games, chance = self._games, random.Random(0)
        size = min(len(games) // 2, max(len(games) // _SUBSAMPLES, 100 * len(entrants)))
        fits = [_fit(chance.sample(games, size), entrants) for _ in range(_SUBSAMPLES)]
        scale = _T_95 * math.sqrt(size / (len(games) - size))
        return {n: scale * statistics.stdev(fit[n] for fit in fits) for n in entrants}

    def _above_a_gap(self, values: dict[int, float]) -> set[int]:
        matched = {
            (one, other)
            for game in self._distinct
            for table, places in game
            for (one, place), (other, others) in permutations(zip(table, places, strict=True), 2)
            if place <= others
        }
        return {
            n
            for n, cut in values.items()
            if cut > min(values.values())
            and not any(values[one] < cut <= values[other] for one, other in matched)
        }


def _fit(games: Sequence[_Game], entrants: list[int]) -> dict[int, float]:
    """Return the entrants' ratings.

    OpenSkill updates them game by game, and a pass that starts far from the truth ends biased.
    So it first goes several times over the early games, and then once over them all.
    """
    model = PlackettLuce(tau=0, gamma=lambda *_: 1)  # bots do not change, so sigma only narrows
    early = games[: _WARM_UP_GAMES * len(entrants)]
    passes = math.ceil(_WARM_UP_UPDATES * len(entrants) / max(len(early), LEAST_GAMES))
    values = dict.fromkeys(entrants, 0.0)
    for played in [*[early] * passes, games]:
        teams = {n: [model.rating(value, _PASS_SIGMA)] for n, value in values.items()}
        for game in played:
            for table, places in game:
                seated = [teams[n] for n in table]
                # Its scale is the root of the table's variances. This holds that to Elo's.
                doubt = sum(bot.sigma**2 for [bot] in seated)
                model.beta = math.sqrt((_POINTS_PER_LOGIT**2 - doubt) / len(table))
                teams.update(zip(table, model.rate(seated, [*map(float, places)]), strict=True))
        values = {n: bot.mu for n, [bot] in teams.items()}
    shift = MEAN_RATING - statistics.fmean(values.values())
    return {n: value + shift for n, value in values.items()}
