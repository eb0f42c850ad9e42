"""Who is kept waiting, and for how long, by a clock that the test moves."""

import random
from dataclasses import replace

import pytest

from emptychair.live import changes, seating, starting
from emptychair.live.agenda import Agenda, Timing
from emptychair.live.game import deal_from
from emptychair.live.gathering import next_wait
from emptychair.live.refusal import RefusalError
from emptychair.live.state import Place, RoomState, Visitor
from tests.live.host import ME, Host, as_json, maker
from tests.server.positions import bot_offering

BO, CY = Visitor("bo", "Bo", None), Visitor("cy", "Cy", None)
PUBLIC = {"game": "tamna", "public": True, "seats": [{"kind": "open"}] * 2}


def wait(state, now, running=None, connected=(ME.id,)):
    return next_wait(running, state, connected, Timing(), now)


def clocks(room, *connected, now=0.0, agenda=None):
    agenda = agenda or Agenda(Timing())
    agenda.review(room, [visitor.id for visitor in connected], now)
    return [(duty.kind, duty.seat, duty.due) for duty in agenda.clocks]


def started(state):
    return Host(starting.start(state, random.Random(0).randbytes)).room


@pytest.mark.parametrize("first", [maker().quick("tamna"), maker().new_room(PUBLIC)])
def test_a_second_quick_player_starts_a_countdown_that_a_third_does_not_prolong(first):
    state = first.state.draft()
    assert wait(state, 0) is None
    seating.join(state, BO, invited=False)
    countdown = wait(state, 100)
    assert countdown.to_json(110) == {"kind": "start", "seconds": 20, "total": 30}
    assert [state.can_start(each.id) for each in (ME, BO, CY)] == [True, True, False]
    seating.join(state, CY, invited=False)
    assert wait(state, 120, countdown).due == 130
    for visitor in (BO, CY):
        seating.leave(state, visitor.id)
    assert wait(state, 125, countdown) is None


def test_friends_wait_for_their_host_unless_the_host_has_gone():
    state = maker().new_room(PUBLIC | {"public": False}).state
    seating.join(state, BO)
    assert (wait(state, 0), state.can_start(BO.id), state.timer) == (None, False, 0)
    gone = wait(state, 5, connected=[BO.id])
    assert gone.to_json(20) == {"kind": "host", "seconds": 45, "total": 60}
    assert wait(state, 30, gone) is None


def test_whoever_joins_a_public_room_waits_a_minute_for_its_host_and_then_for_each_move():
    state, both = maker().new_room(PUBLIC).state, [ME.id, BO.id]
    assert wait(state, 0) is None
    seating.join(state, BO)
    waiting = wait(state, 5, connected=both)
    assert waiting.to_json(20) == {"kind": "host", "seconds": 45, "total": 60}
    seating.configure(state, ME, {"public": False})
    for connected in ([BO.id], both):
        assert wait(state, 30, waiting, connected) is waiting
    assert clocks(started(state.draft()), ME, BO) == [("turn", 0, 60)]

    rematch = maker().rematch(replace(state, status="finished")).state
    assert wait(rematch, 0) is None
    seating.join(rematch, BO)
    assert wait(RoomState.from_json(as_json(rematch.to_json())), 0, connected=both).kind == "host"

    seating.leave(state, BO.id)
    assert wait(state, 40, waiting) is None


def test_whoever_left_is_not_matched_again_but_can_use_the_link():
    state = maker().quick("tamna").state
    seating.join(state, BO, invited=False)
    seating.leave(state, BO.id)
    assert RoomState.from_json(as_json(state.to_json())) == state
    with pytest.raises(RefusalError):
        seating.join(state, BO, invited=False)
    seating.join(state, BO)
    assert state.seat_of(BO.id) == 1


@pytest.mark.parametrize("first", [maker().quick("tamna"), maker().new_room(PUBLIC)])
def test_a_quick_games_timer_runs_only_while_another_person_waits(first):
    state = first.state.draft()
    seating.join(state, BO, invited=False)
    room = started(state)
    assert clocks(room, ME, BO) == [("turn", 0, 60)]
    assert clocks(room, ME) == []


def test_a_quick_game_alone_has_no_clock_and_nor_has_its_rematch():
    host = Host(starting.start(maker().quick("tamna").state, random.Random(0).randbytes))
    assert (host.shown()["timer"], host.table["clocks"]) == (60, [])
    host.send("move", move="resign")
    assert Host(maker().rematch(host.room.state)).table["clocks"] == []


def test_a_rematch_among_strangers_counts_down_too():
    past = maker().quick("tamna").state
    seating.join(past, BO, invited=False)
    past.status = "finished"
    state = maker().rematch(past).state
    assert wait(state, 0) is None
    seating.join(state, BO)
    assert wait(state, 0).kind == "start"


def offered():
    """Return a room in which a bot has made me an offer, and Bo has a seat."""
    record, bot = bot_offering(), Place(kind="bot", bot="hard")
    state = maker().new_room({"game": "tamna"}).state
    state.status, state.places = "playing", [Place.of(ME), bot, Place.of(BO), bot]
    record = replace(record, seats=state.record_seats())
    return Host(changes.dealt(state, deal_from(record, bytes(32)))).room


def test_a_bots_offer_stands_until_it_has_kept_another_person_waiting():
    room, agenda = offered(), Agenda(Timing())
    assert clocks(room, ME, agenda=agenda) == []
    assert agenda.next is None
    assert clocks(room, ME, BO, now=100, agenda=agenda) == [("offer", 0, 120)]
    assert clocks(room, ME, now=110, agenda=agenda) == []
