"""Drills on the automa's walk round the ring."""

# Not compiled: see `base`.

from collections.abc import Iterator
from itertools import islice

from emptychair.core.drill import Attempt, Drill, Verdict
from emptychair.core.engine import GameEngine
from emptychair.core.words import Message
from emptychair.vale.cards.cardset import NO_CARD, but, empty, has, members
from emptychair.vale.cards.deck import CARDS
from emptychair.vale.cards.vocabulary import FAMILIES
from emptychair.vale.drills.base import ask, is_turn_of, say, state_of
from emptychair.vale.engine import solo
from emptychair.vale.engine.state import AUTOMA_SEAT, HUNT, MARKERS
from emptychair.vale.game import ValeGame

MOST_IN_PILE = 6  # for the player to walk through, one by one


def _lands_on(game: GameEngine, decision: str) -> str:
    """Return the card that the automa marks if it turns `decision` now."""
    ring, walked = state_of(game).ring, game.clone()
    walked.play(AUTOMA_SEAT, "walk", decision)
    before, after = (state_of(each).players[AUTOMA_SEAT] for each in (game, walked))
    # After the last pick its cards may go straight to its hand.
    taken = [*members(but(after.marks, before.marks)), *members(but(after.hand, before.marks))]
    return str(next(CARDS[card].id for card in taken if has(ring, card)))


class Landing(Drill):
    prompt = Message("vale.drill.prompt.landing")

    def __init__(self, game: GameEngine, seat: int, decision: int) -> None:
        super().__init__(game, seat)
        card = CARDS[decision]
        self.decision = card.id
        self.question = ask("landing", card=card.id, family=FAMILIES[card.family], cost=card.cost)
        self.solution = [f"mark {_lands_on(game, card.id)}"]
        self.instructive = card.cost > 0

    def targets(self, game: GameEngine) -> list[str]:
        state = state_of(game)
        own = state.players[AUTOMA_SEAT].marks
        return [f"mark {card.id}" for card in solo.ring_of(state) if not has(own, card.number)]

    def answer(self, attempt: Attempt, move: str) -> Verdict:
        right = move == f"mark {_lands_on(attempt.game, self.decision)}"
        attempt.bot_moves(AUTOMA_SEAT, self.decision)
        return Verdict(right, [])


def landing(game: ValeGame, seat: int) -> Landing | None:
    state = game.state
    if not is_turn_of(state, AUTOMA_SEAT, HUNT) or empty(state.deck):
        return None
    return Landing(game, seat, state.copy(game.chance.copy()).draw())


def _pile(game: GameEngine) -> list[str]:
    return [CARDS[card].id for card in members(state_of(game).deck)]


def _thieves(game: GameEngine, seat: int, move: str) -> list[str]:
    """Return the decision cards with which the automa would steal the card that `move` marks."""
    marked = game.clone()
    marked.play(seat, move)
    return [card for card in _pile(game) if move == f"mark {_lands_on(marked, card)}"]


class SafeCard(Drill):
    prompt = Message("vale.drill.prompt.safe_card")

    def facts(self, game: GameEngine) -> list[Message]:
        pile = [CARDS[card] for card in members(state_of(game).deck)]
        return [say("decision", card=c.id, family=FAMILIES[c.family], cost=c.cost) for c in pile]

    def allows(self, game: GameEngine, move: str) -> bool:
        return move.startswith("mark ")

    def answer(self, attempt: Attempt, move: str) -> Verdict:
        thieves = _thieves(attempt.game, self.seat, move)
        attempt.play(self.seat, move)
        attempt.bot_moves(AUTOMA_SEAT, thieves[0] if thieves else None)
        return Verdict(not thieves, [say("stolen_by", cards=thieves) if thieves else say("safe")])

    def missed(self, later: Iterator[GameEngine]) -> bool:
        """Tell whether the card that the player chose was in fact stolen."""
        held = [state_of(game).players[self.seat].marks for game in islice(later, 2)]
        earlier = state_of(self.game).players[self.seat].marks
        return len(held) == 2 and not empty(but(but(held[0], earlier), held[1]))


def safe_card(game: ValeGame, seat: int) -> SafeCard | None:
    """Find the pick before the automa's last, with few enough cards left to try each."""
    state = game.state
    if not is_turn_of(state, seat, HUNT) or state.stolen or state.top != NO_CARD:
        return None
    is_before_last = state.first == AUTOMA_SEAT and state.picks == MARKERS
    if not is_before_last or not 2 <= state.deck_size() <= MOST_IN_PILE:
        return None
    marks = [str(move) for move in game.legal_moves(seat)]
    safe = [move for move in marks if not _thieves(game, seat, move)]
    if not 0 < len(safe) < len(marks):
        return None
    drill = SafeCard(game, seat)
    drill.question, drill.solution = ask("safe_card"), safe[:1]
    drill.instructive = len(safe) == 1
    return drill
