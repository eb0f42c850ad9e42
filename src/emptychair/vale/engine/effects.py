"""Carrying out the steps of effects, and the answers to those that ask."""

from typing import Final

from mypy_extensions import i64

from emptychair.vale.cards import vocabulary as v
from emptychair.vale.cards.cardset import NO_CARD, both, has, members, minus
from emptychair.vale.cards.deck import ACTIVES, CARDS, NUMBERS
from emptychair.vale.cards.stones import PURPLE, how_many
from emptychair.vale.cards.vocabulary import Step
from emptychair.vale.engine import moves
from emptychair.vale.engine.moves import stones_of, subject_of, verb_of
from emptychair.vale.engine.player import Player, summon_points
from emptychair.vale.engine.questions import count, possible, targets
from emptychair.vale.engine.state import Question, Table

KEEP_STONES: Final = Step(v.KEEP)
OWN_ORDER: Final = Step(v.ORDER)
STANDARD_ORDER: Final = Step(v.ORDER)

# The order in which `resolve` uses effects. Stored games depend on it, so it cannot change.
# Conditions are taken as soon as they hold, and otherwise wait for the end.
_CONDITIONS: Final = [NUMBERS[card] for card in ("harpy", "troll", "goblin_soldier", "nessie")]
_SEQUENCE: Final = [
    NUMBERS[card]
    for card in (
        *("freyja", "valkyrie", "genie_exalted", "odin", "burning_skull", "undine_queen"),
        *("snail_maiden", "sea_spirit", "charybdis", "griffon", "mimic", "medusa", "basilisk"),
        *("salamander", "horned_salamander", "goblin", "asmodeus", "balog"),
        *("imp", "undine", "mud_slime", "dandelion_spirit"),
    )
]


def summon(table: Table, player: Player, card: i64, paid: i64) -> None:
    table.spend(player, paid, card, "summon")
    table.from_hand(player, card)
    watchers = player.watchers
    table.to_area(player, card)
    for watcher in members(watchers):
        table.score(player, summon_points(watcher, paid), watcher)
    perform(table, player, CARDS[card].instant, card)


def start_actives(table: Table, player: Player, source: i64) -> None:
    table.unused = both(player.area, ACTIVES.cards)
    table.ask(OWN_ORDER, player.seat, source)


def perform(table: Table, player: Player, step: Step | None, source: i64) -> None:
    """Carry out an effect as `source`'s own, up to its end or its first question."""
    while step is not None:
        does = step.does
        if does >= v.KEEP:
            table.ask(step, player.seat, source)
            return
        if does == v.SCORE:
            table.score(player, step.amount * count(table, player, step.count, player.area), source)
        elif does == v.TAKE:
            table.gain(player, step.amount, source)
        elif does == v.WHEN:
            holds = count(table, player, step.count, player.area) > 0
            perform(table, player, step.branches[0 if holds else 1], source)
        elif does == v.DRAW:
            _draw(table, player, source)
        elif does == v.RECOVER_SELF:
            _recover(table, player, source, source)
        elif does == v.PAY_STONES:
            table.spend(player, step.amount, source)
        elif does == v.LOSE or does == v.PAY_POINTS:
            table.lose(player, step.amount, source)
        elif does == v.GIVE_UP_STONES:
            table.spend(player, player.stones, source)
        elif does == v.TURN_PURPLE:
            purple = how_many(player.stones) * PURPLE
            table.spend(player, player.stones, source)
            table.gain(player, purple, source)
        elif does == v.DISCARD_SELF:
            _discard(table, player, source, source)
        elif does == v.SELF_TO_DECK:
            table.from_area(player, source)
            table.top = source
            table.tell("to_deck", player, source)
        else:
            start_actives(table, player, source)
        step = step.then


def answer(table: Table, question: Question, move: i64) -> None:
    """Give a legal answer to the table's question, and go on with the effect."""
    player, step, source = table.players[question.seat], question.step, question.source
    does, subject = step.does, subject_of(move)
    if does == v.ORDER and verb_of(move) == moves.USE:
        table.unused = minus(table.unused, subject)
        table.tell("use", player, subject)
        perform(table, player, CARDS[subject].active, subject)
        return
    table.question = question.below
    if move == moves.DONE:
        return
    if does == v.ORDER:
        table.ask(STANDARD_ORDER, player.seat, source)
    elif does == v.KEEP:
        table.spend(player, player.stones - stones_of(move), NO_CARD, "trim")
    elif does == v.REWARD:
        for reward in step.branches:
            if subject & 1:
                perform(table, player, reward, source)
            subject >>= 1
    elif does == v.ROB:
        table.lose(table.players[subject], step.amount, source)
    elif does == v.NAME:
        if table.journal is not None:
            table.journal.say("name", seat=player.seat, card=CARDS[source].id, victim=subject)
        perform(table, table.players[subject], step.branches[0], source)
    else:
        _choose(table, player, step, source, subject)
    perform(table, player, step.then, source)


def _choose(table: Table, player: Player, step: Step, source: i64, card: i64) -> None:
    does = step.does
    if does == v.DISCARD:
        table.from_hand(player, card)
        table.to_discard(card)
        table.tell("discard_hand", player, source, card)
        table.score(player, step.amount * CARDS[card].cost, source)
    elif does == v.RECOVER:
        _recover(table, player, source, card)
        table.score(player, step.amount * CARDS[card].cost, source)
    elif does == v.SUMMON_FREE:
        summon(table, player, card, 0)
    elif does == v.RETRIEVE:
        table.discard = minus(table.discard, card)
        table.to_hand(player, card)
        table.tell("retrieve", player, source, card)
    elif does == v.COPY:
        table.tell("copy", player, source, card)
        effect = CARDS[card].instant if step.kind.instant else CARDS[card].active
        if possible(table, player, effect, source, player.hand, player.area):
            perform(table, player, effect, source)
    else:
        _discard(table, player, source, card)


def next_in_standard_order(table: Table, player: Player) -> i64:
    """Return the active effect that `resolve` uses next, or NO_CARD if none is possible."""
    usable = targets(table, player, OWN_ORDER, NO_CARD, player.hand, player.area)
    for card in _CONDITIONS:
        effect = CARDS[card].active
        assert effect is not None
        if has(usable, card) and count(table, player, effect.count, player.area) > 0:
            return card
    for card in _SEQUENCE:
        if has(usable, card):
            return card
    for card in _CONDITIONS:
        if has(usable, card):
            return card
    return NO_CARD


def _draw(table: Table, player: Player, source: i64) -> None:
    card = table.draw(player.seat)
    if card != NO_CARD:
        table.to_hand(player, card)
        if table.journal is not None:
            table.journal.drew_into_hand(player, source, card)


def _recover(table: Table, player: Player, source: i64, card: i64) -> None:
    table.from_area(player, card)
    table.to_hand(player, card)
    table.tell("recover", player, source, card)


def _discard(table: Table, player: Player, source: i64, card: i64) -> None:
    table.from_area(player, card)
    table.to_discard(card)
    table.tell("discard_area", player, source, card)
