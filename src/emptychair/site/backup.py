"""All of a device's games in one file, and adding such a file's games to another device's."""

import hashlib
import json
import math
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field, replace
from typing import Any, get_args

from emptychair.core.errors import RecordError
from emptychair.core.words import Message
from emptychair.live import companion
from emptychair.live.companion import Document
from emptychair.live.refusal import RefusalError
from emptychair.live.room import LiveRoom
from emptychair.live.state import Pace, RoomState
from emptychair.live.text import checked_name
from emptychair.site.device import Device
from emptychair.site.routing import Download, Request, route
from emptychair.site.store import (
    DAMAGE,
    PERSON,
    Json,
    StorageError,
    Store,
    StoredCompanion,
    StoredRoom,
    Texts,
    encode,
    unused_serial,
)

FORMAT = "emptychair-games"
VERSION = 1


@route("GET /api/backup")
async def save(device: Device, _: Request) -> Download:
    store, rooms = device.store, []
    for listed in await store.rooms():
        if found := await store.room(listed.id):
            room, changes = found
            state = room.state.to_json()
            rooms.append(
                {"id": room.id, "touched": room.touched, "state": state, "changes": changes}
            )
    content = {
        "format": FORMAT,
        "version": VERSION,
        "name": (await store.person()).name,
        "rooms": rooms,
        "companions": [
            {"touched": stored.touched, "document": asdict(stored.document)}
            for stored in await store.companions()
        ],
    }
    return Download("emptychair-games.json", encode(content))


@route("POST /api/backup")
async def load(device: Device, request: Request) -> Json:
    """Add a file's games in one transaction, and count those `added`, `known` and `damaged`."""
    content, merge = _read(request.content), _Merge(device.store)
    if await device.store.get("person") is None:
        merge.texts["person"] = encode({"name": content["name"]})
    for room in content["rooms"]:
        with merge.one_game():
            state = RoomState.from_json(room["state"])
            stored = StoredRoom(_id(room["id"]), state, _date(room["touched"]))
            await merge.add_room(stored, list(room["changes"]))
    for game in content["companions"]:
        with merge.one_game():
            document = Document(**game["document"])
            _id(document.id)
            await merge.add_companion(StoredCompanion(document, _date(game["touched"])))
    if merge.count.keys() == {"damaged"}:
        raise RecordError(Message("site.backup.damaged"))
    if not await device.store.write(merge.texts, merge.expected):
        raise RefusalError(409, "stale")
    return {name: merge.count[name] for name in ("added", "known", "damaged")}


def _read(content: bytes) -> Json:
    try:
        data = json.loads(content)
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise RecordError(Message("site.backup.unknown"))
    if data.get("version") != VERSION:
        raise RecordError(Message("site.backup.newer"))
    try:
        games = {part: list(data[part]) for part in ("rooms", "companions")}
        return games | {"name": checked_name(data["name"])}
    except DAMAGE as error:
        raise RecordError(Message("site.backup.damaged")) from error


def _id(text: str) -> str:
    if not re.fullmatch(r"[\w-]{16}", text, re.ASCII):
        raise ValueError("not an id")
    return text


def _date(seconds: float) -> float:
    if not math.isfinite(seconds):
        raise ValueError("not a date")
    return seconds


def _branch(game_id: str, history: object) -> str:
    """Return the id for a diverged copy of a game. It is stable, so a second load adds nothing."""
    return hashlib.sha256(encode([game_id, history]).encode()).hexdigest()[:16]


def _check_room(stored: StoredRoom, changes: list[Json]) -> None:
    """Raise unless the game replays, agrees with its state and can be listed."""
    room, state = LiveRoom(stored.id), stored.state
    room.adopt(room.prepare(list(room.reread(changes)), state))
    game = room.running_game().game
    state.own_seat(PERSON)
    replayed = (game.seating.game, game.seats, game.result, game.result is not None)
    if replayed != (state.game, len(state.places), state.result, state.status == "finished"):
        raise ValueError("the state is not the game's")
    if state.pace not in get_args(Pace) or not isinstance(state.timer, int):
        raise ValueError("the settings cannot be played by")
    if not all(isinstance(name, str) for name in [*state.bots, *(p.name for p in state.people)]):
        raise ValueError("a player has no name")


@dataclass
class _Merge:
    """What to write. Of two copies of a game the longer is kept, or both if they diverge."""

    store: Store
    texts: dict[str, str] = field(default_factory=dict)
    expected: dict[str, str | None] = field(default_factory=dict)
    count: Counter[str] = field(default_factory=Counter)

    @contextmanager
    def one_game(self) -> Iterator[None]:
        """Leave out a damaged game, so that it does not cost the player all the others."""
        try:
            yield
        except StorageError:
            raise
        except DAMAGE:
            self.count["damaged"] += 1

    def _put(self, texts: dict[str, str], expected: Texts) -> None:
        if texts.keys() & self.texts.keys():
            raise ValueError("the file has this game twice")
        self.texts |= texts
        self.expected |= expected
        self.count["added"] += 1

    async def add_room(self, room: StoredRoom, changes: list[Json]) -> None:
        found = await self.store.room(room.id)
        ours = [] if found is None else found[1]
        pairs = zip(ours, changes, strict=False)
        fork = next((n for n, (a, b) in enumerate(pairs) if a != b), None)
        if fork is not None and not (found and found[0].state.result and _same_game(ours, changes)):
            await self.add_room(replace(room, id=_branch(room.id, changes[: fork + 1])), changes)
        elif found is not None and (fork is not None or len(changes) <= len(ours)):
            self.count["known"] += 1
        else:
            _check_room(room, changes)
            have = len(ours)
            self._put(room.texts(changes[have:], have), unused_serial(room.id, have + 1))

    async def add_companion(self, game: StoredCompanion) -> None:
        document, text = game.document, await self.store.get(game.key)
        ours = None if text is None else StoredCompanion.read(text).document
        if ours is not None and companion.leads_to(document, ours):
            self.count["known"] += 1
        elif ours is not None and not companion.leads_to(ours, document):
            copy = replace(document, id=_branch(document.id, document.data["record"]))
            await self.add_companion(replace(game, document=copy))
        else:
            # A page that still shows ours must find its next step stale.
            version = max(int(document.version), 0 if ours is None else ours.version + 1)
            checked = companion.rebuilt(replace(document, version=version))
            self._put(replace(game, document=checked).texts(), {game.key: text})


def _same_game(ours: list[Json], theirs: list[Json]) -> bool:
    """Tell whether two rooms' changes differ only in their settings, such as the rematch."""

    def play(changes: list[Json]) -> list[Any]:
        return [change for change in changes if not change or change.keys() - {"state", "request"}]

    return play(ours) == play(theirs)
