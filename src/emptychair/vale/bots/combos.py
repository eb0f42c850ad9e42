"""What players call an engine: the cards that pay round after round, and how much.

The figures come from the rules themselves. The cards play one round alone, with no hunt: a
Resolution, and then a turn that summons again whatever went back to the hand.
"""

# Not compiled: it runs for a reason or a hint, and never in a search.

from dataclasses import dataclass, replace
from functools import lru_cache

from emptychair.core.chance import seeded
from emptychair.vale.bots.planner import worth_trying
from emptychair.vale.cards.cardset import Cards, but, empty, has, members, minus, set_of, size
from emptychair.vale.cards.deck import CARDS, NUMBERS
from emptychair.vale.cards.stones import BLUE, PURPLE, RED, worth
from emptychair.vale.cards.vocabulary import ANY_CARD, DRAGON, RECOVER
from emptychair.vale.engine import moves, rounds
from emptychair.vale.engine.automa import DEFAULT_ZONES
from emptychair.vale.engine.moves import subject_of, verb_of
from emptychair.vale.engine.options import Options
from emptychair.vale.engine.state import ACTION, LAST_ROUND, State, new_state

_PURSES = (0, RED, BLUE, 3 * RED, 2 * BLUE, PURPLE, 2 * PURPLE)  # none beyond a hunt's two sales
GOBLIN_SOLDIER = NUMBERS["goblin_soldier"]  # which is played as if someone were ahead
_MEDUSA = NUMBERS["medusa"]  # which eats up the hand
_NESSIE = NUMBERS["nessie"]
_BOREAS = NUMBERS["boreas"]  # which works from the hand
_START = 10  # points, so that there are some to pay
_RIVAL_START = 50
_BEAM = 4
_POINT = 3  # what a point counts for, in stones' worth


@dataclass(frozen=True)
class Combo:
    """`cards` gain `points` and stones worth `stones` in a round, which leaves them as they were.

    They start it with the stones `purse`, and with `hand` other cards in hand.
    """

    cards: Cards
    points: int
    stones: int
    purse: int
    hand: int

    def merit(self) -> tuple[int, int]:
        return _POINT * self.points + self.stones, -worth(self.purse)


def combo_in(cards: Cards, hand: int) -> Combo | None:
    """Return those of `cards` that make an engine, beside `hand` other cards in hand."""
    cards = minus(cards, _MEDUSA)
    best, tried = _best_round(cards, hand), None
    while cards != tried:  # drop each card that adds nothing
        tried = cards
        for card in members(tried):
            if CARDS[card].family == DRAGON and has(cards, _NESSIE):
                continue  # Nessie would score without it, but it is there
            fewer = _best_round(minus(cards, card), hand)
            if fewer is not None and (best is None or fewer.merit() >= best.merit()):
                best, cards = fewer, fewer.cards
    if best is None or empty(cards):
        return None
    if _best_round(cards, 0) == (bare := replace(best, hand=0)):
        best = bare
    if best.purse == 3 * RED:  # the one purse that can be too large
        smaller = _rounds(_table(cards, best.hand), cards, 2 * RED, best.hand)
        best = max([best, *smaller], key=Combo.merit)
    return best


@lru_cache(1024)
def _best_round(cards: Cards, hand: int) -> Combo | None:
    """Return the best round with any purse, or None if none brings every card back into play."""
    start = _table(cards, hand)
    found = [combo for purse in _PURSES for combo in _rounds(start, cards, purse, hand)]
    return max(found, key=Combo.merit, default=None)


def _table(cards: Cards, hand: int) -> State:
    """Return the end of seat 0's action turn, which the next Resolution and turn will follow."""
    state = new_state(Options(2, 1, False, True, 0, list(DEFAULT_ZONES)), seeded(0))
    state.deck, state.round, state.phase, state.turn = (0, 0), LAST_ROUND - 1, ACTION, 0
    player = state.players[0]
    player.score, state.players[1].score = _START, _RIVAL_START
    player.hand = set_of(list(members(but(ANY_CARD.cards, cards)))[::-1][:hand])
    for card in members(cards):
        (state.to_hand if card == _BOREAS else state.to_area)(player, card)
    return state


def _rounds(start: State, cards: Cards, purse: int, hand: int) -> list[Combo]:
    """Return the ways to play the round that a narrow beam search finds."""
    before = start.players[0]
    before.stones = purse
    found, beam = [], [_after(start, moves.END)]
    while beam:
        later = []
        for state in beam:
            player, options = state.players[0], list(worth_trying(state))
            if state.question is None:
                options = [
                    move
                    for move in options
                    if verb_of(move) == moves.SUMMON and has(cards, subject_of(move))
                ]
                if player.area == before.area:
                    gain = worth(player.stones, player.values) - worth(purse, player.values)
                    found.append(Combo(cards, player.score - _START, gain, purse, hand))
            later += [_after(state, move) for move in options]
        lasting = [state for state in later if empty(state.discard) and empty(state.ring)]
        beam = sorted(lasting, key=_promise, reverse=True)[:_BEAM]
    return found


def _after(state: State, move: int) -> State:
    twin = state.copy(state.chance)
    rounds.apply(twin, move)
    return twin


def _promise(state: State) -> int:
    player = state.players[0]
    return _POINT * player.score + worth(player.stones, player.values) + size(player.area)


def is_lasting(card: int, area: Cards) -> bool:
    """Tell whether a card could pay in more than one round, beside those in `area`."""
    face = CARDS[card]
    recovering = [CARDS[other].active for other in members(area)]
    return (
        face.active is not None
        or face.permanent is not None
        or card == _BOREAS
        or any(e is not None and e.does == RECOVER and has(e.kind.cards, card) for e in recovering)
    )
