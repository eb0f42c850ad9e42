"""The automa at the table: the one move that its rules allow, and what its moves do."""

from mypy_extensions import i64

from emptychair.vale.cards.cardset import NO_CARD, empty, has, lowest, minus, plus, size
from emptychair.vale.cards.deck import CARDS
from emptychair.vale.cards.vocabulary import FAMILIES, Card, sale
from emptychair.vale.engine import automa, moves
from emptychair.vale.engine.moves import encode, stones_of, subject_of, verb_of
from emptychair.vale.engine.player import Player
from emptychair.vale.engine.state import HUNT, RESOLUTION, Table


def ring_of(table: Table) -> list[Card]:
    return automa.ring_order(table.oldest_first(table.ring), table.settings.zones)


def hand_of(table: Table, bot: Player) -> list[Card]:
    hand: list[Card] = []
    for card in table.oldest_first(bot.hand):
        hand.insert(automa.place_in_hand(hand, card), card)
    return hand


def scripted_move(table: Table, bot: Player) -> i64:
    if table.phase == HUNT:
        return moves.WALK
    if table.phase == RESOLUTION:
        return moves.RESOLVE
    hand = hand_of(table, bot)
    action = automa.next_action(hand, bot.stones, bot.score)
    if action.does == automa.STOP:
        return moves.END
    card = hand[action.place]
    if action.does == automa.SELL:
        return encode(moves.SELL, card.number)
    return encode(moves.SUMMON, card.number, automa.payment(bot.stones, card.cost))


def pick(table: Table, bot: Player) -> None:
    """Turn a decision card and place a marker. There must be an unmarked card."""
    ring = ring_of(table)
    decision = table.draw()
    journal = table.journal
    if decision == NO_CARD:
        unmarked = table.unmarked()
        card = next(place.number for place in ring if has(unmarked, place.number))
        table.tell("mark", bot, card)
    else:
        table.to_discard(decision)
        face = CARDS[decision]
        own = [place for place in range(len(ring)) if has(bot.marks, ring[place].number)]
        path = automa.walk(ring, table.settings.zones, face, own)
        card = ring[path[-1]].number
        if journal is not None:
            ids = [ring[place].id for place in path]
            family = FAMILIES[face.family]
            journal.say("decision", seat=bot.seat, card=face.id, family=family, cost=face.cost)
            steps = len(ids) - 1
            journal.say("walk", seat=bot.seat, card=ids[-1], start=ids[0], steps=steps, path=ids)
    if empty(bot.marks):
        table.first_pick = card
    bot.marks = plus(bot.marks, card)
    person = table.players[table.after(bot.seat)]
    if has(person.marks, card):
        person.marks = minus(person.marks, card)
        table.stolen = True
        if journal is not None:
            journal.say("steal", seat=bot.seat, card=CARDS[card].id, victim=person.seat)


def collect(table: Table, bot: Player) -> None:
    """Move the marked cards to the hand, in the order picked."""
    while not empty(bot.marks):
        card = table.first_pick if has(bot.marks, table.first_pick) else lowest(bot.marks)
        table.from_ring(bot, card)
        table.to_hand(bot, card)
        table.tell("tame", bot, card)
    table.first_pick = NO_CARD


def sell_or_summon(table: Table, bot: Player, move: i64) -> None:
    card, paid = subject_of(move), stones_of(move)
    face = CARDS[card]
    table.from_hand(bot, card)
    if verb_of(move) == moves.SELL:
        table.to_discard(card)
        table.gain(bot, sale(face.family), card, "sell")
        return
    table.spend(bot, paid, card, "summon")
    if table.settings.change:
        table.gain(bot, automa.change_for(paid, face.cost), NO_CARD, "change")
    table.to_area(bot, card)
    table.score(bot, face.cost, card)


def score_area(table: Table, bot: Player) -> None:
    table.score(bot, size(bot.area), NO_CARD, "upkeep")
