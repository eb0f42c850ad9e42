"""A bot's decision, as a worker process makes it. Only plain data comes back."""

from functools import lru_cache
from typing import Any

from emptychair.core.bot import as_decision
from emptychair.core.bot_file import BotFile
from emptychair.core.reason import Reason
from emptychair.core.record import RecordedMove
from emptychair.core.registry import load, load_view


def _decide(bot: Any, view: dict[str, Any]) -> dict[str, Any]:
    decision = as_decision(bot.decide(load_view(view)))
    why = decision.why
    if why is not None and not isinstance(why, Reason):
        why = str(why)[:2000].encode(errors="replace").decode()
    return RecordedMove(None, str(decision.move), None, why).to_json()


def search(path: str, seed: int, seconds: float, view: dict[str, Any]) -> dict[str, Any]:
    return _decide(load(path)(seed=seed, seconds=seconds), view)


@lru_cache(maxsize=64)
def _seated(file: BotFile, seed: int) -> Any:
    return file.load()(seed=seed)


def consult(file: BotFile, seed: int, view: dict[str, Any]) -> dict[str, Any]:
    """Ask a user's bot. A seat's seed is its own, so each seat keeps one instance."""
    try:
        return _decide(_seated(file, seed), view)
    except ValueError as error:
        # Whatever its kind, it is the bot's fault, and its author needs the traceback.
        raise RuntimeError(f"{file.name} raised") from error
