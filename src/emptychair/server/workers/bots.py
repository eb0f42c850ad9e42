"""The bots that a room can seat, and how each is asked for a move."""

from collections.abc import Sequence
from typing import Any

from emptychair.core.bot import Decision, as_decision
from emptychair.core.bot_file import BotFile
from emptychair.core.errors import OptionError
from emptychair.core.options import excerpt, tidy
from emptychair.core.record import RecordedMove
from emptychair.core.registry import GAMES, game_spec, new_bot
from emptychair.core.words import Message
from emptychair.live import bots as thinking
from emptychair.live.game import LiveGame
from emptychair.server.settings import Settings
from emptychair.server.workers.pool import Workers


def check_custom(files: Sequence[BotFile]) -> None:
    """Refuse users' bots that do not load, or whose names are taken."""
    taken = {name for game in GAMES for name in game_spec(game).bots}
    for file in files:
        file.load()
        if tidy(file.name) in taken:
            raise OptionError(f"Another bot is already called {file.name}. Rename the class.")
        taken.add(tidy(file.name))


class Bots:
    def __init__(self, settings: Settings, workers: Workers) -> None:
        self._settings = settings
        self._workers = workers
        self._custom = {file.name: file for file in settings.bots}

    def names(self, game: str) -> list[str]:
        built_in = game_spec(game).bots.items()
        return [name for name, bot in built_in if bot.seat is None] + list(self._custom)

    def named(self, game: str, text: str) -> str:
        """Return the bot that `text` names, in any letter case, or raise `OptionError`."""
        names = self.names(game)
        for name in names:
            if tidy(name) == tidy(text):
                return name
        raise OptionError(Message("error.bot", name=excerpt(text), choices=names))

    async def decide(
        self, play: LiveGame, seat: int, name: str, seated: dict[int, Any]
    ) -> Decision:
        """Ask a bot. `seated` keeps a table's quick bots from one decision to the next."""
        spec = game_spec(play.game.seating.game)
        view, limit = play.game.view(seat), self._settings.bot_seconds
        if name in self._custom:
            arguments = (self._custom[name], play.seed(seat), view.to_json())
            answer = await self._workers.custom.run(thinking.consult, *arguments, seconds=limit)
        else:
            # A game may outlive the `--bot` that it was started with.
            name = name if name in spec.bots else spec.stand_in
            if not spec.bots[name].searches:
                if seat not in seated:
                    seated[seat] = new_bot(spec.name, name, play.seed(seat))
                return as_decision(seated[seat].decide(view))
            job = (
                spec.bots[name].path,
                play.seed(seat, play.length),
                self._settings.search_seconds,
            )
            answer = await self._workers.searches.run(
                thinking.search, *job, view.to_json(), seconds=limit
            )
        move = RecordedMove.from_json(answer)
        return Decision(move.move, move.why)
