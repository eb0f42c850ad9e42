"""TAMNA's drills, easiest first, and the seeded games in which they are found."""

# Not compiled: see `base`.

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from emptychair.core.chance import seeded
from emptychair.core.drill import Drill, DrillKind
from emptychair.core.engine import GameEngine
from emptychair.core.registry import new_bot, new_game
from emptychair.core.words import Message
from emptychair.tamna.bots.tells import percents
from emptychair.tamna.drills import blocking, offers, reading, turns
from emptychair.tamna.drills.base import state_of
from emptychair.tamna.engine.cards import CARDS, count
from emptychair.tamna.game import TamnaGame

_STREAM = 4

# The measured claims that each kind's tip quotes.
_CLAIMS = {
    "get_card": ("offer_basalt", "offer_tangerine", "offer_other"),
    "safe_city": ("spares_own_tiles",),
    "request": ("request_means_road_or_settlement", "request_means_city"),
    "plenty": ("plenty_means_build",),
    "monopoly": ("monopoly_averted_hard",),
}


@dataclass(frozen=True)
class SeededGames:
    """Seeded games against some bots, in which Hard's playbook moves for the player."""

    bots: str
    # Drills are looked for from a random move up to `spread` until `last_turn`. Hands are easier
    # to count early in a game, and with fewer seats.
    spread: int = 100
    last_turn: int = 60
    # A card too rare to wait for, so the purchases of whoever `draws` are forced to give it.
    card: str | None = None
    draws: str = "bots"
    keeps_third_general: bool = False  # the player does, for the turn in which it wins

    def __call__(self, seed: int) -> Iterator[tuple[GameEngine, int]]:
        chance, levels = seeded(seed, _STREAM), self.bots.split()
        seat, first = chance.below(len(levels) + 1), chance.below(self.spread)
        game = new_game("tamna", len(levels) + 1, seed, humans=[seat], bots=levels)
        bots = [new_bot("tamna", taken.bot or "hard", 0) for taken in game.seating.seats]
        state, made = state_of(game), 0
        while game.result is None and state.turn <= self.last_turn:
            if made >= first:
                yield game, seat
            mover = game.to_move[0]
            move, outcome = bots[mover].decide(game.view(mover)).move, None
            third_general = move == "general" and state.active.generals == 2
            if self.keeps_third_general and mover == seat and third_general:
                move = new_bot("tamna", "mid", 0).decide(game.view(seat)).move
            if self.card and move == "buy" and (mover == seat) == (self.draws == "player"):
                outcome = self.card if count(state.deck, CARDS.index(self.card)) else None
            game.play(mover, move, outcome)
            made += 1


def _kind(
    level: str,
    pose: Callable[[TamnaGame, int], Drill | None],
    games: SeededGames,
    reviewed: bool = False,
) -> DrillKind:
    name = pose.__name__
    figures = {claim: percents()[claim] for claim in _CLAIMS.get(name, ())}
    title, tip = Message(f"tamna.drill.title.{name}"), Message(f"tamna.drill.tip.{name}", **figures)
    return DrillKind(name, level, title, tip, pose, games, reviewed)


_SAVING_A_GENERAL = SeededGames(
    "mid mid mid", last_turn=120, card="general", draws="player", keeps_third_general=True
)

COURSE = (
    _kind("easy", reading.corner, SeededGames("mid mid mid", spread=14, last_turn=0)),
    _kind("easy", offers.get_card, SeededGames("easy easy", spread=60, last_turn=30)),
    _kind("easy", offers.right_bot, SeededGames("easy easy easy", spread=40, last_turn=24)),
    _kind("easy", reading.discard, SeededGames("easy easy", spread=30, last_turn=36)),
    _kind("mid", blocking.block, SeededGames("mid mid mid", spread=200, last_turn=90)),
    _kind("mid", blocking.rob, SeededGames("mid mid mid", last_turn=120)),
    _kind("mid", blocking.safe_city, SeededGames("mid mid mid", last_turn=120), reviewed=True),
    _kind("mid", turns.force, _SAVING_A_GENERAL),
    _kind("hard", reading.request, SeededGames("hard hard", last_turn=40)),
    _kind("hard", reading.next_move, SeededGames("hard hard", spread=60, last_turn=40)),
    _kind("hard", reading.plenty, SeededGames("hard", spread=1, card="plenty")),
    _kind(
        "hard", offers.break_city, SeededGames("hard hard", spread=40, last_turn=40), reviewed=True
    ),
    _kind("hard", turns.monopoly, SeededGames("hard", spread=1, card="monopoly"), reviewed=True),
    _kind("hard", turns.win, SeededGames("hard hard", last_turn=120), reviewed=True),
)
