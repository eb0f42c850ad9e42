import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import emptychair
from emptychair import IllegalMoveError, MoveError, UnreadableMoveError
from tests.tamna.positions import Seat, everything, position

EXAMPLES = [
    *["settle 12", "city 12", "road 12-17", "roll", "discard clay clay basalt basalt"],
    *["dokkaebi 7 2", "dokkaebi 7", "buy", "general", "roads", "plenty tangerine basalt"],
    *["monopoly clay", "bank clay basalt", "offer clay clay for basalt"],
    *["offer clay for basalt to 0 2", "accept", "decline", "withdraw", "end"],
]
parse = emptychair.new_game("tamna", seed=0).parse


@pytest.mark.parametrize("text", EXAMPLES)
def test_notation_is_written_as_it_is_read_in_any_case_or_spacing(text):
    assert str(parse(text)) == text
    assert parse(f" {text.upper().replace(' ', '  ')}\n") == parse(text) == text
    assert parse(text).kind == text.split()[0]


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("road 17-12", "road 12-17"),
        ("road 12 - 17", "road 12-17"),
        ("discard basalt clay basalt", "discard clay basalt basalt"),
        ("plenty basalt clay", "plenty clay basalt"),
        ("offer lumber clay for basalt to 2 0 2", "offer clay lumber for basalt to 0 2"),
    ],
)
def test_cards_seats_and_corners_are_read_in_any_order_and_written_in_one(text, written):
    assert str(parse(text)) == written


@pytest.mark.parametrize("clay", [1, 7, 8, 19])
def test_a_discard_of_any_size_keeps_its_cards(clay):
    for text in ("discard" + " clay" * clay, "discard" + " clay" * clay + " basalt"):
        assert str(parse(text)) == text


def test_a_move_names_its_parts():
    assert (parse("city 12").corner, parse("city 12").edge) == (12, None)
    assert (parse("road 12-17").corner, parse("road 12-17").edge) == (None, (12, 17))
    assert (parse("dokkaebi 7 0").tile, parse("dokkaebi 7 0").victim) == (7, 0)
    assert (parse("dokkaebi 0").tile, parse("dokkaebi 0").victim) == (0, None)


@pytest.mark.parametrize(
    ("text", "help"),
    [
        ("", "A move starts with one of"),
        ("knight", "A move starts with one of"),
        ("roll 3 4", "takes nothing after it"),
        ("settle", "from 0 to 53"),
        ("settle 54", "from 0 to 53"),
        ("city -1", "from 0 to 53"),
        ("road 12-13", "two neighbouring corners"),
        ("road 12", "two neighbouring corners"),
        ("road 12-17-22", "two neighbouring corners"),
        ("dokkaebi 19", "from 0 to 18"),
        ("dokkaebi 3 4", "victim's seat"),
        ("bank clay clay", "two different resources"),
        ("monopoly wool", "one resource"),
        ("plenty clay clay clay", "two cards"),
        ("discard", "Name each card"),
        ("discard" + " clay" * 256, "Name each card"),
        ("offer clay", "Name each card and any seats"),
        ("offer clay for basalt to", "Name each card and any seats"),
        ("offer clay for basalt to 4", "Name each card and any seats"),
    ],
)
def test_unreadable_text_is_told_the_form_that_was_wanted(text, help):
    with pytest.raises(UnreadableMoveError, match=help):
        parse(text)


@pytest.mark.parametrize("move", [None, 7, b"roll", ["roll"], "roll " * 10_000])
def test_what_is_no_short_text_is_unreadable(move):
    with pytest.raises(UnreadableMoveError) as caught:
        position(Seat()).game.play(0, move)
    assert len(str(caught.value)) < 200


@pytest.mark.parametrize("seat", [-1, 2, 2**70])
@pytest.mark.parametrize("move", ["end", parse("end")], ids=["text", "object"])
def test_a_seat_that_is_not_at_the_table_is_refused(seat, move):
    with pytest.raises(IllegalMoveError, match=str(seat)):
        position(Seat()).game.play(seat, move)


@pytest.mark.parametrize(
    ("phase", "move", "cause"),
    [
        ("roll", "roll = 0 7", "is not a roll"),
        ("roll", "roll = 7", "is not a roll"),
        ("roll", "general = clay", "chance"),
        ("main", "buy = clay", "not a card that the deck holds"),
        ("main", "buy = monopoly", "not a card that the deck holds"),
        ("main", "end = 3 4", "chance"),
        ("dokkaebi", "dokkaebi 0 1 = basalt", "not a card that the victim holds"),
        ("dokkaebi", "dokkaebi 18 = clay", "chance"),
    ],
)
def test_an_impossible_outcome_is_refused_and_changes_nothing(phase, move, cause):
    me = Seat(hand="horsehair, tangerine, basalt", cards="general, 2 monopoly")
    assert cause in position(me, Seat(settlements=[0], hand="clay"), phase=phase).refusal(move)


def test_an_outcome_that_is_no_text_is_told_how_to_write_one():
    with pytest.raises(IllegalMoveError, match="as in '3 4'"):
        position(Seat(), phase="roll").game.play(0, "roll", outcome=(3, 4))


WORDS = sorted({word for text in EXAMPLES for word in text.split()} | {"-", "-1", "9" * 30, "?"})


@st.composite
def mutated(draw):
    words = draw(st.sampled_from(EXAMPLES)).split()
    for _ in range(draw(st.integers(0, 3))):
        start = draw(st.integers(0, len(words)))
        patch = draw(st.lists(st.sampled_from(WORDS) | st.text(max_size=4), max_size=2))
        words[start : start + draw(st.integers(0, 1))] = patch
    return draw(st.sampled_from([" ", "  ", "\t"])).join(words)


def busy(phase):
    me = Seat([12], roads="12-17-22", hand="5 clay, lumber, 2 tangerine, 3 basalt", cards="plenty")
    table = position(me, Seat(hand="basalt"), Seat([16], hand="lumber"), phase="roll")
    moves = {"main": ["roll = 1 1"], "discard": ["roll = 3 4"], "roll": []}
    moves["offer"] = ["roll = 1 1", "offer clay for basalt"]
    moves["dokkaebi"] = ["roll = 3 4", "discard" + " clay" * 5]
    return table.play(*moves[phase]).game


@pytest.mark.parametrize("phase", ["roll", "main", "discard", "offer", "dokkaebi"])
@settings(max_examples=120, derandomize=True, database=None, deadline=None)
@given(text=mutated(), seat=st.sampled_from([0, 0, 0, 1]), outcome=st.none() | mutated())
def test_mutated_notation_is_played_as_read_or_refused_with_no_change(phase, text, seat, outcome):
    game = busy(phase)
    before = everything(game)
    refusal = None
    try:
        game.play(seat, text, outcome)
    except MoveError as error:
        refusal = str(error)
    if refusal is None:
        played = game.view(seat).history[-1].move
        assert parse(str(played)) == parse(text) == played
    else:
        assert not refusal.startswith(("tamna.", "error."))  # a key with no words
        assert everything(game) == before
