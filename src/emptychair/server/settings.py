"""How one server behaves."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from emptychair.core.bot_file import BotFile
from emptychair.live.agenda import Timing

_HOUR = 3600
_DAY = 24 * _HOUR


@dataclass(frozen=True)
class Settings(Timing):
    """Every duration is in seconds. `emptychair serve` exposes those that a host needs."""

    database: str | None = None  # a URL or a SQLite file; by default in the user's data folder
    public_url: str | None = None  # where browsers reach the server, behind a proxy
    lan_url: str | None = None
    loopback: bool = True
    allowed_hosts: tuple[str, ...] = ()  # more names to answer to, such as *.example.org
    trusted_proxies: str = ""
    static: Path = Path(__file__).parent / "static"
    bots: tuple[BotFile, ...] = ()
    workers: int = 1

    bot_seconds: float = 5  # after which any bot's process is stopped
    retry_seconds: float = 1  # between a bot's tries while the store is unavailable
    store_seconds: float = 3  # that a write waits for a locked database
    heartbeat_seconds: float = 2  # between processes that share PostgreSQL

    sweep_seconds: float = 30
    idle_seconds: float = 60  # until a table with no connection leaves memory
    listed_seconds: float = 90  # until an unattended public room is no longer offered
    open_room_seconds: float = _DAY
    running_room_seconds: float = 90 * _DAY
    unrecorded_seconds: float = _HOUR  # that a finished, unrecorded game is kept
    empty_guest_seconds: float = 30 * _DAY
    session_seconds: int = 365 * _DAY

    rate_limits: bool = True
    body_bytes: int = 16 * 1024
    record_bytes: int = 4 * 1024 * 1024
    rooms_per_visitor: int = 50
    sockets_per_visitor: int = 40
    spectators_per_room: int = 200
    unsent_frames: int = 256  # beyond which a slow client is dropped
    crowd: int = 100  # connected visitors, from which their frames are read in batches

    # Gives secrets, boards and turn orders. Tokens and room ids never come from it.
    randomness: Callable[[int], bytes] = secrets.token_bytes
