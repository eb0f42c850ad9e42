"""Reading and writing moves."""

import copy
import pickle
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import emptychair
from emptychair.vale.cards.deck import CARDS, NUMBERS
from emptychair.vale.cards.stones import (
    BASE_VALUES,
    BLUE,
    PURPLE,
    RED,
    how_many,
    payments,
    selections,
)
from emptychair.vale.cards.vocabulary import REWARDS
from emptychair.vale.engine import moves
from emptychair.vale.engine.moves import encode
from emptychair.vale.engine.notation import VERBS, move_for
from tests.vale.positions import KINDS_OF_GAME, position, random_moves

GAME = position().game
WORDS = [*VERBS, *list(NUMBERS)[::7], "red", "blue", "purple", "card", "points", "0", "3", "-1"]


# What stones can be worth, with or without Agni, Water Giant and Hae-tae.
STONE_VALUES = [
    red * RED + blue * BLUE + purple * PURPLE
    for red in (1, 2)
    for blue, purple in ((3, 6), (4, 7), (6, 3), (7, 4))
]


def every_move():
    """List, in a fixed order, moves that include all that can ever be legal."""
    plenty = 12 * (RED + BLUE + PURPLE)
    # A player holds at most six stones, and the automa pays at the base values.
    ways = [
        {
            paid
            for values in STONE_VALUES
            for paid in payments(plenty, price, values)
            if how_many(paid) <= 6 or values == BASE_VALUES
        }
        for price in range(max([card.cost for card in CARDS]) + 1)
    ]
    removals = sorted({paid for way in ways[1:11] for paid in way if how_many(paid) <= 6})
    codes = [
        moves.END,
        moves.DONE,
        moves.RESOLVE,
        moves.WALK,
        *[encode(moves.NAME, seat) for seat in range(4)],
    ]
    codes += [encode(moves.TAKE, rewards) for rewards in range(1, 1 << len(REWARDS))]
    codes += [encode(moves.KEEP, 0, kept) for limit in (4, 6) for kept in selections(plenty, limit)]
    for card in CARDS:
        prices = ways[max(0, int(card.cost) - 3) : int(card.cost) + 1]  # at any discount
        summons = sorted({paid for way in prices for paid in way})
        codes += [
            encode(verb, card.number)
            for verb in (moves.MARK, moves.SELL, moves.TAME, moves.USE, moves.CHOOSE)
        ]
        codes += [encode(moves.SUMMON, card.number, paid) for paid in summons]
        codes += [encode(moves.REMOVE, card.number, paid) for paid in removals]
    return [move_for(code) for code in codes]


def test_every_move_reads_back_as_itself():
    moves = every_move()
    assert len(set(moves)) == len(moves)
    assert all(GAME.parse(str(move)) is move for move in moves)


@pytest.mark.parametrize("kind", KINDS_OF_GAME)
def test_every_legal_move_is_in_the_list_of_all_moves(kind):
    known = set(every_move())
    for seed in range(5):
        game = emptychair.new_game("vale", seed=seed, **KINDS_OF_GAME[kind])
        for mover, _ in random_moves(game, seed):
            assert set(game.legal_moves(mover)) <= known


@pytest.mark.parametrize(
    ("text", "notation"),
    [
        ("  Summon  Gi-rin PURPLE red Blue ", "summon gi_rin red blue purple"),
        ("tame Yuki Onna Exalted", "tame yuki_onna_exalted"),
        ("take points purple", "take purple points"),
        ("keep purple red red red", "keep red red red purple"),
    ],
)
def test_case_spacing_hyphens_and_the_order_of_stones_do_not_matter(text, notation):
    assert str(GAME.parse(text)) == notation


@pytest.mark.parametrize(
    "text",
    [
        *("", "fly", "sell", "summon red", "keep", "keep imp", "name", "name 4", "take", "end now"),
        *("sell imp red", "mark unicorn", "summon imp" + " red" * 13, "name \u0661"),
    ],
)
def test_text_that_is_no_move_is_unreadable(text):
    with pytest.raises(emptychair.UnreadableMoveError):
        GAME.parse(text)


def test_a_move_tells_its_kind_and_its_card():
    moves = map(GAME.parse, ["summon gi_rin red", "name 1", "end"])
    assert [(m.kind, m.card) for m in moves] == [
        ("summon", "gi_rin"),
        ("name", None),
        ("end", None),
    ]


def test_a_move_can_be_pickled_or_copied_and_then_played():
    move = GAME.parse("end")
    for twin in (pickle.loads(pickle.dumps(move)), copy.deepcopy(move)):
        assert position().play(twin).mover == 1


@cache
def moments():
    """Return clones from all through a game, each with a move that is legal there."""
    game = emptychair.new_game("vale", 3, seed=2)
    return [(game.clone(), mover, str(move)) for mover, move in random_moves(game, 2)]


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(st.data())
def test_a_mutated_move_is_either_legal_or_refused_with_nothing_changed(data):
    start, mover, text = moments()[data.draw(st.integers(0, len(moments()) - 1))]
    words = text.split()
    for _ in range(data.draw(st.integers(1, 2))):
        place = data.draw(st.integers(0, len(words)))
        new = data.draw(st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=1))
        words[place : place + data.draw(st.integers(0, 1))] = new
    game = start.clone()
    try:
        game.play(mover, " ".join(words))
    except emptychair.MoveError as refused:
        cause = str(refused)
    else:
        assert game.view(mover).history[-1].move in start.legal_moves(mover)
        return
    assert "vale.error" not in cause
    assert game.open_position() == start.open_position()
    assert game.last_entry is start.last_entry
