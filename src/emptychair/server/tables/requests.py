"""What a client asks for over its socket."""

from emptychair.core.errors import UnreadableMoveError
from emptychair.core.history import RESIGN, SeatChange
from emptychair.core.words import Message
from emptychair.live import changes as steps
from emptychair.live.changes import Change
from emptychair.live.game import LiveGame
from emptychair.live.refusal import RefusalError
from emptychair.live.room import Visitor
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
    elif request.version > table.version:
        await table.catch_up()  # the client may have heard it from another process

    async def decide() -> Change | None:
        seat = table.state.seat_of(caller.id)
        # A seat outlasts its visitor's id, which signing in changes.
        by_seat = seat is not None and isinstance(request, MoveFrame | UndoFrame)
        key = f"{seat if by_seat else caller.id} {request.id}"
        if key in table.requests:
            return None
        if isinstance(request, SayFrame):
            name = caller.name if seat is None else table.state.places[seat].name
            step = Change({"chat": {"name": name, "seat": seat, "text": request.text}})
        elif isinstance(request, PreferFrame):
            step = _preferred(table, caller, request)
        else:
            step = await _played(table, table.state.own_seat(caller.id), request)
        step.change["request"] = key
        return step

    await table.change(decide)


def _preferred(table: Table, caller: Visitor, request: PreferFrame) -> Change:
    state = table.state.draft()
    place = state.places[state.own_seat(caller.id)]
    state.pace = request.pace or state.pace
    if request.decline_offers is not None:
        place.decline_offers = request.decline_offers
    return Change(state=state)


async def _played(table: Table, seat: int, request: MoveFrame | UndoFrame) -> Change:
    play = table.play
    if play is None:
        raise RefusalError(409, "not_started")
    if table.state.places[seat].resigned:
        raise RefusalError(409, "resigned")
    if isinstance(request, UndoFrame):
        _check_current(play, seat, request.version)
        if not play.can_undo(seat):
            raise RefusalError(409, "cannot_undo")
        return steps.undone(play)
    move = play.game.parse(request.move)
    if move is not RESIGN:
        if isinstance(move, SeatChange):
            raise UnreadableMoveError(Message("error.unreadable", text=str(move)))
        _check_current(play, seat, request.version)
    return await table.step(seat, move)


def _check_current(play: LiveGame, seat: int, version: int) -> None:
    if not play.is_current(seat, version):
        raise RefusalError(409, "stale")
