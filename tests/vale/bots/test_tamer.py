"""Tamer, its advisor, and the quick bot that shares its evaluator."""

import json
import time
from functools import cache

import pytest

import emptychair
from emptychair.vale.bots.advisor import TamerAdvisor
from emptychair.vale.bots.network import network_of
from emptychair.vale.bots.planner import ExhaustedError, Line, Planner
from emptychair.vale.bots.tamer import Tamer
from emptychair.vale.engine import moves
from tests.bots import decisions
from tests.vale.positions import (
    KINDS_OF_GAME,
    assert_has_words,
    choices,
    position,
    random_moves,
    seat,
)

ADVISOR = TamerAdvisor()
QUICK = 0.05  # of the usual effort
WHOLE_GAMES = pytest.mark.skipif(not emptychair.COMPILED, reason="takes minutes as plain Python")


def best(table, effort=QUICK):
    return Tamer(seed=1, effort=effort).decide(table.game.view(table.mover))


def play_turn(table):
    made = []
    while not made or made[-1] != "end":
        made.append(str(best(table).move))
        table.play(made[-1])
    return made


def wins(bot, others, games, **options):
    won = 0
    for seed in range(games):
        game = emptychair.new_game("vale", len(others) + 1, seed, **options)
        bots = [bot, *(emptychair.new_bot("vale", name, seed) for name in others)]
        for _ in decisions(game, bots):
            assert len(game.to_move) == 1
        won += game.result.winners == [0]
    return won


@cache
def secretive():
    """Return clones of games at decisions where another seat holds a card unseen."""
    found = []
    for seed, seats in enumerate([2, 3, 4, 2, 3, 4]):
        game = emptychair.new_game("vale", seats, seed)
        for made, (mover, _) in enumerate(random_moves(game, seed)):
            view = game.view(mover)
            deciding = made % 10 == 0 and len(view.legal_moves()) > 1
            if (
                deciding
                and view.sample(0).open_position()["players"] != game.open_position()["players"]
            ):
                found.append(game.clone())
    assert len(found) >= 5
    return found if emptychair.COMPILED else found[:2]


# Strength. The figures are measured by `tuning.vale_strength`.


@WHOLE_GAMES
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_tamer_beats_random_players(seats):
    assert wins(Tamer(effort=QUICK), ["random"] * (seats - 1), 3) == 3


@WHOLE_GAMES
def test_tamer_beats_the_standard_automa_more_often_than_not():
    assert wins(Tamer(effort=0.2), ["automa"], 12, solo=True) > 6


def test_greedy_beats_a_random_player():
    assert wins(emptychair.new_bot("vale", "greedy", 0), ["random"], 5) == 5


def test_it_finds_a_winning_turn_of_several_steps():
    table = position(
        round=10,
        score=40,
        area="imp kappa troll harpy",
        marks="dragon_egg eternity",
        stones="blue",
        rival=seat(score=60),
    )
    assert "summon dragon_egg blue" in play_turn(table)
    assert table.score == 62


def test_it_removes_a_card_to_make_room_for_a_better_one():
    table = position(
        round=4,
        score=45,
        area="hestia hydra behemoth rudra",
        hand="eternity",
        stones="purple purple purple",
        rival=seat(score=60),
    )
    assert play_turn(table)[1:] == ["summon eternity purple purple", "end"]
    assert table.score == 61


def test_it_orders_its_effects_by_hand_where_the_standard_order_loses():
    def table():
        hand = "imp agni gust kappa tidal"
        rival = seat(score=2, area="surtr ifrit hydra rudra")
        return position(round=10, area="odin griffon troll", hand=hand, rival=rival)

    assert table().resolution().play("resolve").score == 2
    assert best(table().resolution()).move == "use griffon"


def test_it_robs_the_seat_that_stands_between_it_and_the_win():
    table = position(round=10, area="goblin", score=50, rivals=[seat(score=30), seat(score=51)])
    assert best(table.resolution()).move == "name 2"


# What it may know.


def test_changing_only_what_a_seat_cannot_know_changes_neither_its_move_nor_a_hint():
    for game in secretive():
        [mover] = game.to_move
        view = game.view(mover)
        other = view.sample(0)
        sent = emptychair.load_view(json.loads(json.dumps(view.to_json())))
        answers = [
            (
                repr(Tamer(seed=3, effort=QUICK).decide(seen)),
                repr(emptychair.new_bot("vale", "greedy", 3).decide(seen)),
                ADVISOR.advise(seen, 3, QUICK),
            )
            for seen in (view, other.view(mover), sent)
        ]
        assert answers[0] == answers[1] == answers[2]


def test_the_public_reason_is_the_same_whatever_the_hand():
    forced = best(position(drawn="eternity"))
    free = best(position(drawn="eternity", stones="purple purple"))
    assert forced.why.public() == free.why.public()
    assert forced.why.public().args == {}
    assert forced.why.full() != free.why.full()


def test_thinking_leaves_the_game_and_its_chance_alone():
    game, untouched = (emptychair.new_game("vale", seed=4) for _ in range(2))
    Tamer(effort=QUICK).decide(game.view(0))
    ADVISOR.win_chances(game, 0)
    assert (game.playout(), game.result) == (untouched.playout(), untouched.result)


def test_out_of_time_it_still_makes_a_legal_move_with_a_reason():
    for game in secretive():
        view = game.view(game.to_move[0])
        decision = Tamer(seconds=0, effort=1e9).decide(view)
        assert decision.move in view.legal_moves()
        assert_has_words(decision.why.full())


def test_a_deadline_stops_a_search_in_the_middle_of_a_turn():
    def planned(planner):
        table = position(hand="imp undine kappa hydra willow", marks="odin tidal", stones="purple")
        return planner.best_turn(Line(table.game.state, moves.MARK, 0), 0)

    patient, late = (Planner(network_of("tamer"), 6) for _ in range(2))
    planned(patient)
    late.deadline = time.monotonic()
    with pytest.raises(ExhaustedError):
        planned(late)
    assert late.work <= 32 < 300 < patient.work


def test_it_says_so_when_it_has_nothing_to_decide():
    with pytest.raises(emptychair.IllegalMoveError):
        Tamer().decide(position().rival.view)


def test_in_the_automas_seat_it_follows_the_automas_rules():
    table = position(solo=True, rival=seat(hand="kappa behemoth")).play("end")
    [advice] = ADVISOR.advise(table.rival.view, 0)
    assert best(table).move == advice.move == "sell behemoth"


# Advice.


def test_every_legal_move_can_be_weighed_and_put_into_words():
    for game in [*choices().values(), *secretive()]:
        view = game.view(game.to_move[0])
        legal = view.legal_moves()
        advice = ADVISOR.advise(view, 0, 0.01, legal)
        assert sorted(str(one.move) for one in advice) == sorted(map(str, legal))
        assert [one.chance for one in advice] == sorted((a.chance for a in advice), reverse=True)
        assert advice[0].noise == 0
        for one in advice:
            assert 0 <= one.chance <= 1
            assert_has_words(one.why)


def test_throwing_away_a_won_game_is_a_loss_with_no_noise():
    table = position(round=10, score=50, hand="tidal", stones="purple", rival=seat(score=52))
    won, lost = ADVISOR.advise(table.view, 0, QUICK)
    assert (won.move, won.chance) == ("summon tidal purple", 1)
    assert (lost.move, lost.chance, lost.noise) == ("end", 0, 0)


def test_a_gap_that_rests_on_the_evaluator_is_never_without_noise():
    table = position(round=3, score=9, marks="odin", rival=seat(score=9))
    assert ADVISOR.advise(table.view, 0, QUICK)[1].noise > 0.005


def test_an_illegal_move_cannot_be_weighed():
    table = position()
    with pytest.raises(emptychair.IllegalMoveError, match="not in your hand"):
        ADVISOR.advise(table.view, 0, QUICK, [table.game.parse("summon imp")])


@pytest.mark.parametrize("kind", KINDS_OF_GAME)
def test_win_chances_add_up_to_one_and_end_with_the_result(kind):
    game = emptychair.new_game("vale", seed=1, **KINDS_OF_GAME[kind])
    chances = ADVISOR.win_chances(game, 0)
    assert sum(chances) == pytest.approx(1)
    assert min(chances) > 0.01
    game.playout()
    assert [s for s, won in enumerate(ADVISOR.win_chances(game, 0)) if won] == game.result.winners


def test_win_chances_rise_with_the_score_and_fall_with_the_automas_bonus():
    def chance(score, **options):
        table = position(round=6, score=score, rival=seat(score=25), **options)
        return ADVISOR.win_chances(table.game, 0)[0]

    assert chance(10) < 0.3 < chance(25) < 0.7 < chance(40)
    assert chance(40, solo=True, bonus=20) < chance(40, solo=True) - 0.1


def test_the_winner_is_never_ruled_out_when_the_last_round_begins():
    for seed in range(30):
        game = emptychair.new_game("vale", 4, seed)
        bots = [emptychair.new_bot("vale", "greedy", seat) for seat in range(4)]
        starts = {}
        for _ in decisions(game, bots):
            if game.state.round not in starts:
                starts[game.state.round] = game.clone()
        chances = ADVISOR.win_chances(starts[max(starts)], 0)
        assert min(chances[seat] for seat in game.result.winners) > 0.001


def test_a_seat_that_resigned_has_no_chance():
    table = position(round=10, score=55, rivals=[seat(), seat()], humans=[0, 1])
    table.game.play(0, "resign")
    chances = ADVISOR.win_chances(table.game, 0)
    assert (chances[0], sum(chances)) == (0, pytest.approx(1))
