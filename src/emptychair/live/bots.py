"""The bots that a room can seat, and asking one for a move."""

from collections.abc import Collection
from typing import Any, TypedDict

from emptychair.core.bot import Decision, as_decision
from emptychair.core.errors import OptionError
from emptychair.core.options import excerpt, tidy
from emptychair.core.reason import Reason
from emptychair.core.record import RecordedMove
from emptychair.core.registry import game_spec, load, load_view, new_bot
from emptychair.core.words import Message
from emptychair.live.game import LiveGame
from emptychair.live.state import RoomState


def names(game: str, custom: Collection[str] = ()) -> list[str]:
    """List the bots that a seat can be set to: the game's own, then users' `custom` ones."""
    return [name for name, bot in game_spec(game).bots.items() if bot.seat is None] + list(custom)


def named(game: str, text: str, custom: Collection[str] = ()) -> str:
    """Return the bot that `text` names, in any letter case, or raise `OptionError`."""
    choices = names(game, custom)
    for name in choices:
        if tidy(name) == tidy(text):
            return name
    raise OptionError(Message("error.bot", name=excerpt(text), choices=choices))


def bot_at(state: RoomState, seat: int) -> str:
    """Return the bot that moves for `seat`: its own, or the stand-in for a person."""
    return state.places[seat].bot or game_spec(state.game).stand_in


class SearchJob(TypedDict):
    """A slow bot's decision, as a job that any process can give to `search`."""

    path: str
    seed: int
    seconds: float | None  # None for a bot that takes no limit
    view: dict[str, Any]


class SeatedBots:
    """One room's built-in bots. A quick one is kept from one decision to the next."""

    def __init__(self) -> None:
        self._quick: dict[int, Any] = {}

    def ask(self, live: LiveGame, seat: int, name: str, seconds: float = 0) -> Decision | SearchJob:
        """Return a quick bot's decision, or the job that gets a slow one's within `seconds`."""
        spec, view = live.spec, live.game.view(seat)
        # A game may outlive the user's bot that it was started with.
        name = name if name in spec.bots else spec.stand_in
        if (bot := spec.bots[name]).in_worker:
            return SearchJob(
                path=bot.path,
                seed=live.seed(seat, live.length),
                seconds=seconds if bot.searches else None,
                view=view.to_json(),
            )
        if seat not in self._quick:
            self._quick[seat] = new_bot(spec.name, name, live.seed(seat))
        return as_decision(self._quick[seat].decide(view))


def search(job: SearchJob) -> dict[str, Any]:
    """Run a search, and return its decision as JSON for `read_decision`."""
    limit = {} if job["seconds"] is None else {"seconds": job["seconds"]}
    return decide_as_json(load(job["path"])(seed=job["seed"], **limit), job["view"])


def decide_as_json(bot: Any, view: dict[str, Any]) -> dict[str, Any]:
    decision = as_decision(bot.decide(load_view(view)))
    why = decision.why
    if why is not None and not isinstance(why, Reason):
        why = str(why)[:2000].encode(errors="replace").decode()
    return RecordedMove(None, str(decision.move), None, why).to_json()


def read_decision(data: dict[str, Any]) -> Decision:
    move = RecordedMove.from_json(data)
    return Decision(move.move, move.why)
