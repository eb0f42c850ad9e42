"""A crowded server reads its sockets in batches."""

import asyncio
import socket

from emptychair.live.bots import SeatedBots
from emptychair.server.http.inbox import BATCH, Inbox
from emptychair.server.http.wire import Wire
from emptychair.server.tables.alarms import Alarms
from tests.server.harness import until
from tests.server.positions import rich


def test_reads_wait_for_the_tick_only_in_a_crowd_and_until_a_batch_is_full():
    async def check():
        visitors, reads = ["Ann"], []
        inbox = Inbox(Alarms(), visitors, crowd=2)
        inbox.add(lambda: reads.append("alone"))
        visitors.append("Bo")
        for _ in range(BATCH - 1):
            inbox.add(lambda: reads.append("batch"))
        assert reads == ["alone"]
        inbox.add(lambda: reads.append("batch"))
        ticked = asyncio.Event()
        inbox.add(ticked.set)
        assert (reads.count("batch"), ticked.is_set()) == (BATCH, False)
        await asyncio.wait_for(ticked.wait(), 60)

    asyncio.run(check())


def test_held_frames_are_answered_in_order(start):
    server = start(crowd=1)
    player = server.visitor()
    table = player.connect(server.stage(rich(), {0: player}))
    sent = [table.send("say", text=str(number)) for number in range(20)]
    table.answer(sent[-1])
    assert [frame["id"] for frame in table.frames if frame["type"] == "ack"] == sent
    assert table.play("buy").version == 1


def test_a_move_sent_just_before_hanging_up_is_stored(start):
    server = start(crowd=1)
    player = server.visitor()
    table = player.connect(server.stage(rich(), {0: player}))
    table.send("move", move="buy")
    table.socket.socket.shutdown(socket.SHUT_WR)
    until(lambda: not server.context.sockets)
    assert player.connect(table.room).version == 1


def test_a_frame_is_sent_before_the_next_bot_thinks(start, monkeypatch):
    def note(owner, name):
        def noted(*arguments):
            order.append(name)
            return real(*arguments)

        real = getattr(owner, name)
        monkeypatch.setattr(owner, name, noted)

    server, order = start(pace_seconds={"slow": 600}), []
    player = server.visitor()
    table = player.connect(server.stage(rich(), {0: player}, bot="mid", pace="slow"))
    note(Wire, "_flush")
    note(SeatedBots, "ask")
    table.play("end")
    until(lambda: "ask" in order)
    assert order[:2] == ["_flush", "ask"]
