"""The legal moves. Only this module decides them; `refusals` explains why others are refused."""

from librt.vecs import append, vec
from mypy_extensions import i64

from emptychair.vale.cards.cardset import (
    empty,
    members,
    size,
)
from emptychair.vale.cards.stones import payments, worth
from emptychair.vale.engine import moves, solo
from emptychair.vale.engine.moves import encode
from emptychair.vale.engine.player import Player
from emptychair.vale.engine.questions import answers, meets_requirement
from emptychair.vale.engine.state import (
    ACTION,
    State,
)


def legal_moves(state: State) -> vec[i64]:
    """List the moves of `state.mover()`. The game must not be over."""
    question = state.question
    if question is not None:
        return answers(state, question)
    player = state.players[state.turn]
    if player.automa:
        return vec[i64]([solo.scripted_move(state, player)])
    if state.phase == ACTION:
        return _actions(state, player)
    found = members(state.unmarked())
    for index in range(len(found)):
        found[index] = encode(moves.MARK, found[index])
    return found


def _actions(state: State, player: Player) -> vec[i64]:
    found = vec[i64](capacity=24)
    for card in members(player.marks):
        found = append(found, encode(moves.SELL, card))
        found = append(found, encode(moves.TAME, card))
    means = worth(player.stones, player.values)
    if size(player.area) < state.round:
        for card in members(player.hand):
            price = player.price(card)
            if price <= means and meets_requirement(state, player, card, player.hand, player.area):
                for paid in payments(player.stones, price, player.values):
                    found = append(found, encode(moves.SUMMON, card, paid))
    if state.round <= means and not empty(player.area):
        ways = payments(player.stones, state.round, player.values)
        for card in members(player.area):
            for paid in ways:
                found = append(found, encode(moves.REMOVE, card, paid))
    if empty(player.marks):
        found = append(found, moves.END)
    return found
