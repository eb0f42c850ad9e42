"""The least that a host must do to serve one person: store changes, keep time and pass frames."""

import json
import random

from emptychair.core.bot import Decision
from emptychair.live import bots, changes, duties, frames, requests
from emptychair.live.agenda import Agenda, Timing
from emptychair.live.room import LiveRoom
from emptychair.live.starting import RoomMaker
from emptychair.live.state import RoomState, Visitor

ME = Visitor("me", "Ada", "Ada")
TIMING = Timing()


def as_json(value):
    return json.loads(json.dumps(value))


def maker(wins=0):
    return RoomMaker(ME, wins, random.Random(0).randbytes)


class Host:
    def __init__(self, first, wins=0):
        self.room, self.agenda, self.now = LiveRoom("room"), Agenda(TIMING), 0.0
        self.stored, self.log, self.wins = [], [], wins
        self.bots = bots.SeatedBots()
        self.apply(first)

    def apply(self, change):
        if change is None:
            return
        if change.countable_winner is not None:
            change.count_win(self.wins)
        self.stored.append(as_json(change.to_json()))
        if change.state is not None:
            self.stored_state = as_json(change.state.to_json())
        update = self.room.prepare([change], change.state)
        self.room.adopt(update)
        self.agenda.review(self.room, [ME.id], self.now)
        if update.table_frame:
            keep, log = update.keep, update.log
            if update.resend_log:
                keep, log = 0, list(update.live.whole_log())
            seat = self.room.state.seat_of(ME.id)
            self.table = as_json(
                frames.table_frame(self.room, self.agenda, self.now, seat, keep, log)
            )
            self.log = [entry for entry in self.log if entry["number"] <= keep] + self.table["log"]

    def send(self, kind, id=None, **fields):
        frame = {"type": kind, "id": id or len(self.stored), "version": self.room.version, **fields}
        self.apply(requests.change_for(self.room, ME, frame))

    def wait(self):
        """Let time pass until the next duty, and carry it out."""
        duty, state, live = self.agenda.next, self.room.state, self.room.live
        self.now = max(self.now, duty.due)
        if duty.kind != "bot":
            self.apply(duties.carry_out(state, live, duty))
            return
        chosen = self.bots.ask(live, duty.seat, bots.bot_at(state, duty.seat), 0.01)
        if not isinstance(chosen, Decision):
            chosen = bots.read_decision(as_json(bots.search(as_json(chosen))))
        self.apply(changes.moved(state, live, duty.seat, chosen.move, chosen.why))

    def shown(self):
        return as_json(frames.room_body(self.room, ME.id, frames.Audience([ME.id]), "", True))

    def reopened(self):
        room = LiveRoom("room")
        state = RoomState.from_json(self.stored_state)
        room.adopt(room.prepare(list(room.reread(self.stored)), state))
        return room
