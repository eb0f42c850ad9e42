"""The lobby's rules about levels: the default, what raises it, and the solo presets."""

from collections.abc import Mapping, Sequence

from emptychair.core.options import OptionValue
from emptychair.core.registry import game_spec

LEVELLED_GAME = "tamna"
PRACTICE_BOTS = ("easy", "easy", "easy")
WINS_NEEDED = 2
TURNS_NEEDED = 5

PRESETS: dict[str, dict[str, dict[str, OptionValue]]] = {
    "vale": {
        "easier": {"solo": True, "change": False, "bonus": 0},
        "standard": {"solo": True, "change": True, "bonus": 0},
        "harder": {"solo": True, "change": True, "bonus": 10},
        "hardest": {"solo": True, "change": True, "bonus": 20},
    }
}


def default_bot(game: str, counted_wins: int) -> str:
    """Return what a seat that is left alone plays at. A guest has no counted wins."""
    if game != LEVELLED_GAME:
        return game_spec(game).stand_in
    return "hard" if counted_wins >= WINS_NEEDED else "mid"


def own_bots(game: str, options: Mapping[str, OptionValue]) -> list[str]:
    """Return the bots that these options seat, as the solo option seats the automa."""
    bots = game_spec(game).bots.items()
    return [name for name, bot in bots if bot.needs and bot.needs.items() <= options.items()]


def level_of(game: str, options: Mapping[str, OptionValue], bots: Sequence[str] = ()) -> str:
    """Return what one person's game is tallied under: a preset, a level, `mixed` or `custom`."""
    for name, preset in PRESETS.get(game, {}).items():
        if preset.items() <= options.items():
            return name
    if not bots or own_bots(game, options):
        return "custom"
    return bots[0] if len(set(bots)) == 1 else "mixed"
