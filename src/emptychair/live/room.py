"""A room apart from its game: who sits where, and how it is set. It is stored as JSON."""

from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel

from emptychair.core.options import OptionValue
from emptychair.live import levels
from emptychair.live.refusal import RefusalError
from emptychair.server.protocol.base import Pace, Result
from emptychair.server.protocol.bodies import RoomKind, RoomStatus

Outcome = Literal["won", "lost", "abandoned"]


@dataclass(frozen=True)
class Visitor:
    """Whoever holds a session: a guest, or someone signed in to `account`."""

    id: str
    name: str
    account: str | None
    session: str  # the hash of its token


class Place(BaseModel):
    kind: Literal["person", "bot", "open"]
    visitor: str | None = None  # also None for a person who deleted their account
    name: str | None = None
    bot: str | None = None  # None until the start, unless it was picked
    picked: bool = False
    resigned: bool = False
    decline_offers: bool = False

    @staticmethod
    def of(visitor: Visitor) -> "Place":
        return Place(kind="person", visitor=visitor.id, name=visitor.name)


class RoomState(BaseModel):
    """A table never edits its state in place: it stores an edited copy, then adopts it."""

    game: str
    kind: RoomKind = "standard"
    status: RoomStatus = "open"
    host: str | None
    options: dict[str, OptionValue]
    places: list[Place]
    default_bot: str
    public: bool = False
    shuffle: bool = False
    timer: int = 0
    pace: Pace = "normal"
    joined: bool = False  # a second person has had a seat, even if only before the start
    removed: list[str] = []
    result: Result | None = None
    counted_win: int | None = None
    rematch: str | None = None

    def draft(self) -> "RoomState":
        return self.model_copy(deep=True)

    @property
    def recorded(self) -> bool:
        return self.kind in ("standard", "quick")

    @property
    def fixed_seats(self) -> bool:
        return bool(levels.own_bots(self.game, self.options))

    @property
    def people(self) -> list[Place]:
        return [place for place in self.places if place.kind == "person"]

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

    def vacancies(self, *, invited: bool) -> list[int]:
        """List the seats that a newcomer may take, best first.

        Whoever has the link may displace a default bot. Quick play displaces only its own.
        """
        if self.status != "open" or self.fixed_seats:
            return []
        kinds = [("open", False)]
        if invited or self.kind == "quick":
            kinds.append(("bot", False))
        if self.kind == "quick":
            kinds.append(("bot", True))
        seated = [(place.kind, place.picked) for place in self.places]
        return [seat for kind in kinds for seat, held in enumerate(seated) if held == kind]

    def outcome(self, seat: int) -> Outcome | None:
        """Return how the game went for `seat`, once it is over."""
        if self.result is None:
            return None
        if self.result.ending == "abandoned":
            return "abandoned"
        return "won" if seat in self.result.winners else "lost"

    def countable_winner(self) -> str | None:
        """Return whose win this finished game counts as, provided that they are signed in."""
        if self.game != levels.LEVELLED_GAME or not self.recorded or len(self.people) != 1:
            return None
        if self.joined or self.result is None or self.result.turns < levels.TURNS_NEEDED:
            return None
        person = self.people[0]
        return person.visitor if self.places.index(person) in self.result.winners else None
