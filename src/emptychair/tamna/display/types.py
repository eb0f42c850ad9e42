"""What a browser is sent to draw a position. The client's types are generated from these."""

# Not compiled: the types are read by reflection.

from typing import Literal

from typing_extensions import TypedDict

from emptychair.core.words import MessageJson
from emptychair.tamna.engine.names import TamnaCard, TamnaPhase, TamnaResource


class TamnaCounts(TypedDict):
    """A number for each resource."""

    clay: int
    lumber: int
    horsehair: int
    tangerine: int
    basalt: int


class TamnaOptions(TypedDict):
    target: int
    dokkaebi: bool
    unlimited_pieces: bool
    hidden_points: bool
    dice: Literal["fair", "deck"]
    offers: bool
    discard_limit: int
    friendly_dokkaebi: bool


class TamnaTile(TypedDict):
    """A pointy-topped tile, in rows of 3, 4, 5, 4 and 3. The barren one has two nulls."""

    resource: TamnaResource | None
    number: int | None
    pips: int
    corners: list[int]  # clockwise from the top


class TamnaNaru(TypedDict):
    resource: TamnaResource | None  # null takes any resource
    rate: int
    corners: list[int]


class TamnaBuilding(TypedDict):
    corner: int
    seat: int
    kind: Literal["settlement", "city"]


class TamnaRoad(TypedDict):
    edge: str  # as in the notation: "12-17"
    seat: int


class TamnaPoints(TypedDict):
    """A score and its parts, all in points. A point card counts only where the viewer sees it."""

    total: int
    settlements: int
    cities: int
    route: int
    force: int
    cards: int


class TamnaPieces(TypedDict):
    roads: int
    settlements: int
    cities: int


class TamnaHeldCard(TypedDict):
    """The development cards of one kind in a hand."""

    card: TamnaCard
    count: int
    fresh: int  # how many of them were bought this turn
    playable: bool
    why_not: MessageJson | None


class TamnaPlayer(TypedDict):
    points: TamnaPoints
    hand_size: int
    card_count: int  # unplayed development cards, point cards included
    route_length: int
    generals: int
    longest_route: bool
    greatest_force: bool
    pieces_left: TamnaPieces | None  # null with unlimited pieces
    rates: TamnaCounts  # what the bank asks for one card
    discard: int  # cards owed now
    human: bool  # a person is playing the seat now
    hand: TamnaCounts | None  # null while secret
    cards: list[TamnaHeldCard] | None  # null while secret


class TamnaBuild(TypedDict):
    """One build button. `why_not` is null exactly when the viewer can do it now."""

    cost: TamnaCounts  # all zero in the opening and for free roads
    missing: TamnaCounts
    why_not: MessageJson | None


class TamnaBuilds(TypedDict):
    road: TamnaBuild
    settlement: TamnaBuild
    city: TamnaBuild
    card: TamnaBuild


class TamnaOffer(TypedDict):
    """The proposer would hand over `give` and receive `take`."""

    proposer: int
    give: TamnaCounts
    take: TamnaCounts
    to: list[int]
    waiting: list[int]  # those of `to` who have not declined
    counter: bool


class TamnaYou(TypedDict):
    """The viewer's own side. Its hand, cards, rates and discard are in `players[seat]`."""

    seat: int
    builds: TamnaBuilds
    can_offer: bool  # "offer clay for basalt", with " to 0 2" unless it is open
    can_counter: bool  # the same notation, which goes to the proposer
    offers_left: int  # this turn


class TamnaRequest(TypedDict):
    """A seat's offer since it last built. A playbook lacked `wants` and had two or more `spare`."""

    wants: TamnaResource
    spare: TamnaResource
    turn: int
    goals: list[Literal["city", "settlement", "road"]]  # what it can have been saving for


class TamnaReading(TypedDict):
    """What Mid or Hard would do in a seat that no person plays, from public facts alone."""

    seat: int
    blocks: int | None  # the tile; null with the Dokkaebi off
    robs: int | None  # on a 7, after its discards; or now, if it is moving the Dokkaebi
    request: TamnaRequest | None


class TamnaPosition(TypedDict):
    options: TamnaOptions
    tiles: list[TamnaTile]
    naru: list[TamnaNaru]
    dokkaebi: int | None  # its tile; null with the Dokkaebi off
    buildings: list[TamnaBuilding]
    roads: list[TamnaRoad]
    phase: TamnaPhase  # what is wanted of the seats in `to_move`
    to_move: list[int]
    current: int  # whose turn it is
    turn: int  # 0 during the opening
    free_roads: int
    turns_to_stalemate: int
    dice: list[int] | None  # the last roll
    rolled: bool  # in this turn
    dice_counts: list[int]  # rolls of 2, 3, ... 12
    players: list[TamnaPlayer]
    bank: TamnaCounts
    deck: int
    offer: TamnaOffer | None
    you: TamnaYou | None  # null for a spectator
    legal: list[str]  # the viewer's moves, `withdraw` included, but no discard or offer
    readings: list[TamnaReading]
    monopoly_risk: list[TamnaResource]  # the viewer's hand alone would trigger Hard's Monopoly
