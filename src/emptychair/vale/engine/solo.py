"""The automa in a solo game: the one move that its rules allow, and what its moves do."""

from mypy_extensions import i64

from emptychair.vale.cards.cardset import NO_CARD, empty, has, lowest, minus, plus, size
from emptychair.vale.cards.deck import CARDS
from emptychair.vale.cards.vocabulary import FAMILIES, Card, sale
from emptychair.vale.engine import automa, moves
from emptychair.vale.engine.moves import encode, stones_of, subject_of, verb_of
from emptychair.vale.engine.player import Player
from emptychair.vale.engine.state import HUNT, RESOLUTION, State


def ring_of(state: State) -> list[Card]:
    return automa.ring_order(state.oldest_first(state.ring), state.options.zones)


def hand_of(state: State, bot: Player) -> list[Card]:
    hand: list[Card] = []
    for card in state.oldest_first(bot.hand):
        hand.insert(automa.place_in_hand(hand, card), card)
    return hand


def scripted_move(state: State, bot: Player) -> i64:
    if state.phase == HUNT:
        return moves.WALK
    if state.phase == RESOLUTION:
        return moves.RESOLVE
    hand = hand_of(state, bot)
    action = automa.next_action(hand, bot.stones, bot.score)
    if action.does == automa.STOP:
        return moves.END
    card = hand[action.place]
    if action.does == automa.SELL:
        return encode(moves.SELL, card.number)
    return encode(moves.SUMMON, card.number, automa.payment(bot.stones, card.cost))


def pick(state: State, bot: Player) -> None:
    """Turn a decision card and place a marker. There must be an unmarked card."""
    ring = ring_of(state)
    decision = state.draw()
    report = state.report
    if decision == NO_CARD:
        unmarked = state.unmarked()
        card = next(place.number for place in ring if has(unmarked, place.number))
        state.tell("mark", bot, card)
    else:
        state.to_discard(decision)
        face = CARDS[decision]
        own = [place for place in range(len(ring)) if has(bot.marks, ring[place].number)]
        path = automa.walk(ring, state.options.zones, face, own)
        card = ring[path[-1]].number
        if report is not None:
            ids = [ring[place].id for place in path]
            family = FAMILIES[face.family]
            report.say("decision", seat=bot.seat, card=face.id, family=family, cost=face.cost)
            steps = len(ids) - 1
            report.say("walk", seat=bot.seat, card=ids[-1], start=ids[0], steps=steps, path=ids)
    if empty(bot.marks):
        state.first_pick = card
    bot.marks = plus(bot.marks, card)
    person = state.players[state.after(bot.seat)]
    if has(person.marks, card):
        person.marks = minus(person.marks, card)
        state.stolen = True
        if report is not None:
            report.say("steal", seat=bot.seat, card=CARDS[card].id, victim=person.seat)


def collect(state: State, bot: Player) -> None:
    """Move the marked cards to the hand, in the order picked."""
    while not empty(bot.marks):
        card = state.first_pick if has(bot.marks, state.first_pick) else lowest(bot.marks)
        state.from_ring(bot, card)
        state.to_hand(bot, card)
        state.tell("tame", bot, card)
    state.first_pick = NO_CARD


def sell_or_summon(state: State, bot: Player, move: i64) -> None:
    card, paid = subject_of(move), stones_of(move)
    face = CARDS[card]
    state.from_hand(bot, card)
    if verb_of(move) == moves.SELL:
        state.to_discard(card)
        state.gain(bot, sale(face.family), card, "sell")
        return
    state.spend(bot, paid, card, "summon")
    if state.options.change:
        state.gain(bot, automa.change_for(paid, face.cost), NO_CARD, "change")
    state.to_area(bot, card)
    state.score(bot, face.cost, card)


def score_area(state: State, bot: Player) -> None:
    state.score(bot, size(bot.area), NO_CARD, "upkeep")
