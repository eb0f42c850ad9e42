"""Levels: the default bot, what raises it, and what a game is tallied under."""

from collections.abc import Mapping, Sequence

from emptychair.core.options import OptionValue
from emptychair.core.registry import GAMES, game_spec


def default_game() -> str:
    """Return the game that is meant where none is named: the first in the registry."""
    return next(iter(GAMES))


def default_bot(game: str, counted_wins: int) -> str:
    """Return the bot for a seat whose level nobody picked. A guest has no counted wins."""
    spec = game_spec(game)
    if spec.levels is None:
        return spec.stand_in
    return spec.levels.raised if counted_wins >= spec.levels.wins_needed else spec.levels.first


def wins_needed(game: str) -> int:
    """Return how many counted wins raise the default bot, or 0 if it never rises."""
    levels = game_spec(game).levels
    return 0 if levels is None else levels.wins_needed


def own_bots(game: str, options: Mapping[str, OptionValue]) -> list[str]:
    """Return the bots that these options seat, since they have rules of their own."""
    bots = game_spec(game).bots.items()
    return [name for name, bot in bots if bot.needs and bot.needs.items() <= options.items()]


def level_of(game: str, options: Mapping[str, OptionValue], bots: Sequence[str] = ()) -> str:
    """Return what one person's game is tallied under: a preset, a level, `mixed` or `custom`."""
    if bots and not own_bots(game, options):
        return bots[0] if len(set(bots)) == 1 else "mixed"
    for name, preset in game_spec(game).presets.items():
        if preset.items() <= options.items():
            return name
    return "custom"
