"""The companion's routes. A game is one stored document, which only its owner can reach."""

from typing import Literal

from fastapi import APIRouter
from fastapi.responses import JSONResponse
from pydantic import Field

from emptychair.core.words import Message
from emptychair.live.levels import level_of
from emptychair.live.refusal import RefusalError
from emptychair.server.http.context import Caller, Site
from emptychair.server.protocol.base import Incoming, Options, Outgoing, Result, Word
from emptychair.server.storage.documents import Document
from emptychair.vale.companion.game import PERSON, Companion
from emptychair.vale.companion.position import CompanionPosition, position_of
from emptychair.vale.companion.record import record_of, replay, undone

router = APIRouter(prefix="/api/companions")

# An older request that comes again is refused as stale, so it is not applied twice either.
_REMEMBERED_IDS = 16


class NewCompanion(Incoming):
    options: Options = Field(default_factory=dict)


class CompanionChange(Incoming):
    id: Word
    """Chosen by the client. A request that is sent again with the same id is applied once."""
    version: int
    """The version that the person was looking at."""


class CompanionStep(CompanionChange):
    step: Word


class CompanionGame(Outgoing):
    id: str
    version: int
    options: Options
    position: CompanionPosition
    result: Result | None


def _shown(document: Document, game: Companion) -> CompanionGame:
    return CompanionGame(
        id=document.id,
        version=document.version,
        options=game.options,
        position=position_of(game),
        result=None if game.result is None else Result.model_validate(game.result.to_json()),
    )


@router.post("", status_code=201)
async def create(body: NewCompanion, site: Site, caller: Caller) -> CompanionGame:
    game = Companion(body.options)
    document = await site.companions.create(
        caller.id,
        game="vale",
        level=level_of("vale", {"solo": True, **game.options}),
        data={"record": record_of(game), "ids": []},
    )
    return _shown(document, game)


@router.get("/{id}")
async def show(id: str, site: Site, caller: Caller) -> CompanionGame:
    document = await site.companions.load(id, caller.id)
    return _shown(document, replay(document.data["record"]))


@router.delete("/{id}", status_code=204)
async def delete(id: str, site: Site, caller: Caller) -> None:
    await site.companions.delete(id, caller.id)


@router.get("/{id}/record")
async def download(id: str, site: Site, caller: Caller) -> JSONResponse:
    document = await site.companions.load(id, caller.id)
    headers = {"Content-Disposition": f'attachment; filename="companion-{document.id}.json"'}
    return JSONResponse(document.data["record"], headers=headers)


@router.post("/{id}/steps")
async def step(id: str, body: CompanionStep, site: Site, caller: Caller) -> CompanionGame:
    return await _change(site, await site.companions.load(id, caller.id), body)


@router.post("/{id}/undo")
async def undo(id: str, body: CompanionChange, site: Site, caller: Caller) -> CompanionGame:
    return await _change(site, await site.companions.load(id, caller.id), body)


async def _change(site: Site, document: Document, change: CompanionChange) -> CompanionGame:
    game, ids = replay(document.data["record"]), document.data["ids"]
    if change.id in ids:
        return _shown(document, game)
    if change.version != document.version:
        raise RefusalError(409, "stale", Message("companion.error.stale"))
    if isinstance(change, CompanionStep):
        game.play(change.step)
    elif game.steps:
        game = undone(game)
    else:
        raise RefusalError(409, "nothing_to_undo", Message("companion.error.undo"))
    data = {"record": record_of(game), "ids": [*ids, change.id][-_REMEMBERED_IDS:]}
    scores = [game.score, game.bot.score] if game.result is None else game.result.scores
    saved = await site.companions.save(document, data, outcome=_outcome(game), scores=scores)
    return _shown(saved, game)


def _outcome(game: Companion) -> Literal["won", "lost"] | None:
    if game.result is None:
        return None
    return "won" if PERSON in game.result.winners else "lost"
