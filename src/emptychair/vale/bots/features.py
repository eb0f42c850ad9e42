"""A network's input for one seat: sparse one-hot features, listed as the rows that are on.

These are all that `greedy` reads, and its games depend on them. Tamer adds those of `details`.
"""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from emptychair.vale.cards import vocabulary as v
from emptychair.vale.cards.cardset import (
    Cards,
    both,
    either,
    empty,
    has,
    lowest,
    members,
    plus,
    rest,
    size,
)
from emptychair.vale.cards.deck import ACTIVES, CARDS, OF_FAMILY
from emptychair.vale.cards.stones import blues, purples, reds, worth
from emptychair.vale.cards.vocabulary import Effect, sale
from emptychair.vale.engine.player import Player
from emptychair.vale.engine.questions import count, families_in, meets_requirement
from emptychair.vale.engine.state import ACTION, HUNT, State


@final
class Feature:
    """A one-hot feature: a value picks one of its rows. `ordered` marks a quantity, not a kind."""

    def __init__(self, rows: i64, ordered: bool = True) -> None:
        self.first: i64 = FEATURES[-1].first + FEATURES[-1].rows if FEATURES else 0
        self.rows: i64 = rows
        self.ordered = ordered
        FEATURES.append(self)

    def row(self, value: i64) -> i64:
        if value >= self.rows:
            return self.first + self.rows - 1
        return self.first + (value if value > 0 else 0)


FEATURES: Final[list[Feature]] = []
IN_HAND: Final = Feature(len(CARDS), ordered=False)
_IN_AREA: Final = Feature(len(CARDS), ordered=False)
MARKED: Final = Feature(len(CARDS), ordered=False)
_IN_RIVAL_AREA: Final = Feature(len(CARDS), ordered=False)
_MODE: Final = Feature(5, ordered=False)
_STAGE: Final = Feature(12, ordered=False)
_RIVAL_STAGE: Final = Feature(6, ordered=False)
_ROUND: Final = Feature(10)
_SCORE: Final = Feature(32)
_RIVAL_SCORE: Final = Feature(32)
_LEAD: Final = Feature(31)
_BONUS: Final = Feature(3)
_REDS: Final = Feature(5)
_BLUES: Final = Feature(5)
_PURPLES: Final = Feature(5)
_WORTH: Final = Feature(21)
_FREE_SLOTS: Final = Feature(5)
_HAND_SIZE: Final = Feature(9)
_OF_FAMILY: Final = [Feature(5) for _ in OF_FAMILY]
_FAMILIES: Final = Feature(6)
_INCOME: Final = Feature(24)
_UNUSED: Final = Feature(12)
_BEST_NOW: Final = Feature(20)
_BEST_LATER: Final = Feature(20)
_SHORTFALL: Final = Feature(8)
_RIVAL_WORTH: Final = Feature(10)
_RIVAL_CARDS: Final = Feature(8)
_RIVAL_AREA_SIZE: Final = Feature(12)
_AUTOMA_CARDS: Final = Feature(6)
_AUTOMA_COSTS: Final = Feature(16)
BASIC_ROWS: Final = FEATURES[-1].first + FEATURES[-1].rows

SOLO: Final = 3
_CARD_DRAW: Final = 4  # in half points


def mode(state: State) -> i64:
    """Return 0, 1 or 2 for a game of two, three or four seats, or SOLO."""
    return SOLO if state.options.solo else len(state.players) - 2


def rival_of(state: State, player: Player) -> Player:
    """Return the opponent who seems to be doing best."""
    rival = state.players[state.after(player.seat)]
    if len(state.players) > 2:
        for other in state.players:
            if other is not player and _standing(state, other) > _standing(state, rival):
                rival = other
    return rival


def _standing(state: State, player: Player) -> i64:
    return 2 * player.score + size(both(player.area, ACTIVES.cards)) * 2 * (10 - state.round)


def lead(state: State, player: Player, rival: Player) -> i64:
    return player.score - rival.score - (state.options.bonus if rival.automa else 0)


def rows_for(state: State, player: Player, rival: Player) -> vec[i64]:
    """List the rows that describe `player`. Of a secret hand, only the size is read."""
    rows = vec[i64](capacity=96)
    rows = with_cards(rows, IN_HAND, player.hand)
    rows = with_cards(rows, _IN_AREA, player.area)
    rows = with_cards(rows, MARKED, player.marks)
    no_change = rival.automa and not state.options.change
    rows = append(rows, _MODE.row(SOLO + 1 if no_change else mode(state)))
    leads_round = state.first == player.seat
    rows = append(rows, _STAGE.row(2 * stage(state, player) + (1 if leads_round else 0)))
    rows = append(rows, _ROUND.row(state.round - 1))
    rows = append(rows, _SCORE.row(player.score >> 1))
    rows = append(rows, _LEAD.row((lead(state, player, rival) + 46) // 3))
    rows = append(rows, _REDS.row(reds(player.stones)))
    rows = append(rows, _BLUES.row(blues(player.stones)))
    rows = append(rows, _PURPLES.row(purples(player.stones)))
    rows = append(rows, _WORTH.row(worth(player.stones, player.values)))
    rows = append(rows, _FREE_SLOTS.row(state.round - size(player.area)))
    rows = append(rows, _HAND_SIZE.row(size(player.hand)))
    for family in range(i64(len(OF_FAMILY))):
        rows = append(
            rows, _OF_FAMILY[family].row(size(both(player.area, OF_FAMILY[family].cards)))
        )
    rows = append(rows, _FAMILIES.row(families_in(player.area)))
    rows = append(rows, _INCOME.row(income_of(state, player, player.area)))
    if state.turn == player.seat and not empty(state.unused):
        rows = append(rows, _UNUSED.row(income_of(state, player, state.unused) >> 1))
    return _with_rival(_with_prospects(rows, state, player), state, rival)


def with_cards(rows: vec[i64], feature: Feature, cards: Cards) -> vec[i64]:
    while not empty(cards):
        rows = append(rows, feature.first + lowest(cards))
        cards = rest(cards)
    return rows


def _with_prospects(rows: vec[i64], state: State, player: Player) -> vec[i64]:
    """Add what the best card to hand would yield, within the player's means and beyond them."""
    means = worth(player.stones, player.values)
    for card in members(player.marks):
        means += worth(sale(CARDS[card].family), player.values)
    cards = either(player.hand, player.marks)
    now: i64 = 0
    later: i64 = 0
    shortfall: i64 = 0
    for card in members(cards):
        instant = CARDS[card].instant
        if instant is not None and meets_requirement(state, player, card, cards, player.area):
            gain = rough_yield(state, player, instant, plus(player.area, card))
            missing = player.price(card) - means
            if has(player.marks, card):
                missing += worth(sale(CARDS[card].family), player.values)
            if missing <= 0 and gain > now:
                now = gain
            if missing > 0 and gain > later:
                later, shortfall = gain, missing
    rows = append(rows, _BEST_NOW.row(now >> 1))
    rows = append(rows, _BEST_LATER.row(later >> 1))
    return append(rows, _SHORTFALL.row(shortfall))


def _with_rival(rows: vec[i64], state: State, rival: Player) -> vec[i64]:
    rows = append(rows, _RIVAL_SCORE.row(rival.score >> 1))
    rows = append(rows, _RIVAL_STAGE.row(stage(state, rival)))
    rows = append(rows, _RIVAL_WORTH.row(worth(rival.stones, rival.values) >> 1))
    rows = append(rows, _RIVAL_AREA_SIZE.row(size(rival.area)))
    cards = size(rival.hand) + size(rival.marks)
    if not rival.automa:
        rows = with_cards(rows, _IN_RIVAL_AREA, rival.area)
        return append(rows, _RIVAL_CARDS.row(cards))
    costs: i64 = 0  # its hand is face up
    for card in members(either(rival.hand, rival.marks)):
        costs += CARDS[card].cost
    rows = append(rows, _AUTOMA_COSTS.row(costs >> 1))
    rows = append(rows, _AUTOMA_CARDS.row(cards))
    return append(rows, _BONUS.row((state.options.bonus + 5) // 10))


def stage(state: State, player: Player) -> i64:
    """Return how far through the round a player is: hunting, to act, acting, and so on."""
    if state.phase == HUNT:
        return 0 if size(player.marks) < 2 else 1
    seats = len(state.players)
    wait = (player.seat - state.first + seats) % seats - (state.turn - state.first + seats) % seats
    if state.phase == ACTION:
        return 1 if wait > 0 else 2 if wait == 0 else 3
    return 3 if wait > 0 else 4 if wait == 0 else 5


def income_of(state: State, player: Player, cards: Cards) -> i64:
    income: i64 = 0
    for card in members(both(cards, ACTIVES.cards)):
        income += rough_yield(state, player, CARDS[card].active, player.area)
    return income


def rough_yield(state: State, player: Player, effect: Effect | None, area: Cards) -> i64:
    """Return roughly what an effect gives, in half points, without its choices."""
    gain: i64 = 0
    while effect is not None:
        does = effect.does
        if does == v.SCORE:
            gain += 2 * effect.amount * count(state, player, effect.count, area)
        elif does == v.TAKE:
            gain += worth(effect.amount, player.values)
        elif does == v.WHEN:
            holds = count(state, player, effect.count, area) > 0
            gain += rough_yield(state, player, effect.branches[0 if holds else 1], area)
        elif does == v.DRAW:
            gain += _CARD_DRAW
        elif does == v.PAY_STONES:
            gain -= worth(effect.amount)
        elif does == v.LOSE:
            gain -= 2 * effect.amount
        elif does == v.START_ACTIVES:
            gain += income_of(state, player, area)
        effect = effect.then
    return gain
