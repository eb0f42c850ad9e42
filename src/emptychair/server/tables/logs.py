"""A game's whole log, as a new connection and the end of the game need it."""

from collections.abc import Collection, Iterator

import orjson

from emptychair.live.frames import log_entry
from emptychair.live.game import LiveGame
from emptychair.live.state import RoomState
from emptychair.server.tables.long_work import gathered
from emptychair.server.tables.viewer import Viewer, encode

Logs = dict[int | None, orjson.Fragment]  # the JSON for each seat, and for spectators


async def whole_logs(live: LiveGame, state: RoomState, viewers: Collection[Viewer]) -> Logs:
    """Replay and encode the log for these viewers, a few entries at a time."""
    entries = {state.seat_of(viewer.visitor.id): list[str]() for viewer in viewers}

    def steps() -> Iterator[None]:
        for move in live.whole_log():
            for seat, encoded in entries.items():
                encoded.append(encode(log_entry(state, seat, move)))
            yield

    await gathered(steps())
    return {seat: orjson.Fragment(f"[{','.join(encoded)}]") for seat, encoded in entries.items()}
