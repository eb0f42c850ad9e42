"""A room's seats and settings, without its game. They are stored as JSON."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Final, Literal, TypeAlias

from emptychair.core.errors import RecordError
from emptychair.core.history import Result
from emptychair.core.options import OptionValue, read_options
from emptychair.core.record import read_result
from emptychair.core.registry import game_spec
from emptychair.core.seating import Seat
from emptychair.live import levels
from emptychair.live.refusal import RefusalError

RoomKind: TypeAlias = Literal["standard", "quick", "practice", "play_on"]
RoomStatus: TypeAlias = Literal["open", "playing", "finished"]
Pace: TypeAlias = Literal["slow", "normal", "instant"]
Presence: TypeAlias = Literal["present", "offline", "away", "resigned"]
Outcome: TypeAlias = Literal["won", "lost", "abandoned"]

DELETED: Final = "Deleted player"  # the name shown for a person who deleted their account

# Stored only where they are set, so that most rooms are stored as the first release stored them.
_SPARSE: Final = {"matched", "held_for", "first_visitor", "quick_timer", "left", "walk_ins"}


@dataclass(frozen=True)
class Visitor:
    """Whoever holds a session: a guest, or someone signed in to `account`."""

    id: str
    name: str
    account: str | None
    session: str = ""  # the hash of its token


@dataclass
class Place:
    """Who sits in one seat of a room."""

    kind: Literal["person", "bot", "open"]
    visitor: str | None = None  # also None for a person who deleted their account
    name: str | None = None
    bot: str | None = None  # None until the start, unless it was picked
    picked: bool = False
    resigned: bool = False
    decline_offers: bool = False
    matched: bool = False  # Quick play seated this person, here or in the game before a rematch
    held_for: str | None = None  # the one visitor who may take this open seat. `name` is theirs
    first_visitor: str | None = None  # who sat down here, if they have since signed in or gone

    @staticmethod
    def of(visitor: Visitor) -> "Place":
        return Place(kind="person", visitor=visitor.id, name=visitor.name)


@dataclass(kw_only=True)
class RoomState:
    """A room's state is never edited in place: an edited `draft` is stored, then adopted."""

    game: str
    kind: RoomKind = "standard"
    status: RoomStatus = "open"
    host: str | None
    options: dict[str, OptionValue]
    setup: dict[str, Any] | None = None  # one that was chosen, until the game is dealt with it
    places: list[Place]
    default_bot: str
    public: bool = False
    shuffle: bool = False
    timer: int = 0
    pace: Pace = "normal"
    joined: bool = False  # a second person has had a seat, even if only before the start
    removed: list[str] = field(default_factory=list)  # the visitors whom the host removed
    result: Result | None = None
    counted_win: int | None = None
    rematch: str | None = None
    quick_timer: bool = False  # the timer runs only while another person is waiting
    left: tuple[str, ...] = ()  # the last visitors to leave, whom Quick play does not send back
    walk_ins: bool = False  # someone joined while it was public, here or before a rematch

    def draft(self) -> "RoomState":
        places = [replace(place) for place in self.places]
        return replace(self, options=dict(self.options), places=places, removed=list(self.removed))

    def to_json(self) -> dict[str, Any]:
        return _stored(self.draft()) | {
            "places": [_stored(place) for place in self.places],
            "result": None if self.result is None else self.result.to_json(),
        }

    @staticmethod
    def from_json(data: Mapping[str, Any]) -> "RoomState":
        """Read what `to_json` gave, or raise `RecordError`."""
        try:
            places = [Place(**place) for place in data["places"]]
            result = None if data["result"] is None else read_result(data["result"])
            # A room stored before an option existed has that option's default.
            options = read_options(game_spec(data["game"]).options, {}) | data["options"]
            read = {"options": options, "places": places, "result": result}
            return RoomState(**{**data, **read, "left": tuple(data.get("left", ()))})
        except (LookupError, TypeError) as error:
            raise RecordError(f"A room's state cannot be read: {error!r}") from error

    @property
    def recorded(self) -> bool:
        return self.kind in ("standard", "quick")

    @property
    def counts(self) -> bool:
        """Whether a win here can raise the default level, if the game lasts long enough."""
        rules = game_spec(self.game).levels
        if rules is None or not self.recorded or self.joined or len(self.people) != 1:
            return False
        return all(int(self.options[name]) >= least for name, least in rules.least.items())

    @property
    def fixed_seats(self) -> bool:
        return bool(levels.own_bots(self.game, self.options))

    @property
    def people(self) -> list[Place]:
        return [place for place in self.places if place.kind == "person"]

    @property
    def among_strangers(self) -> bool:
        """Whether Quick play matched people here. If so, the start does not wait for the host."""
        people = self.people
        return len(people) > 1 and (self.kind == "quick" or any(p.matched for p in people))

    @property
    def visitors(self) -> list[str | None]:
        return [place.visitor for place in self.places]

    @property
    def bots(self) -> list[str]:
        return [place.bot or self.default_bot for place in self.places if place.kind == "bot"]

    @property
    def level(self) -> str:
        if len(self.people) > 1:
            return "people"
        return levels.level_of(self.game, self.options, self.bots)

    def seat_of(self, visitor: str) -> int | None:
        for seat, place in enumerate(self.places):
            if place.visitor == visitor:
                return seat
        return None

    def own_seat(self, visitor: str) -> int:
        seat = self.seat_of(visitor)
        if seat is None:
            raise RefusalError(403, "not_seated")
        return seat

    def players_among(self, visitors: Collection[str]) -> set[int]:
        """Return the seats of those `visitors` who have not resigned."""
        places = enumerate(self.places)
        return {seat for seat, place in places if place.visitor in visitors and not place.resigned}

    def record_seats(self) -> tuple[Seat, ...]:
        """Return the seats as a record names them."""
        return tuple(
            Seat(place.bot[0].upper() + place.bot[1:], place.bot)
            if place.bot
            else Seat(place.name or DELETED, None)
            for place in self.places
        )

    def can_start(self, visitor: str, *, host_overdue: bool = False) -> bool:
        if self.status != "open" or self.seat_of(visitor) is None:
            return False
        return visitor == self.host or host_overdue or self.among_strangers

    def vacancies(self, *, invited: bool, visitor: str | None = None) -> list[int]:
        """List the seats that a newcomer may take, best first.

        Whoever has the link may displace a default bot. Quick play displaces only its own.
        A held seat is free only to the `visitor` for whom it is held.
        """
        if self.status != "open" or self.fixed_seats:
            return []
        kinds = [("open", False)]
        if invited or self.kind == "quick":
            kinds.append(("bot", False))
        if self.kind == "quick":
            kinds.append(("bot", True))
        places = list(enumerate(self.places))
        held = [seat for seat, place in places if visitor and place.held_for == visitor]
        free = [(seat, (place.kind, place.picked)) for seat, place in places if not place.held_for]
        return held + [seat for kind in kinds for seat, found in free if found == kind]

    def outcome(self, seat: int) -> Outcome | None:
        """Return how the game went for `seat`, once it is over."""
        if self.result is None:
            return None
        if self.result.ending == "abandoned":
            return "abandoned"
        return "won" if seat in self.result.winners else "lost"

    def countable_winner(self) -> str | None:
        """Return the visitor for whom this game is a counted win, if they are signed in."""
        rules = game_spec(self.game).levels
        if rules is None or not self.counts:
            return None
        if self.result is None or self.result.turns < rules.turns_needed:
            return None
        person = self.people[0]
        return person.visitor if self.places.index(person) in self.result.winners else None


def _stored(item: Place | RoomState) -> dict[str, Any]:
    return {name: value for name, value in vars(item).items() if value or name not in _SPARSE}
