"""Companion games: each a versioned JSON document that one visitor owns."""

import json
import time

import sqlalchemy as sa

from emptychair.live.companion import Document
from emptychair.live.refusal import RefusalError
from emptychair.server.storage.database import Database, is_id
from emptychair.server.storage.schema import companions


class Documents:
    def __init__(self, database: Database, most_unfinished: int) -> None:
        self._database = database
        self._most_unfinished = most_unfinished

    async def create(self, owner: str, document: Document) -> None:
        def work(connection: sa.Connection) -> None:
            unfinished = sa.select(sa.func.count()).where(
                companions.c.visitor == owner, companions.c.outcome.is_(None)
            )
            if connection.execute(unfinished).scalar_one() >= self._most_unfinished:
                raise RefusalError(429, "too_many_rooms", limit=self._most_unfinished)
            row = {"id": document.id, "visitor": owner, "game": document.game, **_columns(document)}
            connection.execute(companions.insert(), row)

        await self._database.write(work)

    async def load(self, document_id: str, owner: str) -> Document:
        """Return a document. To anyone but its owner it does not exist."""
        query = companions.select().where(_owned(document_id, owner))
        row = await self._database.read(lambda connection: connection.execute(query).first())
        if row is None:
            raise RefusalError(404, "not_found")
        try:
            data, scores = json.loads(row.data), json.loads(row.scores)
        except ValueError as error:
            raise RefusalError(409, "damaged_game") from error
        return Document(row.id, row.version, row.game, row.level, data, row.outcome, scores)

    async def save(self, document: Document) -> None:
        """Store a game's next version, unless another request has done so."""
        update = companions.update().where(
            companions.c.id == document.id, companions.c.version == document.version - 1
        )
        columns = _columns(document)
        if not await self._database.write(lambda c: c.execute(update, columns).rowcount):
            raise RefusalError(409, "stale")

    async def delete(self, document_id: str, owner: str) -> None:
        delete = companions.delete().where(_owned(document_id, owner))
        if not await self._database.write(lambda connection: connection.execute(delete).rowcount):
            raise RefusalError(404, "not_found")


def _owned(document_id: str, owner: str) -> sa.ColumnElement[bool]:
    if not is_id(document_id):
        raise RefusalError(404, "not_found")
    return sa.and_(companions.c.id == document_id, companions.c.visitor == owner)


def _columns(document: Document) -> dict[str, object]:
    return {
        "version": document.version,
        "level": document.level,
        "outcome": document.outcome,
        "scores": json.dumps(list(document.scores)),
        "data": json.dumps(document.data),
        "touched": time.time(),
    }
