"""Playing one game between bots, inside a worker."""

import inspect
import random
import sys
import traceback
from collections.abc import Callable, Sequence
from time import perf_counter_ns
from typing import Any

import emptychair
from emptychair.arena.batch import Batch, BrokenRule, Fault, GameRow
from emptychair.arena.checkpoint import MOVES, NOBODY, SEAT, Checkpoint
from emptychair.arena.match import Match
from emptychair.arena.program import ProgramBot
from emptychair.arena.statistics import Statistics
from emptychair.core.bot import Decision, as_decision
from emptychair.core.engine import GameEngine
from emptychair.core.errors import MoveError
from emptychair.core.history import Move
from emptychair.core.options import excerpt
from emptychair.core.record import record_of
from emptychair.core.registry import score_parts

MOST_MOVES = 100_000
# Timing and checking a decision costs about as much as a quick bot takes to make it, so only one
# of their games in this many is timed. It is prime, so that the sample includes every seating.
_SAMPLE_EVERY = 17
_MOVES_LISTED = 8


class GameRunner:
    """Plays a match's games, and turns whatever a bot does wrong into a `Fault`."""

    def __init__(self, match: Match, checkpoint: Checkpoint) -> None:
        self._match = match
        self._checkpoint = checkpoint
        self._classes = [bot.load(match.game) for bot in match.entrants]
        self._quick = match.is_quick
        # An untimed game shows no progress, and in plain Python it may last as long as a hang.
        self._samples = self._quick and emptychair.COMPILED and not match.keeps_records

    def play(self, number: int, batch: Batch) -> None:
        """Play a game, and add it to `batch` whether it ends or a bot fails."""
        self._checkpoint.begin(number)
        seating = self._match.seating(number)
        game = self._match.start(number, seating)
        play = self._match.mover(number, game)
        bots: list[Any] = []
        try:
            self._seat_bots(number, seating, bots)
            if self._samples and number % _SAMPLE_EVERY:
                self._play_untimed(game, play, bots)
            else:
                self._play_checked(game, play, bots, seating, batch.stats)
        except BaseException as error:  # `sys.exit` in a bot ends its game, and no more
            batch.count_fault(seating, self._fault(number, game, error))
            return
        finally:
            self._checkpoint.place[SEAT] = NOBODY
            for bot in bots:
                if isinstance(bot, ProgramBot):
                    bot.close()
        assert game.result is not None
        batch.stats.count_result(seating, game.result)
        if self._match.keeps_records:
            batch.records[number] = record_bytes(game)
        if self._match.keeps_rows:
            parts = score_parts(game) if self._match.keeps_parts else []
            batch.rows.append(GameRow(number, seating, game.result, parts=parts))

    def _seat_bots(self, number: int, seating: list[int], bots: list[Any]) -> None:
        seeds = self._match.bot_seeds(number)
        if not self._quick:
            # A bot that draws from a global generator then plays alike in any worker.
            random.seed(f"shared {seeds}")
            if "numpy" in sys.modules:
                sys.modules["numpy"].random.seed(seeds)
        for seat, entrant in enumerate(seating):
            self._checkpoint.place[SEAT] = seat
            bots.append(self._classes[entrant](seed=seeds[seat]))
        self._checkpoint.place[SEAT] = NOBODY

    def _play_untimed(self, game: GameEngine, play: Callable[..., None], bots: list[Any]) -> None:
        views = [game.view(seat) for seat in range(len(bots))]
        deciders = [bot.decide for bot in bots]
        while game.result is None:
            seat = game.to_move[0]
            play(seat, deciders[seat](views[seat]).move)

    def _play_checked(
        self,
        game: GameEngine,
        play: Callable[..., None],
        bots: list[Any],
        seating: list[int],
        stats: Statistics,
    ) -> None:
        views = [game.view(seat) for seat in range(len(bots))]
        place, note = self._checkpoint.place, self._checkpoint.write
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
                play(seat, move, None, decision.why)
            except MoveError as error:
                tried = answer.move if isinstance(answer, Decision) else answer
                cause = f"moved illegally, with '{excerpt(str(tried))}'. {error}"
                raise BrokenRule(
                    cause, _refusal(bots[seat], error, game.legal_moves(seat))
                ) from None
            note(f"{move}\n".encode())
            place[MOVES] = made
            if game.result is not None:
                break
        place[SEAT] = NOBODY
        if game.result is None:
            raise BrokenRule(f"did not end within {MOST_MOVES:,} moves.")
        for seat, entrant in enumerate(seating):
            stats.decisions[entrant] += decisions[seat]
            stats.nanoseconds[entrant] += spent[seat]

    def _fault(self, number: int, game: GameEngine, error: BaseException) -> Fault:
        seat = self._checkpoint.place[SEAT]
        if isinstance(error, BrokenRule):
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
    more = f" and {len(legal) - _MOVES_LISTED:,} more" if len(legal) > _MOVES_LISTED else ""
    listed = f"Legal: {', '.join(map(str, legal[:_MOVES_LISTED]))}{more}\n"
    if isinstance(bot, ProgramBot):
        return f"{listed}Standard output is for moves alone. Print all else on standard error.\n"
    lines = ["Traceback (most recent call last):\n"]
    if code := getattr(inspect.unwrap(bot.decide), "__code__", None):
        lines += traceback.format_list([(code.co_filename, code.co_firstlineno, "decide", None)])
    return "".join([*lines, f"{type(error).__name__}: {error}\n", listed])


def record_bytes(game: GameEngine) -> bytes:
    return record_of(game).to_text().encode()
