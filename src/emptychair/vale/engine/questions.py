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
from emptychair.vale.cards.vocabulary import Count, Step
from emptychair.vale.engine import moves
from emptychair.vale.engine.automa import forced_discard
from emptychair.vale.engine.moves import encode, subject_of
from emptychair.vale.engine.player import Player
from emptychair.vale.engine.state import Question, Table

# The one effect that Scorch can copy whose requirement looks at which cards the hand holds.
_READS_HAND: Final = NUMBERS["young_forest_spirit"]


def count(table: Table, player: Player, counted: Count, area: Cards) -> i64:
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
    return 1 if _holds_true(table, player, counted, area) else 0


def _holds_true(table: Table, player: Player, condition: Count, area: Cards) -> bool:
    what = condition.what
    if what == v.NONE_SUMMONED:
        return not meet(area, condition.kind.cards)
    if what == v.HAND_UNDER_SIX:
        return size(player.hand) < 6
    if what == v.HAND_MATCHES_AREA:
        return size(player.hand) == size(area)
    if what == v.BEHIND:
        return any(other.score > player.score for other in table.players)
    costs: i64 = 0  # a bit for each
    for card in members(area):
        costs |= 1 << CARDS[card].cost
    return costs & 0b11110 == 0b11110


def families_in(cards: Cards) -> i64:
    families: i64 = 0
    for kind in OF_FAMILY:
        if meet(cards, kind.cards):
            families += 1
    return families


def possible(
    table: Table, player: Player, step: Step | None, source: i64, hand: Cards, area: Cards
) -> bool:
    """Tell whether an effect could be carried out in full, were these the hand and the area."""
    while step is not None:
        does = step.does
        if does == v.PAY_STONES:
            return holds(player.stones, step.amount)
        if does == v.PAY_POINTS:
            return player.score >= step.amount
        if does == v.REWARD:
            return len(_rewards(table, player, step, source)) > 0
        if does == v.ROB or does == v.NAME:
            return len(_victims(table, player, step, area)) > 0
        if does >= v.DISCARD:
            return does == v.CLEAR or not empty(targets(table, player, step, source, hand, area))
        if does == v.DISCARD_SELF:
            area = minus(area, source)
        step = step.then
    return True


def meets_requirement(table: Table, player: Player, card: i64, hand: Cards, area: Cards) -> bool:
    """Tell whether the instant effect of a card in `hand` could be carried out once summoned."""
    return possible(table, player, CARDS[card].instant, card, minus(hand, card), plus(area, card))


def targets(
    table: Table, player: Player, step: Step, source: i64, hand: Cards, area: Cards
) -> Cards:
    """Return the cards that could answer a step, were these the hand and the area."""
    does = step.does
    found = no_cards()
    if does == v.ORDER:
        for card in members(table.unused):
            if possible(table, player, CARDS[card].active, card, hand, area):
                found = plus(found, card)
    elif does == v.DISCARD:
        for card in members(hand):
            if possible(table, player, step.then, source, minus(hand, card), area):
                found = plus(found, card)
    elif does == v.SUMMON_FREE:
        if size(area) < table.round:
            for card in members(both(hand, step.kind.cards)):
                if meets_requirement(table, player, card, hand, area):
                    found = plus(found, card)
    elif does == v.RETRIEVE:
        found = both(table.discard, step.kind.cards)
    elif does == v.SACRIFICE:
        found = both(area, step.kind.cards)
        if player.automa:
            oldest_first = table.oldest_first(area)
            found = just(oldest_first[forced_discard(oldest_first, step.kind.family)].number)
    else:
        found = minus(both(area, step.kind.cards), source)
        if does == v.COPY and step.kind.instant:
            for card in members(found):
                if not possible(table, player, CARDS[card].instant, source, hand, area):
                    found = minus(found, card)
    return found


def _victims(table: Table, player: Player, step: Step, area: Cards) -> vec[i64]:
    found = vec[i64]()
    for other in table.players:
        if step.does == v.ROB:
            fits = other is not player and other.score >= step.amount
        else:
            fits = meet(area if other is player else other.area, step.kind.cards)
        if fits:
            found = append(found, encode(moves.NAME, other.seat))
    return found


def _rewards(table: Table, player: Player, step: Step, source: i64) -> vec[i64]:
    singles = vec[i64]()
    bit: i64 = 1
    for reward in step.branches:
        if reward is not None and possible(table, player, reward, source, player.hand, player.area):
            singles = append(singles, encode(moves.TAKE, bit))
        bit <<= 1
    if step.amount == 1:
        return singles
    pairs = vec[i64]()
    for first in range(len(singles)):
        for second in range(first + 1, len(singles)):
            pairs = append(pairs, singles[first] | singles[second])
    return pairs


def answers(table: Table, question: Question) -> vec[i64]:
    """List the moves that answer a question."""
    player, step = table.players[question.seat], question.step
    does = step.does
    if does == v.KEEP:
        found = selections(player.stones, player.limit)
        for index in range(len(found)):
            found[index] = encode(moves.KEEP, 0, found[index])
        return found
    if does == v.REWARD:
        return _rewards(table, player, step, question.source)
    if does == v.ROB or does == v.NAME:
        return _victims(table, player, step, player.area)
    found = members(targets(table, player, step, question.source, player.hand, player.area))
    for index in range(len(found)):
        found[index] = encode(moves.USE if does == v.ORDER else moves.CHOOSE, found[index])
    if does == v.CLEAR:
        return append(found, moves.DONE)
    if does == v.ORDER and len(found) > 1:
        return append(found, moves.RESOLVE)
    return found


def would_betray(table: Table, question: Question, answer: i64) -> bool:
    """Tell whether giving the only answer unasked would show something of a secret hand."""
    player, step = table.players[question.seat], question.step
    if not meet(player.hand, table.secret):
        return False
    if step.does == v.DISCARD or step.does == v.SUMMON_FREE:
        return size(player.hand) > 1
    if step.does == v.COPY and step.kind.instant:
        return has(player.area, _READS_HAND) and subject_of(answer) != _READS_HAND
    return False
