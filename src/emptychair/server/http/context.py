"""The server's parts, and the dependencies that give a route those and its caller."""

from collections import Counter
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from emptychair.live.refusal import RefusalError
from emptychair.live.state import Visitor
from emptychair.server.accounts.service import Accounts
from emptychair.server.http.inbox import Inbox
from emptychair.server.rate_limits import Limits
from emptychair.server.rooms.service import Rooms
from emptychair.server.settings import Settings
from emptychair.server.storage import people
from emptychair.server.storage.bus import Bus
from emptychair.server.storage.change_log import ChangeLog
from emptychair.server.storage.database import Database
from emptychair.server.storage.documents import Documents
from emptychair.server.storage.health import Health
from emptychair.server.tables.cache import Tables
from emptychair.server.tables.services import Services
from emptychair.server.workers.bots import Bots
from emptychair.server.workers.pool import Workers

COOKIE = "emptychair"


class Context:
    """Building one opens the database, or raises `EmptyChairError`."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.database = Database(settings.database, settings.store_seconds, serving=True)
        self.health = Health(self.database)
        self.bus = Bus(self.database)
        self.limits = Limits(settings.rate_limits)
        self.workers = Workers(settings.workers)
        self.bots = Bots(settings, self.workers)
        change_log = ChangeLog(self.database, self.bus)
        services = Services(settings, self.database, change_log, self.bus, self.bots)
        self.tables = Tables(services)
        self.rooms = Rooms(services, self.tables)
        self.accounts = Accounts(self.database, self.rooms)
        self.companions = Documents(self.database, settings.rooms_per_visitor)
        self.sockets: Counter[str] = Counter()  # by visitor
        self.inbox = Inbox(services.alarms, self.sockets, settings.crowd)

    async def identify(self, connection: HTTPConnection) -> Visitor | None:
        token = connection.cookies.get(COOKIE)
        return await self.database.read(lambda c: people.identify(c, token)) if token else None

    def close(self) -> None:
        for part in (self.tables, self.bus, self.workers, self.accounts, self.database):
            part.close()


async def _context_of(connection: HTTPConnection) -> Context:
    context: Context = connection.app.state.context
    return context


AppContext = Annotated[Context, Depends(_context_of)]


async def caller_of(connection: HTTPConnection, context: AppContext) -> Visitor:
    visitor = await context.identify(connection)
    if visitor is None:
        raise RefusalError(401, "no_session")
    return visitor


Caller = Annotated[Visitor, Depends(caller_of)]
