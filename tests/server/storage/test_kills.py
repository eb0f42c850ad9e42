"""SIGKILL at random moments under play: no acknowledged move is lost or doubled."""

import os
import random
import threading
import time
import uuid
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx
import pytest
from websockets.exceptions import WebSocketException

from emptychair import Record
from tests.server.client import PATIENCE
from tests.server.harness import until
from tests.server.players import choose
from tests.server.process import RestartedServer

KILLS = 100 if os.environ.get("EMPTYCHAIR_FULL") else 8
MOVES_A_KILL = 30
CUT_OFF = (OSError, EOFError, WebSocketException, httpx.TransportError)

TAMNA = {"game": "tamna", "pace": "instant", "seats": [{"bot": "hard"}, {"bot": "hard"}]}
VALE = {"game": "vale", "pace": "instant", "options": {"solo": True}}


class Trial:
    """Lets so many moves through for each kill, so that every kill falls in the middle of play."""

    def __init__(self, servers):
        self.servers = servers
        self.up = list(servers)
        self.permits = threading.Semaphore(0)
        self.sent = []
        self.over = False

    def kill_one(self, chance, players):
        target = len(self.sent) + chance.randrange(5, MOVES_A_KILL)
        self.permits.release(MOVES_A_KILL)
        until(lambda: len(self.sent) >= target or any(p.done() for p in players))
        for failed in (player for player in players if player.done()):
            failed.result()
        time.sleep(chance.uniform(0, 0.005))
        self.up.remove(victim := chance.choice(self.servers))
        victim.kill_server()
        victim.await_greeting()
        self.up.append(victim)

    def end(self):
        self.over = True
        self.permits.release(1_000_000)


class Player:
    """Does as the protocol asks: reconnects, and resends what was not answered."""

    def __init__(self, trial, seed, wanted):
        self.trial, self.wanted, self.chance = trial, wanted, random.Random(seed)
        self.client = trial.servers[0].visitor()
        self.acknowledged, self.seats, self.seen = defaultdict(list), {}, defaultdict(list)
        self.room = self.pending = self.table = None
        self.resent = 0

    def run(self):
        while True:
            try:
                self.client.base_url = self.chance.choice(
                    until(self.trial.up.copy, 5 * PATIENCE)
                ).url
                self.room = self.room or self.unfinished()
                if self.room is None and self.trial.over:
                    return
                self.room = self.room or self.client.create(**self.wanted)
                self.attend(self.room["id"])
                self.room = None
            except TimeoutError:
                raise
            except CUT_OFF:
                time.sleep(0.01)

    def unfinished(self):
        return next(iter(self.client.ok("GET", "/api/lobby")["mine"]), None)

    def attend(self, room):
        table = self.client.connect(room)
        self.seats[room], seen = table.seat, self.seen[room]
        assert outline(table.log)[: len(seen)] == seen, "a move that was shown is gone"
        self.resent += self.pending is not None
        try:
            while self.pending or not table.result:
                if self.pending or table.my_move:
                    self.move(room, table)
                else:
                    table.receive()
        finally:
            self.seen[room] = outline(table.log)
            table.close()

    def move(self, room, table):
        if self.pending is None:
            assert self.trial.permits.acquire(timeout=5 * PATIENCE)
            move = choose(table.position, table.seat, self.chance)
            self.pending = {"id": uuid.uuid4().hex, "version": table.version, "move": move}
            self.trial.sent.append(move)
        answer = table.ask("move", **self.pending)
        if answer["type"] == "ack":
            self.acknowledged[room].append(self.pending["move"])
        else:
            assert answer["code"] == "stale", answer
        self.pending = None


def outline(log):
    # The end of a game reveals secrets, which changes an event's key and figures but not its dice.
    return [(e["number"], e["seat"], [t["args"].get("dice") for t in e["events"]]) for e in log]


@pytest.fixture
def trial(database):
    if not hasattr(os, "fork"):
        pytest.skip("this system has no SIGKILL")
    with ExitStack() as stack:
        processes = range(2 if database.startswith("postgresql") else 1)
        yield Trial([stack.enter_context(RestartedServer(database=database)) for _ in processes])


def test_no_acknowledged_move_is_lost_or_doubled_and_every_game_finishes(trial):
    chance = random.Random(0)
    players = [
        Player(trial, seed, game | {"start": True})
        for seed, game in enumerate([TAMNA, TAMNA, VALE])
    ]
    shared = players[0].client.create(**TAMNA | {"seats": [{"kind": "open"}, {"bot": "hard"}]})
    players[1].client.room(shared, "join")
    players[0].client.room(shared, "start")

    with ThreadPoolExecutor(len(players)) as threads:
        playing = [threads.submit(player.run) for player in players]
        try:
            for _ in range(KILLS):
                trial.kill_one(chance, playing)
        finally:
            trial.end()
        for future in playing:
            future.result()

    for player in players:
        for room, seat in player.seats.items():
            record = Record.from_json(player.client.ok("GET", f"/api/rooms/{room}/record"))
            game = record.replay()
            assert record.secret is not None
            assert game.result.ending != "abandoned"
            # Whatever the server moves for a person has a reason, or is a change of seat.
            own = [move.move for move in record.moves if move.seat == seat and move.why is None]
            own = [move for move in own if move not in ("away", "return")]
            assert own == [str(game.parse(move)) for move in player.acknowledged[room]]
    resent = sum(player.resent for player in players)
    assert resent or len(trial.servers) == 2
    assert not [server.log for server in trial.servers if "Traceback" in server.log]
    games = {room for player in players for room in player.seats}
    print(f"{KILLS} kills, {len(games)} games, {len(trial.sent)} moves, {resent} resent")
