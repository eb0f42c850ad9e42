"""Where a game was won and lost: win chances over time, and one seat's costliest decisions.

A review comes in short jobs that share nothing, so that any worker can run any of them.
Every decision is screened quickly. The worst few are then weighed again, harder and on other
seeds, since the largest of many noisy losses is likely to be noise.
"""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from emptychair.coach.hints import SCALE, advisor_of
from emptychair.core.advice import Advisor, final_chances
from emptychair.core.engine import GameEngine
from emptychair.core.history import SeatChange
from emptychair.core.record import Record
from emptychair.core.words import Message

CHART_POINTS = 100
SCREENING_EFFORT = 100 * SCALE  # for all of a game's decisions together
SUSPECTS = 8
CONFIRMING_EFFORT = 5 * SCALE
SHOWN = 3
LEAST_LOSS = 0.01
NOISE_MULTIPLE = 2.5
_DECISIONS_A_JOB = 5
_POINTS_A_JOB = 10
_MOST_SCREENINGS = 24  # each job replays the record, so a longer one must not have more of them


@dataclass(frozen=True)
class Point:
    """Each seat's chance of winning after the record's first `number` entries."""

    number: int
    chances: list[float]


@dataclass(frozen=True)
class Mistake:
    """Entry `number` of the record, counted from 1, and the move that was better."""

    number: int
    played: str
    better: str
    chance: float  # of winning after the better move
    loss: float
    noise: float
    why: Message


@dataclass(frozen=True)
class ReviewPlan:
    """A review's first jobs: the arguments for `chart` and for `screen`."""

    charts: list[list[int]]
    screenings: list[list[int]]
    effort: float
    decisions: int


def plan(record: Record, seat: int) -> ReviewPlan:
    """Check the record, and share out the work of reviewing `seat`."""
    record.replay().check_seat(seat)
    total = len(record.moves)
    first = sum(move.seat is None for move in record.moves[:1])
    points = {first + (total - first) * step // CHART_POINTS for step in range(CHART_POINTS + 1)}
    decisions = [
        done + 1
        for done, game in _positions(record, range(first, total))
        if _is_decision(record, game, done, seat)
    ]
    return ReviewPlan(
        _batches(sorted(points), _POINTS_A_JOB),
        _batches(decisions, max(_DECISIONS_A_JOB, math.ceil(len(decisions) / _MOST_SCREENINGS))),
        min(SCALE, SCREENING_EFFORT / max(1, len(decisions))),
        len(decisions),
    )


def chart(record: Record, numbers: list[int]) -> list[Point]:
    """Return the win chances after each of these numbers of entries."""
    advisor = advisor_of(record.game)
    return [Point(done, _chances(advisor, game)) for done, game in _positions(record, numbers)]


def screen(record: Record, numbers: list[int], effort: float, seed: int = 0) -> list[Mistake]:
    """Return those of these entries for which another move looks better, on what its seat knew."""
    advisor = advisor_of(record.game)
    found = []
    for done, game in _positions(record, [number - 1 for number in numbers]):
        entry = record.moves[done]
        move = game.parse(entry.move)
        weighed = advisor.advise(game.view(entry.seat), seed + done, effort, [move])
        best = weighed[0]
        played = next(advice for advice in weighed if advice.move == move)
        loss = best.chance - played.chance
        if loss > 0:
            found.append(
                Mistake(
                    done + 1, str(move), str(best.move), best.chance, loss, played.noise, best.why
                )
            )
    return found


def suspects(screened: Iterable[Mistake]) -> list[int]:
    """Return the entries that deserve a second look."""
    worst = sorted(screened, key=lambda mistake: mistake.noise - mistake.loss)
    return [mistake.number for mistake in worst[:SUSPECTS]]


def confirm(record: Record, number: int) -> list[Mistake]:
    """Return the entry's mistake, if a second, independent look finds one beyond the noise."""
    return [
        mistake
        for mistake in screen(record, [number], CONFIRMING_EFFORT, seed=len(record.moves))
        if mistake.loss >= max(LEAST_LOSS, NOISE_MULTIPLE * mistake.noise)
    ]


def costliest(confirmed: Iterable[Mistake]) -> list[Mistake]:
    return sorted(confirmed, key=lambda mistake: -mistake.loss)[:SHOWN]


def _is_decision(record: Record, game: GameEngine, done: int, seat: int) -> bool:
    """Tell whether the next entry is a choice that the seat's owner made."""
    entry = record.moves[done]
    if entry.seat != seat:
        return False
    view = game.view(seat)
    stood_in = record.seats[seat].bot is None and seat not in view.humans
    choice = len(view.legal_moves()) > 1
    return choice and not stood_in and not isinstance(game.parse(entry.move), SeatChange)


def _chances(advisor: Advisor, game: GameEngine) -> list[float]:
    if game.result is not None and game.result.winners:
        return final_chances(game.result, game.seats)
    return advisor.win_chances(game, 0)


def _positions(record: Record, counts: Iterable[int]) -> Iterator[tuple[int, GameEngine]]:
    """Step one game forward, yielding it after each of these rising numbers of entries."""
    game = record.replay(0)
    done = game.length
    for count in counts:
        for number in range(done, count):
            record.step(game, number, told=False)
        done = max(done, count)
        yield count, game


def _batches(numbers: list[int], size: int) -> list[list[int]]:
    return [numbers[start : start + size] for start in range(0, len(numbers), size)]
