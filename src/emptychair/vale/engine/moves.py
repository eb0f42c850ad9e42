"""Moves as the engine holds them: one number each. `notation` turns them into text.

From the lowest bits up: the verb, its subject (a card, a seat or rewards), and a pile of stones.
"""

from typing import Final

from mypy_extensions import i64

# These verbs take a card. SUMMON and REMOVE take a payment too.
MARK: Final = 0
SELL: Final = 1
TAME: Final = 2
USE: Final = 3
CHOOSE: Final = 4
SUMMON: Final = 5
REMOVE: Final = 6
# These take stones, a seat, and a bit for each reward.
KEEP: Final = 7
NAME: Final = 8
TAKE: Final = 9
# These take nothing.
END: Final = 10
DONE: Final = 11
RESOLVE: Final = 12
WALK: Final = 13
HUNT: Final = 14

_VERB_BITS: Final = 4
_SUBJECT_BITS: Final = 8
_VERB_MASK: Final = (1 << _VERB_BITS) - 1
_SUBJECT_MASK: Final = (1 << _SUBJECT_BITS) - 1
_STONES_SHIFT: Final = _VERB_BITS + _SUBJECT_BITS


def encode(verb: i64, subject: i64 = 0, stones: i64 = 0) -> i64:
    return verb | subject << _VERB_BITS | stones << _STONES_SHIFT


def verb_of(move: i64) -> i64:
    return move & _VERB_MASK


def subject_of(move: i64) -> i64:
    return move >> _VERB_BITS & _SUBJECT_MASK


def stones_of(move: i64) -> i64:
    return move >> _STONES_SHIFT
