"""Positions for tests, written as words: `position(hand="imp agni", stones="red blue")`."""

import os
import random
from functools import cache

import pytest

import emptychair
from emptychair.core.words import catalogue
from emptychair.vale.cards.cardset import but, either, minus, plus, set_of
from emptychair.vale.cards.deck import NUMBERS
from emptychair.vale.cards.stones import stones_named
from emptychair.vale.cards.vocabulary import QUESTION_KINDS
from emptychair.vale.engine import rounds
from emptychair.vale.engine.state import ACTION, HUNT, new_state

FULL = os.environ.get("EMPTYCHAIR_FULL") == "1"
KINDS_OF_GAME = {
    "two": {"seats": 2},
    "three": {"seats": 3},
    "four": {"seats": 4},
    "solo": {"solo": True},
}


def seat(hand="", area="", stones="", score=0, marks="", drawn=""):
    """Describe a seat. Cards are oldest first, and `drawn` are in its hand, unseen by others."""
    return locals()


class Seat:
    """What one seat holds now. Cards and stones read as `position` writes them."""

    def __init__(self, game, number):
        self.view = game.view(number)

    score = property(lambda self: self.view.score())
    worth = property(lambda self: self.view.worth())
    hand = property(lambda self: " ".join(sorted(self.view.hand())))
    area = property(lambda self: " ".join(self.view.area()))

    @property
    def stones(self):
        return " ".join(colour for colour, n in self.view.stones().items() for _ in range(n))

    @property
    def marks(self):
        return " ".join(card for card, owner in self.view.ring.items() if owner == self.view.seat)


class Position(Seat):
    """A game, read from seat 0, in which whoever is to move plays."""

    def __init__(self, game):
        super().__init__(game, 0)
        self.game = game
        self.seats = [Seat(game, number) for number in range(game.seats)]
        self.rival = self.seats[1]

    mover = property(lambda self: self.game.to_move[0])
    legal = property(lambda self: sorted(map(str, self.game.legal_moves(self.mover))))
    discard = property(lambda self: " ".join(self.view.discard))

    def play(self, *moves, draws=None):
        """Make the moves. `draws` forces the cards that the last one draws."""
        for move in moves[:-1]:
            self.game.play(self.mover, move)
        self.game.play(self.mover, moves[-1], draws)
        return self

    def resolution(self):
        """End every action turn, which starts seat 0's Resolution."""
        while self.view.phase == "action":
            self.play("end")
        return self

    def can(self, start):
        return any(f"{move} ".startswith(f"{start} ") for move in self.legal)

    def refusal(self, move, draws=None):
        """Return the sentence with which a move is refused."""
        before = self.view.to_json()
        with pytest.raises(emptychair.MoveError) as refused:
            self.play(move, draws=draws)
        assert self.view.to_json() == before
        return str(refused.value)


def position(rival=None, rivals=(), round=8, discard="", deck=None, ring="", picks=0, **mine):
    """Return seat 0's action turn, or with a `ring`, a hunt after `picks` picks.

    Seat 0 is described as for `seat`, and what is left over is the game's options. With a
    `deck`, every card that is not named is out of the game.
    """
    described = {name: mine.pop(name) for name in seat() if name in mine}
    seats = [seat(**described), *(rivals or [rival or seat()])]
    game = emptychair.new_game("vale", len(seats), seed=0, **mine)
    state = game.state = new_state(game.state.options, game.chance)
    game._recorded = False

    def taken(names):
        cards = [NUMBERS[name] for name in names.split()]
        for card in cards:
            state.deck = minus(state.deck, card)
        return cards

    for card in taken(ring):
        state.ring = plus(state.ring, card)
        state.arrive(card)
    for card in taken(discard):
        state.to_discard(card)
    for player, held in zip(state.players, seats, strict=True):
        player.score = held["score"]
        player.stones = stones_named(held["stones"].split())
        player.marks = set_of(taken(held["marks"]))
        state.ring = either(state.ring, player.marks)
        state.secret = either(state.secret, set_of(taken(held["drawn"])))
        for card in taken(f"{held['hand']} {held['drawn']}"):
            state.to_hand(player, card)
        for card in taken(held["area"]):
            state.to_area(player, card)
    if deck is not None:
        state.deck = but(set_of(taken(deck)), state.ring)
    state.round, state.picks = round, picks
    state.phase = HUNT if ring else ACTION
    state.turn = rounds.picker(state.first, len(seats), picks) if ring else 0
    return Position(game)


def random_moves(game, seed):
    """Yield each seat to move and a random move for it, which is played after the yield."""
    generator = random.Random(seed)
    while game.result is None:
        mover = game.to_move[0]
        move = generator.choice(game.legal_moves(mover))
        yield mover, move
        game.play(mover, move)


def random_game(seed, **options):
    game = emptychair.new_game("vale", seed=seed, **options)
    for _ in random_moves(game, seed):
        pass
    return game


@cache
def choices():
    """Return a clone at each kind of choice, alone and inside another, from random games."""
    found = {}
    for seed in range(300):
        game = emptychair.new_game("vale", 4, seed=seed)
        for mover, _ in random_moves(game, seed):
            if (question := game.state.question) is not None:
                key = (game.view(mover).choice, question.below is not None)
                found[key] = found.get(key) or game.clone()
        if len({kind for kind, _ in found}) == len(QUESTION_KINDS):
            break
    return found


def assert_has_words(message):
    assert message.key in catalogue()
    for language in ("en", "ko"):
        words = message.words(language=language)
        assert "vale." not in words
        assert "{" not in words


def summon(table, card):
    """Summon a card with its first listed payment."""
    return table.play(next(m for m in table.legal if m.split()[:2] == ["summon", card]))
