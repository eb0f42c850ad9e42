"""Determinization: redrawing the cards that a seat cannot see, to get a state it could be in.

A deck is used up before the next is shuffled, so everyone knows from which deck each secret card
in a hand came. Unseen cards are therefore only ever exchanged with others of their own deck.
"""

from typing import Final

from mypy_extensions import i64

from emptychair.core.chance import Chance
from emptychair.core.errors import RecordError
from emptychair.core.words import Message
from emptychair.vale.cards.cardset import Cards, both, but, either, minus, no_cards, nth, plus, size
from emptychair.vale.cards.vocabulary import ANY_CARD
from emptychair.vale.engine.questions import answers
from emptychair.vale.engine.state import State

NOBODY: Final = -1  # the seat of a spectator

# A sample fits at least one time in 70, so only a damaged view runs out of attempts.
_ATTEMPTS: Final = 5000


def hidden_from(state: State, seat: i64) -> Cards:
    """Return the cards in other hands that `seat` has not seen."""
    return state.secret if seat == NOBODY else but(state.secret, state.players[seat].hand)


def decks(state: State) -> list[Cards]:
    """Split the 70 cards by the last deck that each was part of, oldest first."""
    parts = [ANY_CARD.cards]
    for shuffled in state.shuffles:
        parts = [*[but(part, shuffled) for part in parts], shuffled]
    return parts


def determinize(state: State, seat: i64, chance: Chance) -> State:
    """Return a copy that uses `chance`, in which all that `seat` cannot see is redrawn."""
    twin = state.copy(chance)
    question = state.question
    for _ in range(_ATTEMPTS):
        _redraw_hidden(twin, seat)
        # Rejection sampling: whoever began an effect must hold the cards to finish it.
        if question is None or len(answers(twin, question)) > 0:
            return twin
    raise RecordError(Message("vale.error.no_deal"))


def _redraw_hidden(state: State, seat: i64) -> None:
    hidden = hidden_from(state, seat)
    unseen = either(hidden, state.deck)
    drawn = no_cards()
    for deck in decks(state):
        pool = both(unseen, deck)
        for player in state.players:
            held = both(player.hand, both(hidden, deck))
            player.hand = but(player.hand, held)
            for _ in range(size(held)):
                card = nth(pool, state.chance.below(size(pool)))
                pool = minus(pool, card)
                drawn = plus(drawn, card)
                player.hand = plus(player.hand, card)
    state.deck = but(unseen, drawn)
    state.secret = either(but(state.secret, hidden), drawn)
