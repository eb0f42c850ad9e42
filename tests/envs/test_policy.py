import random

import numpy as np
import pytest

import emptychair
from emptychair import IllegalMoveError, OptionError
from emptychair.envs import decode_move, encode_move, encode_view, env, policy_move
from tests.envs.playing import pick

tables = pytest.mark.parametrize(
    ("name", "options"),
    [("tamna", {}), ("tamna", {"hidden_points": False, "friendly_dokkaebi": True}), ("vale", {})],
)


def positions(name, options, every):
    game, generator = emptychair.new_game(name, 3, seed=3, **options), random.Random(3)
    while game.result is None:
        seat = game.to_move[0]
        if game.length % every == 0:
            yield game, seat
        game.play(seat, generator.choice(game.legal_moves(seat)))


@tables
def test_no_observation_or_mask_changes_with_another_seats_secrets(name, options):
    differed = False
    for game, _ in positions(name, options, every=13):
        for seat in range(3):
            sample, other = game.view(seat).sample(game.length), (seat + 1) % 3
            np.testing.assert_equal(encode_view(sample.view(seat)), encode_view(game.view(seat)))
            differed |= not np.array_equal(*(encode_view(g.view(other))[0] for g in (game, sample)))
    assert differed


@tables
def test_every_legal_move_comes_back_from_its_actions(name, options):
    longest = 0
    for game, seat in positions(name, options, every=1):
        view = game.view(seat)
        if game.length % 5 and view.phase != "discard":
            continue
        for move in view.legal_moves()[:: 1 + len(view.legal_moves()) // 8]:
            *begun, last = encode_move(view, move)
            assert decode_move(view, begun) is None
            assert encode_view(view, begun)[1][last]
            assert decode_move(view, np.array([*begun, last])) == move
            longest = max(longest, len(begun))
    assert longest > 0


@tables
def test_a_policy_sees_as_a_bot_what_it_saw_in_training(name, options):
    def policy(observation, mask):
        seen = table.last()[0]
        assert np.array_equal(observation, seen["observation"])
        assert np.array_equal(mask, seen["action_mask"])
        table.step(action := pick(mask, int(observation.sum()) + game.length))
        return np.array(action)

    table, game = env(name, 2, **options), emptychair.new_game(name, 2, seed=1, **options)
    table.reset(1)
    while game.result is None:
        view = game.view(seat := game.to_move[0])
        if game.length % 25 == 0:  # as a server's bot gets it
            view = emptychair.load_view(view.to_json())
        game.play(seat, policy_move(view, policy))
    assert game.record() == table.game.record()


def test_a_policy_declines_an_offer_unasked():
    game, seat = next(
        (game, seat)
        for game, seat in positions("tamna", {}, every=1)
        if game.view(seat).phase == "main" and game.view(seat).hand["clay"]
    )
    game.play(seat, "offer clay for basalt")
    assert [policy_move(game.view(other), None) for other in game.to_move] == ["decline"] * 2
    with pytest.raises(IllegalMoveError, match="no move to make"):
        policy_move(game.view(seat), None)


def test_what_has_no_encoding_is_refused_with_its_cause():
    game = emptychair.new_game("tamna", seed=1)
    view = game.view(0)
    for slip, cause in [
        (lambda: decode_move(view, [295]), "forbids action 295"),
        (lambda: decode_move(view, [0, 1]), "forbids action 1"),
        (lambda: decode_move(game.view(1), [0]), "forbids action 0"),
        (lambda: policy_move(view, lambda *_: 0.5), "whole number, not 0.5"),
        (lambda: decode_move(view, 3), "in a list, not as 3"),
        (lambda: encode_view(view, [0]), "already make the move 'settle 0'"),
        (lambda: encode_move(view, "roll"), "No actions make"),
    ]:
        with pytest.raises(IllegalMoveError, match=cause):
            slip()
    for unseated in (game.view(None), game):
        with pytest.raises(OptionError, match="a seat's view"):
            encode_view(unseated)
