"""The parts of the server that every table uses."""

import asyncio
from dataclasses import dataclass, field

from emptychair.server.settings import Settings
from emptychair.server.storage.bus import Bus
from emptychair.server.storage.change_log import ChangeLog
from emptychair.server.storage.database import Database
from emptychair.server.tables.alarms import Alarms
from emptychair.server.workers.bots import Bots

_BOTS_AT_ONCE = 64


@dataclass(frozen=True)
class Services:
    settings: Settings
    database: Database
    change_log: ChangeLog
    bus: Bus
    bots: Bots
    alarms: Alarms = field(default_factory=Alarms)
    # Bots queue here when the server is behind, so that people's moves wait for few of theirs.
    bot_lane: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(_BOTS_AT_ONCE))
