"""What a game supplies for its drills: a position, one question, and a judge of the answer."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from emptychair.core.bot import as_decision
from emptychair.core.engine import GameEngine
from emptychair.core.errors import IllegalMoveError
from emptychair.core.reason import Reason
from emptychair.core.registry import new_bot
from emptychair.core.words import Event, Message


@dataclass(frozen=True)
class Verdict:
    right: bool
    notes: list[Message]  # what came of the answer


@dataclass(frozen=True)
class PlayedMove:
    """An entry of the history, with its lines for the log."""

    number: int
    seat: int | None
    events: list[Event]
    why: Reason | str | None


class Attempt:
    """An answer being played out on a copy of a game, against the real bots."""

    def __init__(self, game: GameEngine, bots: list[str | None]) -> None:
        self.game = game.clone()
        self.log: list[PlayedMove] = []
        self._bots = bots

    def play(
        self, seat: int, move: object, outcome: str | None = None, why: Reason | str | None = None
    ) -> None:
        events = self.game.narrate(seat, str(move), outcome, why)
        self.log.append(PlayedMove(self.game.length, seat, events, why))

    def bot_moves(self, seat: int, outcome: str | None = None) -> str:
        """Let the bot at `seat` move, and return its move."""
        bot = new_bot(self.game.seating.game, str(self._bots[seat]), 0)
        decision = as_decision(bot.decide(self.game.view(seat)))
        self.play(seat, decision.move, outcome, decision.why)
        return str(decision.move)


class Drill:
    """One question about one position. Each kind of drill is a subclass.

    Its methods read the game that they are handed, never `self.game`, and no verdict may turn on
    a card that `position` leaves hidden.
    """

    question: Message
    prompt: Message  # how to answer, for the table's status line
    solution: list[str]  # one right answer
    instructive = True  # false where it is sound, but too easy or too fiddly for the course

    def __init__(self, game: GameEngine, seat: int) -> None:
        self.game = game.clone()
        self.seat = seat
        self.bots = [taken.bot for taken in game.seating.seats]

    def position(self, game: GameEngine, answered: bool) -> dict[str, Any]:
        """Return what the table draws: the seat's view, with whatever the question relies on."""
        return game.view(self.seat).position()

    def facts(self, game: GameEngine) -> list[Message]:
        """Return what the question relies on that the table does not show."""
        return []

    def targets(self, game: GameEngine) -> list[str]:
        """Return the moves of a bot's that the player may point to on the table."""
        return []

    def choices(self, game: GameEngine) -> dict[str, Message]:
        """Return the answers that have no place on the table, each with its label."""
        return {}

    def allows(self, game: GameEngine, move: str) -> bool:
        """Tell whether a move is a way to answer. The game still decides what is legal."""
        return move in self.targets(game) or move in self.choices(game)

    def answer(self, attempt: Attempt, move: str) -> Verdict | None:
        """Play an allowed move and the bots' replies. Return `None` if the answer goes on."""
        raise NotImplementedError

    def missed(self, later: Iterator[GameEngine]) -> bool:
        """Tell whether the player let this chance go, given their game after each later entry."""
        raise NotImplementedError

    def attempt(
        self, moves: list[str], game: GameEngine | None = None
    ) -> tuple[Attempt, Verdict | None]:
        """Play an answer so far, from the drill's own position or from `game`."""
        attempt, verdict = Attempt(game or self.game, self.bots), None
        for move in moves:
            if verdict is not None:
                raise IllegalMoveError(Message("coach.drill.error.answered"))
            if not self.allows(attempt.game, move):
                raise IllegalMoveError(Message("coach.drill.error.no_answer"))
            verdict = self.answer(attempt, move)
        return attempt, verdict


@dataclass(frozen=True)
class DrillKind:
    """One kind in a game's course. A link is only a seed, so never change what a seed finds."""

    name: str
    level: str  # easy, mid or hard: how difficult it is
    title: Message
    tip: Message  # the rule that solves it
    # Returns the drill that a seat's position holds, if any. It is called after every move.
    pose: Callable[[Any, int], Drill | None]
    # Plays a seed's game, and yields it with the player's seat wherever a drill may be posed.
    positions: Callable[[int], Iterator[tuple[GameEngine, int]]]
    reviewed: bool = False  # reviews look for it, and ask its drills whether they were `missed`
