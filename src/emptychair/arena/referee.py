"""Playing one game between bots, inside a worker."""

import inspect
import random
import sys
import traceback
from collections.abc import Sequence
from time import perf_counter_ns
from typing import Any

from emptychair.arena.batch import Batch, Fault
from emptychair.arena.journal import MOVES, NOBODY, SEAT, Journal
from emptychair.arena.match import Match
from emptychair.arena.tally import Tally
from emptychair.core.bot import Decision, as_decision
from emptychair.core.engine import GameEngine
from emptychair.core.errors import MoveError
from emptychair.core.history import Move
from emptychair.core.options import excerpt
from emptychair.core.record import record_of

MOST_MOVES = 100_000
# Watching a decision costs about as much as a quick bot's making it, so of their games only a
# sample is timed. A prime, so that the sample meets every seating.
_SAMPLE_EVERY = 17
_MOVES_LISTED = 8


class _Foul(Exception):
    """A bot broke a rule without raising. The text reads on from its name."""

    def __init__(self, cause: str, trace: str = "") -> None:
        super().__init__(cause)
        self.trace = trace


class Referee:
    def __init__(self, match: Match, journal: Journal) -> None:
        self._match = match
        self._journal = journal
        self._classes = match.bot_classes()
        self._quick = match.is_quick

    def play(self, number: int, batch: Batch) -> None:
        """Play a game, and add it to `batch` whether it ends or a bot fails."""
        self._journal.begin(number)
        seating = self._match.seating(number)
        game = self._match.start(number, seating)
        try:
            if self._quick and number % _SAMPLE_EVERY and not self._match.keeps_records:
                self._play_bare(game, self._seat_bots(number, seating))
            else:
                self._play_watched(game, self._seat_bots(number, seating), seating, batch.tally)
        except BaseException as error:  # `sys.exit` in a bot ends its game, and no more
            batch.count_fault(seating, self._fault(number, game, error))
            return
        assert game.result is not None
        batch.tally.count_result(seating, game.result)
        if self._match.keeps_records:
            batch.records[number] = record_bytes(game)

    def _seat_bots(self, number: int, seating: list[int]) -> list[Any]:
        seeds = self._match.bot_seeds(number)
        if not self._quick:
            # A bot that draws from a global generator then plays alike in any worker.
            random.seed(f"shared {seeds}")
            if "numpy" in sys.modules:
                sys.modules["numpy"].random.seed(seeds)
        bots = []
        for seat, entrant in enumerate(seating):
            self._journal.place[SEAT] = seat
            bots.append(self._classes[entrant](seed=seeds[seat]))
        self._journal.place[SEAT] = NOBODY
        return bots

    def _play_bare(self, game: GameEngine, bots: list[Any]) -> None:
        views = [game.view(seat) for seat in range(len(bots))]
        deciders, play = [bot.decide for bot in bots], game.play
        while game.result is None:
            seat = game.to_move[0]
            play(seat, deciders[seat](views[seat]).move)

    def _play_watched(
        self, game: GameEngine, bots: list[Any], seating: list[int], tally: Tally
    ) -> None:
        views = [game.view(seat) for seat in range(len(bots))]
        place, note = self._journal.place, self._journal.write
        decisions, spent = [0] * len(bots), [0] * len(bots)
        for made in range(1, MOST_MOVES + 1):
            place[SEAT] = seat = game.to_move[0]
            started = perf_counter_ns()
            answer = bots[seat].decide(views[seat])
            spent[seat] += perf_counter_ns() - started
            decisions[seat] += 1
            try:
                decision = as_decision(answer)
                given = decision.move
                move = given if isinstance(given, Move) else game.parse(given)
                game.play(seat, move, None, decision.why)
            except MoveError as error:
                tried = answer.move if isinstance(answer, Decision) else answer
                cause = f"moved illegally, with '{excerpt(str(tried))}'. {error}"
                raise _Foul(cause, _refusal(bots[seat], error, game.legal_moves(seat))) from None
            note(f"{move}\n".encode())
            place[MOVES] = made
            if game.result is not None:
                break
        place[SEAT] = NOBODY
        if game.result is None:
            raise _Foul(f"did not end within {MOST_MOVES:,} moves.")
        for seat, entrant in enumerate(seating):
            tally.decisions[entrant] += decisions[seat]
            tally.nanoseconds[entrant] += spent[seat]

    def _fault(self, number: int, game: GameEngine, error: BaseException) -> Fault:
        seat = self._journal.place[SEAT]
        if isinstance(error, _Foul):
            cause, trace = str(error), error.trace
        else:
            report = traceback.TracebackException.from_exception(error)
            report.stack[:] = [frame for frame in report.stack if frame.filename != __file__]
            first_line = str(report).partition("\n")[0]
            cause = f"raised {type(error).__name__}: {first_line}".removesuffix(": ")
            trace = "".join(report.format())
        return Fault(number, None if seat == NOBODY else seat, cause, trace, record_bytes(game))


def _refusal(bot: Any, error: MoveError, legal: Sequence[Move]) -> str:
    """Return a refused move's traceback. `decide` has returned, so its first line stands in."""
    lines = ["Traceback (most recent call last):\n"]
    if code := getattr(inspect.unwrap(bot.decide), "__code__", None):
        lines += traceback.format_list([(code.co_filename, code.co_firstlineno, "decide", None)])
    more = f" and {len(legal) - _MOVES_LISTED:,} more" if len(legal) > _MOVES_LISTED else ""
    listed = ", ".join(map(str, legal[:_MOVES_LISTED]))
    return "".join([*lines, f"{type(error).__name__}: {error}\n", f"Legal: {listed}{more}\n"])


def record_bytes(game: GameEngine) -> bytes:
    return record_of(game).to_text().encode()
