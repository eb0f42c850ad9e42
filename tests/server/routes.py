"""Every route of the application, found by asking it, and a small world to call them in."""

import re
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace

from emptychair.server.http.app import create_app
from emptychair.server.settings import Settings
from tests.server.positions import can_build_road

PROTOCOL = (Path(__file__).parents[2] / "docs/protocol.md").read_text("utf-8")

_API = create_app(SimpleNamespace(settings=Settings(), limits=None)).openapi()

# A sound value for each field of any body. A new field fails the tests until it is given one.
SOUND = {
    "name": "Ann",
    "password": "open sesame",
    "new_password": "close sesame",
    "game": "tamna",
    "options": {},
    "setup": None,
    "same_setup": True,
    "seats": [{"kind": "open"}],
    "public": True,
    "shuffle": True,
    "timer": 600,
    "pace": "slow",
    "start": False,
    "resign": True,
    "kind": "bot",
    "bot": "easy",
    "id": "request",
    "version": 0,
    "step": "score 7",
}


@dataclass(frozen=True)
class Route:
    method: str
    path: str
    query: tuple[str, ...]
    fields: tuple[str, ...]  # of its body
    required: tuple[str, ...]  # of both

    def __str__(self):
        return f"{self.method} {self.path}"

    @property
    def body(self):
        return {field: SOUND[field] for field in self.fields} or None

    @property
    def blanks(self):
        return re.findall(r"{(\w+)}", self.path)


def _route(method, path, operation):
    query = {p["name"]: p for p in operation.get("parameters", []) if p["in"] == "query"}
    names = re.findall(r"#/components/schemas/(\w+)", str(operation.get("requestBody")))
    models = [_API["components"]["schemas"][name] for name in names]
    fields = [name for model in models for name in model["properties"]]
    required = [name for name in query if query[name]["required"]]
    required += [name for model in models for name in model.get("required", [])]
    return Route(method.upper(), path, tuple(query), tuple(fields), tuple(required))


ROUTES = [
    _route(method, path, operation)
    for path, operations in _API["paths"].items()
    for method, operation in operations.items()
]


def furnish(server, owner):
    """Give `owner` an open, a running and a finished room, and a companion game; return the ids."""
    finished = owner.create(start=True)["id"]
    owner.room(finished, "leave")
    running = server.stage(can_build_road(), {0: owner, 1: server.visitor()})
    return [owner.create()["id"], running, finished, owner.ok("POST", "/api/companions", {})["id"]]
