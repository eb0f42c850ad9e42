"""Carrying out cards' effects, and the answers to the questions that they ask."""

from typing import Final

from mypy_extensions import i64

from emptychair.vale.cards import vocabulary as v
from emptychair.vale.cards.cardset import NO_CARD, both, has, members, minus
from emptychair.vale.cards.deck import ACTIVES, CARDS
from emptychair.vale.cards.stones import PURPLE, how_many
from emptychair.vale.cards.vocabulary import Card, Effect
from emptychair.vale.engine import moves
from emptychair.vale.engine.moves import stones_of, subject_of, verb_of
from emptychair.vale.engine.player import Player, summon_points
from emptychair.vale.engine.questions import count, possible, targets
from emptychair.vale.engine.state import Question, State

KEEP_STONES: Final = Effect(v.KEEP)
OWN_ORDER: Final = Effect(v.ORDER)
STANDARD_ORDER: Final = Effect(v.ORDER)


def _gains_by_waiting(card: Card) -> bool:
    """Tell whether an active effect gives nothing, or a loss, while its condition fails."""
    effect = card.active
    if effect is None or effect.does != v.WHEN:
        return False
    otherwise = effect.branches[1]
    return otherwise is None or otherwise.does == v.LOSE


# `resolve` goes by the cards' `order`, but takes a conditional effect as soon as it would pay.
_BY_ORDER: Final = sorted([card for card in CARDS if card.order != 0], key=lambda card: card.order)
_CONDITIONAL: Final = [card for card in _BY_ORDER if _gains_by_waiting(card)]


def summon(state: State, player: Player, card: i64, paid: i64) -> None:
    state.spend(player, paid, card, "summon")
    state.from_hand(player, card)
    watchers = player.watchers
    state.to_area(player, card)
    for watcher in members(watchers):
        state.score(player, summon_points(watcher, paid), watcher)
    perform(state, player, CARDS[card].instant, card)


def start_actives(state: State, player: Player, source: i64) -> None:
    state.unused = both(player.area, ACTIVES.cards)
    state.ask(OWN_ORDER, player.seat, source)


def perform(state: State, player: Player, effect: Effect | None, source: i64) -> None:
    """Carry out an effect as `source`'s own, up to its end or its first question."""
    while effect is not None:
        does = effect.does
        if does >= v.KEEP:
            state.ask(effect, player.seat, source)
            return
        if does == v.SCORE:
            state.score(
                player, effect.amount * count(state, player, effect.count, player.area), source
            )
        elif does == v.TAKE:
            state.gain(player, effect.amount, source)
        elif does == v.WHEN:
            holds = count(state, player, effect.count, player.area) > 0
            perform(state, player, effect.branches[0 if holds else 1], source)
        elif does == v.DRAW:
            _draw(state, player, source)
        elif does == v.RECOVER_SELF:
            _recover(state, player, source, source)
        elif does == v.PAY_STONES:
            state.spend(player, effect.amount, source)
        elif does == v.LOSE or does == v.PAY_POINTS:
            state.lose(player, effect.amount, source)
        elif does == v.GIVE_UP_STONES:
            state.spend(player, player.stones, source)
        elif does == v.TURN_PURPLE:
            purple = how_many(player.stones) * PURPLE
            state.spend(player, player.stones, source)
            state.gain(player, purple, source)
        elif does == v.DISCARD_SELF:
            _discard(state, player, source, source)
        elif does == v.SELF_TO_DECK:
            state.from_area(player, source)
            state.top = source
            state.tell("to_deck", player, source)
        else:
            start_actives(state, player, source)
        effect = effect.then


def answer(state: State, question: Question, move: i64) -> None:
    """Give a legal answer to the pending question, and go on with the effect."""
    player, effect, source = state.players[question.seat], question.effect, question.source
    does, subject = effect.does, subject_of(move)
    if does == v.ORDER and verb_of(move) == moves.USE:
        state.unused = minus(state.unused, subject)
        state.tell("use", player, subject)
        perform(state, player, CARDS[subject].active, subject)
        return
    state.question = question.below
    if move == moves.DONE:
        return
    if does == v.ORDER:
        state.ask(STANDARD_ORDER, player.seat, source)
    elif does == v.KEEP:
        state.spend(player, player.stones - stones_of(move), NO_CARD, "trim")
    elif does == v.REWARD:
        for reward in effect.branches:
            if subject & 1:
                perform(state, player, reward, source)
            subject >>= 1
    elif does == v.ROB:
        state.lose(state.players[subject], effect.amount, source)
    elif does == v.NAME:
        if state.report is not None:
            state.report.say("name", seat=player.seat, card=CARDS[source].id, victim=subject)
        perform(state, state.players[subject], effect.branches[0], source)
    else:
        _choose(state, player, effect, source, subject)
    perform(state, player, effect.then, source)


def _choose(state: State, player: Player, effect: Effect, source: i64, card: i64) -> None:
    does = effect.does
    if does == v.DISCARD:
        state.from_hand(player, card)
        state.to_discard(card)
        state.tell("discard_hand", player, source, card)
        state.score(player, effect.amount * CARDS[card].cost, source)
    elif does == v.RECOVER:
        _recover(state, player, source, card)
        state.score(player, effect.amount * CARDS[card].cost, source)
    elif does == v.SUMMON_FREE:
        summon(state, player, card, 0)
    elif does == v.RETRIEVE:
        state.discard = minus(state.discard, card)
        state.to_hand(player, card)
        state.tell("retrieve", player, source, card)
    elif does == v.COPY:
        state.tell("copy", player, source, card)
        copied = CARDS[card].instant if effect.kind.instant else CARDS[card].active
        if possible(state, player, copied, source, player.hand, player.area):
            perform(state, player, copied, source)
    else:
        _discard(state, player, source, card)


def next_in_standard_order(state: State, player: Player) -> i64:
    """Return the active effect that `resolve` uses next, or NO_CARD if none is possible."""
    usable = targets(state, player, OWN_ORDER, NO_CARD, player.hand, player.area)
    for card in _CONDITIONAL:
        effect = card.active
        assert effect is not None
        if has(usable, card.number) and count(state, player, effect.count, player.area) > 0:
            return card.number
    for card in _BY_ORDER:
        if has(usable, card.number):
            return card.number
    return NO_CARD


def _draw(state: State, player: Player, source: i64) -> None:
    card = state.draw(player.seat)
    if card != NO_CARD:
        state.to_hand(player, card)
        if state.report is not None:
            state.report.drew_into_hand(player, source, card)


def _recover(state: State, player: Player, source: i64, card: i64) -> None:
    state.from_area(player, card)
    state.to_hand(player, card)
    state.tell("recover", player, source, card)


def _discard(state: State, player: Player, source: i64, card: i64) -> None:
    state.from_area(player, card)
    state.to_discard(card)
    state.tell("discard_area", player, source, card)
