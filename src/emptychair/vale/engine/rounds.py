"""The course of a round: what each move does, whose turn is next, and how the game ends."""

from mypy_extensions import i64

from emptychair.vale.cards import vocabulary as v
from emptychair.vale.cards.cardset import (
    CARD_BITS,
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
from emptychair.vale.cards.vocabulary import sale
from emptychair.vale.engine import effects, moves, solo
from emptychair.vale.engine.automa import RING_SIZE
from emptychair.vale.engine.moves import encode, stones_of, subject_of, verb_of
from emptychair.vale.engine.player import Player
from emptychair.vale.engine.questions import answers, would_reveal_hand
from emptychair.vale.engine.state import (
    ACTION,
    AUTOMA_SEAT,
    HUNT,
    LAST_ROUND,
    MARKERS,
    OVER,
    RESOLUTION,
    TARGET,
    State,
)


def apply(state: State, move: i64) -> None:
    """Make a legal move, and all that follows up to the next decision."""
    player, question = state.mover(), state.question
    verb, card = verb_of(move), subject_of(move)
    if question is not None:
        effects.answer(state, question, move)
    elif state.phase == HUNT:
        _pick(state, player, card)
    elif verb == moves.END:
        state.tell("end", player)
        _pass_turn(state)
    elif verb == moves.RESOLVE:
        solo.score_area(state, player)
        _pass_turn(state)
    elif player.automa:
        solo.sell_or_summon(state, player, move)
    elif verb == moves.SELL:
        state.from_ring(player, card)
        state.to_discard(card)
        state.gain(player, sale(CARDS[card].family), card, "sell")
    elif verb == moves.TAME:
        _tame(state, player, card)
    elif verb == moves.SUMMON:
        effects.summon(state, player, card, stones_of(move))
    else:
        state.spend(player, stones_of(move), card, "remove")
        state.from_area(player, card)
        state.to_discard(card)
    _settle(state)


def _tame(state: State, player: Player, card: i64) -> None:
    state.from_ring(player, card)
    state.to_hand(player, card)
    state.tell("tame", player, card)
    for watcher in members(player.watchers):
        permanent = CARDS[watcher].permanent
        if permanent is not None and permanent.family == CARDS[card].family:
            state.gain(player, permanent.on_tame, watcher)


def _settle(state: State) -> None:
    """Make every forced move, until a player has a real choice or the game is over."""
    while True:
        question = state.question
        if question is None or question.effect.does != v.KEEP:
            for player in state.players:
                if player.over_limit():
                    state.ask(effects.KEEP_STONES, player.seat, NO_CARD)
            question = state.question
        if question is None:
            player = state.players[state.turn]
            if state.phase != RESOLUTION or (player.automa and not empty(player.area)):
                return
            _pass_turn(state)
            continue
        found = answers(state, question)
        if len(found) == 0:  # no active effect is left that can be used
            state.question = question.below
            state.unused = no_cards()
        elif question.effect is effects.STANDARD_ORDER:
            card = effects.next_in_standard_order(state, state.mover())
            effects.answer(state, question, encode(moves.USE, card))
        elif len(found) == 1 and not would_reveal_hand(state, question, found[0]):
            effects.answer(state, question, found[0])
        else:
            return


def begin_round(state: State) -> None:
    state.phase = HUNT
    state.picks = 0
    report = state.report
    if report is not None:
        report.say("round", round=state.round, seat=state.first)
    for _ in range(RING_SIZE if state.options.solo else picks_in_hunt(len(state.players))):
        card = state.draw()
        if card != NO_CARD:
            state.ring = plus(state.ring, card)
            state.arrive(card)
    if report is not None:
        report.say("hunt", cards=[card.id for card in state.oldest_first(state.ring)])
    _next_pick(state)


def picks_in_hunt(seats: i64) -> i64:
    return MARKERS * seats


def picker(first: i64, seats: i64, pick: i64) -> i64:
    """Return the seat that makes a hunt's pick: round from the first player, then back."""
    seat = first + (pick if pick < seats else picks_in_hunt(seats) - 1 - pick)
    return seat if seat < seats else seat - seats


def _pick(state: State, player: Player, card: i64) -> None:
    if state.stolen:
        state.stolen = False
    else:
        state.picks += 1
    if player.automa:
        solo.pick(state, player)
    else:
        player.marks = plus(player.marks, card)
        state.tell("mark", player, card)
    _next_pick(state)


def _next_pick(state: State) -> None:
    unmarked, seats = state.unmarked(), len(state.players)
    if not empty(unmarked) and (state.stolen or state.picks < picks_in_hunt(seats)):
        state.turn = (
            state.after(AUTOMA_SEAT) if state.stolen else picker(state.first, seats, state.picks)
        )
        player = state.players[state.turn]
        if empty(rest(unmarked)) and not player.automa:
            _pick(state, player, lowest(unmarked))
        return
    for card in members(unmarked):
        state.ring = minus(state.ring, card)
        state.to_discard(card)
        if state.report is not None:
            state.report.say("unmarked", card=CARDS[card].id)
    state.stolen = False
    state.phase = ACTION
    _begin_turn(state, state.first)


def _begin_turn(state: State, seat: i64) -> None:
    state.turn = seat
    player = state.players[seat]
    if player.automa:
        solo.collect(state, player)
    elif state.phase == RESOLUTION:
        effects.start_actives(state, player, NO_CARD)


def _pass_turn(state: State) -> None:
    seat = state.after(state.turn)
    if seat != state.first:
        _begin_turn(state, seat)
    elif state.phase == ACTION:
        state.phase = RESOLUTION
        _begin_turn(state, seat)
    elif game_ends(state.round, best_score(state)):
        state.phase = OVER
    else:
        state.round += 1
        state.first = state.after(state.first)
        begin_round(state)


def game_ends(round_number: i64, best: i64) -> bool:
    """Tell whether this round is the last. `best` is the highest score, before any bonus."""
    return round_number == LAST_ROUND or best >= TARGET


def ending(best: i64) -> str:
    """Return a finished game's `Result.ending`."""
    return "target" if best >= TARGET else "rounds"


def best_score(state: State) -> i64:
    best: i64 = 0
    for player in state.players:
        if player.score > best:
            best = player.score
    return best


def final_score(state: State, player: Player) -> i64:
    """Return a player's score, with the automa's bonus once the game is over."""
    return player.score + (state.options.bonus if player.automa and state.phase == OVER else 0)


def standing(state: State, player: Player) -> i64:
    return rank(final_score(state, player), size(player.area))


def rank(score: i64, summoned: i64) -> i64:
    """Return a number that orders players by final score, then by cards in the area."""
    return score << CARD_BITS | summoned
