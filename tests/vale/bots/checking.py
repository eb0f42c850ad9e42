"""Runs the check of each sentence in a reason, and fails for a sentence that has none."""

from statistics import fmean
from types import SimpleNamespace

import pytest

from emptychair.vale.engine.notation import move_for
from tests.vale.positions import assert_has_words

PREFIX = "vale.tamer."
CHECKS = {}


def checks(*names):
    def register(function):
        CHECKS.update(dict.fromkeys(names, function))
        return function

    return register


def sentences(message):
    keys = [message.key, *message.args.values()]
    return [key.removeprefix(PREFIX) for key in keys if str(key).startswith(PREFIX)]


def check(game, message, candidate, ranked):
    """Check the reason for `candidate`, one of the `ranked` moves of the seat to move."""
    assert_has_words(message)
    [me] = game.to_move
    move = str(move_for(candidate.move))
    case = SimpleNamespace(**message.args, game=game, me=me, move=move, view=game.view(me))
    case.then_game = played(game, move)
    case.after = case.then_game.view(me)
    case.ours, case.ranked = candidate, ranked
    case.theirs = next((c for c in ranked if c is not candidate and is_named(case, c)), None)
    for name in ("card", "other_card", "cards", "parts", "in_play", "in_hand", "denied"):
        named = message.args.get(name, [])
        assert not {*([named] if isinstance(named, str) else named)} & {*case.view.unseen}
    for case.name in sentences(message):
        try:
            CHECKS[case.name](case)
        except AssertionError as error:
            raise AssertionError(f"{case.name} is false of {move}: {message}") from error


def played(game, move):
    twin = game.clone()
    twin.play(twin.to_move[0], move)
    return twin


def is_named(case, candidate):
    """Tell whether a candidate is the move that the reason compares with."""
    verb, *rest = str(move_for(candidate.move)).split()
    said = getattr(case, "instead", "").removeprefix(PREFIX + "instead_")
    if said == "pay":
        return [verb, *rest] == [*case.move.split()[:2], *getattr(case, "other_stones", [])]
    subject = [getattr(case, "other_card", None), getattr(case, "other_seat", None)]
    rewards = [reward.rpartition(".")[2] for reward in getattr(case, "other_rewards", [])]
    words = [*(str(one) for one in subject if one is not None), *rewards]
    return verb == said and sorted(rest) == sorted([*words, *getattr(case, "other_stones", [])])


def ends(candidate, number):
    return [line.state.players[number] for line in candidate.lines]


def percent(candidate):
    return pytest.approx(100 * fmean(candidate.chances), abs=0.5001)
