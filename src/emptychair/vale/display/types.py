"""What a browser is sent to draw a game of Vale. Cards are named by id, and moves by notation."""

# Not compiled: the client's types are generated from these annotations.

from typing import Literal, TypeAlias, cast

from typing_extensions import TypedDict

from emptychair.core.words import MessageJson
from emptychair.vale.cards.deck import CARDS
from emptychair.vale.cards.vocabulary import FAMILIES, Card

ValeFamily: TypeAlias = Literal["fire", "water", "earth", "wind", "dragon"]
ValeStone: TypeAlias = Literal["red", "blue", "purple"]
ValeTiming: TypeAlias = Literal["instant", "permanent", "active"]
ValePhase: TypeAlias = Literal["hunt", "action", "resolution", "over"]
ValeChoiceKind: TypeAlias = Literal[
    "keep",  # the stones to keep, when over the limit
    "order",  # the next active effect, in Resolution or for Genie
    "reward",  # one of a card's rewards, or two for Hydra
    "rob",  # the seat that loses a point
    "name",  # the seat that must discard
    "sacrifice",  # a card of one's area to discard, having been named
    "clear",  # a card of one's area to discard, or no more
    "discard",  # a card of one's hand to discard
    "summon",  # a card of one's hand to summon for nothing
    "recover",  # a card of one's area to take back
    "retrieve",  # a card of the discard pile to take
    "copy",  # a card of one's area whose effect to copy
]


class ValeCard(TypedDict):
    id: str
    name: str
    family: ValeFamily
    cost: int
    timings: list[ValeTiming]


class ValeStoneValues(TypedDict):
    red: int
    blue: int
    purple: int


class ValeRingCard(TypedDict):
    card: str
    marker: int | None  # the seat that marked it


class ValeZone(TypedDict):
    family: ValeFamily
    sale: list[ValeStone]
    cards: list[ValeRingCard]  # in the order turned up


class ValePlayer(TypedDict):
    automa: bool
    score: int
    stones: list[ValeStone]
    values: ValeStoneValues
    worth: int  # of all its stones, at those values
    limit: int | None  # none for the automa
    slots: int | None  # none for the automa
    area: list[str]  # oldest first
    hand_size: int
    # Cheapest first. In play, another's hand lacks the cards that were drawn unseen.
    hand: list[str]
    markers: int  # how many it has yet to place in this hunt


class ValeAnswer(TypedDict):
    """One answer to a choice. Only the fields that suit the kind of choice are filled."""

    move: str
    card: str | None
    seat: int | None
    stones: list[ValeStone]  # those kept
    label: MessageJson


class ValeChoice(TypedDict):
    kind: ValeChoiceKind
    seat: int
    card: str | None  # the card that asks
    prompt: MessageJson
    # Empty for all but the seat that chooses. There is just one only where answering unasked
    # would tell the others something about a hand; a client may send it at once.
    answers: list[ValeAnswer]


class ValePayment(TypedDict):
    move: str
    stones: list[ValeStone]
    waste: int  # the value paid above the price
    points: int  # what the payment itself scores


class ValePurchase(TypedDict):
    """Summoning or removing one card: its payments, a sensible one first, or why there are none."""

    card: str
    price: int
    payments: list[ValePayment]
    refusal: MessageJson | None


class ValeCardMove(TypedDict):
    card: str
    move: str


class ValeMoves(TypedDict):
    """What the viewer may do now, apart from a choice's answers."""

    mark: list[ValeCardMove]
    sell: list[ValeCardMove]
    tame: list[ValeCardMove]
    summon: list[ValePurchase]  # every card of the hand, during one's action turn
    remove: list[ValePurchase]  # every card of the area, likewise
    end: str | None
    resolve: str | None  # uses all remaining active effects, in the standard order


class ValePosition(TypedDict):
    solo: bool
    round: int
    last_round: int
    target: int
    bonus: int  # the automa's, which its score includes once the game is over
    phase: ValePhase
    first: int
    turn: int | None  # whose turn it is; a choice may fall to another seat
    to_move: int | None
    stolen: bool  # the seat to move is placing a marker that the automa displaced
    zones: list[ValeZone]  # clockwise
    players: list[ValePlayer]
    deck_size: int
    deck_top: str | None  # a card that was put back in plain sight
    discard: list[str]  # oldest first
    unused: list[str]  # the active effects that `turn` has yet to use
    choice: ValeChoice | None
    moves: ValeMoves
    legal: list[str]  # every move of the viewer, as notation


def facts_of(card: Card) -> ValeCard:
    timings: tuple[ValeTiming, ...] = ("instant", "permanent", "active")
    return ValeCard(
        id=card.id,
        name=card.name,
        family=cast(ValeFamily, FAMILIES[card.family]),
        cost=card.cost,
        timings=[timing for timing in timings if getattr(card, timing) is not None],
    )


def card_facts() -> list[ValeCard]:
    """Return what is printed on each of the 70 cards, apart from its effect."""
    return [facts_of(card) for card in CARDS]
