"""A room in memory: its state and its game, built up from its stored changes."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from emptychair.core.game import View
from emptychair.core.record import Record
from emptychair.core.words import Message
from emptychair.live.changes import Change, reread
from emptychair.live.game import LiveGame, LoggedMove
from emptychair.live.refusal import RefusalError
from emptychair.live.state import RoomState


@dataclass(slots=True)
class Update:
    """Some stored changes, and what viewers must be sent once the room has adopted them."""

    changes: Sequence[Change]
    state: RoomState | None
    live: LiveGame | None
    room_frame: bool
    table_frame: bool
    keep: int  # the table frame keeps the log up to this entry, and appends `log`
    log: list[LoggedMove]
    resend_log: bool  # unless what viewers may see has changed: then it sends the whole log


class LiveRoom:
    state: RoomState  # set by the first change

    def __init__(self, room_id: str) -> None:
        self.id = room_id
        self.serial = 0  # how many changes it has adopted
        self.live: LiveGame | None = None  # None until the game starts
        self.requests: set[str] = set()  # those already applied

    @property
    def version(self) -> int:
        return 0 if self.live is None else self.live.version

    @property
    def length(self) -> int:
        return 0 if self.live is None else self.live.length

    def reread(self, stored: Iterable[dict[str, Any]]) -> Iterator[Change]:
        """Rebuild the stored changes that follow `serial`, one at a time."""
        live, latest = self.live, Change()
        for data in stored:
            change = reread(data, live)
            if change.live is not None:
                if self.live is None:  # the whole log will be sent, so only the last game is needed
                    latest.live = latest.logged = None
                live, latest = change.live, change
            yield change

    def prepare(self, changes: Sequence[Change], state: RoomState | None) -> Update:
        """Work out the effect of `changes`, after which the state is `state` if that is new."""
        before = live = self.live
        keep, log = before.length if before else 0, list[LoggedMove]()
        for change in changes:
            live = change.live or live
            if change.logged is not None:
                log.append(change.logged)
            elif change.live is not None and log:
                log.pop()  # undone before any viewer saw it
            elif change.live is not None:
                keep = change.live.length
        # Signing in passes a seat to an account, which may have been watching.
        reseated = bool(before and state and state.visitors != self.state.visitors)
        ended = bool(live and live is not before and live.game.result)
        handed_over = bool(before and live and before.game.playing != live.game.playing)
        return Update(
            changes,
            state,
            live,
            room_frame=state is not None or handed_over,
            table_frame=live is not before or reseated,
            keep=keep,
            log=log,
            resend_log=before is None or ended or reseated,
        )

    def adopt(self, update: Update) -> None:
        """Take on changes that have been stored."""
        for change in update.changes:
            self.serial = change.serial_after(self.serial)
            if "request" in change.data:
                self.requests.add(change.data["request"])
        self.live = update.live
        if update.state is not None:
            self.state = update.state

    def running_game(self) -> LiveGame:
        if self.live is None:
            raise RefusalError(409, "not_started")
        return self.live

    def finished_record(self) -> Record:
        if self.live is None or self.state.status != "finished":
            raise RefusalError(409, "not_finished")
        return replace(self.live.record(), seats=self.state.record_seats())

    def record_to_download(self) -> Record:
        if not self.state.recorded:
            raise RefusalError(409, "not_recorded")
        return self.finished_record()

    def view_for_hint(self, visitor: str) -> View:
        """Return the visitor's view, if they play only against bots and it is their move."""
        seat = self.state.own_seat(visitor)
        view = self.running_game().game.view(seat)
        if len(self.state.people) > 1:
            raise RefusalError(403, "not_alone", Message("coach.error.not_alone"))
        if seat not in view.to_move:
            raise RefusalError(409, "not_your_move", Message("coach.error.not_your_move"))
        return view
