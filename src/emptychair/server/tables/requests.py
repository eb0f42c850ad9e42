"""What a client asks for over its socket."""

from emptychair.live.changes import Change
from emptychair.live.requests import change_for
from emptychair.live.state import Visitor
from emptychair.server.protocol.frames import MoveFrame, PreferFrame, SayFrame, UndoFrame
from emptychair.server.rate_limits import Limits
from emptychair.server.tables.table import Table

Request = MoveFrame | UndoFrame | SayFrame | PreferFrame


async def carry_out(table: Table, caller: Visitor, request: Request, limits: Limits) -> None:
    """Store a request once, however often it is sent, or raise `EmptyChairError`."""
    if isinstance(request, SayFrame):
        limits.check("30/minute", "chat", caller.id)
    elif isinstance(request, PreferFrame):
        limits.check("120/minute", "prefer", caller.id)
    elif request.version > table.room.version:
        await table.catch_up()  # the client may have heard it from another process

    async def decide() -> Change | None:
        return change_for(table.room, caller, vars(request))

    await table.change(decide)
