"""What effects count, whether they can be carried out, and the answers that they allow."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from emptychair.vale.cards import vocabulary as v
from emptychair.vale.cards.cardset import (
    Cards,
    both,
    empty,
    has,
    just,
    meet,
    members,
    minus,
    no_cards,
    plus,
    size,
)
from emptychair.vale.cards.deck import CARDS, NUMBERS, OF_FAMILY
from emptychair.vale.cards.stones import holds, how_many, only, selections, worth
from emptychair.vale.cards.vocabulary import Count, Effect
from emptychair.vale.engine import moves
from emptychair.vale.engine.automa import forced_discard
from emptychair.vale.engine.moves import encode, subject_of
from emptychair.vale.engine.player import Player
from emptychair.vale.engine.state import Question, State

# The one effect that Scorch can copy whose requirement looks at which cards the hand holds.
_READS_HAND: Final = NUMBERS["young_forest_spirit"]
_ONE_TO_FOUR: Final = 0b11110


def count(state: State, player: Player, counted: Count, area: Cards) -> i64:
    what = counted.what
    if what == v.ONCE:
        return 1
    if what == v.SUMMONED:
        return size(both(area, counted.kind.cards))
    if what == v.FAMILIES_SUMMONED:
        return families_in(area)
    if what == v.HAND:
        return size(player.hand)
    if what == v.STONES:
        return how_many(only(counted.colours, player.stones))
    if what == v.STONE_VALUE:
        return worth(only(counted.colours, player.stones), player.values)
    return 1 if _holds_true(state, player, counted, area) else 0


def _holds_true(state: State, player: Player, condition: Count, area: Cards) -> bool:
    what = condition.what
    if what == v.NONE_SUMMONED:
        return not meet(area, condition.kind.cards)
    if what == v.HAND_UNDER_SIX:
        return size(player.hand) < 6
    if what == v.HAND_MATCHES_AREA:
        return size(player.hand) == size(area)
    if what == v.BEHIND:
        return any(other.score > player.score for other in state.players)
    costs: i64 = 0  # bit n is set if a card costs n
    for card in members(area):
        costs |= 1 << CARDS[card].cost
    return costs & _ONE_TO_FOUR == _ONE_TO_FOUR


def families_in(cards: Cards) -> i64:
    families: i64 = 0
    for kind in OF_FAMILY:
        if meet(cards, kind.cards):
            families += 1
    return families


def possible(
    state: State, player: Player, effect: Effect | None, source: i64, hand: Cards, area: Cards
) -> bool:
    """Tell whether an effect could be carried out in full, were these the hand and the area."""
    while effect is not None:
        does = effect.does
        if does == v.PAY_STONES:
            return holds(player.stones, effect.amount)
        if does == v.PAY_POINTS:
            return player.score >= effect.amount
        if does == v.REWARD:
            return len(_rewards(state, player, effect, source)) > 0
        if does == v.ROB or does == v.NAME:
            return len(_victims(state, player, effect, area)) > 0
        if does >= v.DISCARD:
            return does == v.CLEAR or not empty(targets(state, player, effect, source, hand, area))
        if does == v.DISCARD_SELF:
            area = minus(area, source)
        effect = effect.then
    return True


def meets_requirement(state: State, player: Player, card: i64, hand: Cards, area: Cards) -> bool:
    """Tell whether the instant effect of a card in `hand` could be carried out once summoned."""
    return possible(state, player, CARDS[card].instant, card, minus(hand, card), plus(area, card))


def targets(
    state: State, player: Player, effect: Effect, source: i64, hand: Cards, area: Cards
) -> Cards:
    """Return the cards that could answer an effect, were these the hand and the area."""
    does = effect.does
    found = no_cards()
    if does == v.ORDER:
        for card in members(state.unused):
            if possible(state, player, CARDS[card].active, card, hand, area):
                found = plus(found, card)
    elif does == v.DISCARD:
        for card in members(hand):
            if possible(state, player, effect.then, source, minus(hand, card), area):
                found = plus(found, card)
    elif does == v.SUMMON_FREE:
        if size(area) < state.round:
            for card in members(both(hand, effect.kind.cards)):
                if meets_requirement(state, player, card, hand, area):
                    found = plus(found, card)
    elif does == v.RETRIEVE:
        found = both(state.discard, effect.kind.cards)
    elif does == v.SACRIFICE:
        found = both(area, effect.kind.cards)
        if player.automa:
            oldest_first = state.oldest_first(area)
            found = just(oldest_first[forced_discard(oldest_first, effect.kind.family)].number)
    else:
        found = minus(both(area, effect.kind.cards), source)
        if does == v.COPY and effect.kind.instant:
            for card in members(found):
                if not possible(state, player, CARDS[card].instant, source, hand, area):
                    found = minus(found, card)
    return found


def _victims(state: State, player: Player, effect: Effect, area: Cards) -> vec[i64]:
    found = vec[i64]()
    for other in state.players:
        if effect.does == v.ROB:
            fits = other is not player and other.score >= effect.amount
        else:
            fits = meet(area if other is player else other.area, effect.kind.cards)
        if fits:
            found = append(found, encode(moves.NAME, other.seat))
    return found


def _rewards(state: State, player: Player, effect: Effect, source: i64) -> vec[i64]:
    singles = vec[i64]()
    bit: i64 = 1
    for reward in effect.branches:
        if reward is not None and possible(state, player, reward, source, player.hand, player.area):
            singles = append(singles, encode(moves.TAKE, bit))
        bit <<= 1
    if effect.amount == 1:
        return singles
    pairs = vec[i64]()
    for first in range(len(singles)):
        for second in range(first + 1, len(singles)):
            pairs = append(pairs, singles[first] | singles[second])
    return pairs


def answers(state: State, question: Question) -> vec[i64]:
    """List the moves that answer a question."""
    player, effect = state.players[question.seat], question.effect
    does = effect.does
    if does == v.KEEP:
        found = selections(player.stones, player.limit)
        for index in range(len(found)):
            found[index] = encode(moves.KEEP, 0, found[index])
        return found
    if does == v.REWARD:
        return _rewards(state, player, effect, question.source)
    if does == v.ROB or does == v.NAME:
        return _victims(state, player, effect, player.area)
    found = members(targets(state, player, effect, question.source, player.hand, player.area))
    for index in range(len(found)):
        found[index] = encode(moves.USE if does == v.ORDER else moves.CHOOSE, found[index])
    if does == v.CLEAR:
        return append(found, moves.DONE)
    if does == v.ORDER and len(found) > 1:
        return append(found, moves.RESOLVE)
    return found


def would_reveal_hand(state: State, question: Question, answer: i64) -> bool:
    """Tell whether playing the only answer unasked would leak something about a secret hand."""
    player, effect = state.players[question.seat], question.effect
    if not meet(player.hand, state.secret):
        return False
    if effect.does == v.DISCARD or effect.does == v.SUMMON_FREE:
        return size(player.hand) > 1
    if effect.does == v.COPY and effect.kind.instant:
        return has(player.area, _READS_HAND) and subject_of(answer) != _READS_HAND
    return False
