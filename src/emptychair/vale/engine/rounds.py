"""The course of a round: which moves are legal, and what follows from each."""

from librt.vecs import append, vec
from mypy_extensions import i64

from emptychair.vale.cards import vocabulary as v
from emptychair.vale.cards.cardset import (
    NO_CARD,
    empty,
    lowest,
    members,
    minus,
    no_cards,
    plus,
    rest,
    size,
)
from emptychair.vale.cards.deck import CARDS
from emptychair.vale.cards.stones import payments, worth
from emptychair.vale.cards.vocabulary import sale
from emptychair.vale.engine import effects, moves, solo
from emptychair.vale.engine.automa import RING_SIZE
from emptychair.vale.engine.moves import encode, stones_of, subject_of, verb_of
from emptychair.vale.engine.player import Player
from emptychair.vale.engine.questions import answers, meets_requirement, would_betray
from emptychair.vale.engine.state import (
    ACTION,
    AUTOMA_SEAT,
    HUNT,
    LAST_ROUND,
    OVER,
    RESOLUTION,
    TARGET,
    Table,
)


def legal(table: Table) -> vec[i64]:
    """List the moves of `table.mover()`. The game must not be over."""
    question = table.question
    if question is not None:
        return answers(table, question)
    player = table.players[table.turn]
    if player.automa:
        return vec[i64]([solo.scripted_move(table, player)])
    if table.phase == ACTION:
        return _actions(table, player)
    found = members(table.unmarked())
    for index in range(len(found)):
        found[index] = encode(moves.MARK, found[index])
    return found


def _actions(table: Table, player: Player) -> vec[i64]:
    found = vec[i64](capacity=24)
    for card in members(player.marks):
        found = append(found, encode(moves.SELL, card))
        found = append(found, encode(moves.TAME, card))
    means = worth(player.stones, player.values)
    if size(player.area) < table.round:
        for card in members(player.hand):
            price = player.price(card)
            if price <= means and meets_requirement(table, player, card, player.hand, player.area):
                for paid in payments(player.stones, price, player.values):
                    found = append(found, encode(moves.SUMMON, card, paid))
    if table.round <= means and not empty(player.area):
        ways = payments(player.stones, table.round, player.values)
        for card in members(player.area):
            for paid in ways:
                found = append(found, encode(moves.REMOVE, card, paid))
    if empty(player.marks):
        found = append(found, moves.END)
    return found


def apply(table: Table, move: i64) -> None:
    """Make a legal move, and all that follows up to the next decision."""
    player, question = table.mover(), table.question
    verb, card = verb_of(move), subject_of(move)
    if question is not None:
        effects.answer(table, question, move)
    elif table.phase == HUNT:
        _pick(table, player, card)
    elif verb == moves.END:
        table.tell("end", player)
        _pass_turn(table)
    elif verb == moves.RESOLVE:
        solo.score_area(table, player)
        _pass_turn(table)
    elif player.automa:
        solo.sell_or_summon(table, player, move)
    elif verb == moves.SELL:
        table.from_ring(player, card)
        table.to_discard(card)
        table.gain(player, sale(CARDS[card].family), card, "sell")
    elif verb == moves.TAME:
        _tame(table, player, card)
    elif verb == moves.SUMMON:
        effects.summon(table, player, card, stones_of(move))
    else:
        table.spend(player, stones_of(move), card, "remove")
        table.from_area(player, card)
        table.to_discard(card)
    _settle(table)


def _tame(table: Table, player: Player, card: i64) -> None:
    table.from_ring(player, card)
    table.to_hand(player, card)
    table.tell("tame", player, card)
    for watcher in members(player.watchers):
        effect = CARDS[watcher].permanent
        if effect is not None and effect.family == CARDS[card].family:
            table.gain(player, effect.on_tame, watcher)


def _settle(table: Table) -> None:
    """Go on for as long as nobody has anything to decide."""
    while True:
        question = table.question
        if question is None or question.step.does != v.KEEP:
            for player in table.players:
                if player.over_limit():
                    table.ask(effects.KEEP_STONES, player.seat, NO_CARD)
            question = table.question
        if question is None:
            player = table.players[table.turn]
            if table.phase != RESOLUTION or (player.automa and not empty(player.area)):
                return
            _pass_turn(table)
            continue
        found = answers(table, question)
        if len(found) == 0:  # no active effect is left that can be used
            table.question = question.below
            table.unused = no_cards()
        elif question.step is effects.STANDARD_ORDER:
            card = effects.next_in_standard_order(table, table.mover())
            effects.answer(table, question, encode(moves.USE, card))
        elif len(found) == 1 and not would_betray(table, question, found[0]):
            effects.answer(table, question, found[0])
        else:
            return


def begin_round(table: Table) -> None:
    table.phase = HUNT
    table.picks = 0
    journal = table.journal
    if journal is not None:
        journal.say("round", round=table.round, seat=table.first)
    for _ in range(RING_SIZE if table.settings.solo else 2 * len(table.players)):
        card = table.draw()
        if card != NO_CARD:
            table.ring = plus(table.ring, card)
            table.arrive(card)
    if journal is not None:
        journal.say("hunt", cards=[card.id for card in table.oldest_first(table.ring)])
    _next_pick(table)


def picker(table: Table, pick: i64) -> i64:
    """Return the seat that makes a hunt's pick: round from the first player, then back."""
    seats = len(table.players)
    seat = table.first + (pick if pick < seats else 2 * seats - 1 - pick)
    return seat if seat < seats else seat - seats


def _pick(table: Table, player: Player, card: i64) -> None:
    if table.stolen:
        table.stolen = False
    else:
        table.picks += 1
    if player.automa:
        solo.pick(table, player)
    else:
        player.marks = plus(player.marks, card)
        table.tell("mark", player, card)
    _next_pick(table)


def _next_pick(table: Table) -> None:
    unmarked = table.unmarked()
    if not empty(unmarked) and (table.stolen or table.picks < 2 * len(table.players)):
        table.turn = table.after(AUTOMA_SEAT) if table.stolen else picker(table, table.picks)
        player = table.players[table.turn]
        if empty(rest(unmarked)) and not player.automa:
            _pick(table, player, lowest(unmarked))
        return
    for card in members(unmarked):
        table.ring = minus(table.ring, card)
        table.to_discard(card)
        if table.journal is not None:
            table.journal.say("unmarked", card=CARDS[card].id)
    table.stolen = False
    table.phase = ACTION
    _begin_turn(table, table.first)


def _begin_turn(table: Table, seat: i64) -> None:
    table.turn = seat
    player = table.players[seat]
    if player.automa:
        solo.collect(table, player)
    elif table.phase == RESOLUTION:
        effects.start_actives(table, player, NO_CARD)


def _pass_turn(table: Table) -> None:
    seat = table.after(table.turn)
    if seat != table.first:
        _begin_turn(table, seat)
    elif table.phase == ACTION:
        table.phase = RESOLUTION
        _begin_turn(table, seat)
    elif table.round == LAST_ROUND or best_score(table) >= TARGET:
        table.phase = OVER
    else:
        table.round += 1
        table.first = table.after(table.first)
        begin_round(table)


def best_score(table: Table) -> i64:
    best: i64 = 0
    for player in table.players:
        if player.score > best:
            best = player.score
    return best


def final_score(table: Table, player: Player) -> i64:
    """Return a player's score, with the automa's bonus once the game is over."""
    return player.score + (table.settings.bonus if player.automa and table.phase == OVER else 0)


def standing(table: Table, player: Player) -> i64:
    """Return a number that ranks the players: by final score, then by cards in the area."""
    return final_score(table, player) * 128 + size(player.area)
