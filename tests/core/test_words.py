import pickle

import pytest

from emptychair import OptionError
from emptychair.core import words
from emptychair.core.reason import as_reason
from emptychair.core.words import Event, Message


@pytest.fixture
def say(monkeypatch):
    """Fill in a template of the test's own."""

    def filled(template, names=(), **figures):
        monkeypatch.setitem(words.catalogue(), "example", {"en": template})
        return Message("example", **figures).words(names)

    return filled


def test_a_seat_is_called_by_its_name_or_else_its_number(say):
    assert say("{who:seat}", ["Mid", "Hard"], who=1) == "Hard"
    assert say("{who:seat}", who=1) == "seat 1"


def test_a_count_chooses_its_word(say):
    assert [say("{n} {n|card|cards}", n=n) for n in (1, 2)] == ["1 card", "2 cards"]


def test_a_list_is_looked_up_and_its_repeats_are_counted(say):
    assert say("{kinds:kind}", kinds=["text", "list", "text"]) == "text \u00d72, a list"
    assert say("{kinds:kind}", kinds=[]) == "nothing"


def test_a_sentence_takes_in_another_with_the_same_figures(say):
    assert say("Ask {who:sentence}!", who="seat", number=2) == "Ask seat 2!"
    assert say("Ask {who:sentence}!", who="{number}", number=2) == "Ask !"


def test_a_sentence_that_takes_in_itself_ends(say):
    assert say("a {me:sentence}", me="example").startswith("a a ")


def test_braces_in_a_name_stay_text(say):
    assert say("{who:seat} has {n}", ["{n}"], who=0, n=3) == "{n} has 3"


def test_a_message_reads_in_korean():
    assert Message("error.seat", seat=7, last=3).words(language="ko").startswith("7\ubc88")


def test_only_witnesses_read_an_events_secret():
    public, secret = Message("text", text="a card"), Message("text", text="clay")
    event = Event(public, secret, witnesses=(0, 2))
    assert [event.seen_by(seat) for seat in (0, 1, 2, None)] == [secret, public, secret, public]


def test_a_reason_in_plain_text_is_private():
    reason = as_reason("I hold three Generals")
    assert "Generals" not in str(reason.public())
    assert str(reason) == "I hold three Generals"


def test_an_error_keeps_its_words_between_processes():
    error = OptionError(Message("error.seed", value="x"))
    copy = pickle.loads(pickle.dumps(error))
    assert (type(copy), str(copy), copy.message) == (OptionError, str(error), error.message)
