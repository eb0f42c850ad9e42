"""Positions to put to Expert, and games that it has played."""

from functools import cache

import emptychair
from emptychair.tamna.bots.expert.advisor import ExpertAdvisor
from emptychair.tamna.bots.expert.bot import Expert
from emptychair.tamna.engine.cards import CARDS, pile_of, size
from tests.bots import decisions

QUICK = 0.02  # an effort for tests that do not depend on strength
ADVISOR = ExpertAdvisor()


def opened(seats=4, seed=1, **options):
    """Return a game to 10 after Hard's openings: seat 0 is to roll, and no one has a card."""
    game = emptychair.new_game("tamna", seats, seed, **{"target": 10, "offers": False} | options)
    hard = emptychair.new_bot("tamna", "hard", seed=0)
    for _ in decisions(game, [hard] * seats):
        if game.view(None).turn > 0:
            break
    for seat in range(seats):
        deal(game, seat, "")
    return game


def table(*hands, cards="", points=(), rolled=True, **options):
    """Return seat 0's turn, with these hands and points by seat, and its development `cards`."""
    game = opened(**options)
    state = game.state
    if rolled:
        game.play(0, "roll", "1 1")
    for seat in range(game.seats):
        deal(game, seat, hands[seat] if seat < len(hands) else "")
    for seat, score in enumerate(points):
        state.players[seat].open_points = score
    state.players[0].cards = pile_of(cards.split(), CARDS)
    state.players[0].point_room = size(state.players[0].cards)
    state.deck -= state.players[0].cards
    return game


def deal(game, seat, hand):
    """Exchange a seat's hand for another from the bank."""
    state, player = game.state, game.state.players[seat]
    state.bank += player.hand - pile_of(hand.split())
    player.hand = pile_of(hand.split())
    game._knowledge = [None] * len(game._knowledge)


def choice(game, seat=0, seed=0):
    return str(Expert(seed).decide(game.view(seat)).move)


def turn_of(game, seed=0):
    """Let Expert finish seat 0's turn while the others refuse all offers; return its moves."""
    moves = []
    while game.result is None and "end" not in moves:
        seat = game.to_move[0]
        move = choice(game, seat, seed) if seat == 0 else game.legal_moves(seat)[-1]
        game.play(seat, move)
        moves += [move] if seat == 0 else []
    return moves


@cache
def moments():
    """Return every position of some games among Experts, with the seat to move and its decision."""
    found = []
    for seed in range(4):
        game = emptychair.new_game("tamna", 4 - seed % 2, seed, target=10)
        bots = [Expert(0, effort=QUICK)] * game.seats
        found += [(game.clone(), seat, decision) for seat, decision in decisions(game, bots)]
    return found


def some_of_each_phase(count):
    """Return up to `count` moments with a choice from each phase, spread over the games."""
    by_phase = {}
    for game, seat, decision in moments():
        if len(game.legal_moves(seat)) > 1:
            by_phase.setdefault(game.view(seat).phase, []).append((game, seat, decision))
    assert len(by_phase) == 8
    return [m for found in by_phase.values() for m in found[:: -(-len(found) // count)]]
