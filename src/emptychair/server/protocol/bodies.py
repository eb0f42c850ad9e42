"""The bodies of HTTP requests and responses."""

from typing import Annotated, Any, Literal, TypeAlias

from pydantic import Field

from emptychair.live.levels import default_game
from emptychair.live.state import Pace, Presence, RoomKind, RoomStatus
from emptychair.server.protocol.base import AnyName, Incoming, Name, Options, Outgoing, Word

Password: TypeAlias = Annotated[str, Field(min_length=1, max_length=256)]
Timer: TypeAlias = Annotated[int, Field(ge=0, le=3600)]
Setup: TypeAlias = dict[str, Any]


class NewSession(Incoming):
    name: Name | None = None
    """The nickname, should a new guest be made."""


class Rename(Incoming):
    name: Name


class Credentials(Incoming):
    name: Name
    password: Password


class SignIn(Incoming):
    name: AnyName
    password: Password
    resign: bool = True
    """Where the account is seated in the guest's game too: give up the guest's seat, or refuse."""


class PasswordChange(Incoming):
    password: Password
    new_password: Password


class PasswordCheck(Incoming):
    password: Password


class Me(Outgoing):
    name: str
    """What others see at a table."""
    account: str | None
    """The name to sign in with, or null for a guest."""
    counted_wins: int
    wins_needed: int
    default_level: str
    """The bot for a seat whose level nobody picked, in the default game."""


class SeatChoice(Incoming):
    kind: Literal["open", "bot"] = "bot"
    bot: Word | None = None
    """A level picked by hand. Null leaves the seat at the host's default."""


class NewRoom(Incoming):
    game: Word
    options: Options = Field(default_factory=dict)
    setup: Setup | None = None
    """As in a record. Null leaves it to chance."""
    seats: Annotated[list[SeatChoice], Field(max_length=8)] | None = None
    """The seats after the host's own. Null gives the game's usual number of default bots."""
    public: bool = False
    shuffle: bool = False
    timer: Timer = 0
    """Seconds for each decision. 0 is no timer."""
    pace: Pace = "normal"
    start: bool = False
    """Start the game at once."""


class RoomChange(Incoming):
    """Fields that are left out stay as they are, and so do options."""

    options: Options | None = None
    setup: Setup | None = None
    public: bool | None = None
    shuffle: bool | None = None
    timer: Timer | None = None


class GameChoice(Incoming):
    game: Word = Field(default_factory=default_game)


class Rematch(Incoming):
    same_setup: bool = False
    """Keep the finished game's set-up, unless the next room has been made already."""


class FreshSetup(Outgoing):
    setup: Setup


class Seat(Outgoing):
    kind: Literal["person", "bot", "open"]
    name: str | None
    """A person's name."""
    held_for: str | None = None
    """The name of the only person who may take this open seat."""
    bot: str | None
    """The bot that plays here. For an open seat, the one that would if the game started now."""
    picked: bool
    """Whether `bot` was picked by hand."""
    host: bool
    status: Presence


class Wait(Outgoing):
    """A countdown before the start."""

    kind: Literal["start", "host"]
    """At its end the game starts, or any player may start it in place of the host."""
    seconds: float
    """Left when the room was sent."""
    total: float


class Room(Outgoing):
    """A room as the caller sees it. A room holds one game."""

    id: str
    game: str
    kind: RoomKind
    status: RoomStatus
    options: Options
    setup: Setup | None
    """The set-up that was chosen, until the game starts."""
    public: bool
    shuffle: bool
    timer: int
    quick_timer: bool
    """Whether the timer runs only while another person is waiting."""
    pace: Pace
    seats: list[Seat]
    """In turn order, once the game has started."""
    seat: int | None
    """The caller's seat, or null for a spectator."""
    is_host: bool
    can_join: bool
    can_start: bool
    wait: Wait | None
    fixed_seats: bool
    """Whether the options decide the seats."""
    default_bot: str
    decline_offers: bool
    """Whether the caller declines every bot's offer."""
    spectators: int
    link: str
    local_only: bool
    """Whether `link` works only on the machine that runs the server."""
    secret_hash: str | None
    secret: str | None
    """Null until the game is over."""
    recorded: bool
    """Whether the game goes into histories and has a record to download."""
    counts: bool
    """Whether a win here can raise the default level."""
    counted_win: int | None
    """Which of the caller's counted wins this game was, from 1."""
    promoted: bool
    """Whether this game raised the caller's default level."""
    rematch: str | None
    """The id of the room that follows this one."""


class GameInfo(Outgoing):
    name: str
    seat_counts: list[int]
    default_seats: int
    options: Options
    """Every option, at its default."""
    bots: list[str]
    """The bots that a seat can be set to."""
    default_bot: str
    presets: dict[str, Options]
    """Named sets of options, easiest first."""


class Listing(Outgoing):
    """A room or a companion game, in a list."""

    id: str
    game: str
    kind: RoomKind | Literal["companion"]
    status: RoomStatus
    people: list[str]
    bots: list[str]
    free_seats: int
    level: str
    """A preset, the bots' one level, `mixed`, `custom`, or `people` where several sat."""
    updated: float
    """Seconds since 1970."""


class Lobby(Outgoing):
    me: Me
    games: list[GameInfo]
    mine: list[Listing]
    """The caller's unfinished games, latest first."""
    public: list[Listing]
    """Others' public rooms, to join or to watch."""
    local_only: bool
    thinks_less: bool = False
    """Whether the searching bots run as plain Python, and so search less in their time."""


class PastGame(Listing):
    outcome: Literal["won", "lost", "abandoned"]
    shared: bool
    """Whether it was won together with another seat."""
    seat: int
    scores: list[int]
    counted: bool
    record: str
    """The path to download the record from."""


class Tally(Outgoing):
    game: str
    companion: bool
    level: str
    played: int
    won: int


class Profile(Outgoing):
    me: Me
    results: list[Tally]
    history: list[PastGame]
    """Latest first, 50 at a time."""
    more: bool
