"""What other seats can time must not depend on a secret."""

import asyncio
import time
from types import SimpleNamespace

import pytest

from emptychair import new_game
from emptychair.live import thinking
from emptychair.live.agenda import Timing
from emptychair.live.bots import SeatedBots
from emptychair.live.game import LiveGame, deal_from
from emptychair.server.settings import Settings
from emptychair.server.workers import bots
from tests.server.harness import until
from tests.server.positions import can_build_road


@pytest.mark.parametrize("pause", [0, 0.8 / 3, 0.8, 1.8])
def test_a_search_that_uses_all_its_time_seems_no_longer_than_one_that_needs_none(pause):
    allowed = thinking.allowance(Timing(), pause, slow=True)
    told = thinking.search_seconds(allowed)
    assert 0.1 < told <= Timing.search_seconds + 1e-9
    assert thinking.seeming(1.2 * told, allowed) == thinking.seeming(0, allowed) == allowed
    assert thinking.seeming(1.1 * allowed, allowed) == 2 * allowed


@pytest.mark.parametrize("name", ["hard", "veteran", "expert", "Mine"])
def test_a_move_is_shown_at_the_same_moment_however_long_it_took(monkeypatch, name):
    def shown_after(spent):
        clock = [0.0]

        def think(*_):
            clock[0] += spent
            return {"seat": None, "move": "end"}

        async def run(function, *arguments, **_):
            clock[0] += 7  # in the queue
            return function(*arguments)

        monkeypatch.setattr(bots, "time", SimpleNamespace(perf_counter=lambda: clock[0]))
        monkeypatch.setattr(bots, "search", think)
        monkeypatch.setattr(bots, "_ask_custom", think)
        pool = SimpleNamespace(run=run)
        asker = bots.Bots(Settings(), SimpleNamespace(searches=pool, custom=pool))
        asker.custom["Mine"], seated = None, SeatedBots()
        if not asker.in_worker(live, name):
            seated.ask = lambda *_: bots.read_decision(think())
        return asyncio.run(asker.decide(live, 0, name, seated, 0.5, ""))[1]

    live = LiveGame.dealt(deal_from(can_build_road(), bytes(32)))
    assert shown_after(0.001) == pytest.approx(shown_after(0.4))


@pytest.mark.parametrize(("bot", "allowed"), [("expert", 0.15), ("hard", 0.15)])
def test_even_at_the_instant_pace_no_answer_comes_before_its_allowance(start, bot, allowed):
    server = start(quick_seconds=allowed)
    player = server.visitor()
    socket = player.connect(server.stage(can_build_road(), {0: player}, bot=bot, pace="instant"))
    hand = socket.position["players"][0]["hand"]
    spare = max(hand, key=hand.get)
    for wanted in [resource for resource in hand if resource != spare][:3]:
        sent = time.monotonic()
        socket.play(f"offer {spare} for {' '.join([wanted] * 9)} to 1")
        socket.until(lambda: socket.my_move and socket.log[-1]["seat"] == 1)
        assert time.monotonic() - sent > 0.9 * allowed
        if socket.position["offer"]:
            socket.play("decline")


@pytest.mark.parametrize(("game", "bot"), [("tamna", "veteran"), ("vale", "Gone")])
def test_no_slow_bot_thinks_on_the_loop_or_is_given_a_quick_ones_time(game, bot):
    live = LiveGame.dealt(deal_from(new_game(game, seed=1).record(), bytes(32)))
    assert bots.Bots(Settings(), None).in_worker(live, bot)
    seat = live.game.to_move[0]
    decision = bots.read_decision(bots.search(SeatedBots().ask(live, seat, bot, 0.05)))
    assert decision.move in map(str, live.game.legal_moves(seat))


def test_a_quick_bot_is_asked_once_ahead_of_its_move_which_waits_for_the_pace(start, monkeypatch):
    def ask(self, live, *arguments):
        asked.append(live.version)
        return real(self, live, *arguments)

    asked, real = [], SeatedBots.ask
    monkeypatch.setattr(SeatedBots, "ask", ask)
    server = start(pace_seconds={"normal": 0.2, "slow": 600})
    player = server.visitor()
    socket = player.connect(server.stage(can_build_road(), {1: player}, bot="mid", pace="slow"))
    until(lambda: asked)
    assert socket.sync().version == 0
    socket.ask("prefer", pace="normal")
    socket.until(lambda: socket.version)
    assert asked.count(0) == 1
