"""Starting and ending games, and the companion. Moves go over a room's socket."""

from contextlib import suppress

from emptychair.live import companion, levels, requests, seating, starting
from emptychair.live.refusal import RefusalError
from emptychair.live.state import RoomState
from emptychair.site.device import Device
from emptychair.site.routing import Download, Request, route
from emptychair.site.store import PERSON, Json, encode, new_id


@route("POST /api/rooms")
async def create(device: Device, request: Request) -> Json:
    wanted = request.body | {"start": True}  # nobody else can come
    return (await device.create(lambda maker: maker.new_room(wanted))).shown()


@route("POST /api/practice")
async def practice(device: Device, request: Request) -> Json:
    return (await device.create(lambda maker: maker.practice(request.body.get("game")))).shown()


@route("POST /api/setups")
async def fresh_setup(device: Device, request: Request) -> Json:
    return starting.fresh_setup(request.body.get("game", levels.default_game()), device.randomness)


@route("GET /api/rooms/{room_id}")
async def show(device: Device, _: Request, room_id: str) -> Json:
    return (await device.table(room_id)).shown()


@route("PATCH /api/rooms/{room_id}")
async def configure(device: Device, request: Request, room_id: str) -> Json:
    table, person = await device.table(room_id), await device.store.person()
    await table.edit(lambda state: seating.configure(state, person, request.body))
    return table.shown()


@route("POST /api/rooms/{room_id}/leave")
async def leave(device: Device, _: Request, room_id: str) -> None:
    try:
        table = await device.table(room_id)
    except RefusalError as error:
        if error.code != "damaged_game":
            raise
        await device.store.delete_room(room_id)  # it can be neither played nor resigned
    else:
        await table.change(lambda: requests.leave(table.room, PERSON))


@route("POST /api/rooms/{room_id}/rematch")
async def rematch(device: Device, request: Request, room_id: str) -> Json:
    table = await device.table(room_id)
    past = table.room.state
    starting.check_rematch(past, await device.store.person())
    if past.rematch is not None:
        with suppress(RefusalError):
            if (known := await device.table(past.rematch)).room.state.result is None:
                return known.shown()
    setup = table.room.running_game().game.setup() if request.body.get("same_setup") else None
    following = await device.create(lambda maker: maker.rematch(past, setup))

    def link(state: RoomState) -> None:
        state.rematch = following.room.id

    await table.edit(link)
    return following.shown()


@route("GET /api/rooms/{room_id}/record")
async def record(device: Device, _: Request, room_id: str) -> Download:
    room = (await device.table(room_id)).room
    return Download(f"{room.state.game}-{room_id[:6]}.json", room.record_to_download().to_text())


@route("POST /api/companions")
async def create_companion(device: Device, request: Request) -> Json:
    document, shown = companion.create(new_id(), request.body.get("options", {}))
    await device.store.save_companion(document)
    return shown


@route("GET /api/companions/{id}")
async def show_companion(device: Device, _: Request, game_id: str) -> Json:
    return companion.show((await device.store.companion(game_id)).document)


@route("DELETE /api/companions/{id}")
async def delete_companion(device: Device, _: Request, game_id: str) -> None:
    await device.store.write({(await device.store.companion(game_id)).key: None})


@route("GET /api/companions/{id}/record")
async def companion_record(device: Device, _: Request, game_id: str) -> Download:
    document = (await device.store.companion(game_id)).document
    return Download(f"companion-{game_id}.json", encode(document.data["record"]))


@route("POST /api/companions/{id}/steps")
@route("POST /api/companions/{id}/undo")
async def change_companion(device: Device, request: Request, game_id: str) -> Json:
    stored = await device.store.companion(game_id)
    changed, shown = companion.change(stored.document, request.body)
    if changed is not stored.document:
        await device.store.save_companion(changed, stored.text)
    return shown
