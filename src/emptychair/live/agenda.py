"""What the server must do at a table, and when. It reads no clock and makes no move itself."""

from dataclasses import dataclass
from typing import Literal

from emptychair.core.history import Entry, SeatChange
from emptychair.live.game import LiveGame
from emptychair.live.room import RoomState
from emptychair.server.settings import Settings

_HURRIED = 1 / 5  # of the timer, for the rest of a turn on which it has run out
_ANSWER = 1 / 3  # of the pace, for a bot's answer to an offer


@dataclass(frozen=True, slots=True)
class Duty:
    kind: Literal["return", "decline", "bot", "turn", "offer", "away"]
    seat: int
    start: float
    seconds: float = 0

    @property
    def due(self) -> float:
        return self.start + self.seconds


def _is_move_of(entry: Entry, seat: int) -> bool:
    return entry.seat == seat and not isinstance(entry.move, SeatChange)


class Agenda:
    """Its clocks live in memory alone, so they start afresh after any downtime."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.reset()

    def reset(self) -> None:
        self._version = -1
        self._moved = 0.0
        self._offer: int | None = None  # the version on which the standing offer was made
        self._offered = 0.0
        self._gone: dict[int, float] = {}
        self._turns: dict[int, tuple[Duty, int, int]] = {}  # with the record's length and timer

    def duties(self, state: RoomState, play: LiveGame, present: set[int], now: float) -> list[Duty]:
        """List what is pending, given the seats of the players who are connected."""
        settings, to_move, proposer = self._settings, play.game.to_move, play.game.proposer()
        if play.version != self._version:
            self._version, self._moved = play.version, now
        offer = None if proposer is None else play.asked[proposer]
        if offer != self._offer:
            self._offer, self._offered = offer, now
        self._gone = {
            seat: self._gone.get(seat, now)
            for seat in range(len(state.places))
            if seat not in present and play.is_human(seat)
        }
        people = [seat for seat in to_move if play.is_human(seat)]
        self._turns = {seat: self._turn(state, play, seat, now) for seat in people if state.timer}

        duties = [Duty("return", seat, 0) for seat in present if not play.is_human(seat)]
        duties += [duty for duty, _, _ in self._turns.values()]
        for seat in people:
            if seat in self._gone:
                duties.append(Duty("away", seat, self._gone[seat], settings.away_seconds))
            if proposer is not None and not play.is_human(proposer):
                if state.places[seat].decline_offers:
                    duties.append(Duty("decline", seat, 0))
                else:
                    duties.append(Duty("offer", seat, self._offered, settings.offer_seconds))
        bot = next((seat for seat in to_move if seat not in people), None)
        if bot is not None:
            pace = settings.pace_seconds[state.pace] * (1 if proposer is None else _ANSWER)
            start = self._moved
            if proposer is not None and present.intersection(people):
                start = max(start, self._offered + settings.head_start_seconds - pace)
            duties.append(Duty("bot", bot, start, pace))
        return duties

    def _turn(
        self, state: RoomState, play: LiveGame, seat: int, now: float
    ) -> tuple[Duty, int, int]:
        """Return a seat's timer. Only a new move winds it, so undoing and redoing gains nothing."""
        running = self._turns.get(seat)
        if running is None or running[2] != state.timer:
            return Duty("turn", seat, now, state.timer), play.length, state.timer
        last = play.game.last_entry
        # From another process, a seat's move may arrive together with the answers to it.
        while last is not None and last.number > running[1] and not _is_move_of(last, seat):
            last = last.previous
        if last is None or not _is_move_of(last, seat):
            return running
        expired = last.why is not None  # a person's own moves have no reason
        if last.number <= running[1] and not (expired and running[0].due <= now):
            return running
        seconds = state.timer * (_HURRIED if expired else 1)
        return Duty("turn", seat, now, seconds), max(play.length, running[1]), state.timer
