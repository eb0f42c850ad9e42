"""Setting rooms up. LiveGame itself goes over the socket."""

import io
from typing import Annotated

import segno
from fastapi import APIRouter, Depends, Request, Response

from emptychair.live import seating
from emptychair.live.frames import room_view
from emptychair.live.refusal import RefusalError
from emptychair.live.room import RoomState, Visitor
from emptychair.server.http.context import Caller, Site
from emptychair.server.http.links import address_for
from emptychair.server.protocol.bodies import NewRoom, QuickPlay, Room, RoomChange, SeatChoice
from emptychair.server.tables.table import Table

router = APIRouter(prefix="/api")


def present(request: Request, table: Table, caller: Visitor) -> Room:
    return room_view(table, caller.id, address_for(request, request.app.state.context.settings))


async def _table(site: Site, _: Caller, room_id: str) -> Table:
    return await site.rooms.open(room_id)


async def _founder(site: Site, caller: Caller) -> Visitor:
    site.limits.check("60/minute", "room", caller.id)
    return caller


Named = Annotated[Table, Depends(_table)]
Founder = Annotated[Visitor, Depends(_founder)]


@router.post("/rooms")
async def create(site: Site, caller: Founder, request: Request, body: NewRoom) -> Room:
    return present(request, await site.rooms.create(caller, body), caller)


@router.post("/quick-play")
async def quick_play(
    site: Site, caller: Founder, request: Request, body: QuickPlay | None = None
) -> Room:
    return present(request, await site.rooms.quick_play(caller, (body or QuickPlay()).game), caller)


@router.post("/practice")
async def practice(site: Site, caller: Founder, request: Request) -> Room:
    return present(request, await site.rooms.practice(caller), caller)


@router.get("/rooms/{room_id}")
async def show(caller: Caller, request: Request, table: Named) -> Room:
    return present(request, table, caller)


@router.patch("/rooms/{room_id}")
async def change(
    site: Site, caller: Caller, request: Request, table: Named, body: RoomChange
) -> Room:
    def edit(state: RoomState) -> None:
        seating.check_host(state, caller)
        if body.options is not None or body.shuffle is not None:
            seating.check_open(state)
            seating.set_options(state, body.options or {})
        for name, value in body.model_dump(exclude={"options"}, exclude_none=True).items():
            setattr(state, name, value)

    return present(request, await site.rooms.edit(table, edit), caller)


@router.post("/rooms/{room_id}/seats")
async def add_seat(
    site: Site, caller: Caller, request: Request, table: Named, body: SeatChoice
) -> Room:
    place = site.rooms.place(table.state.game, body)
    await site.rooms.edit(table, lambda state: seating.add_seat(state, caller, place))
    return present(request, table, caller)


@router.put("/rooms/{room_id}/seats/{seat}")
async def set_seat(
    site: Site, caller: Caller, request: Request, table: Named, seat: int, body: SeatChoice
) -> Room:
    place = site.rooms.place(table.state.game, body)
    await site.rooms.edit(table, lambda state: seating.set_seat(state, caller, seat, place))
    return present(request, table, caller)


@router.delete("/rooms/{room_id}/seats/{seat}")
async def remove_seat(
    site: Site, caller: Caller, request: Request, table: Named, seat: int
) -> Room:
    await site.rooms.edit(table, lambda state: seating.set_seat(state, caller, seat, None))
    return present(request, table, caller)


@router.post("/rooms/{room_id}/join")
async def join(site: Site, caller: Caller, request: Request, table: Named) -> Room:
    return present(request, await site.rooms.join(table, caller), caller)


@router.post("/rooms/{room_id}/leave", status_code=204)
async def leave(site: Site, caller: Caller, table: Named) -> None:
    await site.rooms.leave(table, caller.id)


@router.post("/rooms/{room_id}/start")
async def start(site: Site, caller: Caller, request: Request, table: Named) -> Room:
    return present(request, await site.rooms.start(table, caller), caller)


@router.post("/rooms/{room_id}/rematch")
async def rematch(site: Site, caller: Founder, request: Request, table: Named) -> Room:
    return present(request, await site.rooms.rematch(table, caller), caller)


@router.get("/rooms/{room_id}/record")
async def record(site: Site, table: Named) -> Response:
    if not table.state.recorded:
        raise RefusalError(409, "not_recorded")
    text = (await site.rooms.finished_record(table.id)).to_text()
    name = f"{table.state.game}-{table.label}.json"
    headers = {"content-disposition": f'attachment; filename="{name}"'}
    return Response(text, headers=headers, media_type="application/json")


@router.get("/rooms/{room_id}/qr.svg")
async def qr_code(caller: Caller, request: Request, table: Named) -> Response:
    image = io.BytesIO()
    code = segno.make_qr(present(request, table, caller).link)
    code.save(image, kind="svg", scale=6, light="white")
    return Response(image.getvalue(), media_type="image/svg+xml")
