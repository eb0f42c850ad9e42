"""Why a move that is not among the legal ones is refused."""

from typing import Final

from mypy_extensions import i64

from emptychair.core.words import Message
from emptychair.vale.cards import vocabulary as v
from emptychair.vale.cards.cardset import NO_CARD, has, size
from emptychair.vale.cards.deck import CARDS
from emptychair.vale.cards.stones import holds, stone_names, worth
from emptychair.vale.cards.vocabulary import FAMILIES
from emptychair.vale.engine import moves
from emptychair.vale.engine import rounds as rules
from emptychair.vale.engine.moves import notation, stones_of, subject_of, verb_of
from emptychair.vale.engine.player import Player
from emptychair.vale.engine.questions import meets_requirement
from emptychair.vale.engine.state import HUNT, Question, Table

QUESTION_KINDS: Final = {
    v.KEEP: "keep",
    v.REWARD: "reward",
    v.ROB: "rob",
    v.NAME: "name",
    v.DISCARD: "discard",
    v.ORDER: "order",
    v.SACRIFICE: "sacrifice",
    v.CLEAR: "clear",
    v.SUMMON_FREE: "summon",
    v.RECOVER: "recover",
    v.RETRIEVE: "retrieve",
    v.COPY: "copy",
}


def prompt(table: Table, question: Question) -> Message:
    """Return what a question asks of its player."""
    step = question.step
    key = "vale.ask." + QUESTION_KINDS[step.does]
    if step.does == v.KEEP:
        return Message(key, limit=table.players[question.seat].limit)
    if question.source == NO_CARD or step.does == v.ORDER:
        return Message(key)
    card = CARDS[question.source].id
    if step.does == v.NAME or step.does == v.SACRIFICE:
        return Message(key, card=card, family=FAMILIES[step.kind.family])
    if step.does == v.REWARD:
        return Message(key, card=card, count=step.amount)
    return Message(key, card=card)


def refusal(table: Table, seat: i64, move: i64) -> Message:
    """Return why `seat` may not make `move`, using only what that seat knows."""
    player = table.mover()
    if seat != player.seat:
        return Message("vale.error.turn", seat=player.seat)
    allowed = [notation(other) for other in rules.legal(table)]
    if player.automa:
        return Message("vale.error.scripted", move=allowed[0])
    if table.question is not None:
        return Message("vale.error.question", move=notation(move), answers=allowed)
    verb, card = verb_of(move), subject_of(move)
    if table.phase == HUNT:
        if verb != moves.MARK:
            return Message("vale.error.hunting")
        return _about("marked" if has(table.ring, card) else "not_in_ring", card)
    if verb == moves.END:
        left = [marked.id for marked in table.oldest_first(player.marks)]
        return Message("vale.error.markers", cards=left)
    if verb == moves.SELL or verb == moves.TAME:
        return _about("not_yours", card)
    if verb == moves.SUMMON:
        paying = _wrong_payment(player, stones_of(move), player.price(card))
        return why_not_summon(table, player, card) or paying
    if verb == moves.REMOVE:
        paying = _wrong_payment(player, stones_of(move), table.round)
        return why_not_remove(table, player, card) or paying
    return Message("vale.error.acting", move=notation(move))


def why_not_summon(table: Table, player: Player, card: i64) -> Message | None:
    if not has(player.hand, card):
        return _about("not_in_hand", card)
    if size(player.area) >= table.round:
        return Message("vale.error.no_slot", round=table.round)
    if not meets_requirement(table, player, card, player.hand, player.area):
        return _requirement(card)
    return _too_dear(player, player.price(card))


def why_not_remove(table: Table, player: Player, card: i64) -> Message | None:
    if not has(player.area, card):
        return _about("not_in_area", card)
    return _too_dear(player, table.round)


def _requirement(card: i64) -> Message:
    step = CARDS[card].instant
    assert step is not None
    while step.then is not None:
        step = step.then
    if step.does == v.NAME:
        family = FAMILIES[step.kind.family]
        return Message("vale.error.needs_family", card=CARDS[card].id, family=family)
    if step.does == v.SUMMON_FREE and step.kind.family == v.DRAGON:
        return _about("needs_dragon", card)
    return _about("needs_" + QUESTION_KINDS[step.does], card)


def _too_dear(player: Player, price: i64) -> Message | None:
    means = worth(player.stones, player.values)
    return Message("vale.error.too_dear", price=price, worth=means) if means < price else None


def _wrong_payment(player: Player, paid: i64, price: i64) -> Message:
    if not holds(player.stones, paid):
        return Message("vale.error.not_held", stones=stone_names(player.stones))
    value = worth(paid, player.values)
    key = "vale.error.underpaid" if value < price else "vale.error.overpaid"
    return Message(key, price=price, worth=value)


def _about(error: str, card: i64) -> Message:
    return Message("vale.error." + error, card=CARDS[card].id)
