"""A client of the real interface, written from docs/protocol.md."""

import json
import ssl
import time
import uuid

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

PATIENCE = 60  # seconds: only a failing test waits this long

_NO_TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # spares each client from loading certificates


class Client(httpx.Client):
    def __init__(self, url, name=None, token=None):
        super().__init__(base_url=url, timeout=PATIENCE, verify=_NO_TLS, trust_env=False)
        self._sockets = []
        if token is not None:
            self.cookies.set("emptychair", token, domain=self.base_url.host)
        self.ok("POST", "/api/session", {"name": name})

    @property
    def token(self):
        return self.cookies["emptychair"]

    def ok(self, method, path, body=None):
        """Return the answer to a request that must succeed."""
        response = self.request(method, path, json=body)
        assert response.is_success, response.text
        return response.json() if response.content else None

    def refusal(self, method, path, body=None):
        """Return the code of a request that must be refused."""
        response = self.request(method, path, json=body)
        assert response.is_error, response.text
        return response.json()["code"]

    def create(self, game="tamna", **fields):
        return self.ok("POST", "/api/rooms", {"game": game, **fields})

    def room(self, room, action=None):
        """Fetch a room, or post one of its actions."""
        path = f"/api/rooms/{id_of(room)}"
        return self.ok("POST", f"{path}/{action}") if action else self.ok("GET", path)

    def sign_up(self, name, password="open sesame"):
        self.ok("POST", "/api/account", {"name": name, "password": password})
        return self

    def dial(self, room, url=None, **options):
        """Open a bare WebSocket."""
        address = f"ws{str(url or self.base_url)[4:].rstrip('/')}/api/rooms/{id_of(room)}/socket"
        options.setdefault("additional_headers", {"Cookie": f"emptychair={self.token}"})
        options = {"max_size": None, "max_queue": None, "open_timeout": PATIENCE, **options}
        self._sockets.append(connect(address, proxy=None, close_timeout=1, **options).__enter__())
        return self._sockets[-1]

    def connect(self, room, url=None):
        """Open a room's socket, and read its first frames."""
        return Socket(self.dial(room, url))

    def close(self):
        for socket in self._sockets:
            socket.close()
        super().close()


def id_of(room):
    return room if isinstance(room, str) else room["id"]


def farewell(socket):
    """Read a bare socket to its end, and return the last refusal's code and the close code."""
    code = None
    try:
        while True:
            code = json.loads(socket.recv(PATIENCE)).get("code", code)
    except ConnectionClosed as closed:
        return code, closed.rcvd and closed.rcvd.code


class Socket:
    """Keeps what a page would: the room, the latest table frame, the log and the chat."""

    def __init__(self, socket):
        self.socket = socket
        self.frames = []
        self.room = self.table = None
        self.log, self.chat = [], []
        self.wait_for("chat")
        if self.room["status"] != "open":
            self.wait_for("table")

    seat = property(lambda self: self.room["seat"])
    version = property(lambda self: self.table["version"] if self.table else 0)
    position = property(lambda self: self.table["position"])
    result = property(lambda self: self.table and self.table["result"])
    my_move = property(lambda self: self.table and self.seat in self.table["to_move"])

    def receive(self, seconds=PATIENCE):
        frame = json.loads(self.socket.recv(seconds))
        self.frames.append(frame)
        if frame["type"] == "room":
            self.room = frame["room"]
        elif frame["type"] == "table":
            self.table = frame
            self.log = [e for e in self.log if e["number"] <= frame["keep"]] + frame["log"]
        elif frame["type"] == "chat":
            self.chat = ([] if frame["replace"] else self.chat) + frame["lines"]
        return frame

    def wait_for(self, kind):
        while (frame := self.receive())["type"] != kind:
            assert frame["type"] != "refused", frame
        return frame

    def until(self, condition):
        while not condition():
            self.receive()
        return self

    def timer_began(self):
        """Return the latest `time.monotonic()` at which the first clock can have begun."""
        clock = self.table["clocks"][0]
        return time.monotonic() - (clock["total"] - clock["seconds"]) + 0.01

    def sync(self):
        """Read all that the server has sent so far."""
        self.socket.send('{"type": "ping"}')
        self.wait_for("pong")
        return self

    def send(self, kind, **fields):
        request = {"type": kind, "id": uuid.uuid4().hex, **fields}
        if kind in ("move", "undo"):
            request.setdefault("version", self.version)
        self.socket.send(json.dumps(request))
        return request["id"]

    def answer(self, request_id):
        while (frame := self.receive()).get("id") != request_id:
            pass
        return frame

    def ask(self, kind, **fields):
        """Send a request, and return its `ack` or `refused` frame."""
        return self.answer(self.send(kind, **fields))

    def play(self, move, **fields):
        answer = self.ask("move", move=move, **fields)
        assert answer["type"] == "ack", answer
        return self

    def close(self):
        self.socket.close()
