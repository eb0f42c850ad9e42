"""Asks bots for moves, in a worker process if they are slow or are a user's own."""

import asyncio
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import lru_cache
from typing import Any

from emptychair.core.bot import Decision
from emptychair.core.bot_file import BotFile
from emptychair.core.errors import OptionError
from emptychair.core.options import tidy
from emptychair.core.registry import GAMES, game_spec
from emptychair.live import thinking
from emptychair.live.bots import SeatedBots, decide_as_json, read_decision, search
from emptychair.live.game import LiveGame
from emptychair.server.settings import Settings
from emptychair.server.workers.pool import Pool, WorkerError, Workers

_LOAD_SECONDS = 60


def check_custom(files: Sequence[BotFile]) -> None:
    """Refuse users' bots that do not load, or whose names are taken."""
    taken = {name for game in GAMES for name in game_spec(game).bots}
    for file in files:
        _try_loading(file)
        if tidy(file.name) in taken:
            raise OptionError(f"Another bot is already called {file.name}. Rename the class.")
        taken.add(tidy(file.name))


def _try_loading(file: BotFile) -> None:
    """Run a user's file in a worker, since it may end or hang the process that runs it."""
    with closing(Pool(1, niceness=0)) as pool:
        try:
            asyncio.run(pool.run(_load, file, seconds=_LOAD_SECONDS))
        except WorkerError as error:
            cause = str(error).strip().rpartition("\n")[2]
            raise OptionError(f"{file.path.name} could not be loaded. {cause}") from None


def _load(file: BotFile) -> None:
    file.load()


class Bots:
    def __init__(self, settings: Settings, workers: Workers) -> None:
        self.custom = {file.name: file for file in settings.bots}
        self._seconds = settings.bot_seconds
        self._workers = workers

    def in_worker(self, live: LiveGame, name: str) -> bool:
        # A game may outlive the user's bot that it was started with.
        spec = live.spec
        bot = spec.bots.get(name) or spec.bots[spec.stand_in]
        return name in self.custom or bot.in_worker

    async def decide(
        self, live: LiveGame, seat: int, name: str, seated: SeatedBots, allowed: float, owner: str
    ) -> tuple[Decision, float]:
        """Return a decision, and the seconds after this call at which it may be shown."""
        began, workers, seconds = time.perf_counter(), self._workers, self._seconds
        told = thinking.search_seconds(allowed)
        if name in self.custom:
            arguments = (self.custom[name], live.seed(seat), live.game.view(seat).to_json())
            job = workers.custom.run(_timed, _ask_custom, *arguments, owner=owner, seconds=seconds)
        elif isinstance(asked := seated.ask(live, seat, name, told), Decision):
            return asked, thinking.seeming(time.perf_counter() - began, allowed)
        else:
            job = workers.searches.run(_timed, search, asked, owner=owner, seconds=seconds)
        answer, spent = await job
        queued = time.perf_counter() - began - spent
        return read_decision(answer), queued + thinking.seeming(spent, allowed)


def _timed(ask: Callable[..., dict[str, Any]], *arguments: object) -> tuple[dict[str, Any], float]:
    began = time.perf_counter()
    return ask(*arguments), time.perf_counter() - began


@lru_cache(maxsize=64)
def _instance(file: BotFile, seed: int) -> Any:
    return file.load()(seed=seed)


def _ask_custom(file: BotFile, seed: int, view: dict[str, Any]) -> dict[str, Any]:
    """Ask a user's bot, in a worker. Each seat has its own seed, and so its own instance."""
    try:
        return decide_as_json(_instance(file, seed), view)
    except ValueError as error:
        # Whatever its kind, it is the bot's fault, and its author needs the traceback.
        raise RuntimeError(f"{file.name} raised") from error
