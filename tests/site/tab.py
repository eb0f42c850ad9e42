"""The site's host with no browser: a store in memory, and tabs that speak to it as a page does."""

import asyncio
import json
import random
import time
from collections import defaultdict
from itertools import count

from emptychair.live.agenda import Timing
from emptychair.live.state import Visitor
from emptychair.site.device import Device
from emptychair.site.host import Host
from emptychair.site.store import PERSON, Store, StoredRoom, new_id
from tests.server.harness import staged

INSTANT = Timing({"slow": 0, "normal": 0, "instant": 0}, head_start_seconds=0, quick_seconds=0)
PATIENCE = 60


def staged_room(record, seat=0, secret=bytes(32), bot=None, name="Guest", **room):
    """Return a room that goes on from `record`, and its first change."""
    people = {seat: Visitor(PERSON, name, PERSON)}
    first = staged(record, people, secret, bot, **{"pace": "instant", **room})
    return StoredRoom(new_id(), first.state, time.time()), first.to_json()


class Storage:
    """What `web/src/site/worker/database.ts` does. With a `trouble`, writes fail."""

    def __init__(self, entries=None):
        self.entries = dict(entries or {})
        self.trouble = None

    async def __call__(self, text):
        await asyncio.sleep(0)
        return json.dumps(self._run(json.loads(text)))

    def _run(self, operation):
        if "ranges" in operation:
            entries = sorted(self.entries.items())
            ranges = operation["ranges"]
            return {"value": [e for low, high in ranges for e in entries if low <= e[0] <= high]}
        if self.trouble:
            return {"trouble": self.trouble}
        if any(self.entries.get(key) != text for key, text in operation["expected"].items()):
            return {"value": False}
        merged = self.entries | operation["texts"]
        self.entries = {key: text for key, text in merged.items() if text is not None}
        return {"value": True}


class Tab:
    def __init__(self, storage, seed=0):
        self._store = Store(storage)
        device = Device(self._store, lambda _: None, INSTANT, random.Random(seed).randbytes)
        self._answers, self._numbers = defaultdict(asyncio.Queue), count(1)
        self.hear = Host(device, lambda n, *answer: self._answers[n].put_nowait(answer)).hear

    async def next(self, exchange):
        return await asyncio.wait_for(self._answers[exchange].get(), PATIENCE)

    async def ask(self, line, body=None):
        """Return a request's status, and its body or its last event."""
        exchange, found = next(self._numbers), None
        content = body if isinstance(body, bytes) else json.dumps(body or {}).encode()
        self.hear(exchange, "request", line, content)
        while (answer := await self.next(exchange))[0] != "end":
            found = found if answer[0] == "file" else json.loads(answer[1])
        return int(answer[1]), found

    async def ok(self, line, body=None):
        status, found = await self.ask(line, body)
        assert status == 200, found
        return found

    async def stage(self, record):
        room, first = staged_room(record)
        assert await self._store.append(room, 1, first)
        return room.id

    async def sit(self, room_id):
        exchange = next(self._numbers)
        self.hear(exchange, "socket", f"/api/rooms/{room_id}/socket")
        seat = Seat(self, exchange)
        await seat.until(lambda: seat.table)
        return seat


class Seat:
    def __init__(self, tab, exchange):
        self.tab, self.exchange = tab, exchange
        self.room = self.table = self.reply = None
        self.log, self.frames = [], []

    async def until(self, condition):
        while not condition():
            frame = json.loads((await self.tab.next(self.exchange))[1])
            self.frames.append(frame)
            if frame["type"] == "room":
                self.room = frame["room"]
            elif frame["type"] == "table":
                self.table = frame
                self.log = [e for e in self.log if e["number"] <= frame["keep"]] + frame["log"]
            else:
                self.reply = frame

    async def send(self, kind, **fields):
        """Send a frame, and return the `ack`, `refused` or `pong` that answers it."""
        self.reply = None
        frame = {"type": kind, "id": new_id(), "version": self.table["version"], **fields}
        self.tab.hear(self.exchange, "frame", json.dumps(frame))
        await self.until(lambda: self.reply)
        return self.reply

    async def turn(self):
        await self.until(lambda: self.room["seat"] in self.table["to_move"] or self.table["result"])
