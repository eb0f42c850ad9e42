"""What a seat cannot see, and dealing it afresh.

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
from emptychair.vale.engine.state import Table

NOBODY: Final = -1  # the seat of a spectator

# A deal fits at least one time in 70, so only a damaged view runs out of attempts.
_ATTEMPTS: Final = 5000


def hidden_from(table: Table, seat: i64) -> Cards:
    """Return the cards in other hands that `seat` has not seen."""
    return table.secret if seat == NOBODY else but(table.secret, table.players[seat].hand)


def decks(table: Table) -> list[Cards]:
    """Split the 70 cards by the last deck that each was part of, oldest first."""
    parts = [ANY_CARD.cards]
    for shuffled in table.shuffles:
        parts = [*[but(part, shuffled) for part in parts], shuffled]
    return parts


def deal(table: Table, seat: i64, chance: Chance) -> Table:
    """Return a copy in which all that `seat` cannot see is dealt by `chance`, which it keeps."""
    twin = table.copy(chance)
    question = table.question
    for _ in range(_ATTEMPTS):
        _redeal(twin, seat)
        # Whoever began an effect holds the cards to finish it.
        if question is None or len(answers(twin, question)) > 0:
            return twin
    raise RecordError(Message("vale.error.no_deal"))


def _redeal(table: Table, seat: i64) -> None:
    hidden = hidden_from(table, seat)
    unseen = either(hidden, table.deck)
    dealt = no_cards()
    for deck in decks(table):
        pool = both(unseen, deck)
        for player in table.players:
            held = both(player.hand, both(hidden, deck))
            player.hand = but(player.hand, held)
            for _ in range(size(held)):
                card = nth(pool, table.chance.below(size(pool)))
                pool = minus(pool, card)
                dealt = plus(dealt, card)
                player.hand = plus(player.hand, card)
    table.deck = but(unseen, dealt)
    table.secret = either(but(table.secret, hidden), dealt)
