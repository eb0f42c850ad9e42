"""Expert plays every part of the game."""

import itertools
import time

import pytest

import emptychair
from emptychair.core.errors import IllegalMoveError
from emptychair.tamna.bots.expert.bot import Expert
from emptychair.tamna.bots.expert.prospects import longest_with_a_road
from emptychair.tamna.engine.bits import listed
from emptychair.tamna.engine.cards import CLAY, KINDS, NONE, one, size
from emptychair.tamna.engine.geometry import first_edge
from tests.bots import decisions
from tests.tamna.bots.expert.tables import ADVISOR, QUICK, choice, opened, table, turn_of


def kinds(moves):
    return [move.split()[0] for move in moves]


def best_tile(state, seat):
    player = state.players[seat]
    return max(range(19), key=lambda tile: player.claim(tile) * state.board.pips[tile])


@pytest.mark.parametrize("seed", range(3))
def test_it_opens_on_a_rich_corner(seed):
    view = emptychair.new_game("tamna", 4, seed).view(0)
    corner = Expert(0, effort=0.2).decide(view).move.corner
    assert sum(view.corner_production(corner).values()) >= 9


def test_it_builds_a_city_that_it_can_pay_for():
    assert kinds(turn_of(table("tangerine tangerine basalt basalt basalt"))) == ["city", "end"]


def test_it_finds_a_win_that_takes_a_card_and_two_bank_trades():
    game = table("clay " * 4 + "lumber " * 4 + "basalt", cards="plenty", points=[9])
    assert sorted(kinds(turn_of(game))) == ["bank", "bank", "city", "plenty"]
    assert game.result.winners == [0]


def test_it_plays_a_general_before_the_roll_to_free_its_best_tile():
    game = table("", "clay", "clay", "clay", cards="general", rolled=False)
    game.state.dokkaebi = best_tile(game.state, 0)
    assert choice(game) == "general"


def test_it_takes_greatest_force_for_the_win_without_rolling():
    game = table(cards="general", points=[8], rolled=False)
    game.state.players[0].generals = 2
    assert turn_of(game) == ["general"]
    assert game.result.winners == [0]


@pytest.mark.parametrize(("hand", "cards"), [("clay clay lumber lumber", ""), ("", "roads")])
def test_it_takes_longest_route_for_the_win(hand, cards):
    game = table(hand, cards=cards, points=[8], seats=2)
    state, me = game.state, game.state.players[0]
    while me.route < 3:
        state.put_road(me, first_edge(longest_with_a_road(state, me)[0]))
    assert kinds(turn_of(game))[-2:] == ["road", "road"]
    assert game.result.winners == [0]


def test_it_names_the_resource_that_the_others_hold_most_of_for_monopoly():
    game = table("tangerine tangerine", *["basalt basalt basalt clay"] * 3, cards="monopoly")
    assert "monopoly basalt" in turn_of(game)


def test_it_keeps_a_monopoly_that_would_take_nothing():
    assert turn_of(table(cards="monopoly")) == ["end"]


def test_it_trades_at_its_naru():
    game = table("clay clay tangerine tangerine basalt basalt", seats=2)
    state = game.state
    naru = next(c for c in listed(state.open_corners) if state.board.naru_at[c] == CLAY)
    state.put_settlement(state.players[0], naru)
    assert turn_of(game)[0] == "bank clay basalt"
    assert game.view(0).cities()


@pytest.mark.parametrize("seed", [0, 2])
def test_of_two_equal_corners_it_takes_the_one_with_a_naru_for_its_surplus(seed):
    game = table("clay lumber horsehair tangerine", seats=2, seed=seed)
    state, me = game.state, game.state.players[0]
    board, free = state.board, listed(state.open_corners)
    naru, plain = next(
        (first, second)
        for first in free
        for second in free
        if board.naru_at[first] in range(KINDS)
        and board.naru_at[second] == NONE
        and size(board.corner_pips[first]) == size(board.corner_pips[second]) > 2
    )
    me.road_ends |= 1 << naru | 1 << plain
    me.production += 12 * one(board.naru_at[naru])
    assert choice(game) == f"settle {naru}"


@pytest.mark.parametrize("leader", [1, 2, 3])
def test_the_dokkaebi_blocks_and_robs_the_leader(leader):
    points = [7] + [8 if seat == leader else 3 for seat in (1, 2, 3)]
    game = table("", *["clay tangerine basalt"] * 3, points=points, rolled=False)
    game.play(0, "roll", "3 4")
    move = game.parse(choice(game))
    assert move.victim == leader
    assert game.state.board.pips[move.tile] >= 3


@pytest.mark.parametrize("bot", ["expert", "veteran"])
def test_the_dokkaebi_never_leaves_a_clear_leader_alone(bot):
    for seed in range(6):
        leader = 1 + seed % 3
        points = [4] + [5 if seat == leader else 3 for seat in (1, 2, 3)]
        hands = ["" if seat == leader else "basalt " * 5 for seat in range(4)]
        game = table(*hands, points=points, rolled=False, seed=seed)
        game.play(0, "roll", "3 4")
        move = emptychair.new_bot("tamna", bot, seed).decide(game.view(0)).move
        assert game.state.players[leader].claim(move.tile) * game.state.board.pips[move.tile]


def test_a_discard_keeps_the_winning_city():
    game = table("clay clay lumber lumber horsehair " + "tangerine " * 2 + "basalt " * 3,
                 points=[9], rolled=False)  # fmt: skip
    game.play(0, "roll", "3 4")
    assert choice(game) == "discard clay clay lumber lumber horsehair"


@pytest.mark.parametrize(
    ("seats", "options"),
    [
        (2, {}),
        (3, {"dice": "deck", "hidden_points": False}),
        (4, {"dokkaebi": False, "target": 12}),
        (2, {"unlimited_pieces": True, "target": 15}),
        (3, {"target": 12, "offers": False}),
        (2, {"target": 15, "discard_limit": 9, "friendly_dokkaebi": True}),
        (4, {"target": 5, "friendly_dokkaebi": True}),
        (2, {"target": 20, "unlimited_pieces": True, "discard_limit": 20}),
    ],
)
def test_a_table_of_experts_reaches_the_target_under_any_options(seats, options):
    game = emptychair.new_game("tamna", seats, 11, **options)
    for _, decision in decisions(game, [Expert(n, effort=QUICK) for n in range(seats)]):
        assert "{" not in str(decision.why)
    assert game.result.ending == "target"


def test_a_coming_stalemate_does_not_change_its_move():
    game = table("clay lumber", points=[4, 9])
    stuck = game.clone()
    game.state.turn = stuck.state.turn = 101
    game.state.progress_turn, stuck.state.progress_turn = 100, 1
    assert ADVISOR.advise(stuck.view(0), 0) == ADVISOR.advise(game.view(0), 0)


def test_a_seed_reproduces_a_game_and_another_seed_plays_another():
    def moves(seed):
        game = emptychair.new_game("tamna", 2, 3)
        return [str(d.move) for _, d in decisions(game, [Expert(seed, effort=QUICK)] * 2)]

    assert moves(1) == moves(1) != moves(2)


def test_seconds_cut_short_a_search_that_would_never_end():
    game = opened()
    game.play(0, "roll", "3 4")
    assert Expert(0, seconds=0, effort=1e9).decide(game.view(0)).move in game.legal_moves(0)


def test_a_deadline_that_passes_in_a_rollout_stops_that_rollout(monkeypatch):
    readings = itertools.count()
    monkeypatch.setattr(time, "monotonic", lambda: float(next(readings)))
    view = emptychair.new_game("tamna", 4, 1).view(0)
    assert Expert(0, seconds=3, effort=1e9).decide(view).move in view.legal_moves()
    assert next(readings) < 40  # one rollout of the opening reads the clock more often


def test_veteran_does_not_lay_its_opening_road_at_random():
    game = emptychair.new_game("tamna", 4, 1)
    game.play(0, emptychair.new_bot("tamna", "veteran", 0).decide(game.view(0)).move)
    bots = [emptychair.new_bot("tamna", "veteran", seed) for seed in range(10)]
    assert len({bot.decide(game.view(0)).move for bot in bots}) == 1


def test_veteran_has_no_fixed_opening():
    view = emptychair.new_game("tamna", 4, 1).view(0)
    moves = {emptychair.new_bot("tamna", "veteran", seed).decide(view).move for seed in range(20)}
    assert len(moves) >= 3
    assert all(sum(view.corner_production(move.corner).values()) >= 7 for move in moves)


def test_it_plays_a_whole_game_with_no_time_at_all():
    game = emptychair.new_game("tamna", 3, 5)
    assert list(decisions(game, [Expert(0, seconds=0)] * 3))
    assert game.result.ending == "target"


@pytest.mark.parametrize("effort", [0, -1, float("inf"), float("nan")])
def test_an_effort_must_be_a_positive_number(effort):
    with pytest.raises(ValueError, match="effort must be a positive number"):
        Expert(0, effort=effort).decide(opened().view(0))


@pytest.mark.parametrize("seat", [1, None])
def test_a_view_with_nothing_to_decide_is_refused(seat):
    with pytest.raises(IllegalMoveError):
        Expert(0).decide(opened().view(seat))
