"""The routes that set rooms up. Moves go over a room's socket."""

import io
from typing import Annotated

import segno
from fastapi import APIRouter, Depends, Request, Response

from emptychair.live import seating, starting
from emptychair.live.state import Visitor
from emptychair.server.http.context import AppContext, Caller
from emptychair.server.http.links import address_for
from emptychair.server.protocol.bodies import (
    FreshSetup,
    GameChoice,
    NewRoom,
    Rematch,
    Room,
    RoomChange,
    SeatChoice,
)
from emptychair.server.tables.long_work import aside
from emptychair.server.tables.table import Table

router = APIRouter(prefix="/api")


def present(request: Request, table: Table, caller: Visitor) -> Room:
    address = address_for(request, request.app.state.context.settings)
    return Room(**table.shown_to(caller.id, address))


async def _table(context: AppContext, _: Caller, room_id: str) -> Table:
    return await context.rooms.open(room_id)


async def _creator(context: AppContext, caller: Caller) -> Visitor:
    context.limits.check("60/minute", "room", caller.id)
    return caller


NamedTable = Annotated[Table, Depends(_table)]
Creator = Annotated[Visitor, Depends(_creator)]


@router.post("/rooms")
async def create(context: AppContext, caller: Creator, request: Request, body: NewRoom) -> Room:
    return present(request, await context.rooms.create(caller, body), caller)


@router.post("/quick-play")
async def quick_play(
    context: AppContext, caller: Creator, request: Request, body: GameChoice | None = None
) -> Room:
    return present(
        request, await context.rooms.quick_play(caller, (body or GameChoice()).game), caller
    )


@router.post("/practice")
async def practice(
    context: AppContext, caller: Creator, request: Request, body: GameChoice | None = None
) -> Room:
    return present(
        request, await context.rooms.practice(caller, (body or GameChoice()).game), caller
    )


@router.post("/setups")
async def fresh_setup(context: AppContext, _: Caller, body: GameChoice | None = None) -> FreshSetup:
    return FreshSetup(
        **starting.fresh_setup((body or GameChoice()).game, context.settings.randomness)
    )


@router.get("/rooms/{room_id}")
async def show(caller: Caller, request: Request, table: NamedTable) -> Room:
    return present(request, table, caller)


@router.patch("/rooms/{room_id}")
async def change(
    context: AppContext, caller: Caller, request: Request, table: NamedTable, body: RoomChange
) -> Room:
    await context.rooms.edit(
        table, lambda state: seating.configure(state, caller, body.model_dump())
    )
    return present(request, table, caller)


@router.post("/rooms/{room_id}/seats")
async def add_seat(
    context: AppContext, caller: Caller, request: Request, table: NamedTable, body: SeatChoice
) -> Room:
    place = seating.place_for(table.state.game, body.model_dump(), context.bots.custom)
    await context.rooms.edit(table, lambda state: seating.add_seat(state, caller, place))
    return present(request, table, caller)


@router.put("/rooms/{room_id}/seats/{seat}")
async def set_seat(
    context: AppContext,
    caller: Caller,
    request: Request,
    table: NamedTable,
    seat: int,
    body: SeatChoice,
) -> Room:
    place = seating.place_for(table.state.game, body.model_dump(), context.bots.custom)
    await context.rooms.edit(table, lambda state: seating.set_seat(state, caller, seat, place))
    return present(request, table, caller)


@router.delete("/rooms/{room_id}/seats/{seat}")
async def remove_seat(
    context: AppContext, caller: Caller, request: Request, table: NamedTable, seat: int
) -> Room:
    await context.rooms.edit(table, lambda state: seating.set_seat(state, caller, seat, None))
    return present(request, table, caller)


@router.post("/rooms/{room_id}/join")
async def join(context: AppContext, caller: Caller, request: Request, table: NamedTable) -> Room:
    return present(request, await context.rooms.join(table, caller), caller)


@router.post("/rooms/{room_id}/leave", status_code=204)
async def leave(context: AppContext, caller: Caller, room_id: str) -> None:
    await context.rooms.leave(room_id, caller.id)


@router.post("/rooms/{room_id}/start")
async def start(context: AppContext, caller: Caller, request: Request, table: NamedTable) -> Room:
    return present(request, await context.rooms.start(table, caller), caller)


@router.post("/rooms/{room_id}/rematch")
async def rematch(
    context: AppContext,
    caller: Creator,
    request: Request,
    table: NamedTable,
    body: Rematch | None = None,
) -> Room:
    following = await context.rooms.rematch(
        table, caller, same_setup=bool(body and body.same_setup)
    )
    return present(request, following, caller)


@router.get("/rooms/{room_id}/record")
async def record(table: NamedTable) -> Response:
    text = await aside(lambda: table.room.record_to_download().to_text(), table.room.length)
    name = f"{table.state.game}-{table.label}.json"
    headers = {"content-disposition": f'attachment; filename="{name}"'}
    return Response(text, headers=headers, media_type="application/json")


@router.get("/rooms/{room_id}/qr.svg")
async def qr_code(caller: Caller, request: Request, table: NamedTable) -> Response:
    image = io.BytesIO()
    code = segno.make_qr(present(request, table, caller).link)
    code.save(image, kind="svg", scale=6, light="white")
    return Response(image.getvalue(), media_type="image/svg+xml")
