"""Why a move that is not among the legal ones is refused."""

from mypy_extensions import i64

from emptychair.core.words import Message
from emptychair.vale.cards import vocabulary as v
from emptychair.vale.cards.cardset import has, size
from emptychair.vale.cards.deck import CARDS
from emptychair.vale.cards.stones import holds, stone_names, worth
from emptychair.vale.cards.vocabulary import FAMILIES, QUESTION_KINDS
from emptychair.vale.engine import moves
from emptychair.vale.engine.legal import legal_moves
from emptychair.vale.engine.moves import stones_of, subject_of, verb_of
from emptychair.vale.engine.notation import notation
from emptychair.vale.engine.player import Player
from emptychair.vale.engine.questions import meets_requirement
from emptychair.vale.engine.state import HUNT, State


def refusal(state: State, seat: i64, move: i64) -> Message:
    """Return why `seat` may not make `move`, using only what that seat knows."""
    player = state.mover()
    if seat != player.seat:
        return Message("vale.error.turn", seat=player.seat)
    allowed = [notation(other) for other in legal_moves(state)]
    if player.automa:
        return Message("vale.error.scripted", move=allowed[0])
    if state.question is not None:
        return Message("vale.error.question", move=notation(move), answers=allowed)
    verb, card = verb_of(move), subject_of(move)
    if state.phase == HUNT:
        if verb != moves.MARK:
            return Message("vale.error.hunting")
        return _about("marked" if has(state.ring, card) else "not_in_ring", card)
    if verb == moves.END:
        left = [marked.id for marked in state.oldest_first(player.marks)]
        return Message("vale.error.markers", cards=left)
    if verb == moves.SELL or verb == moves.TAME:
        return _about("not_yours", card)
    if verb == moves.SUMMON:
        paying = _wrong_payment(player, stones_of(move), player.price(card))
        return why_not_summon(state, player, card) or paying
    if verb == moves.REMOVE:
        paying = _wrong_payment(player, stones_of(move), state.round)
        return why_not_remove(state, player, card) or paying
    return Message("vale.error.acting", move=notation(move))


def why_not_summon(state: State, player: Player, card: i64) -> Message | None:
    if not has(player.hand, card):
        return _about("not_in_hand", card)
    if size(player.area) >= state.round:
        return Message("vale.error.no_slot", round=state.round)
    if not meets_requirement(state, player, card, player.hand, player.area):
        return _requirement(card)
    return _too_dear(player, player.price(card))


def why_not_remove(state: State, player: Player, card: i64) -> Message | None:
    if not has(player.area, card):
        return _about("not_in_area", card)
    return _too_dear(player, state.round)


def _requirement(card: i64) -> Message:
    effect = CARDS[card].instant
    assert effect is not None
    while effect.then is not None:
        effect = effect.then
    if effect.does == v.NAME:
        family = FAMILIES[effect.kind.family]
        return Message("vale.error.needs_family", card=CARDS[card].id, family=family)
    if effect.does == v.SUMMON_FREE and effect.kind.family == v.DRAGON:
        return _about("needs_dragon", card)
    return _about("needs_" + QUESTION_KINDS[effect.does], card)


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
