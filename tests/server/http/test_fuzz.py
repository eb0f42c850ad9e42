"""Malformed and out-of-order messages at every route and the socket: no crash, and no change."""

import json
import os
import random
from functools import cache
from urllib.parse import quote

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from emptychair.server.protocol.base import Refusal
from emptychair.server.storage.schema import rooms, visitors
from tests.server.client import farewell
from tests.server.harness import LiveServer
from tests.server.positions import can_build_road, record_until
from tests.server.routes import PROTOCOL, ROUTES, furnish

# The sockets' threads draw their pings from `random`, for which Hypothesis blames a strategy.
pytestmark = pytest.mark.filterwarnings("ignore:Do not use the `random` module")

EXAMPLES = 300 if os.environ.get("EMPTYCHAIR_FULL") else 8

TEXTS = ["\ud800", "a\udfffb", "\x00", "a\x00b", "9" * 5000, "-1", "1e999", "\u0661", "%", "../x"]
# As JSON text, since some cannot be built as values. None is sound for any field.
NEVER_SOUND = [
    '"\\ud800"',
    "9" * 5000,
    "-1e999",
    "NaN",
    "1.5",
    "[" * 3000 + "]" * 3000,
    '{"a":' * 200 + "1" + "}" * 200,
    '{"\\udc00": "\\u0000"}',
    '{"target": "\\ud800", "bonus": "\\ud800"}',
    f'{{"target": {10**400}}}',
    '[{"bot": "\\u0000"}]',
    json.dumps("x" * 3000),
]
BROKEN = [b"{", b"[]", b'"text"', b"\xff\xfe\x00", b'{"\xed\xa0\x80": 1}', b"[" * 10_000, b"\x00"]

texts = st.sampled_from(TEXTS) | st.text(st.characters(), max_size=20)
numbers = st.sampled_from([-1, 2**31, 2**63, 10**400]) | st.integers(-3, 3)
values = st.recursive(
    st.none() | st.booleans() | numbers | st.floats() | texts,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=5,
)


def seeded(examples):
    # The server's state moves on between examples, so a failing one cannot be shrunk.
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )


@st.composite
def mutated(draw, value):
    """Draw `value` with one part of it, at any depth, replaced, dropped or added to."""
    if isinstance(value, str) and draw(st.booleans()):
        cut = draw(st.integers(0, len(value)))
        return value[:cut] + draw(texts) + value[cut + draw(st.integers(0, 2)) :]
    if not value or not isinstance(value, dict | list):
        return draw(values)
    changed = value.copy()
    key = draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    action = draw(st.sampled_from(["change"] * 6 + ["drop", "add"]))
    if action == "change":
        changed[key] = draw(mutated(value[key]))
    elif action == "drop":
        del changed[key]
    elif isinstance(changed, dict):
        changed[draw(texts)] = draw(values)
    else:
        changed.append(changed[key])
    return changed


def with_field(body, field, text):
    return json.dumps(body | {field: "HERE"}).replace('"HERE"', text)


@cache
def short_record(game):
    bot = {"tamna": "hard", "vale": "random"}[game]
    return record_until(lambda table: len(table.view(0).history) > 20, game, 2, bot)


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def shared_server(request, tmp_path_factory):
    options = {"sweep_seconds": 3600}
    if request.param == "postgresql":
        options["database"] = request.getfixturevalue("postgresql").new_database()
    with LiveServer(tmp_path_factory.mktemp("fuzz"), **options) as live:
        yield live


@pytest.fixture
def server(shared_server):
    with shared_server.context.database.writing() as connection:
        for table in (rooms, visitors):
            connection.execute(table.delete())
    return shared_server


class Caller:
    def __init__(self, server, route):
        self.server, self.route, self.client = server, route, server.visitor()
        self.ids = furnish(server, self.client) if route.blanks or "room" in route.query else []
        self.stored = server.stored()

    def refused(self, content, **fields):
        """Call the route, check the answer, and tell whether it was a refusal."""
        escaped = {k: quote(str(v).encode(errors="surrogatepass"), "") for k, v in fields.items()}
        query = "&".join(f"{name}={escaped[name]}" for name in self.route.query if name in escaped)
        url = f"{self.route.path.format_map(escaped)}?{query}"
        headers = {"Content-Type": "application/json"}
        answer = self.client.request(self.route.method, url, content=content, headers=headers)
        assert answer.status_code < 500, answer.text
        before, self.stored = self.stored, self.server.stored()
        if answer.is_error:
            refusal = Refusal.model_validate_json(answer.content)
            assert refusal.text != refusal.message.key
            assert f"`{refusal.code}`" in PROTOCOL
            assert self.stored == before
        return answer.is_error


@pytest.mark.parametrize("route", ROUTES, ids=str)
def test_a_route_refuses_what_is_malformed_and_a_refusal_changes_nothing(server, route):
    caller = Caller(server, route)
    own = caller.ids and caller.ids[-1 if "companions" in route.path else 0]
    sound = {blank: 1 if blank == "seat" else own for blank in route.blanks}
    for field in route.fields:
        for text in NEVER_SOUND:
            assert caller.refused(with_field(route.body, field, text), **sound), (field, text[:40])
    for content in BROKEN if route.fields or "room" in route.query else []:
        assert caller.refused(content, **sound, **dict.fromkeys({*route.query} - {"room"}, 0))
    for name in (*route.blanks, *route.query):
        for text in TEXTS:
            assert caller.refused(json.dumps(route.body), **sound | {name: text}), (name, text[:40])
    if not (route.fields or route.blanks or route.query):
        for content in BROKEN:
            caller.refused(content)
        return

    uploads = [short_record(game).to_json() for game in ("tamna", "vale")]
    bodies = uploads if "room" in route.query else [route.body]
    ids = st.sampled_from([*caller.ids, "A" * 16])
    fields = {name: numbers if name == "seat" else ids for name in route.blanks}
    query = {name: ids if name == "room" else numbers for name in route.query}

    @seeded(EXAMPLES)
    @given(st.sampled_from(bodies).flatmap(mutated), st.fixed_dictionaries(fields, optional=query))
    def throw(body, given_fields):
        if route.path.endswith("/review"):
            given_fields["seat"] = 9  # the record is still read, but no long review follows
        caller.refused(json.dumps(body), **given_fields)

    throw()


FRAMES = [
    {"type": "move", "id": "a", "version": 0, "move": "end"},
    {"type": "undo", "id": "a", "version": 0},
    {"type": "say", "id": "a", "text": "hello"},
    {"type": "prefer", "id": "a", "pace": "slow", "decline_offers": True},
]


def answer_to(server, table, message):
    """Send one message, which must get exactly one answer, and return whether it was refused."""
    stored, shown, seen = server.stored(), table.sync().table, len(table.frames)
    table.socket.send(message)
    answer = table.until(lambda: table.frames[seen:] and "id" in table.frames[-1]).frames[-1]
    assert [frame for frame in table.sync().frames[seen:] if "id" in frame] == [answer]
    if answer["type"] == "refused":
        assert answer["text"] != answer["message"]["key"]
        assert server.stored() == stored
        assert shown is None or table.position == shown["position"]
    return answer["type"] == "refused"


def test_the_socket_refuses_what_is_malformed_and_stays_open(server):
    player = server.visitor()
    table = player.connect(server.stage(can_build_road(), {0: player}))
    spoiled = [with_field(f, field, text) for f in FRAMES for field in f for text in NEVER_SOUND]
    for message in [*BROKEN, "", "null", "{}", *spoiled]:
        assert answer_to(server, table, message), message[:80]
    table.play("end")
    for text in TEXTS[:-1]:
        nowhere = quote(text.encode(errors="surrogatepass"))
        assert farewell(player.dial(nowhere)) == ("no_room", 4404)


@pytest.mark.parametrize("game", ["tamna", "vale"])
def test_the_socket_survives_any_messages_in_any_order(start, game):
    server = start(sweep_seconds=3600)
    record = can_build_road() if game == "tamna" else short_record("vale")
    players = {seat: server.visitor() for seat in range(len(record.seats))}
    running, finished = server.stage(record, players), players[0].create(game, start=True)
    players[0].room(finished, "leave")
    tables = [visitor.connect(running) for visitor in (*players.values(), server.visitor())]
    others = [players[0].connect(room) for room in (players[0].create(game), finished)]
    moves = [move.move for move in record.moves] + ["offer clay for basalt to 1", "away"]
    # Hypothesis may not draw from the game's state, so blanks are filled in on sending.
    blank = {"id": "<id>", "version": "<version>"}
    plays = st.sampled_from(moves) | st.just("<legal>")
    sound = st.sampled_from(
        [frame | {k: blank[k] for k in blank if k in frame} for frame in FRAMES]
    )
    frames = sound | plays.map(lambda move: FRAMES[0] | blank | {"move": move})
    refusals, chance = [], random.Random(0)

    @seeded(8 * EXAMPLES)
    @given(frames | frames.flatmap(mutated), st.sampled_from([0, 0, 0, -1, 1]))
    def throw(frame, lag):
        legal = [move for table in tables for move in table.sync().position["legal"]]
        table = chance.choice(tables + others + 3 * [table for table in tables if table.my_move])
        message = json.dumps(frame).replace("<id>", str(len(refusals)))
        message = message.replace('"<version>"', str(table.version - lag))
        message = message.replace("<legal>", chance.choice(legal or moves))
        refusals.append(answer_to(server, table, message))

    throw()
    assert set(refusals) == {True, False}
    live = [(table.sync().position, table.log) for table in tables[:2]]
    server.restart()
    again = [players[seat].connect(running) for seat in (0, 1)]
    assert [(table.position, table.log) for table in again] == live
