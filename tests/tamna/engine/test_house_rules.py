"""The discard limit, the friendly Dokkaebi and the range of targets."""

from dataclasses import replace

import numpy as np
import pytest

import emptychair
from emptychair.cli import run
from emptychair.envs import env
from tests.tamna.games import bot_moves, finished
from tests.tamna.positions import Seat, coast, position

# Two settlements, so 2 points, on tiles 0, 3 and 4, and on 14, 17 and 18.
BEGINNER = Seat([12, 45], hand="clay")
ITS_TILES = {0, 3, 4, 14, 17, 18}
LEADER = Seat([17], [14], hand="lumber")  # 3 points, on tiles 3, 4 and 8, and on 2, 5 and 6


def friendly(*seats, **options):
    return position(*seats, phase="dokkaebi", friendly_dokkaebi=True, **options)


def tiles(table):
    return {int(move.split()[1]) for move in table.legal()}


@pytest.mark.parametrize("limit", [7, 9, 20])
def test_on_a_7_a_hand_of_more_cards_than_the_limit_discards_half(limit):
    hands = [Seat(hand=f"{limit - 4} clay, 4 lumber"), Seat(hand=f"{limit - 4} basalt, 5 lumber")]
    table = position(*hands, phase="roll", discard_limit=limit).play("roll = 3 4")
    assert (table.view.phase, table.game.to_move) == ("discard", [1])
    assert {len(move.split()) - 1 for move in table.legal()} == {(limit + 1) // 2}


@pytest.mark.parametrize(
    "bad", [{"discard_limit": 6}, {"discard_limit": 21}, {"target": 4}, {"target": 21}]
)
def test_a_limit_is_7_to_20_and_a_target_5_to_20(bad):
    with pytest.raises(emptychair.OptionError, match=next(iter(bad))):
        emptychair.new_game("tamna", **bad)


@pytest.mark.parametrize("target", range(5, 21))
def test_a_player_wins_at_any_target_and_not_a_point_sooner(target):
    corners = [0, 1, 2, 11, 12, 13, 14, 15, 27, 28, 29]
    cities, settlements = (target - 2) // 2, 1 + target % 2

    def after_a_city(at):
        built = corners[cities : cities + settlements]
        me = Seat(built, corners[:cities], hand="2 tangerine, 3 basalt")
        return position(me, target=at, unlimited_pieces=True).play(f"city {built[0]}").game

    assert after_a_city(target).result.scores[0] == target
    assert target == 20 or after_a_city(target + 1).result is None


def test_a_tile_that_a_spared_opponent_builds_on_cannot_be_chosen():
    table = friendly(Seat(), BEGINNER)
    assert tiles(table) == set(range(19)) - ITS_TILES - {9}
    assert "shows 2 points or fewer" in table.refusal("dokkaebi 4 1")
    assert "shows 2 points or fewer" in table.refusal("dokkaebi 4")


def test_an_opponent_who_shows_3_points_is_not_spared():
    assert "dokkaebi 4 1" in friendly(Seat(), LEADER).legal()
    with_route = replace(BEGINNER, roads=coast("45-49-53-50-46-42", 5))
    assert "dokkaebi 4 1" in friendly(Seat(), with_route).legal()


def test_a_spared_opponent_shields_whoever_shares_their_tile():
    table = friendly(Seat(), Seat([13, 45]), LEADER)
    assert {4, 5}.isdisjoint(tiles(table))
    assert {"dokkaebi 3 2", "dokkaebi 6 2"} <= set(table.legal())


def test_the_roller_is_no_opponent_and_may_block_their_own_tile():
    assert tiles(friendly(BEGINNER, LEADER)) == set(range(19)) - {9}


@pytest.mark.parametrize(("hidden", "robbed"), [(True, False), (False, True)])
def test_a_point_card_counts_only_where_it_is_shown(hidden, robbed):
    table = friendly(Seat(), replace(BEGINNER, cards="point"), hidden_points=hidden)
    assert ("dokkaebi 4 1" in table.legal()) == robbed


def test_a_general_is_as_friendly_as_a_7():
    table = position(Seat(cards="general"), BEGINNER, friendly_dokkaebi=True).play("general")
    assert ITS_TILES.isdisjoint(tiles(table))


def crowded():
    """Return a table whose three spared opponents build on every tile but the Dokkaebi's."""
    rivals = [Seat(corners, hand="clay") for corners in ([8, 14], [22, 31], [39, 45])]
    return friendly(Seat(), *rivals)


def test_if_that_leaves_no_tile_any_other_may_be_chosen_and_they_still_cannot_be_robbed():
    table = crowded()
    assert table.legal() == [f"dokkaebi {tile}" for tile in range(19) if tile != 9]
    assert "does not rob" in table.refusal("dokkaebi 4 1")


@pytest.mark.parametrize("level", ["easy", "mid", "hard", "expert"])
def test_every_bot_chooses_among_the_tiles_and_victims_that_remain(level):
    for table in (crowded(), friendly(Seat(), Seat([13, 45], hand="5 clay"), LEADER)):
        for seed in range(1 if level == "expert" else 30):
            assert str(table.decision(level, seed).move) in table.legal()


def test_a_record_keeps_its_house_rules_and_one_that_lacks_them_has_the_defaults():
    rules = {"target": 6, "discard_limit": 9, "friendly_dokkaebi": True}
    game = emptychair.new_game("tamna", 2, seed=1, **rules)
    data = finished(game, bot_moves(game, ["hard"] * 2, 1)).record().to_json()
    assert emptychair.Record.from_json(data).replay().options.items() >= rules.items()
    assert emptychair.load_view(game.view(0).to_json()).options.items() >= rules.items()

    plain = emptychair.new_game("tamna", seed=1)
    assert replace(plain.record(), options={"target": 8}).replay().options == plain.options


def test_an_environment_masks_the_tiles_that_are_spared_and_the_hands_within_the_limit():
    table = env("tamna", 3, friendly_dokkaebi=True, discard_limit=9, target=5)
    table.reset(seed=2)
    draw, sparing, discards = np.random.default_rng(0), 0, 0
    for _ in table.agent_iter():
        observation, _, over, cut, _ = table.last()
        if over or cut:
            break
        allowed = np.flatnonzero(observation["action_mask"])
        view = table.unwrapped.game.view(None)
        if view.phase == "dokkaebi":
            spared = [s for s in range(3) if s != view.current and view.points(s) <= 2]
            homes = {corner for seat in spared for corner in view.settlements(seat)}
            free = {n for n, t in enumerate(view.setup["tiles"]) if homes.isdisjoint(t["corners"])}
            named = {int(table.unwrapped.actions[action].split()[1]) for action in allowed}
            assert named == free - {view.dokkaebi}
            sparing += bool(spared)
        elif view.phase == "discard":
            assert all(view.hand_size(seat) > 9 for seat in view.to_move)
            discards += 1
        table.step(draw.choice(allowed))
    assert min(sparing, discards) > 0


@pytest.mark.parametrize(
    ("seats", "options", "warns"),
    [
        (4, ["target=13"], False),
        (4, ["target=14"], True),
        (4, ["target=20", "unlimited_pieces=on"], False),
        (2, ["target=15"], False),
        (2, ["target=16"], True),
    ],
)
def test_the_arena_warns_of_a_target_that_needs_unlimited_pieces(capfd, seats, options, warns):
    flags = [f"--option={option}" for option in options]
    assert run(["arena", "tamna", *["hard"] * seats, "--games=1", "--jobs=1", *flags]) == 0
    assert ("needs unlimited pieces" in capfd.readouterr().err) == warns
