import gc
from collections import Counter

from emptychair.server.http import garbage
from tests.server.harness import until


def test_a_table_and_its_connection_are_freed_without_a_collection(start):
    def visit():
        socket = player.connect(player.create(start=True, seats=[{"bot": "hard"}]))
        for _ in range(4):
            socket.until(lambda: socket.my_move).play(socket.position["legal"][0])
        socket.ask("move", move="juggle")
        socket.ask("say", text="Hello")
        socket.play("resign").close()
        until(lambda: not server.context.sockets and not server._server.server_state.tasks)
        server._loop.call_soon_threadsafe(server.context.tables.evict_idle)
        until(lambda: not list(server.context.tables))

    server = start(idle_seconds=0)
    player = server.visitor()
    visit()
    gc.collect()
    gc.set_debug(gc.DEBUG_SAVEALL)
    try:
        visit()
        gc.collect()
        found = Counter(f"{type(thing).__module__}.{type(thing).__name__}" for thing in gc.garbage)
    finally:
        gc.set_debug(0)
        gc.garbage.clear()
    servers = ("emptychair", "uvicorn", "starlette", "fastapi", "websockets.server")
    assert not [kind for kind in found if kind.startswith(servers)], found


def test_a_full_collection_waits_for_a_quiet_moment(monkeypatch):
    collections, collector = [], garbage.Collector()
    monkeypatch.setattr(garbage.gc, "collect", lambda: collections.append(1))
    collector._collected -= 3600
    collector.collect_if_due(tables=1000)
    assert not collections
    for _ in range(2):
        collector.collect_if_due(tables=10)
    assert collections == [1]
