"""A real server on loopback, with its delays taken out."""

import asyncio
import os
import random
import threading
import time
from dataclasses import replace
from itertools import count
from pathlib import Path

from emptychair.core.chance import SecretChance
from emptychair.core.registry import game_spec
from emptychair.live import changes
from emptychair.live.game import deal_from
from emptychair.live.state import Place, RoomState
from emptychair.server.http.context import Context
from emptychair.server.http.hosting import listen, web_server
from emptychair.server.settings import Settings
from emptychair.server.storage import people, schema
from tests.server.client import PATIENCE, Client

QUICK = {
    "pace_seconds": {"slow": 0, "normal": 0, "instant": 0},
    "head_start_seconds": 0,
    "retry_seconds": 0.05,
    "search_seconds": 0.1,
    "quick_seconds": 0,
    "bot_seconds": PATIENCE,
    "listed_seconds": 3600,
    "rate_limits": False,
    "unsent_frames": 10_000,
}


class LiveServer:
    """Use it in a `with`. Keywords are `Settings`; `seed` fixes boards, dice and bots."""

    def __init__(self, folder, seed=0, **settings):
        given = {"database": str(Path(folder) / "games.db"), **QUICK, **settings}
        if os.environ.get("EMPTYCHAIR_STATIC"):
            given.setdefault("static", os.environ["EMPTYCHAIR_STATIC"])
        self.settings = Settings(randomness=random.Random(seed).randbytes, **given)
        self.port = 0
        self._clients = []

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        for client in self._clients:
            client.close()
        self.stop()

    def start(self):
        listener = listen("127.0.0.1", self.port)
        self.port = listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.context = Context(self.settings)
        self._server = web_server(self.context)

        async def serve():
            self._loop = asyncio.get_running_loop()
            await self._server.serve([listener])

        self._thread = threading.Thread(target=lambda: asyncio.run(serve()), daemon=True)
        self._thread.start()
        until(lambda: self._server.started)

    def stop(self):
        self._server.should_exit = True
        self._thread.join(PATIENCE)
        assert not self._thread.is_alive()

    def restart(self, **settings):
        """Stop, forget all that was in memory, and start again on the same port and database."""
        self.stop()
        self.settings = replace(self.settings, **settings)
        self.start()

    def call(self, coroutine):
        """Run a coroutine on the server's loop."""
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(PATIENCE)

    def visitor(self, name=None, token=None):
        """Return an HTTP client with a session: a new guest's, or the one that `token` opens."""
        self._clients.append(Client(self.url, name, token))
        return self._clients[-1]

    def stored(self):
        """Return every row in the database, by table."""
        with self.context.database.engine.connect() as connection:
            return {
                name: connection.execute(table.select().order_by(*table.primary_key)).all()
                for name, table in schema.metadata.tables.items()
            }

    def stage(self, record, tokens, secret=None, bot=None, **room):
        """Store a running room that goes on from `record`, and return its id.

        `tokens` maps each person's seat to their cookie's value or their `Client`. Other seats go
        to `bot`, or else to the record's bots. `secret` fixes the chance to come, and `room` sets
        `RoomState` fields.
        """
        with self.context.database.engine.connect() as connection:
            seated = {
                seat: people.identify(connection, getattr(token, "token", token))
                for seat, token in tokens.items()
            }
        first = staged(record, seated, secret or self.settings.randomness(32), bot, **room)
        return self.call(self.context.tables.create(first)).id


def staged(record, seated, secret, bot=None, **room):
    """Return the first change of a staged room. `seated` maps each person's seat to a `Visitor`."""
    spec = game_spec(record.game)
    places, seats = [], []
    for number, seat in enumerate(record.seats):
        name = bot or (seat.bot if seat.bot in spec.bots else spec.fallback)
        person = seated.get(number)
        seats.append(replace(seat, bot=None if person else name))
        places.append(Place.of(person) if person else Place(kind="bot", bot=name, picked=True))
    fields = {
        "game": record.game,
        "status": "playing",
        "host": seated[min(seated)].id,
        "options": record.options,
        "places": places,
        "default_bot": spec.stand_in,
    }
    deal = deal_from(replace(record, seats=tuple(seats)), secret)
    return changes.dealt(RoomState(**fields | room), deal)


def find_secret(record, wanted):
    """Return a secret for `stage` under which `wanted(game)` holds. It may play moves on `game`."""
    start = record.replay()
    for number in count():
        assert number < 100_000, "no secret gives what is wanted"
        secret = number.to_bytes(32, "big")
        game = start.clone()
        game.chance = SecretChance(secret)
        if wanted(game):
            return secret
    raise AssertionError


def until(condition, seconds=PATIENCE):
    """Wait for `condition()` to give something true, and return it."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.01)
    return value
