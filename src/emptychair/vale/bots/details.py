"""The features that Tamer's network reads beyond those of `features`."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from emptychair.vale.bots.features import FEATURES, Feature, rough_yield, stage, with_cards
from emptychair.vale.cards import vocabulary as v
from emptychair.vale.cards.cardset import (
    Cards,
    both,
    but,
    either,
    empty,
    lowest,
    meet,
    plus,
    rest,
    set_of,
    size,
)
from emptychair.vale.cards.deck import ACTIVES, CARDS, OF_FAMILY
from emptychair.vale.cards.stones import worth
from emptychair.vale.cards.vocabulary import Effect, Kind, sale
from emptychair.vale.engine.player import Player, payment_points
from emptychair.vale.engine.questions import count, families_in
from emptychair.vale.engine.state import State

_AFFORDABLE: Final = Feature(len(CARDS), ordered=False)
_IN_RIVAL_HAND: Final = Feature(len(CARDS), ordered=False)
_IN_RIVAL_FAMILIES: Final = Feature(len(OF_FAMILY), ordered=False)
_POINTS_A_ROUND: Final = Feature(20)
_RIVAL_POINTS_A_ROUND: Final = Feature(16)
_SCORE_DUE: Final = Feature(34)
_RIVAL_SCORE_DUE: Final = Feature(24)
_MEANS: Final = Feature(26)
_HAND_POINTS: Final = Feature(22)
_HAND_COSTS: Final = Feature(16)
_REPLAYS: Final = Feature(16)
_ACTIVES: Final = Feature(7)
_CHEAP: Final = Feature(6)
_FAMILIES_TO_HAND: Final = Feature(6)
_PER_SUMMON: Final = Feature(7)
_THIRD_SEAT: Final = Feature(12)
ROWS: Final = FEATURES[-1].first + FEATURES[-1].rows

_CHEAP_CARDS: Final = Kind(up_to_cost=2)
_CHEAP_CARDS.cards = set_of([card.number for card in CARDS if _CHEAP_CARDS.fits(card)])
_RESOLVED: Final = 5  # a `stage`
_RESOLVING: Final = 4


def with_details(rows: vec[i64], state: State, player: Player, rival: Player) -> vec[i64]:
    """Add to the rows that describe `player`. No secret card of another seat is read."""
    area = player.area
    points = _active_points(state, player, area)
    rows = append(rows, _POINTS_A_ROUND.row(points))
    rows = append(rows, _SCORE_DUE.row(_score_due(state, player, points) - 32))
    points = size(rival.area) if rival.automa else _active_points(state, rival, rival.area)
    rows = append(rows, _RIVAL_POINTS_A_ROUND.row(points))
    rows = append(rows, _RIVAL_SCORE_DUE.row(_score_due(state, rival, points) - 38))
    rows = append(rows, _ACTIVES.row(size(both(area, ACTIVES.cards))))
    rows = append(rows, _CHEAP.row(size(both(area, _CHEAP_CARDS.cards))))
    rows = append(rows, _PER_SUMMON.row(payment_points(player, player.stones)))
    rows = _with_hand(rows, state, player)
    for family in range(i64(len(OF_FAMILY))):
        if meet(rival.area, OF_FAMILY[family].cards):  # some dragons need a victim
            rows = append(rows, _IN_RIVAL_FAMILIES.row(family))
    if not rival.automa:
        rows = with_cards(rows, _IN_RIVAL_HAND, either(but(rival.hand, state.secret), rival.marks))
    if len(state.players) > 2:
        third: i64 = 0
        for other in state.players:
            if other is not player and other is not rival and other.score > third:
                third = other.score
        rows = append(rows, _THIRD_SEAT.row((rival.score - third + 12) // 3))
    return rows


def _with_hand(rows: vec[i64], state: State, player: Player) -> vec[i64]:
    """Add what the cards to hand would cost and score, and what returns to be summoned again."""
    means = worth(player.stones, player.values)
    cards = player.marks
    while not empty(cards):
        means += worth(sale(CARDS[lowest(cards)].family), player.values)
        cards = rest(cards)
    costs: i64 = 0
    points: i64 = 0
    cards = player.hand
    while not empty(cards):
        card = lowest(cards)
        price = player.price(card)
        costs += price
        points += _points(state, player, CARDS[card].instant, plus(player.area, card))
        if price <= means:
            rows = append(rows, _AFFORDABLE.row(card))
        cards = rest(cards)
    owned = either(player.area, player.hand)
    rows = append(rows, _MEANS.row(means))
    rows = append(rows, _HAND_COSTS.row(costs >> 1))
    rows = append(rows, _HAND_POINTS.row(points >> 1))
    rows = append(rows, _FAMILIES_TO_HAND.row(families_in(owned)))
    return append(rows, _REPLAYS.row(_replays(state, player, owned) >> 1))


def _replays(state: State, player: Player, owned: Cards) -> i64:
    """Return, in half points, the best instant effect that each recovering card could repeat."""
    total: i64 = 0
    actives = both(owned, ACTIVES.cards)
    while not empty(actives):
        effect = CARDS[lowest(actives)].active
        if effect is not None and effect.does == v.RECOVER:
            best: i64 = 0
            cards = both(owned, effect.kind.cards)
            while not empty(cards):
                card = lowest(cards)
                gain = rough_yield(state, player, CARDS[card].instant, plus(player.area, card))
                if gain > best:
                    best = gain
                cards = rest(cards)
            total += best
        actives = rest(actives)
    return total


def _score_due(state: State, player: Player, points_a_round: i64) -> i64:
    """Return roughly a player's score once this round's active effects are used."""
    reached = stage(state, player)
    if reached == _RESOLVING and not player.automa:
        return player.score + _active_points(state, player, state.unused)
    return player.score + (0 if reached == _RESOLVED else points_a_round)


def _active_points(state: State, player: Player, cards: Cards) -> i64:
    points: i64 = 0
    cards = both(cards, ACTIVES.cards)
    while not empty(cards):
        points += _points(state, player, CARDS[lowest(cards)].active, player.area)
        cards = rest(cards)
    return points


def _points(state: State, player: Player, effect: Effect | None, area: Cards) -> i64:
    """Return the points that an effect scores without its choices, if its price is paid."""
    points: i64 = 0
    while effect is not None:
        if effect.does == v.SCORE:
            points += effect.amount * count(state, player, effect.count, area)
        elif effect.does == v.LOSE:
            points -= effect.amount
        elif effect.does == v.WHEN:
            holds = count(state, player, effect.count, area) > 0
            points += _points(state, player, effect.branches[0 if holds else 1], area)
        effect = effect.then
    return points
