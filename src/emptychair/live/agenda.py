"""What is due next in a room, and when: bots' moves, timers and stand-ins."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Literal, NamedTuple

from emptychair.core.history import Entry, SeatChange
from emptychair.live.game import LiveGame
from emptychair.live.room import LiveRoom
from emptychair.live.state import RoomState

_CLOCKS = ("turn", "offer", "away")  # the duties whose countdown players see
_HURRIED = 1 / 5  # of the timer, for the rest of a turn on which it has run out
_ANSWER = 1 / 3  # of the pace, for a bot's answer to an offer
_DUE = attrgetter("due")


@dataclass(frozen=True)
class Timing:
    """How long a room waits for each thing, in seconds."""

    pace_seconds: Mapping[str, float] = field(
        default_factory=lambda: {"slow": 1.8, "normal": 0.8, "instant": 0.0}
    )
    away_seconds: float = 60
    offer_seconds: float = 20
    countdown_seconds: float = 30  # from a second Quick player's arrival to the start
    head_start_seconds: float = 5  # for people to answer an offer before the bots do
    search_seconds: float = 0.9  # the most that a searching bot is told
    quick_seconds: float = 0.01  # that any other bot seems to think


@dataclass(slots=True)
class Duty:
    """Something to do for `seat`, `seconds` after `start`.

    `bot`: its bot moves. `turn`: its timer runs out. `away` and `return`: a stand-in takes it, and
    gives it back. `offer`: a bot's offer to it lapses. `refuse`: it refuses all bots' offers.
    """

    kind: Literal["return", "refuse", "bot", "turn", "offer", "away"]
    seat: int
    start: float
    seconds: float = 0

    @property
    def due(self) -> float:
        return self.start + self.seconds


class _Timer(NamedTuple):
    duty: Duty
    length: int  # the most entries that the record had when this seat's timer started
    setting: int  # the room's `timer` then


def _is_move_of(entry: Entry, seat: int) -> bool:
    return entry.seat == seat and not isinstance(entry.move, SeatChange)


class Agenda:
    """A room's pending duties. They are not stored, so timers start afresh after any downtime."""

    def __init__(self, timing: Timing) -> None:
        self.paused = False  # the game waits for a player to connect
        self.clocks: list[Duty] = []
        self.next: Duty | None = None
        self._timing = timing
        self.reset()

    def review(self, room: LiveRoom, connected: Collection[str], now: float) -> None:
        """Plan afresh. Call it whenever the room, or which visitors are connected, has changed."""
        playing, duties = room.state.status == "playing", []
        present = room.state.players_among(connected) if playing else set()
        self.paused = playing and not present
        if room.live is not None and present:
            duties = self._duties(room.state, room.live, present, now)
        else:
            self.reset()
        self.clocks = [duty for duty in duties if duty.kind in _CLOCKS]
        self.next = min(duties, key=_DUE) if duties else None

    def reset(self) -> None:
        """Make every timer start again at the next `review`."""
        self._version = -1
        self._moved = 0.0
        self._offer: int | None = None  # the version on which the standing offer was made
        self._offered = 0.0
        self._pressed: float | None = None  # since when that offer has kept another person waiting
        self._gone: dict[int, float] = {}
        self._turns: dict[int, _Timer] = {}

    def _duties(
        self, state: RoomState, live: LiveGame, present: set[int], now: float
    ) -> list[Duty]:
        """List what is pending, given the seats of the players who are connected."""
        timing, to_move, proposer = self._timing, live.game.to_move, live.game.proposer()
        if live.version != self._version:
            self._version, self._moved = live.version, now
        offer = None if proposer is None else live.asked[proposer]
        if offer != self._offer:
            self._offer, self._offered, self._pressed = offer, now, None
        humans = set(filter(live.game.is_human, range(len(state.places))))
        self._gone = {seat: self._gone.get(seat, now) for seat in humans - present}
        people = [seat for seat in to_move if seat in humans]
        onlookers = present.difference(people)
        timed = people if state.timer and (onlookers or not state.quick_timer) else []
        self._turns = {seat: self._turn(state, live, seat, now) for seat in timed}
        bots_offer = proposer is not None and proposer not in humans
        # Someone who is alone with the bots may think an offer over for as long as they like.
        if not (bots_offer and (onlookers or len(present) > 1)):
            self._pressed = None
        elif self._pressed is None:
            self._pressed = now

        duties = [Duty("return", seat, 0) for seat in present - humans]
        duties += [timer.duty for timer in self._turns.values()]
        for seat in people:
            if seat in self._gone:
                duties.append(Duty("away", seat, self._gone[seat], timing.away_seconds))
            if bots_offer:
                if state.places[seat].decline_offers:
                    duties.append(Duty("refuse", seat, 0))
                elif self._pressed is not None:
                    duties.append(Duty("offer", seat, self._pressed, timing.offer_seconds))
        bot = next((seat for seat in to_move if seat not in humans), None)
        if bot is not None and not (bots_offer and self._pressed is None):
            pace = timing.pace_seconds[state.pace] * (1 if proposer is None else _ANSWER)
            start = self._moved
            if proposer is not None and present.intersection(people):
                start = max(start, self._offered + timing.head_start_seconds - pace)
            duties.append(Duty("bot", bot, start, pace))
        return duties

    def _turn(self, state: RoomState, live: LiveGame, seat: int, now: float) -> _Timer:
        """Return a seat's timer. Only a new move restarts it, so undo and redo gain no time."""
        running = self._turns.get(seat)
        if running is None or running.setting != state.timer:
            return _Timer(Duty("turn", seat, now, state.timer), live.length, state.timer)
        last = live.game.last_entry
        # From another process, a seat's move may arrive together with the answers to it.
        while last is not None and last.number > running.length and not _is_move_of(last, seat):
            last = last.previous
        if last is None or not _is_move_of(last, seat):
            return running
        expired = last.why is not None  # a person's own moves have no reason
        if last.number <= running.length and not (expired and running.duty.due <= now):
            return running
        seconds = state.timer * (_HURRIED if expired else 1)
        return _Timer(
            Duty("turn", seat, now, seconds), max(live.length, running.length), state.timer
        )
