"""Vale's drills, easiest first, and the seeded games in which they are found."""

# Not compiled: see `base`.

from collections.abc import Callable, Iterator
from functools import partial

from emptychair.core.chance import seeded
from emptychair.core.drill import Drill, DrillKind
from emptychair.core.engine import GameEngine
from emptychair.core.registry import new_game
from emptychair.core.words import Message
from emptychair.vale.drills import hunt, turns
from emptychair.vale.game import ValeGame

_STREAM = 4
_PLAYER = 0


def _solo_game(spread: int, seed: int) -> Iterator[tuple[GameEngine, int]]:
    """Yield a solo game's positions, from a random one of the first `spread` on.

    The player moves at random, but summons when it can and never removes. Greedy would not do: it
    changes whenever Tamer is trained, and a link must keep its position.
    """
    chance = seeded(seed, _STREAM)
    game = new_game("vale", 2, seed, humans=[_PLAYER], solo=True)
    assert isinstance(game, ValeGame)
    first = chance.below(spread)
    while game.result is None:
        if game.length > first:
            yield game, _PLAYER
        mover = game.to_move[0]
        legal = [move for move in game.legal_moves(mover) if move.kind != "remove"]
        liked = [move for move in legal if move.kind in ("summon", "resolve")] or legal
        game.play(mover, liked[chance.below(len(liked))])


def _kind(
    level: str, pose: Callable[[ValeGame, int], Drill | None], spread: int, reviewed: bool = False
) -> DrillKind:
    name = pose.__name__
    title, tip = Message(f"vale.drill.title.{name}"), Message(f"vale.drill.tip.{name}")
    return DrillKind(name, level, title, tip, pose, partial(_solo_game, spread), reviewed)


COURSE = (
    _kind("easy", hunt.landing, spread=80),
    _kind("easy", turns.under_30, spread=50),
    _kind("mid", turns.from_30, spread=100),
    _kind("mid", hunt.safe_card, spread=1, reviewed=True),
    _kind("hard", turns.best_turn, spread=70, reviewed=True),
)
