"""The companion's routes. A game is one stored document, which only its owner can reach."""

from fastapi import APIRouter
from fastapi.responses import JSONResponse

from emptychair.live import companion
from emptychair.live.state import Visitor
from emptychair.server.http.context import AppContext, Caller
from emptychair.server.protocol.companion import (
    CompanionChange,
    CompanionGame,
    CompanionStep,
    NewCompanion,
)
from emptychair.server.storage.database import new_id

router = APIRouter(prefix="/api/companions")


@router.post("", status_code=201)
async def create(body: NewCompanion, context: AppContext, caller: Caller) -> CompanionGame:
    document, shown = companion.create(new_id(), body.options)
    await context.companions.create(caller.id, document)
    return CompanionGame(**shown)


@router.get("/{id}")
async def show(id: str, context: AppContext, caller: Caller) -> CompanionGame:
    return CompanionGame(**companion.show(await context.companions.load(id, caller.id)))


@router.delete("/{id}", status_code=204)
async def delete(id: str, context: AppContext, caller: Caller) -> None:
    await context.companions.delete(id, caller.id)


@router.get("/{id}/record")
async def download(id: str, context: AppContext, caller: Caller) -> JSONResponse:
    document = await context.companions.load(id, caller.id)
    headers = {"Content-Disposition": f'attachment; filename="companion-{document.id}.json"'}
    return JSONResponse(document.data["record"], headers=headers)


@router.post("/{id}/steps")
async def step(id: str, body: CompanionStep, context: AppContext, caller: Caller) -> CompanionGame:
    return await _change(context, caller, id, body)


@router.post("/{id}/undo")
async def undo(
    id: str, body: CompanionChange, context: AppContext, caller: Caller
) -> CompanionGame:
    return await _change(context, caller, id, body)


async def _change(
    context: AppContext, caller: Visitor, id: str, body: CompanionChange
) -> CompanionGame:
    document = await context.companions.load(id, caller.id)
    changed, shown = companion.change(document, body.model_dump())
    if changed is not document:
        await context.companions.save(changed)
    return CompanionGame(**shown)
