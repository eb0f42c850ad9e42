"""One device's games, kept as JSON texts under keys. The keys and texts are a released format.

`room/ID` is a room's state and date, and `change/ID/SERIAL` each of its changes, both as the server
stores them. `companion/ID` is a companion game, and `person` holds the player's name.
"""

import json
import secrets
import time
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from typing import Any

from emptychair.core.words import Message
from emptychair.live.companion import Document
from emptychair.live.refusal import RefusalError
from emptychair.live.state import RoomState, Visitor

Json = dict[str, Any]
Texts = Mapping[str, str | None]  # by key; `None` is no entry

# Runs one transaction, given and answered in JSON: see `web/src/site/worker/database.ts`.
Database = Callable[[str], Awaitable[str]]

PERSON = "device"  # the visitor in every stored room, and their account

# What reading a damaged game can raise.
DAMAGE = (ValueError, LookupError, TypeError, AttributeError, AssertionError)

_LAST = "~"  # sorts after every id and serial


def new_id() -> str:
    return secrets.token_urlsafe(12)


def encode(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


class StorageError(RefusalError):
    """The browser's storage is `full`, is `refused`, or belongs to a `newer` version."""

    def __init__(self, trouble: str) -> None:
        super().__init__(503, "store_unavailable", Message(f"site.storage.{trouble}"))


class DamagedError(RefusalError):
    def __init__(self) -> None:
        super().__init__(409, "damaged_game", Message("site.error.damaged"))


@dataclass(frozen=True)
class StoredRoom:
    id: str
    state: RoomState
    touched: float  # seconds since 1970

    @staticmethod
    def read(room_id: str, text: str) -> "StoredRoom":
        row = json.loads(text)
        return StoredRoom(room_id, RoomState.from_json(row["state"]), row["touched"])

    def texts(self, changes: Sequence[Json], after: int) -> dict[str, str]:
        """Return the entries for this room, and for its `changes` that follow serial `after`."""
        row = {"state": self.state.to_json(), "touched": self.touched}
        numbered = enumerate(changes, after + 1)
        return {f"room/{self.id}": encode(row)} | {
            _change_key(self.id, serial): encode(change) for serial, change in numbered
        }


@dataclass(frozen=True)
class StoredCompanion:
    document: Document
    touched: float
    text: str | None = None  # as it was read

    @staticmethod
    def read(text: str) -> "StoredCompanion":
        row = json.loads(text)
        return StoredCompanion(Document(**row["document"]), row["touched"], text)

    @property
    def key(self) -> str:
        return f"companion/{self.document.id}"

    def texts(self) -> dict[str, str]:
        return {self.key: encode({"document": asdict(self.document), "touched": self.touched})}


def _readable(text: str) -> Any:
    with suppress(ValueError):
        return json.loads(text)
    return None


def _change_key(room_id: str, serial: int) -> str:
    return f"change/{room_id}/{serial:07}"


def unused_serial(room_id: str, serial: int) -> Texts:
    """Return the condition under which a change may be written. It keeps tabs from forking."""
    return {_change_key(room_id, serial): None}


class Store:
    """Every method raises `StorageError` if the browser's storage fails, having changed nothing."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def _transact(self, operation: Json) -> Any:
        answer = json.loads(await self._database(encode(operation)))
        if "trouble" in answer:
            raise StorageError(answer["trouble"])
        return answer["value"]

    async def _read(self, *ranges: tuple[str, str]) -> dict[str, str]:
        return dict(await self._transact({"ranges": ranges}))

    async def get(self, key: str) -> str | None:
        return (await self._read((key, key))).get(key)

    async def under(self, prefix: str) -> dict[str, str]:
        """Return the texts whose keys start with `prefix`, by the rest of their keys."""
        found = await self._read((prefix, prefix + _LAST))
        return {key.removeprefix(prefix): text for key, text in found.items()}

    async def write(self, texts: Texts, expected: Texts | None = None) -> bool:
        """Write all of `texts` if the `expected` entries are still so, and otherwise none."""
        return bool(await self._transact({"texts": texts, "expected": expected or {}}))

    async def person(self) -> Visitor:
        text = await self.get("person")
        return Visitor(PERSON, "Player" if text is None else json.loads(text)["name"], PERSON)

    async def rename(self, name: str) -> None:
        await self.write({"person": encode({"name": name})})

    async def rooms(self) -> list[StoredRoom]:
        """List the rooms. One whose state is damaged is left out, so that it hides no other."""
        found = []
        for room_id, text in (await self.under("room/")).items():
            with suppress(*DAMAGE):
                found.append(StoredRoom.read(room_id, text))
        return found

    async def counted_wins(self) -> int:
        return sum(room.state.counted_win is not None for room in await self.rooms())

    async def room(self, room_id: str, after: int = 0) -> tuple[StoredRoom, list[Json]] | None:
        """Return a room and its changes past the serial `after`, both as of one moment.

        A change that cannot be read comes as `None`, which fails to replay as other damage does.
        """
        key, first = f"room/{room_id}", _change_key(room_id, after + 1)
        found = await self._read((key, key), (first, f"change/{room_id}/{_LAST}"))
        if key not in found:
            return None
        try:
            room = StoredRoom.read(room_id, found.pop(key))
        except DAMAGE as error:
            raise DamagedError from error
        return room, list(map(_readable, found.values()))

    async def append(self, room: StoredRoom, serial: int, change: Json) -> bool:
        """Store a room's change, unless another tab took its serial first."""
        return await self.write(room.texts([change], serial - 1), unused_serial(room.id, serial))

    async def delete_room(self, room_id: str) -> None:
        changes = [f"change/{room_id}/{rest}" for rest in await self.under(f"change/{room_id}/")]
        await self.write(dict.fromkeys([f"room/{room_id}", *changes]))

    async def companions(self) -> list[StoredCompanion]:
        """List the companion games, but for any that is too damaged to list."""
        found = []
        for text in (await self.under("companion/")).values():
            with suppress(*DAMAGE):
                found.append(StoredCompanion.read(text))
        return found

    async def companion(self, game_id: str) -> StoredCompanion:
        text = await self.get(f"companion/{game_id}")
        if text is None:
            raise RefusalError(404, "not_found", Message("site.error.no_game"))
        return StoredCompanion.read(text)

    async def save_companion(self, document: Document, read: str | None = None) -> None:
        """Store a game in place of the text that was `read`, unless another tab has changed it."""
        stored = StoredCompanion(document, time.time())
        if not await self.write(stored.texts(), {stored.key: read}):
            raise RefusalError(409, "stale")
